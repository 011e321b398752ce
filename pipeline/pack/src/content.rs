//! Maps, their opponents and the opponents' questions.

use std::borrow::Cow;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::{Body, Crossing, Look, PlainView, Pos, Shuffle, Thing};

/// One segment of the world, with its opponents.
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
    /// Its signs, guides, duellists, and at most one boss.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub things: Vec<Thing>,
    /// Index into [`Pack::layouts`](crate::Pack::layouts), unless it is the base map.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub layout: Option<usize>,
    /// The ways to the next map, unless they are the base map's columns. Ask
    /// [`Pack::crossings`](crate::Pack::crossings).
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub crossings: Option<Vec<Crossing>>,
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

/// A question of any kind, which [`body`](Self::body) gives.
///
/// A single choice in plain text is held in the public fields. For any other they are a [`PlainView`].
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
    /// What it is about; may be empty.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub topic: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    body: Option<Arc<Body>>,
}

impl Question {
    /// The question with this id and content.
    pub fn new(id: impl Into<String>, body: Body) -> Self {
        let mut question = Self { id: id.into(), ..Self::default() };
        question.set_body(body);
        question
    }

    /// Its content.
    pub fn body(&self) -> Cow<'_, Body> {
        self.stored_body().map_or_else(|| Cow::Owned(self.literal()), Cow::Borrowed)
    }

    /// Replaces its content.
    pub fn set_body(&mut self, body: Body) {
        let answer;
        PlainView {
            prompt: self.prompt,
            choices: self.choices,
            answer,
            explanation: self.explanation,
            shuffle: self.shuffle,
        } = body.plain_view();
        self.answer = answer.unwrap_or_default();
        self.body = (self.literal() != body).then(|| body.into());
    }

    /// Its content, unless the public fields hold all of it.
    pub(crate) fn stored_body(&self) -> Option<&Body> {
        self.body.as_deref()
    }

    fn literal(&self) -> Body {
        let Self { prompt, choices, answer, explanation, shuffle, .. } = self.clone();
        PlainView { prompt, choices, answer: Some(answer), explanation, shuffle }.into()
    }
}
