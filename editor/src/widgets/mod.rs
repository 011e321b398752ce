//! The pieces that every panel is built from, so that all of them look and behave alike.

mod dialog;
mod drag;
mod field;
mod pieces;

pub(crate) use dialog::*;
pub(crate) use drag::*;
pub(crate) use field::*;
pub(crate) use pieces::*;
