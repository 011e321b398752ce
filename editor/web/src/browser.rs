//! The [`Platform`] of a browser.

use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, OnceLock, PoisonError};
use std::time::Duration;

use pokelenny_editor::platform::{Chooser, FileRequest, Keeping, Pasted, Platform, Step};
use pokelenny_pipeline::diagnostic::Diagnostic;
use pokelenny_pipeline::files::{Source, Store, unwritable};
use pokelenny_pipeline::media;
use pokelenny_pipeline::project::Project;
use pokelenny_pipeline::web::Runtime;

use crate::agenda::Agenda;
use crate::chooser::{self, Answer};
use crate::letters::Outgoing;
use crate::port;
use crate::shelf::{PROJECTS, Shelf};

#[derive(Default)]
pub(crate) struct Browser {
    pub(crate) shelf: Arc<Shelf>,
    pub(crate) agenda: Agenda,
    state: Mutex<State>,
    runtime: OnceLock<Result<Runtime, Diagnostic>>,
}

/// What the page has said.
#[derive(Default)]
pub(crate) struct State {
    pub(crate) trouble: Option<String>,
    pub(crate) pasted: Option<Pasted>,
    /// The newest file dialog's.
    pub(crate) picked: Answer,
}

impl Browser {
    pub(crate) fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Platform for Browser {
    fn store(&self) -> Arc<dyn Store> {
        self.shelf.clone()
    }

    fn documents(&self) -> PathBuf {
        PROJECTS.into()
    }

    fn keeping(&self) -> Option<Keeping> {
        let mut keeping = Keeping::default();
        (keeping.trouble, keeping.date) = (self.state().trouble.clone(), port::date());
        Some(keeping)
    }

    fn working(&self, text: &'static str) {
        port::post(&Outgoing::Working { text });
    }

    fn web_runtime(&self) -> Result<Runtime, Diagnostic> {
        // `engine.js` has put its parts here.
        let folder = Path::new("/Game");
        let text =
            |name| self.shelf.read(&folder.join(name)).map(|it| String::from_utf8_lossy(&it).into_owned());
        let make = || {
            Runtime::new(&self.shelf.read(&folder.join("wasm"))?, text("markup")?, text("licenses")?)
                .map_err(|error| unwritable(folder, &error))
        };
        self.runtime.get_or_init(make).clone()
    }

    /// A page reads the computer's fonts only if the designer lets it, so it asks when letters are still lacking.
    #[expect(clippy::disallowed_methods, reason = "this is the platform")]
    fn add_fonts(&self, project: &mut Project) -> Vec<PathBuf> {
        let added = media::add_fonts(project);
        port::post(&Outgoing::Lacking { text: &String::from_iter(media::lacking_characters(project)) });
        added
    }

    fn now(&self) -> Duration {
        port::clock()
    }

    fn entropy(&self) -> u64 {
        getrandom::u64().unwrap_or_default()
    }

    fn start(&self, step: Step) -> Box<dyn Fn() + Send> {
        self.agenda.add(step)
    }

    fn choose(&self, request: FileRequest) -> Chooser {
        let answer = Answer::default();
        self.state().picked = answer.clone();
        chooser::open(request, answer)
    }

    fn copy(&self, text: &str) {
        port::post(&Outgoing::Copy { text });
    }

    fn paste(&self) -> Option<Pasted> {
        self.state().pasted.clone()
    }
}
