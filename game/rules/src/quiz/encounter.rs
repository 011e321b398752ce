//! Encounters: the challenge, drawing questions, and the result.

use std::sync::Arc;

use pokelenny_pack::{Opponent, Question};
use rand::RngExt;

use super::{Direction, Encounter, Event, Outcome, Phase, Refusal, Reward, Round, Run};

impl Run {
    /// The opponent of the encounter under way.
    pub fn opponent(&self) -> Option<&Opponent> {
        self.encounter.as_ref().map(|it| &self.pack.maps[self.map].opponents[it.opponent])
    }

    /// The round being asked, or else the one answered last, with its index and question.
    pub fn round(&self) -> Option<(usize, &Round, &Question)> {
        let encounter = self.encounter.as_ref()?;
        let answered = encounter.open_round().unwrap_or(encounter.rounds.len());
        let index = if self.phase == Phase::Asking { answered } else { answered.saturating_sub(1) };
        let round = encounter.rounds.get(index)?;
        Some((index, round, &self.opponent()?.questions[round.question]))
    }

    /// What a right answer to the current round pays.
    pub fn offer(&self) -> Reward {
        let (Some(encounter), Some((_, round, _))) = (&self.encounter, self.round()) else {
            return Reward::default();
        };
        let rules = &self.pack.quiz;
        let (rates, hp) = if round.bonus { (1 + rules.bonus_rates, rules.bonus_hp) } else { (1, 0) };
        Reward { xp: encounter.rate.saturating_mul(rates.into()), hp }
    }

    pub(super) fn challenge(&mut self, direction: Direction) -> Result<Event, Refusal> {
        let opponent = self.occupant(self.map, direction.from(self.pos)).ok_or(Refusal::Nobody)?;
        let first = !std::mem::replace(&mut self.standings[self.map][opponent].met, true);
        let mut rounds = Vec::new();
        for _ in 0..self.pack.quiz.questions_per_encounter {
            rounds.push(self.draw(opponent, &rounds));
        }
        // An encounter cannot be left, so a bonus rolled for the first is always spent in it.
        let one_in = self.pack.quiz.bonus_one_in;
        if first && one_in > 0 && self.rng.random_ratio(1, one_in) {
            let round = self.rng.random_range(0..rounds.len());
            rounds[round].bonus = true;
        }
        let id = &self.pack.maps[self.map].opponents[opponent].id;
        let record = self.history.opponents.entry(id.clone()).or_default();
        record.encounters = record.encounters.saturating_add(1);
        self.encounter = Some(Encounter { opponent, rate: self.pack.quiz.rate(self.level), first, rounds });
        self.phase = Phase::Asking;
        Ok(Event::Encounter)
    }

    /// Draws a question that is not among `rounds`: the least asked in this run, and among those the ones
    /// that the player missed, then the unseen, then the ones that they got right.
    pub(super) fn draw(&mut self, opponent: usize, rounds: &[Round]) -> Round {
        let pool = &self.pack.maps[self.map].opponents[opponent].questions;
        let drawn = &mut self.standings[self.map][opponent].drawn;
        let urgency = |&index: &usize| {
            let record = self.history.question(&self.name, &pool[index].id);
            (
                rounds.iter().any(|round| round.question == index),
                drawn.iter().filter(|&&it| it == index).count(),
                !record.missed_last,
                record.attempts > 0,
                self.rng.random::<u32>(),
            )
        };
        let question = (0..pool.len()).min_by_key(urgency).unwrap_or_default();
        drawn.push(question);
        let task = Arc::clone(&self.tasks.of(&self.pack, self.map, opponent)[question]);
        Round::dealt(question, task, &mut self.rng)
    }

    /// Settles the encounter, if there is one. All of its rounds have been answered.
    pub(super) fn conclude(&mut self) -> Option<Outcome> {
        let (encounter, rules) = (self.encounter.as_ref()?, &self.pack.quiz);
        let right = encounter.right_answers();
        let defeated = right >= (rules.right_answers_to_win as usize).min(encounter.rounds.len());
        let perfect = encounter.first && right == encounter.rounds.len();
        let offer =
            Reward { xp: encounter.rate.saturating_mul(rules.perfect_rates.into()), hp: rules.perfect_hp };
        self.standings[self.map][encounter.opponent].defeated = defeated;
        let record = self.history.opponents.entry(self.opponent()?.id.clone()).or_default();
        for (count, earned) in [
            (&mut record.wins, defeated),
            (&mut record.perfects, perfect),
            (&mut self.statistics.defeated, defeated),
            (&mut self.statistics.perfects, perfect),
        ] {
            *count = count.saturating_add(earned.into());
        }
        let reward = if perfect { self.pay(offer) } else { Reward::default() };
        Some(Outcome { defeated, perfect, reward })
    }
}
