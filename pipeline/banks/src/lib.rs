//! Question banks: reading the files that designers already have, and writing them back.
//!
//! The format is detected from the content, never from the file's name. No key is ever invented: an item
//! without exactly one right choice is skipped, and a file that can be read in two ways is refused with the
//! option that settles it.

mod aiken;
mod cleaning;
mod collector;
mod detect;
mod draft;
mod export;
mod gift;
mod heading;
mod item;
mod json;
mod key;
mod keyed;
mod label;
mod markup;
mod moodle;
mod note;
mod options;
mod reason;
mod sheet;
pub mod table;
#[cfg(test)]
mod tests;
mod xml;

use std::path::Path;

use pokelenny_files::diagnostic::Diagnostic;

pub use export::{Format, export};
pub use item::{Bank, Item};
pub use options::{KeyStyle, Options, Role};

use collector::Collector;
use detect::Content;

/// The top of a sheet and what was made of it, for assigning its columns.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Preview {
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

/// Reads the bank in `bytes`. `path` only names it in messages.
pub fn read(path: &Path, bytes: &[u8], options: &Options) -> Result<Bank, Diagnostic> {
    let mut out = Collector::new(path);
    match detect::content(bytes, options, &mut out)? {
        Content::Sheets(grids) => sheet::read(&grids, options, &mut out)?,
        Content::Json(text) => json::read(&text, options, &mut out)?,
        Content::Moodle(text) => moodle::read(&text, &mut out)?,
        Content::Gift(text) => gift::read(&text, &mut out)?,
        Content::Aiken(text) => aiken::read(&text, &mut out)?,
    }
    Ok(out.finish())
}

/// The top of the sheet in `bytes`, even where [`read`] refuses it as unclear; `None` if it is no sheet.
pub fn preview(path: &Path, bytes: &[u8], options: &Options) -> Result<Option<Preview>, Diagnostic> {
    let mut out = Collector::new(path);
    match detect::content(bytes, options, &mut out)? {
        Content::Sheets(grids) => sheet::preview(&grids, options, &out).map(Some),
        _ => Ok(None),
    }
}
