//! What stands between a question's braces.

use super::signs::{split_at, unescaped};
use crate::credit::{MOST_ANSWERS, weighted};

/// An answer's source, still escaped.
pub(super) struct Entry<'a> {
    /// Whether its mark is `=`.
    pub(super) is_marked: bool,
    pub(super) credit: f64,
    /// Its text and its feedback.
    pub(super) rest: &'a str,
}

impl<'a> Entry<'a> {
    pub(super) fn text_and_feedback(&self) -> (&'a str, &'a str) {
        let rest = self.rest;
        // Authors seldom escape the sign in C# and F#.
        let is_sharp =
            |at: usize| rest[..at].ends_with(['C', 'F']) && !rest[..at - 1].ends_with(char::is_alphanumeric);
        let is_name = |at: usize| {
            is_sharp(at) && (rest[at + 1..].trim().is_empty() || rest[at + 1..].trim().starts_with('#'))
        };
        let is_entity = |at: usize| {
            let code = rest[at + 1..].trim_start_matches('x');
            let after = code.trim_start_matches(|it: char| it.is_ascii_hexdigit());
            rest[..at].ends_with('&') && after.len() < code.len() && after.starts_with(';')
        };
        let split = unescaped(rest).find(|&(at, byte)| byte == b'#' && !is_name(at) && !is_entity(at));
        split.map_or((rest, ""), |(at, _)| (&rest[..at], &rest[at + 1..]))
    }
}

/// Whether `body`, found between braces, is a question's answers rather than code or TeX.
pub(super) fn is_answers(body: &str) -> bool {
    let is_ordering = body.starts_with('>') && body.contains('\n');
    body.trim_start().starts_with(['=', '~', '#']) || is_ordering || true_or_false(body).is_some()
}

/// The key of a true/false question, and its feedback.
pub(super) fn true_or_false(body: &str) -> Option<(bool, &str)> {
    let (word, feedback) = split_at(body, "#").unwrap_or((body, ""));
    let is = |names: [&str; 2]| names.iter().any(|it| word.trim().eq_ignore_ascii_case(it));
    (is(["t", "true"]) || is(["f", "false"])).then(|| (is(["t", "true"]), feedback))
}

/// The answers in `body`. Text before the first mark is one too, as it is in Moodle.
pub(super) fn entries<'a>(body: &'a str) -> Vec<Entry<'a>> {
    let mut starts = marks(body);
    if starts.first() != Some(&0) {
        starts.insert(0, 0);
    }
    let ends = starts.iter().skip(1).copied().chain([body.len()]);
    let sources: Vec<&str> =
        starts.iter().zip(ends).take(MOST_ANSWERS).map(|(&start, end)| &body[start..end]).collect();
    // People write `~=` for a right answer, as in a cloze field, unless the answers themselves begin with `=`.
    let begin_with_equals = sources.iter().any(|it| {
        it.get(1..).is_some_and(|rest| rest.starts_with("==") || rest.trim() == "=") || it.starts_with("==")
    });
    let entry = |source: &'a str| {
        let right = source.strip_prefix("~=").filter(|_| !begin_with_equals).or(source.strip_prefix('='));
        let rest = right.or(source.strip_prefix('~')).unwrap_or(source);
        let (credit, rest) = weighted(rest).unwrap_or((if right.is_some() { 100.0 } else { 0.0 }, rest));
        Entry { is_marked: right.is_some(), credit, rest }
    };
    sources.into_iter().map(entry).collect()
}

/// Where each answer starts. With an answer a line, the `=` in `~x = 2` is text although it is not escaped.
fn marks(body: &str) -> Vec<usize> {
    let starts_line = |at: usize| at == 0 || body.as_bytes()[at - 1] == b'\n';
    let all = || unescaped(body).filter(|it| b"=~".contains(&it.1));
    let one_a_line = all().filter(|it| starts_line(it.0)).count() >= 2;
    // In `{=x = 2}` the first mark shows that a mark has no space after it.
    let are_tight = all().all(|it| it.1 == b'=') && !body.starts_with("= ");
    let (mut in_feedback, mut after_tilde) = (false, None);
    let is_mark = |&(at, byte): &(usize, u8)| {
        in_feedback = !starts_line(at) && (in_feedback || byte == b'#');
        if !b"=~".contains(&byte) || (byte == b'=' && after_tilde == Some(at)) {
            return false;
        }
        let (after_space, rest) = (body[..at].ends_with(' '), &body[at + 1..]);
        let has_own_feedback =
            || unescaped(rest).find(|it| b"=~#\n".contains(&it.1)).is_some_and(|it| it.1 == b'#');
        let is_mark = match (one_a_line, in_feedback) {
            _ if starts_line(at) => true,
            (false, _) => !(are_tight && after_space && rest.starts_with(' ')),
            (true, false) => after_space && (byte == b'~' || !rest.starts_with([' ', '='])),
            (true, true) => {
                after_space && (has_own_feedback() || (byte == b'~' && rest.starts_with(char::is_alphabetic)))
            }
        };
        after_tilde = (is_mark && byte == b'~').then_some(at + 1);
        in_feedback &= !is_mark;
        is_mark
    };
    unescaped(body).filter(is_mark).map(|it| it.0).take(MOST_ANSWERS + 1).collect()
}
