//! What miniquad lacks on each desktop system: dead keys, input methods, dropped folders, and waking a window.

mod accents;
#[cfg(target_os = "macos")]
mod macos;
#[cfg(windows)]
mod windows;
#[cfg(target_os = "linux")]
mod x11;

use std::process::ExitCode;

pub use accents::{Accents, Typed};
#[cfg(target_os = "macos")]
pub use macos::{Composer, Window};
#[cfg(windows)]
pub use windows::Window;
#[cfg(target_os = "linux")]
pub use {
    x11::{InputMethod, Keymap, Press, Window, find_window},
    xkeysym::Keysym,
};

/// Runs a program that opens a window, and tells whoever started it if that fails.
pub fn launch(program: impl FnOnce() -> Result<(), String>) -> ExitCode {
    #[cfg(windows)]
    windows::prepare();
    let Err(error) = program() else { return ExitCode::SUCCESS };
    eprintln!("error: {error}");
    #[cfg(windows)]
    windows::alert(&error);
    ExitCode::FAILURE
}
