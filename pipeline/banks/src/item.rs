//! What reading a bank gives.

use std::borrow::Cow;
use std::collections::BTreeMap;

use pokelenny_files::diagnostic::Diagnostic;
use pokelenny_pack::{Body, Bytes, PlainView, RichText, Shuffle};

use crate::source::{KeyFound, Source};

/// A question of any kind, which [`body`](Self::body) gives.
///
/// A single choice in plain text is held in the public fields. For any other they are a [`PlainView`].
/// Items are equal whatever their `source`, `key_found` and `doubts`, which only tell how they were read.
#[derive(Clone, Debug, Default, Eq)]
#[non_exhaustive]
pub struct Item {
    /// The permanent id that an export gave it. A bank's own numbering is not one.
    pub id: Option<String>,
    /// What is asked.
    pub prompt: String,
    /// The choices.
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
    /// Its pictures, by the names that its texts give. One that is not here is beside the bank, or missing.
    pub pictures: BTreeMap<String, Bytes>,
    /// The lines that it came from.
    pub source: Source,
    /// How its key was found.
    pub key_found: KeyFound,
    /// What was guessed about it, or may have been lost, in a phrase each.
    pub doubts: Vec<String>,
    pub(crate) body: Option<Body>,
}

impl PartialEq for Item {
    fn eq(&self, other: &Self) -> bool {
        fn compared(it: &Item) -> impl PartialEq {
            let content = (&it.prompt, &it.choices, it.answer, &it.explanation, &it.pictures, &it.body);
            (content, &it.id, &it.opponent, &it.opponent_role, &it.category, it.line)
        }
        compared(self) == compared(other)
    }
}

impl Item {
    /// The item with this content, and nothing else.
    pub fn new(body: Body) -> Self {
        let mut item = Self::default();
        item.set_body(body);
        item
    }

    /// Its content.
    pub fn body(&self) -> Cow<'_, Body> {
        self.body.as_ref().map_or_else(|| Cow::Owned(self.literal()), Cow::Borrowed)
    }

    /// Replaces its content.
    pub fn set_body(&mut self, body: Body) {
        let answer;
        PlainView { prompt: self.prompt, choices: self.choices, answer, explanation: self.explanation, .. } =
            body.plain_view();
        self.answer = answer.unwrap_or(self.choices.len());
        self.body = (self.literal() != body).then_some(body);
    }

    /// Whether a person should look at it before it is asked.
    pub fn is_unsure(&self) -> bool {
        !self.doubts.is_empty()
    }

    fn literal(&self) -> Body {
        let (prompt, choices, explanation) =
            (self.prompt.clone(), self.choices.clone(), self.explanation.clone());
        let (answer, shuffle) = (Some(self.answer).filter(|&it| it < choices.len()), Shuffle::of(&choices));
        PlainView { prompt, choices, answer, explanation, shuffle }.into()
    }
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
    /// The items of [`skipped`](Self::skipped), in the same order, for a person to mend.
    pub left_out: Vec<Skipped>,
    /// Texts among the questions that ask nothing.
    pub signs: Vec<Sign>,
    /// The tags of its languages, if it has several. [`Options::language`](crate::Options::language) picks one.
    pub languages: Vec<String>,
}

/// An item that cannot be asked as it stands.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Skipped {
    /// Its prompt, place, source, topic and pictures. [`Item::set_body`] makes a question of it.
    pub item: Item,
    /// What could be read of it, with no key or with the fault that [`Body::faults`] names.
    pub draft: Option<Body>,
    /// Why it was left out.
    pub reason: String,
    /// How to mend it in the file.
    pub hint: String,
    /// Whether a key is all that its draft needs.
    pub lacks_key: bool,
    /// How many of the bank's items come before it.
    pub position: usize,
}

/// A description: a text that is only read.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Sign {
    /// What it says.
    pub text: RichText,
    /// Its topic.
    pub category: Option<String>,
    /// How many of the bank's items come before it.
    pub position: usize,
    /// The line where it starts, from 1.
    pub line: usize,
    /// Its pictures, as an [`Item`] has them.
    pub pictures: BTreeMap<String, Bytes>,
}
