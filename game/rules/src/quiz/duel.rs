//! A calculator duel within the quiz run.

use pokelenny_pack::Thing;
use rand::RngExt;

use super::{Event, Outcome, Phase, Refusal, Reward, Run};
use crate::reaper;

impl Run {
    /// The right answers that a won duel pays as.
    pub const DUEL_RATES: u64 = 3;

    /// The duellist and the fight, from the challenge until its result is dismissed.
    pub fn duel(&self) -> Option<(&Thing, &reaper::Run)> {
        self.duel.as_ref().map(|(thing, fight)| (&self.pack.maps[self.map].things[*thing], fight))
    }

    /// Carries out a command of the duel. Once that is decided, [`Proceed`](super::Command::Proceed) settles it.
    pub fn fight(&mut self, command: reaper::Command<'_>) -> Result<reaper::Event, reaper::Refusal> {
        let duel = self.duel.as_mut().filter(|(_, fight)| !fight.is_decided());
        duel.ok_or(reaper::Refusal::WrongPhase)?.1.apply(command)
    }

    /// What a won duel pays.
    pub fn duel_offer(&self) -> Reward {
        Reward { xp: Self::DUEL_RATES * self.pack.quiz.rate(self.level), hp: 0 }
    }

    pub(super) fn begin_duel(&mut self, thing: usize, mode: reaper::Mode) -> Result<Event, Refusal> {
        let book = self.tasks.book(&self.pack, self.map, thing, &self.name).ok_or(Refusal::Nobody)?;
        self.things[self.map][thing].met = true;
        self.duel = Some((thing, reaper::Run::new(book, mode, self.rng.random())));
        self.phase = Phase::Duel;
        Ok(Event::Entered(self.phase))
    }

    pub(super) fn settle_duel(&mut self) -> Result<Event, Refusal> {
        let (thing, fight) = self.duel.as_ref().filter(|(_, it)| it.is_decided()).ok_or(Refusal::NotNow)?;
        let defeated = fight.hp() > 0;
        self.things[self.map][*thing].defeated = defeated;
        let reward = if defeated { self.pay(self.duel_offer()) } else { self.hurt() };
        self.phase = Phase::Duelled(Outcome { defeated, perfect: false, reward });
        Ok(Event::Entered(self.phase))
    }
}
