//! Parting a printed line that holds several things: choices side by side, two columns, or a question and its key.

use super::blanks::has_blank;
use super::line::Line;
use super::pools;
use super::signs::{self, Offered, TICKS};
use super::words::is_unspaced;
use crate::heading::Heading;
use crate::label::Label;

/// A longer line is not looked into, and a line has no more parts than this.
const MOST_BYTES: usize = 4_000;
const MOST_PARTS: usize = 64;

/// `lines`, with one thing on each.
pub(super) fn parted(lines: Vec<Line>) -> Vec<Line> {
    let (mut parted, mut column, mut in_runs) = (Vec::with_capacity(lines.len()), Vec::<Line>::new(), false);
    let mut lines = lines.into_iter().peekable();
    while let Some(mut line) = lines.next() {
        let Some(text) = line.prose().filter(|it| it.len() <= MOST_BYTES) else {
            parted.append(&mut column);
            parted.push(line);
            continue;
        };
        let next = lines
            .peek()
            .and_then(Line::offered)
            .filter(|it| it.form.stop != ' ' && (it.letter, it.form.stop) != ("A", ':'))
            .and_then(Offered::index);
        let end = key_start(text).unwrap_or(text.len());
        let mut cuts = pools::cuts(&text[..end]).unwrap_or_else(|| choices(&text[..end], next, in_runs));
        in_runs = !cuts.is_empty();
        if cuts.is_empty() {
            cuts = numbers(&text[..end]);
        }
        // The right-hand column of a matching exercise is put below the left-hand one.
        if let Some(at) = partner(text, column.len()).filter(|_| cuts.is_empty()) {
            column.push(Line { after_blank: false, ..line.with(&text[at..]) });
            parted.push(line.with(&text[..at]));
            continue;
        }
        parted.append(&mut column);
        cuts.extend((end < text.len()).then_some(end));
        if cuts.is_empty() {
            parted.push(std::mem::take(&mut line));
            continue;
        }
        let ends = cuts.iter().copied().chain([text.len()]);
        for (start, stop) in [0].into_iter().chain(cuts.iter().copied()).zip(ends) {
            let piece = text[start..stop].trim_end();
            let piece = match piece.strip_prefix(['(', '[']).and_then(|it| it.strip_suffix([')', ']'])) {
                Some(inside) if start == end => inside,
                _ if stop < end => piece.trim_end_matches([',', ';', '|', '；']),
                _ => piece,
            };
            parted.push(Line { after_blank: line.after_blank && start == 0, ..line.with(piece) });
        }
    }
    parted.append(&mut column);
    parted
}

/// Where each word but the first begins.
fn starts(text: &str) -> impl Iterator<Item = usize> {
    let pairs = text.chars().zip(text.char_indices().skip(1));
    let begins = |before: char, own: char| {
        let is_after_word = is_unspaced(before)
            && !"（【".contains(before)
            && (!is_unspaced(own) || own.is_uppercase() || "（【".contains(own));
        !own.is_whitespace() && (before.is_whitespace() || is_after_word)
    };
    pairs.filter(move |&(before, (_, own))| begins(before, own)).map(|it| it.1.0)
}

fn ends_in_gap(text: &str) -> bool {
    text.ends_with("  ") || text[text.trim_end().len()..].contains(['\t', '\u{3000}', '\u{2003}'])
}

fn ends_sentence(text: &str) -> bool {
    ends_in_gap(text) || text.trim_end().ends_with(['?', '？', '؟', '.', '。', ')', '）', '_', '…', '!'])
}

/// Where `Answer: B` begins, after other text.
fn key_start(text: &str) -> Option<usize> {
    let colon = text
        .rfind([':', '：', '】'])
        .filter(|_| signs::field(text).is_none_or(|it| it.0 != Heading::Unused))?;
    let is_key = |at: usize| match signs::field(&text[at..]) {
        Some((Heading::Answer | Heading::Key(_), key)) => {
            !key.is_empty() && text[at..colon].len() > 2 && text.len() - key.len() > colon
        }
        _ => false,
    };
    let near = starts(text).take_while(|&it| it < colon).filter(|&it| colon - it < 40);
    near.into_iter()
        .find(|&at| ends_sentence(&text[..at]) && text[..at].contains(char::is_alphanumeric) && is_key(at))
}

/// Where each choice begins, but for one at the very start. `next` is the choice on the line below.
fn choices(text: &str, next: Option<usize>, in_runs: bool) -> Vec<usize> {
    let at = |at: usize| signs::offered(&text[at..]).filter(|it| it.label.is_some() || it.ticked.is_some());
    if let Some(first) = at(0).filter(|it| it.form.stop != ' ' || text.contains("  ")) {
        // In "D. John E. Smith" there is one choice, so only a question's first line can start the habit.
        let may_be_close = first.index().is_none_or(|it| (it == 0 || in_runs) && next != Some(it + 1));
        return following(text, first, may_be_close && first.form.stop != ' ');
    }
    let number = signs::numbered(text);
    if next == Some(0) || signs::field(text).is_some_and(|it| signs::is_key(it.0)) {
        return Vec::new();
    }
    let is_first = |it: &Offered| it.form.stop != ' ' && it.index().map_or(it.bullet.is_none(), |it| it == 0);
    let Some((start, first)) = starts(text).find_map(|it| Some((it, at(it).filter(is_first)?))) else {
        return Vec::new();
    };
    let (before, cuts) = (&text[..start], following(text, first, true));
    // In `1. A. 2. B.` the letters are keys.
    let is_key_list = number.is_some_and(|it| {
        it.rest.len() == text.len() - start && text.contains(&format!(" {}{}", it.number + 1, it.form.stop))
    });
    let is_key_list = is_key_list || signs::numbered(first.rest).is_some_and(|it| it.form.has_word);
    let is_set_off = ends_sentence(before) || before.trim_end().ends_with([':', '：']);
    let is_run = match cuts.len() {
        0 => next == Some(1) && is_set_off && number.is_some_and(|it| it.rest.len() > text.len() - start),
        1 => is_set_off,
        _ => true,
    };
    let is_question =
        number.is_some() || before.contains(['?', '？']) || has_blank(before) || in_runs || is_set_off;
    if is_run && is_question && !is_key_list { [vec![start], cuts].concat() } else { Vec::new() }
}

/// Where the choices after `first` begin. Unless they `may_be_close`, a wide gap stands before each.
fn following<'a>(text: &'a str, first: Offered<'a>, may_be_close: bool) -> Vec<usize> {
    let (mut cuts, mut last) = (Vec::new(), first);
    for at in starts(text) {
        let from = text.len() - last.rest.len();
        if at <= from || cuts.len() == MOST_PARTS {
            continue;
        }
        let (rest, is_wide) = (&text[at..], ends_in_gap(&text[..at]));
        let Some(own) = signs::offered(rest).filter(|it| it.form == first.form && !it.rest.is_empty()) else {
            continue;
        };
        // A mark that is nearer to the choice before it belongs to that one.
        let is_marked = rest.starts_with(TICKS) || own.bullet.is_some();
        let is_trailing = is_marked && !is_wide && rest.chars().nth(1).is_some_and(char::is_whitespace);
        let follows = match (last.index(), own.index()) {
            (Some(last), Some(own)) => {
                !is_trailing
                    && ((own == last + 1 && may_be_close)
                        || (own > last && is_wide && (own == last + 1 || first.form.stop != ' ')))
            }
            (None, None) => {
                own.ticked.is_some() && own.bullet.is_none() && !rest.starts_with(['✓', '✔', '✅'])
            }
            _ => false,
        };
        if follows {
            cuts.push(at);
            last = own;
        }
    }
    cuts
}

/// Where each further item begins in `1) Oak  2) Elm`.
fn numbers(text: &str) -> Vec<usize> {
    let Some(mut last) = signs::numbered(text).filter(|it| !it.is_weak) else { return Vec::new() };
    let mut cuts = Vec::new();
    for at in starts(text).filter(|&it| !text[it..].starts_with(char::is_alphabetic)) {
        let is_apart = ends_in_gap(&text[..at]) || last.form.stop == ')';
        if at > text.len() - last.rest.len()
            && is_apart
            && let Some(own) = signs::numbered(&text[at..]).filter(|it| !it.is_weak && !it.rest.is_empty())
            && (own.form, own.number) == (last.form, last.number + 1)
        {
            cuts.push(at);
            last = own;
        }
    }
    cuts
}

/// Where the choice with this `index` begins, in the right-hand column of `1. Peru      A. Oslo`.
fn partner(text: &str, index: usize) -> Option<usize> {
    let from = text.len() - signs::numbered(text)?.rest.len();
    let is_partner = |it: Offered| {
        it.label == Some(Label::Letter(index))
            && it.form.stop != ' '
            && !it.rest.is_empty()
            && signs::numbered(it.rest).is_none_or(|it| it.is_weak)
    };
    starts(text).find(|&at| {
        at > from && ends_in_gap(&text[..at]) && signs::offered(&text[at..]).is_some_and(is_partner)
    })
}
