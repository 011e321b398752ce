//! A test as it was written: its sections, and each question's lines sorted by what they are.

use std::collections::BTreeSet;
use std::rc::Rc;

use super::blanks::{asks, bracketed};
use super::line::{Line, joined};
use super::signs::{Form, Offered, TICKS};
use super::truths::Pair;
use super::words::RIGHT;
use crate::cleaning::fold;
use crate::document::Text;
use crate::label::Label;
use crate::note::Note;
use crate::reason::Reason;
use crate::source::{KeyFound, Source};

#[derive(Default)]
pub(super) struct Exam {
    pub(super) sections: Vec<Section>,
    pub(super) questions: Vec<Question>,
    /// The lines that belong to no question.
    pub(super) strays: Vec<usize>,
}

#[derive(Clone, Default)]
pub(super) struct Section {
    /// What numbers it, folded.
    pub(super) marker: String,
    /// Its topic; may be empty.
    pub(super) name: String,
    /// Its heading and its instructions, folded.
    pub(super) says: String,
    /// The last of those, which a question of a word or two needs above it.
    pub(super) instruction: Option<Line>,
    /// The words for true and false, if its questions are answered so.
    pub(super) truths: Option<Pair>,
}

#[derive(Clone, Default)]
pub(super) struct Question {
    pub(super) line: usize,
    pub(super) number: Option<usize>,
    /// How its number is written, or a word such as `Question:` that stands for one.
    pub(super) form: Option<Form>,
    pub(super) section: usize,
    pub(super) passage: Option<Rc<[Line]>>,
    pub(super) prompt: Vec<Line>,
    pub(super) choices: Vec<Choice>,
    /// The keys that are written out for it.
    pub(super) keys: Vec<(Text, KeyFound)>,
    /// Whether its key came before any choices, which may still follow.
    pub(super) is_keyed_early: bool,
    /// The choices that are marked as right.
    pub(super) marked: Option<(Vec<usize>, KeyFound)>,
    /// Each stem and its key, where several questions were one matching exercise.
    pub(super) stems: Vec<(Line, Text)>,
    pub(super) explanation: Vec<Line>,
    pub(super) source: Source,
    pub(super) notes: BTreeSet<Note>,
    /// Why it cannot be asked, if that is known before its key is read.
    pub(super) fault: Option<Reason>,
}

impl Question {
    /// Keeps `line` for the preview. A key is kept however long the question is.
    pub(super) fn cite(&mut self, line: &Line, is_key: bool) {
        if !self.source.is_full() || (is_key && self.keys.len() < 4) {
            let text = line.text.written("[picture]");
            for (index, text) in text.lines().take(12).enumerate() {
                self.source.add(line.number + index, text);
            }
        }
    }

    /// Whether all that has been read of it is its prompt.
    pub(super) fn is_bare(&self) -> bool {
        self.choices.is_empty() && self.keys.is_empty()
    }

    /// Whether a key has been read, and no more of its prompt or choices can follow.
    pub(super) fn is_answered(&self) -> bool {
        !self.keys.is_empty() && !self.is_keyed_early
    }

    pub(super) fn has_key(&self) -> bool {
        !self.keys.is_empty()
            || self.marked.is_some()
            || self.choices.iter().any(|it| it.ticked == Some(true))
    }

    pub(super) fn asks(&self) -> bool {
        self.prompt.iter().take(64).filter_map(Line::prose).any(asks)
    }

    /// The start of its prompt, folded.
    pub(super) fn says(&self) -> String {
        let lines = self.prompt.iter().take(16).filter_map(Line::prose).take(8);
        fold(&lines.map(|it| &it[..it.floor_char_boundary(400)]).collect::<Vec<_>>().join(" "))
    }

    /// Makes part of the prompt of what was taken for choices.
    pub(super) fn demote_choices(&mut self) {
        for Choice { letter, mut lines, .. } in self.choices.drain(..) {
            let label = Text::plain(&if letter.is_empty() {
                "•".to_owned()
            } else {
                format!("{})", letter.as_str())
            });
            lines[0].text = Text::joined([&label, &lines[0].text], " ");
            self.prompt.append(&mut lines);
        }
    }
}

#[derive(Clone, Default)]
pub(super) struct Choice {
    pub(super) label: Option<Label>,
    /// Its letter or number, which may be all that is marked.
    pub(super) letter: Text,
    pub(super) form: Form,
    pub(super) bullet: Option<char>,
    pub(super) ticked: Option<bool>,
    /// Never empty, though its first line may be.
    pub(super) lines: Vec<Line>,
    /// What is said to whoever picks it.
    pub(super) remark: Vec<Line>,
}

impl Choice {
    pub(super) fn new(line: &Line, Offered { label, letter, form, bullet, ticked, rest }: Offered) -> Self {
        let unticked = without_tick(rest);
        let (ticked, lines) = (unticked.map(|_| true).or(ticked), vec![line.with(unticked.unwrap_or(rest))]);
        Self { label, letter: line.text.piece(letter), form, bullet, ticked, lines, remark: Vec::new() }
    }

    pub(super) fn index(&self) -> Option<usize> {
        self.label?.index()
    }

    pub(super) fn text(&self) -> Text {
        joined(&self.lines).trimmed()
    }
}

/// `text` without the tick, or the words such as `(correct)`, with which it ends.
fn without_tick(text: &str) -> Option<&str> {
    let ticked = text.trim_end_matches('\u{fe0f}').strip_suffix(TICKS);
    let pointed = || ["<--", "<-", "←", "⬅", " - ", " – "].iter().find_map(|it| text.rsplit_once(it));
    let is_tick = |said: &str| {
        said.len() < 40 && (RIGHT.has(&fold(said)) || (said.starts_with(TICKS) && said.len() < 7))
    };
    let worded = || bracketed(text).or_else(pointed).filter(|it| is_tick(it.1)).map(|it| it.0);
    let rest = ticked.or_else(worded)?.trim_end();
    Some(rest.strip_suffix(TICKS).unwrap_or(rest)).filter(|it| !it.is_empty())
}
