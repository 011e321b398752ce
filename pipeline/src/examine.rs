//! An opponent's questions as the game would ask them, worked out once for each state of their file.

use std::sync::Arc;

use pokelenny_files::wording::shown;
use pokelenny_pack::{Body, Fault, Inline, Question, RichText};

use crate::project::{Document, OpponentFile, Project, QuestionEntry, Slip};

/// One question of a file.
#[derive(Debug)]
pub(crate) struct Examined {
    pub(crate) question: Question,
    pub(crate) slips: Vec<Slip>,
    pub(crate) faults: Vec<Fault>,
    /// The names of its pictures.
    pub(crate) pictures: Vec<String>,
    pub(crate) needs_format_2: bool,
}

impl Examined {
    fn of(entry: &QuestionEntry) -> Self {
        let (mut body, slips) = entry.read();
        for text in body.texts_mut().into_iter().filter(|it| shown(it.markup()) != it.markup()) {
            *text = as_shown(text);
        }
        let (faults, pictures) = (body.faults(), pictures_of(&body));
        let mut question = Question::new(&entry.id, body);
        question.topic = shown(&entry.topic);
        Self { question, slips, faults, pictures, needs_format_2: entry.needs_format_2() }
    }

    /// Whether the file alone gives no reason not to ask it.
    pub(crate) fn is_sound(&self) -> bool {
        self.slips.is_empty() && self.faults.is_empty()
    }
}

/// A text without the characters that are never shown.
pub(crate) fn as_shown(text: &RichText) -> RichText {
    text.flat_map(|inline| match inline {
        Inline::Text { text, style } => vec![Inline::Text { text: shown(&text), style }],
        other => vec![other],
    })
}

/// One for each of the file's questions.
pub(crate) fn questions(project: &Project, document: &Document<OpponentFile>) -> Arc<[Examined]> {
    let entries = document.value.iter().flat_map(|it| &it.questions);
    project.remember_of("questions", &document.path, || entries.map(Examined::of).collect())
}

/// The name of each picture that `body` shows, in order.
pub fn pictures_of(body: &Body) -> Vec<String> {
    let name = |it| if let Inline::Picture { file, .. } = it { Some(file) } else { None };
    body.inlines().into_iter().filter_map(name).collect()
}
