//! An encounter as data: its questions, and how each is asked.

use std::mem::discriminant;
use std::sync::Arc;

use pokelenny_pack::{Deal, Grade, Pack, Question, Response, Task, grade};
use rand::seq::SliceRandom;
use serde::{Deserialize, Serialize};

use crate::rng::Rng;

/// A meeting with an opponent or the boss of the player's map.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Encounter {
    /// The opponent's index on the map. Against a boss it is 0.
    pub opponent: usize,
    /// XP for a right answer, fixed when the encounter began.
    pub rate: u64,
    /// Whether it is this run's first with them, the only one that can be a Perfect Kill.
    pub first: bool,
    /// Its questions in order. Those answered come first.
    pub rounds: Vec<Round>,
    /// The boss's index among the map's things, if it is against the boss.
    pub boss: Option<usize>,
}

/// A question's place in the pack.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Source {
    pub(super) map: usize,
    pub(super) opponent: usize,
    pub(super) question: usize,
}

impl Source {
    pub(super) fn question(self, pack: &Pack) -> &Question {
        &pack.maps[self.map].opponents[self.opponent].questions[self.question]
    }

    /// The place of each question of that opponent of that map.
    pub(super) fn pool(pack: &Pack, map: usize, opponent: usize) -> impl Iterator<Item = Self> + use<> {
        let size = pack.maps[map].opponents[opponent].questions.len();
        (0..size).map(move |question| Self { map, opponent, question })
    }
}

/// One question as it is asked.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Round {
    /// Index into the pool of the opponent whose question it is.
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
    /// Whether mastery has brought it back. It then counts for nothing towards the win.
    pub is_back: bool,
    pub(super) source: Source,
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
    pub(super) fn new(source: Source, task: Arc<Task>, deal: Deal) -> Self {
        Self {
            question: source.question,
            order: deal.offered.clone(),
            deal,
            bonus: false,
            response: None,
            had_almost: false,
            answer: None,
            is_back: false,
            source,
            task,
        }
    }

    pub(super) fn dealt(source: Source, task: Arc<Task>, rng: &mut Rng) -> Self {
        let deal = task.deal(|indices| indices.shuffle(rng));
        Self::new(source, task, deal)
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

    /// Right answers so far that count towards the win.
    pub fn hits(&self) -> usize {
        self.rounds.iter().filter(|round| !round.is_back && round.verdict() == Some(true)).count()
    }

    /// Right answers so far.
    pub fn right_answers(&self) -> usize {
        self.rounds.iter().filter(|round| round.verdict() == Some(true)).count()
    }
}
