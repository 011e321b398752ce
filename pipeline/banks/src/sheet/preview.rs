//! A look at a sheet before it is read.

use pokelenny_files::diagnostic::Diagnostic;

use super::tables;
use crate::collector::Collector;
use crate::document::Document;
use crate::options::{Options, Role};

const ROWS: usize = 50;

/// The top of a sheet and what was made of it, for assigning its columns.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct SheetPreview {
    /// The names of a workbook's worksheets; empty for a text file.
    pub sheets: Vec<String>,
    /// The index of the worksheet shown.
    pub sheet: usize,
    /// The first rows that are not empty: each one's number from 1, and a cell for each of `roles`.
    pub rows: Vec<(usize, Vec<String>)>,
    /// The number of the row that holds the headers, if one does.
    pub header_row: Option<usize>,
    /// What each column was taken to hold. Changed, it can go into [`Options::columns`].
    pub roles: Vec<Role>,
}

pub(crate) fn preview(
    Document { grids, .. }: &Document,
    options: &Options,
    out: &Collector,
) -> Result<SheetPreview, Diagnostic> {
    let chosen = tables::choose(grids, options, out)?;
    let merit = |&index: &usize| {
        let grid = &grids[index];
        (
            !grid.hidden,
            tables::usable_layout(grid, options).is_some(),
            grid.rows.iter().any(|it| it.filled() > 2),
        )
    };
    let Some(sheet) = chosen.into_iter().rev().max_by_key(merit) else { return Ok(SheetPreview::default()) };
    let layout = tables::layout(&grids[sheet].rows, options).unwrap_or_default();
    let rows = &grids[sheet].rows[..grids[sheet].rows.len().min(ROWS)];
    let width = rows.iter().map(|it| it.cells.len()).max().unwrap_or(0);
    Ok(SheetPreview {
        sheets: grids.iter().filter_map(|it| it.name.clone()).collect(),
        sheet,
        rows: rows
            .iter()
            .map(|row| (row.number, (0..width).map(|it| row.text(it).to_owned()).collect()))
            .collect(),
        header_row: layout.header.map(|it| it.row.number),
        roles: (0..width).map(|it| layout.roles.get(it).copied().unwrap_or_default()).collect(),
    })
}
