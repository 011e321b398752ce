//! Why an item is left out, in words.

use pokelenny_files::diagnostic::Fix;
use pokelenny_files::wording::quoted;
use pokelenny_pack::limits;

/// Why an item gives no task. What is wrong with a task that it does give is for `Body::faults` to say.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Reason {
    /// It asks nothing, and is kept as a sign if it says anything.
    Description,
    NoKey,
    SeveralRight,
    /// The key, which names no choice.
    UnknownKey(String),
    /// The key, which names one choice as a letter or position and another as text.
    UnclearKey(String),
    TooFewChoices,
    EmptyChoice,
    /// What a list gives for a term is too long to be typed.
    LongDefinition,
    /// The kind of question, with its article.
    Kind(String),
    /// What is wrong with how it is written, and how to mend it.
    Malformed(&'static str, &'static str),
}

impl Reason {
    pub(super) fn essay() -> Self {
        Self::kind("an essay question")
    }

    pub(super) fn calculated() -> Self {
        Self::kind("a calculated question, whose numbers change each time")
    }

    /// A question of a type that has no counterpart here.
    pub(super) fn of_type(name: &str) -> Self {
        Self::Kind(format!("a question of the type {}", quoted(name)))
    }

    /// What would mend it, other than a change to the file.
    pub(super) fn fix(&self) -> Option<Fix> {
        match self {
            Self::UnclearKey(_) => Some(Fix::ChooseKeyStyle),
            Self::LongDefinition => Some(Fix::ChoosePairStyle),
            _ => None,
        }
    }

    pub(super) fn kind(name: &str) -> Self {
        Self::Kind(name.to_owned())
    }

    pub(super) fn message_and_hint(&self) -> (String, &'static str) {
        let fewest = limits::CHOICES.start();
        match self {
            Self::Description => ("it is a description with nothing to show".into(), "give it a text"),
            Self::NoKey => ("it has no key".into(), "say which choice is right"),
            Self::SeveralRight => ("it has several right answers".into(), "leave one right choice"),
            Self::UnknownKey(key) => (
                format!("its key {} is not among its choices", quoted(key)),
                "name one of its choices, in the same way as the other keys do",
            ),
            Self::UnclearKey(key) => (
                format!("its key {} could name either of two choices", quoted(key)),
                "say how keys are written with --key letter, --key position or --key text",
            ),
            Self::TooFewChoices => (format!("it has fewer than {fewest} choices"), "add wrong choices"),
            Self::EmptyChoice => ("one of its choices has no text".into(), "give each choice in words"),
            Self::LongDefinition => (
                "its answer is too long to be typed word for word".into(),
                "ask for the other side with --reverse, or use --pairs choose",
            ),
            Self::Kind(kind) => {
                (format!("it is {kind}"), "rewrite it as a kind of question that has a fixed key")
            }
            Self::Malformed(message, hint) => ((*message).to_owned(), hint),
        }
    }
}
