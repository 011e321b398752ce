//! What the project's own JSON files hold. A key that is absent is empty, so that a draft still parses.

use pokelenny_files::wording::tidy;
use pokelenny_pack::{Look, Pos, limits};
use serde::{Deserialize, Deserializer, Serialize};

/// `assets/project.json`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, expecting = "a project in { }")]
#[non_exhaustive]
pub struct Manifest {
    /// The version of the project's files.
    pub format: u32,
    /// Permanent id. Players' saves are kept under it.
    pub id: String,
    /// The game's name.
    pub title: String,
    /// A line under the title.
    #[serde(deserialize_with = "text_or_null")]
    pub subtitle: String,
    /// The Tiled map, from the project's folder.
    pub base_map: String,
    /// A font below `assets`, for characters that the built-in one lacks.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub font: Option<String>,
    /// Whether the game has Reaper mode.
    pub reaper: bool,
    /// How the player looks.
    pub player: Look,
    /// The maps from north to south.
    pub maps: Vec<MapEntry>,
}

impl Manifest {
    /// The format version that this release writes.
    pub const FORMAT: u32 = 1;
}

impl Default for Manifest {
    fn default() -> Self {
        Self {
            format: Self::FORMAT,
            id: String::new(),
            title: String::new(),
            subtitle: String::new(),
            base_map: "maps/town.tmx".to_owned(),
            font: None,
            reaper: false,
            player: Look::default(),
            maps: Vec::new(),
        }
    }
}

/// One map and its opponents.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, expecting = "a map in { }")]
#[non_exhaustive]
pub struct MapEntry {
    /// Permanent id.
    pub id: String,
    /// The name that the player sees.
    pub name: String,
    /// The id of a theme in `assets/themes.json`.
    pub theme: String,
    /// The ids of those who stand here.
    pub opponents: Vec<String>,
}

/// A file below `assets/opponents`.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, expecting = "an opponent in { }")]
#[non_exhaustive]
pub struct OpponentFile {
    /// Permanent id.
    pub id: String,
    /// The name that the player sees.
    pub name: String,
    /// What they do.
    #[serde(deserialize_with = "text_or_null")]
    pub role: String,
    /// Said with the challenge.
    #[serde(deserialize_with = "text_or_null")]
    pub greeting: String,
    /// Said when defeated.
    #[serde(deserialize_with = "text_or_null")]
    pub parting: String,
    /// The parts of their figure.
    pub look: Look,
    /// An image below `assets` that replaces the battle figure.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub portrait: Option<String>,
    /// The tile on which they stand.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub place: Option<Pos>,
    /// Their pool.
    pub questions: Vec<QuestionEntry>,
}

/// A question as an opponent's file holds it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, expecting = "a question in { }")]
#[non_exhaustive]
pub struct QuestionEntry {
    /// Permanent id.
    pub id: String,
    /// What is asked.
    pub prompt: String,
    /// The choices.
    pub choices: Vec<String>,
    /// The right choice's text.
    pub answer: String,
    /// Shown after the answer.
    #[serde(deserialize_with = "text_or_null")]
    pub explanation: String,
    /// Held here, so that they follow the question to another opponent.
    #[serde(flatten)]
    pub(crate) unknown_keys: serde_json::Map<String, serde_json::Value>,
}

impl QuestionEntry {
    /// A question with this id, and nothing else.
    pub fn with_id(id: String) -> Self {
        Self { id, ..Self::default() }
    }

    /// Whether it is within the limits, but for the length of its explanation.
    pub(crate) fn fits(&self) -> bool {
        let fits = |text: &String, most: usize| text.len() <= most || text.chars().nth(most).is_none();
        limits::CHOICES.contains(&self.choices.len())
            && fits(&self.prompt, limits::PROMPT_CHARS)
            && self.choices.iter().all(|choice| fits(choice, limits::CHOICE_CHARS))
    }

    /// The index of the right choice, if the answer is one of the choices.
    pub fn key(&self) -> Option<usize> {
        let answer = Some(self.answer.trim()).filter(|it| !it.is_empty())?;
        let exact = self.choices.iter().position(|choice| choice.trim() == answer);
        exact.or_else(|| {
            let answer = tidy(answer);
            self.choices.iter().position(|choice| tidy(choice) == answer)
        })
    }
}

/// Scripts write `null` where there is nothing to say.
fn text_or_null<'de, D: Deserializer<'de>>(deserializer: D) -> Result<String, D::Error> {
    Option::deserialize(deserializer).map(Option::unwrap_or_default)
}
