//! Every version of every question that has been served, and grading by them.

use std::collections::HashMap;

use pokelenny_pack::{Grade, Pack, Question, Response, grade};
use pokelenny_pipeline::analysis::Class;

use crate::database::{Database, Json};

/// The versions of each question by its id, each with its opponent's name. Today's is the last.
#[derive(Default)]
pub(super) struct Questions(HashMap<String, Vec<(String, Question)>>);

impl Questions {
    /// Adds those of `pack` to the database, and has `class` graded by them.
    pub(super) fn load(database: &Database, pack: &Pack, class: &mut Class) -> rusqlite::Result<Self> {
        let mut today = Vec::new();
        for (map, opponent) in pack.opponents() {
            for mut question in opponent.questions.iter().cloned() {
                if question.topic.is_empty() {
                    question.topic.clone_from(&pack.maps[map].name);
                }
                today.push((opponent.name.as_str(), question));
            }
        }
        for (opponent, question) in &today {
            // A version that comes back takes the last place.
            database.run(
                "REPLACE INTO questions (opponent, question) VALUES (?, ?)",
                (opponent, Json(question)),
            )?;
        }
        let mut all = Self::default();
        let query = "SELECT opponent, question FROM questions ORDER BY rowid";
        database.each(query, |(opponent, Json(question)): (_, Json<Question>)| {
            all.0.entry(question.id.clone()).or_default().push((opponent, question));
        })?;
        // One that has left the game keeps its words in the report, after the others.
        let mut latest: Vec<_> = all.0.values().filter_map(|it| it.last()).collect();
        latest.sort_by_key(|it| &it.1.id);
        class.grade_by(latest.into_iter().map(|(opponent, question)| (opponent.as_str(), question)));
        class.grade_by(today.iter().map(|(opponent, question)| (*opponent, question)));
        Ok(all)
    }

    /// Whether a response is right, by the latest version in which it reads as `parts`. None if it answers none.
    pub(super) fn is_right(&self, id: &str, response: &Response, parts: &[String]) -> Option<bool> {
        self.0.get(id)?.iter().rev().find_map(|(_, question)| {
            let task = &question.body().task;
            let grade = grade(task, response);
            (grade.is_answer() && task.describe(response) == parts).then_some(grade == Grade::Right)
        })
    }
}
