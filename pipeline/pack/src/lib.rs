//! A pack is one file with everything that a PokéLenny game needs.
//!
//! This crate holds its types and converts them to and from bytes. It touches no file. A pack that
//! [`Pack::from_bytes`] accepts has passed every index check, so its users may index without checking.

/// Declares an enum whose variants have fixed names in files.
macro_rules! named {
    ($(#[$doc:meta])* $type:ident { $($variant:ident = $name:literal,)* }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[non_exhaustive]
        pub enum $type {
            $(#[doc = concat!("`", $name, "`")] $variant,)*
        }

        impl $type {
            /// Every variant.
            pub const ALL: &[Self] = &[$(Self::$variant,)*];

            /// Its name in projects and packs.
            pub const fn name(self) -> &'static str {
                match self {
                    $(Self::$variant => $name,)*
                }
            }
        }
    };
}

mod art;
mod blocks;
mod codec;
mod content;
mod figure;
mod grid;
mod integrity;
pub mod limits;
mod quiz;
pub mod reaper;
mod results;
mod shuffle;
mod sound;
pub mod spelling;
mod vorbis;
mod world;

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

pub use art::{Image, Picture, Rgb, Theme, Weather};
pub use codec::{Bytes, PackError};
pub use content::{Map, Opponent, Question};
pub use figure::{FigureColors, Look, Markers, Ramp, sheet};
pub use quiz::{Goal, QuizRules};
pub use results::{QuestionResult, Results, ResultsError};
pub use shuffle::Shuffle;
pub use sound::Sound;
pub use vorbis::vorbis_headers_fit;
pub use world::{Cell, Frame, Layer, Pos, Tile, World};

/// A whole game.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Pack {
    /// The project's permanent id. Saves are kept under it, so it passes [`is_safe_id`].
    pub id: String,
    /// The game's name.
    pub title: String,
    /// A line under the title; may be empty.
    pub subtitle: String,
    /// The numbers of the quiz run.
    pub quiz: QuizRules,
    /// The data of Reaper mode, unless the project leaves it out.
    pub reaper: Option<reaper::ReaperRules>,
    /// The base map, which every segment shares.
    pub world: World,
    /// The segments from north to south. There is at least one, and each has an opponent.
    pub maps: Vec<Map>,
    /// The themes that maps refer to.
    pub themes: Vec<Theme>,
    /// How the player looks.
    pub player: Look,
    /// The colour ramps that looks refer to.
    pub figure_colors: FigureColors,
    /// Every picture but the tiles, by its path below the project's `assets` folder.
    pub images: BTreeMap<String, Image>,
    /// WAV or Ogg Vorbis files by [`Sound::name`]. One that is absent is silence.
    pub sounds: BTreeMap<String, Bytes>,
    /// The project's own font, which is tried before the built-in one.
    pub font: Option<Bytes>,
}

impl Pack {
    /// Every opponent with the index of its map, from north to south.
    pub fn opponents(&self) -> impl Iterator<Item = (usize, &Opponent)> {
        self.maps.iter().enumerate().flat_map(|(index, map)| map.opponents.iter().map(move |it| (index, it)))
    }
}

/// Whether `id` can name a file or folder on every platform without leading out of its parent.
pub fn is_safe_id(id: &str) -> bool {
    let allowed = |byte: u8| byte.is_ascii_lowercase() || byte.is_ascii_digit() || b"-_".contains(&byte);
    (1..=limits::ID_CHARS).contains(&id.len()) && id.bytes().all(allowed)
}
