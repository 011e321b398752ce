//! A question as an opponent's file holds it.

use pokelenny_pack::{Body, Fault, Kind, RichText, Shuffle};
use serde::ser::SerializeMap;
use serde::{Deserialize, Serialize, Serializer};
use serde_json::Value;

use super::document::text_or_null;
use super::task_keys::{self, Keys, Reader, Slip, keys_of, kind_named, position, well_typed};

/// The keys that format 1 knows.
const FIRST_KEYS: [&str; 5] = ["id", "prompt", "choices", "answer", "explanation"];

/// A question of any kind, which [`body`](Self::body) gives. It may be a broken draft.
///
/// A single choice in plain text is held in the public fields alone.
#[derive(Clone, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(from = "Stored")]
#[non_exhaustive]
pub struct QuestionEntry {
    /// Permanent id.
    pub id: String,
    /// What it is about; may be empty.
    pub topic: String,
    /// What is asked, as the file spells it.
    pub prompt: String,
    /// The choices, for the kinds that have them.
    pub choices: Vec<String>,
    /// The right choice's text, for a single choice.
    pub answer: String,
    /// Shown after the answer.
    pub explanation: String,
    /// The keys of other kinds, and unknown ones, which so follow the question to another opponent.
    more: Keys,
}

#[derive(Default, Deserialize)]
#[serde(default, expecting = "a question in { }")]
struct Stored {
    id: String,
    prompt: String,
    choices: Vec<String>,
    answer: String,
    #[serde(deserialize_with = "text_or_null")]
    explanation: String,
    #[serde(flatten)]
    more: Keys,
}

impl From<Stored> for QuestionEntry {
    fn from(Stored { id, prompt, choices, answer, explanation, mut more }: Stored) -> Self {
        let topic = well_typed(&more, "topic").inspect(|_| drop(more.shift_remove("topic")));
        Self { id, topic: topic.unwrap_or_default(), prompt, choices, answer, explanation, more }
    }
}

impl Serialize for QuestionEntry {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let (kind, mut map) = (self.kind(), serializer.serialize_map(None)?);
        let stage = |key: &str| match key {
            "topic" if !self.topic.is_empty() => None,
            "kind" | "markup" => Some(0),
            _ => Some(if keys_of(kind).contains(&key) { 1 } else { 2 }),
        };
        let more = |wanted| self.more.iter().filter(move |(key, _)| stage(key) == Some(wanted));
        map.serialize_entry("id", &self.id)?;
        if !self.topic.is_empty() {
            map.serialize_entry("topic", &self.topic)?;
        }
        more(0).try_for_each(|(key, value)| map.serialize_entry(key, value))?;
        map.serialize_entry("prompt", &self.prompt)?;
        if kind == Kind::Single || !self.choices.is_empty() {
            map.serialize_entry("choices", &self.choices)?;
        }
        if kind == Kind::Single || !self.answer.is_empty() {
            map.serialize_entry("answer", &self.answer)?;
        }
        more(1).try_for_each(|(key, value)| map.serialize_entry(key, value))?;
        map.serialize_entry("explanation", &self.explanation)?;
        more(2).try_for_each(|(key, value)| map.serialize_entry(key, value))?;
        map.end()
    }
}

impl QuestionEntry {
    /// A question with this id, and nothing else.
    pub fn with_id(id: String) -> Self {
        Self { id, ..Self::default() }
    }

    /// Its kind.
    pub fn kind(&self) -> Kind {
        self.reader().kind()
    }

    /// The index of the right choice, if it is a single choice whose answer is one of the choices.
    pub fn key(&self) -> Option<usize> {
        self.reader().key().filter(|_| self.kind() == Kind::Single)
    }

    /// Whether it says what is right, whatever its kind and whatever else is wrong with it.
    pub fn has_key(&self) -> bool {
        let (body, slips) = self.read();
        let is_unkeyed = |it: &Fault| it.code() == "missing-key";
        slips.is_empty() && !body.task.summary().key.is_empty() && !body.faults().iter().any(is_unkeyed)
    }

    /// Its content.
    pub fn body(&self) -> Body {
        self.read().0
    }

    /// Replaces its content. Text that needs no markup is kept literal, and unknown keys stay.
    pub fn set_body(&mut self, mut body: Body) {
        if self.body() == body {
            return;
        }
        let kind = body.task.kind();
        let is_literal =
            |it: &&mut RichText| it.as_literal().is_some_and(|text| RichText::literal(&text) == **it);
        let has_markup = kind == Kind::Gaps || !body.texts_mut().iter().all(is_literal);
        let text: fn(&RichText) -> String =
            if has_markup { |it| it.markup().to_owned() } else { |it| it.as_literal().unwrap_or_default() };
        let mut keys = task_keys::write(&body.task, text);
        if has_markup && kind != Kind::Gaps {
            keys.insert("markup".to_owned(), true.into());
        }
        let choices: Vec<String> = well_typed(&keys, "choices").unwrap_or_default();
        // An answer that was never among the choices is kept, as a clue to which was meant.
        let is_clue = [kind, self.kind()] == [Kind::Single; 2]
            && !keys.contains_key("marked")
            && self.key().or(position(&choices, &self.answer)).is_none();
        let answer = well_typed(&keys, "answer").or(is_clue.then(|| self.answer.clone()));
        let old_kind = self.kind();
        let is_spent = |key: &str, it: &Value| {
            key == "kind" && kind_named(it).is_some()
                || [old_kind, kind].iter().any(|&kind| is_used(kind, key, it))
        };
        self.more.retain(|key, it| !is_spent(key, it));
        self.more.extend(keys.into_iter().filter(|(key, _)| !FIRST_KEYS.contains(&key.as_str())));
        (self.prompt, self.explanation) = (text(&body.prompt), text(&body.explanation));
        (self.choices, self.answer) = (choices, answer.unwrap_or_default());
    }

    /// Its content, and the values that had to be passed over.
    pub(crate) fn read(&self) -> (Body, Vec<Slip>) {
        let mut reader = self.reader();
        let kind = reader.kind();
        if kind == Kind::Gaps || well_typed(&self.more, "markup") == Some(true) {
            reader.rich = |it| RichText::from_markup(it);
        }
        let mut body = Body::new((reader.rich)(&self.prompt), reader.task(kind));
        body.explanation = (reader.rich)(&self.explanation);
        (body, reader.slips)
    }

    /// The keys that it has and does not use.
    pub(crate) fn unused_keys(&self) -> impl Iterator<Item = &str> {
        let kind = self.kind();
        let mut unused: Vec<_> =
            self.more.iter().filter(|(key, it)| !is_used(kind, key, it)).map(|it| it.0.as_str()).collect();
        if ![Kind::Single, Kind::Multiple].contains(&kind) && !self.choices.is_empty() {
            unused.push("choices");
        }
        unused.into_iter()
    }

    /// The keys that an unknown one may be a misspelling of. A single choice has only those of format 1.
    pub(crate) fn expected_keys(&self) -> impl Iterator<Item = &'static str> {
        let kind = Some(self.kind()).filter(|it| *it != Kind::Single);
        FIRST_KEYS.into_iter().chain(kind.into_iter().flat_map(keys_of).copied())
    }

    /// Whether a program that knows only format 1 would refuse it, or ask it differently.
    pub(crate) fn needs_format_2(&self) -> bool {
        let is_past = |text: &String, most| text.chars().nth(most).is_some();
        self.kind() != Kind::Single
            || well_typed(&self.more, "markup") == Some(true)
            || well_typed::<Shuffle>(&self.more, "shuffle").is_some()
            || self.choices.len() > 6
            || self.choices.iter().any(|it| is_past(it, 300))
            || [&self.prompt, &self.explanation].into_iter().any(|it| is_past(it, 1_000))
    }

    fn reader(&self) -> Reader<'_> {
        let Self { choices, answer, more: keys, .. } = self;
        Reader { choices, answer, keys, rich: RichText::literal, slips: Vec::new() }
    }
}

/// Whether a question of `kind` makes use of this key. A single choice may have the name for its own ends.
fn is_used(kind: Kind, key: &str, value: &Value) -> bool {
    match (kind, key) {
        (_, "markup") => value.is_boolean(),
        (Kind::Single, "kind") => value == Kind::Single.name(),
        (Kind::Single, "shuffle") => Shuffle::deserialize(value).is_ok(),
        (Kind::Single, "marked") => value.is_array(),
        _ => key == "kind" || keys_of(kind).contains(&key),
    }
}
