//! Excel workbooks, read a cell at a time so that a sheet's claimed size costs nothing.

use std::collections::HashMap;
use std::io::Cursor;
use std::path::Path;

use calamine::{DataRef, Reader, SheetType, SheetVisible, Xlsx};
use pokelenny_files::diagnostic::Diagnostic;
use ssfmt::{DateSystem, FormatOptions, NumberFormat};

use super::archive::{MOST_SHEETS, damaged, too_many_sheets};
use crate::document::{Budget, Document, Grid, Kind};

type Workbook<'a> = Xlsx<Cursor<&'a [u8]>>;

pub(super) fn read(path: &Path, bytes: &[u8]) -> Result<Document, Diagnostic> {
    let mut workbook = Workbook::new(Cursor::new(bytes)).map_err(|it| damaged(path, it))?;
    let sheets = workbook.sheets_metadata().to_vec();
    if sheets.len() > MOST_SHEETS {
        return Err(too_many_sheets(path));
    }
    let date_system = if workbook.has_1904_epoch() { DateSystem::Date1904 } else { DateSystem::Date1900 };
    let mut formats = Formats {
        options: FormatOptions { date_system, ..FormatOptions::default() },
        parsed: HashMap::new(),
    };
    let (mut grids, mut budget) = (Vec::new(), Budget::new(path));
    for sheet in sheets.into_iter().filter(|it| it.typ == SheetType::WorkSheet) {
        let mut grid = Grid { hidden: sheet.visible != SheetVisible::Visible, ..Grid::default() };
        let mut reader = workbook.worksheet_cells_reader(&sheet.name).map_err(|it| damaged(path, it))?;
        let mut blanks = Vec::new();
        while let Some((cell, style)) = reader.next_cell_with_style_id().map_err(|it| damaged(path, it))? {
            let format = reader.styles().get(style).and_then(|it| it.number_format.as_ref());
            let (text, kind) = formats.show(cell.get_value(), style, format);
            grid.put(place(cell.get_position()), &text, kind, &mut budget)?;
            if *cell.get_value() == DataRef::Empty {
                blanks.push(cell.get_position());
            }
        }
        drop(reader);
        if !blanks.is_empty() {
            blanks.sort_unstable();
            add_unsaved_formulas(path, &mut workbook, &sheet.name, &blanks, &mut grid, &mut budget)?;
        }
        grids.push(Grid { name: Some(sheet.name), ..grid });
    }
    Ok(Document { grids })
}

fn place((row, column): (u32, u32)) -> (usize, usize) {
    (row as usize + 1, column as usize)
}

/// A script can write a formula without its result. Left blank, it would be a choice lost in silence.
fn add_unsaved_formulas(
    path: &Path,
    workbook: &mut Workbook,
    name: &str,
    blanks: &[(u32, u32)],
    grid: &mut Grid,
    budget: &mut Budget,
) -> Result<(), Diagnostic> {
    let mut reader = workbook.worksheet_cells_reader(name).map_err(|it| damaged(path, it))?;
    while let Ok(Some(cell)) = reader.next_formula() {
        if !cell.get_value().is_empty() && blanks.binary_search(&cell.get_position()).is_ok() {
            grid.put(place(cell.get_position()), &format!("={}", cell.get_value()), Kind::Formula, budget)?;
        }
    }
    Ok(())
}

/// Shows values as a spreadsheet does.
struct Formats {
    options: FormatOptions,
    /// By style; `None` is the general format.
    parsed: HashMap<usize, Option<NumberFormat>>,
}

impl Formats {
    fn show<'a>(
        &mut self,
        value: &'a DataRef,
        style: usize,
        format: Option<&calamine::NumberFormat>,
    ) -> (std::borrow::Cow<'a, str>, Kind) {
        let number = match value {
            DataRef::Empty => return ("".into(), Kind::Plain),
            DataRef::String(text) => return (text.into(), Kind::Plain),
            DataRef::SharedString(text) => return ((*text).into(), Kind::Plain),
            DataRef::Bool(value) => return (if *value { "TRUE" } else { "FALSE" }.into(), Kind::Plain),
            DataRef::Error(error) => return (error.to_string().into(), Kind::Error),
            DataRef::DateTimeIso(text) | DataRef::DurationIso(text) => {
                return (text.trim_end_matches('Z').trim_end_matches("T00:00:00").into(), Kind::Date);
            }
            DataRef::Int(number) => *number as f64,
            DataRef::Float(number) => *number,
            DataRef::DateTime(date) => date.as_f64(),
        };
        let format = self.parsed.entry(style).or_insert_with(|| format.and_then(parse)).as_ref();
        let is_date =
            matches!(value, DataRef::DateTime(_)) || format.is_some_and(NumberFormat::is_date_format);
        // The formatter's arithmetic overflows far beyond these, and the year 9999 ends at the first.
        let range = if is_date { 0.0..2_958_466.0 } else { -1e15..1e15 };
        let shown = format
            .filter(|_| range.contains(&number))
            .and_then(|it| it.try_format(number, &self.options).ok());
        match shown {
            Some(text) => (text.into(), if is_date { Kind::Date } else { Kind::Plain }),
            None if is_date => {
                match ssfmt::format(number.clamp(0.0, 2_958_465.0), "yyyy-mm-dd", &self.options) {
                    Ok(text) if range.contains(&number) => (text.into(), Kind::Date),
                    _ => ("#####".into(), Kind::Error),
                }
            }
            None => (general(number).into(), Kind::Plain),
        }
    }
}

fn parse(format: &calamine::NumberFormat) -> Option<NumberFormat> {
    let code = match format.format_id {
        // These two follow the reader's country, so the order that nobody misreads is used.
        Some(14) => "yyyy-mm-dd",
        Some(22) => "yyyy-mm-dd hh:mm",
        // Currency formats that a file may use without spelling them out.
        Some(5 | 6 | 42) if format.format_code == "General" => "$#,##0",
        Some(7 | 8 | 44) if format.format_code == "General" => "$#,##0.00",
        _ => &format.format_code,
    };
    let is_general = code.eq_ignore_ascii_case("general") || code == "@" || code.len() > 255;
    // The formatter overflows on a denominator of ten digits.
    let is_fine_fraction = code.split('/').skip(1).any(|it| it.matches(['?', '#', '0']).count() > 9);
    if is_general || is_fine_fraction { None } else { NumberFormat::parse(code).ok() }
}

/// Whole numbers in full, and others to the ten digits that a cell shows: `0.1 + 0.2` is `0.3`.
fn general(number: f64) -> String {
    let rounded =
        if number.fract() == 0.0 { number } else { format!("{number:.9e}").parse().unwrap_or(number) };
    if rounded == 0.0 || (1e-9..1e15).contains(&rounded.abs()) {
        rounded.to_string()
    } else {
        let text = format!("{rounded:E}");
        if text.contains("E-") { text } else { text.replace('E', "E+") }
    }
}
