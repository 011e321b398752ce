//! A project: its files' bytes, which are the truth, and parsed views of them.
//!
//! A [`Project`] is a snapshot that is cheap to clone and to send to a thread. An edit replaces whole files,
//! so the others keep every byte. Undo is a return to an earlier clone, and a save writes the [`Change`]s
//! between two clones. Paths, in diagnostics too, start at the project's folder: `assets/project.json`.

mod contents;
mod document;
mod edit;
mod ids;
mod journal;
mod memo;
mod paths;
mod question;
mod saving;
mod schema;
mod snapshot;
mod task_keys;

pub use contents::Change;
pub(crate) use document::{Document, to_bytes, unknown_key};
pub(crate) use edit::no_such_opponent;
pub use ids::Ids;
#[expect(deprecated, reason = "it has been released")]
pub use ids::fresh_id;
pub use paths::{COLORS, LANGUAGES, MANIFEST, OPPONENTS, QUIZ, REAPER, THEMES};
pub(crate) use paths::{outside, within};
pub use question::QuestionEntry;
pub use saving::Writer;
pub(crate) use saving::{refuse_existing, save_new};
pub use schema::{Manifest, MapEntry, OpponentFile, ThingEntry};
pub use snapshot::Project;
pub(crate) use task_keys::Slip;
