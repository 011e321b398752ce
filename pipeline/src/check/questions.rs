//! Where the questions are that the game could not ask. The pack crate knows why not.

use std::collections::HashSet;

use pokelenny_files::diagnostic::{Diagnostic, Fix, Subject};
use pokelenny_files::wording::{count, list, nearest, quoted};
use pokelenny_pack::{Fault, Kind, Part, limits};

use super::flaw::{Flaw, id_flaw, past_limit, too_long, twice};
use super::parsed::Parsed;
use crate::examine::{self, Examined};
use crate::media;
use crate::project::{MANIFEST, Project, QuestionEntry, unknown_key};

/// Unknown keys reported for one question.
const MOST_UNKNOWN_KEYS: usize = 5;

pub(super) fn check(project: &Project, opponents: &[Parsed], problems: &mut Vec<Diagnostic>) {
    let total = opponents.iter().map(|it| it.file.questions.len()).sum();
    if let Some(error) = past_limit("questions", total, limits::QUESTIONS) {
        return problems.push(error);
    }
    let (least, mut ids, mut newer) = (project.pool_size(), HashSet::new(), None);
    for &opponent in opponents {
        let all = examine::questions(project, opponent.document);
        let waiting = all.iter().filter(|it| !media::has_pictures(project, it)).count();
        problems.extend(too_few(opponent, waiting, least));
        newer = newer.or(all.iter().any(|it| it.needs_format_2 && it.is_sound()).then_some(opponent));
        for (index, (entry, examined)) in opponent.file.questions.iter().zip(all.iter()).enumerate() {
            let repeat = (!ids.insert(&entry.id)).then(|| twice("question", &entry.id));
            let mut site = Site { opponent, index, entry, problems };
            site.error("id", id_flaw("question", &entry.id).or(repeat), Some(Fix::RenewIds));
            site.error("topic", too_long("topic", &entry.topic, limits::LINE_CHARS), None);
            site.content(examined);
            examined
                .pictures
                .iter()
                .filter(|it| media::is_missing(project, it))
                .for_each(|it| site.missing_picture(it));
            if examined.slips.is_empty() {
                site.unused_keys();
            }
        }
    }
    problems.extend(newer.and_then(|it| old_format(project, it)));
}

fn too_few(opponent: Parsed, waiting: usize, least: usize) -> Option<Diagnostic> {
    let has = Some(opponent.file.questions.len() - waiting).filter(|&it| it < least)?;
    let (which, or) =
        if waiting > 0 { (" in play", ", or mend the pictures of the others") } else { ("", "") };
    let message =
        format!("{} has {}{which}; an encounter asks {least}", opponent.name(), count(has, "question"));
    Some(opponent.error("few-questions", "questions", message, format!("give them {} more{or}", least - has)))
}

/// Commands and the editor raise the format themselves, so this is for edits by hand.
fn old_format(project: &Project, newer: Parsed) -> Option<Diagnostic> {
    project.manifest().filter(|it| it.format < 2)?;
    let message = format!("{} has questions that an older PokéLenny would misread", newer.name());
    Some(project.manifest.warning(
        "old-format",
        "format",
        message,
        format!("set \"format\" to 2 in {MANIFEST}"),
    ))
}

/// Locates the problems of one question.
struct Site<'a> {
    opponent: Parsed<'a>,
    index: usize,
    entry: &'a QuestionEntry,
    problems: &'a mut Vec<Diagnostic>,
}

impl Site<'_> {
    fn content(&mut self, examined: &Examined) {
        for slip in &examined.slips {
            let fix = (slip.code == "missing-key").then_some(Fix::MarkKey);
            self.error(slip.key, Some(Flaw(slip.code, slip.message.clone(), slip.hint.clone())), fix);
        }
        // A value that was passed over is the cause of whatever seems to be missing.
        for fault in examined.faults.iter().filter(|_| examined.slips.is_empty()) {
            let is_unmarked = fault.flaw == pokelenny_pack::Flaw::NoKey;
            let flaw = match is_unmarked && self.entry.kind() == Kind::Single {
                true => stray_answer(self.entry, fault),
                false => Flaw(fault.code(), fault.to_string(), fault.hint()),
            };
            self.error(&key_of(self.entry, fault.part), Some(flaw), is_unmarked.then_some(Fix::MarkKey));
        }
    }

    fn missing_picture(&mut self, name: &str) {
        let message = format!(
            "question {} is out of play, because its picture {} is missing",
            self.index + 1,
            quoted(name)
        );
        let hint = format!("put the picture at assets/{name}, or take its <img> out of the question");
        let warning = Diagnostic::warning("missing-picture", &self.opponent.document.path, message, hint);
        self.push("prompt", warning.fixed_by(Fix::AddPicture));
    }

    fn unused_keys(&mut self) {
        for key in self.entry.unused_keys().take(MOST_UNKNOWN_KEYS) {
            let mut problem = unknown_key(&self.opponent.document.path, key, self.entry.expected_keys());
            problem.hint += match key {
                "kind" => ": \"choices\" with one \"answer\" make a single choice",
                "shuffle" => " unless it is \"all\", \"keep_last\" or \"never\", on a question with choices",
                "markup" => " unless it is true or false",
                "topic" => " unless it is text",
                _ => "",
            };
            self.push(key, problem);
        }
    }

    fn error(&mut self, key: &str, flaw: Option<Flaw>, fix: Option<Fix>) {
        let Some(Flaw(code, message, hint)) = flaw else { return };
        let message = format!("question {}: {message}", self.index + 1);
        self.push(key, Diagnostic::error(code, &self.opponent.document.path, message, hint).fixed_by(fix));
    }

    fn push(&mut self, key: &str, problem: Diagnostic) {
        let line = self.opponent.document.line(&format!("questions.{}.{key}", self.index));
        self.problems.push(problem.at_line(line).about(Subject::Question(self.entry.id.clone())));
    }
}

/// The key at which the file spells `part`.
fn key_of(entry: &QuestionEntry, part: Part) -> String {
    let (list, key) = match entry.kind() {
        Kind::Multiple => ("choices", "answers"),
        Kind::Typed => ("answers", "answers"),
        Kind::Number => ("value", "value"),
        Kind::Order => ("items", "items"),
        Kind::Match => ("pairs", "pairs"),
        Kind::Gaps => ("gaps", "gaps"),
        _ => ("choices", "answer"),
    };
    match part {
        Part::Entry(index) if list != "choices" => format!("{list}.{index}"),
        Part::List | Part::Entry(_) => list.into(),
        Part::Key => key.into(),
        Part::Tolerance => "tolerance".into(),
        Part::Unit => "unit".into(),
        Part::Explanation => "explanation".into(),
        _ => "prompt".into(),
    }
}

/// A single choice with no key, in the terms of a file that names it by its text.
fn stray_answer(entry: &QuestionEntry, fault: &Fault) -> Flaw {
    let choices = || entry.choices.iter().map(String::as_str).take(*limits::CHOICES.end());
    let message = match entry.answer.trim() {
        "" => fault.to_string(),
        answer => format!("the answer {} is not one of the choices", quoted(answer)),
    };
    let which = match nearest(&entry.answer, choices().filter(|it| it.len() > 1)) {
        Some(meant) => format!(", perhaps {}", quoted(meant)),
        None => format!(": {}", list(choices().map(quoted), 6)),
    };
    Flaw(fault.code(), message, format!("set \"answer\" to the right choice's exact text{which}"))
}
