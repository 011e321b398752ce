//! Moodle XML, and what it shares with GIFT.

pub(crate) mod answers;
mod gaps;
pub(crate) mod names;
mod read;
mod write;
mod xml;

pub(crate) use read::read;
pub(crate) use write::write;
