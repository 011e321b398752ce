//! macOS.

#![allow(unsafe_code, reason = "calls into the system")]

mod composer;
mod window;

pub use composer::Composer;
pub use window::Window;
