//! What the tasks share with their tests: running programs, and driving a browser.

mod browser;
mod program;

pub use browser::Browser;
pub use program::{Result, output};
