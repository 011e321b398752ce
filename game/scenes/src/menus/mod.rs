//! The screens around the two games.

mod class;
mod collection;
mod confirm;
mod name;
mod notice;
mod scores;
mod settings;

pub(crate) use class::ClassBoard;
pub(crate) use collection::Collection;
pub(crate) use confirm::{Confirm, Detour};
pub(crate) use name::NameEntry;
pub(crate) use notice::Notice;
pub(crate) use scores::{Scores, run_name};
pub(crate) use settings::SettingsMenu;
