//! The checks on a project's content. Those on its art, sound and map come from compiling them.

mod buckets;
mod glyphs;
mod questions;
mod world;
mod writing;

use std::collections::BTreeSet;

use pokelenny_files::wording::{list, nearest, quoted};
use pokelenny_pack::{is_safe_id, limits};

pub(crate) use world::{misplaced, no_crossing};
pub(crate) use writing::Review;

use crate::diagnostic::{Diagnostic, Subject};
use crate::project::{OpponentDocument, OpponentFile, Project};

/// An opponent whose file parses.
#[derive(Clone, Copy)]
struct Parsed<'a> {
    file: &'a OpponentFile,
    document: &'a OpponentDocument,
}

impl<'a> Parsed<'a> {
    fn of(document: &'a OpponentDocument) -> Option<Self> {
        Some(Self { document, file: document.value.as_ref()? })
    }

    fn error(self, code: &'static str, key: &str, message: String, hint: impl Into<String>) -> Diagnostic {
        self.document.error(code, key, message, hint).about(Subject::Opponent(self.file.id.clone()))
    }

    /// What messages call them.
    fn name(self) -> String {
        quoted(if self.file.name.trim().is_empty() { &self.file.id } else { &self.file.name })
    }
}

pub(crate) fn all(project: &Project) -> Vec<Diagnostic> {
    let opponents: Vec<_> = project.opponent_documents().filter_map(Parsed::of).collect();
    let mut problems = form(project);
    manifest(project, &mut problems);
    rules(project, &mut problems);
    themes(project, &mut problems);
    buckets::check(project, &opponents, &mut problems);
    questions::check(project, &opponents, &mut problems);
    writing::check(&opponents, &mut problems);
    glyphs::check(project, &opponents, &mut problems);
    world::check(project, &mut problems);
    problems
}

/// Files that are missing, that do not parse, or that have unknown keys.
fn form(project: &Project) -> Vec<Diagnostic> {
    let mut problems = Vec::new();
    problems.extend(project.manifest.faults());
    problems.extend(project.quiz.faults());
    problems.extend(project.themes.faults());
    problems.extend(project.colors.faults());
    if project.manifest().is_some_and(|it| it.reaper) {
        problems.extend(project.reaper.faults());
    }
    for document in project.opponent_documents() {
        problems.extend(document.faults().into_iter().map(|mut problem| {
            problem.subject = document.value.as_ref().map(|it| Subject::Opponent(it.id.clone()));
            problem
        }));
    }
    problems
}

fn manifest(project: &Project, problems: &mut Vec<Diagnostic>) {
    let Some(manifest) = project.manifest() else { return };
    let mut report = |key: &str, fault: Option<Fault>, map: Option<&str>| {
        problems.extend(fault.map(|Fault(code, message, hint)| {
            let mut error = project.manifest.error(code, key, message, hint);
            error.subject = map.map(|id| Subject::Map(id.to_owned()));
            error
        }));
    };
    report("id", id_fault("project", &manifest.id), None);
    report("title", required("title", &manifest.title, limits::NAME_CHARS), None);
    report("subtitle", too_long("subtitle", &manifest.subtitle, limits::LINE_CHARS), None);
    let mut ids = BTreeSet::new();
    let themes = || project.themes().iter().map(|theme| theme.id.as_str());
    for (index, map) in manifest.maps.iter().enumerate().take(limits::MAPS) {
        let mut report = |key: &str, fault| report(&format!("maps.{index}.{key}"), fault, Some(&map.id));
        report(
            "id",
            id_fault("map", &map.id).or_else(|| (!ids.insert(&map.id)).then(|| twice("map", &map.id))),
        );
        report("name", required("map's name", &map.name, limits::NAME_CHARS));
        if project.themes.value.is_some() && !themes().any(|id| id == map.theme) {
            let hint = match nearest(&map.theme, themes()) {
                Some(meant) => format!("change it to \"{meant}\""),
                None => format!("use one from assets/themes.json: {}", list(themes(), 20)),
            };
            report(
                "theme",
                Some(Fault("unknown-theme", format!("there is no theme {}", quoted(&map.theme)), hint)),
            );
        }
    }
}

fn rules(project: &Project, problems: &mut Vec<Diagnostic>) {
    for (key, value, range) in project.quiz().map(|it| it.faults()).unwrap_or_default() {
        let hint = format!("use a number from {} to {}", range.start(), range.end());
        let error = project.quiz.error("bad-rule", key, format!("\"{key}\" cannot be {value}"), hint);
        problems.push(error.about(Subject::Rule(key.to_owned())));
    }
}

fn themes(project: &Project, problems: &mut Vec<Diagnostic>) {
    let mut ids = BTreeSet::new();
    for (index, theme) in project.themes().iter().enumerate().filter(|(_, it)| !ids.insert(&it.id)) {
        let Fault(code, message, hint) = twice("theme", &theme.id);
        problems.push(project.themes.error(code, &format!("{index}.id"), message, hint));
    }
}

/// The code, message and hint of an error that does not know its place yet.
struct Fault(&'static str, String, String);

fn id_fault(kind: &str, id: &str) -> Option<Fault> {
    let message = match id {
        _ if is_safe_id(id) => return None,
        "" => format!("the {kind} has no id"),
        _ => format!("the {kind}'s id {} is not a plain name", quoted(id)),
    };
    let hint = "give it an \"id\" of up to 80 small letters, digits, hyphens and underscores";
    Some(Fault("bad-id", message, hint.to_owned()))
}

fn twice(kind: &str, id: &str) -> Fault {
    let message = format!("another {kind} already has the id {}", quoted(id));
    Fault("duplicate-id", message, "give the newer one an id of its own".to_owned())
}

fn required(what: &str, text: &str, most: usize) -> Option<Fault> {
    let empty = || Fault("empty-text", format!("the {what} is empty"), format!("write the {what}"));
    text.trim().is_empty().then(empty).or_else(|| too_long(what, text, most))
}

fn too_long(what: &str, text: &str, most: usize) -> Option<Fault> {
    let length = text.chars().count();
    let message = || format!("the {what} has {length} characters; the limit is {most}");
    (length > most).then(|| Fault("limit", message(), "shorten it".to_owned()))
}

fn past_limit(what: &str, count: usize, most: usize) -> Option<Diagnostic> {
    let message = format!("the project has {count} {what}; the limit is {most}");
    let error =
        || Diagnostic::error("limit", crate::project::MANIFEST, message, "split it into several games");
    (count > most).then(error)
}
