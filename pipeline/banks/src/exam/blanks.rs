//! What a paper has for a pupil's pen and a teacher's: blanks, and the points that a question is worth.

use std::ops::Range;

use super::signs::digits;
use super::words::{POINTS, is_unspaced};
use crate::cleaning::fold;
use crate::document::{Format, Text};

/// Where `text` has a row of underscores or of dots.
pub(super) fn blanks(text: &str) -> Vec<Range<usize>> {
    let (mut found, mut from) = (Vec::new(), 0);
    while let Some(start) = text[from..].find(['_', '＿', '.', '…']).map(|it| from + it) {
        let signs = if text[start..].starts_with(['_', '＿']) { ['_', '＿'] } else { ['.', '…'] };
        let after = text[start..].trim_start_matches(signs);
        from = text.len() - after.len();
        let (before, row) = (&text[..start], &text[start..from]);
        let is_blank = match row {
            "__" => !before.ends_with(char::is_alphanumeric) && !after.starts_with(char::is_alphanumeric),
            "……" => !before.ends_with(is_unspaced),
            _ => row.len() >= if signs[0] == '_' { 3 } else { 5 },
        };
        // Dots also lead the eye to a price or a page.
        let is_figure = || {
            after.len() < 16
                && after.contains(char::is_numeric)
                && after.chars().filter(|it| it.is_alphabetic()).count() < 4
        };
        let is_leader = signs[0] == '.'
            && is_figure()
            && before.trim_end().ends_with(char::is_alphabetic)
            && !after.contains(['?', '='])
            && !after.ends_with('.');
        found.extend((is_blank && !is_leader).then_some(start..from));
    }
    found
}

pub(super) fn has_blank(text: &str) -> bool {
    !blanks(text).is_empty()
}

/// Whether `text` is only a rule, or a line to write on.
pub(super) fn is_rule(text: &str) -> bool {
    text.len() > 2 && text.chars().all(|it| it.is_whitespace() || "_＿.…-–—=─:".contains(it))
}

/// Whether `text` has a question mark or a blank.
pub(super) fn asks(text: &str) -> bool {
    let has_mark = text.match_indices(['?', '？', '؟']).any(|(at, mark)| {
        mark != "?" || !text[at + 1..].starts_with(|it: char| it.is_alphanumeric() || ";.)>".contains(it))
    });
    has_mark
        || text.trim_end().ends_with("か。")
        || has_blank(text)
        || text.contains("（ ")
        || text.contains("（）")
        || text.trim_end().ends_with('=')
}

/// `text` with each of `ranges` as a plain blank.
pub(super) fn with_blanks(text: &Text, ranges: &[Range<usize>]) -> Text {
    let (mut new, mut from) = (Text::default(), 0);
    for range in ranges {
        new.append(&text.slice(from..range.start));
        new.push("___", Format::default());
        from = range.end;
    }
    new.append(&text.slice(from..text.as_str().len()));
    new
}

/// What stands before the brackets with which `text` ends, and what stands between them.
pub(super) fn bracketed(text: &str) -> Option<(&str, &str)> {
    let inside = text.trim_end().strip_suffix([')', '）', ']'])?;
    let (at, open) = inside.char_indices().rev().find(|it| "(（[".contains(it.1))?;
    Some((&inside[..at], inside[at + open.len_utf8()..].trim()))
}

/// Whether `remark` says only what a question is worth. `(2p)` may be an orbital, so it does not.
pub(super) fn are_points(remark: &str) -> bool {
    let word = remark.trim_start_matches(|it: char| it.is_numeric() || " .,/_½".contains(it));
    remark.len() < 24
        && remark[..remark.len() - word.len()].contains(char::is_numeric)
        && POINTS.has(&fold(word))
        && word != "p"
}

/// What follows the points that stand bare after a word such as "Question": `(1,0)` on a line alone, or `(0–2)`.
pub(super) fn after_bare_points(text: &str) -> Option<&str> {
    let (inside, rest) = text.trim().strip_prefix('(')?.split_once(')')?;
    let (first, after) = digits(inside)?;
    let (sign, second) = after.split_at_checked(after.chars().next()?.len_utf8())?;
    let is_points = match sign {
        "," | "." => rest.is_empty(),
        _ => {
            "-–".contains(sign)
                && first == 0
                && rest.trim_start().chars().next().is_none_or(char::is_uppercase)
        }
    };
    (is_points && digits(second)?.1.is_empty()).then_some(rest.trim_start())
}

/// `text` without a remark such as `(2 marks)` at either end.
pub(super) fn without_points(text: &str) -> &str {
    let leading = text.strip_prefix(['(', '（', '[']).and_then(|it| it.split_once([')', '）', ']']));
    let text = leading.filter(|it| are_points(it.0)).map_or(text, |it| it.1.trim_start_matches([' ', ':']));
    let is_tally = |before: &str, inside| {
        let is_apart = before.ends_with([' ', '\t']) && before.trim_end().ends_with(['?', '.', '_']);
        is_apart && digits(inside).is_some_and(|it| it.1.is_empty()) && text.ends_with(']')
    };
    match bracketed(text) {
        Some(("", inside)) if inside.starts_with("0–") || inside.starts_with("0-") => &text[..0],
        Some((before, inside)) if are_points(inside) || is_tally(before, inside) => before.trim_end(),
        _ if are_points(text)
            && !text.ends_with(['p', 'б', 'đ', '分', '点'])
            && text.contains(['/', '_']) =>
        {
            &text[..0]
        }
        _ => text,
    }
}
