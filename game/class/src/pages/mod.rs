//! The teacher's page and the projector's. Every text in them is escaped.

mod frame;
mod projector;
mod roster;
mod teacher;

pub(crate) use projector::{board, projector};
pub(crate) use roster::roster;
pub(crate) use teacher::{controls, teacher};

/// Keeps either page up to date, and sends the teacher's changes.
pub(crate) const SCRIPT: &str = include_str!("live.js");
