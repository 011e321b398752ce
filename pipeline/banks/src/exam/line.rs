//! A line of a test: the unit of which its questions are made.

use super::signs::{self, Numbered, Offered};
use crate::document::{Role, Text};
use crate::heading::Heading;

/// A line of text, a block of code, or a table that belongs to a prompt.
#[derive(Clone, Debug, Default)]
pub(super) struct Line {
    /// Its line or paragraph in the file.
    pub(super) number: usize,
    pub(super) text: Text,
    pub(super) role: Role,
    pub(super) after_blank: bool,
    /// A table's cells. Its text is then only what a preview quotes.
    pub(super) rows: Vec<Vec<Text>>,
}

impl Line {
    pub(super) fn new(number: usize, text: Text) -> Self {
        Self { number, text, ..Self::default() }
    }

    pub(super) fn as_str(&self) -> &str {
        self.text.as_str()
    }

    /// The same line with only `piece`, which is cut from its text.
    pub(super) fn with(&self, piece: &str) -> Self {
        Self {
            role: self.role,
            after_blank: self.after_blank,
            ..Self::new(self.number, self.text.piece(piece))
        }
    }

    /// Its text, unless it is code or a table, in which no sign has a meaning.
    pub(super) fn prose(&self) -> Option<&str> {
        (self.role != Role::Code && self.rows.is_empty()).then(|| self.as_str().trim())
    }

    pub(super) fn numbered(&self) -> Option<Numbered<'_>> {
        signs::numbered(self.prose()?)
    }

    pub(super) fn offered(&self) -> Option<Offered<'_>> {
        signs::offered(self.prose()?)
    }

    /// Whether it is plainly written as the choice with this index.
    pub(super) fn is_choice(&self, index: usize) -> bool {
        self.offered().is_some_and(|it| it.index() == Some(index) && it.form.stop != ' ')
    }

    pub(super) fn field(&self) -> Option<(Heading, &str)> {
        signs::field(self.prose()?)
    }

    /// What follows `Answer:`, if it begins so.
    pub(super) fn key(&self) -> Option<&str> {
        self.field().filter(|it| signs::is_key(it.0)).map(|it| it.1)
    }

    /// Whether it has no words of its own: it is code, a table or a picture.
    pub(super) fn is_exhibit(&self) -> bool {
        self.prose()
            .is_none_or(|it| self.text.objects().next().is_some() && !it.contains(char::is_alphanumeric))
    }
}

/// The text of `lines`, one below another.
pub(super) fn joined(lines: &[Line]) -> Text {
    Text::joined(lines.iter().map(|it| &it.text), "\n")
}
