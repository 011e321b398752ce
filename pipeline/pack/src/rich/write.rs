//! Blocks to markup.

use super::block::{Block, Inline, Line, Style, push};
use super::parse;
use super::scan::{ESCAPES, formula, piece};

/// The markup of `blocks`. Signs are escaped only if the text would otherwise be misread.
pub(super) fn markup(blocks: &[Block]) -> String {
    let safe = write(blocks, escaped);
    let bare = write(blocks, |text, _| text.to_owned());
    if bare == safe || parse::blocks(&bare) == parse::blocks(&safe) { bare } else { safe }
}

/// Writes a stretch of text, given whether it is code.
type Escape = fn(&str, bool) -> String;

fn escaped(text: &str, in_code: bool) -> String {
    let mut out = String::with_capacity(text.len());
    for (at, char) in text.char_indices() {
        let rest = &text[at..];
        // A formula or a picture could end in a later stretch, so their beginnings alone count.
        let begins = match char {
            '$' => !in_code,
            '\\' => !in_code && (rest.len() == 1 || rest[1..].starts_with(['(', '['])),
            _ => rest.starts_with("<img ") || piece(rest, true).is_some(),
        };
        match ESCAPES.iter().find(|it| begins && it.0 == char) {
            Some((_, name)) => out.push_str(name),
            None => out.push(char),
        }
    }
    out
}

fn write(blocks: &[Block], escape: Escape) -> String {
    let each = |lines: &[Line], tag: &str, end: &str| -> String {
        lines.iter().map(|it| format!("<{tag}>{}</{tag}>{end}", line(it, false, escape))).collect()
    };
    let written = blocks.iter().filter(|it| !it.lines().is_empty()).map(|block| match block {
        Block::Text(text) => line(text, false, escape),
        Block::Code(code) => format!("<pre>{}</pre>", line(code, true, escape)),
        Block::List { numbered: true, items } => format!("<ol>\n{}</ol>", each(items, "li", "\n")),
        Block::List { items, .. } => format!("<ul>\n{}</ul>", each(items, "li", "\n")),
        Block::Table(rows) => {
            let rows = rows
                .iter()
                .filter(|it| !it.is_empty())
                .map(|it| format!("<tr>{}</tr>\n", each(it, "td", "")));
            format!("<table>\n{}</table>", rows.collect::<String>())
        }
    });
    written.collect::<Vec<_>>().join("\n")
}

fn line(inlines: &[Inline], in_code: bool, escape: Escape) -> String {
    let mut joined = Line::new();
    inlines.iter().for_each(|it| push(&mut joined, it.clone()));
    let (mut out, mut open) = (String::new(), Vec::new());
    for inline in &joined {
        let (text, style) = match inline {
            Inline::Text { text, style } => (escape(text, in_code || style.code), *style),
            Inline::Formula { tex, display } => {
                let source = if *display { format!("\\[{tex}\\]") } else { format!("\\({tex}\\)") };
                // TeX that holds these signs itself is no formula, and must not turn into other markup.
                let is_whole = !in_code && formula(&source).is_some_and(|it| it.1 == source.len());
                (if is_whole { source } else { escaped(&source, in_code) }, Style::default())
            }
            Inline::Picture { file, alt } => {
                (format!("<img src=\"{}\" alt=\"{}\">", attribute(file), attribute(alt)), Style::default())
            }
            Inline::Gap => ("<gap>".to_owned(), Style::default()),
        };
        restyle(&mut out, &mut open, style);
        out.push_str(&text);
    }
    restyle(&mut out, &mut open, Style::default());
    out
}

/// Closes and opens tags, properly nested, until those of `style` are the open ones.
fn restyle(out: &mut String, open: &mut Vec<&'static str>, mut style: Style) {
    let wanted: Vec<_> = style.switches().into_iter().filter(|it| *it.1).map(|it| it.0).collect();
    let kept = open.iter().take_while(|it| wanted.contains(it)).count();
    out.extend(open.drain(kept..).rev().map(|tag| format!("</{tag}>")));
    for tag in wanted {
        if !open.contains(&tag) {
            out.push_str(&format!("<{tag}>"));
            open.push(tag);
        }
    }
}

fn attribute(value: &str) -> String {
    escaped(value, true).replace('"', "&quot;")
}
