//! The dialog that makes a project, empty or from a bank, and perhaps with the designer's own map.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use egui::{Context, Label, RichText, Ui};
use pokelenny_files::wording::{count, list};
use pokelenny_pipeline::diagnostic::{Diagnostic, Fix};
use pokelenny_pipeline::project::{Ids, MANIFEST};
use pokelenny_pipeline::starter::{self, Created, Recipe};

use super::bank::{BankView, Outlook, WIDTH};
use super::reading::Reading;
use crate::attach::{file_name, free_path, place};
use crate::command::{Command, Destination, Purpose};
use crate::platform::{Latest, Platform};
use crate::widgets::{self, Field, Side};
use crate::{problems, theme};

#[derive(Clone, Copy)]
enum Answer {
    Create,
    Play,
    Update,
    Cancel,
}

/// What a bank would give, in a sentence or two, with its warnings.
type Trial = Result<(String, Vec<Diagnostic>), Vec<Diagnostic>>;

pub(crate) struct NewProject {
    platform: Arc<dyn Platform>,
    title: String,
    /// The folder in which the project gets a folder of its own.
    parent: String,
    pub(crate) bank: Option<BankView>,
    map: Option<PathBuf>,
    font: Option<PathBuf>,
    /// Why the last attempt failed.
    errors: Vec<Diagnostic>,
    focused: bool,
    trial: Latest<Trial>,
    /// The revision of the bank that was last tried.
    tried: Option<u64>,
}

impl NewProject {
    pub(crate) fn new(platform: Arc<dyn Platform>, ctx: &Context) -> Self {
        let (title, parent) = (String::new(), platform.documents().display().to_string());
        Self {
            trial: Latest::start(&*platform, ctx),
            tried: None,
            platform,
            title,
            parent,
            bank: None,
            map: None,
            font: None,
            errors: Vec::new(),
            focused: false,
        }
    }

    /// Takes the file or folder that was picked for `purpose`.
    pub(crate) fn take(&mut self, ctx: &Context, purpose: &Purpose, path: PathBuf) {
        (self.errors, self.tried) = (Vec::new(), None);
        match purpose {
            Purpose::NewFolder => self.parent = path.display().to_string(),
            Purpose::NewMap => self.map = Some(path),
            Purpose::NewFont => self.font = Some(path),
            _ => self.take_bank(ctx, Reading::of_file(&*self.platform, &path)),
        }
    }

    pub(crate) fn take_bank(&mut self, ctx: &Context, reading: Result<Reading, Diagnostic>) {
        if let Some(file) = reading.as_ref().ok().filter(|it| it.pasted.is_none() && self.title.is_empty()) {
            let stem = file.path.file_stem().unwrap_or_default().to_string_lossy();
            self.title = widgets::sentence(&stem.replace(['_', '-'], " "));
        }
        let bank = reading.and_then(|it| BankView::new(&self.platform, ctx, it, None));
        self.bank = bank.map_err(|error| self.errors.push(error)).ok();
        // Text that is still to be pasted needs the keyboard more than the title does.
        self.focused |= self.bank.as_ref().is_some_and(|it| !it.has_items());
    }

    /// Gives whether it has been closed.
    pub(crate) fn show(&mut self, ctx: &Context) -> bool {
        if !std::mem::replace(&mut self.focused, true) {
            widgets::focus(ctx, Field::id("Title of the game", ""));
        }
        self.trial.poll();
        let existing = self.existing();
        let width = if self.bank.is_some() { WIDTH } else { 940.0 };
        let (clicked, escaped) = widgets::dialog(ctx, "New project", width, |ui| {
            widgets::split(ui, 0.42, |ui, side| match side {
                Side::Left => {
                    drop(Field::new("Title of the game", "").example("Quiz Quest").show(ui, &mut self.title))
                }
                Side::Right if self.platform.keeping().is_some() => {}
                Side::Right => self.place(ui),
            });
            self.files(ui);
            self.preview(ui, existing.is_some());
            self.ending(ui, existing.as_deref())
        });
        self.try_out();
        let escaped = escaped && !self.bank.as_ref().is_some_and(BankView::has_work);
        let destination = match (clicked, existing, &self.bank) {
            (Some(Answer::Update), Some(project), Some(_)) => Destination::Update(project),
            (Some(Answer::Update), Some(project), None) => Destination::Project(project),
            (Some(answer @ (Answer::Create | Answer::Play)), ..) => {
                let folder = self.folder();
                self.platform.working("Making the project…");
                self.errors = starter::create_in(
                    self.platform.store(),
                    &folder,
                    Ids::seeded(self.platform.entropy()),
                    &self.recipe(),
                )
                .err()
                .unwrap_or_default();
                if !self.errors.is_empty() {
                    return false;
                }
                if matches!(answer, Answer::Play) {
                    Destination::Game(folder)
                } else {
                    Destination::Project(folder)
                }
            }
            _ => return clicked.is_some() || escaped,
        };
        Command::Leave(destination).send(ctx);
        true
    }

    /// The bank, and what stands in the way of a project.
    fn preview(&mut self, ui: &mut Ui, has_existing: bool) {
        let trial = self.trial.get().filter(|_| self.bank.as_ref().is_some_and(BankView::has_items));
        let error = self.errors.first().or(trial.and_then(|it| it.as_ref().err()?.first()));
        if let Some(bank) = &mut self.bank {
            let warnings = trial.and_then(|it| it.as_ref().ok()).map_or(&[][..], |it| &it.1);
            let below = 80.0 + 64.0 * f32::from(error.is_some()) + 24.0 * f32::from(has_existing);
            bank.show(ui, below, Outlook { warnings, ..Outlook::default() });
        }
        if let Some(error) = error {
            widgets::callout(ui, theme::RED, |ui| {
                problems::explain(ui, error, false);
                // The other fixes need a project to work on.
                if error.fix == Some(Fix::ChooseFont) {
                    problems::mend_button(ui, error);
                }
            });
        }
    }

    /// What would be made and where, and the buttons.
    fn ending(&self, ui: &mut Ui, existing: Option<&Path>) -> Option<Answer> {
        let ready = self.bank.as_ref().is_none_or(BankView::has_items);
        let Some(project) = existing else {
            let trial = self.trial.get().filter(|_| ready && self.bank.is_some());
            let outline = trial.and_then(|it| it.as_ref().ok()).map_or("", |it| &it.0);
            let place = place(&*self.platform, &self.folder());
            ui.add(Label::new(format!("{outline}It will be kept in {place}.")).truncate());
            return widgets::buttons(ui, ready, &["Create", "▶ Create and play", "Cancel"])
                .map(|it| [Answer::Create, Answer::Play, Answer::Cancel][it]);
        };
        let (update, why) = match self.bank {
            Some(_) => (
                "Update that project…",
                "Updating it from your questions keeps your players' saves and results.",
            ),
            None => ("Open that project", "A separate game shares no saves or results with it."),
        };
        widgets::callout(ui, theme::BLUE, |ui| {
            ui.label(format!(
                "There is a project of this name in {} already. {why}",
                place(&*self.platform, project)
            ))
        });
        let clicked = widgets::buttons(ui, ready, &[update, "Create a separate game", "Cancel"]);
        clicked.map(|it| [Answer::Update, Answer::Create, Answer::Cancel][it])
    }

    /// Drafts the project in the background whenever the bank has changed.
    fn try_out(&mut self) {
        let revision = self.bank.as_ref().map(|it| it.revision);
        if std::mem::replace(&mut self.tried, revision) != revision {
            self.errors.retain(|_| revision.is_none());
            let (store, folder, recipe) = (self.platform.store(), self.folder(), self.recipe());
            self.trial.order(move || {
                let Created { project, warnings, guess, .. } =
                    starter::draft_in(store, &folder, Ids::seeded(0), &recipe)?;
                let names = list(project.maps().iter().map(|it| &it.name), 4);
                let (opponents, maps) = (project.opponents().count(), project.maps().len());
                let (opponents, maps) = (count(opponents, "opponent"), count(maps, "map"));
                let language = guess.map(|it| format!("{it} ")).unwrap_or_default();
                Ok((format!("{opponents} on {maps}: {names}. {language}"), warnings))
            });
        }
    }

    fn place(&mut self, ui: &mut Ui) {
        widgets::caption(ui, "Keep it in this folder");
        ui.add_space(-4.0);
        ui.horizontal(|ui| {
            ui.allocate_ui(egui::vec2(ui.available_width() - 96.0, 26.0), |ui| {
                Field::new("Folder", "").bare().show(ui, &mut self.parent);
            });
            if ui.button("Browse…").clicked() {
                Command::Pick(Purpose::NewFolder).send(ui.ctx());
            }
        });
    }

    fn files(&mut self, ui: &mut Ui) {
        let bank = self.bank.as_ref().map(|it| it.reading.path.clone());
        let mut paths = [bank, self.map.clone(), self.font.clone()];
        let slots = [
            ("Choose questions…", Purpose::NewBank, "None: an example"),
            ("Choose a Tiled map…", Purpose::NewMap, "None: a town"),
            ("Choose a font…", Purpose::NewFont, "None: found as needed"),
        ];
        ui.columns(slots.len(), |columns| {
            for ((ui, path), (name, purpose, without)) in columns.iter_mut().zip(&mut paths).zip(slots) {
                ui.horizontal(|ui| {
                    if ui.button(name).clicked() {
                        Command::Pick(purpose).send(ui.ctx());
                    }
                    path.take_if(|_| widgets::icon_button(ui, true, "✕", "Do without it").clicked());
                    let text = match path.as_deref().and_then(Path::file_name) {
                        Some(name) => RichText::new(name.display().to_string()),
                        None => RichText::new(without).size(13.0).color(theme::MUTED),
                    };
                    ui.add(Label::new(text).truncate());
                });
            }
        });
        let [bank, map, font] = paths;
        (self.bank, self.map, self.font) = (bank.and(self.bank.take()), map, font);
    }

    fn name(&self) -> String {
        file_name(widgets::or(&self.title, "Quiz Quest"))
    }

    /// The project that the chosen folder is, or that it holds under this title.
    fn existing(&self) -> Option<PathBuf> {
        let parent = PathBuf::from(self.parent.trim());
        [parent.join(self.name()), parent]
            .into_iter()
            .find(|it| self.platform.store().exists(&it.join(MANIFEST)))
    }

    /// A folder that is not there yet, named after the title.
    fn folder(&self) -> PathBuf {
        free_path(&*self.platform.store(), Path::new(self.parent.trim()), &self.name())
    }

    fn recipe(&self) -> Recipe {
        let mut recipe = Recipe::default();
        recipe.title = Some(widgets::or(&self.title, "Quiz Quest").to_owned());
        if let Some((path, choice, pictures)) = self.bank.as_ref().map(BankView::offer) {
            recipe.signs.insert(path.clone(), choice.bank.signs);
            (recipe.banks, recipe.pictures) = (vec![(path, choice.bank.items)], pictures);
        }
        recipe.language = self.bank.as_ref().and_then(|it| it.reading.options.language.clone());
        (recipe.map, recipe.font) = (self.map.clone(), self.font.clone());
        recipe
    }
}
