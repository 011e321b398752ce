//! An encounter as data: its questions, and how each is asked.

use std::mem::discriminant;
use std::sync::Arc;

use pokelenny_pack::{Deal, Grade, Question, Response, Task, grade};
use rand::seq::SliceRandom;
use serde::{Deserialize, Serialize};

use crate::rng::Rng;

/// A meeting with one opponent of the player's map.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Encounter {
    /// The opponent's index on the map.
    pub opponent: usize,
    /// XP for a right answer, fixed when the encounter began.
    pub rate: u64,
    /// Whether it is this run's first with them, the only one that can be a Perfect Kill.
    pub first: bool,
    /// Its questions in order. Those answered come first.
    pub rounds: Vec<Round>,
}

/// One question as it is asked.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Round {
    /// Index into the opponent's pool.
    pub question: usize,
    /// What is shown of the question, and in which order.
    pub deal: Deal,
    /// What `deal` offers: for a single choice, the indices of its choices in the order shown.
    pub order: Vec<usize>,
    /// Whether it is the bonus question.
    pub bonus: bool,
    /// The draft while it is asked, and then the response given, unless an edit has changed what that means.
    pub response: Option<Response>,
    /// Whether the extra try after [`Event::Almost`](super::Event::Almost) has been granted.
    pub had_almost: bool,
    /// Once answered: the position picked, which is 0 but for a single choice, and whether it was right.
    pub answer: Option<(usize, bool)>,
    task: Arc<Task>,
}

/// A wrong response, with what it was given to.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Miss {
    /// What was shown.
    pub deal: Deal,
    /// What the player gave.
    pub response: Response,
}

impl Round {
    pub(super) fn new(question: usize, task: Arc<Task>, deal: Deal) -> Self {
        let order = deal.offered.clone();
        Self { question, deal, order, bonus: false, response: None, had_almost: false, answer: None, task }
    }

    pub(super) fn dealt(question: usize, task: Arc<Task>, rng: &mut Rng) -> Self {
        let deal = task.deal(|indices| indices.shuffle(rng));
        Self::new(question, task, deal)
    }

    /// What its question asks for.
    pub fn task(&self) -> &Task {
        &self.task
    }

    /// Whether it was answered rightly, once it has been answered.
    pub fn verdict(&self) -> Option<bool> {
        self.answer.map(|(_, is_right)| is_right)
    }

    /// The position at which the right choice is shown, if `question` is a single choice; otherwise 0.
    pub fn key(&self, question: &Question) -> usize {
        self.position(&question.body().task.key(&self.deal))
    }

    pub(super) fn position(&self, response: &Response) -> usize {
        self.deal.offered.iter().position(|&it| *response == Response::Choice(it)).unwrap_or_default()
    }
}

impl Miss {
    /// Whether it is still a miss of `task`, which may have been edited since.
    pub(super) fn holds_for(&self, task: &Task) -> bool {
        task.allows(&self.deal)
            && suits(task, &self.deal, &self.response)
            && matches!(grade(task, &self.response), Grade::Almost | Grade::Wrong)
    }
}

/// Whether `response`, finished or not, is of the kind that `task` takes, and made of what was dealt.
pub(super) fn suits(task: &Task, deal: &Deal, response: &Response) -> bool {
    deal.admits(response) && discriminant(response) == discriminant(&task.key(deal))
}

impl Encounter {
    /// The index of the first round without an answer.
    pub(crate) fn open_round(&self) -> Option<usize> {
        self.rounds.iter().position(|round| round.answer.is_none())
    }

    /// Right answers so far.
    pub fn right_answers(&self) -> usize {
        self.rounds.iter().filter(|round| round.verdict() == Some(true)).count()
    }
}
