//! Question banks: reading the files that designers already have, and writing them back.
//!
//! The format is detected from the content, never from the file's name. No key is ever invented: an item
//! without exactly one right choice is skipped, and a file that can be read in two ways is refused with the
//! option that settles it.

mod aiken;
mod cleaning;
mod collector;
mod detect;
mod export;
mod gift;
mod heading;
mod json;
mod key;
mod keyed;
mod label;
mod markup;
mod moodle;
mod options;
mod sheet;
pub mod table;
#[cfg(test)]
mod tests;
mod xml;

use std::path::Path;

use pokelenny_files::diagnostic::Diagnostic;

pub use export::{Format, export};
pub use options::{KeyStyle, Options, Role};

use collector::Collector;
use detect::Content;

/// A question with one right choice.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Item {
    /// The permanent id that an export gave it. A bank's own numbering is not one.
    pub id: Option<String>,
    /// What is asked.
    pub prompt: String,
    /// Two to six different choices.
    pub choices: Vec<String>,
    /// The index of the right choice.
    pub answer: usize,
    /// Why it is right; may be empty.
    pub explanation: String,
    /// The name of whoever asks it.
    pub opponent: Option<String>,
    /// A line about that opponent, such as the title of a guest's episode.
    pub opponent_role: Option<String>,
    /// Its topic.
    pub category: Option<String>,
    /// The line or row where it starts, from 1.
    pub line: usize,
}

/// What a file held.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Bank {
    /// The usable questions, in the file's order. There may be none.
    pub items: Vec<Item>,
    /// One warning for each item that was left out, with its line and the reason.
    pub skipped: Vec<Diagnostic>,
    /// Guesses that were made, and what may have been lost.
    pub warnings: Vec<Diagnostic>,
}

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
