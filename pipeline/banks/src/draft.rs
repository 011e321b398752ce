//! A question as a file gave it.

use crate::item::Item;
use crate::markup::Markup;

/// A text as a reader found it.
#[derive(Clone, Debug, Default)]
pub(super) struct Field {
    pub(super) text: String,
    pub(super) markup: Markup,
}

impl Field {
    pub(super) fn new(text: impl Into<String>, markup: Markup) -> Self {
        Self { text: text.into(), markup }
    }
}

/// A question as a reader found it.
#[derive(Debug, Default)]
pub(super) struct Draft {
    pub(super) prompt: Field,
    pub(super) choices: Vec<Field>,
    pub(super) explanation: Field,
    pub(super) has_picture: bool,
    /// Its id, opponent, category and line. The rest is filled in from the fields above.
    pub(super) item: Item,
}
