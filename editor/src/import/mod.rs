//! Bringing a question bank in: into the open project, or as a new one.

mod bank;
mod new_project;

use std::path::Path;
use std::sync::Arc;

use egui::Context;
use pokelenny_pipeline::diagnostic::Diagnostic;
use pokelenny_pipeline::files::Store;
use pokelenny_pipeline::project::{Change, Project};
use pokelenny_pipeline::{Imported, count};

use crate::command::{Command, Purpose};
use crate::document::Document;
use crate::{problems, widgets};
use bank::BankView;
pub(crate) use new_project::NewProject;

/// The dialog that previews an import into the open project.
pub(crate) struct Import {
    pub(crate) bank: BankView,
    /// What importing would do, and the revision of the project that it was tried on.
    trial: Option<(u64, Trial)>,
}

type Trial = Result<(Imported, Vec<Change>), Diagnostic>;

impl Import {
    pub(crate) fn open(store: Arc<dyn Store>, path: &Path) -> Result<Self, Diagnostic> {
        Ok(Self { bank: BankView::open(store, path)?, trial: None })
    }

    /// Gives whether it has been closed.
    pub(crate) fn show(&mut self, ctx: &Context, document: &mut Document) -> bool {
        let trial = self.trial.take().filter(|(revision, _)| *revision == document.revision());
        let trial = trial.map_or_else(|| self.try_on(document.project()), |(_, trial)| trial);
        let name = self.bank.path.file_name().unwrap_or_default().display().to_string();
        let mut changed = false;
        let (clicked, escaped) = widgets::dialog(ctx, &format!("Import {name}"), 940.0, |ui| {
            let warnings = trial.as_ref().map_or(&[][..], |(imported, _)| &imported.warnings);
            changed = self.bank.show(ui, (ctx.screen_rect().height() - 310.0).clamp(150.0, 380.0), warnings);
            match &trial {
                _ if self.bank.items().is_empty() => drop(ui.label("No question can be read yet.")),
                Ok((imported, _)) => drop(ui.label(effect(imported))),
                Err(error) => problems::note(ui, error),
            }
            widgets::buttons(
                ui,
                trial.is_ok() && !self.bank.items().is_empty(),
                &["Import", "Cancel", "Save a template sheet…"],
            )
        });
        if clicked == Some(2) {
            Command::Pick(Purpose::Template).send(ctx);
        }
        if let (Some(0), Ok((imported, changes))) = (clicked, &trial)
            && document.edit("import questions", |project| project.apply(changes)).is_some()
        {
            document.tell(format!("Imported {name}: {} new, {} updated", imported.added, imported.updated));
            if document.selection.opponent.is_none() {
                let first = document.project().in_order().next().map(|(_, it)| it.id.clone());
                document.selection.opponent = first;
            }
        }
        self.trial = (!changed).then_some((document.revision(), trial));
        matches!(clicked, Some(0 | 1)) || escaped
    }

    fn try_on(&self, project: &Project) -> Trial {
        let mut copy = project.clone();
        let imported = pokelenny_pipeline::import(&mut copy, &self.bank.path, self.bank.items())?;
        Ok((imported, copy.changes_since(project)))
    }
}

/// What importing would do, in a few sentences.
fn effect(imported: &Imported) -> String {
    let sentences = [
        (imported.added, "Adds", "question"),
        (imported.opponents, "Adds", "opponent"),
        (imported.updated, "Updates", "question"),
        (imported.unchanged, "The project already has", "question"),
    ];
    let said = sentences.into_iter().filter(|(number, ..)| *number > 0);
    let said: String = said.map(|(number, verb, noun)| format!("{verb} {}. ", count(number, noun))).collect();
    said + "Nothing is removed."
}
