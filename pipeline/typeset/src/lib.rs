//! The heavy work on rich text, done once so that the game need not: pictures are scaled and compressed,
//! formulas become outlines, and fonts are found and cut down.
//!
//! All but [`font::find_installed`] are functions of their arguments alone, and need no threads.

pub mod font;
mod formula;
mod lettering;
mod outline;
mod picture;

pub use formula::{FormulaError, typeset};
pub use picture::{illustrate, lettering};
