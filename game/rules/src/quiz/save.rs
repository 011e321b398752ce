//! A run as it is saved. It names everything by permanent id, so it outlives edits to the pack.

use std::collections::BTreeMap;
use std::sync::Arc;

use pokelenny_pack::{Pack, Pos, Preset, Question, ThingKind};
use serde::{Deserialize, Serialize};

use super::history::is_zero;
use super::round::Source;
use super::run::Standing;
use super::saved_round::SavedRound;
use super::{Encounter, History, Miss, Phase, Run, Statistics};
use crate::reaper;
use crate::rng::Rng;

/// All of a [`Run`] but its pack and its [`History`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SavedRun {
    name: String,
    hp: u32,
    xp: u64,
    level: u32,
    map: String,
    pos: Pos,
    phase: Phase,
    won: bool,
    encounter: Option<SavedEncounter>,
    /// Opponents and things, which never share an id.
    pub(super) opponents: BTreeMap<String, SavedStanding>,
    pub(super) statistics: Statistics,
    rng: Rng,
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub(super) misses: BTreeMap<String, Miss>,
    #[serde(default, skip_serializing_if = "is_zero")]
    preset: Preset,
    /// The duellist's id, and the fight.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    duel: Option<(String, reaper::SavedRun)>,
}

impl SavedRun {
    /// The name of its player.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The level that it has reached.
    pub fn level(&self) -> u32 {
        self.level
    }

    /// Whether it has met its goal.
    pub fn has_won(&self) -> bool {
        self.won
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct SavedStanding {
    pub(super) defeated: bool,
    pub(super) drawn: Vec<String>,
    #[serde(default, skip_serializing_if = "is_zero")]
    pub(super) best: usize,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(super) mastered: Vec<String>,
}

impl SavedStanding {
    fn new(standing: &Standing, pool: &[Question]) -> Self {
        let id = |&index: &usize| pool[index].id.clone();
        let (drawn, mastered) = (standing.drawn.iter().map(id), standing.mastered.iter().map(id));
        let Standing { defeated, best, .. } = *standing;
        Self { defeated, drawn: drawn.collect(), best, mastered: mastered.collect() }
    }

    fn resume(&self, pool: &[Question]) -> Standing {
        let index = |id: &String| pool.iter().position(|question| question.id == *id);
        let (drawn, mastered) = (self.drawn.iter().filter_map(index), self.mastered.iter().filter_map(index));
        let Self { defeated, best, .. } = *self;
        Standing { met: true, defeated, drawn: drawn.collect(), best, mastered: mastered.collect() }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct SavedEncounter {
    /// An opponent's id, or a boss's.
    opponent: String,
    rate: u64,
    first: bool,
    rounds: Vec<SavedRound>,
}

/// The id and the questions of each opponent, and then of each thing.
pub(super) fn cast(pack: &Pack) -> impl Iterator<Item = (&String, &[Question])> {
    let opponents = pack.opponents().map(|(_, it)| (&it.id, it.questions.as_slice()));
    opponents.chain(pack.things().map(|(_, it)| (&it.id, &[][..])))
}

impl Run {
    /// The run, for a save file.
    pub fn save(&self) -> SavedRun {
        let standings = cast(&self.pack).zip(self.standings.iter().chain(&self.things).flatten());
        let opponents = (standings.filter(|(_, it)| it.met || it.defeated))
            .map(|((id, pool), standing)| (id.clone(), SavedStanding::new(standing, pool)));
        let map = &self.pack.maps[self.map];
        let encounter = self.encounter.as_ref().map(|encounter| {
            let rounds =
                encounter.rounds.iter().map(|it| SavedRound::new(it, it.source.question(&self.pack)));
            let Encounter { opponent, rate, first, boss, .. } = *encounter;
            let opponent = boss.map_or(&map.opponents[opponent].id, |it| &map.things[it].id).clone();
            SavedEncounter { opponent, rate, first, rounds: rounds.collect() }
        });
        SavedRun {
            name: self.name.clone(),
            hp: self.hp,
            xp: self.xp,
            level: self.level,
            map: map.id.clone(),
            pos: self.pos,
            phase: self.phase,
            won: self.won,
            encounter,
            opponents: opponents.collect(),
            statistics: self.statistics.clone(),
            rng: self.rng.clone(),
            misses: self.misses.clone(),
            preset: self.preset,
            duel: self.duel().map(|(duellist, fight)| (duellist.id.clone(), fight.save())),
        }
    }

    /// Resumes `saved` in `pack`, which may have been edited since. All that still applies is kept.
    pub fn restore(pack: Arc<Pack>, saved: &SavedRun, history: History) -> Self {
        let mut run = Self::new(Arc::clone(&pack), &saved.name, history, 0);
        if pack.quiz.presets().contains(&saved.preset) {
            run.preset = saved.preset;
        }
        run.rng = saved.rng.clone();
        run.hp = saved.hp.min(pack.quiz.max_hp);
        run.xp = saved.xp;
        run.level = saved.level.clamp(1, pack.maps.len() as u32);
        run.won = saved.won;
        run.statistics = saved.statistics.clone();
        for ((id, pool), standing) in
            cast(&pack).zip(run.standings.iter_mut().chain(&mut run.things).flatten())
        {
            if let Some(old) = saved.opponents.get(id) {
                *standing = old.resume(pool);
            }
        }
        for question in pack.opponents().flat_map(|(_, it)| &it.questions) {
            let miss = saved.misses.get(&question.id).filter(|it| it.holds_for(&question.body().task));
            run.misses.extend(miss.map(|it| (question.id.clone(), it.clone())));
        }
        run.restore_place(saved);
        let intact = saved.encounter.as_ref().is_none_or(|it| run.restore_encounter(it, saved.phase));
        run.duel = saved.duel.as_ref().and_then(|(id, fight)| {
            let thing = run.thing_named(id, ThingKind::Duellist)?;
            let book = run.tasks.book(&pack, run.map, thing, &run.name)?;
            Some((thing, reaper::Run::restore(book, fight)))
        });
        run.phase = saved.phase;
        if !intact || !run.phase_can_stand() {
            run.advance();
        }
        run
    }

    fn thing_named(&self, id: &str, kind: ThingKind) -> Option<usize> {
        self.pack.maps[self.map].things.iter().position(|it| it.id == id && it.kind == kind)
    }

    fn restore_place(&mut self, saved: &SavedRun) {
        let map = self.pack.maps[..self.level as usize].iter().position(|map| map.id == saved.map);
        self.map = map.unwrap_or(self.level as usize - 1);
        self.pos = self.way_in();
        let signs = self.things(self.map).filter(|(_, it)| it.kind.has_pages()).map(|(_, it)| it.place);
        let connected = self.layout().reachable(self.pos, &Vec::from_iter(signs));
        let is_connected = self.layout().index(saved.pos).is_some_and(|index| connected[index]);
        if map.is_some() && is_connected && self.can_stand(saved.pos) {
            self.pos = saved.pos;
        }
    }

    /// Returns whether the screen that the player left can be shown again.
    fn restore_encounter(&mut self, saved: &SavedEncounter, phase: Phase) -> bool {
        let pack = Arc::clone(&self.pack);
        let boss = self.thing_named(&saved.opponent, ThingKind::Boss);
        let opponent = pack.maps[self.map].opponents.iter().position(|it| it.id == saved.opponent);
        let Some(opponent) = opponent.or(boss.map(|_| 0)) else { return false };
        let mut rounds = Vec::new();
        let mut feedback_holds = true;
        for old in &saved.rounds {
            let owners = (pack.maps.iter().enumerate())
                .flat_map(|(map, it)| (0..it.opponents.len()).map(move |owner| (map, owner)))
                .filter(|&owner| old.is_back || boss.is_some() || owner == (self.map, opponent));
            let found = owners
                .flat_map(|(map, owner)| Source::pool(&pack, map, owner))
                .find(|it| it.question(&pack).id == old.question);
            let resumed = found.and_then(|it| old.resume(it, &self.tasks.of(&pack, it)));
            if old.answer.is_some() {
                feedback_holds = resumed.is_some();
            }
            let mut round = resumed.unwrap_or_else(|| match found {
                Some(source) => self.deal(source),
                None => self.draw(opponent, &rounds),
            });
            old.hand_over(&mut round);
            rounds.push(round);
        }
        self.encounter = Some(Encounter { opponent, rate: saved.rate, first: saved.first, rounds, boss });
        feedback_holds || phase != Phase::Feedback
    }

    /// Whether the phase agrees with the rest of the state. Walking never does for certain, because an
    /// edit may have cleared the map or lowered a threshold.
    fn phase_can_stand(&self) -> bool {
        match self.phase {
            Phase::Walking | Phase::GameOver => false,
            Phase::Asking | Phase::Feedback | Phase::Result(_) => self.round().is_some(),
            Phase::Duel | Phase::Duelled(_) => self.duel.is_some(),
            Phase::LevelUp => self.level > 1,
            Phase::Cleared(_) | Phase::Victory | Phase::Fallen => true,
        }
    }
}
