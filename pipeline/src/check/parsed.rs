//! An opponent as the checks see them.

use pokelenny_files::diagnostic::{Diagnostic, Subject};
use pokelenny_files::wording::quoted;

use crate::project::{Document, OpponentFile};

/// An opponent whose file parses.
#[derive(Clone, Copy)]
pub(super) struct Parsed<'a> {
    pub(super) file: &'a OpponentFile,
    pub(super) document: &'a Document<OpponentFile>,
}

impl<'a> Parsed<'a> {
    pub(super) fn of(document: &'a Document<OpponentFile>) -> Option<Self> {
        Some(Self { document, file: document.value.as_ref()? })
    }

    pub(super) fn error(
        self,
        code: &'static str,
        key: &str,
        message: String,
        hint: impl Into<String>,
    ) -> Diagnostic {
        self.document.error(code, key, message, hint).about(Subject::Opponent(self.file.id.clone()))
    }

    /// What messages call them.
    pub(super) fn name(self) -> String {
        quoted(if self.file.name.trim().is_empty() { &self.file.id } else { &self.file.name })
    }
}
