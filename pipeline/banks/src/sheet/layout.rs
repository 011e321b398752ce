//! Where a sheet's questions are, and what each column holds, as far as its header or the designer says.

use super::header::Header;
use crate::document::{Cell, Row};
use crate::key::Readings;
use crate::options::{Options, Role};

#[derive(Clone, Debug, Default)]
pub(super) struct Layout {
    pub(super) header: Option<Header>,
    /// The index of the first row that may be a question.
    pub(super) first: usize,
    pub(super) roles: Vec<Role>,
    /// The column of each choice, in the order that keys count. A choice whose column is missing is `None`.
    pub(super) choices: Vec<Option<usize>>,
    /// Whether a role rests on what the cells look like, rather than on a header or the designer's word.
    pub(super) guessed: bool,
    /// The empty column beyond which there is another table.
    pub(super) edge: Option<usize>,
}

impl Layout {
    /// What `options` and `header` say of `rows`. It has no roles if they say nothing.
    pub(super) fn declared(rows: &[Row], header: Option<Header>, options: &Options) -> Self {
        let below = rows.partition_point(|it| it.number <= options.header_row.unwrap_or(0));
        let first = header.as_ref().map_or(below, |it| it.end);
        let roles = match header.as_ref().filter(|it| options.columns.is_empty() && it.names_table()) {
            Some(header) => header.roles(&rows[first..]),
            None => options.columns.clone(),
        };
        let mut layout = Self { header, first, roles, ..Self::default() };
        layout.order_choices();
        layout
    }

    pub(super) fn column(&self, role: Role) -> Option<usize> {
        self.roles.iter().position(|&it| it == role)
    }

    /// The text of `row` in the column that has `role`.
    pub(super) fn text<'a>(&self, row: &'a Row, role: Role) -> &'a str {
        self.column(role).map_or("", |column| row.text(column))
    }

    /// The cell of `row` in the column that has `role`, if it has any text.
    pub(super) fn cell<'a>(&self, row: &'a Row, role: Role) -> Option<&'a Cell> {
        row.cells.get(self.column(role)?).filter(|it| !it.text.is_empty())
    }

    pub(super) fn choice_texts(&self, row: &Row) -> Vec<String> {
        self.choices.iter().map(|it| it.map_or("", |column| row.text(column)).to_owned()).collect()
    }

    /// Whether the cell of `row` in `column` makes sense as its key.
    pub(super) fn key_fits(&self, row: &Row, column: usize) -> bool {
        Readings::new(row.text(column), &self.choice_texts(row), row.number).fits_any()
    }

    /// The roles as `--columns` takes them.
    pub(super) fn flag(&self) -> String {
        let used = self.roles.iter().rposition(|&it| it != Role::Ignore).map_or(0, |it| it + 1);
        let names: Vec<&str> = self.roles[..used].iter().map(|it| it.name()).collect();
        format!("--columns {}", names.join(","))
    }

    /// Puts the choices in the order of their headers' letters or numbers, or else from the left.
    pub(super) fn order_choices(&mut self) {
        let columns: Vec<usize> =
            (0..self.roles.len()).filter(|&it| self.roles[it] == Role::Choice).collect();
        let slots = self.header.as_ref().and_then(|it| it.slots(&columns));
        self.choices = slots.unwrap_or(columns.into_iter().map(Some).collect());
    }
}
