//! What an import would do to the questions that a project has, and the designer's say in that.

use std::collections::{BTreeMap, HashMap};
use std::path::Path;

use egui::{Color32, Label, RichText, Ui};
use pokelenny_pack::{Body, Bytes};
use pokelenny_pipeline::diagnostic::Diagnostic;
use pokelenny_pipeline::project::Project;
use pokelenny_pipeline::{Decisions, Fate, Imported, Mention, count, import_with, supply_pictures};

use super::entries::Choice;
use super::list::Tags;
use crate::questions::outline;
use crate::{theme, widgets};

/// A longer list is cut.
const MOST_ROWS: usize = 200;

/// Imports `choice`, with the `pictures` that the designer has supplied for it.
pub(super) fn merge(
    project: &mut Project,
    (path, choice, pictures): (&Path, &Choice, &BTreeMap<String, Bytes>),
    decisions: &Decisions,
) -> Result<Imported, Diagnostic> {
    supply_pictures(project, path, pictures)?;
    import_with(project, path, &choice.bank, decisions)
}

/// An import that has been tried on a copy of the project.
pub(super) struct Trial {
    pub(super) imported: Imported,
    pub(super) tags: Tags,
    /// For each resemblance, the question and the item: their prompts and their answers.
    versions: Vec<[[String; 2]; 2]>,
}

impl Trial {
    /// `project` is as it was before.
    pub(super) fn of(project: &Project, choice: &Choice, mut imported: Imported) -> Self {
        imported.resemblances.sort_by_key(|it| !it.is_doubtful);
        let tag = |fate: &Fate| match fate {
            Fate::Added => "new",
            Fate::Updated => "changed",
            _ => "as before",
        };
        let mut tags: Tags = choice.taken.iter().copied().zip(imported.fates.iter().map(tag)).collect();
        tags.extend(
            imported
                .resemblances
                .iter()
                .filter(|it| it.is_same)
                .map(|it| (choice.taken[it.item], "reworded")),
        );
        tags.extend(imported.spared.iter().map(|&it| (choice.left[it], "in the game")));
        let questions: HashMap<_, _> =
            project.opponents().flat_map(|it| &it.questions).map(|it| (&it.id, it)).collect();
        let version = |body: &Body| [body.prompt.plain(), outline::answers(body)];
        let versions = imported.resemblances.iter().take(MOST_ROWS).map(|it| {
            let old = questions.get(&it.question.id).map(|it| it.body()).unwrap_or_default();
            [version(&old), version(&choice.bank.items[it.item].body())]
        });
        Self { versions: versions.collect(), imported, tags }
    }

    /// The name and colour of its page, if there is anything to put on it.
    pub(super) fn page(&self, decisions: &Decisions) -> Option<(String, Color32)> {
        let Imported { resemblances, missing, moved, .. } = &self.imported;
        let is_open = |id: &String| !decisions.is_same.contains_key(id);
        let doubts = resemblances.iter().filter(|it| it.is_doubtful && is_open(&it.question.id)).count();
        let parts = [
            (doubts, "to decide"),
            (
                resemblances
                    .iter()
                    .filter(|it| it.is_same && !(it.is_doubtful && is_open(&it.question.id)))
                    .count(),
                "reworded",
            ),
            (missing.len(), "gone"),
            (moved.len(), "moved"),
        ];
        let said = Vec::from_iter(
            parts.iter().filter(|it| it.0 > 0).map(|(number, what)| format!("{number} {what}")),
        );
        let color = if doubts + missing.len() > 0 { theme::AMBER } else { theme::INK };
        let name =
            if said.is_empty() { "Changes".to_owned() } else { format!("Changes: {}", said.join(", ")) };
        (!said.is_empty() || !resemblances.is_empty()).then_some((name, color))
    }

    /// What importing would do, in a few sentences.
    pub(super) fn effect(&self) -> String {
        let it = &self.imported;
        let sentences = [
            (it.added, "Adds", "question"),
            (it.opponents, "Adds", "opponent"),
            (it.signs, "Writes", "sign"),
            (it.updated, "Updates", "question"),
            (it.moved.len(), "Moves", "question"),
            (it.unchanged, "The project already has", "question"),
            (it.removed, "Removes", "item"),
        ];
        let said = sentences.into_iter().filter(|(number, ..)| *number > 0);
        let said: String =
            said.map(|(number, verb, noun)| format!("{verb} {}. ", count(number, noun))).collect();
        said + if it.removed == 0 { "Nothing is removed." } else { "Undo brings them back." }
    }

    pub(super) fn show(&self, ui: &mut Ui, decisions: &mut Decisions) {
        let Imported { resemblances, missing, moved, .. } = &self.imported;
        let matches = |ui: &mut Ui, decisions: &mut Decisions, are_doubtful: bool| {
            let all = resemblances.iter().zip(&self.versions).enumerate();
            for (index, (it, versions)) in all.filter(|(_, (it, _))| it.is_doubtful == are_doubtful) {
                let decided = decisions.is_same.get(&it.question.id).copied();
                let is_same =
                    ui.push_id(index, |ui| resemblance(ui, versions, decided.unwrap_or(it.is_same))).inner;
                decisions.is_same.extend(is_same.map(|is_same| (it.question.id.clone(), is_same)));
            }
        };
        if resemblances.iter().any(|it| it.is_doubtful) {
            title(
                ui,
                "Is it the same question?",
                "The same question keeps its place in players' saves and results.",
            );
            matches(ui, decisions, true);
        }
        if !missing.is_empty() {
            title(ui, "No longer in the file", "They stay in the game, unless you tick them.");
            gone(ui, missing, decisions);
        }
        if resemblances.iter().any(|it| !it.is_doubtful) {
            title(ui, "Reworded", "These take their new wording, and keep their results.");
            matches(ui, decisions, false);
        }
        more(ui, resemblances.len());
        if !moved.is_empty() {
            title(ui, "Moved", "Their topic has changed, so they go to an opponent on its map.");
            moved
                .iter()
                .take(MOST_ROWS)
                .for_each(|it| drop(ui.add(Label::new(one_line(&it.prompt)).truncate())));
            more(ui, moved.len());
        }
    }
}

fn title(ui: &mut Ui, title: &str, hint: &str) {
    ui.horizontal(|ui| {
        ui.label(RichText::new(title).font(theme::bold(14.0)));
        widgets::hint(ui, hint);
    });
}

fn more(ui: &mut Ui, rows: usize) {
    if rows > MOST_ROWS {
        widgets::hint(ui, format!("…and {} more", rows - MOST_ROWS));
    }
}

fn one_line(text: &str) -> String {
    format!("{:.140}", text.replace('\n', " "))
}

/// The two versions side by side. Gives the answer that was clicked.
fn resemblance(ui: &mut Ui, versions: &[[String; 2]; 2], is_same: bool) -> Option<bool> {
    widgets::callout(ui, theme::BLUE, |ui| {
        ui.columns(3, |columns| {
            for ((ui, [prompt, answers]), name) in
                columns.iter_mut().zip(versions).zip(["In the project", "In the file"])
            {
                ui.vertical(|ui| {
                    ui.spacing_mut().item_spacing.y = 2.0;
                    widgets::caption(ui, name);
                    ui.label(prompt);
                    widgets::hint(ui, answers);
                });
            }
            let answers = [(true, "The same question, reworded"), (false, "Another question")];
            let clicked = answers
                .map(|(answer, name)| columns[2].radio(answer == is_same, name).clicked().then_some(answer));
            clicked.into_iter().flatten().next()
        })
    })
}

fn gone(ui: &mut Ui, missing: &[Mention], decisions: &mut Decisions) {
    let mut is_all = missing.iter().all(|it| decisions.remove.contains(&it.id));
    if missing.len() > 1 && ui.checkbox(&mut is_all, format!("Remove all {}", missing.len())).changed() {
        decisions.remove = missing.iter().filter(|_| is_all).map(|it| it.id.clone()).collect();
    }
    for Mention { id, prompt, .. } in missing.iter().take(MOST_ROWS) {
        let mut is_ticked = decisions.remove.contains(id);
        if ui.checkbox(&mut is_ticked, format!("Remove “{}”", one_line(prompt))).changed()
            && !decisions.remove.remove(id)
        {
            decisions.remove.insert(id.clone());
        }
    }
    more(ui, missing.len());
}
