//! GIFT's own signs, and the backslash that makes them ordinary.

use std::ops::Range;

use pokelenny_pack::{Inline, Style};

const SPECIAL: &str = "\\~=#{}:";

/// The comments in which an export keeps what GIFT has no words for. Moodle passes over them.
pub(super) mod comment {
    pub(in crate::gift) const OPPONENT: &str = "opponent:";
    pub(in crate::gift) const UNIT: &str = "unit:";
    pub(in crate::gift) const CASE_COUNTS: &str = "capitals count";
    pub(in crate::gift) const KEEP_ORDER: &str = "keep the order";
    pub(in crate::gift) const KEEP_LAST: &str = "keep the last choice last";
    pub(in crate::gift) const GAP: &str = "the answers are for a gap";
}

/// The offset and value of each byte that no backslash escapes.
pub(super) fn unescaped(text: &str) -> impl Iterator<Item = (usize, u8)> {
    let mut escaped = false;
    text.bytes().enumerate().filter(move |&(_, byte)| {
        let is_plain = !escaped && byte != b'\\';
        escaped = !escaped && byte == b'\\';
        is_plain
    })
}

/// Splits `text` at the first `mark` that is not escaped.
pub(super) fn split_at<'a>(text: &'a str, mark: &str) -> Option<(&'a str, &'a str)> {
    let (at, _) = unescaped(text).find(|&(at, _)| text.as_bytes()[at..].starts_with(mark.as_bytes()))?;
    Some((&text[..at], &text[at + mark.len()..]))
}

/// The insides of the outermost pairs of braces.
pub(super) fn braces(text: &str) -> Vec<Range<usize>> {
    let (mut pairs, mut depth, mut start) = (Vec::new(), 0_usize, 0);
    for (at, byte) in unescaped(text) {
        match (byte, depth) {
            (b'{', 0) => (depth, start) = (1, at + 1),
            (b'{', _) => depth += 1,
            (b'}', 1) => {
                depth = 0;
                pairs.push(start..at);
            }
            (b'}', _) => depth = depth.saturating_sub(1),
            _ => {}
        }
    }
    pairs
}

/// Unescapes once, from the left, so `\\n` is a backslash and an n.
pub(super) fn unescape(text: &str) -> String {
    let mut plain = String::with_capacity(text.len());
    let mut chars = text.chars().peekable();
    while let Some(char) = chars.next() {
        let escaped = chars.next_if(|&next| char == '\\' && (next == 'n' || SPECIAL.contains(next)));
        plain.push(escaped.map_or(char, |it| if it == 'n' { '\n' } else { it }));
    }
    plain
}

/// `source` with a second backslash where a formula has a command such as `\neq`, which people do not escape.
pub(super) fn with_tex_kept(source: &str) -> String {
    const COMMANDS: [&str; 12] =
        ["ne", "neq", "nu", "nabla", "neg", "ni", "not", "notin", "nleq", "ngeq", "nmid", "nexists"];
    let name = |piece: &str| piece.find(|it: char| !it.is_ascii_alphabetic()).unwrap_or(piece.len());
    let mut kept = source.to_owned();
    let inlines =
        if source.contains("\\n") { Inline::with_formulas(source, Style::default()) } else { Vec::new() };
    for inline in inlines.into_iter().take(200) {
        let Inline::Formula { tex, .. } = inline else { continue };
        let (mut mended, mut is_command) = (String::new(), false);
        for piece in tex.split_inclusive('\\') {
            mended.extend((is_command && COMMANDS.contains(&&piece[..name(piece)])).then_some('\\'));
            mended.push_str(piece);
            is_command = !is_command || piece != "\\";
        }
        kept = kept.replacen(&tex, &mended, 1);
    }
    kept
}

pub(super) fn escape(text: &str) -> String {
    let mut escaped = String::with_capacity(text.len());
    for char in text.chars().filter(|&it| it != '\r') {
        if char == '\n' || SPECIAL.contains(char) {
            escaped.push('\\');
        }
        escaped.push(if char == '\n' { 'n' } else { char });
    }
    escaped
}
