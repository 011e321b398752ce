//! The editor for PokéLenny projects.
//!
//! A [`Document`] holds the project and is the only thing that changes it. The [`Editor`] is egui panels over
//! a document; they make no macroquad calls, so tests drive them without a window. [`run_on`] gives them one,
//! on a desktop or in a page.
//! Files, time and the rest of the computer are reached only through a [`platform::Platform`].

mod attach;
mod class;
mod command;
#[cfg(not(target_arch = "wasm32"))]
mod desktop;
mod document;
mod figures;
mod import;
mod language;
mod map;
mod opponents;
pub mod platform;
mod problems;
mod questions;
mod rules;
mod settings;
mod shell;
mod stage;
mod theme;
mod things;
mod widgets;
mod window;

#[cfg(not(target_arch = "wasm32"))]
pub use desktop::run;
pub use document::Document;
pub use shell::Editor;
pub use window::run_on;
