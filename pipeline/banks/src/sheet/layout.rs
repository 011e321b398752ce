//! Where a sheet's questions are: which rows, and what each column holds.

use super::grid::Row;
use super::header::{self, Header};
use super::infer;
use crate::cleaning::truth;
use crate::key::{Hint, Readings};
use crate::{Options, Role};

#[derive(Debug, Default)]
pub(super) struct Layout {
    pub(super) header: Option<Header>,
    /// The index of the first row that may be a question.
    pub(super) first: usize,
    pub(super) roles: Vec<Role>,
    /// The column of each choice, in the order that keys count. A choice whose column is missing is `None`.
    pub(super) choices: Vec<Option<usize>>,
    pub(super) hint: Hint,
    /// Whether a role rests on what the cells look like, rather than on a header or the designer's word.
    pub(super) guessed: bool,
}

impl Layout {
    /// The layout of `rows`, as far as `options` leave it open; `None` if no table of questions shows.
    pub(super) fn of(rows: &[Row], options: &Options) -> Option<Self> {
        let header = match options.header_row {
            None => header::find(rows),
            Some(0) => None,
            Some(number) => {
                rows.iter().position(|it| it.number == number).map(|index| Header::at(rows, index))
            }
        };
        let below = rows.partition_point(|it| it.number <= options.header_row.unwrap_or(0));
        let first = header.as_ref().map_or(below, |it| it.end);
        let mut layout = if !options.columns.is_empty() {
            Self { roles: options.columns.clone(), first, ..Self::default() }
        } else if let Some(header) = header.as_ref().filter(|it| it.names_table()) {
            let mut layout = Self { roles: header.roles(&rows[first..]), first, ..Self::default() };
            layout.order_choices(Some(header));
            infer::complete(&mut layout, header, &rows[first..]);
            layout
        } else {
            Self { first, ..infer::layout(&rows[first..])? }
        };
        let header = header.or_else(|| layout.pass_titles(rows, options));
        layout.order_choices(header.as_ref());
        layout.hint =
            header.as_ref().zip(layout.column(Role::Key)).map_or(Hint::None, |(it, key)| it.hint(key));
        Some(Self { header, ..layout })
    }

    pub(super) fn column(&self, role: Role) -> Option<usize> {
        self.roles.iter().position(|&it| it == role)
    }

    /// The text of `row` in the column that has `role`.
    pub(super) fn text<'a>(&self, row: &'a Row, role: Role) -> &'a str {
        self.column(role).map_or("", |column| row.text(column))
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
    pub(super) fn order_choices(&mut self, header: Option<&Header>) {
        let columns: Vec<usize> =
            (0..self.roles.len()).filter(|&it| self.roles[it] == Role::Choice).collect();
        self.choices =
            header.and_then(|it| it.slots(&columns)).unwrap_or(columns.into_iter().map(Some).collect());
    }

    /// Moves past the titles above a sheet with no known header, and past a header in an unknown language.
    fn pass_titles(&mut self, rows: &[Row], options: &Options) -> Option<Header> {
        self.order_choices(None);
        let answer = self.column(Role::Key).or(self.column(Role::Right))?;
        let is_title =
            |row: &&Row| row.filled() <= 2 && row.text(answer).is_empty() && !row.texts().any(infer::asks);
        self.first += rows[self.first..].iter().take_while(is_title).count();
        let row = rows.get(self.first).filter(|_| options.header_row.is_none())?;
        let prompt = self.text(row, Role::Question);
        let is_name = !infer::asks(prompt) && prompt.split_whitespace().count() <= 3;
        let is_series = header::is_series(&self.choice_texts(row));
        let is_header = match self.roles[answer] {
            Role::Key if self.choices.is_empty() => truth(row.text(answer)).is_none(),
            Role::Key => !self.key_fits(row, answer) || (is_series && prompt.len() == 1),
            _ => is_series,
        };
        (is_name && is_header).then(|| {
            self.first += 1;
            Header::at(rows, self.first - 1)
        })
    }
}
