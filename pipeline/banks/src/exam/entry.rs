//! The entries on one line of a list of keys: `1. B  2. Oak`, `1B 2A` or `1-5 BACDA`.

use super::blanks::without_points;
use super::headings;
use super::line::Line;
use super::signs::{self, digits};
use crate::cleaning::truth;
use crate::document::Text;
use crate::heading::Heading;
use crate::label::Label;

pub(super) struct Entry {
    pub(super) number: usize,
    /// Its number and key as they are written.
    pub(super) line: Line,
    pub(super) key: Text,
    pub(super) explanation: Vec<Line>,
}

impl Entry {
    /// Takes a line below its own, if that is more of its key or its explanation.
    pub(super) fn go_on(&mut self, line: &Line) -> bool {
        let is_part = (line.offered().is_some_and(|it| it.form.stop != ' ')
            || line.numbered().is_some_and(|it| !it.is_weak))
            && !is_letter(self.key.as_str());
        match line.field() {
            Some((Heading::Explanation, rest)) => self.explanation.push(line.with(rest)),
            Some((Heading::Answer | Heading::Key(_), rest)) if !is_letter(self.key.as_str()) => {
                self.key = line.text.piece(signs::without_codes(rest))
            }
            Some((Heading::Unused, _)) => {}
            _ if self.key.is_empty() => self.key = line.text.trimmed(),
            _ if is_part && self.explanation.is_empty() && self.key.as_str().len() < 2_000 => {
                self.key = Text::joined([&self.key, &line.text], "\n")
            }
            _ if line.after_blank || headings::stands_out(line) => return false,
            _ => self.explanation.push(line.clone()),
        }
        true
    }
}

pub(super) fn is_letter(key: &str) -> bool {
    matches!(Label::of(key), Some(Label::Letter(_))) || truth(key).is_some()
}

/// The entries in `text`, which is cut from `line`. The one before them has the number `open`.
pub(super) fn entries(line: &Line, text: &str, open: Option<usize>) -> Vec<Entry> {
    let text = text.trim().trim_start_matches(['•', '-', '*', ' ']);
    if let Some(entries) = ranges(line, text) {
        return entries;
    }
    let (mut entries, mut start) = (Vec::new(), 0);
    let worded = || signs::numbered_key(text).map(|(number, key)| (number, ':', key));
    let Some((mut number, stop, mut key)) = head(text).or_else(worded) else { return entries };
    let short = |key: &str| is_letter(key.split([' ', ',', ';', '\t']).next().unwrap_or_default());
    if stop == ' ' && !short(key) && number != open.unwrap_or(0) + 1 {
        return entries;
    }
    let mut add = |number, whole: &str, key: &str| {
        let key = key.trim_end_matches([' ', '\t', ',', ';', '|', '，', '；', '、']);
        let key = signs::field(key).filter(|it| signs::is_key(it.0)).map_or(key, |it| it.1);
        // A mark scheme gives the points after the letter.
        let scored = key
            .split_once([' ', '\t'])
            .filter(|it| stop == ' ' && is_letter(it.0) && it.1.trim().parse::<u8>().is_ok());
        let key = signs::without_ticks(signs::without_codes(scored.map_or(key, |it| it.0)));
        entries.push(Entry {
            number,
            line: line.with(whole),
            key: line.text.piece(without_points(key)),
            explanation: Vec::new(),
        });
    };
    for (at, before) in text.char_indices().skip(1).map(|it| it.0).zip(text.chars()) {
        let from = text.len() - key.len();
        if at <= from
            || before.is_numeric()
            || (before.is_alphabetic() && !text[at..].starts_with(char::is_numeric))
        {
            continue;
        }
        let Some((next, _, rest)) =
            head(&text[at..]).filter(|it| it.1 == stop && it.0 > number && !it.2.is_empty())
        else {
            continue;
        };
        let own = &text[from..at];
        let bare = own.trim().trim_end_matches([',', ';', '，', '、']);
        let is_lone = own.len() < 12 && (Label::of(bare).is_some() || ["T", "V"].contains(&bare));
        let is_letter = is_lone && !own.starts_with(char::is_numeric);
        let is_wide = own.ends_with("  ") || own.ends_with(['\t', '\u{3000}']);
        let is_apart = before.is_whitespace() || ",;，；".contains(before);
        if is_letter || is_wide || (is_apart && next == number + 1 && (stop != ' ' || is_lone)) {
            add(number, &text[start..at], own);
            (number, key, start) = (next, rest, at);
        }
    }
    add(number, &text[start..], key);
    entries
}

/// An entry's number, the sign after it, and the rest. With none, as in `1B`, the sign is a space.
fn head(text: &str) -> Option<(usize, char, &str)> {
    let plain = digits(text).and_then(|(number, after)| match signs::stop(after) {
        Some(('-', rest)) => Some((number, '-', rest.trim_start())),
        None if after.starts_with(char::is_alphabetic)
            && !after.chars().nth(1).is_some_and(char::is_lowercase) =>
        {
            Some((number, ' ', after))
        }
        _ => None,
    });
    let worded = || {
        let own = signs::numbered(text).filter(|it| it.filled.is_empty() && !text.starts_with([' ', '_']))?;
        let is_decimal =
            own.is_weak && own.form.stop != ' ' && !text[..text.len() - own.rest.len()].ends_with(' ');
        (!is_decimal).then_some((own.number, own.form.stop, own.rest))
    };
    plain.or_else(worded)
}

/// The entries in `1-5 BACDA  6-10 CCABD`.
fn ranges(line: &Line, mut text: &str) -> Option<Vec<Entry>> {
    let mut entries = Vec::new();
    while !text.is_empty() {
        let (first, rest) = digits(text)?;
        let (last, rest) =
            digits(rest.strip_prefix(['-', '–', '—', '~', '～'])?.trim_start_matches(['-', '—']))?;
        let end = rest.find(char::is_numeric).unwrap_or(rest.len());
        let letters: Vec<_> =
            rest[..end].matches(|it: char| it.is_alphabetic() || "√×".contains(it)).collect();
        if letters.len() < 2
            || first + letters.len() != last + 1
            || letters.iter().any(|it| it.starts_with(char::is_lowercase))
        {
            return None;
        }
        let whole = line.with(&text[..text.len() - rest.len() + end]);
        let entry = |(number, key)| Entry {
            number,
            line: whole.clone(),
            key: Text::plain(key),
            explanation: Vec::new(),
        };
        entries.extend((first..).zip(letters).take(50).map(entry));
        text = &rest[end..];
    }
    Some(entries)
}
