//! The editor as a designer meets it.

#![expect(
    clippy::disallowed_methods,
    clippy::disallowed_types,
    reason = "the tests play the other programs, on a real disk"
)]

mod class;
mod desk;
mod driver;
mod files;
mod importing;
mod keeping;
mod kinds;
mod language;
mod levels;
mod memory;
mod mending;
mod opponents;
mod pocket;
mod questions;
mod safety;
mod two_writers;
mod undo;
mod window;
mod writing;
