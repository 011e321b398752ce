//! Doing what a diagnostic's fix asks, or going to where the designer can.

use std::collections::BTreeSet;

use pokelenny_pack::is_safe_id;
use pokelenny_pipeline::arrange;
use pokelenny_pipeline::diagnostic::{Diagnostic, Fix, Subject};
use pokelenny_pipeline::files::Source;
use pokelenny_pipeline::project::{MANIFEST, Project, QUIZ, REAPER};

use crate::command::{Command, Purpose};
use crate::document::{Document, Tab};

pub(crate) fn mend(document: &mut Document, problem: &Diagnostic) {
    document.end_gesture();
    match problem.fix {
        Some(Fix::ChooseFont) => add_font(document),
        Some(Fix::RenewIds) => document.edit("give questions their own ids", renew_ids).unwrap_or_default(),
        Some(Fix::Rebalance | Fix::AssignMap) => {
            document.edit("rebalance the maps", arrange::rebalance).unwrap_or_default()
        }
        Some(Fix::AllowAnyMapSize) => {
            let allow = |project: &mut Project| {
                project.edit_quiz(|it| it.any_map_size = true)?;
                arrange::rebalance(project)
            };
            document.edit("let maps hold any number of opponents", allow);
        }
        Some(Fix::LowerOpponentsPerMap) => {
            let project = document.project().clone();
            document.selection.show(&project, &Subject::Rule("opponents_per_map".to_owned()));
        }
        Some(fix @ (Fix::MoveOpponent | Fix::MoveThing | Fix::PlaceExit | Fix::EditWalls)) => {
            go_to(document, problem);
            (document.selection.tab, document.selection.walls) = (Tab::Map, fix == Fix::EditWalls);
        }
        _ => go_to(document, problem),
    }
}

/// Takes an installed font if there is one, and otherwise asks for a file. A browser asks in its own way.
pub(crate) fn add_font(document: &mut Document) {
    let platform = document.platform.clone();
    let search = move |mut project: Project| {
        let added = platform.add_fonts(&mut project);
        Vec::from_iter(added.into_iter().map(|path| (project.read(&path).ok(), path)))
    };
    document.in_background("Looking for a font on this computer…", search, |document, fonts| {
        if fonts.is_empty() && document.platform.keeping().is_none() {
            document.tell("No installed font that may be shared has these characters.");
            return Command::Pick(Purpose::Font).send(&document.ctx);
        }
        let add =
            |it: &mut Project| fonts.iter().try_for_each(|(bytes, path)| it.set_file(path, bytes.clone()));
        if !fonts.is_empty() && document.edit("add a font", add).is_some() {
            let names = Vec::from_iter(fonts.iter().filter_map(|(_, path)| path.file_name()?.to_str()));
            document.tell(format!("Added {} from this computer", names.join(", ")));
        }
    });
}

/// Shows what `problem` is about.
pub(super) fn go_to(document: &mut Document, problem: &Diagnostic) {
    let project = document.project().clone();
    let selection = &mut document.selection;
    let is = |path: &str| problem.file.as_os_str() == path;
    match &problem.subject {
        Some(subject) => selection.show(&project, subject),
        None if problem.file.starts_with("maps") => selection.tab = Tab::Map,
        None if is(QUIZ) || is(REAPER) => selection.tab = Tab::Rules,
        None if is(MANIFEST) || problem.fix == Some(Fix::ChooseFont) => selection.tab = Tab::Project,
        None => {}
    }
}

/// Saves and results refer to ids, so the first question that has one keeps it.
fn renew_ids(project: &mut Project) -> Result<(), Diagnostic> {
    let (mut seen, ids) = (BTreeSet::new(), project.ids().clone());
    // A second file with one opponent's id cannot be edited, and has its own error.
    let opponents: BTreeSet<_> = project.opponents().map(|it| it.id.clone()).collect();
    opponents.iter().try_for_each(|opponent| {
        project.edit_opponent(opponent, |it| {
            for question in &mut it.questions {
                if !is_safe_id(&question.id) || !seen.insert(question.id.clone()) {
                    question.id = ids.fresh("q");
                }
            }
        })
    })
}
