//! A run's state.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use pokelenny_pack::{Opponent, Pack, Pos, Preset, World};
use rand::SeedableRng;

use super::tasks::Tasks;
use super::{Encounter, History, Miss, Phase, Reward, Statistics};
use crate::reaper;
use crate::rng::Rng;

/// One game, from the first map on.
#[derive(Clone, Debug)]
pub struct Run {
    pub(super) pack: Arc<Pack>,
    pub(super) tasks: Tasks,
    pub(super) rng: Rng,
    pub(super) name: String,
    pub(super) preset: Preset,
    pub(super) hp: u32,
    pub(super) xp: u64,
    /// From 1 to the number of maps. Level N opens the map with index N − 1.
    pub(super) level: u32,
    pub(super) map: usize,
    pub(super) pos: Pos,
    pub(super) phase: Phase,
    /// Present from the challenge until its result is dismissed, or the player dies.
    pub(super) encounter: Option<Encounter>,
    /// By map and opponent, as in the pack.
    pub(super) standings: Vec<Vec<Standing>>,
    /// By map and thing, as in the pack.
    pub(super) things: Vec<Vec<Standing>>,
    /// The duellist's index among the map's things, and the fight, until its result is dismissed.
    pub(super) duel: Option<(usize, reaper::Run)>,
    pub(super) won: bool,
    pub(super) statistics: Statistics,
    /// The latest miss of each question, by its id.
    pub(super) misses: BTreeMap<String, Miss>,
    pub(super) history: History,
}

/// How this run stands with one opponent or thing.
#[derive(Clone, Debug, Default)]
pub(super) struct Standing {
    /// Whether it was challenged, or read.
    pub(super) met: bool,
    pub(super) defeated: bool,
    /// Indices into the opponent's pool, once for each time drawn.
    pub(super) drawn: Vec<usize>,
    /// Under a preset that forgives: the most hits of any encounter, which have been paid for.
    pub(super) best: usize,
    /// Under mastery: the indices into the pool that have been answered rightly.
    pub(super) mastered: BTreeSet<usize>,
}

impl Run {
    /// A run by the player called `name`, at the spawn of the first map, under the pack's usual preset.
    pub fn new(pack: Arc<Pack>, name: &str, history: History, seed: u64) -> Self {
        Self {
            rng: Rng::seed_from_u64(seed),
            name: name.to_owned(),
            preset: pack.quiz.preset,
            hp: pack.quiz.max_hp,
            xp: 0,
            level: 1,
            map: 0,
            pos: pack.entrance(0),
            phase: Phase::Walking,
            encounter: None,
            standings: pack.maps.iter().map(|map| vec![Standing::default(); map.opponents.len()]).collect(),
            things: pack.maps.iter().map(|map| vec![Standing::default(); map.things.len()]).collect(),
            duel: None,
            won: false,
            statistics: Statistics::default(),
            misses: BTreeMap::new(),
            history,
            tasks: Tasks::new(&pack),
            pack,
        }
    }

    /// The same new run under `preset`.
    #[must_use]
    pub fn under(self, preset: Preset) -> Self {
        Self { preset, ..self }
    }

    /// Gives the player another name. Their records follow.
    pub fn rename(&mut self, name: &str) {
        self.history.rename(&self.name, name);
        (self.name, self.tasks) = (name.to_owned(), Tasks::new(&self.pack));
    }

    /// Pays `offer`, and returns the part of it that the cap on HP let through.
    pub(super) fn pay(&mut self, offer: Reward) -> Reward {
        let hp = offer.hp.min(self.pack.quiz.max_hp - self.hp);
        self.hp += hp;
        self.xp = self.xp.saturating_add(offer.xp);
        Reward { hp, ..offer }
    }

    /// Takes what a wrong answer costs, and returns what it pays.
    pub(super) fn hurt(&mut self) -> Reward {
        self.hp = self.hp.saturating_sub(self.pack.quiz.wrong_answer_hp);
        Reward::default()
    }

    /// The XP at which the next level is reached, unless this is the last.
    pub fn next_threshold(&self) -> Option<u64> {
        ((self.level as usize) < self.pack.maps.len()).then(|| self.pack.threshold(self.level + 1))
    }

    /// The undefeated opponents of the map with this index, each with its index there.
    pub fn live(&self, map: usize) -> impl Iterator<Item = (usize, &Opponent)> {
        let opponents = self.pack.maps[map].opponents.iter().enumerate();
        opponents.filter(move |&(index, _)| !self.is_defeated(map, index))
    }

    /// Whether this run has defeated that opponent of that map.
    pub fn is_defeated(&self, map: usize, opponent: usize) -> bool {
        self.standings[map][opponent].defeated
    }

    /// Whether this run has had an encounter with that opponent of that map.
    pub fn has_met(&self, map: usize, opponent: usize) -> bool {
        self.standings[map][opponent].met
    }

    /// What becomes of the player at 0 HP, and what winning takes.
    pub fn preset(&self) -> Preset {
        self.preset
    }

    /// The size and walls of the player's map.
    pub fn layout(&self) -> &World {
        self.pack.layout(self.map)
    }

    /// The game being played.
    pub fn pack(&self) -> &Arc<Pack> {
        &self.pack
    }

    /// The player's name.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The player's HP.
    pub fn hp(&self) -> u32 {
        self.hp
    }

    /// The run's XP, which is its score.
    pub fn xp(&self) -> u64 {
        self.xp
    }

    /// The player's level, from 1.
    pub fn level(&self) -> u32 {
        self.level
    }

    /// The index of the player's map.
    pub fn map(&self) -> usize {
        self.map
    }

    /// The player's tile on that map.
    pub fn pos(&self) -> Pos {
        self.pos
    }

    /// What the run waits for.
    pub fn phase(&self) -> Phase {
        self.phase
    }

    /// The encounter under way.
    pub fn encounter(&self) -> Option<&Encounter> {
        self.encounter.as_ref()
    }

    /// Whether the goal has been met.
    pub fn has_won(&self) -> bool {
        self.won
    }

    /// The figures of this run.
    pub fn statistics(&self) -> &Statistics {
        &self.statistics
    }

    /// How this run last missed the question with this id, unless an edit has since changed what that means.
    pub fn miss(&self, question: &str) -> Option<&Miss> {
        self.misses.get(question)
    }

    /// The history that the run began with, brought up to date.
    pub fn history(&self) -> &History {
        &self.history
    }
}
