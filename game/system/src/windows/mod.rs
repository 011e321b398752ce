//! Windows.

#![allow(unsafe_code, reason = "calls into the system")]

mod process;
mod window;

pub(crate) use process::{alert, prepare};
pub use window::Window;
