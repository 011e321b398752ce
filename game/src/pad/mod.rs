//! Gamepads. Their buttons are bits, by their numbers in the W3C's standard layout.

#[cfg_attr(target_os = "linux", path = "joydev.rs")]
#[cfg_attr(not(target_os = "linux"), path = "gilrs.rs")]
mod system;

pub(crate) use system::watch;
