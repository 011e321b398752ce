//! Which choice a key could name, in each style of writing keys.

use unicode_normalization::UnicodeNormalization;

use crate::cleaning::truth;
use crate::heading;
use crate::label::{Label, is_several, listed};
use crate::options::KeyStyle::{self, Index, Letter, Position, Text};

/// One row's key, read in every style. Indexes count empty choices too.
#[derive(Debug, Default)]
pub(super) struct Readings {
    pub(super) key: String,
    pub(super) line: usize,
    pub(super) label: Option<Label>,
    /// The key gives its choice in two ways that agree, as `B) Paris` does.
    certain: Option<usize>,
    text: Option<usize>,
    /// Which choices have text.
    pub(super) filled: Vec<bool>,
    /// Every choice is a number, so a number that is none of them is as likely a slip as a position.
    pub(super) numeric: bool,
    /// The keys that it lists, where it names several choices.
    parts: Vec<Self>,
}

impl Readings {
    /// Reads `key` against `choices`, of which unused ones are empty.
    pub(super) fn new(key: &str, choices: &[String], line: usize) -> Self {
        let mut readings = Self {
            key: key.to_owned(),
            line,
            text: find_text(key, choices),
            filled: choices.iter().map(|it| !it.is_empty()).collect(),
            numeric: choices.iter().all(|it| it.is_empty() || it.parse::<f64>().is_ok()),
            ..Self::default()
        };
        readings.label = Label::of(key);
        if readings.label.is_none() && readings.text.is_none() {
            readings.certain = find_labelled(key, choices);
            readings.label = heading::label(key);
        }
        readings
    }

    /// The same, for a key that may list several choices: `A, C`, `AC`, `1;3` or `Two | Five`.
    pub(super) fn of_list(key: &str, choices: &[String], line: usize) -> Self {
        let mut whole = Self::new(key, choices, line);
        // In `A/B` either is right, and among numbers `1.3` is one.
        let is_other = key.contains('/') || (whole.numeric && key.contains(['.', '-']));
        if whole.fits_any() || whole.label.is_some() {
            return whole;
        }
        let is_run = !key.contains(|it: char| !it.is_alphabetic());
        let labels = listed(key).filter(|_| !is_other && (!is_run || is_several(key, choices.len())));
        let texts = || {
            let lists =
                ['\n', '|', ';', ','].map(|sign| key.splitn(64, sign).map(str::trim).collect::<Vec<_>>());
            let names = |it: &&str| find_text(it, choices).or(find_labelled(it, choices)).is_some();
            lists.into_iter().find(|it| it.len() > 1 && it.iter().all(names))
        };
        whole.parts =
            labels.or_else(texts).into_iter().flatten().map(|it| Self::new(it, choices, line)).collect();
        whole
    }

    pub(super) fn is_blank(&self) -> bool {
        self.key.is_empty()
    }

    /// The keys that it lists, or else itself.
    pub(super) fn each(&self) -> &[Self] {
        if self.parts.is_empty() { std::slice::from_ref(self) } else { &self.parts }
    }

    /// Whether some style makes sense of it.
    pub(super) fn fits_any(&self) -> bool {
        KeyStyle::ALL.iter().any(|&style| self.by(style).is_some())
    }

    /// The choice that it names by a letter or by its words, where it could name no other.
    pub(super) fn beyond_doubt(&self) -> Option<usize> {
        match self.label {
            Some(Label::Letter(_)) if self.text.is_none() => self.by(Letter),
            Some(_) => None,
            None => self.by(Text),
        }
    }

    pub(super) fn by(&self, style: KeyStyle) -> Option<usize> {
        let index = match (style, self.label) {
            (Text, _) => self.text,
            (Letter, Some(Label::Letter(index))) | (Index, Some(Label::Number(index))) => Some(index),
            (Position, Some(Label::Number(number))) => number.checked_sub(1),
            _ => None,
        };
        self.certain.or(index).filter(|&index| self.filled.get(index) == Some(&true))
    }

    pub(super) fn choices(&self) -> usize {
        self.filled.iter().filter(|it| **it).count()
    }

    /// Whether it says anything about how its column is written.
    pub(super) fn is_evidence(&self) -> bool {
        self.choices() >= 2
            && !self.key.is_empty()
            && (self.text.is_some() || !is_several(&self.key, self.filled.len()))
    }
}

/// The one choice that `key` repeats, allowing for case, spacing and a final stop if it must.
pub(super) fn find_text(key: &str, choices: &[String]) -> Option<usize> {
    if key.is_empty() {
        return None;
    }
    let only = |same: &dyn Fn(&str) -> bool| {
        let mut found = (0..choices.len()).filter(|&it| !choices[it].is_empty() && same(&choices[it]));
        found.next().filter(|_| found.next().is_none())
    };
    let by_spelling = || {
        let key = loosely(key);
        only(&|choice| loosely(choice) == key)
    };
    let by_value = || key.parse::<f64>().ok().and_then(|key| only(&|choice| choice.parse() == Ok(key)));
    // A spreadsheet turns a typed "true" into its own language's word.
    let by_truth = || {
        let (_, side) = truth(key)?;
        let all_truths = choices.iter().all(|it| it.is_empty() || (it.len() > 1 && truth(it).is_some()));
        only(&|choice| all_truths && truth(choice).is_some_and(|it| it.1 == side))
    };
    choices.iter().position(|it| it == key).or_else(by_spelling).or_else(by_value).or_else(by_truth)
}

/// The choice that `key` names by both its label and its text: `B) Oak`, `B (Oak)`, `Option B: Oak`.
pub(super) fn find_labelled(key: &str, choices: &[String]) -> Option<usize> {
    let agreed =
        |(label, rest): (Label, &str)| label.index().filter(|&it| find_text(rest, choices) == Some(it));
    let at_space = |(at, _): (usize, &str)| {
        let (name, rest) = (&key[..at], key[at..].trim_start());
        // A bare number before a choice is as likely a quantity.
        let letter = Label::of(name).filter(|it| matches!(it, Label::Letter(_)));
        let label = letter.or_else(|| heading::label(name).filter(|_| Label::of(name).is_none()))?;
        agreed((label, rest.strip_prefix('(').and_then(|it| it.strip_suffix(')')).unwrap_or(rest)))
    };
    Label::split(key).and_then(agreed).or_else(|| key.match_indices(' ').take(2).find_map(at_space))
}

fn loosely(text: &str) -> String {
    let plain = |it| match it {
        '‘' | '’' => '\'',
        '“' | '”' => '"',
        '–' | '—' | '−' => '-',
        _ => it,
    };
    let lower = match text.is_ascii() {
        true => text.to_ascii_lowercase(),
        // Only full-width forms are widened away: compatibility folding would make x² equal x2.
        false => text.nfc().map(narrow).flat_map(char::to_lowercase).map(plain).collect(),
    };
    lower.strip_suffix('.').unwrap_or(&lower).split_whitespace().collect::<Vec<_>>().join(" ")
}

fn narrow(char: char) -> char {
    match char {
        '！'..='～' => char::from_u32(char as u32 - 0xfee0).unwrap_or(char),
        _ => char,
    }
}
