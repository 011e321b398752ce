//! Moodle's GIFT.

mod answers;
mod blocks;
mod read;
mod signs;
mod write;

pub(crate) use read::{evidence, read};
pub(crate) use write::write;
