//! The screens about who is playing.

mod figure;
mod list;
mod profile;

pub(crate) use figure::FigurePicker;
pub(crate) use list::{Players, ask_who, someone_else};
