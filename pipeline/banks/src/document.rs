//! What a container gives and a recogniser reads: cells as the text that they show, each in its place.

use std::path::Path;

use pokelenny_files::diagnostic::Diagnostic;
use pokelenny_pack::limits;

use crate::collector::too_many_questions;

/// Cells further right than this are not read.
pub(crate) const COLUMNS: usize = 256;

/// What a cell's text does not say about it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Kind {
    #[default]
    Plain,
    Date,
    Error,
    /// A formula whose result was not saved. The text is the formula.
    Formula,
    /// It begins with a quote that nothing closes.
    OpenQuote,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Cell {
    pub(crate) text: String,
    pub(crate) kind: Kind,
}

/// A row with something in it. Its last cell is never empty.
#[derive(Clone, Debug, Default)]
pub(crate) struct Row {
    /// Its row or line, from 1.
    pub(crate) number: usize,
    pub(crate) cells: Vec<Cell>,
    /// In a text file, how many cells were written, counting empty ones at the end.
    pub(crate) written: Option<usize>,
}

impl Row {
    pub(crate) fn text(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", |it| &it.text)
    }

    pub(crate) fn texts(&self) -> impl Iterator<Item = &str> {
        self.cells.iter().map(|it| it.text.as_str())
    }

    pub(crate) fn filled(&self) -> usize {
        self.texts().filter(|it| !it.is_empty()).count()
    }
}

/// A file's content, whatever kind of file it was.
#[derive(Debug, Default)]
pub(crate) struct Document {
    pub(crate) grids: Vec<Grid>,
}

/// A worksheet, or all of a text file.
#[derive(Debug, Default)]
pub(crate) struct Grid {
    /// A worksheet's name.
    pub(crate) name: Option<String>,
    pub(crate) hidden: bool,
    pub(crate) rows: Vec<Row>,
}

impl Grid {
    /// Sets a cell. Rows are kept in order and empty ones take no room, however large their numbers.
    pub(crate) fn put(
        &mut self,
        (number, column): (usize, usize),
        text: &str,
        kind: Kind,
        budget: &mut Budget,
    ) -> Result<(), Diagnostic> {
        let text = text.trim();
        if text.is_empty() || column >= COLUMNS {
            return budget.spend(1, 0);
        }
        let index = match self.rows.last() {
            Some(last) if last.number == number => self.rows.len() - 1,
            Some(last) if last.number > number => self.rows.partition_point(|it| it.number < number),
            _ => self.rows.len(),
        };
        if self.rows.get(index).is_none_or(|it| it.number != number) {
            budget.add_row()?;
            budget.spend((self.rows.len() - index) / 64, 0)?;
            self.rows.insert(index, Row { number, ..Row::default() });
        }
        let cells = &mut self.rows[index].cells;
        budget.spend((column + 1).saturating_sub(cells.len()).max(1), text.len())?;
        if cells.len() <= column {
            cells.resize_with(column + 1, Cell::default);
        }
        cells[column] = Cell { text: text.to_owned(), kind };
        Ok(())
    }
}

/// What is left of the limits on one file. A small file can describe an enormous sheet.
pub(crate) struct Budget<'a> {
    path: &'a Path,
    rows: usize,
    cells: usize,
    bytes: usize,
}

impl<'a> Budget<'a> {
    const CELLS: usize = 30 * limits::QUESTIONS;
    /// Titles and pre-numbered rows come on top of the questions.
    const ROWS: usize = limits::QUESTIONS + 10_000;

    pub(crate) fn new(path: &'a Path) -> Self {
        Self { path, rows: 0, cells: 0, bytes: 0 }
    }

    fn add_row(&mut self) -> Result<(), Diagnostic> {
        self.rows += 1;
        if self.rows > Self::ROWS { Err(too_many_questions(self.path)) } else { Ok(()) }
    }

    pub(crate) fn spend(&mut self, cells: usize, bytes: usize) -> Result<(), Diagnostic> {
        self.cells += cells;
        self.bytes += bytes;
        let message = if self.cells > Self::CELLS {
            format!("has more cells than the limit of {}", Self::CELLS)
        } else if self.bytes > limits::FILE_BYTES {
            format!("holds more text than the limit of {} MiB", limits::FILE_BYTES >> 20)
        } else {
            return Ok(());
        };
        Err(Diagnostic::error("limit", self.path, message, "copy just the questions into a new file"))
    }
}
