//! An encounter as data: its questions, and how each is asked.

use pokelenny_pack::{Question, Shuffle};
use rand::seq::SliceRandom;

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
    /// Indices of the question's choices, in the order shown.
    pub order: Vec<usize>,
    /// Whether it is the bonus question.
    pub bonus: bool,
    /// The position picked, and whether it was right.
    pub answer: Option<(usize, bool)>,
}

impl Round {
    /// The position at which the right choice of `question` is shown.
    pub fn key(&self, question: &Question) -> usize {
        self.order.iter().position(|&choice| choice == question.answer).unwrap_or_default()
    }
}

impl Encounter {
    /// The index of the first round without an answer.
    pub(crate) fn open_round(&self) -> Option<usize> {
        self.rounds.iter().position(|round| round.answer.is_none())
    }

    /// Right answers so far.
    pub fn right_answers(&self) -> usize {
        self.rounds.iter().filter(|round| matches!(round.answer, Some((_, true)))).count()
    }
}

/// An order for the choices of `question`.
pub(super) fn shuffled(question: &Question, rng: &mut Rng) -> Vec<usize> {
    let mut order: Vec<usize> = (0..question.choices.len()).collect();
    order[..movable_choices(question)].shuffle(rng);
    order
}

/// How many of the choices, from the first, may change places.
pub(super) fn movable_choices(question: &Question) -> usize {
    match question.shuffle {
        Shuffle::All => question.choices.len(),
        Shuffle::KeepLast => question.choices.len() - 1,
        Shuffle::Never => 0,
    }
}
