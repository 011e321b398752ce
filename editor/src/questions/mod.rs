//! Writing and finding questions: the form, an opponent's list, and the table of them all.

pub(crate) mod actions;
mod draft;
mod form;
pub(crate) mod list;
mod player_view;
mod search;
mod table;

pub(crate) use form::Form;
pub(crate) use table::Table;
