//! What a sheet's keys mean where only the header or the rest of their column can tell.

use super::layout::Layout;
use crate::cleaning::truth;
use crate::document::Row;
use crate::heading::{self, Heading};
use crate::key::Readings;
use crate::label::{Label, unconfuse};
use crate::options::Role;
use crate::reason::Reason;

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
            short_answers: bare.iter().filter(|it| truth(it).is_some()).count() * 2 < bare.len(),
            marks: choices().filter(|_| has_marks).map(|it| it + 1).collect(),
            columns: (0..layout.roles.len())
                .filter(|&it| layout.roles[it] == Role::Key || is_key(name(it)))
                .collect(),
        }
    }

    pub(super) fn has_marks(&self) -> bool {
        !self.marks.is_empty()
    }

    pub(super) fn has_second_answer(&self, row: &Row) -> bool {
        self.further.iter().any(|&it| !row.text(it).is_empty())
    }

    /// The choice that is marked as right, in a sheet with a mark beside each.
    pub(super) fn marked(&self, row: &Row) -> Result<usize, Reason> {
        let is_right = |mark: &str| {
            ["1", "x", "y", "*", "✓", "correct"].iter().any(|it| mark.eq_ignore_ascii_case(it))
                || truth(mark).is_some_and(|it| it.1 == 0)
        };
        let mut right = (0..self.marks.len()).filter(|&it| is_right(row.text(self.marks[it])));
        match (right.next(), right.next()) {
            (Some(index), None) => Ok(index),
            (None, _) => Err(Reason::NoKey),
            _ => Err(Reason::SeveralRight),
        }
    }

    /// `key` as it would be written to be understood alone.
    pub(super) fn plain<'a>(&self, key: &'a str, choices: &[String]) -> Result<&'a str, Reason> {
        if choices.iter().all(String::is_empty) {
            return match self.signs {
                Some([yes, _]) if key.eq_ignore_ascii_case(yes) => Ok("true"),
                Some([_, no]) if key.eq_ignore_ascii_case(no) => Ok("false"),
                _ if self.short_answers && (1..=3).contains(&key.len()) => Err(Reason::TooFewChoices),
                _ => Ok(key),
            };
        }
        Ok(match key.trim_end_matches([')', '.']) {
            _ if choices.iter().any(|it| it == key) => key,
            "B" => self.like_b[0],
            "В" => self.like_b[1],
            _ => key,
        })
    }

    /// Whether one column gives a letter, and another the text of a different choice.
    pub(super) fn disagree(&self, row: &Row, choices: &[String]) -> bool {
        let named = |&column: &usize| {
            Readings::new(self.plain(row.text(column), choices).ok()?, choices, row.number).beyond_doubt()
        };
        if self.columns.len() < 2 || self.has_marks() {
            return false;
        }
        let named: Vec<usize> = self.columns.iter().filter_map(named).collect();
        named.windows(2).any(|it| it[0] != it[1])
    }
}
