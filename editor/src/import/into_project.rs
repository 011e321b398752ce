//! The dialog that previews an import into the open project.

use egui::{Context, Ui};
use pokelenny_pipeline::Decisions;
use pokelenny_pipeline::diagnostic::Diagnostic;

use super::bank::{BankView, Outlook, WIDTH};
use super::changes::{Trial, merge};
use crate::command::{Command, Purpose};
use crate::document::Document;
use crate::platform::Latest;
use crate::{problems, widgets};

pub(crate) struct Import {
    pub(crate) bank: BankView,
    decisions: Decisions,
    trial: Latest<Result<Trial, Diagnostic>>,
    /// The revisions of the project and of the bank, and the decisions, that were last tried.
    tried: Option<(u64, u64, Decisions)>,
}

impl Import {
    pub(crate) fn new(ctx: &Context, document: &Document, bank: BankView) -> Self {
        Self {
            bank,
            decisions: Decisions::default(),
            trial: Latest::start(&*document.platform, ctx),
            tried: None,
        }
    }

    /// Gives whether it has been closed.
    pub(crate) fn show(&mut self, ctx: &Context, document: &mut Document) -> bool {
        self.trial.poll();
        let name = self.bank.reading.name();
        let (clicked, escaped) =
            widgets::dialog(ctx, &format!("Import {name}"), WIDTH, |ui| self.contents(ui));
        self.try_on(document);
        match clicked {
            Some(0) => return self.import(document, &name),
            Some(2) => Command::Pick(Purpose::Template).send(ctx),
            _ => {}
        }
        clicked == Some(1) || escaped && !self.bank.has_work()
    }

    /// Gives the index of the button that was clicked.
    fn contents(&mut self, ui: &mut Ui) -> Option<usize> {
        let has_items = self.bank.has_items();
        let outcome = self.trial.get().filter(|_| has_items);
        let (trial, error) =
            (outcome.and_then(|it| it.as_ref().ok()), outcome.and_then(|it| it.as_ref().err()));
        let page = trial.and_then(|it| it.page(&self.decisions));
        let mut show_changes = |ui: &mut Ui| trial.iter().for_each(|it| it.show(ui, &mut self.decisions));
        let outlook = Outlook {
            warnings: trial.map_or(&[], |it| &it.imported.warnings),
            tags: trial.map(|it| &it.tags),
            changes: page.map(|(name, color)| (name, color, &mut show_changes as &mut dyn FnMut(&mut Ui))),
        };
        self.bank.show(ui, if error.is_some() { 160.0 } else { 80.0 }, outlook);
        match (trial, error) {
            (Some(trial), _) => drop(ui.label(trial.effect())),
            (_, Some(error)) => problems::note(ui, error),
            _ => drop(ui.label(if has_items {
                "Comparing it with the project…"
            } else {
                "No question can be read yet."
            })),
        }
        widgets::buttons(ui, has_items && error.is_none(), &["Import", "Cancel", "Save a template sheet…"])
    }

    fn try_on(&mut self, document: &Document) {
        self.decisions.is_part = self.bank.reading.is_part();
        let now = Some((document.revision(), self.bank.revision, self.decisions.clone()));
        if std::mem::replace(&mut self.tried, now) != self.tried {
            let (project, decisions) = (document.project().clone(), self.decisions.clone());
            let (path, choice, pictures) = self.bank.offer();
            self.trial.order(move || {
                let imported = merge(&mut project.clone(), (&path, &choice, &pictures), &decisions)?;
                Ok(Trial::of(&project, &choice, imported))
            });
        }
    }

    /// Gives whether that worked.
    fn import(&self, document: &mut Document, name: &str) -> bool {
        let (path, choice, pictures) = self.bank.offer();
        let merged =
            document.edit("import questions", |it| merge(it, (&path, &choice, &pictures), &self.decisions));
        let Some(it) = merged else { return false };
        document.tell(format!(
            "Imported {name}: {} new, {} updated, {} removed",
            it.added, it.updated, it.removed
        ));
        if document.selection.opponent.is_none() {
            let first = document.project().in_order().next().map(|(_, it)| it.id.clone());
            document.selection.opponent = first;
        }
        true
    }
}
