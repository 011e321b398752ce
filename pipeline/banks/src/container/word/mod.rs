//! Word's `.docx`, as it shows with every tracked change accepted.

mod body;
mod equation;
mod lists;
mod styles;
mod symbols;

pub(super) use body::read;
pub(super) use symbols::bullet;
