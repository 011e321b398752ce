//! Rich text as HTML that reads back the same.

use html_escape::{encode_double_quoted_attribute, encode_text};
use pokelenny_pack::{Block, Inline, Line, RichText};

use super::look::LITERAL_CLASS;

/// `text` as HTML. `source` gives the `src` of a picture, and `gap` stands for each gap.
pub(crate) fn write(text: &RichText, gap: &str, source: impl Fn(&str) -> String) -> String {
    let element = |tag: &str, line: &Line| {
        let inside: String = line.iter().map(|it| inline(it, tag == "pre", gap, &source)).collect();
        let style =
            if has_odd_spaces(&inside, tag == "pre") { " style=\"white-space: pre-wrap\"" } else { "" };
        let inside = if style.is_empty() && tag != "pre" { inside.replace('\n', "<br>") } else { inside };
        format!("<{tag}{style}>{inside}</{tag}>")
    };
    let each = |tag, lines: &[Line]| lines.iter().map(|it| element(tag, it)).collect::<String>();
    let block = |block: &Block| match block {
        Block::Code(code) => element("pre", code),
        Block::List { numbered: true, items } => format!("<ol>{}</ol>", each("li", items)),
        Block::List { items, .. } => format!("<ul>{}</ul>", each("li", items)),
        Block::Table(rows) => {
            format!(
                "<table>{}</table>",
                rows.iter().map(|it| format!("<tr>{}</tr>", each("td", it))).collect::<String>()
            )
        }
        _ => block.lines().into_iter().map(|it| element("p", it)).collect(),
    };
    text.blocks().iter().map(block).collect()
}

fn inline(inline: &Inline, in_code: bool, gap: &str, source: impl Fn(&str) -> String) -> String {
    match inline {
        Inline::Text { text, style } => {
            let tags = [
                ("code", style.code),
                ("sub", style.lowered),
                ("sup", style.raised),
                ("u", style.underline),
                ("i", style.italic),
                ("b", style.bold),
            ];
            let mut html = encode_text(text).into_owned();
            if text.contains(['$', '\\']) && !in_code && !style.code {
                html = format!("<span class=\"{LITERAL_CLASS}\">{html}</span>");
            }
            tags.iter().filter(|it| it.1).fold(html, |html, (tag, _)| format!("<{tag}>{html}</{tag}>"))
        }
        Inline::Formula { tex, display: true } => format!("\\[{}\\]", encode_text(tex)),
        Inline::Formula { tex, .. } => format!("\\({}\\)", encode_text(tex)),
        Inline::Picture { file, alt } => {
            let alt = alt.replace('\n', " ");
            let [source, alt] =
                [&source(file), &alt].map(|it| encode_double_quoted_attribute(it).into_owned());
            format!("<img src=\"{source}\" alt=\"{alt}\">")
        }
        _ => gap.to_owned(),
    }
}

/// Whether a browser would lose some of the spaces or empty lines of `html`, unless told not to.
fn has_odd_spaces(html: &str, in_code: bool) -> bool {
    let text: String = html.split(['<', '>']).step_by(2).collect();
    let is_run = |it: &[u8]| it.iter().all(u8::is_ascii_whitespace);
    text.contains(['\t', '\u{a0}', '\u{202f}'])
        || (!in_code && (text.starts_with(' ') || text.as_bytes().windows(2).any(is_run)))
}
