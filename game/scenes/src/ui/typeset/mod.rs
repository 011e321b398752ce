//! The one text engine: it lays text out as a [`Sheet`] of marks, in pixels. Nothing here needs a window.
//!
//! `harfrust` shapes, `unicode-bidi` orders and `unicode-linebreak` finds the ends of lines.

mod blocks;
mod breaks;
mod cache;
mod font;
pub(super) mod formula;
mod inlines;
mod lines;
mod outline;
mod paragraph;
mod picture;
mod sheet;
#[cfg(test)]
mod tests;
mod typesetter;

pub(super) use self::cache::Cache;
pub(super) use self::font::Glyph;
pub(super) use self::inlines::Fitting;
pub(super) use self::lines::{LINE_HEIGHT, Setting};
pub(super) use self::outline::LARGEST_SIDE;
pub(super) use self::paragraph::is_rtl;
pub(super) use self::picture::decode;
pub(super) use self::sheet::{Ink, Sheet};
pub(super) use self::typesetter::Typesetter;
pub use self::typesetter::lay_out;
