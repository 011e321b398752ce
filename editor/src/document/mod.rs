//! The open project: the one place where it changes, so that every edit can be undone and none is lost.

mod checker;
mod disk;
mod edits;
mod history;
mod merge;
mod recovery;
mod results;
mod selection;
mod watcher;

pub use edits::Document;
pub(crate) use edits::Notice;
pub(crate) use merge::Winner;
pub(crate) use results::{Correction, Findings, Results};
pub(crate) use selection::{Selection, Tab};
