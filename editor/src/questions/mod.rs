//! Writing and finding questions: the form, an opponent's list, and the table of them all.

pub(crate) mod actions;
mod fields;
mod form;
pub(crate) mod kinds;
pub(crate) mod list;
mod moving;
pub(crate) mod outline;
mod pages;
mod pictures;
mod player_view;
mod search;
mod table;
mod writing;

pub(crate) use form::Form;
pub(crate) use pictures::remove_picture;
pub(crate) use player_view::PlayerView;
pub(crate) use table::Table;
