//! The recogniser of tables of questions. Plain sheets and vendors' templates go the same way.
//!
//! A [`Document`] goes through these stages, each of which hands the next one a type:
//!
//! | File | Gives |
//! |---|---|
//! | `header` | the `Header` of a worksheet |
//! | `layout` | its `Layout`, as far as the header or the designer says |
//! | `infer` | that layout, completed from the cells |
//! | `tables` | each `Table` that is to be read |
//! | `rows` | a `Keyed` draft for each question, with the help of `list` and `keys` |
//!
//! `text` comes before them for a text file, and chooses the separator that gives the best table.

mod header;
mod infer;
mod keys;
mod layout;
mod list;
mod preview;
mod rows;
mod tables;
mod text;

use pokelenny_files::diagnostic::Diagnostic;

pub use preview::SheetPreview;
pub(crate) use preview::preview;
pub(crate) use text::{evidence, from_text, unwrap_columns};

use crate::collector::Collector;
use crate::document::Document;
use crate::options::Options;

/// Reads every visible worksheet that holds questions, or the one that `options` name.
pub(crate) fn read(document: &Document, options: &Options, out: &mut Collector) -> Result<(), Diagnostic> {
    for table in tables::find(&document.grids, options, out)? {
        out.place.clone_from(&table.place);
        rows::read(&table, options, out)?;
    }
    Ok(())
}
