//! Text that holds a sheet. Its separator is the one that gives the best table of questions.

use std::collections::BTreeMap;
use std::path::Path;

use pokelenny_files::diagnostic::Diagnostic;

use super::terms::{self, Terms};
use super::{header, infer, stacked, tables};
use crate::container::delimited;
use crate::document::{Document, Grid, Row};
use crate::options::{Options, Role};
use crate::terms::lines;

const COMMON: [char; 4] = ['\t', ';', ',', '|'];
const RARE: [char; 10] = [':', '~', '^', '#', '$', '@', '*', '§', '，', '；'];

/// How much of a file is split with each separator to choose among them.
const SAMPLE_BYTES: usize = 1 << 16;

/// The sheet in `text`.
pub(crate) fn from_text(path: &Path, text: &str, options: &Options) -> Result<Document, Diagnostic> {
    let (declared, text) = declared_separator(text);
    let is_open = options.separator.or(declared).is_none() && options.columns.is_empty();
    if is_open && let Some(grid) = stacked::read(path, text)? {
        return Ok(Document { grids: vec![grid], ..Document::default() });
    }
    let separator = options.separator.or(declared).unwrap_or_else(|| best_separator(path, text));
    let grid = delimited::read(path, text, separator)?;
    // A spreadsheet that opened the file with the wrong separator saves each line as one quoted cell.
    let mut grid = unwrap(path, &grid)?.unwrap_or(grid);
    let has_questions =
        || tables::layout(&grid.rows, options).is_some_and(|it| !it.guessed || !it.choices.is_empty());
    // Where every row has its two cells, the rules of CSV have kept quotes and line breaks as they were meant.
    let is_regular = COMMON.contains(&separator) && grid.rows.iter().all(|it| it.cells.len() == 2);
    let is_typed =
        || separator == ',' && text.matches(", ").count() * 2 > grid.rows.len() && !text.contains('"');
    if is_open
        && (!is_regular || is_typed())
        && !has_questions()
        && let Some(list) = from_list(path, text, options)?
    {
        return Ok(list);
    }
    if header::find(&grid.rows).is_none() && options.header_row.unwrap_or(0) == 0 {
        infer::align_last_cells(&mut grid.rows);
    }
    Ok(Document { grids: vec![grid], ..Document::default() })
}

/// The list of terms and definitions in `text`, if it is one.
pub(crate) fn from_list(path: &Path, text: &str, options: &Options) -> Result<Option<Document>, Diagnostic> {
    let text = text.replace(['\u{a0}', '\u{202f}'], " ");
    for grid in lines::readings(path, &text, terms::is_said(options)) {
        let grid = grid?;
        if holds_terms(&grid, options) {
            return Ok(Some(Document { grids: vec![grid], ..Document::default() }));
        }
    }
    Ok(None)
}

pub(crate) fn holds_terms(grid: &Grid, options: &Options) -> bool {
    Terms::find(&grid.rows, None, options).is_some()
}

/// Splits each worksheet into which a CSV file was opened as a single column.
pub(crate) fn unwrap_columns(path: &Path, mut document: Document) -> Result<Document, Diagnostic> {
    for grid in &mut document.grids {
        if let Some(inner) = unwrap(path, grid)?.filter(|it| header::find(&it.rows).is_some()) {
            *grid = inner;
        }
    }
    Ok(document)
}

/// How many questions the sheet in `text` seems to hold. With no headers, one fewer: it loses a tie.
pub(crate) fn evidence(path: &Path, text: &str, options: &Options) -> usize {
    let Some(grid) = from_text(path, text, options).ok().and_then(|mut it| it.grids.pop()) else { return 0 };
    let Some(layout) = tables::layout(&grid.rows, &Options::default()) else { return 0 };
    let has_answer = |row: &&Row| match layout.column(Role::Key) {
        Some(key) if layout.header.is_none() => layout.key_fits(row, key),
        _ => row.filled() > 2,
    };
    let count = grid.rows[layout.first..].iter().filter(has_answer).count();
    // A few lines of any text split into something like a question.
    if layout.guessed && count * 2 <= grid.rows.len() {
        0
    } else {
        count.saturating_sub(layout.header.is_none().into())
    }
}

/// The table within a sheet that has a whole line of CSV in each cell of its first column.
fn unwrap(path: &Path, grid: &Grid) -> Result<Option<Grid>, Diagnostic> {
    if grid.rows.is_empty() || grid.rows.iter().any(|it| it.cells.len() > 1) {
        return Ok(None);
    }
    let text = grid.rows.iter().map(|it| it.text(0).replace('\n', " ")).collect::<Vec<_>>().join("\n");
    let mut inner = delimited::read(path, &text, best_separator(path, &text))?;
    inner.rows.iter_mut().for_each(|row| row.number = grid.rows[row.number - 1].number);
    Ok(Some(Grid { name: grid.name.clone(), hidden: grid.hidden, ..inner }))
}

/// Excel's `sep=;` line. Its line end stays, so that lines keep their numbers.
fn declared_separator(text: &str) -> (Option<char>, &str) {
    let declared = || {
        let end = text.find('\n')?;
        let separator = text[..end].trim_start_matches('"').strip_prefix("sep=")?.chars().next()?;
        Some((Some(separator), &text[end..]))
    };
    declared().unwrap_or((None, text))
}

fn best_separator(path: &Path, text: &str) -> char {
    let sample = &text[..text.floor_char_boundary(SAMPLE_BYTES)];
    let merit = |separator: char| {
        let grid = delimited::read(path, sample, separator).unwrap_or_default();
        let mut widths = BTreeMap::new();
        for row in grid.rows.iter().filter(|it| it.filled() > 1) {
            *widths.entry(row.written).or_insert(0) += 1;
        }
        let (width, rows) = widths.into_iter().max_by_key(|it| it.1).unwrap_or_default();
        let headings = header::find(&grid.rows).map_or(0, |it| it.known());
        let has_table = headings > 0 || infer::guess(&grid.rows).is_some();
        (headings, has_table, COMMON.contains(&separator), rows, width)
    };
    let candidates = COMMON.into_iter().chain(RARE).filter(|&it| sample.contains(it));
    candidates.rev().max_by_key(|&it| merit(it)).unwrap_or(',')
}
