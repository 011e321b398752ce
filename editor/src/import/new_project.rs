//! The dialog that makes a project, empty or from a bank, and perhaps with the designer's own map.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use egui::{Context, Label, Ui};
use pokelenny_pipeline::diagnostic::{Diagnostic, Fix};
use pokelenny_pipeline::project::{Ids, MANIFEST};
use pokelenny_pipeline::starter::{self, Recipe};

use super::bank::BankView;
use crate::attach::file_name;
use crate::command::{Command, Destination, Purpose};
use crate::platform::Platform;
use crate::widgets::{self, Field, Side};
use crate::{problems, theme};

#[derive(Clone, Copy)]
enum Answer {
    Create,
    Update,
    Cancel,
}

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
}

impl NewProject {
    pub(crate) fn new(platform: Arc<dyn Platform>) -> Self {
        let (title, parent) = (String::new(), platform.documents().display().to_string());
        Self {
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
    pub(crate) fn take(&mut self, purpose: &Purpose, path: PathBuf) {
        self.errors.clear();
        match purpose {
            Purpose::NewFolder => self.parent = path.display().to_string(),
            Purpose::NewMap => self.map = Some(path),
            Purpose::NewFont => self.font = Some(path),
            _ => {
                self.bank = BankView::open(self.platform.store(), &path)
                    .map_err(|error| self.errors.push(error))
                    .ok();
                if self.title.is_empty() {
                    let stem = path.file_stem().unwrap_or_default().to_string_lossy();
                    self.title = widgets::sentence(&stem.replace(['_', '-'], " "));
                }
            }
        }
    }

    /// Gives whether it has been closed.
    pub(crate) fn show(&mut self, ctx: &Context) -> bool {
        if !std::mem::replace(&mut self.focused, true) {
            widgets::focus(ctx, Field::id("Title of the game", ""));
        }
        let existing = self.existing();
        let (clicked, escaped) = widgets::dialog(ctx, "New project", 940.0, |ui| {
            widgets::split(ui, 0.42, |ui, side| match side {
                Side::Left => {
                    drop(Field::new("Title of the game", "").example("Quiz Quest").show(ui, &mut self.title))
                }
                Side::Right => self.place(ui),
            });
            ui.add_space(6.0);
            self.files(ui);
            ui.add_space(6.0);
            let taken = 410.0 + 70.0 * (self.errors.len().min(1) + usize::from(existing.is_some())) as f32;
            if let Some(bank) = &mut self.bank
                && bank.show(ui, (ctx.screen_rect().height() - taken).clamp(90.0, 320.0), &[])
            {
                self.errors.clear();
            }
            if let Some(error) = self.errors.first() {
                widgets::callout(ui, theme::RED, |ui| {
                    problems::explain(ui, error, false);
                    // The other fixes need a project to work on.
                    if error.fix == Some(Fix::ChooseFont) {
                        problems::mend_button(ui, error);
                    }
                });
            }
            let ready = self.bank.as_ref().is_none_or(|bank| !bank.items().is_empty());
            let Some(project) = &existing else {
                widgets::hint(ui, format!("It will be kept in {}", self.folder().display()));
                return widgets::buttons(ui, ready, &["Create", "Cancel"])
                    .map(|it| [Answer::Create, Answer::Cancel][it]);
            };
            let (update, why) = match self.bank {
                Some(_) => (
                    "Update that project…",
                    "Updating it from your questions keeps your players' saves and results.",
                ),
                None => ("Open that project", "A separate game shares no saves or results with it."),
            };
            widgets::callout(ui, theme::BLUE, |ui| {
                ui.label(format!("There is a project in {} already. {why}", project.display()))
            });
            let clicked = widgets::buttons(ui, ready, &[update, "Create a separate game", "Cancel"]);
            clicked.map(|it| [Answer::Update, Answer::Create, Answer::Cancel][it])
        });
        let destination = match (clicked, existing, &self.bank) {
            (Some(Answer::Update), Some(project), Some(bank)) => {
                Destination::Update { project, bank: bank.path.clone() }
            }
            (Some(Answer::Update), Some(project), None) => Destination::Project(project),
            (Some(Answer::Create), ..) => {
                let folder = self.folder();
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
                Destination::Project(folder)
            }
            _ => return clicked.is_some() || escaped,
        };
        Command::Leave(destination).send(ctx);
        true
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
        let bank = self.bank.as_ref().map(|it| it.path.clone());
        let mut paths = [bank, self.map.clone(), self.font.clone()];
        let slots = [
            ("Choose questions…", Purpose::NewBank, "None: start with one example"),
            ("Choose a Tiled map…", Purpose::NewMap, "Optional: a town is included"),
            ("Choose a font…", Purpose::NewFont, "Optional: for Chinese, Hindi and the like"),
        ];
        ui.columns(slots.len(), |columns| {
            for ((ui, path), (name, purpose, without)) in columns.iter_mut().zip(&mut paths).zip(slots) {
                ui.horizontal(|ui| {
                    if ui.button(name).clicked() {
                        Command::Pick(purpose).send(ui.ctx());
                    }
                    path.take_if(|_| widgets::icon_button(ui, true, "✕", "Do without it").clicked());
                });
                ui.add_space(-4.0);
                match path.as_deref().and_then(Path::file_name) {
                    Some(name) => ui.add(Label::new(name.display().to_string()).truncate()),
                    None => widgets::hint(ui, without),
                };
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
        let (name, store) = (self.name(), self.platform.store());
        let names = std::iter::once(name.clone()).chain((2..).map(|number| format!("{name} {number}")));
        names
            .map(|name| Path::new(self.parent.trim()).join(name))
            .find(|it| !store.exists(it))
            .unwrap_or_default()
    }

    fn recipe(&self) -> Recipe {
        let mut recipe = Recipe::default();
        recipe.title = Some(widgets::or(&self.title, "Quiz Quest").to_owned());
        recipe.banks.extend(self.bank.iter().map(|bank| (bank.path.clone(), bank.items().to_vec())));
        (recipe.map, recipe.font) = (self.map.clone(), self.font.clone());
        recipe
    }
}
