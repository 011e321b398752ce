//! Formulas in questions.

mod error;
mod setting;
mod shapes;
#[cfg(test)]
mod tests;
mod words;

pub use error::FormulaError;
pub use setting::typeset;
