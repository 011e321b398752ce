//! Designers' files: the store that keeps them, how their bytes become text and pictures, and the
//! diagnostics that say what is wrong with them.

#[cfg(feature = "archive")]
pub mod archive;
pub mod diagnostic;
pub mod json;
pub mod picture;
pub mod store;
pub mod text;
pub mod wording;
