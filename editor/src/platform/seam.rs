//! The trait that stands between the editor and its computer.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::task::Poll;
use std::time::Duration;

use pokelenny_pack::Bytes;
use pokelenny_pipeline::diagnostic::Diagnostic;
use pokelenny_pipeline::files::Store;
use pokelenny_pipeline::project::Project;
use pokelenny_pipeline::web::Runtime;

/// Files, time, chance, background work, file dialogs and the clipboard.
///
/// The editor reaches none of them in any other way, and never waits for background work. So one thread and
/// no disk are enough to run it.
pub trait Platform: Send + Sync {
    /// Where projects, banks and the editor's own files are.
    fn store(&self) -> Arc<dyn Store>;

    /// The folder in which a designer's files most likely are.
    fn documents(&self) -> PathBuf;

    /// How the store is kept, if that is not as files which the designer can reach.
    ///
    /// Every edit is then saved at once, the editor lists and deletes the projects, and a copy is a zip file.
    fn keeping(&self) -> Option<Keeping> {
        None
    }

    /// Hears what is about to take a while, for a platform that can say so while the editor cannot draw.
    fn working(&self, _doing: &'static str) {}

    /// What plays a game in a web page.
    fn web_runtime(&self) -> Result<Runtime, Diagnostic>;

    /// Copies in installed fonts for the characters that the project's own lack. Gives their new paths.
    fn add_fonts(&self, project: &mut Project) -> Vec<PathBuf>;

    /// The time since some fixed moment.
    fn now(&self) -> Duration;

    /// A number that differs on every call, here and on any other computer.
    fn entropy(&self) -> u64;

    /// Takes on background work: on a thread, or between frames.
    ///
    /// `step` is due at once, then after each pause that it returns, and whenever the function that this
    /// returns is called. An early call does no harm. Dropping that function ends the work.
    fn start(&self, step: Step) -> Box<dyn Fn() + Send>;

    /// Begins to ask the designer for a file or folder of the store.
    fn choose(&self, request: FileRequest) -> Chooser;

    /// Opens a map of the store in Tiled, and gives whether that could be started.
    fn open_in_tiled(&self, _map: &Path) -> bool {
        false
    }

    /// Starts a class server for the project that is saved in `folder`. `ctx` is woken when it has news.
    fn host(&self, folder: &Path, _ctx: &egui::Context) -> Result<Server, Diagnostic> {
        let hint = "use the desktop editor, or export a web page";
        Err(Diagnostic::error("no-server", folder, "a class cannot be hosted from here", hint))
    }

    /// Opens `link` in a browser, and gives whether one could be started.
    fn open_link(&self, _link: &str) -> bool {
        false
    }

    /// Puts `text` on the clipboard.
    fn copy(&self, text: &str);

    /// What is on the clipboard.
    fn paste(&self) -> Option<Pasted>;
}

/// The state of a store that a browser keeps.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Keeping {
    /// Why changes are not being kept, in a sentence.
    pub trouble: Option<String>,
    /// The time since 1970.
    pub date: Duration,
}

/// A short piece of background work. It gives the pause before the next, or none to rest until it is woken.
pub type Step = Box<dyn FnMut() -> Option<Duration> + Send>;

/// An open file dialog. It is called on every pass until it gives a path, or none if it was cancelled.
pub type Chooser = Box<dyn FnMut(&egui::Context) -> Poll<Option<PathBuf>> + Send + Sync>;

/// A class server, which stops when this is dropped. A call gives any news: its links, or why it has stopped.
pub type Server = Box<dyn FnMut() -> Option<Result<Links, Diagnostic>> + Send>;

/// Where a class server is reached.
#[derive(Clone, Debug, Default, serde::Deserialize)]
#[non_exhaustive]
pub struct Links {
    /// The game, for pupils.
    pub join: String,
    /// The live report. It holds the teacher's key.
    pub teacher: String,
    /// The view for a projector. It is secret too.
    pub projector: String,
}

/// What a file dialog asks.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct FileRequest {
    /// The question, as a title.
    pub title: &'static str,
    /// Where to begin.
    pub folder: PathBuf,
    /// What would answer it.
    pub wanted: Wanted,
}

/// The answer that a file dialog is after.
#[derive(Clone, Debug)]
pub enum Wanted {
    /// A folder that is there.
    Folder,
    /// A file to read: what such files are called, and their extensions.
    File(&'static str, &'static [&'static str]),
    /// A name to write to: a suggestion, and the name and extension of each format if there is a choice.
    Target(String, &'static [(&'static str, &'static str)]),
}

/// The contents of the clipboard.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum Pasted {
    /// Text, which is preferred where there is both.
    Text(String),
    /// The bytes of a PNG file.
    Picture(Bytes),
}
