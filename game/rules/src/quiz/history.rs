//! What is remembered: across runs, and about one run.

use std::collections::BTreeMap;

use pokelenny_pack::{QuestionResult, ResponseCount};
use rand::RngExt;
use serde::{Deserialize, Serialize};

use crate::rng::Rng;

/// What outlives a run, by permanent id. Records of things that left the pack are kept for their return.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct History {
    /// The Collection.
    pub opponents: BTreeMap<String, OpponentRecord>,
    /// Question records by player name.
    pub players: BTreeMap<String, BTreeMap<String, QuestionRecord>>,
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub(super) ledgers: BTreeMap<String, Ledger>,
}

impl History {
    /// What `player` has made of the question with this id.
    pub fn question(&self, player: &str, id: &str) -> QuestionRecord {
        self.players.get(player).and_then(|records| records.get(id)).copied().unwrap_or_default()
    }

    /// The record against the opponent with this id.
    pub fn opponent(&self, id: &str) -> OpponentRecord {
        self.opponents.get(id).copied().unwrap_or_default()
    }

    /// The Collection with the records of `player` alone, and the id that their results have had, if any.
    pub fn share_of(&self, player: &str) -> (Self, Option<String>) {
        let mut share = self.clone();
        share.players.retain(|name, _| name == player);
        share.ledgers.retain(|name, _| name == player);
        (share, self.ledgers.get(player).map(|it| it.id.clone()))
    }

    pub(super) fn rename(&mut self, old: &str, new: &str) {
        let (records, ledger) = (self.players.remove(old), self.ledgers.remove(old));
        self.players.extend(records.map(|it| (new.to_owned(), it)));
        self.ledgers.extend(ledger.map(|it| (new.to_owned(), it)));
    }

    pub(super) fn note_answer(&mut self, player: &str, id: &str, correct: bool) {
        let record = self.players.entry(player.to_owned()).or_default().entry(id.to_owned()).or_default();
        record.missed_first |= record.attempts == 0 && !correct;
        record.attempts = record.attempts.saturating_add(1);
        record.misses = record.misses.saturating_add((!correct).into());
        record.missed_last = !correct;
    }

    /// The ledger of `player`. A new one takes its id from a copy of `rng`, which leaves the run's chance alone.
    pub(super) fn ledger(&mut self, player: &str, rng: &Rng) -> &mut Ledger {
        let id = || format!("{:08x}", rng.clone().random::<u32>());
        self.ledgers.entry(player.to_owned()).or_insert_with(|| Ledger { id: id(), ..Ledger::default() })
    }
}

/// What one player has given in answer. It is kept as text, so it outlives edits to the questions.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Ledger {
    /// Tells this player's results from those of a namesake on another device.
    pub(super) id: String,
    /// By the question's id, in the order first given.
    pub(super) responses: BTreeMap<String, Vec<ResponseCount>>,
    /// Which of a question's responses was given last, where it has several. One that was not kept is past them.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    latest: BTreeMap<String, usize>,
}

impl Ledger {
    pub(super) fn note(&mut self, question: &str, parts: Vec<String>, right: bool) {
        let given = self.responses.entry(question.to_owned()).or_default();
        let index = given.iter().position(|it| it.parts == parts && it.right == right).unwrap_or(given.len());
        if let Some(same) = given.get_mut(index) {
            same.count = same.count.saturating_add(1);
        } else if index < QuestionResult::RESPONSES {
            given.push(ResponseCount::new(parts, right, 1));
        }
        if given.len() > 1 {
            self.latest.insert(question.to_owned(), index);
        }
    }

    /// The index of the response to `question` that was given last, if that is known.
    pub(super) fn latest(&self, question: &str) -> Option<usize> {
        let count = self.responses.get(question)?.len();
        self.latest.get(question).copied().or((count == 1).then_some(0)).filter(|&it| it < count)
    }
}

/// Every meeting with one opponent.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct OpponentRecord {
    /// Encounters begun.
    pub encounters: u32,
    /// Encounters won. One is enough to join the Collection.
    pub wins: u32,
    /// Perfect Kills.
    pub perfects: u32,
}

/// Every answer that one player gave to one question.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct QuestionRecord {
    /// Times answered.
    pub attempts: u32,
    /// Times answered wrongly.
    pub misses: u32,
    /// Whether the latest answer was wrong.
    pub missed_last: bool,
    /// Whether the first answer was wrong. A save of format 1 does not say.
    #[serde(default, skip_serializing_if = "is_zero")]
    pub missed_first: bool,
}

/// The figures of one run.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Statistics {
    /// Right answers.
    pub right: u32,
    /// Wrong answers.
    pub wrong: u32,
    /// Opponents defeated.
    pub defeated: u32,
    /// Perfect Kills.
    pub perfects: u32,
    /// Right answers since the last wrong one.
    pub streak: u32,
    /// The longest such streak.
    pub best_streak: u32,
    /// Ids of the questions missed, each once, in the order of their first miss.
    pub missed: Vec<String>,
    /// Times that HP ran out and the run went on.
    #[serde(default, skip_serializing_if = "is_zero")]
    pub falls: u32,
}

pub(super) fn is_zero<T: Default + PartialEq>(count: &T) -> bool {
    *count == T::default()
}

impl Statistics {
    pub(super) fn note_answer(&mut self, id: &str, correct: bool) {
        if correct {
            self.right = self.right.saturating_add(1);
            self.streak = self.streak.saturating_add(1);
            self.best_streak = self.best_streak.max(self.streak);
        } else {
            self.wrong = self.wrong.saturating_add(1);
            self.streak = 0;
            if !self.missed.iter().any(|missed| missed == id) {
                self.missed.push(id.to_owned());
            }
        }
    }
}
