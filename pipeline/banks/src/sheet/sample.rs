//! What a column's cells look like: wordy, repeated, counting up, or naming a choice.

use std::collections::HashSet;

use pokelenny_pack::Shuffle;

use super::header::{SAMPLE_ROWS, asks};
use crate::cleaning::truth;
use crate::document::Row;
use crate::label::{Label, is_several};

/// Columns further right than this are not guessed at.
const SAMPLE_COLUMNS: usize = 24;

/// The first rows that have the look of data.
pub(super) struct Sample<'a>(pub(super) Vec<&'a Row>);

impl<'a> Sample<'a> {
    pub(super) fn of(rows: &'a [Row]) -> Self {
        let mut rows: Vec<&Row> = rows.iter().filter(|it| it.filled() >= 2).take(SAMPLE_ROWS).collect();
        if rows.iter().filter(|it| it.filled() > 2).count() * 2 >= rows.len() {
            rows.retain(|it| it.filled() > 2);
        }
        Self(rows)
    }

    pub(super) fn width(&self) -> usize {
        self.0.iter().map(|it| it.cells.len()).max().unwrap_or(0).min(SAMPLE_COLUMNS)
    }

    pub(super) fn count(&self, holds: impl Fn(&Row) -> bool) -> usize {
        self.0.iter().filter(|it| holds(it)).count()
    }

    /// Whether `holds` is true of at least `percent` of the rows. The first may be a header, and is excused.
    pub(super) fn most(&self, percent: usize, holds: impl Fn(&Row) -> bool) -> bool {
        let excused = usize::from(self.0.len() > 2 && !holds(self.0[0]));
        let count = self.count(holds);
        count > 0 && count * 100 >= (self.0.len() - excused) * percent
    }

    pub(super) fn filled(&self, column: usize) -> usize {
        self.count(|it| !it.text(column).is_empty())
    }

    pub(super) fn length(&self, column: usize) -> usize {
        self.0.iter().map(|it| it.text(column).chars().count()).sum::<usize>() / self.filled(column).max(1)
    }

    /// Whether the column has a few values many times over, as a category or a time limit does.
    pub(super) fn repeats(&self, column: usize) -> bool {
        let values: Vec<&str> = self.0.iter().map(|it| it.text(column)).filter(|it| !it.is_empty()).collect();
        values.iter().collect::<HashSet<_>>().len() * 3 <= values.len()
    }

    /// Whether the column numbers the rows, as `1`, `2`, `3` or `Q1`, `Q2`, `Q3` do.
    pub(super) fn counts_up(&self, column: usize) -> bool {
        let number = |row: &&Row| {
            row.text(column)
                .trim_start_matches(|it: char| !it.is_ascii_digit())
                .trim_end_matches('.')
                .parse()
                .ok()
        };
        let numbers: Vec<u32> = self.0.iter().filter_map(number).collect();
        numbers.len() >= 2.max(self.0.len().saturating_sub(1))
            && numbers.is_sorted_by(|a, b| a < b)
            && self.length(column) < 12
    }

    pub(super) fn is_wordy(&self, column: usize) -> bool {
        let has_words = |row: &Row| row.text(column).len() > 1 && row.text(column).parse::<f64>().is_err();
        self.most(70, has_words) && !self.counts_up(column)
    }

    pub(super) fn prompt(&self) -> Option<usize> {
        let wordy: Vec<usize> = (0..self.width()).filter(|&it| self.is_wordy(it)).collect();
        let asking = |column: usize| self.count(|it| asks(it.text(column)));
        let by_marks = wordy
            .iter()
            .rev()
            .copied()
            .max_by_key(|&it| asking(it))
            .filter(|&it| asking(it) * 4 >= self.0.len());
        let varied: Vec<usize> = wordy.into_iter().filter(|&it| !self.repeats(it)).collect();
        // A short column before a much longer one is a topic; otherwise the question comes first.
        by_marks.or(match varied[..] {
            [first, second, ..]
                if self.length(first) < 20 && self.length(second) > 2 * self.length(first) + 5 =>
            {
                let is_one_of_several =
                    varied.get(2).is_some_and(|&third| self.length(third) * 2 > self.length(second));
                Some(if is_one_of_several { first } else { second })
            }
            _ => varied.first().copied(),
        })
    }

    /// The one column that looks like keys. Letters are the surest sign, then repeated text, then numbers.
    pub(super) fn key(&self, prompt: usize) -> Option<usize> {
        let others = || (0..self.width()).filter(move |&it| it != prompt);
        let labels = |wanted: fn(Label) -> bool| -> Vec<usize> {
            let is_key = |text: &str| Label::of(text).is_some_and(wanted) || is_several(text, 6);
            let is_numbering = |&it: &usize| it < prompt && self.counts_up(it);
            others()
                .filter(|&column| self.most(60, |it| is_key(it.text(column))))
                .filter(|it| !is_numbering(it))
                .collect()
        };
        let is_last = |&column: &usize| {
            (column + 1..self.width()).all(|it| self.length(it) > 12 || self.filled(it) == 0)
        };
        // Where the choices are letters or small numbers too, the key is the one at the end.
        let only = |columns: Vec<usize>| match columns[..] {
            [column] => Some(column),
            [first, .., last] if first == prompt + 1 && columns.len() > 2 && last - first < columns.len() => {
                Some(last).filter(is_last)
            }
            _ => None,
        };
        let repeated = |column: usize| self.count(|it| repeats_another(it, column, prompt));
        let by_text = others().max_by_key(|&it| repeated(it));
        let by_text = by_text.filter(|&column| self.most(70, |it| repeats_another(it, column, prompt)));
        let is_truth = |&column: &usize| self.most(80, |it| truth(it.text(column)).is_some());
        let letters = labels(|it| matches!(it, Label::Letter(0..6)));
        let numbers = labels(|it| matches!(it, Label::Number(0..=6)));
        let truths: Vec<usize> = others().filter(is_truth).collect();
        match truths[..] {
            [column] if column == prompt + 1 && by_text.is_none() => Some(column),
            _ => only(letters).or(by_text).or_else(|| only(numbers)),
        }
    }

    /// The run of columns between the prompt and the key, or after both, without what is plainly no choice.
    pub(super) fn choices(&self, prompt: usize, key: usize) -> Vec<usize> {
        let between: Vec<usize> = (prompt + 1..key).filter(|&it| self.filled(it) > 0).collect();
        let after = (prompt.max(key) + 1..self.width()).skip_while(|&it| self.filled(it) == 0);
        let mut run =
            if between.len() >= 2 { between } else { after.take_while(|&it| self.filled(it) > 0).collect() };
        let is_odd = |column: usize, others: &[usize]| {
            let is_named = self.count(|it| !it.text(key).is_empty() && it.text(key) == it.text(column)) > 0;
            let is_constant =
                self.repeats(column) && others.iter().filter(|&&it| !self.repeats(it)).count() >= 2;
            let is_long = others.iter().all(|&it| self.length(column) > 2 * self.length(it) + 12);
            let is_number = |column| self.most(90, |it| it.text(column).parse::<f64>().is_ok());
            let is_lone_number =
                self.0.len() > 1 && is_number(column) && !others.iter().any(|&it| is_number(it));
            (is_constant || is_long || is_lone_number)
                && !is_named
                && self.count(|it| Shuffle::is_catch_all(it.text(column))) == 0
        };
        while run.len() > 2 {
            if is_odd(run[run.len() - 1], &run[..run.len() - 1]) {
                run.pop();
            } else if is_odd(run[0], &run[1..]) {
                run.remove(0);
            } else {
                break;
            }
        }
        run
    }
}

/// Whether the cell in `column` repeats a choice in the row, with or without a label before it.
pub(super) fn repeats_another(row: &Row, column: usize, prompt: usize) -> bool {
    let key = row.text(column);
    let key = Label::split(key).map_or(key, |it| it.1);
    let others = (prompt + 1..row.cells.len().min(SAMPLE_COLUMNS)).filter(|&it| it != column);
    !key.is_empty()
        && others.map(|it| row.text(it)).any(|it| it == row.text(column) || it.eq_ignore_ascii_case(key))
}
