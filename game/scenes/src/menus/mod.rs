//! The screens around the two games.

mod collection;
mod confirm;
mod name;
mod notice;
mod scores;
mod settings;

pub(crate) use collection::Collection;
pub(crate) use confirm::Confirm;
pub(crate) use name::NameEntry;
pub(crate) use notice::Notice;
pub(crate) use scores::Scores;
pub(crate) use settings::SettingsMenu;
