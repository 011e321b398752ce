//! The editor as a designer meets it.

mod desk;
mod driver;
mod files;
mod importing;
mod opponents;
mod questions;
mod released;
mod safety;
mod undo;
mod window;
