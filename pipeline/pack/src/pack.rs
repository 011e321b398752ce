//! The pack itself.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use crate::{
    Bytes, FigureColors, Formula, Illustration, Image, Language, Look, Map, Opponent, QuizRules, Theme,
    Thing, World, reaper,
};

/// A whole game.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Pack {
    /// The project's permanent id. Saves are kept under it, so it passes [`is_safe_id`](crate::is_safe_id).
    pub id: String,
    /// The game's name.
    pub title: String,
    /// A line under the title; may be empty.
    pub subtitle: String,
    /// The numbers of the quiz run.
    pub quiz: QuizRules,
    /// The data of Reaper mode, unless the project leaves it out.
    pub reaper: Option<reaper::ReaperRules>,
    /// The same data, for duellists, where the mode is left out. Ask [`Self::duel_rules`].
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub duels: Option<reaper::ReaperRules>,
    /// The base map, with the tiles of every map.
    pub world: World,
    /// The maps that differ from the base map. They have its tile size, and no tiles or atlases of their own.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub layouts: Vec<World>,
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
    /// WAV or Ogg Vorbis files by [`Sound::name`](crate::Sound::name). One that is absent is silence.
    pub sounds: BTreeMap<String, Bytes>,
    /// The project's own font, which is tried before the built-in one.
    pub font: Option<Bytes>,
    /// Fonts for what neither of those has, in the order to try them.
    #[serde(default)]
    pub fonts: Vec<Bytes>,
    /// Questions' pictures, by the names that their texts give.
    #[serde(default)]
    pub illustrations: BTreeMap<String, Illustration>,
    /// Questions' formulas, by [`Formula::key`]. One that is absent is shown as its source.
    #[serde(default)]
    pub formulas: BTreeMap<String, Formula>,
    /// The language of the game's own words.
    #[serde(default, skip_serializing_if = "Language::is_default")]
    pub language: Language,
    /// The words of its texts in scripts such as Thai, which leave no space between them. Lines end between these.
    #[serde(default, skip_serializing_if = "BTreeSet::is_empty")]
    pub lexicon: BTreeSet<String>,
}

impl Pack {
    /// Every opponent with the index of its map, from north to south.
    pub fn opponents(&self) -> impl Iterator<Item = (usize, &Opponent)> {
        self.maps.iter().enumerate().flat_map(|(index, map)| map.opponents.iter().map(move |it| (index, it)))
    }

    /// The run's XP at which `level` is reached.
    ///
    /// Where maps may be of any size, a level takes four fifths of what right answers on its map pay.
    pub fn threshold(&self, level: u32) -> u64 {
        if !self.quiz.any_map_size {
            return self.quiz.threshold(level);
        }
        let cost = |(below, map): (u32, &Map)| {
            let answers = map.opponents.len() as u64 * u64::from(self.quiz.questions_per_encounter);
            (answers * self.quiz.rate(below) * 4).div_ceil(5)
        };
        (1..level).zip(&self.maps).map(cost).sum()
    }

    /// Every thing with the index of its map, from north to south.
    pub fn things(&self) -> impl Iterator<Item = (usize, &Thing)> {
        self.maps.iter().enumerate().flat_map(|(index, map)| map.things.iter().map(move |it| (index, it)))
    }

    /// The rules by which duellists fight. A pack with a duellist has them.
    pub fn duel_rules(&self) -> Option<&reaper::ReaperRules> {
        self.reaper.as_ref().or(self.duels.as_ref())
    }

    /// The typeset formula with this source.
    pub fn formula(&self, tex: &str, display: bool) -> Option<&Formula> {
        self.formulas.get(&Formula::key(tex, display))
    }

    /// The letters that typed answers need and a plain keyboard lacks, in order.
    ///
    /// A capital is listed only where case counts. For a script such as Chinese there may be hundreds.
    pub fn special_letters(&self) -> Vec<char> {
        let mut letters = BTreeSet::new();
        for question in self.opponents().flat_map(|(_, it)| &it.questions) {
            for typed in question.stored_body().into_iter().flat_map(|it| it.task.typed()) {
                letters.extend(typed.special_letters());
            }
        }
        letters.into_iter().collect()
    }
}
