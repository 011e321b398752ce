//! An encounter as the battle screen sees it.

use std::borrow::Cow;

use pokelenny_pack::{Deal, Opponent, Question, Response};
use pokelenny_rules::quiz::{Outcome, Phase, Reward, Round, Run};
use pokelenny_words::tr;

use super::rival::as_opponent;

/// All that the battle screen shows. The editor's preview makes one without an encounter.
pub(super) struct Bout<'a> {
    pub(super) run: &'a Run,
    pub(super) opponent: Cow<'a, Opponent>,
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
    /// The right answers that count towards the win, and how many it takes.
    pub(super) hits: [usize; 2],
    /// Whether mastery has brought this question back.
    pub(super) is_back: bool,
    pub(super) round: usize,
    pub(super) outcome: Option<Outcome>,
}

impl<'a> Bout<'a> {
    pub(super) fn of(run: &'a Run) -> Option<Self> {
        let (index, round, question) = run.round()?;
        let outcome = if let Phase::Result(outcome) = run.phase() { Some(outcome) } else { None };
        let encounter = run.encounter()?;
        let hits = match run.hits_needed() {
            // The last one standing under mastery asks only what was brought back, and all of it counts.
            0 => [encounter.right_answers(), encounter.rounds.len()],
            needed => [encounter.hits(), needed],
        };
        Some(Self {
            run,
            opponent: run
                .boss_encountered()
                .map_or(Cow::Borrowed(run.opponent()?), |it| Cow::Owned(as_opponent(it))),
            question,
            deal: &round.deal,
            response: round.response.as_ref(),
            had_almost: round.had_almost,
            bonus: (round.bonus && outcome.is_none()).then(|| run.offer()),
            hits,
            is_back: round.is_back,
            verdicts: encounter.rounds.iter().map(Round::verdict).collect(),
            round: index,
            outcome,
        })
    }

    pub(super) fn is_answered(&self) -> bool {
        self.verdicts[self.round].is_some()
    }

    /// The share of the opponent's bar that is left. The deciding answer empties it.
    pub(super) fn opponent_hp(&self) -> f32 {
        let [hits, needed] = self.hits;
        needed.saturating_sub(hits) as f32 / needed.max(1) as f32
    }

    /// What the opponent's plate says below their name.
    pub(super) fn caption(&self) -> &str {
        let is_flawless =
            !self.verdicts.contains(&Some(false)) && self.run.encounter().is_some_and(|it| it.first);
        match self.outcome {
            None if self.is_back => tr!("bout-back"),
            None if self.opponent_hp() == 0.0 && self.verdicts.contains(&None) => {
                if is_flawless {
                    tr!("bout-go-perfect")
                } else {
                    tr!("bout-beaten")
                }
            }
            _ => &self.opponent.role,
        }
    }

    pub(super) fn is_won(&self) -> bool {
        self.outcome.is_some_and(|outcome| outcome.defeated)
    }

    pub(super) fn right_answers(&self) -> usize {
        self.verdicts.iter().filter(|&&verdict| verdict == Some(true)).count()
    }
}
