//! How a column's keys are written. That is decided for them all, because one row alone can mislead.

use pokelenny_files::diagnostic::{Diagnostic, Fix};
use pokelenny_files::wording::quoted;

use crate::cleaning::truth;
use crate::collector::Collector;
use crate::heading::Hint;
use crate::key::Readings;
use crate::label::{Label, is_several};
use crate::options::KeyStyle::{self, Index, Letter, Position, Text};
use crate::reason::Reason;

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
            quoted(&row.key)
        );
        let hint = format!("add --key {first} or --key {second}");
        Some(out.error("ambiguous-key", &message, &hint).at_line(row.line).fixed_by(Fix::ChooseKeyStyle))
    })
}
