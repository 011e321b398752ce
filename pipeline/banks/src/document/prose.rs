//! Paragraphs and tables, and how a container gathers them.

use std::mem::{replace, take};
use std::path::Path;

use pokelenny_files::diagnostic::Diagnostic;

use super::cell::Picture;
use super::grid::{Budget, COLUMNS, Grid};
use super::text::{Format, Object, Text};

#[derive(Clone, Debug)]
pub(crate) enum Part {
    Paragraph(Paragraph),
    Table(Table),
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Role {
    #[default]
    Text,
    Heading,
    Code,
    Quote,
}

/// A paragraph that shows something. It may have line breaks.
#[derive(Clone, Debug, Default)]
pub(crate) struct Paragraph {
    /// Its line, or in a file without lines its number, from 1.
    pub(crate) line: usize,
    /// Its automatic number or bullet, such as `a)`, which is not in its text.
    pub(crate) label: String,
    pub(crate) label_format: Format,
    pub(crate) role: Role,
    pub(crate) text: Text,
    /// Whether an empty line or paragraph stands before it.
    pub(crate) after_blank: bool,
}

impl Paragraph {
    /// Its label and its text.
    pub(crate) fn shown(&self) -> Text {
        let mut text = Text::default();
        if !self.label.is_empty() {
            text.push(&format!("{} ", self.label), self.label_format);
        }
        text.append(&self.text);
        text
    }
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Table {
    /// Each row's cells, and each cell's paragraphs. A table within a cell is only its paragraphs.
    pub(crate) rows: Vec<Vec<Vec<Paragraph>>>,
}

impl Table {
    /// Each row that shows something: the line where it starts, and the text of each of its cells.
    pub(crate) fn texts(&self) -> impl Iterator<Item = (usize, Vec<Text>)> {
        let text = |cell: &Vec<Paragraph>| {
            Text::joined(&cell.iter().map(Paragraph::shown).collect::<Vec<_>>(), "\n").trimmed()
        };
        self.rows
            .iter()
            .filter_map(move |row| Some((row.iter().flatten().next()?.line, row.iter().map(text).collect())))
    }

    /// The same as a worksheet.
    pub(crate) fn grid(&self, budget: &mut Budget) -> Result<Grid, Diagnostic> {
        let (mut grid, mut number) = (Grid::default(), 0);
        for (line, cells) in self.texts() {
            number = line.max(number + 1);
            for (column, text) in cells.iter().enumerate() {
                grid.put((number, column), text.cell(), budget)?;
            }
            for (column, text) in cells.iter().enumerate() {
                for object in text.objects() {
                    if let Object::Picture(picture) = object {
                        grid.hang(number, Picture { column, ..picture.clone() });
                    }
                }
            }
        }
        Ok(grid)
    }
}

/// Gathers a file's parts, within the limits.
pub(crate) struct Writer<'a> {
    parts: Vec<Part>,
    /// The outermost table, and how many are open.
    table: Table,
    depth: usize,
    after_blank: bool,
    budget: Budget<'a>,
}

impl<'a> Writer<'a> {
    pub(crate) fn new(path: &'a Path) -> Self {
        Self {
            parts: Vec::new(),
            table: Table::default(),
            depth: 0,
            after_blank: false,
            budget: Budget::new(path),
        }
    }

    /// Adds `paragraph` to the open cell, or else to the file. One that shows nothing is a blank line.
    pub(crate) fn add(&mut self, mut paragraph: Paragraph) -> Result<(), Diagnostic> {
        let is_blank =
            paragraph.text.as_str().trim().is_empty() && !paragraph.label.contains(char::is_alphanumeric);
        paragraph.after_blank |= replace(&mut self.after_blank, is_blank);
        if is_blank {
            return Ok(());
        }
        let (label, text) = (&paragraph.label, paragraph.text.as_str());
        let is_numbered = label.starts_with(char::is_numeric) || text.starts_with(char::is_numeric);
        self.budget.add_paragraph(is_numbered && text.ends_with('?'))?;
        self.budget
            .spend(paragraph.text.as_str().matches('\n').count() * 3, paragraph.text.as_str().len())?;
        match self.table.rows.last_mut().and_then(|it| it.last_mut()) {
            Some(cell) => cell.push(paragraph),
            None => self.parts.push(Part::Paragraph(paragraph)),
        }
        Ok(())
    }

    pub(crate) fn open_table(&mut self) {
        self.depth += 1;
    }

    pub(crate) fn add_row(&mut self) -> Result<(), Diagnostic> {
        self.table.rows.extend((self.depth == 1).then(Vec::new));
        self.budget.spend(1, 0)
    }

    pub(crate) fn add_cell(&mut self) -> Result<(), Diagnostic> {
        if let Some(row) = self.table.rows.last_mut().filter(|it| self.depth == 1 && it.len() < COLUMNS) {
            row.push(Vec::new());
        }
        self.after_blank = false;
        self.budget.spend(1, 0)
    }

    pub(crate) fn close_table(&mut self) {
        self.depth = self.depth.saturating_sub(1);
        if self.depth == 0 {
            let table = take(&mut self.table);
            self.parts
                .extend(table.rows.iter().flatten().any(|it| !it.is_empty()).then_some(Part::Table(table)));
            self.after_blank = false;
        }
    }

    pub(crate) fn finish(self) -> Vec<Part> {
        self.parts
    }
}
