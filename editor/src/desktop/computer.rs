//! The [`Platform`] of a desktop computer.

use std::hash::{BuildHasher, RandomState};
use std::io::Cursor;
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::sync::{Arc, LazyLock, Mutex};
use std::time::{Duration, Instant};

use pokelenny_pipeline::diagnostic::Diagnostic;
use pokelenny_pipeline::files::{Disk, Store};
use pokelenny_pipeline::media;
use pokelenny_pipeline::project::Project;
use pokelenny_pipeline::web::Runtime;

use super::display::Display;
use super::{chooser, server};
use crate::platform::{Chooser, FileRequest, Pasted, Platform, Server, Step};

#[derive(Default)]
pub(crate) struct Desktop {
    display: Option<Display>,
    /// The text that the clipboard is known to have held last.
    copied: Mutex<Option<String>>,
}

impl Desktop {
    pub(crate) fn new(display: Option<Display>) -> Self {
        Self { display, ..Self::default() }
    }

    pub(super) fn restore_clipboard(&self) {
        self.copied().iter().for_each(|text| self.copy(text));
    }

    fn copied(&self) -> Option<String> {
        self.copied.lock().ok()?.clone()
    }

    fn note(&self, text: Option<String>) {
        self.copied.lock().into_iter().for_each(|mut copied| copied.clone_from(&text));
    }
}

impl Platform for Desktop {
    fn store(&self) -> Arc<dyn Store> {
        Arc::new(Disk)
    }

    fn documents(&self) -> PathBuf {
        let Some(user) = directories::UserDirs::new() else { return ".".into() };
        user.document_dir().filter(|it| it.is_dir()).unwrap_or(user.home_dir()).to_owned()
    }

    fn web_runtime(&self) -> Result<Runtime, Diagnostic> {
        Runtime::beside_program()
    }

    fn add_fonts(&self, project: &mut Project) -> Vec<PathBuf> {
        media::add_fonts(project)
    }

    fn now(&self) -> Duration {
        static FIRST_ASKED: LazyLock<Instant> = LazyLock::new(Instant::now);
        FIRST_ASKED.elapsed()
    }

    fn entropy(&self) -> u64 {
        RandomState::new().hash_one(())
    }

    fn start(&self, mut step: Step) -> Box<dyn Fn() + Send> {
        let (bell, rings) = mpsc::sync_channel(1);
        std::thread::spawn(move || {
            while rings.recv_timeout(step().unwrap_or(Duration::MAX)) != Err(RecvTimeoutError::Disconnected) {
            }
        });
        // A bell that is ringing already need not be rung.
        Box::new(move || bell.try_send(()).unwrap_or_default())
    }

    fn choose(&self, request: FileRequest) -> Chooser {
        chooser::open(request)
    }

    /// Tiled's installers make it the program for maps. A Linux desktop often takes one for a text.
    fn open_in_tiled(&self, map: &Path) -> bool {
        let started = if cfg!(target_os = "linux") {
            open::with_detached(map, "tiled")
        } else {
            open::that_detached(map)
        };
        started.is_ok()
    }

    fn host(&self, folder: &Path, ctx: &egui::Context) -> Result<Server, Diagnostic> {
        server::start(folder, ctx)
    }

    fn open_link(&self, link: &str) -> bool {
        open::that_detached(link).is_ok()
    }

    fn copy(&self, text: &str) {
        // On X11 only a window that lasts can hold the clipboard. On macOS, miniquad has none.
        if cfg!(target_os = "linux") {
            macroquad::miniquad::window::clipboard_set(text);
        } else {
            arboard::Clipboard::new().and_then(|mut it| it.set_text(text)).ok();
        }
        self.note(Some(text.to_owned()));
    }

    /// miniquad reads only text, and drops every event that arrives while it waits for that.
    fn paste(&self) -> Option<Pasted> {
        // The window cannot answer for the clipboard while it is asking.
        if self.display.as_ref().is_some_and(Display::owns_clipboard) {
            return self.copied().map(Pasted::Text);
        }
        let mut clipboard = arboard::Clipboard::new().ok()?;
        self.note(clipboard.get_text().ok().filter(|it| !it.is_empty()));
        if let Some(text) = self.copied() {
            return Some(Pasted::Text(text));
        }
        let (pixels, mut png) = (clipboard.get_image().ok()?, Cursor::new(Vec::new()));
        let picture =
            image::RgbaImage::from_raw(pixels.width as u32, pixels.height as u32, pixels.bytes.into())?;
        picture.write_to(&mut png, image::ImageFormat::Png).ok()?;
        Some(Pasted::Picture(png.into_inner().into()))
    }
}
