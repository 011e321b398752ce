//! A run's one entrance, and the order in which its phases follow each other.

use pokelenny_pack::Goal;

use super::{Action, Command, Event, Phase, Refusal, Run};
use crate::reaper::Mode;

impl Run {
    /// Carries out `action`. A refusal changes nothing.
    pub fn act(&mut self, action: Action) -> Result<Event, Refusal> {
        match action {
            Action::Respond(response) => self.respond(response),
            Action::Draft(response) => self.draft(response),
            Action::Command(command) => self.obey(command),
        }
    }

    /// [Acts](Self::act) on `command`.
    pub fn apply(&mut self, command: Command) -> Result<Event, Refusal> {
        self.act(Action::Command(command))
    }

    fn obey(&mut self, command: Command) -> Result<Event, Refusal> {
        match (self.phase, command) {
            (Phase::Walking, Command::Step(direction)) => self.step(direction),
            (Phase::Walking, Command::Challenge(direction)) => self.challenge(direction, Mode::Timed),
            (Phase::Walking, Command::ChallengeUntimed(direction)) => {
                self.challenge(direction, Mode::Practice)
            }
            (Phase::Walking, Command::Read(direction)) => self.read(direction),
            (Phase::Duel, Command::Proceed) => self.settle_duel(),
            (Phase::Asking, Command::Answer(position)) => self.pick(position),
            (Phase::Walking | Phase::Asking | Phase::GameOver, _) => Err(Refusal::NotNow),
            (phase, Command::Proceed) => {
                if matches!(phase, Phase::Result(_)) {
                    self.encounter = None;
                }
                self.duel = None;
                self.advance();
                Ok(Event::Entered(self.phase))
            }
            _ => Err(Refusal::NotNow),
        }
    }

    /// Enters the most pressing phase.
    pub(super) fn advance(&mut self) {
        let next = self.next_threshold();
        self.phase = if self.hp == 0 && self.preset.forgives() {
            self.fall()
        } else if self.hp == 0 {
            self.encounter = None;
            Phase::GameOver
        } else if next.is_some_and(|threshold| self.xp >= threshold) {
            self.level += 1;
            Phase::LevelUp
        } else if self.encounter.as_ref().is_some_and(|it| it.open_round().is_some()) {
            Phase::Asking
        } else if let Some(outcome) = self.conclude() {
            Phase::Result(outcome)
        } else if !self.won && self.goal_is_met() {
            self.won = true;
            Phase::Victory
        } else if let Some(threshold) = next.filter(|_| self.are_cleared(0..self.level as usize)) {
            Phase::Cleared(threshold - std::mem::replace(&mut self.xp, threshold))
        } else {
            Phase::Walking
        };
    }

    /// Sends the player back to the map's entrance. An encounter that they had already won is settled first.
    fn fall(&mut self) -> Phase {
        let needed = self.hits_needed();
        if self.encounter.as_ref().is_some_and(|it| needed > 0 && it.hits() >= needed)
            && let Some(outcome) = self.conclude()
        {
            return Phase::Result(outcome);
        }
        self.note_best();
        (self.encounter, self.hp) = (None, self.pack.quiz.max_hp);
        self.statistics.falls = self.statistics.falls.saturating_add(1);
        self.pos = self.way_in();
        Phase::Fallen
    }

    /// Whether nothing is left to play for: the run is lost, or it is won and nobody is left to challenge.
    pub fn is_over(&self) -> bool {
        let is_empty = |map| self.is_cleared(map) && self.things(map).all(|(_, it)| it.kind.has_pages());
        match self.phase {
            Phase::Victory | Phase::Walking => self.won && (0..self.pack.maps.len()).all(is_empty),
            phase => phase == Phase::GameOver,
        }
    }

    fn goal_is_met(&self) -> bool {
        let maps = self.pack.maps.len();
        let goal = self.pack.quiz.goal_under(self.preset);
        self.are_cleared(if goal == Goal::LastMap { maps - 1..maps } else { 0..maps })
    }

    fn are_cleared(&self, maps: std::ops::Range<usize>) -> bool {
        maps.rev().all(|map| self.is_cleared(map))
    }
}
