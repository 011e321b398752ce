//! What the project's own JSON files hold. A key that is absent is empty, so that a draft still parses.

use pokelenny_pack::reaper::Span;
use pokelenny_pack::{Look, Pos, ThingKind};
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
    /// The newest format version. A project has it once it holds something that format 1 cannot.
    pub const FORMAT: u32 = 2;

    pub(crate) fn needs_format_2(&self) -> bool {
        self.maps.iter().any(|it| it.differs() || !it.things.is_empty())
    }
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
    /// A copy of the base map, beside it, in which this map is painted over.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub painted: Option<String>,
    /// A Tiled map that this map has instead of the base map, from the project's folder.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub file: Option<String>,
    /// The ids of those who stand here.
    pub opponents: Vec<String>,
    /// Its signs, guides, boss and duellists, besides those that are objects in its Tiled file.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub things: Vec<ThingEntry>,
}

impl MapEntry {
    /// Whether it is painted over, or has a file of its own.
    pub fn differs(&self) -> bool {
        self.painted.is_some() || self.file.is_some()
    }
}

/// A sign, a guide, a boss or a duellist.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, expecting = "a thing in { }")]
#[non_exhaustive]
pub struct ThingEntry {
    /// Permanent id, which no other thing and no opponent has.
    pub id: String,
    /// What it does.
    pub kind: ThingKind,
    /// The name that the player sees.
    #[serde(deserialize_with = "text_or_null")]
    pub name: String,
    /// The tile on which it stands.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub place: Option<Pos>,
    /// The parts of its figure, unless it has the stock look of its kind.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub look: Option<Look>,
    /// Said with a boss's or a duellist's challenge.
    #[serde(deserialize_with = "text_or_null", skip_serializing_if = "String::is_empty")]
    pub greeting: String,
    /// Said when defeated.
    #[serde(deserialize_with = "text_or_null", skip_serializing_if = "String::is_empty")]
    pub parting: String,
    /// What a sign or a guide shows, in the markup of rich text.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub pages: Vec<String>,
    /// The targets that a duellist sets.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub targets: Option<Span>,
    /// The length of a turn in a duellist's duel.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub seconds: Option<u32>,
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
