//! The class as the server knows it: the database, and what it says, in memory.

mod changes;
mod joining;
mod playing;
mod questions;
mod state;

pub(crate) use changes::Change;
pub(crate) use joining::{Joining, Seat};
pub(crate) use playing::{Play, Receipt};
pub(crate) use state::{Presence, Room, Settings, Snapshot};
