//! An encounter as the battle screen sees it.

use pokelenny_pack::{Opponent, Question};
use pokelenny_rules::quiz::{Outcome, Phase, Reward, Run};

/// All that the battle screen shows. The editor's preview makes one without an encounter.
pub(super) struct Bout<'a> {
    pub(super) run: &'a Run,
    pub(super) opponent: &'a Opponent,
    pub(super) question: &'a Question,
    /// Indices of the choices, as shown.
    pub(super) order: &'a [usize],
    /// The position picked.
    pub(super) picked: Option<usize>,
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
            order: &round.order,
            picked: round.answer.map(|(position, _)| position),
            bonus: (round.bonus && outcome.is_none()).then(|| run.offer()),
            verdicts: run.encounter()?.rounds.iter().map(|it| it.answer.map(|(_, right)| right)).collect(),
            round: index,
            outcome,
        })
    }

    pub(super) fn is_won(&self) -> bool {
        self.outcome.is_some_and(|outcome| outcome.defeated)
    }

    pub(super) fn right_answers(&self) -> usize {
        self.verdicts.iter().filter(|&&verdict| verdict == Some(true)).count()
    }
}
