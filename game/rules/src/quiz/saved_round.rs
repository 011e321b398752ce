//! A round as it is saved.

use std::sync::Arc;

use pokelenny_pack::{Deal, Grade, Question, Response, Task, grade};
use serde::{Deserialize, Serialize};

use super::Round;
use super::round::{Source, suits};

/// Format 1 ends at `answer`, and has only single choices.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct SavedRound {
    pub(super) question: String,
    order: Vec<usize>,
    bonus: bool,
    pub(super) answer: Option<(usize, bool)>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    asked: Vec<usize>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    lists: Vec<Vec<usize>>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    response: Option<Response>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    had_almost: bool,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub(super) is_back: bool,
}

impl SavedRound {
    pub(super) fn new(round: &Round, question: &Question) -> Self {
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
            is_back: round.is_back,
        }
    }

    /// The round as it was dealt, if that and its verdict still make sense for `task`.
    pub(super) fn resume(&self, source: Source, task: &Arc<Task>) -> Option<Round> {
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
        let mut round = Round::new(source, Arc::clone(task), deal);
        round.response = response;
        holds.then_some(round)
    }

    /// Gives `round`, which may have been dealt afresh, the part that this one had in its encounter.
    pub(super) fn hand_over(&self, round: &mut Round) {
        (round.bonus, round.answer) = (self.bonus, self.answer);
        (round.had_almost, round.is_back) = (self.had_almost, self.is_back);
    }
}
