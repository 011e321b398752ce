//! The form of every file, and what the manifest, the rules and the themes say.

use std::collections::BTreeSet;

use pokelenny_files::diagnostic::{Diagnostic, Subject};
use pokelenny_files::wording::{list, nearest, quoted};
use pokelenny_pack::limits;

use super::flaw::{Flaw, id_flaw, required, too_long, twice};
use crate::project::Project;

pub(super) fn check(project: &Project) -> Vec<Diagnostic> {
    let mut problems = form(project);
    manifest(project, &mut problems);
    rules(project, &mut problems);
    themes(project, &mut problems);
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
    let mut report = |key: &str, fault: Option<Flaw>, map: Option<&str>| {
        problems.extend(fault.map(|Flaw(code, message, hint)| {
            let mut error = project.manifest.error(code, key, message, hint);
            error.subject = map.map(|id| Subject::Map(id.to_owned()));
            error
        }));
    };
    report("id", id_flaw("project", &manifest.id), None);
    report("title", required("title", &manifest.title, limits::NAME_CHARS), None);
    report("subtitle", too_long("subtitle", &manifest.subtitle, limits::LINE_CHARS), None);
    let mut ids = BTreeSet::new();
    let themes = || project.themes().iter().map(|theme| theme.id.as_str());
    for (index, map) in manifest.maps.iter().enumerate().take(limits::MAPS) {
        let mut report = |key: &str, fault| report(&format!("maps.{index}.{key}"), fault, Some(&map.id));
        report(
            "id",
            id_flaw("map", &map.id).or_else(|| (!ids.insert(&map.id)).then(|| twice("map", &map.id))),
        );
        report("name", required("map's name", &map.name, limits::NAME_CHARS));
        if project.themes.value.is_some() && !themes().any(|id| id == map.theme) {
            let hint = match nearest(&map.theme, themes()) {
                Some(meant) => format!("change it to \"{meant}\""),
                None => format!("use one from assets/themes.json: {}", list(themes(), 20)),
            };
            report(
                "theme",
                Some(Flaw("unknown-theme", format!("there is no theme {}", quoted(&map.theme)), hint)),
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
        let Flaw(code, message, hint) = twice("theme", &theme.id);
        problems.push(project.themes.error(code, &format!("{index}.id"), message, hint));
    }
}
