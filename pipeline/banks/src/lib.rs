//! Question banks: reading the files that designers already have, and writing them back.
//!
//! The format is detected from the content, never from the file's name. No key is ever invented: an item
//! that cannot be asked as its file means it is skipped, and a file that can be read in two ways is refused with the
//! option that settles it.

mod answer;
mod blackboard;
mod blanks;
mod cleaning;
mod cloze;
mod collector;
mod container;
mod credit;
mod detect;
mod document;
mod draft;
mod exam;
mod export;
mod gift;
mod h5p;
mod heading;
mod html;
mod item;
mod json;
mod key;
mod keyed;
mod label;
mod loss;
mod markup;
mod moodle;
mod note;
mod options;
mod package;
mod parts;
mod picture;
mod printed;
mod prose;
mod qti;
mod reason;
mod sheet;
mod source;
pub mod table;
mod terms;
#[cfg(test)]
mod tests;
mod tree;
mod trivia;
mod verdict;

use std::path::Path;

use pokelenny_files::diagnostic::Diagnostic;

pub use export::{Format, export, export_with_warnings};
pub use item::{Bank, Item, Sign, Skipped};
pub use options::{KeyStyle, Options, PairStyle, Role};
pub use sheet::{SheetPreview, template};
pub use source::{KeyFound, Source};

use collector::Collector;
use detect::Content;
use package::Package;

/// Reads the bank in `bytes`. `path` only names it in messages.
pub fn read(path: &Path, bytes: &[u8], options: &Options) -> Result<Bank, Diagnostic> {
    let mut out = Collector::new(path);
    let mut content = detect::content(bytes, options, &mut out)?;
    match &mut content {
        Content::Sheets(document) => sheet::read(document, options, &mut out)?,
        Content::Package => qti::read_package(Package::open(path, bytes)?, &mut out)?,
        Content::Qti(text) => qti::read(text, &mut out)?,
        Content::H5p => h5p::read_package(Package::open(path, bytes)?, options, &mut out)?,
        Content::H5pJson(text) => h5p::read(text, options, &mut out)?,
        Content::Anki(text) => terms::anki::read(text, options, &mut out)?,
        Content::Json(text) => json::read(text, options, &mut out)?,
        Content::Moodle(text) => moodle::read(text, &mut out)?,
        Content::Gift(text) => gift::read(text, &mut out)?,
        Content::Prose(document) => prose::read(std::mem::take(document), options, &mut out)?,
    }
    if let Content::Json(text) | Content::Gift(text) = &content {
        out.cite(text);
    }
    Ok(out.finish())
}

/// The top of the sheet in `bytes`, even where [`read`] refuses it as unclear; `None` if it is no sheet.
pub fn preview(path: &Path, bytes: &[u8], options: &Options) -> Result<Option<SheetPreview>, Diagnostic> {
    let mut out = Collector::new(path);
    match detect::content(bytes, options, &mut out)? {
        Content::Sheets(document) => sheet::preview(&document, options, &out).map(Some),
        _ => Ok(None),
    }
}
