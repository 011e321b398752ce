//! Saving several files as one step, under the folder's lock.
//!
//! 1. The plan is written to `.pokelenny/preparing.json`.
//! 2. Each new file is written under a hidden name beside its target, which proves that there is room and
//!    permission. A failure so far is undone, and leaves the project as it was.
//! 3. The plan is renamed to `committed.json`. From here the save counts as done.
//! 4. The hidden files are renamed over their targets. After a kill, whoever locks the folder finishes this.
//!
//! A new project counts as made only once its manifest, which comes last, is in place. Until then it is undone
//! instead of finished, so that the command that was cut short can be given again.

use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use pokelenny_files::diagnostic::Diagnostic;
use pokelenny_files::store::{Kind, Lock, Store, unwritable};
use serde::{Deserialize, Serialize};

use super::contents::Change;
use super::document::to_bytes;
use super::paths::{MANIFEST, outside, within};

const FORMAT: u32 = 1;
const FOLDER: &str = ".pokelenny";
const PREPARING: &str = ".pokelenny/preparing.json";
const COMMITTED: &str = ".pokelenny/committed.json";

#[derive(Serialize, Deserialize)]
struct Plan {
    format: u32,
    /// Whether it makes a project, none of whose files were there before.
    #[serde(default)]
    creates: bool,
    #[serde(default)]
    write: Vec<PathBuf>,
    #[serde(default)]
    remove: Vec<PathBuf>,
}

impl Plan {
    fn of(changes: &[Change], creates: bool) -> Self {
        let paths = |is_written| {
            changes.iter().filter(move |it| it.bytes.is_some() == is_written).map(|it| it.path.clone())
        };
        let mut write: Vec<_> = paths(true).collect();
        write.sort_by_key(|it| creates && it == MANIFEST);
        Self { format: FORMAT, creates, write, remove: paths(false).collect() }
    }

    fn paths(&self) -> impl Iterator<Item = &PathBuf> {
        self.write.iter().chain(&self.remove)
    }
}

/// A locked folder in which no save is under way.
#[derive(Debug)]
pub(super) struct Journal {
    store: Arc<dyn Store>,
    root: PathBuf,
    _lock: Lock,
}

impl Journal {
    /// Locks `root`, and finishes or clears away any save that was cut short there.
    pub(super) fn lock(store: Arc<dyn Store>, root: &Path) -> Result<Self, Diagnostic> {
        let _lock = store.lock(root).map_err(|mut error| {
            error.file = ".".into();
            error
        })?;
        let journal = Self { store, root: root.to_owned(), _lock };
        journal.recover().map(|()| journal)
    }

    pub(super) fn save(&self, changes: &[Change]) -> Result<(), Diagnostic> {
        if changes.is_empty() { Ok(()) } else { self.carry_out(&Plan::of(changes, false), changes) }
    }

    pub(super) fn create(&self, changes: &[Change]) -> Result<(), Diagnostic> {
        self.carry_out(&Plan::of(changes, true), changes)
    }

    fn carry_out(&self, plan: &Plan, changes: &[Change]) -> Result<(), Diagnostic> {
        self.confine(plan)?;
        let recorded = self.store.create(&self.at(PREPARING), &to_bytes(plan)).map_err(failed(FOLDER));
        let done = recorded
            .and_then(|()| changes.iter().try_for_each(|it| self.stage(it).map_err(failed(&it.path))))
            .and_then(|()| self.rename_plan(PREPARING, COMMITTED))
            .and_then(|()| self.finish(plan));
        // What stays after a second failure is the next lock's to clear.
        let recovered = self.recover();
        done.and(recovered)
    }

    fn stage(&self, change: &Change) -> io::Result<()> {
        match self.store.kind(&self.at(&change.path)) {
            Some(Kind::Folder) => Err(io::ErrorKind::IsADirectory.into()),
            Some(Kind::ReadOnlyFile) => Err(io::Error::other("the file is read-only")),
            _ => {
                let staged = self.staged(&change.path);
                self.store.remove(&staged)?;
                self.store.create(&staged, change.bytes.as_deref().unwrap_or_default())
            }
        }
    }

    /// Every step of this can be repeated.
    fn recover(&self) -> Result<(), Diagnostic> {
        if !self.store.exists(&self.at(FOLDER)) || !self.stays(Path::new(PREPARING)) {
            return Ok(());
        }
        match self.read(COMMITTED)? {
            Some(plan) if plan.creates && !self.store.exists(&self.at(MANIFEST)) => self.take_back(&plan)?,
            Some(plan) => self.finish(&plan)?,
            None => {}
        }
        self.abandon();
        Ok(())
    }

    fn finish(&self, plan: &Plan) -> Result<(), Diagnostic> {
        for path in plan.write.iter().filter(|it| self.store.exists(&self.staged(it))) {
            self.store.rename(&self.staged(path), &self.at(path)).map_err(failed(path))?;
        }
        for path in &plan.remove {
            let both = [self.staged(path), self.at(path)];
            both.iter().try_for_each(|it| self.store.remove(it)).map_err(failed(path))?;
        }
        self.store.remove(&self.at(COMMITTED)).map_err(failed(FOLDER))
    }

    /// Removes the files that a new project has put in place, and leaves the rest to [`Self::abandon`].
    fn take_back(&self, plan: &Plan) -> Result<(), Diagnostic> {
        for path in plan.write.iter().filter(|it| !self.store.exists(&self.staged(it))) {
            self.store.remove(&self.at(path)).map_err(failed(path))?;
        }
        self.rename_plan(COMMITTED, PREPARING)
    }

    /// Clears away a save that was never committed. Whatever resists is hidden and harmless.
    fn abandon(&self) {
        match self.read(PREPARING) {
            Err(error) if error.code == "newer-format" => return,
            Ok(Some(plan)) => plan.paths().for_each(|path| {
                self.store.remove(&self.staged(path)).ok();
                // Only an empty folder goes.
                let made = path.ancestors().skip(1).filter(|it| plan.creates && *it != "");
                let folders =
                    made.map(|it| self.at(it)).filter(|it| self.store.kind(it) == Some(Kind::Folder));
                folders.for_each(|it| drop(self.store.remove(&it)));
            }),
            // Nothing is staged until the plan is whole.
            _ => {}
        }
        [PREPARING, FOLDER].into_iter().try_for_each(|it| self.store.remove(&self.at(it))).ok();
    }

    fn read(&self, name: &str) -> Result<Option<Plan>, Diagnostic> {
        let path = self.at(name);
        if !self.store.exists(&path) {
            return Ok(None);
        }
        let plan: Plan = serde_json::from_slice(&self.store.read(&path)?).map_err(|error| {
            let message = format!("the record of an unfinished save is damaged: {error}");
            Diagnostic::error("bad-json", name, message, "delete this file, then check the project")
        })?;
        if plan.format > FORMAT {
            return Err(newer(Path::new(name), plan.format.into()));
        }
        self.confine(&plan).map(|()| Some(plan))
    }

    /// Refuses any path that leaves the project, whether by its name or through a link.
    fn confine(&self, plan: &Plan) -> Result<(), Diagnostic> {
        let stray = plan.paths().find(|&path| within(path).as_ref() != Some(path) || !self.stays(path));
        let stray = stray.map(PathBuf::as_path).or(Some(Path::new(PREPARING)).filter(|it| !self.stays(it)));
        stray.map_or(Ok(()), |path| Err(outside(path, path)))
    }

    fn stays(&self, path: &Path) -> bool {
        let folder = self.at(path).ancestors().skip(1).find_map(|it| self.store.resolve(it));
        folder.zip(self.store.resolve(&self.root)).is_some_and(|(folder, root)| folder.starts_with(root))
    }

    fn rename_plan(&self, from: &str, to: &str) -> Result<(), Diagnostic> {
        self.store.rename(&self.at(from), &self.at(to)).map_err(failed(FOLDER))
    }

    fn at(&self, path: impl AsRef<Path>) -> PathBuf {
        self.root.join(path)
    }

    fn staged(&self, path: &Path) -> PathBuf {
        self.at(path).with_file_name(format!(".{}.saving", path.file_name().unwrap_or_default().display()))
    }
}

fn failed(path: impl AsRef<Path>) -> impl FnOnce(io::Error) -> Diagnostic {
    move |error| unwritable(path.as_ref(), &error)
}

/// The error for a file from a later release.
pub(super) fn newer(path: &Path, format: u64) -> Diagnostic {
    let message = format!("this has format {format}, made by a newer PokéLenny");
    Diagnostic::error("newer-format", path, message, "update PokéLenny to open it; nothing has been changed")
}
