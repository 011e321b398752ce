//! The one gate that every reader's questions pass: tidying, checking, and reporting what is left out.

use std::collections::BTreeMap;
use std::path::Path;

use pokelenny_files::diagnostic::{Diagnostic, Fix};
use pokelenny_pack::{Body, Inline, Multiple, RichText, Shuffle, Single, Task, limits};

use crate::cleaning::{excerpt, fold, is_garbled, tidy};
use crate::draft::Draft;
use crate::item::Bank;
use crate::note::Note;
use crate::reason::Reason;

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

    /// Takes `draft` as a question that asks `task`, or reports why not. Fails past the limit on questions.
    pub(super) fn add(&mut self, mut draft: Draft, task: Result<Task, Reason>) -> Result<(), Diagnostic> {
        if self.bank.items.len() + self.bank.skipped.len() >= limits::QUESTIONS {
            return Err(too_many_questions(self.path));
        }
        let (prompt, line) = (draft.rich_prompt(), draft.item.line);
        let mut body = match task.and_then(|task| draft.lost.take().map_or(Ok(task), Err)) {
            Ok(task) => Body::new(prompt, task),
            Err(reason) => {
                let (why, hint) = reason.message_and_hint();
                let fix = matches!(reason, Reason::UnclearKey(_)).then_some(Fix::ChooseKeyStyle);
                self.skip(&prompt, line, &why, hint, fix);
                return Ok(());
            }
        };
        body.explanation = draft.rich_explanation();
        if let Some(fault) = body.faults().first() {
            self.skip(&body.prompt, line, &fault.to_string(), &fault.hint(), None);
            return Ok(());
        }
        let is_export = draft.is_export();
        if let (Some(said), Task::Single(Single { shuffle, .. }) | Task::Multiple(Multiple { shuffle, .. })) =
            (draft.shuffle, &mut body.task)
        {
            *shuffle = said;
        }
        if !(is_export && draft.shuffle.is_some()) {
            keep_cited_order(&mut body);
        }
        let Draft { mut item, mut notes, .. } = draft;
        for name in [&mut item.id, &mut item.opponent, &mut item.opponent_role, &mut item.category] {
            *name = name.as_deref().map(tidy).filter(|it| !it.is_empty());
        }
        let lacks_picture = || !body.inlines().iter().any(|it| matches!(it, Inline::Picture { .. }));
        notes.extend((points_at_picture(body.prompt.markup()) && lacks_picture()).then_some(Note::Picture));
        item.set_body(body);
        let looks_garbled =
            item.choices.iter().chain([&item.prompt, &item.explanation]).any(|it| is_garbled(it));
        notes.extend(looks_garbled.then_some(Note::Garbled));
        notes.retain(|it| !is_export || ![Note::Picture, Note::Garbled].contains(it));
        notes.into_iter().for_each(|it| self.note(it, line));
        self.bank.items.push(item);
        Ok(())
    }

    fn skip(&mut self, prompt: &RichText, line: usize, why: &str, hint: &str, fix: Option<Fix>) {
        let what = if prompt.is_blank() { "an item".to_owned() } else { excerpt(&prompt.plain()) };
        let message = format!("{}skipped {what}: {why}", self.place);
        self.bank
            .skipped
            .push(Diagnostic::warning("skipped-item", self.path, message, hint).at_line(line).fixed_by(fix));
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

/// Stops as much of the shuffle as would spoil a choice or an explanation that cites choices.
pub(super) fn keep_cited_order(body: &mut Body) {
    let explanation = body.explanation.plain();
    let restrict = |choices: &[RichText], shuffle: &mut Shuffle| {
        let needed = Shuffle::of(&choices.iter().map(RichText::plain).collect::<Vec<_>>());
        if needed == Shuffle::Never || Shuffle::is_cited(&explanation, choices.len()) {
            *shuffle = Shuffle::Never;
        } else if *shuffle == Shuffle::All {
            *shuffle = needed;
        }
    };
    match &mut body.task {
        Task::Single(it) => restrict(&it.choices, &mut it.shuffle),
        Task::Multiple(it) => restrict(&it.choices, &mut it.shuffle),
        _ => {}
    }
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
