//! Fonts for the scripts that the built-in one lacks: finding them, and cutting them down.

mod alphabet;
mod cut;
pub(crate) mod face;
mod file;
mod installed;
#[cfg(test)]
pub(crate) mod tests;

pub use alphabet::with_alphabets;
pub use cut::cut;
pub use face::may_embed;
pub use installed::{Found, find_installed, suggested};
