//! The browser's store: memory, of which the page keeps two folders and downloads a third.

use std::io;
use std::path::{Path, PathBuf};

use pokelenny_pack::Bytes;
use pokelenny_pipeline::diagnostic::Diagnostic;
use pokelenny_pipeline::files::{Kind, Listed, Lock, Memory, Source, Store};
use pokelenny_pipeline::zipped;

use crate::letters::Outgoing;
use crate::port;

/// These three names are part of what a browser has stored.
pub(crate) const PROJECTS: &str = "/Projects";
pub(crate) const DATA: &str = "/Editor";
const FONTS: &str = "/Editor/fonts";
/// What is written here is downloaded.
pub(crate) const DOWNLOADS: &str = "Downloads";

#[derive(Debug, Default)]
pub(crate) struct Shelf(Memory);

impl Shelf {
    /// Takes a file from the page. One that cannot be placed is reported as missing by whatever needs it.
    pub(crate) fn receive(&self, path: &Path, bytes: &[u8]) {
        self.0.write(path, bytes).ok();
    }

    /// Keeps a font for every project that comes to need it.
    pub(crate) fn lend(&self, name: &str, bytes: &[u8]) {
        self.write(&Path::new(FONTS).join(name), bytes).ok();
    }

    /// Tells the page what is at `path` now, if that is to be kept.
    fn mirror(&self, path: &Path) {
        match self.0.read(path) {
            _ if !path.starts_with(PROJECTS) && !path.starts_with(DATA) => {}
            Ok(bytes) => port::post_with(&Outgoing::Keep { path }, &bytes),
            Err(_) => port::post(&Outgoing::Forget { path }),
        }
    }
}

impl Source for Shelf {
    fn read(&self, path: &Path) -> Result<Bytes, Diagnostic> {
        self.0.read(path)
    }

    fn names(&self, folder: &Path) -> Vec<String> {
        self.0.names(folder)
    }
}

impl Store for Shelf {
    fn kind(&self, path: &Path) -> Option<Kind> {
        self.0.kind(path)
    }

    fn list(&self, folder: &Path) -> Result<Vec<Listed>, Diagnostic> {
        self.0.list(folder)
    }

    fn resolve(&self, path: &Path) -> Option<PathBuf> {
        self.0.resolve(path)
    }

    fn write(&self, path: &Path, bytes: &[u8]) -> Result<(), Diagnostic> {
        if let Ok(name) = path.strip_prefix(DOWNLOADS) {
            let (name, is_project) = (&name.to_string_lossy(), zipped::is_project(bytes));
            port::post_with(&Outgoing::Download { name, is_project }, bytes);
            return Ok(());
        }
        self.0.write(path, bytes).map(|()| self.mirror(path))
    }

    fn create(&self, path: &Path, bytes: &[u8]) -> io::Result<()> {
        self.0.create(path, bytes).map(|()| self.mirror(path))
    }

    fn rename(&self, from: &Path, to: &Path) -> io::Result<()> {
        self.0.rename(from, to).map(|()| [from, to].into_iter().for_each(|it| self.mirror(it)))
    }

    fn remove(&self, path: &Path) -> io::Result<()> {
        self.0.remove(path).map(|()| self.mirror(path))
    }

    fn lent_fonts(&self) -> Vec<Bytes> {
        self.list(Path::new(FONTS)).iter().flatten().flat_map(|it| self.read(&it.path)).collect()
    }

    fn lock(&self, folder: &Path) -> Result<Lock, Diagnostic> {
        self.0.lock(folder)
    }
}
