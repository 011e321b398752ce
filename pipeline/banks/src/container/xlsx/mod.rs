//! Excel workbooks, read a cell at a time so that a sheet's claimed size costs nothing.
//!
//! `calamine` gives the values and each cell's style. What it leaves out is read from the parts themselves.

mod extras;
mod links;
mod pictures;
mod runs;
mod values;

use std::io::Cursor;

use calamine::{Color, DataRef, FontStyle, Reader, SheetType, SheetVisible, Xlsx};
use pokelenny_files::diagnostic::Diagnostic;
use pokelenny_pack::Style;

use super::archive::{Archive, MOST_SHEETS, damaged, too_many_sheets};
use super::font;
use crate::document::{Budget, Cell, Colours, Document, Grid, Kind};
use extras::Extras;
pub(super) use values::Formats;

/// The worksheets of the workbook in `bytes`, which its part `main` lists.
pub(super) fn read(bytes: &[u8], archive: &mut Archive, main: &str) -> Result<Document, Diagnostic> {
    let path = archive.path;
    let mut workbook = Xlsx::new(Cursor::new(bytes)).map_err(|it| damaged(path, it))?;
    let sheets = workbook.sheets_metadata().to_vec();
    if sheets.len() > MOST_SHEETS {
        return Err(too_many_sheets(path));
    }
    let parts = links::worksheets(archive, main)?;
    let (shared, in_cells) = (runs::shared(archive)?, pictures::in_cells(archive)?);
    let mut formats = Formats::new(workbook.has_1904_epoch());
    let (mut grids, mut budget) = (Vec::new(), Budget::new(path));
    for sheet in sheets.into_iter().filter(|it| it.typ == SheetType::WorkSheet) {
        let part = parts.get(&sheet.name).map_or("", String::as_str);
        let mut extras = Extras::read(archive, part, &shared, &in_cells, &mut budget)?;
        let mut grid = Grid { hidden: sheet.visible != SheetVisible::Visible, ..Grid::default() };
        let mut reader = workbook.worksheet_cells_reader(&sheet.name).map_err(|it| damaged(path, it))?;
        while let Some((cell, id)) = reader.next_cell_with_style_id().map_err(|it| damaged(path, it))? {
            let place = (cell.get_position().0 as usize + 1, cell.get_position().1 as usize);
            let look = reader.styles().get(id);
            let (text, kind) =
                formats.show(cell.get_value(), id, look.and_then(|it| it.number_format.as_ref()));
            let (style, colours, is_struck) = look.map(meaning).unwrap_or_default();
            let kind = if is_struck && kind == Kind::Plain { Kind::Struck } else { kind };
            let shown = match (extras.runs.remove(&place), extras.formulas.remove(&place)) {
                _ if extras.picture_cells.contains(&place) => Cell::default(),
                (Some(runs), _) => runs::cell(&runs, style, colours),
                // A script can write a formula without its result. Left blank, it would be a choice lost in silence.
                (_, Some(formula)) if *cell.get_value() == DataRef::Empty => {
                    Cell::new(&formula, Kind::Formula)
                }
                _ => Cell::styled(&[(text, style)], kind).in_colours(colours),
            };
            grid.put(place, shown, &mut budget)?;
        }
        extras
            .hidden_rows
            .iter()
            .for_each(|&it| grid.rows_mut(it..it + 1).iter_mut().for_each(|it| it.hidden = true));
        extras.pictures.into_iter().for_each(|(number, picture)| grid.hang(number, picture));
        extras.merged.iter().try_for_each(|area| grid.merge(area, &mut budget))?;
        grids.push(Grid { name: Some(sheet.name), has_loose_pictures: extras.has_loose_pictures, ..grid });
    }
    Ok(Document { grids, ..Document::default() })
}

/// How a cell's text looks, and whether it is struck out.
fn meaning(look: &calamine::Style) -> (Style, Colours, bool) {
    let tint = |colour: Option<Color>| colour.map_or(0, |it| font::tint(it.to_argb()));
    let fill = tint(look.fill.as_ref().filter(|it| it.is_visible()).and_then(|it| it.get_color()));
    let mut style = Style::default();
    let Some(font) = &look.font else { return (style, Colours { ink: 0, fill }, false) };
    (style.bold, style.italic) = (font.is_bold(), font.style == FontStyle::Italic);
    (style.underline, style.code) =
        (font.has_underline(), font.name.as_deref().is_some_and(font::is_for_code));
    (style, Colours { ink: tint(font.color), fill }, font.has_strikethrough())
}
