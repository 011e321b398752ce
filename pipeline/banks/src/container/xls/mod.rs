//! Excel 97–2003 workbooks.
//!
//! `calamine` gives the values. How they are shown, which it leaves out, is read from the records themselves.

mod looks;
mod records;

use std::io::{Cursor, Read};
use std::path::Path;

use calamine::{Data, DataRef, Reader, SheetType, SheetVisible, Xls, XlsOptions};
use pokelenny_files::diagnostic::Diagnostic;
use pokelenny_pack::limits;

use super::archive::{MOST_SHEETS, damaged, too_many_sheets};
use super::xlsx::Formats;
use crate::document::{Area, Budget, Document, Grid};
use looks::Looks;

/// The worksheets in `bytes`; `None` if they are another kind of Office file.
pub(super) fn read(path: &Path, bytes: &[u8]) -> Result<Option<Document>, Diagnostic> {
    let Some(stream) = workbook_stream(bytes) else { return Ok(None) };
    let looks = Looks::read(&stream);
    if looks.is_encrypted {
        return Err(damaged(path, "it has a password"));
    } else if looks.starts.len() > MOST_SHEETS {
        return Err(too_many_sheets(path));
    }
    // calamine copies a shared text into each cell that shows it, so the limits are checked before it reads.
    let mut budget = Budget::new(path);
    let extras =
        looks.starts.iter().map(|&it| looks.sheet(stream.get(it..).unwrap_or_default(), &mut budget));
    let extras = extras.collect::<Result<Vec<_>, _>>()?;
    let mut options = XlsOptions::default();
    options.max_cells = 60 * limits::QUESTIONS;
    let mut workbook = Xls::new_with_options(Cursor::new(bytes), options).map_err(|it| damaged(path, it))?;
    let (mut grids, mut budget, mut formats) =
        (Vec::new(), Budget::new(path), Formats::new(workbook.has_1904_epoch()));
    let sheets = workbook.sheets_metadata().to_vec();
    for (sheet, extras) in sheets.into_iter().zip(extras).filter(|it| it.0.typ == SheetType::WorkSheet) {
        let range = workbook.worksheet_range(&sheet.name).map_err(|it| damaged(path, it))?;
        let (top, left) = range.start().unwrap_or_default();
        let mut grid = Grid::default();
        for (row, column, value) in range.used_cells() {
            let (row, column) = (top as usize + row, left as usize + column);
            let place = extras.cells.get(&(row, column)).copied().unwrap_or_default();
            let value = borrowed(value);
            let (text, kind) = formats.show(&value, place.format, looks.number_format(place.format));
            grid.put((row + 1, column), looks.cell(&text, kind, place), &mut budget)?;
        }
        grid.rows.iter_mut().for_each(|it| it.hidden = extras.hidden_rows.contains(&(it.number - 1)));
        for merged in workbook.merge_cells_by_sheet_name(&sheet.name).unwrap_or_default() {
            let rows = merged.start.0 as usize + 1..merged.end.0 as usize + 2;
            grid.merge(
                &Area { rows, columns: merged.start.1 as usize..merged.end.1 as usize + 1 },
                &mut budget,
            )?;
        }
        let hidden = sheet.visible != SheetVisible::Visible;
        grids.push(Grid { name: Some(sheet.name), hidden, has_loose_pictures: extras.has_pictures, ..grid });
    }
    Ok(Some(Document { grids, ..Document::default() }))
}

fn workbook_stream(bytes: &[u8]) -> Option<Vec<u8>> {
    let (mut file, mut stream) = (cfb::CompoundFile::open(Cursor::new(bytes)).ok()?, Vec::new());
    let name = ["Workbook", "Book"].into_iter().find(|it| file.is_stream(it))?;
    // A stream that is cut short is left for calamine to call so.
    file.open_stream(name).ok()?.take(bytes.len() as u64).read_to_end(&mut stream).ok();
    Some(stream)
}

fn borrowed(value: &Data) -> DataRef<'_> {
    match value {
        Data::String(text) => DataRef::SharedString(text),
        Data::Int(number) => DataRef::Int(*number),
        Data::Float(number) => DataRef::Float(*number),
        Data::Bool(truth) => DataRef::Bool(*truth),
        Data::DateTime(date) => DataRef::DateTime(*date),
        Data::Error(error) => DataRef::Error(error.clone()),
        _ => DataRef::Empty,
    }
}
