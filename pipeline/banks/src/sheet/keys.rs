//! What a sheet's keys mean where only the header or the rest of their column can tell.

use super::layout::Layout;
use crate::cleaning::truth;
use crate::document::Row;
use crate::heading::{self, Heading};
use crate::key::Readings;
use crate::label::{Label, unconfuse};
use crate::options::Role;

/// Signs for true and false, which count only in a column that has nothing else.
const SIGNS: &[[&str; 2]] =
    &[["V", "F"], ["R", "F"], ["W", "F"], ["O", "X"], ["○", "×"], ["〇", "×"], ["√", "×"], ["✓", "✗"]];

pub(super) struct Keys {
    /// What a key that looks like a B is.
    like_b: [&'static str; 2],
    signs: Option<[&'static str; 2]>,
    /// Most rows without choices have a short answer, so an "F" among them is no "false".
    short_answers: bool,
    /// Beside each choice, the column that says whether it is right.
    marks: Vec<usize>,
    /// Every column that is headed as a key.
    columns: Vec<usize>,
    /// Columns such as "Correct answer 2".
    further: Vec<usize>,
}

impl Keys {
    pub(super) fn of(rows: &[Row], layout: &Layout) -> Self {
        let choices = || layout.choices.iter().flatten().copied();
        let name = |column: usize| layout.header.as_ref().map_or("", |it| it.row.text(column));
        let keys = || rows.iter().map(|it| layout.text(it, Role::Key));
        let labels = || choices().filter_map(|it| name(it).rsplit([' ', '_']).next());
        let bare: Vec<&str> = rows
            .iter()
            .filter(|row| choices().all(|it| row.text(it).is_empty()))
            .map(|row| layout.text(row, Role::Key))
            .filter(|it| !it.is_empty())
            .collect();
        let is_used = |signs: &[&str; 2]| {
            bare.iter().all(|key| signs.iter().any(|it| key.eq_ignore_ascii_case(it)))
                && signs.iter().all(|it| bare.iter().any(|key| key.eq_ignore_ascii_case(it)))
        };
        let is_key = |name: &str| matches!(heading::of(name), Some(Heading::Key(_)));
        let is_mark = |column: usize| {
            let name = name(column);
            let unlabelled = name.split(' ').filter(|it| Label::of(it).is_none()).collect::<String>();
            layout.roles.get(column).is_none_or(|it| matches!(it, Role::Ignore | Role::Key))
                && is_key(unlabelled.trim_end_matches(|it: char| it.is_ascii_digit()))
        };
        let has_marks =
            layout.choices.len() > 1 && layout.choices.iter().all(|it| it.is_some_and(|it| is_mark(it + 1)));
        let width = layout.header.as_ref().map_or(0, |it| it.row.cells.len());
        let is_further = |&column: &usize| {
            name(column).ends_with(['2', '3', '4']) && is_mark(column) && !is_key(name(column))
        };
        Self {
            further: (0..width).filter(|_| !has_marks).filter(is_further).collect(),
            like_b: ["B", "В"].map(|key| unconfuse(key, keys().chain(labels()))),
            signs: SIGNS.iter().copied().find(is_used),
            short_answers: bare.iter().filter(|it| truth(it).is_some()).count() * 2 < bare.len()
                && !["T", "F"].iter().all(|it| bare.contains(it)),
            marks: choices().filter(|_| has_marks).map(|it| it + 1).collect(),
            columns: (0..layout.roles.len())
                .filter(|&it| layout.roles[it] == Role::Key || is_key(name(it)))
                .collect(),
        }
    }

    pub(super) fn has_marks(&self) -> bool {
        !self.marks.is_empty()
    }

    /// The columns that hold more right answers, after the first.
    pub(super) fn further(&self) -> &[usize] {
        &self.further
    }

    /// The choices that are marked as right, in a sheet with a mark beside each.
    pub(super) fn marked(&self, row: &Row) -> Vec<usize> {
        (0..self.marks.len()).filter(|&it| is_tick(row.text(self.marks[it]))).collect()
    }

    /// Whether `key`, in a row with no choices, is an answer to type that only looks like "true" or "false".
    pub(super) fn is_short_answer(&self, key: &str) -> bool {
        self.signs.is_none() && self.short_answers && key.len() == 1 && truth(key).is_some()
    }

    /// `key` as it would be written to be understood alone, if that is otherwise.
    pub(super) fn plain(&self, key: &str, choices: &[String]) -> Option<&'static str> {
        if choices.iter().all(String::is_empty) {
            let side = self.signs?.iter().position(|it| key.eq_ignore_ascii_case(it))?;
            return Some(["true", "false"][side]);
        }
        let look = ["B", "В"].iter().position(|it| *it == key.trim_end_matches([')', '.']))?;
        (!choices.iter().any(|it| it == key)).then_some(self.like_b[look])
    }

    /// Whether one column gives a letter, and another the text of a different choice.
    pub(super) fn disagree(&self, row: &Row, choices: &[String]) -> bool {
        let named = |&column: &usize| {
            let key = row.text(column);
            Readings::new(self.plain(key, choices).unwrap_or(key), choices, row.number).beyond_doubt()
        };
        if self.columns.len() < 2 || self.has_marks() {
            return false;
        }
        let named: Vec<usize> = self.columns.iter().filter_map(named).collect();
        named.windows(2).any(|it| it[0] != it[1])
    }
}

/// Whether `mark`, beside a choice, says that it is right.
pub(super) fn is_tick(mark: &str) -> bool {
    ["1", "x", "y", "*", "✓", "✔", "correct"].iter().any(|it| mark.eq_ignore_ascii_case(it))
        || truth(mark).is_some_and(|it| it.1 == 0)
}
