//! A run as it is saved. It names everything by permanent id, so it outlives edits to the pack.

use std::collections::BTreeMap;
use std::sync::Arc;

use pokelenny_pack::{Opponent, Pack, Pos, Question};
use serde::{Deserialize, Serialize};

use super::round::{movable_choices, shuffled};
use super::run::Standing;
use super::{Encounter, History, Phase, Round, Run, Statistics};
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
    opponents: BTreeMap<String, SavedStanding>,
    statistics: Statistics,
    rng: Rng,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct SavedStanding {
    defeated: bool,
    drawn: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct SavedEncounter {
    opponent: String,
    rate: u64,
    first: bool,
    rounds: Vec<SavedRound>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct SavedRound {
    question: String,
    order: Vec<usize>,
    bonus: bool,
    answer: Option<(usize, bool)>,
}

fn question_index(opponent: &Opponent, id: &str) -> Option<usize> {
    opponent.questions.iter().position(|question| question.id == id)
}

impl SavedRound {
    /// Whether the order and the verdict still make sense for `question`.
    fn fits(&self, question: &Question) -> bool {
        let choices = question.choices.len();
        let is_key = |position| self.order.get(position).map(|&choice| choice == question.answer);
        self.order.len() == choices
            && (0..choices).all(|choice| self.order.contains(&choice))
            && (movable_choices(question)..choices).all(|fixed| self.order[fixed] == fixed)
            && self.answer.is_none_or(|(position, correct)| is_key(position) == Some(correct))
    }
}

impl Run {
    /// The run, for a save file.
    pub fn save(&self) -> SavedRun {
        let standings = self.pack.opponents().zip(self.standings.iter().flatten());
        let opponents = standings.filter(|(_, it)| it.met || it.defeated).map(|((_, opponent), standing)| {
            let drawn = standing.drawn.iter().map(|&index| opponent.questions[index].id.clone()).collect();
            (opponent.id.clone(), SavedStanding { defeated: standing.defeated, drawn })
        });
        let encounter = self.encounter.as_ref().zip(self.opponent()).map(|(encounter, opponent)| {
            let rounds = encounter.rounds.iter().map(|round| SavedRound {
                question: opponent.questions[round.question].id.clone(),
                order: round.order.clone(),
                bonus: round.bonus,
                answer: round.answer,
            });
            let Encounter { rate, first, .. } = *encounter;
            SavedEncounter { opponent: opponent.id.clone(), rate, first, rounds: rounds.collect() }
        });
        SavedRun {
            name: self.name.clone(),
            hp: self.hp,
            xp: self.xp,
            level: self.level,
            map: self.pack.maps[self.map].id.clone(),
            pos: self.pos,
            phase: self.phase,
            won: self.won,
            encounter,
            opponents: opponents.collect(),
            statistics: self.statistics.clone(),
            rng: self.rng.clone(),
        }
    }

    /// Resumes `saved` in `pack`, which may have been edited since. All that still applies is kept.
    pub fn restore(pack: Arc<Pack>, saved: &SavedRun, history: History) -> Self {
        let mut run = Self::new(Arc::clone(&pack), &saved.name, history, 0);
        run.rng = saved.rng.clone();
        run.hp = saved.hp.min(pack.quiz.max_hp);
        run.xp = saved.xp;
        run.level = saved.level.clamp(1, pack.maps.len() as u32);
        run.won = saved.won;
        run.statistics = saved.statistics.clone();
        for ((_, opponent), standing) in pack.opponents().zip(run.standings.iter_mut().flatten()) {
            if let Some(SavedStanding { defeated, drawn }) = saved.opponents.get(&opponent.id) {
                let drawn = drawn.iter().filter_map(|id| question_index(opponent, id)).collect();
                *standing = Standing { met: true, defeated: *defeated, drawn };
            }
        }
        run.restore_place(saved);
        let intact = saved.encounter.as_ref().is_none_or(|it| run.restore_encounter(it, saved.phase));
        run.phase = saved.phase;
        if !intact || !run.phase_can_stand() {
            run.advance();
        }
        run
    }

    fn restore_place(&mut self, saved: &SavedRun) {
        let map = self.pack.maps.iter().position(|map| map.id == saved.map).filter(|&map| self.is_open(map));
        self.map = map.unwrap_or(self.level as usize - 1);
        let world = &self.pack.world;
        let connected = world.index(saved.pos).is_some_and(|index| world.reachable(world.spawn, &[])[index]);
        if map.is_some() && connected && self.can_stand(saved.pos) {
            self.pos = saved.pos;
        }
    }

    /// Returns whether the screen that the player left can be shown again.
    fn restore_encounter(&mut self, saved: &SavedEncounter, phase: Phase) -> bool {
        let pack = Arc::clone(&self.pack);
        let mut opponents = pack.maps[self.map].opponents.iter().enumerate();
        let Some((index, opponent)) = opponents.find(|(_, it)| it.id == saved.opponent) else { return false };
        let mut rounds = Vec::new();
        let mut feedback_holds = true;
        for round in &saved.rounds {
            let found = question_index(opponent, &round.question);
            let fits = found.is_some_and(|question| round.fits(&opponent.questions[question]));
            let (question, order) = match found {
                Some(question) if fits => (question, round.order.clone()),
                Some(question) => (question, shuffled(&opponent.questions[question], &mut self.rng)),
                None => {
                    let Round { question, order, .. } = self.draw(index, &rounds);
                    (question, order)
                }
            };
            if round.answer.is_some() {
                feedback_holds = fits;
            }
            rounds.push(Round { question, order, bonus: round.bonus, answer: round.answer });
        }
        self.encounter = Some(Encounter { opponent: index, rate: saved.rate, first: saved.first, rounds });
        feedback_holds || phase != Phase::Feedback
    }

    /// Whether the phase agrees with the rest of the state. Walking never does for certain, because an
    /// edit may have cleared the map or lowered a threshold.
    fn phase_can_stand(&self) -> bool {
        match self.phase {
            Phase::Walking | Phase::GameOver => false,
            Phase::Asking | Phase::Feedback | Phase::Result(_) => self.round().is_some(),
            Phase::LevelUp => self.level > 1,
            Phase::Cleared(_) | Phase::Victory => true,
        }
    }
}
