//! Writing rich text in a plain field: the buttons, what they do to a selection, and how markup is shown.

pub(super) mod colouring;
pub(super) mod format;
mod formulas;
pub(super) mod toolbar;
