//! HTML as the plain text that a reader would see.

use html_escape::decode_html_entities;

const BLOCKS: &str = "br p div li tr ul ol table pre blockquote hr h1 h2 h3 h4 h5 h6 dt dd";
const UNSEEN: &str = "style script xml head title";
const MEDIA: &str = "img svg video audio object embed iframe math";

/// The plain characters that have raised and lowered forms, and those forms.
const LEVEL: &str = "0123456789+-−=()nx";
const RAISED: &str = "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁼⁽⁾ⁿˣ";
const LOWERED: &str = "₀₁₂₃₄₅₆₇₈₉₊₋₋₌₍₎ₙₓ";

/// What a field says about its own text.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Markup {
    /// Nothing: entities are probably left over from a web page, but a tag may be the subject.
    #[default]
    Undeclared,
    /// Entities stand for characters; tags are text.
    Entities,
    /// HTML.
    Html,
    /// Plain text.
    Plain,
    /// An export's own text, which keeps even its unusual spaces.
    Exact,
}

/// Text without its markup.
#[derive(Debug, Default)]
pub(super) struct Plain {
    pub(super) text: String,
    /// Whether a picture, a sound or a film was left out.
    pub(super) lost_media: bool,
}

fn among(list: &str, name: &str) -> bool {
    list.split(' ').any(|it| it == name)
}

/// Drops tags and decodes entities, in one pass, so that `&lt;b&gt;` is still `<b>` afterwards.
pub(super) fn from_html(html: &str) -> Plain {
    let mut writer = Writer::default();
    let mut rest = html;
    while let Some(start) = find_tag(rest) {
        let closer = if rest[start..].starts_with("<!--") { "-->" } else { ">" };
        let Some(length) = rest[start..].find(closer) else { break };
        writer.text(&rest[..start]);
        writer.tag(&rest[start + 1..start + length]);
        rest = &rest[start + length + closer.len()..];
    }
    writer.text(rest);
    let lines: Vec<&str> = writer.plain.text.lines().map(str::trim_end).filter(|it| !it.is_empty()).collect();
    Plain { text: lines.join("\n"), ..writer.plain }
}

/// A `<` that a space or a digit follows is a less-than sign.
fn find_tag(text: &str) -> Option<usize> {
    let opens = |byte: &u8| byte.is_ascii_alphabetic() || b"/!?".contains(byte);
    text.match_indices('<').map(|it| it.0).find(|&at| text.as_bytes().get(at + 1).is_some_and(opens))
}

/// The labels of an ordered list. Choices such as "I and III only" mean nothing without them.
fn numbering(tag: &str) -> &'static str {
    let tag = tag.replace(['"', '\''], "");
    let styles = [
        ("type=I", "upper-roman", "I II III IV V VI VII VIII IX X"),
        ("type=i", "lower-roman", "i ii iii iv v vi vii viii ix x"),
        ("type=A", "upper-alpha", "A B C D E F G H I J"),
        ("type=a", "lower-alpha", "a b c d e f g h i j"),
    ];
    let style = styles.iter().find(|it| tag.contains(it.0) || tag.contains(it.1));
    style.map_or("1 2 3 4 5 6 7 8 9 10", |it| it.2)
}

#[derive(Default)]
struct Writer {
    plain: Plain,
    /// The element whose content is being left out.
    unseen: Option<String>,
    preformatted: bool,
    /// Where the open `sup` or `sub` began in the text.
    script_start: Option<usize>,
    /// For each open list, the labels that its items have yet to take.
    lists: Vec<std::str::SplitWhitespace<'static>>,
    /// Where the last of those labels ends in the text.
    label_end: Option<usize>,
}

impl Writer {
    fn text(&mut self, text: &str) {
        if self.unseen.is_some() {
            return;
        }
        let out = &mut self.plain.text;
        for char in decode_html_entities(text).chars() {
            if self.preformatted || !char.is_ascii_whitespace() {
                out.push(char);
            } else if !out.is_empty() && !out.ends_with([' ', '\n']) {
                out.push(' ');
            }
        }
    }

    fn tag(&mut self, tag: &str) {
        let closing = tag.starts_with('/');
        let name = tag.trim_start_matches('/').split([' ', '\n', '\t', '/']).next().unwrap_or_default();
        let name = name.to_ascii_lowercase();
        if let Some(unseen) = &self.unseen {
            if closing && *unseen == name {
                self.unseen = None;
            }
            return;
        }
        match (name.as_str(), closing) {
            ("sup" | "sub", false) => self.script_start = Some(self.plain.text.len()),
            ("sup", true) => self.shift(RAISED, '^'),
            ("sub", true) => self.shift(LOWERED, '_'),
            ("td" | "th", true) => self.text(" "),
            ("ol", false) => self.lists.push(numbering(tag).split_whitespace()),
            ("ul", false) => self.lists.push("".split_whitespace()),
            ("ol" | "ul", true) => drop(self.lists.pop()),
            ("pre", _) => self.preformatted = !closing,
            (_, false) if among(UNSEEN, &name) && !tag.ends_with('/') => self.unseen = Some(name.clone()),
            _ => self.plain.lost_media |= among(MEDIA, &name),
        }
        // An item's first paragraph stays on the line of its label.
        if among(BLOCKS, &name) && (closing || self.label_end != Some(self.plain.text.len())) {
            self.plain.text.push('\n');
        }
        if name == "li"
            && !closing
            && let Some(label) = self.lists.last_mut().and_then(Iterator::next)
        {
            self.plain.text.extend([label, ". "]);
            self.label_end = Some(self.plain.text.len());
        }
    }

    /// Without this, 10<sup>2</sup> would become 102.
    fn shift(&mut self, forms: &str, sign: char) {
        let Some(start) = self.script_start.take() else { return };
        let script = self.plain.text.split_off(start);
        let form = |char| LEVEL.chars().position(|it| it == char).and_then(|index| forms.chars().nth(index));
        let is_suffix = among("st nd rd th er re e o a º ª ° ® ™", script.trim());
        let shifted = match script.trim().chars().map(form).collect::<Option<String>>() {
            Some(shifted) => shifted,
            None if is_suffix && sign == '^' => script,
            None if script.chars().count() == 1 => format!("{sign}{script}"),
            None => format!("{sign}({script})"),
        };
        self.plain.text.push_str(&shifted);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn html_reads_as_it_looks() {
        for (html, text) in [
            ("<p>90&deg; at the\n  <b>caf&eacute;</b></p><p>it&#039;s</p>", "90° at the café\nit's"),
            ("&lt;b&gt; &amp;lt; and 1 < 2", "<b> &lt; and 1 < 2"),
            ("10<sup>-2</sup> H<sub>2</sub>O, 1<sup>st</sup>, e<sup>ik</sup>", "10⁻² H₂O, 1st, e^(ik)"),
            ("<ol type='I'><li><p>Oak</p></li> <li>Elm</ol><ul><li>Ash</ul>", "I. Oak\nII. Elm\nAsh"),
            ("<pre>if x:\n  y</pre>", "if x:\n  y"),
            (
                "<!--[if gte mso 9]><xml><w:View>Normal</w:View></xml><![endif]--><style>p {}</style>\
                 <p class=MsoNormal><span lang=EN>Word<o:p></o:p></span></p>",
                "Word",
            ),
        ] {
            assert_eq!(from_html(html).text, text);
        }
    }

    #[test]
    fn a_picture_is_noticed() {
        assert!(from_html("Name it: <IMG src='a.png'>").lost_media);
        assert!(!from_html("&lt;img&gt;").lost_media);
    }
}
