//! What stands on a map besides its opponents.

use serde::{Deserialize, Serialize};

use crate::reaper::Span;
use crate::{Look, Pos, RichText};

/// What a [`Thing`] does.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum ThingKind {
    /// Shows its pages.
    #[default]
    Sign,
    /// A sign with a figure.
    Guide,
    /// Holds the gate, and asks what the player missed on its map.
    Boss,
    /// Fights one calculator duel.
    #[serde(alias = "duelist")]
    Duellist,
}

impl ThingKind {
    /// Every kind.
    pub const ALL: &[Self] = &[Self::Sign, Self::Guide, Self::Boss, Self::Duellist];

    /// Its name in projects, and its class in Tiled.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Sign => "sign",
            Self::Guide => "guide",
            Self::Boss => "boss",
            Self::Duellist => "duellist",
        }
    }

    /// Whether it is somebody, with a [`Look`].
    pub const fn has_figure(self) -> bool {
        !matches!(self, Self::Sign)
    }

    /// Whether it is read, and not fought.
    pub const fn has_pages(self) -> bool {
        matches!(self, Self::Sign | Self::Guide)
    }
}

/// A sign, a guide, a boss or a duellist. It blocks its tile.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Thing {
    /// Permanent id, which no other thing and no opponent has.
    pub id: String,
    /// What it does.
    pub kind: ThingKind,
    /// The name that the player sees. A sign's may be empty.
    pub name: String,
    /// Its tile. A sign's may be a blocked one.
    pub place: Pos,
    /// The parts of its figure, if its kind has one.
    pub look: Option<Look>,
    /// Said with a boss's or a duellist's challenge; may be empty.
    pub greeting: String,
    /// Said when defeated; may be empty.
    pub parting: String,
    /// What a sign or a guide shows: at least one.
    pub pages: Vec<RichText>,
    /// The targets that a duellist sets. All can be dealt by [`Pack::duel_rules`](crate::Pack::duel_rules).
    pub targets: Span,
    /// The length of a turn in a duellist's duel.
    pub seconds: u32,
}

impl Thing {
    /// The key in [`Pack::images`](crate::Pack::images) of a sign's picture. A pack with a sign has it.
    pub const SIGN: &str = "art/sign.png";
    /// The targets of a duellist whose designer chose none.
    pub const TARGETS: Span = Span { min: 10, max: 30 };
    /// The seconds of a duellist whose designer chose none.
    pub const SECONDS: u32 = 30;
}
