//! Terms and their definitions, and the questions that are made of them.

pub(crate) mod anki;
mod ask;
mod card;
pub(crate) mod lines;
mod side;

pub(crate) use ask::ask;
pub(crate) use card::Card;
pub(crate) use side::Side;
