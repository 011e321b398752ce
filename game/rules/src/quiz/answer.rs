//! Responding to the question that is being asked.

use pokelenny_pack::{Filling, Grade, Preset, Response, grade, limits};

use super::round::suits;
use super::{Event, Miss, Phase, Refusal, Round, Run};

impl Run {
    pub(super) fn draft(&mut self, response: Response) -> Result<Event, Refusal> {
        let round = self.asked()?;
        check(round, &response)?;
        round.response = Some(response);
        Ok(Event::Drafted)
    }

    pub(super) fn pick(&mut self, position: usize) -> Result<Event, Refusal> {
        let choice = *self.asked()?.deal.offered.get(position).ok_or(Refusal::NoSuchChoice)?;
        self.respond(Response::Choice(choice))
    }

    pub(super) fn respond(&mut self, response: Response) -> Result<Event, Refusal> {
        let offer = self.offer();
        let round = self.asked()?;
        check(round, &response)?;
        let correct = match grade(round.task(), &response) {
            Grade::Right => true,
            Grade::Almost if !round.had_almost => {
                (round.had_almost, round.response) = (true, Some(response));
                return Ok(Event::Almost);
            }
            Grade::Almost | Grade::Wrong => false,
            Grade::NotANumber => return Err(Refusal::NotANumber),
            _ => return Err(Refusal::Unfinished),
        };
        let (bonus, parts) = (round.bonus, round.task().describe(&response));
        let miss = (!correct).then(|| Miss { deal: round.deal.clone(), response: response.clone() });
        (round.answer, round.response) = (Some((round.position(&response), correct)), Some(response));
        self.phase = Phase::Feedback;
        self.record(parts, miss);
        let reward = if correct { self.pay(offer) } else { self.hurt() };
        Ok(Event::Answered { correct, bonus, reward })
    }

    /// Enters the answer just given in the run's figures and in the history.
    fn record(&mut self, parts: Vec<String>, miss: Option<Miss>) {
        let Some((_, round, question)) = self.round() else { return };
        let (id, source) = (question.id.clone(), round.source);
        if self.preset == Preset::Mastery && miss.is_none() {
            self.standings[source.map][source.opponent].mastered.insert(source.question);
        }
        self.statistics.note_answer(&id, miss.is_none());
        self.history.note_answer(&self.name, &id, miss.is_none());
        self.history.ledger(&self.name, &self.rng).note(&id, parts, miss.is_none());
        self.misses.extend(miss.map(|it| (id, it)));
    }

    fn asked(&mut self) -> Result<&mut Round, Refusal> {
        let rounds = self.encounter.iter_mut().flat_map(|it| &mut it.rounds);
        rounds.filter(|_| self.phase == Phase::Asking).find(|it| it.answer.is_none()).ok_or(Refusal::NotNow)
    }
}

/// Refuses what no screen for `round` could have made, and text that would swell the save.
fn check(round: &Round, response: &Response) -> Result<(), Refusal> {
    let is_long = |text: &str| text.chars().nth(limits::CHOICE_CHARS).is_some();
    let is_too_long = match response {
        Response::Text(text) => is_long(text),
        Response::Gaps(gaps) => gaps.values().any(|it| matches!(it, Filling::Text(text) if is_long(text))),
        _ => false,
    };
    match suits(round.task(), &round.deal, response) {
        false => Err(Refusal::NoSuchChoice),
        true if is_too_long => Err(Refusal::TooLong),
        true => Ok(()),
    }
}
