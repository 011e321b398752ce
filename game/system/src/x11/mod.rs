//! X11. Each part has a second connection to the display.

mod finding;
mod input_method;
mod keymap;
mod window;
mod xlib;

pub use finding::find_window;
pub use input_method::{InputMethod, Press};
pub use keymap::Keymap;
pub use window::Window;
