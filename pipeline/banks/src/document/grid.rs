//! Rows of cells, each in its place, and the limits on them.

use std::ops::Range;
use std::path::Path;

use pokelenny_files::diagnostic::Diagnostic;
use pokelenny_pack::limits;

use super::cell::{Cell, Picture};
use crate::collector::too_many_questions;

/// Cells further right than this are not read.
pub(crate) const COLUMNS: usize = 256;

/// A row with something in it. Its last cell is never empty.
#[derive(Clone, Debug, Default)]
pub(crate) struct Row {
    /// Its row or line, from 1.
    pub(crate) number: usize,
    pub(crate) cells: Vec<Cell>,
    /// In a text file, how many cells were written, counting empty ones at the end.
    pub(crate) written: Option<usize>,
    pub(crate) hidden: bool,
    /// Those on it, and on the empty rows below it.
    pub(crate) pictures: Vec<Picture>,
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

/// A worksheet, or all of a text file.
#[derive(Debug, Default)]
pub(crate) struct Grid {
    /// A worksheet's name.
    pub(crate) name: Option<String>,
    pub(crate) hidden: bool,
    pub(crate) rows: Vec<Row>,
    /// Whether it has pictures that belong to no cell.
    pub(crate) has_loose_pictures: bool,
}

impl Grid {
    /// Sets a cell. Rows are kept in order and empty ones take no room, however large their numbers.
    pub(crate) fn put(
        &mut self,
        (number, column): (usize, usize),
        cell: Cell,
        budget: &mut Budget,
    ) -> Result<(), Diagnostic> {
        if cell.text.is_empty() || column >= COLUMNS {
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
        budget.spend((column + 1).saturating_sub(cells.len()).max(1), cell.size())?;
        if cells.len() <= column {
            cells.resize_with(column + 1, Cell::default);
        }
        cells[column] = cell;
        Ok(())
    }

    /// The rows with these numbers that have something in them.
    pub(crate) fn rows_mut(&mut self, numbers: Range<usize>) -> &mut [Row] {
        let [start, end] =
            [numbers.start, numbers.end].map(|at| self.rows.partition_point(|it| it.number < at));
        &mut self.rows[start..end.max(start)]
    }

    /// Puts `picture` on the row with that `number`, or if that is empty, on the last one above it.
    pub(crate) fn hang(&mut self, number: usize, mut picture: Picture) {
        // Some programs fill in an alt text that says nothing.
        if ["Picture", "Image"]
            .contains(&picture.alt.trim_end_matches(|it: char| it == ' ' || it.is_ascii_digit()))
        {
            picture.alt.clear();
        }
        if let Some(row) = self.rows_mut(0..number.saturating_add(1)).last_mut() {
            row.pictures.push(picture);
        }
    }

    /// Gives each row of a merged area what the first one shows there.
    pub(crate) fn merge(&mut self, area: &Area, budget: &mut Budget) -> Result<(), Diagnostic> {
        let [first, others @ ..] = self.rows_mut(area.rows.clone()) else { return Ok(()) };
        budget.spend(others.len() + first.pictures.len(), 0)?;
        let column = area.columns.start;
        let cell = first.cells.get_mut(column).map_or_else(Cell::default, |cell| {
            cell.is_wide = area.columns.len() > 1;
            Cell { is_copy: true, ..cell.clone() }
        });
        let pictures: Vec<_> = first.pictures.iter().filter(|it| area.columns.contains(&it.column)).collect();
        let mut numbers = Vec::new();
        for row in others {
            budget.spend(16 * pictures.len(), pictures.iter().map(|it| it.alt.len()).sum())?;
            row.pictures.extend(pictures.iter().copied().cloned());
            numbers.extend(row.text(column).is_empty().then_some(row.number));
        }
        numbers.into_iter().try_for_each(|number| self.put((number, column), cell.clone(), budget))
    }
}

/// Cells that are merged into one. Rows count from 1, and columns from 0.
pub(crate) struct Area {
    pub(crate) rows: Range<usize>,
    pub(crate) columns: Range<usize>,
}

/// What is left of the limits on one file. A small file can describe an enormous sheet.
pub(crate) struct Budget<'a> {
    path: &'a Path,
    rows: usize,
    paragraphs: usize,
    questions: usize,
    cells: usize,
    bytes: usize,
}

impl<'a> Budget<'a> {
    const CELLS: usize = 30 * limits::QUESTIONS;
    /// Lines, or tags.
    const SIGNS: usize = 20 * limits::QUESTIONS;
    /// A whole list of terms may be on one line. Only a picture may make it longer.
    const LINE_BYTES: usize = 8 << 20;
    /// Titles and pre-numbered rows come on top of the questions.
    const ROWS: usize = limits::QUESTIONS + 10_000;

    pub(crate) fn new(path: &'a Path) -> Self {
        Self { path, rows: 0, paragraphs: 0, questions: 0, cells: 0, bytes: 0 }
    }

    fn add_row(&mut self) -> Result<(), Diagnostic> {
        self.rows += 1;
        if self.rows > Self::ROWS { Err(too_many_questions(self.path)) } else { Ok(()) }
    }

    /// Refuses a text with too many lines, or too long a one, since measuring is far quicker than parsing.
    pub(crate) fn admit_lines(path: &Path, text: &str) -> Result<(), Diagnostic> {
        for (index, line) in text.lines().enumerate() {
            if index == Self::SIGNS {
                return Err(past_limit(path, format!("has more lines than the limit of {}", Self::SIGNS)));
            } else if line.len() > Self::LINE_BYTES && !line.contains(";base64,") {
                let message = format!("has a line longer than the limit of {} MiB", Self::LINE_BYTES >> 20);
                return Err(past_limit(path, message).at_line(index + 1));
            }
        }
        Ok(())
    }

    /// The same for a page with too many tags.
    pub(crate) fn admit_tags(path: &Path, text: &str) -> Result<(), Diagnostic> {
        match text.matches('<').nth(Self::SIGNS) {
            Some(_) => Err(past_limit(path, format!("has more tags than the limit of {}", Self::SIGNS))),
            None => Ok(()),
        }
    }

    /// Counts a paragraph, which may plainly be a question. The most questions allowed have ten each.
    pub(crate) fn add_paragraph(&mut self, is_question: bool) -> Result<(), Diagnostic> {
        self.paragraphs += 1;
        self.questions += usize::from(is_question);
        let is_over = self.paragraphs > 10 * limits::QUESTIONS || self.questions > limits::QUESTIONS;
        if is_over { Err(too_many_questions(self.path)) } else { Ok(()) }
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
        Err(past_limit(self.path, message))
    }
}

fn past_limit(path: &Path, message: String) -> Diagnostic {
    Diagnostic::error("limit", path, message, "copy just the questions into a new file")
}
