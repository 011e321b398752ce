//! The file that a player hands to a teacher.

use serde::{Deserialize, Serialize};

use crate::Kind;

/// The version of the results file that this code writes.
const FORMAT: u64 = 2;

/// How one player has done so far. Counts only grow, so a later file includes an earlier one.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Results {
    /// The project's permanent id.
    pub project: String,
    /// The game's name.
    pub title: String,
    /// The name that the player gave.
    pub player: String,
    /// The player's permanent id. Empty in a file of format 1.
    #[serde(default)]
    pub player_id: String,
    /// The player's level.
    pub level: u32,
    /// The player's XP.
    pub xp: u32,
    /// How far the player has come. None in a file of format 1.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub progress: Option<Progress>,
    /// The questions that the player has answered.
    pub questions: Vec<QuestionResult>,
}

/// How far one player has come, over all their runs.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Progress {
    /// Whether they have won a run.
    pub finished: bool,
    /// The level of their best run.
    pub best_level: u32,
    /// The XP of their best run.
    pub best_xp: u32,
    /// How long they have played, in both modes.
    pub seconds: u32,
    /// The map that they are on, from 1.
    pub map: u32,
    /// The levels that their best timed game of Reaper mode cleared.
    pub reaper_levels: u32,
    /// The damage that it dealt.
    pub reaper_damage: u64,
}

impl Progress {
    /// The same, with each of its records raised to `other`'s where that is better.
    #[must_use]
    pub fn best_with(mut self, other: Self) -> Self {
        self.finished |= other.finished;
        self.seconds = self.seconds.max(other.seconds);
        (self.best_xp, self.best_level) =
            (self.best_xp, self.best_level).max((other.best_xp, other.best_level));
        (self.reaper_levels, self.reaper_damage) =
            (self.reaper_levels, self.reaper_damage).max((other.reaper_levels, other.reaper_damage));
        self
    }
}

/// How one player has done on one question.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct QuestionResult {
    /// The question's permanent id.
    pub id: String,
    /// What it asked.
    pub prompt: String,
    /// The name of the opponent who asked it.
    pub opponent: String,
    /// How often it was answered.
    pub attempts: u32,
    /// How many of those answers were wrong.
    pub misses: u32,
    /// The [name](Kind::name) of its kind.
    #[serde(default = "single")]
    pub kind: String,
    /// What it is about; may be empty.
    #[serde(default)]
    pub topic: String,
    /// What was right when the file was saved, in plain text.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub key: Vec<String>,
    /// What was given, in the order first given.
    ///
    /// These may add up to fewer than `attempts`: format 1 kept none, and at most [`Self::RESPONSES`] are kept.
    #[serde(default)]
    pub responses: Vec<ResponseCount>,
    /// Which of `responses` was given last, if that is known.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub latest: Option<usize>,
}

/// Format 1 has no other kind.
fn single() -> String {
    Kind::Single.name().to_owned()
}

/// How often one response was given.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct ResponseCount {
    /// The response in plain text, as [`Task::describe`](crate::Task::describe) gives it.
    pub parts: Vec<String>,
    /// Whether it was right when it was given.
    pub right: bool,
    /// How often it was given.
    pub count: u32,
}

impl ResponseCount {
    /// A response that was given `count` times.
    pub fn new(parts: Vec<String>, right: bool, count: u32) -> Self {
        Self { parts, right, count }
    }
}

impl QuestionResult {
    /// The different responses that are kept for one player and question, so that a save cannot grow without end.
    pub const RESPONSES: usize = 20;

    /// The counts for `question`, which `opponent` asks, with no responses yet.
    pub fn new(question: &crate::Question, opponent: &crate::Opponent, attempts: u32, misses: u32) -> Self {
        let (id, prompt) = (question.id.clone(), question.prompt.clone());
        let body = question.body();
        let (kind, topic) = (body.task.kind().name().to_owned(), question.topic.clone());
        Self {
            id,
            prompt,
            opponent: opponent.name.clone(),
            attempts,
            misses,
            kind,
            topic,
            key: body.task.summary().key_lines(),
            responses: Vec::new(),
            latest: None,
        }
    }
}

/// Why bytes are not a results file that can be used.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ResultsError {
    /// A later version of the game wrote it.
    #[error("was saved by a newer version of the game (results format {0})")]
    Newer(u64),
    /// It was cut short or edited, or is some other file.
    #[error("is damaged, or is not a results file: {0}")]
    Damaged(String),
}

#[derive(Serialize)]
struct Versioned<'a> {
    format: u64,
    #[serde(flatten)]
    results: &'a Results,
}

#[derive(Deserialize)]
struct Version {
    format: u64,
}

impl Results {
    /// The results of `player` in `pack`.
    pub fn new(
        pack: &crate::Pack,
        player: &str,
        level: u32,
        xp: u32,
        questions: Vec<QuestionResult>,
    ) -> Self {
        Self {
            project: pack.id.clone(),
            title: pack.title.clone(),
            player: player.to_owned(),
            player_id: String::new(),
            level,
            xp,
            progress: None,
            questions,
        }
    }

    /// The file, as JSON.
    pub fn to_bytes(&self) -> Vec<u8> {
        let file = Versioned { format: FORMAT, results: self };
        let mut bytes = serde_json::to_vec_pretty(&file).expect("strings and integers always serialise");
        bytes.push(b'\n');
        bytes
    }

    /// Reads a file that [`Self::to_bytes`] wrote.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, ResultsError> {
        let damaged = |error: serde_json::Error| ResultsError::Damaged(error.to_string());
        let Version { format } = serde_json::from_slice(bytes).map_err(damaged)?;
        if format > FORMAT {
            return Err(ResultsError::Newer(format));
        }
        let results: Self = serde_json::from_slice(bytes).map_err(damaged)?;
        match results.questions.iter().find(|it| it.misses > it.attempts) {
            Some(it) => {
                Err(ResultsError::Damaged(format!("question {} has more misses than attempts", it.id)))
            }
            None => Ok(results),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const VERSION_1: &str = include_str!("../tests/fixtures/results-v1.json");
    const VERSION_2: &str = include_str!("../tests/fixtures/results-v2.json");

    #[test]
    fn version_1_opens_whole() {
        let results = Results::from_bytes(VERSION_1.as_bytes()).unwrap();
        assert_eq!((results.player.as_str(), results.level, results.xp), ("Zoë", 2, 260));
        let QuestionResult { attempts, misses, kind, responses, .. } = &results.questions[0];
        assert_eq!((*attempts, *misses, kind.as_str(), responses.len()), (3, 1, "single", 0));
    }

    #[test]
    fn version_2_opens_and_is_written_back_alike() {
        let results = Results::from_bytes(VERSION_2.as_bytes()).unwrap();
        assert_eq!(results.questions[0].responses[0], ResponseCount::new(vec!["Red Sea".into()], false, 1));
        assert_eq!(results.to_bytes(), VERSION_2.as_bytes());
    }

    #[test]
    fn a_newer_file_is_refused_whatever_it_holds() {
        assert_eq!(Results::from_bytes(br#"{"format": 3}"#), Err(ResultsError::Newer(3)));
    }

    #[test]
    fn a_damaged_file_is_refused() {
        for text in [&VERSION_1[..80], &VERSION_1.replace("\"misses\": 1", "\"misses\": 9"), "[]"] {
            assert!(matches!(Results::from_bytes(text.as_bytes()), Err(ResultsError::Damaged(_))));
        }
    }
}
