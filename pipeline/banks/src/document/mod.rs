//! What a container gives and a recogniser reads: paragraphs, tables and worksheets, each in its place.

mod cell;
mod grid;
mod prose;
mod text;

pub(crate) use cell::{Cell, Colours, Kind, Picture};
pub(crate) use grid::{Area, Budget, COLUMNS, Grid, Row};
pub(crate) use prose::{Paragraph, Part, Role, Table, Writer};
pub(crate) use text::{Format, OBJECT, Object, Text};

/// A file's content, whatever kind of file it was.
#[derive(Debug, Default)]
pub(crate) struct Document {
    /// The worksheets of a workbook.
    pub(crate) grids: Vec<Grid>,
    /// What any other file shows, in reading order.
    pub(crate) parts: Vec<Part>,
    /// Whether it is plain text, in which tags may be left over from a web page.
    pub(crate) is_plain: bool,
}

impl Document {
    pub(crate) fn of(parts: Vec<Part>) -> Self {
        Self { parts, ..Self::default() }
    }

    /// The paragraphs outside its tables.
    pub(crate) fn paragraphs(&self) -> impl Iterator<Item = &Paragraph> {
        self.parts.iter().filter_map(|it| if let Part::Paragraph(it) = it { Some(it) } else { None })
    }

    pub(crate) fn tables(&self) -> impl Iterator<Item = &Table> {
        self.parts.iter().filter_map(|it| if let Part::Table(it) = it { Some(it) } else { None })
    }
}
