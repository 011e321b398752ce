//! The heavy work on rich text, done once so that the game need not: pictures are scaled and compressed,
//! formulas become outlines, fonts are found and cut down, and Thai is parted into words.
//!
//! All but [`font::find_installed`] are functions of their arguments alone, and need no threads.

pub mod font;
mod formula;
mod lettering;
mod lexicon;
mod outline;
mod picture;

pub use formula::{FormulaError, typeset};
pub use lexicon::unspaced_words;
pub use picture::{illustrate, lettering};
