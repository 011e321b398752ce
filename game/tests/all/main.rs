//! The game's binary, from outside. The ignored tests need a display and `xdotool`.
#![expect(clippy::unwrap_used, reason = "a test's helper fails by panicking")]

mod commands;
mod driver;
mod furnished;
mod kinds_window;
mod quiz_window;
mod reaper_window;
#[cfg(target_os = "linux")]
mod redrawing_window;
mod released;
mod seven_kinds;
mod snapshot;
#[cfg(target_os = "linux")]
mod typing_window;
mod world_window;
