//! Rows of a text file whose cells are out of place, as after a separator that has no quotes around it.

use super::header::asks;
use super::layout::Layout;
use crate::document::Row;
use crate::label::Label;
use crate::options::Role;
use crate::reason::Reason;

pub(super) struct Slips<'a> {
    layout: &'a Layout,
    /// The header's number of cells.
    width: Option<usize>,
    /// The number of cells that most rows have.
    usual_width: Option<usize>,
}

impl<'a> Slips<'a> {
    pub(super) fn of(rows: &[Row], layout: &'a Layout) -> Self {
        // Where most rows are longer than the header, it is the header that is short.
        let fits = |&width: &usize| rows.iter().filter(|it| it.cells.len() > width).count() * 2 <= rows.len();
        let width = layout
            .header
            .as_ref()
            .and_then(|it| it.row.written)
            .filter(|it| fits(it) && layout.edge.is_none());
        Self { layout, width, usual_width: usual_width(rows) }
    }

    /// Why `row` cannot be trusted. `choices` are those that have a column each and were typed by hand.
    pub(super) fn fault(&self, row: &Row, choices: &[String]) -> Option<Reason> {
        if self.width.is_some_and(|width| row.cells.len() > width) && !self.overflows_harmlessly(row) {
            let hint = "put quotes around a cell that holds the separator";
            return Some(Reason::Malformed("it has more cells than the header", hint));
        }
        self.has_slipped(row, choices).then_some(Reason::Malformed(
            "its cells do not line up with the other rows'",
            "put quotes around a cell that holds the separator, and leave an empty cell for an unused choice",
        ))
    }

    /// Whether a typed row has gained or lost a cell, although something that could be a key is in its place.
    fn has_slipped(&self, row: &Row, choices: &[String]) -> bool {
        let (Some(written), Some(key), [first, .., last]) =
            (row.written, self.layout.column(Role::Key), choices)
        else {
            return false;
        };
        let prompt = self.layout.text(row, Role::Question);
        let ends_prompt = asks(first)
            && first.starts_with(char::is_lowercase)
            && prompt.ends_with(char::is_alphanumeric)
            && !choices[1..].iter().any(|it| asks(it));
        let has_extra_choice = self.layout.header.is_none()
            && self.layout.guessed
            && self.usual_width == Some(written - 1)
            && written == key + 1;
        let key_is_last_choice = self.usual_width.or(self.width).is_some_and(|it| written < it)
            && matches!(
                (Label::of(last), Label::of(row.text(key))),
                (Some(Label::Number(1..=6)), Some(Label::Number(_)))
            )
            && first.parse::<f64>().is_err();
        ends_prompt || has_extra_choice || key_is_last_choice
    }

    /// A key where it belongs, and none further on, shows that nothing before it has slipped to the right.
    fn overflows_harmlessly(&self, row: &Row) -> bool {
        let Some(key) = self.layout.column(Role::Key) else { return false };
        let is_last =
            self.layout.roles[key + 1..].iter().all(|it| !matches!(it, Role::Question | Role::Choice));
        let is_key = |column| Label::of(row.text(column)).is_some() || self.layout.key_fits(row, column);
        is_last && self.layout.key_fits(row, key) && !(key + 1..row.cells.len()).any(is_key)
    }
}

fn usual_width(rows: &[Row]) -> Option<usize> {
    let mut widths: Vec<usize> =
        rows.iter().filter(|it| it.filled() > 2).filter_map(|it| it.written).collect();
    widths.sort_unstable();
    widths.chunk_by(|a, b| a == b).find(|it| it.len() * 4 >= widths.len() * 3).map(|it| it[0])
}
