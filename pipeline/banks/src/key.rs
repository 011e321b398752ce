//! Which choice a key names. That is decided for a whole column, because one row alone can mislead.

use pokelenny_files::diagnostic::{Diagnostic, Fix};
use unicode_normalization::UnicodeNormalization;

use super::cleaning::{excerpt, truth};
use super::collector::Collector;
use super::heading::{self, Hint};
use super::label::{Label, is_several, listed};
use super::options::KeyStyle::{self, Index, Letter, Position, Text};
use super::reason::Reason;

/// One row's key, read in every style. Indexes count empty choices too.
#[derive(Debug, Default)]
pub(super) struct Readings {
    key: String,
    line: usize,
    label: Option<Label>,
    /// The key gives its choice in two ways that agree, as `B) Paris` does.
    certain: Option<usize>,
    text: Option<usize>,
    /// Which choices have text.
    filled: Vec<bool>,
    /// Every choice is a number, so a number that is none of them is as likely a slip as a position.
    numeric: bool,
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

    fn by(&self, style: KeyStyle) -> Option<usize> {
        let index = match (style, self.label) {
            (Text, _) => self.text,
            (Letter, Some(Label::Letter(index))) | (Index, Some(Label::Number(index))) => Some(index),
            (Position, Some(Label::Number(number))) => number.checked_sub(1),
            _ => None,
        };
        self.certain.or(index).filter(|&index| self.filled.get(index) == Some(&true))
    }

    fn choices(&self) -> usize {
        self.filled.iter().filter(|it| **it).count()
    }

    /// Whether it says anything about how its column is written.
    fn is_evidence(&self) -> bool {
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

/// How a column's keys are read.
#[derive(Debug)]
pub(super) struct Verdict {
    /// The styles in use: one, unless the column mixes them without contradiction. None if none fits.
    styles: Vec<KeyStyle>,
    /// Other styles that fit so many rows that a row which they read otherwise is unclear.
    rivals: Vec<KeyStyle>,
}

impl Verdict {
    /// Decides the style of `rows`, unless the designer `chose` one. Fails if two styles fit and disagree.
    pub(super) fn reach(
        rows: &[&Readings],
        chose: Option<KeyStyle>,
        hint: Hint,
        out: &mut Collector,
    ) -> Result<Self, Diagnostic> {
        if let Some(style) = chose {
            return Ok(Self { styles: vec![style], rivals: Vec::new() });
        }
        let rows: Vec<&Readings> = rows.iter().copied().filter(|it| it.is_evidence()).collect();
        let base = number_base(&rows, hint);
        let fits = |style| rows.iter().filter(|it| it.by(style).is_some()).count();
        let counts = [Letter, base.unwrap_or(Position), Text].map(|style| (style, fits(style)));
        let best = counts.iter().map(|it| it.1).max().unwrap_or(0);
        let mut styles: Vec<KeyStyle> =
            counts.iter().filter(|it| it.1 == best && best > 0).map(|it| it.0).collect();
        let prescribed =
            counts.iter().find(|it| hint == Hint::Style(it.0) && it.1 > 0 && it.1 * 4 >= best * 3);
        if let Some(&(style, _)) = prescribed {
            styles = vec![style];
        }
        let is_numeric = |style: &KeyStyle| matches!(style, Position | Index);
        // Among answers that are numbers, a few fall in the range of positions by chance.
        let unexplained = rows.iter().filter(|it| it.numeric && !it.fits_any()).count();
        let by_chance = match rows.iter().all(|it| it.numeric) {
            true => unexplained * 4 > best,
            false => unexplained >= best,
        };
        styles.retain(|it| !is_numeric(it) || !by_chance || hint == Hint::Style(*it));
        if let Some(error) = contradiction(&rows, &styles, out) {
            return Err(error);
        }
        if styles.iter().any(is_numeric) && hint != Hint::Style(Index) {
            announce_base(&rows, base, out)?;
        }
        if styles == [Position] && hint != Hint::Style(Position) && could_count_from_zero(&rows) {
            let message = "no key is 0 or names a last choice; the first choice was taken to be number 1";
            out.offer(Fix::ChooseKeyStyle, "guessed-key", message, "if it is number 0, add --key index");
        }
        let alone = |a, b| rows.iter().filter(|it| it.by(a).is_some() && it.by(b).is_none()).count();
        let rivals = counts.iter().map(|it| it.0).filter(|&other| match styles[..] {
            [style] if prescribed.is_none() => {
                alone(other, style) > 0 && alone(other, style) * 4 > alone(style, other)
            }
            _ => false,
        });
        Ok(Self { rivals: rivals.collect(), styles })
    }

    /// Whether no key names any choice.
    pub(super) fn fits_nothing(&self) -> bool {
        self.styles.is_empty()
    }

    /// Whether `key`, in a row with no choices, looks like the keys of the rows that have some.
    pub(super) fn resembles(&self, key: &str) -> bool {
        match Label::of(key) {
            Some(Label::Letter(0..6)) => self.styles == [Letter],
            Some(Label::Number(number @ 0..=6)) => {
                self.styles == [Index] || (number > 0 && self.styles == [Position])
            }
            _ => false,
        }
    }

    /// The indexes of the choices that `row` names, in its order, counting empty ones.
    pub(super) fn answers(&self, row: &Readings) -> Result<Vec<usize>, Reason> {
        let named = row.each().iter().map(|it| self.answer(it)).collect::<Result<Vec<_>, _>>();
        let is_repeated = |it: &Vec<usize>| (1..it.len()).any(|at| it[..at].contains(&it[at]));
        match named {
            Err(Reason::UnknownKey(_)) => Err(Reason::UnknownKey(row.key.clone())),
            Ok(named) if is_repeated(&named) => Err(Reason::UnknownKey(row.key.clone())),
            named => named,
        }
    }

    fn answer(&self, row: &Readings) -> Result<usize, Reason> {
        if row.choices() < 2 {
            return Err(Reason::TooFewChoices);
        }
        if row.key.is_empty() {
            return Err(Reason::NoKey);
        }
        let is_trusted = |style: &&KeyStyle| self.styles.len() == 1 || !row.numeric || **style != Position;
        let by_column = self.styles.iter().filter(is_trusted).find_map(|&style| row.by(style));
        match by_column.or_else(|| self.exception(row)) {
            Some(index) if self.rivals.iter().filter_map(|&it| row.by(it)).any(|it| it != index) => {
                Err(Reason::UnclearKey(row.key.clone()))
            }
            Some(index) => Ok(index),
            None if is_several(&row.key, row.filled.len()) => Err(Reason::Malformed(
                "its key names several choices, and it is unclear whether one or all must be picked",
                "name one, or list the right ones with commas",
            )),
            None => Err(Reason::UnknownKey(row.key.clone())),
        }
    }

    /// A key in another style than its column's counts only where it cannot be a slip in that style.
    fn exception(&self, row: &Readings) -> Option<usize> {
        match (self.styles.first()?, row.label) {
            (Text, _) => None,
            (_, None) => row.by(Text),
            (_, Some(_)) if truth(&row.key).is_some() && row.choices() == 2 => row.by(Text),
            (Letter, Some(Label::Number(_))) => {
                row.by(Text).filter(|&it| row.by(Position).is_none_or(|at| at == it))
            }
            (Position | Index, Some(Label::Letter(_))) => {
                row.by(Letter).filter(|&it| row.by(Text).is_none_or(|at| at == it))
            }
            _ => None,
        }
    }
}

/// Whether numbers count from 1 or from 0; `None` if the rows leave that open.
fn number_base(rows: &[&Readings], hint: Hint) -> Option<KeyStyle> {
    let only = |a, b| rows.iter().filter(|it| it.by(a).is_some() && it.by(b).is_none()).count();
    let zeros = rows.iter().filter(|it| it.label == Some(Label::Number(0))).count();
    let lasts = only(Position, Index);
    let numbers = rows.iter().filter(|it| matches!(it.label, Some(Label::Number(_)))).count();
    let prescribed = hint == Hint::Style(Position);
    match (zeros, lasts) {
        _ if hint == Hint::Style(Index) && lasts <= zeros => Some(Index),
        (0, 0) if hint == Hint::EitherBase => None,
        (0, _) => Some(Position),
        // A lone 0 may only mean "no key yet".
        (1, 0) if prescribed => Some(Position),
        (1, 0) if numbers >= 12 => None,
        (_, 0) if prescribed => None,
        (_, 0) => Some(Index),
        _ if zeros >= 4 * lasts && !prescribed => Some(Index),
        _ if zeros == 1 || lasts >= 2 * zeros || prescribed => Some(Position),
        _ => None,
    }
}

/// Whether every key that is a position would name a choice just as well if it counted from 0.
fn could_count_from_zero(rows: &[&Readings]) -> bool {
    let mut positions = rows.iter().filter(|it| it.by(Position).is_some());
    positions.all(|it| it.by(Index).is_some() && Label::of(&it.key).is_some())
}

fn announce_base(rows: &[&Readings], base: Option<KeyStyle>, out: &mut Collector) -> Result<(), Diagnostic> {
    match base {
        None => {
            let message = "the keys are numbers, and it is unclear whether the first choice is 1 or 0";
            let hint = "add --key position if it is 1, or --key index if it is 0";
            return Err(out
                .error("ambiguous-key", message, hint)
                .at_line(rows.first().map(|it| it.line))
                .fixed_by(Fix::ChooseKeyStyle));
        }
        Some(Index) => out.offer(
            Fix::ChooseKeyStyle,
            "guessed-key",
            "some keys are 0, so the first choice was taken to be number 0",
            "if it is number 1, add --key position",
        ),
        Some(_) => {}
    }
    Ok(())
}

/// The error for the first row that two of `styles` read differently.
fn contradiction(rows: &[&Readings], styles: &[KeyStyle], out: &Collector) -> Option<Diagnostic> {
    rows.iter().find_map(|row| {
        let mut read = styles.iter().filter_map(|&style| Some((style.name(), row.by(style)? + 1)));
        let (first, one) = read.next()?;
        let (second, other) = read.find(|it| it.1 != one)?;
        let message = format!(
            "the keys fit both as {first} and as {second}, and disagree: {} is choice {one} or choice {other}",
            excerpt(&row.key)
        );
        let hint = format!("add --key {first} or --key {second}");
        Some(out.error("ambiguous-key", &message, &hint).at_line(row.line).fixed_by(Fix::ChooseKeyStyle))
    })
}
