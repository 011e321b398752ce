//! HTML as rich text, and rich text as HTML. Nothing is run or fetched.

mod lines;
mod look;
mod mathml;
mod prose;
mod read;
mod tree;
mod write;

pub(crate) use prose::{document, object};
pub(crate) use read::{Page, read};
pub(crate) use write::write;
