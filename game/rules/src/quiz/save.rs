//! A run as it is saved. It names everything by permanent id, so it outlives edits to the pack.

use std::collections::BTreeMap;
use std::sync::Arc;

use pokelenny_pack::{Deal, Grade, Opponent, Pack, Pos, Question, Response, Task, grade};
use serde::{Deserialize, Serialize};

use super::round::suits;
use super::run::Standing;
use super::{Encounter, History, Miss, Phase, Round, Run, Statistics};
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
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    misses: BTreeMap<String, Miss>,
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

/// Format 1 ends at `answer`, and has only single choices.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct SavedRound {
    question: String,
    order: Vec<usize>,
    bonus: bool,
    answer: Option<(usize, bool)>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    asked: Vec<usize>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    lists: Vec<Vec<usize>>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    response: Option<Response>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    had_almost: bool,
}

fn question_index(opponent: &Opponent, id: &str) -> Option<usize> {
    opponent.questions.iter().position(|question| question.id == id)
}

impl SavedRound {
    fn new(round: &Round, question: &Question) -> Self {
        // A picked choice is told by `answer`.
        let is_picked = round.answer.is_some() && matches!(round.response, Some(Response::Choice(_)));
        Self {
            question: question.id.clone(),
            order: round.deal.offered.clone(),
            bonus: round.bonus,
            answer: round.answer,
            asked: round.deal.asked.clone(),
            lists: round.deal.lists.clone(),
            response: round.response.clone().filter(|_| !is_picked),
            had_almost: round.had_almost,
        }
    }

    /// The round as it was dealt, if that and its verdict still make sense for `task`.
    fn resume(&self, question: usize, task: &Arc<Task>) -> Option<Round> {
        let mut deal = Deal::default();
        (deal.offered, deal.asked, deal.lists) = (self.order.clone(), self.asked.clone(), self.lists.clone());
        let deal = Some(deal).filter(|it| task.allows(it))?;
        let picked = self.answer.and_then(|(position, _)| self.order.get(position).copied());
        let response =
            self.response.clone().or(picked.map(Response::Choice)).filter(|it| suits(task, &deal, it));
        let grade = response.as_ref().map(|it| grade(task, it)).filter(|it| it.is_answer());
        let holds = self
            .answer
            .is_none_or(|(_, was_right)| grade.is_some_and(|it| (it == Grade::Right) == was_right));
        let mut round = Round::new(question, Arc::clone(task), deal);
        round.response = response;
        holds.then_some(round)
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
            let rounds =
                encounter.rounds.iter().map(|it| SavedRound::new(it, &opponent.questions[it.question]));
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
            misses: self.misses.clone(),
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
        for question in pack.opponents().flat_map(|(_, it)| &it.questions) {
            let miss = saved.misses.get(&question.id).filter(|it| it.holds_for(&question.body().task));
            run.misses.extend(miss.map(|it| (question.id.clone(), it.clone())));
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
        for old in &saved.rounds {
            let task = |question| (question, Arc::clone(&self.tasks.of(&pack, self.map, index)[question]));
            let found = question_index(opponent, &old.question).map(task);
            let resumed = found.as_ref().and_then(|(question, task)| old.resume(*question, task));
            if old.answer.is_some() {
                feedback_holds = resumed.is_some();
            }
            let mut round = resumed.unwrap_or_else(|| match found {
                Some((question, task)) => Round::dealt(question, task, &mut self.rng),
                None => self.draw(index, &rounds),
            });
            (round.bonus, round.answer, round.had_almost) = (old.bonus, old.answer, old.had_almost);
            rounds.push(round);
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
