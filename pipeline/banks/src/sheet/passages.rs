//! Passages: a text that is read before a question, and that the questions below it may share.

use super::layout::Layout;
use super::types::Type;
use crate::cleaning::fold;
use crate::document::{Cell, Row};
use crate::options::Role;

/// A text merged across the table is a passage from this length on, and a title below it.
const FEWEST_CHARS: usize = 120;

/// A question's passage.
#[derive(Clone, Copy)]
pub(super) struct Passage<'a> {
    pub(super) cell: &'a Cell,
    pub(super) is_code: bool,
    /// The row that it has to itself, if it has one.
    pub(super) own_row: Option<&'a Row>,
    /// Whether only its place above the question says that it goes with it.
    pub(super) is_guessed: bool,
}

/// Follows a table's rows from the top.
pub(super) struct Passages<'a> {
    layout: &'a Layout,
    is_code: bool,
    /// Whether an empty cell in the column of passages means "as above".
    carries: bool,
    last: Option<(Passage<'a>, &'a Row)>,
}

impl<'a> Passages<'a> {
    pub(super) fn of(rows: &[Row], layout: &'a Layout) -> Self {
        let name =
            layout.header.as_ref().zip(layout.column(Role::Passage)).map(|it| fold(it.0.row.text(it.1)));
        let is_named =
            |words: &[&str]| name.as_ref().is_some_and(|name| words.iter().any(|it| name.contains(it)));
        let text = |row| layout.text(row, Role::Passage);
        // A sheet that repeats or merges a shared passage means its empty cells to be empty.
        let repeats = rows.windows(2).any(|it| !text(&it[0]).is_empty() && text(&it[0]) == text(&it[1]));
        let opens_with_one = rows.first().is_some_and(|it| !text(it).is_empty());
        let is_code = is_named(&["code", "snippet"]);
        Self {
            layout,
            is_code,
            carries: opens_with_one && !repeats && !is_code && !is_named(&["context"]),
            last: None,
        }
    }

    /// Whether `row` is a passage and no question. If so, it goes with the questions that follow.
    pub(super) fn begins(&mut self, row: &'a Row) -> bool {
        let (prompt, passage) = (self.layout.cell(row, Role::Question), self.layout.cell(row, Role::Passage));
        let is_banner =
            |it: &&Cell| it.is_wide && row.filled() == 1 && it.text.chars().nth(FEWEST_CHARS).is_some();
        let said = match Type::of(self.layout.text(row, Role::Type)) {
            Some(Type::Passage) if self.layout.text(row, Role::Key).is_empty() => prompt.or(passage),
            _ => passage.filter(|_| prompt.is_none()),
        };
        let Some(cell) = said.or(row.cells.iter().find(is_banner)) else { return false };
        let is_code = self.is_code && prompt.is_none();
        self.last = Some((Passage { cell, is_code, own_row: Some(row), is_guessed: said.is_none() }, row));
        true
    }

    /// The passage of the question in `row`. One is shared until the next, a dash, a new topic or an empty row.
    pub(super) fn before(&mut self, row: &'a Row) -> Option<Passage<'a>> {
        let above = self.last.take();
        let passage = match self.layout.cell(row, Role::Passage) {
            Some(cell) if ["-", "–", "—"].contains(&cell.text.as_str()) => return None,
            Some(cell) => Passage { cell, is_code: self.is_code, own_row: None, is_guessed: false },
            None => {
                let (passage, above) = above.filter(|it| it.0.own_row.is_some() || self.carries)?;
                let topics = [above, row].map(|it| self.layout.text(it, Role::Category));
                let is_new_topic = topics[0] != topics[1] && !topics.contains(&"");
                let follows_passage = passage.own_row.is_some_and(|it| it.number == above.number);
                let is_apart = row.written.is_none() && row.number > above.number + 1 && !follows_passage;
                let is_guessed = passage.is_guessed || passage.own_row.is_none();
                Some(Passage { is_guessed, ..passage }).filter(|_| !is_new_topic && !is_apart)?
            }
        };
        self.last = Some((passage, row));
        Some(passage)
    }
}
