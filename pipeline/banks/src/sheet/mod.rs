//! The recogniser of tables of questions. Plain sheets and vendors' templates go the same way.
//!
//! A [`Document`] goes through these stages, each of which hands the next one a type:
//!
//! | File | Gives | With the help of |
//! |---|---|---|
//! | `header` | the `Header` of a worksheet | |
//! | `layout` | its `Layout`, as far as the header or the designer says | |
//! | `infer` | that layout, completed from the cells | `sample` |
//! | `tables` | each `Table` that is to be read, a question to a row | `beside`, `blocks`, `gallery` |
//! | `rows` | an `Entry` for each question | `cells`, `keys`, `list`, `marks`, `passages`, `pictures`, `slips`, `types` |
//! | `tasks` | a `Keyed` draft of its kind | `gaps`, `pairs` |
//!
//! `text` comes before them for a text file, and chooses the separator that gives the best table. `write` and
//! `template` go the other way. A table of `terms`, or Blackboard's upload, leaves after `tables`.

mod beside;
mod blocks;
mod cells;
mod gallery;
mod gaps;
mod header;
mod infer;
mod keys;
mod layout;
mod list;
mod marks;
mod other_lists;
mod pairs;
mod passages;
mod pictures;
mod preview;
mod rows;
mod sample;
mod slips;
mod stacked;
mod tables;
mod tasks;
mod template;
mod terms;
mod text;
mod types;
mod write;

use pokelenny_files::diagnostic::{Diagnostic, Fix};

pub(crate) use gaps::Gapped;
pub use preview::SheetPreview;
pub(crate) use preview::preview;
pub use template::template;
pub(crate) use text::{evidence, from_list, from_text, unwrap_columns};
pub(crate) use types::Type;
pub(crate) use write::{csv, xlsx};

use crate::blackboard;
use crate::collector::Collector;
use crate::document::Document;
use crate::heading::Hint;
use crate::keyed::{self, Keyed};
use crate::options::{Options, Role};
use gallery::Gallery;
use layout::Layout;
use tables::Shape;

/// Reads every visible worksheet that holds questions, or the one that `options` name.
pub(crate) fn read(document: &Document, options: &Options, out: &mut Collector) -> Result<(), Diagnostic> {
    let gallery = Gallery::of(&document.grids);
    for table in tables::find(&document.grids, &gallery, options, out)? {
        out.place.clone_from(&table.place);
        match &table.shape {
            Shape::Questions => {
                let questions = rows::read(&table, options, out).into_iter().map(tasks::keyed).collect();
                settle(questions, &table.layout, options, out)?;
            }
            Shape::Upload => blackboard::read(&table.rows, table.category, out)?,
            Shape::Terms(terms) => terms.read(&table.rows, table.category, options, out)?,
        }
    }
    Ok(())
}

/// Judges a table's keys together, and hands its questions to the collector.
fn settle(
    questions: Vec<Keyed>,
    layout: &Layout,
    options: &Options,
    out: &mut Collector,
) -> Result<(), Diagnostic> {
    let hint =
        layout.header.as_ref().zip(layout.column(Role::Key)).map_or(Hint::None, |(it, key)| it.hint(key));
    let verdict = keyed::judge(&questions, options.key, hint, out)?;
    if layout.column(Role::Key).or(layout.column(Role::Right)).is_none()
        && questions.iter().any(Keyed::lacks_key)
    {
        let hint = format!(
            "add one, or name it by changing {}: `key` names the right choice, and `right` is that choice itself",
            layout.flag()
        );
        out.offer(Fix::AssignColumns, "no-key-column", "no column says which choice is right", &hint);
    } else if verdict.fits_nothing() && questions.iter().any(Keyed::has_written_key) {
        let hint =
            format!("if that column holds the right choice itself, change key to right in {}", layout.flag());
        out.offer(Fix::AssignColumns, "unknown-keys", "no key names one of its row's choices", &hint);
    }
    keyed::collect(questions, &verdict, out)
}
