//! What an export cannot hold.

use std::path::Path;

use pokelenny_files::diagnostic::Diagnostic;
use pokelenny_files::wording::quoted;

/// What a format loses of one question.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Loss {
    /// A clause, such as "GIFT cannot hold its unit".
    pub(super) what: &'static str,
    pub(super) hint: &'static str,
    /// Whether the question is left out.
    pub(super) is_whole: bool,
}

impl Loss {
    pub(super) const PICTURE: Self =
        Self::part("one of its pictures is missing, so only its name was written", "add the picture");
    pub(super) const ENDLESS_NUMBER: Self = Self::part(
        "Moodle has no fractions, so its number was rounded and may be off by a thousandth of itself",
        "give it as a decimal with a tolerance",
    );
    pub(super) const RICH_PARTNER: Self = Self::part(
        "Moodle shows the right-hand side of a pair as plain text",
        "put formatting, formulas and pictures on the left-hand side",
    );
    pub(super) const KIND: Self =
        Self::whole("the format has no such kind of question", "export as Moodle XML");

    pub(super) const fn part(what: &'static str, hint: &'static str) -> Self {
        Self { what, hint, is_whole: false }
    }

    pub(super) const fn whole(why: &'static str, hint: &'static str) -> Self {
        Self { what: why, hint, is_whole: true }
    }

    /// The warning about the question with this `prompt`, in the file at `path`.
    pub(super) fn warning(self, prompt: &str, path: &Path) -> Diagnostic {
        let (code, lead) =
            if self.is_whole { ("left-out", "it was left out, because ") } else { ("not-exported", "") };
        Diagnostic::warning(code, path, format!("{}: {lead}{}", quoted(prompt), self.what), self.hint)
    }
}
