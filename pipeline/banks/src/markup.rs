//! What a text's signs mean, where a file says so and where it does not.

use pokelenny_pack::{Inline, Style};
use pulldown_cmark::{Options, Parser};

use crate::cleaning::fold;

/// The tags that are taken for formatting in a text that does not say that it is HTML.
const FORMATTING: &str = "a b blockquote br code div em font h1 h2 h3 h4 i img li ol p pre script small span strong sub \
    sup table tbody td th thead tr u ul";

/// Words by which a prompt shows that tags and entities are its subject.
const ABOUT_MARKUP: &str = "html html5 xhtml xml jsx markup entity entities tag tags balise etiqueta";

/// What a field says about its own text.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Markup {
    /// Nothing: entities and tags are probably left over from a web page, but may be the subject.
    #[default]
    Undeclared,
    /// Entities stand for characters; tags are text.
    Entities,
    /// HTML.
    Html,
    /// HTML whose line breaks count, as in Moodle's auto-format.
    HtmlLines,
    /// Markdown.
    Markdown,
    /// Plain text, but for its formulas.
    Plain,
    /// An export's own literal text, which keeps even its unusual spaces.
    Exact,
    /// The markup of a `RichText`.
    Rich,
}

/// Whether `prompt` asks about tags or entities: "Which entity is a space in HTML?"
pub(super) fn is_about_markup(prompt: &str) -> bool {
    fold(&prompt.replace("<html", "")).split(' ').any(|word| ABOUT_MARKUP.split(' ').any(|it| it == word))
}

/// Whether every tag in `text` is one of formatting, and some are used as such rather than named.
pub(super) fn has_formatting(text: &str) -> bool {
    let mut is_used = text.contains("</math>");
    let mut before = "";
    for (index, piece) in text.split('<').enumerate().take(if is_used { 0 } else { 1_000 }) {
        let tag = piece.trim_start_matches('/');
        let (name, rest) = tag.split_at(tag.find(|it: char| !it.is_ascii_alphanumeric()).unwrap_or(0));
        if index > 0
            && name.starts_with(char::is_alphabetic)
            && rest.starts_with(['>', ' ', '/'])
            && rest.contains('>')
        {
            let name = name.to_ascii_lowercase();
            is_used |= match name.as_str() {
                _ if !FORMATTING.split_ascii_whitespace().any(|it| it == name) => return false,
                "img" => rest.contains("src="),
                "br" => !before.is_empty() && !before.ends_with(' '),
                // In "<b> and </b>" the tags are named.
                _ => piece.starts_with('/') && !before.ends_with(' '),
            };
        }
        before = piece;
    }
    is_used
}

/// `text` as HTML.
pub(super) fn markdown_as_html(text: &str) -> String {
    let mut html = String::new();
    pulldown_cmark::html::push_html(&mut html, Parser::new_ext(&shielded(text), Options::ENABLE_TABLES));
    html
}

/// Markdown whose formulas and blanks go through as they are, though it gives their signs a meaning.
pub(super) fn shielded(text: &str) -> String {
    let entity =
        |it: char| if it.is_ascii_punctuation() { format!("&#{};", u32::from(it)) } else { it.into() };
    let shield = |inline| match inline {
        Inline::Formula { tex, display: true } => format!("\\[{tex}\\]").chars().map(entity).collect(),
        Inline::Formula { tex, .. } => format!("\\({tex}\\)").chars().map(entity).collect(),
        Inline::Text { text, .. } if text.contains("___") => {
            text.split_inclusive('\n').map(with_blanks).collect()
        }
        Inline::Text { text, .. } => text,
        _ => String::new(),
    };
    let (mut source, mut in_code) = (String::new(), false);
    for piece in text.split_inclusive('`') {
        if in_code {
            source.push_str(piece);
        } else {
            source.extend(Inline::with_formulas(piece, Style::default()).into_iter().map(shield));
        }
        in_code = !in_code;
    }
    source
}

/// `line` with its underscores escaped, if they make a blank and not a rule.
fn with_blanks(line: &str) -> String {
    let is_blank = line.contains("___") && line.trim() != "___";
    if is_blank { line.replace("\\_", "_").replace('_', "\\_") } else { line.to_owned() }
}
