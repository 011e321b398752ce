//! A platform with no disk, no threads and no clock, as a browser would be.

use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, Mutex};
use std::task::Poll;
use std::time::Duration;

use pokelenny_editor::platform::{Chooser, FileRequest, Keeping, Links, Pasted, Platform, Server, Step};
use pokelenny_pipeline::diagnostic::Diagnostic;
use pokelenny_pipeline::files::{self, Memory, Source, Store};
use pokelenny_pipeline::project::{Ids, Project};
use pokelenny_pipeline::web::Runtime;

#[derive(Default)]
pub(crate) struct Pocket {
    pub(crate) store: Memory,
    /// With this, it keeps projects as a browser does.
    pub(crate) keeping: Mutex<Option<Keeping>>,
    /// Rises at every look at the clock or the dice.
    ticks: AtomicU64,
    steps: Mutex<Vec<Step>>,
    /// The answer to the next file dialog.
    answer: Mutex<Option<PathBuf>>,
    clipboard: Mutex<Option<Pasted>>,
    /// What the class server says next. One that is running shares it.
    pub(crate) server: Arc<Mutex<Option<Result<Links, Diagnostic>>>>,
}

impl Pocket {
    /// Lets a second pass, and all background work take a step.
    pub(crate) fn work(&self) {
        self.ticks.fetch_add(1_000, Ordering::Relaxed);
        for step in self.steps.lock().expect("no step has panicked").iter_mut() {
            step();
        }
    }

    /// Has the next file dialog answered with `path`.
    pub(crate) fn answer(&self, path: &str) {
        *self.answer.lock().expect("a sound lock") = Some(path.into());
    }

    /// Writes a file, with which the next file dialog is answered.
    pub(crate) fn offer(&self, path: &str, bytes: impl AsRef<[u8]>) {
        self.store.write(Path::new(path), bytes.as_ref()).expect("a free name");
        self.answer(path);
    }

    pub(crate) fn put_on_clipboard(&self, pasted: Pasted) {
        *self.clipboard.lock().expect("a sound lock") = Some(pasted);
    }

    pub(crate) fn read(&self, path: &str) -> Vec<u8> {
        self.store.read(Path::new(path)).expect("that file").to_vec()
    }

    /// The project in `folder`, as another program would open it.
    pub(crate) fn project(&self, folder: &str) -> Project {
        Project::open_in(self.store(), Path::new(folder), Ids::seeded(self.entropy())).expect("a project")
    }
}

impl Platform for Pocket {
    fn store(&self) -> Arc<dyn Store> {
        Arc::new(self.store.clone())
    }

    fn documents(&self) -> PathBuf {
        "/pocket".into()
    }

    fn keeping(&self) -> Option<Keeping> {
        self.keeping.lock().expect("a sound lock").clone()
    }

    fn web_runtime(&self) -> Result<Runtime, Diagnostic> {
        Err(files::missing(Path::new(Runtime::FILE_NAME)))
    }

    fn add_fonts(&self, _: &mut Project) -> Vec<PathBuf> {
        Vec::new()
    }

    fn now(&self) -> Duration {
        Duration::from_millis(self.entropy())
    }

    fn entropy(&self) -> u64 {
        self.ticks.fetch_add(1, Ordering::Relaxed)
    }

    fn start(&self, step: Step) -> Box<dyn Fn() + Send> {
        self.steps.lock().expect("no step has panicked").push(step);
        Box::new(|| {})
    }

    fn choose(&self, _: FileRequest) -> Chooser {
        let answer = self.answer.lock().expect("a sound lock").take();
        Box::new(move |_| Poll::Ready(answer.clone()))
    }

    fn host(&self, _: &Path, _: &egui::Context) -> Result<Server, Diagnostic> {
        let news = self.server.clone();
        Ok(Box::new(move || news.lock().expect("a sound lock").take()))
    }

    fn copy(&self, text: &str) {
        self.put_on_clipboard(Pasted::Text(text.to_owned()));
    }

    fn paste(&self) -> Option<Pasted> {
        self.clipboard.lock().expect("a sound lock").clone()
    }
}
