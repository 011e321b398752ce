//! What a container gives and a recogniser reads: cells as the text that they show, each in its place.

use std::ops::Range;
use std::path::Path;

use pokelenny_files::diagnostic::Diagnostic;
use pokelenny_pack::{Bytes, Style, limits};

use crate::collector::too_many_questions;

/// Cells further right than this are not read.
pub(crate) const COLUMNS: usize = 256;

/// What a cell's text does not say about it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Kind {
    #[default]
    Plain,
    /// A whole number, in which a comma or a point only groups the digits.
    Whole,
    Date,
    Error,
    /// A formula whose result was not saved. The text is the formula.
    Formula,
    /// It begins with a quote that nothing closes.
    OpenQuote,
    /// Some of it is struck out.
    Struck,
}

impl Kind {
    /// The kind of a cell that shows `number` as `text`.
    pub(crate) fn of_number(number: f64, text: &str) -> Self {
        if text.replace([',', '.'], "").parse() == Ok(number) { Self::Whole } else { Self::Plain }
    }
}

/// A cell's colours, as numbers that only tell them apart. Black on white is 0 on 0.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Colours {
    pub(crate) ink: u32,
    pub(crate) fill: u32,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Cell {
    /// With no space at either end, and level where it is shown raised or lowered.
    pub(crate) text: String,
    /// Where each run of the text ends, and its style. Empty if all of it is plain.
    runs: Box<[(usize, Style)]>,
    /// The spaces that stood before its first line.
    pub(crate) indent: u8,
    pub(crate) kind: Kind,
    pub(crate) colours: Colours,
    /// Whether it is merged with cells to its right.
    pub(crate) is_wide: bool,
    /// Whether it is merged with the cell above, and only repeats that.
    pub(crate) is_copy: bool,
}

impl Cell {
    pub(crate) fn new(text: &str, kind: Kind) -> Self {
        let blank = text[..text.len() - text.trim_start().len()].rsplit('\n').next().unwrap_or_default();
        let indent = blank.chars().map(|it| if it == '\t' { 4 } else { 1 }).fold(0, u8::saturating_add);
        Self { text: text.trim().to_owned(), indent, kind, ..Self::default() }
    }

    pub(crate) fn styled(runs: &[(impl AsRef<str>, Style)], kind: Kind) -> Self {
        if let [(text, style)] = runs
            && *style == Style::default()
        {
            return Self::new(text.as_ref(), kind);
        }
        let text: String = runs.iter().map(|it| it.0.as_ref()).collect();
        let (mut cell, blank) = (Self::new(&text, kind), text.len() - text.trim_start().len());
        let mut end = 0;
        let ends = runs.iter().map(|(text, style)| {
            end += text.as_ref().len();
            (end.saturating_sub(blank).min(cell.text.len()), *style)
        });
        if runs.iter().any(|it| it.1 != Style::default()) {
            cell.runs = ends.collect();
        }
        cell
    }

    #[must_use]
    pub(crate) fn in_colours(self, colours: Colours) -> Self {
        Self { colours, ..self }
    }

    pub(crate) fn is_plain(&self) -> bool {
        self.runs.is_empty()
    }

    /// Its text, in stretches of one style.
    pub(crate) fn runs(&self) -> Vec<(&str, Style)> {
        self.runs_within(0..self.text.len())
    }

    /// The cell that shows only this part of its text.
    pub(crate) fn part(&self, range: Range<usize>) -> Self {
        Self::styled(&self.runs_within(range), self.kind)
    }

    /// A cell for each of `texts`, which follow one another in this one, in the styles that they have here.
    pub(crate) fn parts<'a>(&self, texts: impl IntoIterator<Item = &'a str>) -> Vec<Self> {
        let mut from = 0;
        let part = |text: &str| {
            // A choice such as `B` is not its own label.
            let is_label =
                |at: usize| self.text[at + text.len()..].starts_with([')', '.', ':']) && text.len() == 1;
            let found = self.text[from..].match_indices(text).map(|it| from + it.0).find(|&at| !is_label(at));
            let Some(at) = found else { return Self::new(text, self.kind) };
            from = at + text.len();
            self.part(at..from)
        };
        texts.into_iter().map(part).collect()
    }

    /// Its share of the limit on text.
    pub(crate) fn size(&self) -> usize {
        self.text.len() + size_of_val(&*self.runs)
    }

    pub(crate) fn runs_within(&self, Range { mut start, end }: Range<usize>) -> Vec<(&str, Style)> {
        let whole = [(end, Style::default())];
        let mut runs = Vec::new();
        for &(to, style) in if self.is_plain() { &whole } else { &*self.runs } {
            if to.min(end) > start {
                runs.push((&self.text[start..to.min(end)], style));
                start = to;
            }
        }
        runs
    }
}

/// A picture in a cell, or over it.
#[derive(Clone, Debug, Default)]
pub(crate) struct Picture {
    pub(crate) column: usize,
    pub(crate) name: String,
    /// None if the file only links to it.
    pub(crate) bytes: Option<Bytes>,
    pub(crate) alt: String,
}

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
