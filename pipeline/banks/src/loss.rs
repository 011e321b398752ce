//! What an export cannot hold.

/// One thing that a format loses of one question.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Loss {
    /// A clause, such as "GIFT cannot hold its unit". For a whole question, it begins "it was left out".
    pub(super) what: &'static str,
    pub(super) hint: &'static str,
}

impl Loss {
    pub(super) const PICTURE: Self = Self {
        what: "one of its pictures is missing, so only its name was written",
        hint: "add the picture",
    };
    pub(super) const ENDLESS_NUMBER: Self = Self {
        what: "Moodle has no fractions, so its number was rounded and may be off by a thousandth of itself",
        hint: "give it as a decimal with a tolerance",
    };
    pub(super) const RICH_PARTNER: Self = Self {
        what: "Moodle shows the right-hand side of a pair as plain text",
        hint: "put formatting, formulas and pictures on the left-hand side",
    };
    pub(super) const KIND: Self = Self {
        what: "it was left out, because the format has no such kind of question",
        hint: "export as Moodle XML",
    };
}
