//! Dead keys, which miniquad drops on X11. They are read over a second connection to the display.

mod accents;
#[cfg(target_os = "linux")]
mod keymap;
#[cfg(target_os = "linux")]
mod listener;
#[cfg(target_os = "linux")]
mod waker;

pub use accents::{Accents, Typed};
#[cfg(target_os = "linux")]
pub use keymap::Keymap;
#[cfg(target_os = "linux")]
pub use listener::{DeadKeys, find_window};
#[cfg(target_os = "linux")]
pub use waker::Waker;
