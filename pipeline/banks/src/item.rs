//! What reading a bank gives.

use pokelenny_files::diagnostic::Diagnostic;

/// A question with one right choice.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Item {
    /// The permanent id that an export gave it. A bank's own numbering is not one.
    pub id: Option<String>,
    /// What is asked.
    pub prompt: String,
    /// Two to six different choices.
    pub choices: Vec<String>,
    /// The index of the right choice.
    pub answer: usize,
    /// Why it is right; may be empty.
    pub explanation: String,
    /// The name of whoever asks it.
    pub opponent: Option<String>,
    /// A line about that opponent, such as the title of a guest's episode.
    pub opponent_role: Option<String>,
    /// Its topic.
    pub category: Option<String>,
    /// The line or row where it starts, from 1.
    pub line: usize,
}

/// What a file held.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Bank {
    /// The usable questions, in the file's order. There may be none.
    pub items: Vec<Item>,
    /// One warning for each item that was left out, with its line and the reason.
    pub skipped: Vec<Diagnostic>,
    /// Guesses that were made, and what may have been lost.
    pub warnings: Vec<Diagnostic>,
}
