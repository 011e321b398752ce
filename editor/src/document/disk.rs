//! The document and the disk: saving, changes made by other programs, and work left by a crash.

use std::path::{Path, PathBuf};

use pokelenny_pack::Bytes;
use pokelenny_pipeline::diagnostic::Diagnostic;
use pokelenny_pipeline::files::Store;
use pokelenny_pipeline::project::{Change, Project};
use pokelenny_pipeline::{count, layouts};

use super::edits::{Document, bytes, versions};
use super::merge::{self, Version, Winner};
use super::recovery::{self, Slot};

const TAKE_IN: &str = "take in another program's changes";

impl Document {
    /// Takes in the news from the background. Call it before the panels, on every pass.
    pub(crate) fn poll(&mut self) {
        if self.watcher.news().count() > 0 {
            self.reload();
        }
        self.catch_up();
    }

    /// Writes the changed files, all or none, while no other program may write. What one has written since the
    /// last look is taken in first. After a failure the work is still here, and still unsaved.
    pub fn save(&mut self) -> Result<(), Diagnostic> {
        self.end_gesture();
        self.write(true)
    }

    /// Saves in the middle of a gesture, where no other program reads the store.
    pub(crate) fn keep(&mut self) {
        if let Err(error) = self.write(false) {
            self.tell(format!("Cannot keep {}: {}", error.file.display(), error.message));
        }
    }

    fn write(&mut self, is_for_tiled: bool) -> Result<(), Diagnostic> {
        loop {
            self.take_in(self.saved.reload()?)?;
            if let Some(path) = self.clashes.keys().next() {
                let hint = "choose which version to keep, then save again";
                return Err(Diagnostic::error(
                    "clash",
                    path,
                    "another program has changed this file too",
                    hint,
                ));
            }
            if is_for_tiled && self.unsaved.iter().any(|it| it.starts_with("maps")) {
                self.refresh_paintings();
            }
            // The project looks again under the lock, and refuses if somebody has got in between.
            match self.project.save(&self.saved) {
                Err(error)
                    if error.code == "clash"
                        && !self.saved.reload()?.changes_since(&self.saved).is_empty() => {}
                result => break result?,
            }
        }
        self.saved = self.project.clone();
        self.unsaved.clear();
        self.keep_safe();
        Ok(())
    }

    /// Lets Tiled see the base map's changes in the maps that are painted over it. It is no step to undo, since the
    /// game is the same with it and without.
    pub(crate) fn refresh_paintings(&mut self) {
        let mut fresh = self.project.clone();
        let changes =
            layouts::refresh(&mut fresh).map(|()| fresh.changes_since(&self.project)).unwrap_or_default();
        if !changes.is_empty() {
            self.project = fresh;
            self.changed(&changes);
        }
    }

    /// Takes in what other programs have changed. Where that clashes with an edit, the edit stays for now.
    pub fn reload(&mut self) {
        if let Err(error) = self.saved.reload().and_then(|stored| self.take_in(stored)) {
            self.tell(format!("Cannot reload {}: {}", error.file.display(), error.message));
        }
    }

    /// Joins `stored`, the project as the store now holds it, with the unsaved edits and with their history.
    fn take_in(&mut self, stored: Project) -> Result<(), Diagnostic> {
        let outside = stored.changes_since(&self.saved);
        let mut project = stored.clone();
        project.apply(&versions(&self.project, &self.unsaved))?;
        let (mut taken, mut as_step) = (Vec::new(), Vec::new());
        for Change { path, bytes: theirs } in outside {
            self.made.remove(&path);
            if !self.saved.contains(&path) {
                // Whatever the history says of that name, this file is not the editor's to remove.
                self.history.forget(&path);
            }
            let base = self.clashes.remove(&path).unwrap_or_else(|| bytes(&self.saved, &path));
            let join = |mine: &Version| merge::files(&path, [&base, mine, &theirs], None);
            let Some(joined) = join(&bytes(&self.project, &path)) else {
                self.clashes.insert(path, base);
                continue;
            };
            let change = Change { path: path.clone(), bytes: joined };
            // Undoing an older edit must not silently drop the other program's work.
            if !self.history.rewrite(&path, join) {
                as_step.push(change.clone());
            }
            taken.push(change);
        }
        project.apply(&taken)?;
        if !as_step.is_empty() {
            self.end_gesture();
            self.record(TAKE_IN, &as_step);
        }
        (self.project, self.saved) = (project, stored);
        if let [first, others @ ..] = &taken[..] {
            self.changed(&taken);
            let what =
                if others.is_empty() { first.path.display().to_string() } else { count(taken.len(), "file") };
            self.tell(format!("Reloaded {what}, changed by another program"));
        }
        Ok(())
    }

    /// The unsaved files in which another program has changed the same thing.
    pub(crate) fn clashes(&self) -> Vec<Change> {
        versions(&self.project, self.clashes.keys())
    }

    /// Settles every clash. Either way, undo leads to the version that was not chosen.
    pub(crate) fn resolve_clashes(&mut self, winner: Winner) {
        let clashes = std::mem::take(&mut self.clashes);
        let [theirs, mine] = [Winner::Theirs, Winner::Mine].map(|winner| {
            let settle = |(path, base): (&PathBuf, _)| {
                let versions = [base, &bytes(&self.project, path), &bytes(&self.saved, path)];
                Some(Change { path: path.clone(), bytes: merge::files(path, versions, Some(winner))? })
            };
            Vec::from_iter(clashes.iter().filter_map(settle))
        });
        self.end_gesture();
        self.edit(TAKE_IN, |project| project.apply(&theirs));
        if winner == Winner::Mine {
            self.edit("keep my changes", |project| project.apply(&mine));
        }
    }

    /// Whether a crash left unsaved work for the project in `folder`.
    pub(crate) fn has_lost_work(store: &dyn Store, folder: &Path, data_dir: &Path) -> bool {
        !Slot::locate(store, data_dir, folder).1.is_empty()
    }

    /// The files of the work that an earlier run left unsaved.
    pub(crate) fn lost_work(&self) -> Vec<Change> {
        self.found.iter().map(|(change, _)| change.clone()).collect()
    }

    /// Makes the work that an earlier run left into an edit.
    pub(crate) fn restore_lost_work(&mut self) {
        let (changes, checksums): (Vec<_>, Vec<_>) = std::mem::take(&mut self.found).into_iter().unzip();
        if self.edit("restore unsaved work", |project| project.apply(&changes)).is_some() {
            for (Change { path, .. }, checksum) in changes.into_iter().zip(checksums) {
                if checksum != recovery::checksum(bytes(&self.saved, &path).as_ref()) {
                    // What it began from is not known, and must not be taken for either side.
                    self.clashes.insert(path, Some(Bytes::default()));
                }
            }
        }
    }

    /// Removes the recovery file, because the designer has said that the unsaved work is not wanted.
    pub(crate) fn discard_recovery(&mut self) {
        self.found.clear();
        self.recovery.keep(Vec::new());
    }
}
