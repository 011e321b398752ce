//! What the project's own JSON files hold. A key that is absent is empty, so that a draft still parses.

use pokelenny_pack::{Look, Pos};
use serde::{Deserialize, Serialize};

use super::document::text_or_null;
use super::question::QuestionEntry;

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
    /// The language of the game's own words, such as `es` or `pt-BR`. Without one, it is English.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub language: Option<String>,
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
    /// The newest format version. A project has it once it holds a question that format 1 cannot.
    pub const FORMAT: u32 = 2;
}

impl Default for Manifest {
    fn default() -> Self {
        Self {
            format: 1,
            id: String::new(),
            title: String::new(),
            subtitle: String::new(),
            language: None,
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
