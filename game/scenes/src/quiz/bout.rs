//! An encounter as the battle screen sees it.

use pokelenny_pack::{Deal, Opponent, Question, Response};
use pokelenny_rules::quiz::{Outcome, Phase, Reward, Round, Run};

/// All that the battle screen shows. The editor's preview makes one without an encounter.
pub(super) struct Bout<'a> {
    pub(super) run: &'a Run,
    pub(super) opponent: &'a Opponent,
    pub(super) question: &'a Question,
    pub(super) deal: &'a Deal,
    /// What the player has entered so far, or what they gave.
    pub(super) response: Option<&'a Response>,
    /// Whether they are on their second try, after a slip in spelling.
    pub(super) had_almost: bool,
    /// What a right answer pays, if this is the bonus question.
    pub(super) bonus: Option<Reward>,
    /// Whether each round was answered rightly.
    pub(super) verdicts: Vec<Option<bool>>,
    pub(super) round: usize,
    pub(super) outcome: Option<Outcome>,
}

impl<'a> Bout<'a> {
    pub(super) fn of(run: &'a Run) -> Option<Self> {
        let (index, round, question) = run.round()?;
        let outcome = if let Phase::Result(outcome) = run.phase() { Some(outcome) } else { None };
        Some(Self {
            run,
            opponent: run.opponent()?,
            question,
            deal: &round.deal,
            response: round.response.as_ref(),
            had_almost: round.had_almost,
            bonus: (round.bonus && outcome.is_none()).then(|| run.offer()),
            verdicts: run.encounter()?.rounds.iter().map(Round::verdict).collect(),
            round: index,
            outcome,
        })
    }

    pub(super) fn is_answered(&self) -> bool {
        self.verdicts[self.round].is_some()
    }

    pub(super) fn is_won(&self) -> bool {
        self.outcome.is_some_and(|outcome| outcome.defeated)
    }

    pub(super) fn right_answers(&self) -> usize {
        self.verdicts.iter().filter(|&&verdict| verdict == Some(true)).count()
    }
}
