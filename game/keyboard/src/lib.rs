//! What miniquad drops on X11: dead keys, input methods, and waking a window. Each has a second connection to the
//! display.

mod accents;
#[cfg(target_os = "linux")]
mod input_method;
#[cfg(target_os = "linux")]
mod keymap;
#[cfg(target_os = "linux")]
mod waker;
#[cfg(target_os = "linux")]
mod window;
#[cfg(target_os = "linux")]
mod xlib;

pub use accents::{Accents, Typed};
#[cfg(target_os = "linux")]
pub use {
    input_method::{InputMethod, Press},
    keymap::Keymap,
    waker::Waker,
    window::find_window,
    xkeysym::Keysym,
};
