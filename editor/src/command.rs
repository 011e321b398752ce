//! What menus, buttons and shortcuts ask the editor to do.

use std::path::PathBuf;

use egui::{Context, Id, Key, KeyboardShortcut, Modifiers};
use pokelenny_pack::Image;
use pokelenny_pipeline::diagnostic::Diagnostic;
use pokelenny_pipeline::web::Edition;

/// Something that needs more than the document: a dialog, a file or the window.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Command {
    /// Leave the open project, once its unsaved work is dealt with.
    Leave(Destination),
    /// The answers to what becomes of that work.
    SaveAndLeave(Destination),
    DiscardAndLeave(Destination),
    /// Ask for a file or folder.
    Pick(Purpose),
    /// Do with a file or folder what it was wanted for.
    Use(Purpose, PathBuf),
    /// Do what would mend a problem, or go to where that is done.
    Mend(Diagnostic),
    /// Ask which part of a picture is to be the portrait of the opponent with this id.
    Crop {
        opponent: String,
        picture: Image,
    },
    /// Ask for the new size of the selected map, or of the base map under it.
    ResizeMap {
        is_for_all: bool,
    },
    BlankMap,
    /// Look again for the fonts that the open bank or project lacks.
    FindFonts,
    /// Save, and open this file of the project.
    OpenInTiled(PathBuf),
    New,
    /// Offer to make a project of the example test.
    Example,
    /// Ask whether to delete the project in this folder, and do so.
    AskToDelete(PathBuf),
    Delete(PathBuf),
    /// Take questions as text: into the open project, or else as a new one.
    Paste,
    Save,
    Undo,
    Redo,
    Play,
    Search,
    /// Serve the game to a class, or show the links of the one that is being served.
    Host,
    /// Make a game of what the class missed.
    Review,
    Help,
}

/// Where leaving a project leads.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Destination {
    Project(PathBuf),
    /// A project, and at once a play-test of it.
    Game(PathBuf),
    /// A project, and the offer to import into it the bank that a new one was to be made from.
    Update(PathBuf),
    Start,
    Quit,
}

/// What a file or folder is wanted for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Purpose {
    /// A project's folder, and its zip file.
    Open,
    OpenZip,
    SaveCopy,
    SaveZip,
    Import,
    Export,
    Pack,
    WebPage,
    Scorm(Edition),
    /// For the opponent with this id.
    Portrait(String),
    /// For the selected question.
    Picture,
    /// In place of its picture of this name.
    PictureFor(String),
    Template,
    /// Players' results: a file or an archive, and a folder.
    Results,
    ResultsFolder,
    Report,
    Font,
    BaseMap,
    /// For the selected map alone.
    OwnMap,
    Tileset,
    NewFolder,
    NewBank,
    NewMap,
    NewFont,
}

impl Purpose {
    pub(crate) fn needs_a_project(&self) -> bool {
        !matches!(self, Self::Open | Self::OpenZip | Self::Template) && !self.is_for_new_project()
    }

    /// Whether the file goes to the dialog that makes a project.
    pub(crate) fn is_for_new_project(&self) -> bool {
        matches!(self, Self::NewFolder | Self::NewBank | Self::NewMap | Self::NewFont)
    }
}

/// Where two share a key, the one with more modifiers comes first.
const SHORTCUTS: [(Modifiers, Key, Command); 12] = [
    (Modifiers::COMMAND.plus(Modifiers::SHIFT), Key::Z, Command::Redo),
    (Modifiers::COMMAND, Key::Z, Command::Undo),
    (Modifiers::COMMAND, Key::Y, Command::Redo),
    (Modifiers::COMMAND, Key::S, Command::Save),
    (Modifiers::COMMAND, Key::N, Command::New),
    (Modifiers::COMMAND, Key::O, Command::Pick(Purpose::Open)),
    (Modifiers::COMMAND, Key::I, Command::Pick(Purpose::Import)),
    (Modifiers::COMMAND, Key::B, Command::Pick(Purpose::Pack)),
    (Modifiers::COMMAND, Key::F, Command::Search),
    (Modifiers::COMMAND, Key::Q, Command::Leave(Destination::Quit)),
    (Modifiers::NONE, Key::F5, Command::Play),
    (Modifiers::NONE, Key::F1, Command::Help),
];

impl Command {
    /// Has it obeyed at the end of this pass.
    pub(crate) fn send(self, ctx: &Context) {
        ctx.data_mut(|data| data.get_temp_mut_or_default::<Vec<Self>>(Id::NULL).push(self));
    }

    /// The commands that have been sent since the last call.
    pub(crate) fn take(ctx: &Context) -> Vec<Self> {
        ctx.data_mut(|data| data.remove_temp(Id::NULL)).unwrap_or_default()
    }

    /// The commands whose shortcuts were pressed. A text field never sees those keys, so it does not act on
    /// an undo history of its own.
    pub(crate) fn from_keys(ctx: &Context) -> Vec<Self> {
        let pressed = |modifiers, key| ctx.input_mut(|input| input.consume_key(modifiers, key));
        SHORTCUTS.into_iter().filter(|(modifiers, key, _)| pressed(*modifiers, *key)).map(|it| it.2).collect()
    }

    /// Its shortcut as a menu shows it; empty if it has none.
    pub(crate) fn shortcut(&self, ctx: &Context) -> String {
        let found = SHORTCUTS.into_iter().rfind(|(.., command)| command == self);
        found
            .map(|(modifiers, key, _)| ctx.format_shortcut(&KeyboardShortcut::new(modifiers, key)))
            .unwrap_or_default()
    }
}
