//! How the editor takes files in, and hands the game out.

use std::path::{Path, PathBuf};

use egui::Context;
use pokelenny_pipeline::diagnostic::Diagnostic;

use super::dialogs::Dialog;
use super::editor::{CANNOT_OPEN, Editor};
use super::hosting::Hosting;
use super::message::Message;
use super::workspace::Workspace;
use super::{errands, hand_out, opening, recent};
use crate::command::{Command, Destination, Purpose};
use crate::import::{BankView, Import, Reading};
use crate::map::MapDialog;

impl Editor {
    /// What is to be done with the files that were dropped on the window.
    pub(super) fn dropped(&mut self, ctx: &Context, is_asking: bool) -> Vec<Command> {
        let paths = ctx
            .input(|input| Vec::from_iter(input.raw.dropped_files.iter().filter_map(|it| it.path.clone())));
        if is_asking {
            paths
                .into_iter()
                .filter_map(|path| Some(Command::Use(self.dialogs.purpose_of(&path)?, path)))
                .collect()
        } else {
            errands::dropped(&*self.platform.store(), paths, self.document().as_deref())
        }
    }

    pub(super) fn import(&mut self, ctx: &Context, reading: Result<Reading, Diagnostic>) {
        let Some(Workspace { document, .. }) = &self.workspace else { return };
        match reading.and_then(|it| BankView::new(&self.platform, ctx, it, Some(document.project()))) {
            Ok(bank) => self.dialogs.open = Some(Dialog::Import(Import::new(ctx, document, bank).into())),
            Err(error) => self.fail("Could not read the questions", [error]),
        }
    }

    /// Says what stands in the way, if anything does.
    fn can_hand_out(&mut self, is_for_browsers: bool) -> bool {
        let Some(workspace) = &mut self.workspace else { return false };
        self.platform.working("Building the game…");
        if let Err(errors) = hand_out::finished(workspace.document.project()) {
            workspace.problems_open = true;
            self.fail("Mend these before handing the game out", errors);
        } else if let Some(Err(error)) = is_for_browsers.then(|| self.platform.web_runtime()) {
            self.fail("The game cannot be made for a browser", [error]);
        } else {
            return true;
        }
        false
    }

    /// The server reads the project from the store, so that is saved first.
    pub(super) fn host(&mut self, ctx: &Context) {
        if let Some(hosting) = &mut self.dialogs.hosting {
            hosting.is_shown = true;
        } else if self.can_hand_out(false) && self.save() {
            match self.document().map(|document| Hosting::start(ctx, document)).transpose() {
                Ok(hosting) => self.dialogs.hosting = hosting,
                Err(error) => self.fail("Could not host the game", [error]),
            }
        }
    }

    pub(super) fn open_in_tiled(&mut self, map: &Path) {
        let Some(document) = self.document() else { return };
        document.refresh_paintings();
        let map = document.project().root().join(map);
        if self.save() && !self.platform.open_in_tiled(&map) {
            let text =
                format!("Install Tiled from mapeditor.org, or start it yourself and open {}.", map.display());
            self.dialogs.messages.push_back(Message::new("Tiled could not be started", text));
        }
    }

    pub(super) fn ask_for(&mut self, ctx: &Context, purpose: Purpose) {
        // A browser hands out no folders, and its teachers have the files that it gave them.
        let purpose = match purpose {
            Purpose::Open if self.platform.keeping().is_some() => Purpose::OpenZip,
            purpose => purpose,
        };
        let project = self.document().map(|it| it.project().clone());
        if project.is_none() && purpose.needs_a_project() && self.dialogs.bank().is_none() {
            return;
        }
        // Nobody should choose a name only to hear that there is nothing to write.
        if matches!(purpose, Purpose::Pack | Purpose::WebPage | Purpose::Scorm(_))
            && !self.can_hand_out(purpose != Purpose::Pack)
        {
            return;
        }
        let beside_project = project.as_ref().and_then(|it| it.root().parent()).map(Path::to_owned);
        let folder = self.last_folder.clone().or(beside_project).unwrap_or_else(|| self.platform.documents());
        let request =
            errands::request(&purpose, folder, &project.as_ref().map(recent::name).unwrap_or_default());
        // The dialog ignores its shortcuts while anything has the focus.
        ctx.memory_mut(|memory| memory.focused().into_iter().for_each(|id| memory.surrender_focus(id)));
        self.dialogs.chooser = Some((purpose, self.platform.choose(request)));
    }

    /// Does with `path` what it was picked for.
    pub(super) fn take(&mut self, ctx: &Context, purpose: Purpose, path: PathBuf) {
        self.last_folder = path.parent().map(Path::to_owned);
        match purpose {
            // A wrong folder must not cost the project that is open.
            Purpose::Open | Purpose::OpenZip => match opening::folder(&*self.platform, &path) {
                Ok(folder) => {
                    self.obey(ctx, Command::Leave(Destination::Project(folder)));
                    self.note_copy();
                }
                Err(error) => self.fail(CANNOT_OPEN, [error]),
            },
            Purpose::SaveZip => {
                match self.document().map(|it| hand_out::write_project(it, &errands::ending(&path, "zip"))) {
                    Some(Err(error)) => self.fail("Could not save the copy", [error]),
                    _ => self.note_copy(),
                }
            }
            Purpose::Import => self.import(ctx, Reading::of_file(&*self.platform, &path)),
            Purpose::Picture => self.take_picture(path, None),
            Purpose::PictureFor(name) => self.take_picture(path, Some(name)),
            Purpose::Tileset => {
                let dialog = self.document().map(|document| MapDialog::tileset(document, &path));
                dialog.into_iter().for_each(|it| self.ask_about_map("Could not add the tileset", it));
            }
            Purpose::Template => {
                let written =
                    hand_out::write_template(&*self.platform.store(), &errands::ending(&path, "xlsx"));
                self.dialogs.messages.push_back(
                    written.unwrap_or_else(|it| Message::failure("Could not save the template", [it])),
                );
            }
            _ if purpose.is_for_new_project() => {
                let fresh = self.new_project(ctx);
                if let Dialog::New(dialog) = self.dialogs.open.get_or_insert(fresh) {
                    dialog.take(ctx, &purpose, path);
                }
            }
            _ => {
                let message = self.document().and_then(|document| errands::run(document, &purpose, &path));
                self.dialogs.messages.extend(message);
            }
        }
    }

    pub(super) fn find_fonts(&mut self) {
        match self.dialogs.bank() {
            Some(bank) => bank.find_fonts(),
            None => self.document().into_iter().for_each(crate::problems::add_font),
        }
    }

    /// Notes that the open project is as a file has it, where that is worth showing.
    fn note_copy(&mut self) {
        if let Some((keeping, workspace)) = self.platform.keeping().zip(self.workspace.as_ref()) {
            self.recent.note_copy(workspace.document.project().root(), keeping.date.as_secs());
        }
    }

    fn take_picture(&mut self, source: PathBuf, stands_for: Option<String>) {
        if let Some(bank) = self.dialogs.bank() {
            let taken =
                self.platform.store().read(&source).and_then(|it| bank.take_picture(&source, it, stands_for));
            return taken.unwrap_or_else(|error| self.fail("Could not add the picture", [error]));
        }
        let Some(Workspace { document, form, .. }) = &mut self.workspace else { return };
        if document.selection.writing().is_none() {
            return document.tell("Open a question or a sign, and then drop the picture on it.");
        }
        match self.platform.store().read(&source) {
            Ok(bytes) => form.receive(document, source, bytes, stands_for),
            Err(error) => document.fail("Could not add the picture", error),
        }
    }
}
