//! Writing elements.

use html_escape::{encode_double_quoted_attribute, encode_text};

/// The element that `tag`, a name with any attributes, opens around `inside`. A line ends after it.
pub(super) fn element(tag: &str, inside: &str) -> String {
    format!("<{tag}>{inside}</{}>\n", tag.split(' ').next().unwrap_or(tag))
}

/// The same, around text.
pub(super) fn leaf(tag: &str, text: &str) -> String {
    element(tag, &encode_text(text))
}

/// `text` as an attribute's value.
pub(super) fn quoted(text: &str) -> String {
    format!("\"{}\"", encode_double_quoted_attribute(text))
}
