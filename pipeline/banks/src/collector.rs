//! The one gate that every reader's questions pass: tidying, checking, and reporting what is left out.

use std::collections::BTreeMap;
use std::path::Path;

use pokelenny_files::diagnostic::{Diagnostic, Fix};
use pokelenny_files::wording::quoted;
use pokelenny_pack::{Body, Inline, Multiple, RichText, Shuffle, Single, Task, Typed, limits};

use crate::cleaning::{fold, is_garbled, tidy};
use crate::draft::Draft;
use crate::item::{Bank, Item, Sign, Skipped};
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
        if self.bank.items.len() + self.bank.skipped.len() + self.bank.signs.len() >= limits::QUESTIONS {
            return Err(too_many_questions(self.path));
        }
        let (prompt, line) = (draft.rich_prompt(), draft.item.line);
        let item = &mut draft.item;
        for name in [&mut item.id, &mut item.opponent, &mut item.opponent_role, &mut item.category] {
            *name = name.as_deref().map(tidy).filter(|it| !it.is_empty());
        }
        if item.source.place.is_empty() {
            self.place.trim_end_matches(": ").clone_into(&mut item.source.place);
        }
        let mut body = match task.and_then(|task| draft.lost.take().map_or(Ok(task), Err)) {
            Ok(task) => Body::new(prompt, task),
            Err(reason) => {
                self.refuse(draft, prompt, &reason);
                return Ok(());
            }
        };
        body.explanation = draft.rich_explanation();
        if let Some(fault) = body.faults().first() {
            let (reason, hint) = (fault.to_string(), fault.hint());
            let (prompt, item) = (body.prompt.clone(), draft.item);
            self.skip(&prompt, Skipped { item, draft: Some(body), reason, hint, ..Skipped::default() }, None);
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
        let lacks_picture = || !body.inlines().iter().any(|it| matches!(it, Inline::Picture { .. }));
        notes.extend((points_at_picture(body.prompt.markup()) && lacks_picture()).then_some(Note::Picture));
        item.set_body(body);
        let looks_garbled =
            item.choices.iter().chain([&item.prompt, &item.explanation]).any(|it| is_garbled(it));
        notes.extend(looks_garbled.then_some(Note::Garbled));
        notes.retain(|it| !is_export || ![Note::Picture, Note::Garbled].contains(it));
        item.doubts.extend(notes.iter().map(|it| it.code_message_and_hint().1.to_owned()));
        notes.into_iter().for_each(|it| self.note(it, line));
        self.bank.items.push(item);
        Ok(())
    }

    /// Keeps `draft`, which is no question, as a sign or as an item to mend.
    fn refuse(&mut self, mut draft: Draft, prompt: RichText, reason: &Reason) {
        if *reason == Reason::Description && !prompt.is_blank() && draft.lost.is_none() {
            let Item { category, line, pictures, .. } = draft.item;
            let position = self.bank.items.len();
            return self.bank.signs.push(Sign { text: prompt, category, position, line, pictures });
        }
        let to_type = || (*reason == Reason::NoKey).then(|| Typed::new([""; 0]).into());
        let task =
            draft.keyless.take().or_else(to_type).filter(|_| draft.lost.is_none() && !prompt.is_blank());
        let body = task.map(|task: Task| {
            let mut body = Body::new(prompt.clone(), task);
            body.explanation = draft.rich_explanation();
            keep_cited_order(&mut body);
            body
        });
        let ((why, hint), lacks_key) = (reason.message_and_hint(), body.is_some());
        let skipped =
            Skipped { item: draft.item, draft: body, reason: why, hint: hint.into(), lacks_key, position: 0 };
        self.skip(&prompt, skipped, reason.fix());
    }

    fn skip(&mut self, prompt: &RichText, mut skipped: Skipped, fix: Option<Fix>) {
        (skipped.item.prompt, skipped.position) = (prompt.plain(), self.bank.items.len());
        let what = if prompt.is_blank() { "an item".to_owned() } else { quoted(&skipped.item.prompt) };
        let message = format!("{}skipped {what}: {}", self.place, skipped.reason);
        let warning = Diagnostic::warning("skipped-item", self.path, message, skipped.hint.as_str());
        self.bank.skipped.push(warning.at_line(skipped.item.line).fixed_by(fix));
        self.bank.left_out.push(skipped);
    }

    /// Gives each item that has no source the lines of `text` from its own to the next item's.
    pub(super) fn cite(&mut self, text: &str) {
        let Bank { items, left_out, signs, .. } = &mut self.bank;
        let mut items: Vec<_> = items.iter_mut().chain(left_out.iter_mut().map(|it| &mut it.item)).collect();
        let mut starts: Vec<_> =
            items.iter().map(|it| it.line).chain(signs.iter().map(|it| it.line)).collect();
        starts.sort_unstable();
        items.retain(|it| it.source.is_empty());
        items.sort_by_key(|it| it.line);
        let mut lines = (1..).zip(text.lines()).peekable();
        for item in items {
            let end =
                starts.get(starts.partition_point(|&it| it <= item.line)).copied().unwrap_or(usize::MAX);
            while let Some((number, line)) = lines.next_if(|it| it.0 < end) {
                if number >= item.line && !item.source.is_full() {
                    item.source.add(number, line);
                }
            }
        }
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

    pub(super) fn set_languages(&mut self, tags: Vec<String>) {
        self.bank.languages = tags;
    }

    pub(super) fn extend_warnings(&mut self, warnings: impl IntoIterator<Item = Diagnostic>) {
        self.bank.warnings.extend(warnings);
    }

    pub(super) fn error(&self, code: &'static str, message: &str, hint: &str) -> Diagnostic {
        Diagnostic::error(code, self.path, format!("{}{message}", self.place), hint)
    }

    /// The refusal of a file that can be read, and asks nothing.
    pub(super) fn no_questions(&self) -> Diagnostic {
        let hint = "use a test with numbered questions, a sheet of questions, a list of terms, or a quiz tool's export";
        self.error("unknown-format", "holds no questions", hint)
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
