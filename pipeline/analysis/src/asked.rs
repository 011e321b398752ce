//! One question, with every different response that the class gave to it.

use std::collections::HashMap;
use std::sync::Arc;

use pokelenny_pack::{Grade, Question, QuestionResult, Task, grade};

/// Each response is kept once, however many gave it, so a regrade costs the same for any size of class.
#[derive(Clone, Debug, Default)]
pub(crate) struct Asked {
    pub(crate) id: String,
    pub(crate) prompt: String,
    pub(crate) opponent: String,
    pub(crate) kind: String,
    pub(crate) topic: String,
    pub(crate) key: Vec<String>,
    /// Where it comes in today's game, if that has it.
    pub(crate) place: Option<usize>,
    pub(crate) given: Vec<Given>,
    task: Option<Arc<Task>>,
    /// Indices into `given`, for those that were wrong and those that were right when they were given.
    known: [HashMap<Vec<String>, usize>; 2],
}

#[derive(Clone, Debug)]
pub(crate) struct Given {
    pub(crate) parts: Vec<String>,
    /// What a teacher needs to see of it.
    pub(crate) text: String,
    pub(crate) is_right: bool,
    was_right: bool,
}

impl Asked {
    pub(crate) fn new(id: &str) -> Self {
        Self { id: id.to_owned(), ..Self::default() }
    }

    /// Takes its words from a results file, unless it has better ones. Format 1 knows no kind, topic or key.
    pub(crate) fn learn(&mut self, result: &QuestionResult) {
        if self.prompt.is_empty()
            || self.task.is_none() && self.given.is_empty() && !result.responses.is_empty()
        {
            (self.prompt, self.opponent) = (result.prompt.clone(), result.opponent.clone());
            (self.kind, self.topic, self.key) =
                (result.kind.clone(), result.topic.clone(), result.key.clone());
        }
    }

    /// Becomes `question`, and grades by it all that has been given.
    pub(crate) fn grade_by(&mut self, place: usize, opponent: &str, question: &Question) {
        let task = question.body().task.clone();
        (self.place, self.opponent) = (Some(place), opponent.to_owned());
        self.prompt.clone_from(&question.prompt);
        if !question.topic.is_empty() {
            self.topic.clone_from(&question.topic);
        }
        (self.kind, self.key) = (task.kind().name().to_owned(), task.summary().key_lines());
        self.given.iter_mut().for_each(|given| given.grade_by(&task));
        self.task = Some(task.into());
    }

    /// The index of a response in `given`.
    pub(crate) fn index_of(&mut self, parts: &[String], was_right: bool) -> usize {
        let known = &mut self.known[usize::from(was_right)];
        if let Some(&index) = known.get(parts) {
            return index;
        }
        known.insert(parts.to_vec(), self.given.len());
        let mut given =
            Given { parts: parts.to_vec(), text: one_line(parts), is_right: was_right, was_right };
        if let Some(task) = &self.task {
            given.grade_by(task);
        }
        self.given.push(given);
        self.given.len() - 1
    }

    /// What tells a response from the others. Pupils type one word in several cases, but choices may differ in case.
    pub(crate) fn identity(&self, given: &Given) -> (bool, String) {
        let is_typed = self.kind == pokelenny_pack::Kind::Typed.name();
        (given.is_right, if is_typed { given.text.to_lowercase() } else { given.text.clone() })
    }
}

impl Given {
    /// A response that `task` cannot have had, such as a choice that is reworded since, stays as it was graded.
    fn grade_by(&mut self, task: &Task) {
        (self.is_right, self.text) = (self.was_right, one_line(&self.parts));
        let Some(response) = task.recall(&self.parts).filter(|it| grade(task, it).is_answer()) else {
            return;
        };
        self.is_right = grade(task, &response) == Grade::Right;
        // Players are dealt different stems and gaps, so only the wrong ones can be compared.
        if matches!(task, Task::Match(_) | Task::Gaps(_)) && !self.is_right {
            let parts = task.describe(&response).into_iter().zip(task.marks(&response));
            let wrong = parts.filter(|(_, mark)| mark.1 != Grade::Right);
            self.text = one_line(&wrong.map(|it| it.0).collect::<Vec<_>>());
        }
    }
}

fn one_line(parts: &[String]) -> String {
    parts.join("; ").split_whitespace().collect::<Vec<_>>().join(" ")
}
