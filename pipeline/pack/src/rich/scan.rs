//! Recognising one piece of markup at the start of a text.

use super::block::Inline;
use crate::limits;

/// The characters that begin markup, and how each is written when it must not.
pub(super) const ESCAPES: [(char, &str); 5] =
    [('<', "&lt;"), ('&', "&amp;"), ('$', "&#36;"), ('\\', "&#92;"), ('"', "&quot;")];

/// The tags that come in pairs.
const TAGS: [&str; 13] = ["b", "i", "u", "sup", "sub", "code", "pre", "ul", "ol", "li", "table", "tr", "td"];

/// A formula's end is looked for this far, which is past the limit so that a check can name it.
const FORMULA_REACH: usize = 4 * limits::FORMULA_CHARS;

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Piece {
    Open(&'static str),
    Close(&'static str),
    Escaped(char),
    Whole(Inline),
}

/// The markup with which `text` begins, and its length. Code has no formulas.
pub(super) fn piece(text: &str, in_code: bool) -> Option<(Piece, usize)> {
    match text.as_bytes().first()? {
        b'<' => tag(text),
        b'&' => escape(text).map(|(char, length)| (Piece::Escaped(char), length)),
        b'$' | b'\\' if !in_code => formula(text).map(|(formula, length)| (Piece::Whole(formula), length)),
        _ => None,
    }
}

fn escape(text: &str) -> Option<(char, usize)> {
    ESCAPES.iter().find(|(_, name)| text.starts_with(name)).map(|&(char, name)| (char, name.len()))
}

fn tag(text: &str) -> Option<(Piece, usize)> {
    if text.starts_with("<gap>") {
        return Some((Piece::Whole(Inline::Gap), "<gap>".len()));
    }
    if let Some(rest) = text.strip_prefix("<img src=\"") {
        let (file, rest) = attribute(rest)?;
        let (alt, rest) = rest.strip_prefix(" alt=\"").map_or(Some((String::new(), rest)), attribute)?;
        let length = text.len() - rest.strip_prefix('>')?.len();
        return Some((Piece::Whole(Inline::Picture { file, alt }), length));
    }
    let (rest, piece): (_, fn(_) -> _) =
        text.strip_prefix("</").map_or((&text[1..], Piece::Open), |rest| (rest, Piece::Close));
    let name = TAGS.into_iter().find(|it| rest.strip_prefix(it).is_some_and(|it| it.starts_with('>')))?;
    Some((piece(name), text.len() - rest.len() + name.len() + 1))
}

/// The value up to the closing quote, and what follows that.
fn attribute(text: &str) -> Option<(String, &str)> {
    let (value, rest) = text.split_once('"')?;
    // `&amp;` comes last, so that what it gives is not read again.
    let plain = ESCAPES.iter().filter(|it| it.0 != '&').chain(&ESCAPES[1..2]);
    Some((plain.fold(value.to_owned(), |value, (char, name)| value.replace(name, &char.to_string())), rest))
}

/// The formula with which `text` begins, and its length.
///
/// Single dollars count only on one line, with no space just inside them and no digit after the closing one,
/// so that prices stay text.
pub(super) fn formula(text: &str) -> Option<(Inline, usize)> {
    const SIGNS: [(&str, &str, bool); 4] =
        [("\\(", "\\)", false), ("\\[", "\\]", true), ("$$", "$$", true), ("$", "$", false)];
    let (open, close, display) = SIGNS.into_iter().find(|it| text.starts_with(it.0))?;
    let rest = &text[open.len()..];
    let end = closing(&rest.as_bytes()[..rest.len().min(FORMULA_REACH)], open, close)?;
    let (tex, after) = (&rest[..end], &rest[end + close.len()..]);
    if tex.trim().is_empty() || (open == "$" && are_mere_dollars(tex, after)) {
        return None;
    }
    Some((Inline::Formula { tex: tex.to_owned(), display }, open.len() + end + close.len()))
}

/// Whether two single dollars are those of prices, or of variables as in `$x=$y`.
fn are_mere_dollars(between: &str, after: &str) -> bool {
    let begins_a_name = after.starts_with(|it: char| it.is_ascii_alphabetic() || it == '_');
    between.trim() != between
        || between.contains('\n')
        || after.starts_with(|it: char| it.is_ascii_digit())
        || between.starts_with([')', ',', '"'])
        || between.ends_with(['(', '/', ',', '"'])
        || (begins_a_name && between.ends_with(|it| "=+-*.[<>:;&|%".contains(it)))
}

/// Where `close` first stands, unless `open` comes again before it. TeX's own escapes are stepped over.
fn closing(text: &[u8], open: &str, close: &str) -> Option<usize> {
    let mut at = 0;
    loop {
        let rest = text.get(at..).filter(|it| !it.is_empty())?;
        if rest.starts_with(close.as_bytes()) {
            return Some(at);
        }
        if rest.starts_with(open.as_bytes()) {
            return None;
        }
        at += if rest[0] == b'\\' { 2 } else { 1 };
    }
}
