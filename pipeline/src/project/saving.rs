//! Between a project and its store. Whatever reads or writes the folder as a whole holds its lock meanwhile.

use std::path::Path;
use std::sync::Arc;

use pokelenny_files::diagnostic::Diagnostic;
use pokelenny_files::store::{Disk, Kind, Source, Store};

use super::contents::{Change, clash};
use super::ids::Ids;
use super::journal::{Journal, newer};
use super::paths::{MANIFEST, OPPONENTS};
use super::schema::Manifest;
use super::snapshot::Project;

impl Project {
    /// [`open_in`](Self::open_in) the disk, with random ids.
    pub fn open(folder: &Path) -> Result<Self, Diagnostic> {
        Self::open_in(Arc::new(Disk), folder, Ids::random())
    }

    /// Opens the project in `folder`, and first finishes any save that was cut short.
    ///
    /// Only a folder with no project, or with a newer one, is refused; [`check`](crate::check()) has the rest.
    pub fn open_in(store: Arc<dyn Store>, folder: &Path, ids: Ids) -> Result<Self, Diagnostic> {
        Self::empty(store, folder, ids).reload()
    }

    /// The project as the store holds it now, without this one's edits. Only changed files are read again.
    pub fn reload(&self) -> Result<Self, Diagnostic> {
        Writer::after(self).map(|it| it.saved)
    }

    /// Writes the files that differ from `saved`: all of them or, after a failure or a kill, none.
    ///
    /// It fails as `clash` if another program has changed one of those files since `saved` was read.
    pub fn save(&self, saved: &Self) -> Result<(), Diagnostic> {
        if self.changes_since(saved).is_empty() {
            return Ok(());
        }
        Writer { journal: lock(self)?, saved: saved.clone() }.save(self)
    }

    /// Writes the whole project, edits included, into a folder of `store` that holds nothing yet.
    pub fn copy_to(&self, store: &dyn Store, folder: &Path) -> Result<(), Diagnostic> {
        let _lock = store.lock(folder)?;
        if !store.list(folder)?.is_empty() {
            return Err(Diagnostic::error(
                "not-empty",
                folder,
                "this folder is not empty",
                "choose a new name",
            ));
        }
        // The manifest goes last, so that a copy that was cut short is not taken for a project.
        let manifest = Path::new(MANIFEST);
        let mut paths = self.paths().filter(|path| *path != manifest).chain([manifest]);
        let copied = paths.try_for_each(|path| match self.read(path) {
            // The project's own folder may be gone, which is the very time that a copy is needed.
            Err(error) if error.code == "missing-file" => Ok(()),
            read => store.write(&folder.join(path), &read?),
        });
        // The remains would be in a second try's way.
        copied.inspect_err(|_| self.paths().for_each(|path| drop(store.remove(&folder.join(path)))))
    }
}

/// A project that nobody else can open or save until this has saved it, or is dropped.
#[derive(Debug)]
pub struct Writer {
    journal: Journal,
    saved: Project,
}

impl Writer {
    /// Opens a project as [`Project::open_in`] does, and keeps its lock.
    pub fn open(store: Arc<dyn Store>, folder: &Path, ids: Ids) -> Result<Self, Diagnostic> {
        Self::after(&Project::empty(store, folder, ids))
    }

    /// The project as it was opened. Edit a clone of it.
    pub fn project(&self) -> &Project {
        &self.saved
    }

    /// Saves `edited`, as [`Project::save`] does.
    pub fn save(self, edited: &Project) -> Result<(), Diagnostic> {
        let changes = edited.changes_since(&self.saved);
        // Tiled and text editors take no lock.
        match changes.iter().find(|it| self.saved.contents.would_lose(it)) {
            Some(change) => Err(clash(&change.path)),
            None => self.journal.save(&changes),
        }
    }

    fn after(earlier: &Project) -> Result<Self, Diagnostic> {
        let (store, root) = (earlier.store(), earlier.root());
        let journal = (store.kind(root) == Some(Kind::Folder)).then(|| lock(earlier)).transpose()?;
        let journal = journal.filter(|_| store.exists(&root.join(MANIFEST))).ok_or_else(|| {
            let hint = "name a project's folder, or make one with `pokelenny-pipeline new`";
            Diagnostic::error("no-project", MANIFEST, "there is no project here", hint)
        })?;
        let saved = earlier.with_contents(earlier.contents.rescan()?);
        match saved.manifest.raw().and_then(|it| it.get("format")?.as_u64()) {
            Some(format) if format > Manifest::FORMAT.into() => Err(newer(Path::new(MANIFEST), format)),
            _ => Ok(Self { journal, saved }),
        }
    }
}

fn lock(project: &Project) -> Result<Journal, Diagnostic> {
    Journal::lock(project.store().clone(), project.root())
}

/// Refuses to make `project` in a folder that has one, without making a folder that is not there.
pub(crate) fn refuse_existing(project: &Project) -> Result<(), Diagnostic> {
    let has_one = project.store().exists(&project.root().join(MANIFEST));
    if has_one { lock_vacant(project).map(drop) } else { Ok(()) }
}

fn lock_vacant(project: &Project) -> Result<Journal, Diagnostic> {
    let journal = lock(project)?;
    if !project.store().exists(&project.root().join(MANIFEST)) {
        return Ok(journal);
    }
    let hint = "to update its questions and keep players' saves, use `pokelenny-pipeline import BANK DIR`; \
        for a separate game, choose a new folder";
    Err(Diagnostic::error("folder-taken", MANIFEST, "there is a project here already", hint))
}

/// Writes a project for the first time. It overwrites nothing, and if it fails it leaves nothing.
pub(crate) fn save_new(project: &Project) -> Result<(), Diagnostic> {
    let (store, root) = (project.store(), project.root());
    let (is_new_folder, journal) = (!store.exists(root), lock_vacant(project)?);
    let nothing = Project::empty(store.clone(), root, project.ids().clone());
    let mut changes = project.changes_since(&nothing);
    let in_the_way = match store.list(&root.join(OPPONENTS))?.is_empty() {
        true => changes.iter().find(|it| nothing.contents.would_lose(it)).map(|it| it.path.as_path()),
        false => Some(Path::new(OPPONENTS)),
    };
    if let Some(path) = in_the_way {
        let message = "this is there already, and will not be overwritten";
        return Err(Diagnostic::error("folder-taken", path, message, "choose a new or empty folder"));
    }
    changes.retain(|Change { path, .. }| !store.exists(&root.join(path)));
    let saved = journal.create(&changes);
    drop(journal);
    if saved.is_err() && is_new_folder {
        store.remove(root).ok();
    }
    saved
}
