//! Where a bank's items are shown as the game will show them, before they belong to any project.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use egui::{Context, Ui};
use pokelenny_pack::{Body, Bytes, Pack};
use pokelenny_pipeline::bank::Item;
use pokelenny_pipeline::diagnostic::Diagnostic;
use pokelenny_pipeline::project::{Ids, Project, QuestionEntry};
use pokelenny_pipeline::starter::{self, Recipe};
use pokelenny_pipeline::{build_draft, import_body, missing_pictures, supply_pictures};

use super::entries::{Entries, Entry};
use crate::platform::{Latest, Platform};
use crate::questions::PlayerView;
use crate::stage::BattleShot;
use crate::theme;

pub(super) struct Studio {
    platform: Arc<dyn Platform>,
    bank: PathBuf,
    /// A copy of the project that is imported into, or else a new one.
    pub(super) project: Project,
    /// What the designer has given for the bank's missing pictures, by the bank's names for them.
    pub(super) supplied: BTreeMap<String, Bytes>,
    /// That project with fonts for the bank's characters, and its pack.
    set: Latest<Result<(Project, Arc<Pack>), Diagnostic>>,
    fonts: Vec<Bytes>,
    /// The item that was shown last, with its content as a project has it, and that project.
    shown: Option<(Item, Body, Project)>,
    view: PlayerView,
}

impl Studio {
    pub(super) fn new(
        platform: &Arc<dyn Platform>,
        ctx: &Context,
        bank: &Path,
        project: Option<&Project>,
    ) -> Result<Self, Diagnostic> {
        let example = || {
            let (folder, ids) = (platform.documents().join("Preview"), Ids::seeded(platform.entropy()));
            let draft = starter::draft_in(platform.store(), &folder, ids, &Recipe::default());
            draft.map(|it| it.project).map_err(|mut errors| errors.swap_remove(0))
        };
        Ok(Self {
            project: project.filter(|it| has_cast(it)).cloned().map_or_else(example, Ok)?,
            set: Latest::start(&**platform, ctx),
            platform: platform.clone(),
            bank: bank.to_owned(),
            supplied: BTreeMap::new(),
            fonts: Vec::new(),
            shown: None,
            view: PlayerView::default(),
        })
    }

    pub(super) fn move_to(&mut self, project: &Project) {
        if has_cast(project) {
            self.project = project.clone();
        }
    }

    /// Gets ready to show `entries`, with the pictures that have been supplied so far.
    pub(super) fn prepare(&self, entries: &Entries) {
        let items = Vec::from_iter(entries.all.iter().map(Entry::current));
        let (bank, supplied) = (self.bank.clone(), self.supplied.clone());
        let (mut project, platform) = (self.project.clone(), self.platform.clone());
        self.set.order(move || {
            platform.working("Preparing pictures and fonts…");
            let question = |item: &Item| {
                let mut question = QuestionEntry::default();
                question.set_body(item.body().into_owned());
                question
            };
            // Fonts are found for a project's questions, so an opponent holds the items for that long.
            let host = project.opponents().next().cloned().unwrap_or_default();
            project.edit_opponent(&host.id, |it| it.questions.extend(items.iter().map(question)))?;
            platform.add_fonts(&mut project);
            project.edit_opponent(&host.id, |it| it.questions = host.questions)?;
            supply_pictures(&mut project, &bank, &supplied)?;
            let pack = build_draft(&project)?;
            Ok((project, Arc::new(pack)))
        });
    }

    /// Lets the editor's own text use the fonts that have been found.
    pub(super) fn poll(&mut self, ctx: &Context) {
        if self.set.poll()
            && let Some(Ok((_, pack))) = self.set.get()
        {
            self.shown = None;
            let fonts = Vec::from_iter(pack.font.iter().chain(&pack.fonts).cloned());
            if fonts != self.fonts {
                theme::set_fonts(ctx, &fonts);
                self.fonts = fonts;
            }
        }
    }

    /// The pictures of `items` that are nowhere to be found.
    pub(super) fn missing(&self, items: &[Item]) -> BTreeSet<String> {
        let mut missing = missing_pictures(&self.project, &self.bank, items);
        missing.retain(|it| !self.supplied.contains_key(it));
        missing
    }

    /// Refuses what the game could not show as a picture.
    pub(super) fn verify_picture(&self, source: &Path, bytes: &Bytes) -> Result<(), Diagnostic> {
        let project = self.project.clone();
        crate::attach::scale_picture(project, source, bytes.clone(), None).map(drop)
    }

    /// Shows `item` on the battle screen.
    pub(super) fn show(&mut self, ui: &mut Ui, item: Item) {
        let set = self.set.get().and_then(|it| it.as_ref().ok());
        if self.shown.as_ref().is_none_or(|it| it.0 != item) {
            self.shown = set.and_then(|(project, _)| {
                let mut project = project.clone();
                let body = import_body(&mut project, &self.bank, &item).ok()?;
                Some((item, body, project))
            });
        }
        let shot = self.shown.as_ref().zip(set).and_then(|((_, body, project), (_, pack))| {
            let (map, opponent) = pack.opponents().next()?;
            Some(BattleShot::new(project, pack, map, opponent, body.clone()))
        });
        self.view.show_shot(ui, shot, self.set.get().is_none());
    }
}

/// Whether it has somebody to ask a question.
fn has_cast(project: &Project) -> bool {
    project.in_order().any(|(map, _)| map.is_some())
}
