//! Maps, their opponents and the opponents' questions.

use serde::{Deserialize, Serialize};

use crate::{Look, Pos, Shuffle};

/// One segment of the world, with its bucket of opponents.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Map {
    /// Permanent id.
    pub id: String,
    /// The name that the player sees.
    pub name: String,
    /// Index into [`Pack::themes`](crate::Pack::themes).
    pub theme: usize,
    /// Who stands here.
    pub opponents: Vec<Opponent>,
}

/// Somebody who asks questions.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Opponent {
    /// Permanent id.
    pub id: String,
    /// The name that the player sees.
    pub name: String,
    /// What they do; may be empty.
    pub role: String,
    /// Said with the challenge; may be empty.
    pub greeting: String,
    /// Said when defeated; may be empty.
    pub parting: String,
    /// The parts of their figure.
    pub look: Look,
    /// A key of [`Pack::images`](crate::Pack::images) that replaces the battle figure.
    pub portrait: Option<String>,
    /// The tile on which they stand, within their segment.
    pub place: Pos,
    /// Their pool: at least one. A pool smaller than an encounter repeats, which only a play-test allows.
    pub questions: Vec<Question>,
}

/// A question with one right choice.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Question {
    /// Permanent id, unique in the pack.
    pub id: String,
    /// What is asked.
    pub prompt: String,
    /// The choices in the designer's order.
    pub choices: Vec<String>,
    /// Index of the right choice.
    pub answer: usize,
    /// Shown after the answer; may be empty.
    pub explanation: String,
    /// Which choices may move.
    pub shuffle: Shuffle,
}
