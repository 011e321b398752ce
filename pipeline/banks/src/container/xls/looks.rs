//! How an old workbook shows its cells: fonts, fills, number formats and runs of text.

use std::collections::{HashMap, HashSet};

use calamine::NumberFormat;
use pokelenny_files::diagnostic::Diagnostic;
use pokelenny_pack::Style;

use super::records::{self, Shared, number, records};
use crate::container::font;
use crate::document::{Budget, Cell, Colours, Kind};

/// What the workbook says for all its sheets.
#[derive(Default)]
pub(super) struct Looks {
    pub(super) is_encrypted: bool,
    /// Where each sheet's records start.
    pub(super) starts: Vec<usize>,
    fonts: Vec<Font>,
    formats: Vec<CellFormat>,
    shared: Vec<Shared>,
}

#[derive(Clone, Copy, Default)]
struct Font {
    style: Style,
    ink: u32,
    is_struck: bool,
}

struct CellFormat {
    font: usize,
    fill: u32,
    number: NumberFormat,
}

/// What a sheet says besides its values. Rows and columns count from 0.
#[derive(Default)]
pub(super) struct Extras {
    pub(super) cells: HashMap<(usize, usize), Place>,
    pub(super) hidden_rows: HashSet<usize>,
    pub(super) has_pictures: bool,
}

/// The indexes of a cell's format, and of its text if that is shared.
#[derive(Clone, Copy, Default)]
pub(super) struct Place {
    pub(super) format: usize,
    text: Option<usize>,
}

/// More fonts, formats or sheets than these cannot be named by a cell.
const MOST_LISTED: usize = 1 << 16;

impl Looks {
    pub(super) fn read(stream: &[u8]) -> Self {
        let (mut looks, mut codes, mut parts) = (Self::default(), HashMap::new(), Vec::new());
        // Before Excel 97, these records had other layouts.
        let (is_known, mut last) = (number(stream, 4, 2) == 0x600, 0);
        for (kind, data) in records(stream) {
            last = if kind == records::CONTINUE { last } else { kind };
            match kind {
                _ if looks.fonts.len().max(looks.formats.len()).max(looks.starts.len()) > MOST_LISTED => {
                    break;
                }
                _ if last == records::SHARED_TEXTS => parts.push(data),
                records::PASSWORD => looks.is_encrypted = true,
                records::SHEET => looks.starts.push(number(data, 0, 4)),
                records::FONT if is_known => looks.fonts.push(Font::of(data)),
                records::NUMBER_FORMAT if is_known => {
                    codes.insert(number(data, 0, 2), records::text(data, 4, number(data, 2, 2).min(256)));
                }
                records::CELL_FORMAT if is_known => {
                    let (id, mut format) = (number(data, 2, 2), NumberFormat::default());
                    let code = codes.get(&id).map(String::as_str).or(ssfmt::format_code_from_id(id as u32));
                    (format.format_id, format.format_code) =
                        (Some(id as u32), code.unwrap_or("General").into());
                    let fill =
                        if number(data, 17, 1) >> 2 == 0 { 0 } else { colour(number(data, 18, 1) & 0x7f) };
                    looks.formats.push(CellFormat { font: number(data, 0, 2), fill, number: format });
                }
                _ => {}
            }
        }
        Self { shared: records::shared(&parts), ..looks }
    }

    /// Reads the sheet with which `stream` begins.
    pub(super) fn sheet(&self, stream: &[u8], budget: &mut Budget) -> Result<Extras, Diagnostic> {
        use records::{FORMULA, NUMBER, NUMBERS, SHARED_TEXT, SHORT_NUMBER, TEXT, TRUTH};
        let mut extras = Extras::default();
        for (kind, data) in records(stream) {
            let (row, column) = (number(data, 0, 2), number(data, 2, 2));
            let text = (kind == SHARED_TEXT).then(|| number(data, 6, 4));
            let shared = text.and_then(|it| self.shared.get(it)).map(|it| it.length + 16 * it.runs.len());
            budget
                .spend(if kind == NUMBERS { data.len() / 6 } else { 1 }, shared.unwrap_or(data.len() / 2))?;
            match kind {
                FORMULA | NUMBER | SHARED_TEXT | SHORT_NUMBER | TEXT | TRUTH => {
                    extras.cells.insert((row, column), Place { format: number(data, 4, 2), text });
                }
                NUMBERS => {
                    for (cell, column) in data.get(4..).unwrap_or_default().chunks_exact(6).zip(column..) {
                        extras.cells.insert((row, column), Place { format: number(cell, 0, 2), text: None });
                    }
                }
                records::ROW if number(data, 12, 1) & 0x20 != 0 => drop(extras.hidden_rows.insert(row)),
                records::OBJECT => extras.has_pictures |= number(data, 4, 2) == 8,
                _ => {}
            }
        }
        Ok(extras)
    }

    pub(super) fn number_format(&self, format: usize) -> Option<&NumberFormat> {
        self.formats.get(format).map(|it| &it.number)
    }

    /// The cell that shows `text` in this `place`.
    pub(super) fn cell(&self, text: &str, kind: Kind, place: Place) -> Cell {
        let format = self.formats.get(place.format);
        // No font has the number 4.
        let font = |index: usize| self.fonts.get(index - usize::from(index > 4)).copied().unwrap_or_default();
        let changes = place.text.and_then(|it| self.shared.get(it)).map_or(&[][..], |it| &it.runs);
        let mut changes = changes.iter().peekable();
        let (mut runs, mut units) = (vec![(String::new(), font(format.map_or(0, |it| it.font)))], 0);
        for char in text.chars() {
            while let Some(&(_, index)) = changes.next_if(|it| it.0 <= units) {
                runs.push((String::new(), font(index)));
            }
            runs.last_mut().into_iter().for_each(|it| it.0.push(char));
            units += char.len_utf16();
        }
        runs.retain(|it| !it.0.is_empty());
        let seen = || runs.iter().filter(|it| !it.0.trim().is_empty()).map(|it| it.1);
        let ink = seen().map(|it| it.ink).reduce(|a, b| if a == b { a } else { 0 }).unwrap_or(0);
        let kind = if kind == Kind::Plain && seen().any(|it| it.is_struck) { Kind::Struck } else { kind };
        let styled: Vec<_> = runs.iter().map(|it| (&it.0, it.1.style)).collect();
        Cell::styled(&styled, kind).in_colours(Colours { ink, fill: format.map_or(0, |it| it.fill) })
    }
}

impl Font {
    fn of(data: &[u8]) -> Self {
        let (flags, script, mut style) = (number(data, 2, 1), number(data, 8, 2), Style::default());
        (style.bold, style.italic, style.underline) =
            (number(data, 6, 2) >= 600, flags & 2 != 0, number(data, 10, 1) != 0);
        (style.raised, style.lowered) = (script == 1, script == 2);
        style.code = font::is_for_code(&records::text(data, 15, number(data, 14, 1)));
        Self { style, ink: colour(number(data, 4, 2)), is_struck: flags & 8 != 0 }
    }
}

/// A colour's place in the palette tells it apart. Black, white and the system's own are no colour.
fn colour(index: usize) -> u32 {
    if matches!(index, 0 | 1 | 8 | 9 | 64..) { 0 } else { index as u32 }
}
