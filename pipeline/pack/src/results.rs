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
    /// The same in all of one player's files from one device. Empty in a file of format 1.
    #[serde(default)]
    pub player_id: String,
    /// The player's level.
    pub level: u32,
    /// The player's XP.
    pub xp: u32,
    /// The questions that the player has answered.
    pub questions: Vec<QuestionResult>,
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
    /// What was given. These may add up to fewer than `attempts`: format 1 kept none, and a save keeps only so many.
    #[serde(default)]
    pub responses: Vec<ResponseCount>,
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
    /// The counts for `question`, which `opponent` asks, with no responses yet.
    pub fn new(question: &crate::Question, opponent: &crate::Opponent, attempts: u32, misses: u32) -> Self {
        let (id, prompt) = (question.id.clone(), question.prompt.clone());
        let (kind, topic) = (question.body().task.kind().name().to_owned(), question.topic.clone());
        Self {
            id,
            prompt,
            opponent: opponent.name.clone(),
            attempts,
            misses,
            kind,
            topic,
            responses: Vec::new(),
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
