//! The questions and messages that come up over the editor. One shows at a time.

use std::collections::VecDeque;
use std::path::{Path, PathBuf};
use std::task::Poll;

use egui::{Context, Ui};
use pokelenny_pipeline::diagnostic::{Diagnostic, Fix};
use pokelenny_pipeline::project::{Change, MANIFEST, OPPONENTS, OpponentFile, QUIZ, REAPER};

use super::hosting::Hosting;
use super::message::{MOST_LINES, Message, more};
use super::{errands, help, keeping};
use crate::command::{Command, Destination, Purpose};
use crate::document::{Document, Tab, Winner};
use crate::import::{BankView, Import, NewProject};
use crate::map::MapDialog;
use crate::opponents::Crop;
use crate::platform::{Chooser, Platform};
use crate::theme;
use crate::widgets::{self, buttons, dialog};

pub(super) enum Dialog {
    /// What becomes of unsaved work, before going there.
    Leave(Destination),
    New(Box<NewProject>),
    Import(Box<Import>),
    Crop(Box<Crop>),
    Map(Box<MapDialog>),
    Delete(PathBuf),
    Help,
}

/// Whatever is waiting for an answer. Each field covers those after it.
#[derive(Default)]
pub(super) struct Dialogs {
    pub(super) chooser: Option<(Purpose, Chooser)>,
    pub(super) messages: VecDeque<Message>,
    pub(super) open: Option<Dialog>,
    /// It outlives its dialog, and its project.
    pub(super) hosting: Option<Hosting>,
    /// The bank of the dialog that was closed last, for a project that is to be updated from it.
    pub(super) carried: Option<BankView>,
}

impl Dialogs {
    /// Whether a dialog has the keyboard.
    pub(super) fn is_asking(&self, document: Option<&Document>) -> bool {
        let undecided = |it: &Document| !it.lost_work().is_empty() || !it.clashes().is_empty();
        self.chooser.is_some()
            || !self.messages.is_empty()
            || self.open.is_some()
            || self.hosting.as_ref().is_some_and(|it| it.is_shown)
            || document.is_some_and(undecided)
    }

    pub(super) fn show(&mut self, ctx: &Context, platform: &dyn Platform, document: Option<&mut Document>) {
        if let Some(Err(error)) = self.hosting.as_mut().map(Hosting::poll) {
            self.hosting = None;
            self.messages.push_back(Message::failure("The class server has stopped", [error]));
        }
        if let Some((purpose, chooser)) = &mut self.chooser {
            if let Poll::Ready(path) = chooser(ctx) {
                path.into_iter().for_each(|path| Command::Use(purpose.clone(), path).send(ctx));
                self.chooser = None;
                ctx.request_repaint();
            }
        } else if let Some(message) = self.messages.front() {
            if message.show(ctx) {
                self.messages.pop_front();
            }
        } else if let Some(dialog) = &mut self.open {
            let closed = match dialog {
                Dialog::Leave(to) => ask_before_leaving(ctx, to),
                Dialog::New(dialog) => {
                    let closed = dialog.show(ctx);
                    self.carried = dialog.bank.take_if(|_| closed);
                    closed
                }
                Dialog::Import(dialog) => document.is_none_or(|document| dialog.show(ctx, document)),
                Dialog::Crop(dialog) => document.is_none_or(|document| dialog.show(ctx, document)),
                Dialog::Map(dialog) => document.is_none_or(|document| dialog.show(ctx, document)),
                Dialog::Delete(folder) => keeping::ask_to_delete(ctx, folder),
                Dialog::Help => help::show(ctx, document.is_some_and(|it| it.selection.tab == Tab::Map)),
            };
            self.open.take_if(|_| closed);
        } else if let Some(hosting) = self.hosting.as_mut().filter(|it| it.is_shown) {
            if hosting.show(ctx, platform) {
                self.hosting = None;
            }
        } else if let Some(document) = document {
            if !document.lost_work().is_empty() {
                offer_lost_work(ctx, document);
            } else if !document.clashes().is_empty() {
                ask_about_clashes(ctx, document);
            }
        }
    }

    /// Goes to the open dialog's own control for `problem`. Gives whether the problem was a dialog's.
    pub(super) fn mend(&mut self, ctx: &Context, problem: &Diagnostic) -> bool {
        match (&mut self.open, problem.fix) {
            (Some(Dialog::New(_)), Some(Fix::ChooseFont)) => Command::Pick(Purpose::NewFont).send(ctx),
            (Some(Dialog::Import(_)), Some(Fix::ChooseFont)) => return false,
            _ => return self.bank().map(|it| it.turn_to(problem.fix)).is_some(),
        }
        true
    }

    /// The bank that the open dialog shows.
    pub(super) fn bank(&mut self) -> Option<&mut BankView> {
        match self.open.as_mut()? {
            Dialog::New(dialog) => dialog.bank.as_mut(),
            Dialog::Import(dialog) => Some(&mut dialog.bank),
            _ => None,
        }
    }

    /// What a file that is dropped is for, where a dialog has a use for it.
    pub(super) fn purpose_of(&mut self, path: &Path) -> Option<Purpose> {
        if self.chooser.is_some() || !self.messages.is_empty() {
            None
        } else if errands::is_picture(path) {
            self.bank().map(|_| Purpose::Picture)
        } else {
            matches!(self.open, Some(Dialog::New(_))).then(|| errands::purpose_in_new_project(path))
        }
    }
}

fn ask_before_leaving(ctx: &Context, to: &Destination) -> bool {
    let (clicked, escaped) = dialog(ctx, "Save your changes?", 440.0, |ui| {
        ui.label("This project has changes that are not saved yet.");
        buttons(ui, true, &["Save changes", "Cancel", "Discard changes"])
    });
    match clicked {
        Some(0) => Command::SaveAndLeave(to.clone()).send(ctx),
        Some(2) => Command::DiscardAndLeave(to.clone()).send(ctx),
        _ => {}
    }
    clicked.is_some() || escaped
}

fn offer_lost_work(ctx: &Context, document: &mut Document) {
    let (clicked, _) = dialog(ctx, "Restore your unsaved work?", 480.0, |ui| {
        ui.label("The editor stopped before these changes were saved:");
        file_list(ui, &document.lost_work());
        buttons(ui, true, &["Restore", "Discard it"])
    });
    match clicked {
        Some(0) => document.restore_lost_work(),
        Some(_) => document.discard_recovery(),
        None => {}
    }
}

fn ask_about_clashes(ctx: &Context, document: &mut Document) {
    let (clicked, _) = dialog(ctx, "Changed here and in another program", 480.0, |ui| {
        ui.label("Another program has changed what you have edited and not yet saved:");
        file_list(ui, &document.clashes());
        widgets::hint(
            ui,
            "Changes that do not clash are kept from both. Undo brings back the other version.",
        );
        widgets::button_row(ui, true, &["Keep mine", "Use theirs"]).iter().position(egui::Response::clicked)
    });
    if let Some(index) = clicked {
        document.resolve_clashes([Winner::Mine, Winner::Theirs][index]);
    }
}

fn file_list(ui: &mut Ui, files: &[Change]) {
    widgets::callout(ui, theme::BLUE, |ui| {
        for file in files.iter().take(MOST_LINES) {
            ui.label(describe(file));
        }
        more(ui, files.len(), "file");
    });
}

/// A file by what it means to the designer, where it has a better name than its path.
fn describe(Change { path, bytes }: &Change) -> String {
    let name = || {
        let opponent: OpponentFile = serde_json::from_slice(bytes.as_ref()?).ok()?;
        Some(format!("The opponent {}", opponent.name))
    };
    let name = match path.to_str() {
        Some(MANIFEST) => Some("The list of maps, and the project's settings".to_owned()),
        Some(QUIZ | REAPER) => Some(format!("The rules in {}", path.display())),
        _ => path.starts_with(OPPONENTS).then(name).flatten(),
    };
    name.unwrap_or_else(|| format!("{}{}", path.display(), if bytes.is_some() { "" } else { " (removed)" }))
}
