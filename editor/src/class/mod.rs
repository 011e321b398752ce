//! The Class tab: what the players' results say, beginning with what to do about them.

mod advice;
pub(crate) mod answers;
mod grid;
mod pieces;
mod players;
mod questions;
mod tab;

pub(crate) use tab::ClassTab;
