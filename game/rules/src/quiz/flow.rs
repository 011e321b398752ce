//! A run's one entrance, and the order in which its phases follow each other.

use pokelenny_pack::Goal;

use super::{Action, Command, Event, Phase, Refusal, Run};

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
            (Phase::Walking, Command::Challenge(direction)) => self.challenge(direction),
            (Phase::Asking, Command::Answer(position)) => self.pick(position),
            (Phase::Walking | Phase::Asking | Phase::GameOver, _) => Err(Refusal::NotNow),
            (phase, Command::Proceed) => {
                if matches!(phase, Phase::Result(_)) {
                    self.encounter = None;
                }
                self.advance();
                Ok(Event::Entered(self.phase))
            }
            _ => Err(Refusal::NotNow),
        }
    }

    /// Enters the most pressing phase.
    pub(super) fn advance(&mut self) {
        let next = self.next_threshold();
        self.phase = if self.hp == 0 {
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

    fn goal_is_met(&self) -> bool {
        let maps = self.pack.maps.len();
        self.are_cleared(if self.pack.quiz.goal == Goal::LastMap { maps - 1..maps } else { 0..maps })
    }

    fn are_cleared(&self, maps: std::ops::Range<usize>) -> bool {
        self.standings[maps].iter().rev().flatten().all(|standing| standing.defeated)
    }
}
