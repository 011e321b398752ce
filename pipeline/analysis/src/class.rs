//! A class's answers, however they arrived.

use std::collections::{BTreeMap, HashMap};
use std::sync::Arc;

use pokelenny_pack::{Progress, Question, QuestionResult};

use crate::asked::Asked;
use crate::record::Record;

/// The players of one game, and all that they have answered. A clone shares the players, so it is cheap.
#[derive(Clone, Debug, Default)]
pub struct Class {
    /// The game's name.
    pub title: String,
    pub(crate) questions: Vec<Asked>,
    pub(crate) players: BTreeMap<usize, Arc<Player>>,
    by_id: HashMap<String, usize>,
}

/// One member of a [`Class`].
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Player {
    /// Their permanent id. Empty if only files of format 1 tell of them.
    pub id: String,
    /// Their name, which others may have too.
    pub name: String,
    /// The level of their latest run.
    pub level: u32,
    /// The XP of their latest run.
    pub xp: u32,
    /// How far they have come, if that is known.
    pub progress: Option<Progress>,
    /// By the index of the question, in order.
    pub(crate) records: Vec<(usize, Record)>,
}

impl Player {
    /// Somebody who has answered nothing.
    pub fn new(id: impl Into<String>, name: impl Into<String>) -> Self {
        Self { id: id.into(), name: name.into(), level: 1, ..Self::default() }
    }

    fn record(&mut self, question: usize) -> &mut Record {
        let at = self.records.binary_search_by_key(&question, |it| it.0).unwrap_or_else(|at| {
            self.records.insert(at, (question, Record::default()));
            at
        });
        &mut self.records[at].1
    }
}

impl Class {
    /// Adds a player, and gives the index that is theirs for as long as they stay.
    pub fn add(&mut self, player: Player) -> usize {
        let index = self.players.last_key_value().map_or(0, |it| it.0 + 1);
        self.players.insert(index, player.into());
        index
    }

    /// The player with this index.
    pub fn player(&self, index: usize) -> Option<&Player> {
        self.players.get(&index).map(Arc::as_ref)
    }

    /// The player with this index, to be changed.
    pub fn player_mut(&mut self, index: usize) -> Option<&mut Player> {
        self.players.get_mut(&index).map(Arc::make_mut)
    }

    /// Gives a player another name.
    pub fn rename(&mut self, player: usize, name: &str) {
        if let Some(player) = self.player_mut(player) {
            name.trim().clone_into(&mut player.name);
        }
    }

    /// Takes a player out, with their answers.
    pub fn remove(&mut self, player: usize) {
        self.players.remove(&player);
    }

    /// Makes two players one. Where both answered a question, the first try of `kept` stays the first.
    pub fn merge(&mut self, kept: usize, other: usize) {
        if kept == other || !self.players.contains_key(&kept) {
            return;
        }
        let (Some(other), Some(kept)) = (self.players.remove(&other), self.player_mut(kept)) else { return };
        other.records.iter().for_each(|(question, record)| kept.record(*question).append(record));
        (kept.xp, kept.level) = (kept.xp, kept.level).max((other.xp, other.level));
        kept.progress = kept.progress.into_iter().chain(other.progress).reduce(|ours, theirs| {
            let mut both = ours.best_with(theirs);
            both.seconds = ours.seconds.saturating_add(theirs.seconds);
            both
        });
    }

    /// Enters an answer that a player has just given, as [`Task::describe`](pokelenny_pack::Task::describe) words it.
    pub fn answer(&mut self, player: usize, question: &str, parts: &[String], right: bool) {
        let question = self.question(question);
        let index = self.questions[question].index_of(parts, right);
        if let Some(player) = self.player_mut(player) {
            player.record(question).add(index as u32, 1);
        }
    }

    /// Takes the game's questions as they are today, each with its opponent's name, and grades the past by them.
    ///
    /// A question that is not among them stays as it was last graded.
    pub fn grade_by<'a>(&mut self, questions: impl IntoIterator<Item = (&'a str, &'a Question)>) {
        self.questions.iter_mut().for_each(|it| it.place = None);
        for (place, (opponent, question)) in questions.into_iter().enumerate() {
            let index = self.question(&question.id);
            self.questions[index].grade_by(place, opponent, question);
        }
    }

    /// How many different questions a player has answered rightly, at any try.
    pub fn solved(&self, player: usize) -> usize {
        let records = self.player(player).into_iter().flat_map(|it| &it.records);
        let scores = records.map(|(question, record)| record.score(&self.questions[*question]));
        scores.filter(|it| it.misses < it.attempts).count()
    }

    /// Sets all that a player has answered to one question.
    pub(crate) fn enter(&mut self, player: usize, result: &QuestionResult) {
        let question = self.question(&result.id);
        self.questions[question].learn(result);
        let record = Record::of(result, &mut self.questions[question]);
        if let Some(player) = self.player_mut(player) {
            *player.record(question) = record;
        }
    }

    fn question(&mut self, id: &str) -> usize {
        self.by_id.get(id).copied().unwrap_or_else(|| {
            self.by_id.insert(id.to_owned(), self.questions.len());
            self.questions.push(Asked::new(id));
            self.questions.len() - 1
        })
    }
}
