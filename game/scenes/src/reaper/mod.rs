//! The screens of Reaper mode.

mod briefing;
mod calculator;
mod dialogs;
mod duel;
mod line;
mod lobby;
mod phrasing;
mod plates;
mod receipt;
mod report;
mod saves;
mod shop;
mod sizes;
mod stage;

pub(crate) use duel::Duel;
pub(crate) use lobby::Lobby;
