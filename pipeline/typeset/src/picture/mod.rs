//! Pictures in questions.

mod encode;
mod illustration;
mod svg;
#[cfg(test)]
mod tests;

pub use illustration::{illustrate, lettering};
