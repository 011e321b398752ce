//! The worksheet on which an exported workbook keeps the pictures that its questions name.

use std::collections::BTreeMap;

use pokelenny_pack::{Bytes, Inline, RichText};
use rust_xlsxwriter::{Format, FormatAlign, Image, Workbook, XlsxError};

use crate::document::{Grid, Row};

const HEADER: [&str; 2] = ["picture file", "picture"];

/// The size at which a picture is shown there, in pixels. It is stored whole.
const SIZE: [u32; 2] = [240, 160];

/// Pictures by their names.
#[derive(Default)]
pub(super) struct Gallery(pub(super) BTreeMap<String, Bytes>);

impl Gallery {
    pub(super) fn is_on(grid: &Grid) -> bool {
        grid.rows.first().is_some_and(|it| it.texts().eq(HEADER))
    }

    pub(super) fn of(grids: &[Grid]) -> Self {
        let rows = grids.iter().filter(|it| Self::is_on(it)).flat_map(|it| &it.rows);
        Self(
            rows.filter_map(|it| Some((it.text(0).to_owned(), it.pictures.last()?.bytes.clone()?))).collect(),
        )
    }

    /// Those that the cells of `row` show.
    pub(super) fn named_in(&self, row: &Row) -> Vec<(String, Bytes)> {
        let texts = row.texts().filter(|it| !self.0.is_empty() && it.contains("<img "));
        let named = |inline| match inline {
            Inline::Picture { file, .. } => self.0.get(&file).cloned().map(|bytes| (file, bytes)),
            _ => None,
        };
        texts.flat_map(|it| RichText::from_markup(it).inlines()).filter_map(named).collect()
    }

    /// Whether a workbook can hold this picture.
    pub(super) fn holds(bytes: &[u8]) -> bool {
        Image::new_from_buffer(bytes).is_ok()
    }

    pub(super) fn add_to(&self, workbook: &mut Workbook) -> Result<(), XlsxError> {
        if self.0.is_empty() {
            return Ok(());
        }
        let (sheet, top) =
            (workbook.add_worksheet().set_name("Pictures")?, Format::new().set_align(FormatAlign::Top));
        sheet.write_row_with_format(0, 0, HEADER, &Format::new().set_bold())?;
        sheet.set_column_width(0, 40)?.set_column_width_pixels(1, SIZE[0])?;
        for (row, (name, bytes)) in (1..).zip(&self.0) {
            let image = Image::new_from_buffer(bytes)?.set_scale_to_size(SIZE[0], SIZE[1], true);
            sheet
                .set_row_height_pixels(row, SIZE[1])?
                .write_with_format(row, 0, name, &top)?
                .insert_image(row, 1, &image)?;
        }
        Ok(())
    }
}
