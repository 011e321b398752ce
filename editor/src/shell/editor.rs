//! The editor, and the commands that it obeys.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use egui::{Context, Event};
use pokelenny_pipeline::diagnostic::Diagnostic;

use super::dialogs::{Dialog, Dialogs};
use super::hand_out::{self, PlayTest};
use super::message::Message;
use super::recent::{self, Recent};
use super::workspace::Workspace;
use super::{keeping, opening, report, start};
use crate::command::{Command, Destination, Purpose};
use crate::document::{Document, Notice, Tab};
use crate::import::{Import, NewProject, Reading};
use crate::map::MapDialog;
use crate::opponents::Crop;
use crate::platform::Platform;
use crate::questions::Table;
use crate::{figures, problems, theme, widgets};

pub(super) const CANNOT_OPEN: &str = "Could not open the project";

/// Everything that the window shows.
pub struct Editor {
    pub(super) platform: Arc<dyn Platform>,
    data_dir: PathBuf,
    pub(super) recent: Recent,
    pub(super) workspace: Option<Workspace>,
    pub(super) dialogs: Dialogs,
    /// Where the last file was picked.
    pub(super) last_folder: Option<PathBuf>,
    play_test: Option<PlayTest>,
    styled: bool,
    quit: bool,
}

impl Editor {
    /// The editor at its start screen, on any platform. Recent projects and recovery files are kept in `data_dir`.
    pub fn on(platform: Arc<dyn Platform>, data_dir: PathBuf) -> Self {
        Self {
            recent: Recent::on(&*platform, &data_dir),
            platform,
            data_dir,
            workspace: None,
            dialogs: Dialogs::default(),
            last_folder: None,
            play_test: None,
            styled: false,
            quit: false,
        }
    }

    /// Opens the project that holds `path`, in place of any other, or says why it cannot.
    pub fn open(&mut self, ctx: &Context, path: &Path) {
        self.workspace = None;
        figures::forget(ctx);
        let open = |folder: PathBuf| Document::open_on(self.platform.clone(), &folder, &self.data_dir, ctx);
        match opening::folder(&*self.platform, path).and_then(open) {
            Ok(document) => {
                self.recent.add(recent::name(document.project()), document.project().root());
                self.workspace = Some(Workspace::new(document));
            }
            Err(error) => self.fail(CANNOT_OPEN, [error]),
        }
    }

    /// The open project, if there is one.
    pub fn document(&mut self) -> Option<&mut Document> {
        self.workspace.as_mut().map(|it| &mut it.document)
    }

    /// The window's title, which begins with a mark while there is unsaved work.
    pub fn title(&self) -> String {
        let Some(Workspace { document, .. }) = &self.workspace else { return "PokéLenny Editor".to_owned() };
        let mark = if document.is_unsaved() { "* " } else { "" };
        format!("{mark}{} – PokéLenny Editor", recent::name(document.project()))
    }

    /// Whether the window should close.
    pub fn has_quit(&self) -> bool {
        self.quit
    }

    /// Runs one egui pass.
    pub fn show(&mut self, ctx: &Context) {
        if !std::mem::replace(&mut self.styled, true) {
            theme::apply(ctx);
            return ctx.request_repaint();
        }
        self.workspace.iter_mut().for_each(|it| it.prepare(ctx));
        let is_asking = self.dialogs.is_asking(self.workspace.as_ref().map(|it| &it.document));
        let withheld = if is_asking { take_keys(ctx) } else { Vec::new() };
        let mut direct = Command::from_keys(ctx);
        direct.extend(self.dropped(ctx, is_asking));
        let keeping = self.platform.keeping();
        keeping.iter().for_each(|it| keeping::warn(ctx, it));
        match &mut self.workspace {
            Some(workspace) => {
                let copied = self.recent.copied(workspace.document.project().root());
                workspace.show(ctx, self.dialogs.hosting.as_mut(), copied);
            }
            None => start::show(ctx, &self.recent, keeping.as_ref()),
        }
        ctx.input_mut(|input| input.events.extend(withheld));
        self.dialogs.show(ctx, &*self.platform, self.workspace.as_mut().map(|it| &mut it.document));
        self.keep();
        for command in direct.into_iter().chain(Command::take(ctx)) {
            self.obey(ctx, command);
            self.keep();
            ctx.request_repaint();
        }
        self.pass_on_notices(ctx);
    }

    /// Where a browser keeps the projects, nothing stays unsaved.
    fn keep(&mut self) {
        if let Some(Workspace { document, .. }) = self.platform.keeping().and(self.workspace.as_mut())
            && document.is_unsaved()
        {
            document.keep();
            self.recent.add(recent::name(document.project()), document.project().root());
        }
    }

    pub(crate) fn platform(&self) -> Arc<dyn Platform> {
        self.platform.clone()
    }

    pub(crate) fn request_quit(&mut self, ctx: &Context) {
        self.dialogs.chooser = None;
        Command::Leave(Destination::Quit).send(ctx);
    }

    pub(crate) fn take_play_test(&mut self) -> Option<PlayTest> {
        self.play_test.take()
    }

    /// Whether the window is about to close or to run the game.
    pub(crate) fn is_leaving(&self) -> bool {
        self.quit || self.play_test.is_some()
    }

    pub(super) fn obey(&mut self, ctx: &Context, command: Command) {
        if let Command::Mend(problem) = &command
            && self.dialogs.mend(ctx, problem)
        {
            return;
        }
        let is_browser = self.platform.keeping().is_some();
        match (command, self.document()) {
            (Command::Leave(Destination::Quit), _) if is_browser => {}
            (Command::Save, _) if is_browser => self.ask_for(ctx, Purpose::SaveZip),
            (Command::Host | Command::OpenInTiled(_), Some(_)) if is_browser => {
                self.dialogs.messages.push_back(Message::needs_desktop());
            }
            (Command::Leave(to), Some(document)) if document.is_unsaved() => {
                self.dialogs.open = Some(Dialog::Leave(to))
            }
            (Command::Leave(to), _) => self.leave(ctx, to),
            (Command::SaveAndLeave(to), _) => {
                if self.save() {
                    self.leave(ctx, to);
                }
            }
            (Command::DiscardAndLeave(to), Some(document)) => {
                document.discard_recovery();
                self.leave(ctx, to);
            }
            (Command::Pick(purpose), _) => self.ask_for(ctx, purpose),
            (Command::Use(purpose, path), _) => self.take(ctx, purpose, path),
            (Command::Mend(problem), Some(document)) => problems::mend(document, &problem),
            (Command::Crop { opponent, picture }, _) => {
                self.dialogs.open = Some(Dialog::Crop(Crop::new(ctx, opponent, picture).into()));
            }
            (Command::ResizeMap { is_for_all }, Some(document)) => {
                let dialog = MapDialog::resize(document, is_for_all);
                self.ask_about_map("Could not resize the map", dialog);
            }
            (Command::BlankMap, _) => self.dialogs.open = Some(Dialog::Map(MapDialog::blank().into())),
            (Command::OpenInTiled(map), _) => self.open_in_tiled(&map),
            (Command::FindFonts, _) => self.find_fonts(),
            (Command::AskToDelete(folder), _) => self.dialogs.open = Some(Dialog::Delete(folder)),
            (Command::Delete(folder), _) => {
                keeping::delete(&*self.platform, &self.data_dir, &folder);
                self.recent.remove(&folder);
            }
            (Command::Example, _) => self.begin_with(ctx, Reading::of_example()),
            (Command::New, _) => self.dialogs.open = Some(self.new_project(ctx)),
            (Command::Paste, Some(_)) => self.import(ctx, Ok(Reading::of_clipboard(&*self.platform))),
            (Command::Paste, None) => self.begin_with(ctx, Reading::of_clipboard(&*self.platform)),
            (Command::Help, _) => self.dialogs.open = Some(Dialog::Help),
            (Command::Save, _) => drop(self.save()),
            (Command::Undo, Some(document)) => drop(document.undo()),
            (Command::Redo, Some(document)) => drop(document.redo()),
            (Command::Play, Some(document)) => self.play_test = hand_out::play_test(document),
            (Command::Host, Some(_)) => self.host(ctx),
            (Command::Review, Some(document)) => {
                let message = report::review(document);
                self.dialogs.messages.push_back(message);
            }
            (Command::Search, Some(document)) => {
                document.selection.tab = Tab::Questions;
                widgets::focus(ctx, Table::search_id());
            }
            (_, None) => {}
        }
    }

    /// Saves, and says whether that worked.
    pub(super) fn save(&mut self) -> bool {
        let Some(Workspace { document, .. }) = &mut self.workspace else { return false };
        let result = document.save();
        match &result {
            Ok(()) => {
                document.tell(format!("Saved in {}", document.project().root().display()));
                self.recent.add(recent::name(document.project()), document.project().root());
            }
            // The clash has a dialog of its own.
            Err(_) if !document.clashes().is_empty() => {}
            Err(error) => self.dialogs.messages.push_back(Message::not_saved(error.clone())),
        }
        result.is_ok()
    }

    fn leave(&mut self, ctx: &Context, to: Destination) {
        (self.workspace, self.dialogs.open) = (None, None);
        self.recent = Recent::on(&*self.platform, &self.data_dir);
        match to {
            Destination::Project(folder) => self.open(ctx, &folder),
            Destination::Game(folder) => {
                self.open(ctx, &folder);
                self.obey(ctx, Command::Play);
            }
            Destination::Update(folder) => {
                self.open(ctx, &folder);
                if let Some((Workspace { document, .. }, bank)) =
                    self.workspace.as_ref().zip(self.dialogs.carried.take())
                {
                    let import = Import::new(ctx, document, bank.bound_for(document.project()));
                    self.dialogs.open = Some(Dialog::Import(import.into()));
                }
            }
            Destination::Start => {}
            Destination::Quit => self.quit = true,
        }
    }

    pub(super) fn ask_about_map(&mut self, failure: &str, dialog: Result<MapDialog, Diagnostic>) {
        match dialog {
            Ok(dialog) => self.dialogs.open = Some(Dialog::Map(dialog.into())),
            Err(error) => self.fail(failure, [error]),
        }
    }

    pub(super) fn new_project(&self, ctx: &Context) -> Dialog {
        Dialog::New(NewProject::new(self.platform.clone(), ctx).into())
    }

    fn begin_with(&mut self, ctx: &Context, reading: Reading) {
        let mut dialog = NewProject::new(self.platform.clone(), ctx);
        dialog.take_bank(ctx, Ok(reading));
        self.dialogs.open = Some(Dialog::New(dialog.into()));
    }

    pub(super) fn fail(&mut self, title: &str, problems: impl IntoIterator<Item = Diagnostic>) {
        self.dialogs.messages.push_back(Message::failure(title, problems));
    }

    fn pass_on_notices(&mut self, ctx: &Context) {
        let Some(Workspace { document, news, .. }) = &mut self.workspace else { return };
        for notice in std::mem::take(&mut document.notices) {
            ctx.request_repaint();
            match notice {
                Notice::News(text) => *news = (text, document.revision()),
                // A refused drag fails on every frame, and is told once.
                Notice::Failure(title, _) if self.dialogs.messages.iter().any(|it| it.title == title) => {}
                Notice::Failure(title, error) => {
                    self.dialogs.messages.push_back(Message::failure(&title, [error]))
                }
            }
        }
    }
}

/// Takes the keyboard's events out of this pass, so that nothing behind a dialog acts on them.
fn take_keys(ctx: &Context) -> Vec<Event> {
    let is_key = |event: &mut Event| {
        matches!(event, Event::Key { .. } | Event::Text(_) | Event::Paste(_) | Event::Copy | Event::Cut)
    };
    ctx.input_mut(|input| input.events.extract_if(.., is_key).collect())
}
