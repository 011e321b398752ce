//! The screens of PokéLenny: drawing, input and sound for a given pack and a given [`Host`].
//!
//! [`App`] is the whole game. [`MapPainter`], [`QuestionPreview`] and [`figure_sheet`] are the parts of it that the
//! editor shows. All but `figure_sheet` need macroquad's window to be open.

mod app;
#[cfg(test)]
mod audit;
mod bookmark;
mod device;
mod entry;
mod figure;
mod game;
mod gpu;
mod host;
mod menus;
mod mirror;
mod player;
mod players;
mod quiz;
mod reaper;
mod refusal;
mod roster;
mod save;
mod screen;
mod seating;
mod settings;
mod storage;
mod title;
mod ui;
mod window;
mod world;

pub use app::{App, Flow, Start};
pub use device::Device;
pub use entry::{Entry, Keystroke, TextField};
pub use figure::figure_sheet;
pub use host::Host;
pub use mirror::{Mirror, Request};
pub use player::{Answer, Classroom, Identity, Report};
pub use quiz::QuestionPreview;
#[doc(hidden)]
pub use ui::lay_out;
pub use window::{open_window, sleepy, window_conf};
pub use world::{MapPainter, in_theme, snapshot, snapshot_map};

/// The first name of [`QuestionPreview`].
#[deprecated(note = "renamed to `QuestionPreview`")]
pub type Preview = QuestionPreview;
