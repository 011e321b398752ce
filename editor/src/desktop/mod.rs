//! The editor on a desktop computer.

#![expect(
    clippy::disallowed_methods,
    clippy::disallowed_types,
    reason = "this is where the computer is reached"
)]

mod alarm;
#[cfg_attr(not(target_os = "linux"), path = "system_chooser.rs")]
mod chooser;
#[cfg(target_os = "macos")]
mod composing;
mod computer;
#[cfg_attr(target_os = "linux", path = "x11.rs")]
#[cfg_attr(not(target_os = "linux"), path = "native.rs")]
mod display;
mod input;
mod keyboard;
mod pane;
mod server;
mod start;
#[cfg(target_os = "linux")]
mod strokes;

pub use start::run;
