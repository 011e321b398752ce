//! Text with styles, code, lists, tables, formulas, pictures and gaps.
//!
//! A [`RichText`] is its markup, so that a project's file, the editor's field and the pack hold one thing.
//! Only an exact tag that is closed is a tag. All else is text, so every string is valid markup.

mod block;
mod parse;
mod plain;
mod scan;
#[cfg(test)]
mod tests;
mod text;
mod write;

pub use block::{Block, Inline, Line, Style};
pub use text::RichText;
