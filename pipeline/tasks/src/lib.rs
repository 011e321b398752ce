//! What the tasks share with their tests: running programs, and driving a browser.

mod browser;
mod editor_page;
mod program;

pub use browser::{Browser, Engine};
pub use editor_page::EditorPage;
pub use program::{Result, output};
