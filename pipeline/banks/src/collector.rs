//! The one gate that every reader's questions pass: tidying, checking, and reporting what is left out.

use std::collections::BTreeMap;
use std::path::Path;

use html_escape::decode_html_entities;
use pokelenny_files::diagnostic::{Diagnostic, Fix};
use pokelenny_pack::limits;

use super::cleaning::{excerpt, fold, is_garbled, plain_spaces, tidy};
use super::draft::{Draft, Field};
use super::item::{Bank, Item};
use super::markup::{self, Markup};
use super::note::Note;
use super::reason::Reason;

/// Folded phrases by which a prompt points at something that it expects to be shown.
const POINTS_AT_PICTURE: &str = "this picture|this image|this photo|this diagram|in the picture|in the photo|\
    in the diagram|picture above|picture below|image above|image below|figure above|figure below|diagram above|\
    diagram below|graph above|graph below|map above|map below|following picture|following image|following figure|\
    following diagram|shown in the figure|shown in the image|pictured|en la imagen|esta imagen|na imagem|\
    figura abaixo|sur l image|cette image|auf dem bild|in der abbildung|nell immagine|на рисунке|на картинке";

/// Gathers a file's questions and complaints.
pub(super) struct Collector<'a> {
    pub(super) path: &'a Path,
    /// Begins each message where a line does not say enough, such as `sheet "Rivers": `.
    pub(super) place: String,
    bank: Bank,
    notes: BTreeMap<(Note, String), Vec<usize>>,
}

impl<'a> Collector<'a> {
    pub(super) fn new(path: &'a Path) -> Self {
        Self { path, place: String::new(), bank: Bank::default(), notes: BTreeMap::new() }
    }

    /// Takes `draft`, whose right choice is `answer`, or reports why not. Fails past the limit on questions.
    pub(super) fn add(&mut self, draft: Draft, answer: Result<usize, Reason>) -> Result<(), Diagnostic> {
        if self.bank.items.len() + self.bank.skipped.len() >= limits::QUESTIONS {
            return Err(too_many_questions(self.path));
        }
        let mut cleaner = Cleaner { about_markup: is_about_markup(&draft), ..Cleaner::default() };
        let name = |text: Option<String>| text.map(|it| tidy(&it)).filter(|it| !it.is_empty());
        let mut item = Item {
            id: name(draft.item.id),
            prompt: cleaner.clean(&draft.prompt),
            // One past the limit is enough to tell that there are too many.
            choices: draft
                .choices
                .iter()
                .take(limits::CHOICES.end() + 1)
                .map(|it| cleaner.clean(it))
                .collect(),
            opponent: name(draft.item.opponent),
            opponent_role: name(draft.item.opponent_role),
            category: name(draft.item.category),
            ..draft.item
        };
        let needs_picture = draft.has_picture || cleaner.lost_media || points_at_picture(&item.prompt);
        match answer.and_then(|answer| check(&item).map(|()| answer)) {
            Ok(answer) => item.answer = answer,
            Err(reason) => {
                self.skip(&item, &reason);
                return Ok(());
            }
        }
        item.explanation = cleaner.clean(&draft.explanation);
        let is_exact = draft.prompt.markup == Markup::Exact;
        let was_cut = cut(&mut item.explanation, limits::EXPLANATION_CHARS);
        let looks_garbled =
            item.choices.iter().chain([&item.prompt, &item.explanation]).any(|it| is_garbled(it));
        let notes = [
            (Note::Garbled, looks_garbled && !is_exact),
            (Note::Picture, needs_picture && !is_exact),
            (Note::Entities, cleaner.guessed_entities),
            (Note::CutExplanation, was_cut),
        ];
        notes.iter().filter(|it| it.1).for_each(|it| self.note(it.0, item.line));
        self.bank.items.push(item);
        Ok(())
    }

    fn skip(&mut self, item: &Item, reason: &Reason) {
        let (why, hint) = reason.message_and_hint();
        let what = if item.prompt.is_empty() { "an item".to_owned() } else { excerpt(&item.prompt) };
        let message = format!("{}skipped {what}: {why}", self.place);
        let fix = matches!(reason, Reason::UnclearKey(_)).then_some(Fix::ChooseKeyStyle);
        self.bank.skipped.push(
            Diagnostic::warning("skipped-item", self.path, message, hint).at_line(item.line).fixed_by(fix),
        );
    }

    pub(super) fn note(&mut self, note: Note, line: usize) {
        let lines = self.notes.entry((note, self.place.clone())).or_default();
        if lines.last() != Some(&line) {
            lines.push(line);
        }
    }

    pub(super) fn warn(&mut self, code: &'static str, message: &str, hint: &str) {
        self.offer(None, code, message, hint);
    }

    /// Warns of something that `fix` would mend.
    pub(super) fn offer(
        &mut self,
        fix: impl Into<Option<Fix>>,
        code: &'static str,
        message: &str,
        hint: &str,
    ) {
        let message = format!("{}{message}", self.place);
        self.bank.warnings.push(Diagnostic::warning(code, self.path, message, hint).fixed_by(fix));
    }

    pub(super) fn extend_warnings(&mut self, warnings: impl IntoIterator<Item = Diagnostic>) {
        self.bank.warnings.extend(warnings);
    }

    pub(super) fn error(&self, code: &'static str, message: &str, hint: &str) -> Diagnostic {
        Diagnostic::error(code, self.path, format!("{}{message}", self.place), hint)
    }

    pub(super) fn finish(mut self) -> Bank {
        const LISTED: usize = 10;
        for ((note, place), lines) in self.notes {
            let (code, message, hint) = note.code_message_and_hint();
            let others: Vec<String> = lines.iter().skip(1).take(LISTED).map(usize::to_string).collect();
            let also = match lines.len() - 1 - others.len() {
                _ if others.is_empty() => String::new(),
                0 => format!(" (also at {})", others.join(", ")),
                more => format!(" (also at {} and {more} more)", others.join(", ")),
            };
            let warning = Diagnostic::warning(code, self.path, format!("{place}{message}{also}"), hint);
            self.bank.warnings.push(warning.at_line(lines[0]));
        }
        self.bank
    }
}

pub(super) fn too_many_questions(path: &Path) -> Diagnostic {
    let message = format!("has more questions than the limit of {}", limits::QUESTIONS);
    Diagnostic::error("limit", path, message, "split it into several files")
}

fn check(item: &Item) -> Result<(), Reason> {
    let choices = &item.choices;
    let exceeds = |text: &str, limit| text.chars().nth(limit).is_some();
    if item.prompt.is_empty() {
        Err(Reason::NoPrompt)
    } else if choices.len() < *limits::CHOICES.start() {
        Err(Reason::TooFewChoices)
    } else if choices.len() > *limits::CHOICES.end() {
        Err(Reason::TooManyChoices)
    } else if choices.iter().any(String::is_empty) {
        Err(Reason::EmptyChoice)
    } else if let Some(index) = (1..choices.len()).find(|&it| choices[..it].contains(&choices[it])) {
        Err(Reason::EqualChoices(choices[index].clone()))
    } else if exceeds(&item.prompt, limits::PROMPT_CHARS) {
        Err(Reason::TooLong("its prompt", limits::PROMPT_CHARS))
    } else if choices.iter().any(|it| exceeds(it, limits::CHOICE_CHARS)) {
        Err(Reason::TooLong("a choice", limits::CHOICE_CHARS))
    } else {
        Ok(())
    }
}

fn cut(text: &mut String, limit: usize) -> bool {
    let too_long = text.chars().nth(limit).is_some();
    if too_long {
        *text = text.chars().take(limit - 1).chain(['…']).collect();
    }
    too_long
}

fn points_at_picture(prompt: &str) -> bool {
    let folded = format!(" {} ", fold(prompt));
    let is_phrase = |phrase: &str| {
        folded
            .match_indices(phrase)
            .any(|(at, _)| folded[..at].ends_with(' ') && folded[at + phrase.len()..].starts_with(' '))
    };
    prompt.contains("<img ") || prompt.contains("![") || POINTS_AT_PICTURE.split('|').any(is_phrase)
}

/// Whether entities in this question are its subject: "Which entity is a space in HTML?"
fn is_about_markup(draft: &Draft) -> bool {
    let has_entity = |it: &Field| it.text.contains('&') && it.text.contains(';');
    (has_entity(&draft.prompt) || has_entity(&draft.explanation) || draft.choices.iter().any(has_entity))
        && fold(&draft.prompt.text.replace("<html", ""))
            .split(' ')
            .any(|it| ["html", "html5", "xml", "entity", "entities"].contains(&it))
}

/// Turns one question's fields into plain text, and remembers what that took.
#[derive(Default)]
struct Cleaner {
    about_markup: bool,
    guessed_entities: bool,
    lost_media: bool,
}

impl Cleaner {
    fn clean(&mut self, field: &Field) -> String {
        let text = match field.markup {
            Markup::Exact => return tidy(&field.text),
            Markup::Html => {
                let plain = markup::from_html(&field.text);
                self.lost_media |= plain.lost_media;
                plain.text.into()
            }
            Markup::Entities => decode_html_entities(&field.text),
            Markup::Undeclared if !self.about_markup => {
                let decoded = decode_html_entities(&field.text);
                self.guessed_entities |= decoded != field.text;
                decoded
            }
            Markup::Undeclared | Markup::Plain => field.text.as_str().into(),
        };
        plain_spaces(&tidy(&text))
    }
}
