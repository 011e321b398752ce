//! A project's files as bytes: listed at once, read when first needed, and shared between clones.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::{Arc, OnceLock};

use pokelenny_files::diagnostic::Diagnostic;
use pokelenny_files::store::{Listed, Source, Stamp, Store, missing};
use pokelenny_pack::Bytes;

use super::paths::{FOLDERS, within};

/// A file that is written or removed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Change {
    /// Its path from the project's folder.
    pub path: PathBuf,
    /// Its new bytes, or none to remove it.
    pub bytes: Option<Bytes>,
}

#[derive(Debug)]
struct Entry {
    /// The state in which the file was listed; none for an edit.
    stamp: Option<Stamp>,
    bytes: OnceLock<Result<Bytes, Diagnostic>>,
}

/// The files below `assets` and `maps`, by their paths from the project's folder.
#[derive(Clone, Debug)]
pub(super) struct Contents {
    pub(super) store: Arc<dyn Store>,
    pub(super) root: Arc<Path>,
    entries: Arc<BTreeMap<Arc<Path>, Arc<Entry>>>,
}

impl Contents {
    pub(super) fn empty(store: Arc<dyn Store>, root: &Path) -> Self {
        Self { store, root: if root == "" { Path::new(".") } else { root }.into(), entries: Arc::default() }
    }

    /// What the store holds now. Files that have not changed there keep the bytes already read.
    pub(super) fn rescan(&self) -> Result<Self, Diagnostic> {
        let mut entries = BTreeMap::new();
        for folder in FOLDERS {
            for Listed { path, stamp } in self.in_store(Path::new(folder), |it| self.store.list(it))? {
                let Ok(path) = path.strip_prefix(&self.root) else { continue };
                let known = self.entries.get(path).filter(|it| it.stamp == Some(stamp)).cloned();
                let unread = || Arc::new(Entry { stamp: Some(stamp), bytes: OnceLock::new() });
                entries.insert(path.into(), known.unwrap_or_else(unread));
            }
        }
        Ok(Self { entries: Arc::new(entries), ..self.clone() })
    }

    pub(super) fn paths(&self) -> impl Iterator<Item = &Path> {
        self.entries.keys().map(|path| &**path)
    }

    pub(super) fn contains(&self, path: &Path) -> bool {
        self.entries.contains_key(path)
    }

    pub(super) fn get(&self, path: &Path) -> Option<Result<Bytes, Diagnostic>> {
        Some(self.entries.get(path)?.bytes.get_or_init(|| self.stored(path)).clone())
    }

    /// Replaces, adds or removes the file at a path that [`within`] gave.
    pub(super) fn set(&mut self, path: &Path, bytes: Option<Bytes>) {
        // Older clones must hold the old bytes before a save can overwrite them in the store.
        let old = self.entries.get(path).map(|it| it.bytes.get_or_init(|| self.as_listed(path, it.stamp)));
        if old == bytes.clone().map(Ok).as_ref() {
            return;
        }
        let entries = Arc::make_mut(&mut self.entries);
        match bytes {
            Some(bytes) => {
                entries.insert(path.into(), Arc::new(Entry { stamp: None, bytes: Ok(bytes).into() }))
            }
            None => entries.remove(path),
        };
    }

    /// The paths whose bytes differ from `other`'s, or that only one of the two has, in order.
    pub(super) fn differences(&self, other: &Self) -> Vec<PathBuf> {
        if Arc::ptr_eq(&self.entries, &other.entries) {
            return Vec::new();
        }
        let changed = self.entries.iter().filter(|&(path, entry)| {
            other
                .entries
                .get(path)
                .is_none_or(|it| !Arc::ptr_eq(it, entry) && self.get(path) != other.get(path))
        });
        let removed = other.paths().filter(|path| !self.contains(path));
        let mut paths: Vec<_> = changed.map(|(path, _)| &**path).chain(removed).map(Path::to_owned).collect();
        paths.sort();
        paths
    }

    /// Whether making `change` would destroy something in the store that these contents do not know of.
    pub(super) fn would_lose(&self, change: &Change) -> bool {
        let now = self.store.exists(&self.root.join(&change.path)).then(|| self.stored(&change.path));
        now.is_some() && now != self.get(&change.path) && now != change.bytes.clone().map(Ok)
    }

    /// The file as it was listed. If it has been written since, those bytes are gone.
    fn as_listed(&self, path: &Path, stamp: Option<Stamp>) -> Result<Bytes, Diagnostic> {
        let (bytes, full) = (self.stored(path)?, self.root.join(path));
        let beside = self.store.list(full.parent().unwrap_or(&self.root))?;
        let is_same = beside.iter().any(|it| it.path == full && Some(it.stamp) == stamp);
        if is_same { Ok(bytes) } else { Err(clash(path)) }
    }

    fn stored(&self, path: &Path) -> Result<Bytes, Diagnostic> {
        self.in_store(path, |it| self.store.read(it))
    }

    /// Asks the store about a path of the project, and names that path in an error.
    fn in_store<T>(
        &self,
        path: &Path,
        ask: impl FnOnce(&Path) -> Result<T, Diagnostic>,
    ) -> Result<T, Diagnostic> {
        ask(&self.root.join(path)).map_err(|mut error| {
            error.file = path.to_owned();
            error
        })
    }
}

impl Source for Contents {
    fn read(&self, path: &Path) -> Result<Bytes, Diagnostic> {
        match within(path.strip_prefix(&self.root).unwrap_or(path)) {
            Some(path) => self.get(&path).unwrap_or_else(|| Err(missing(&path))),
            // Tiled lets a map use a tileset from anywhere.
            None => self.stored(path),
        }
    }
}

/// The error for a file that another program has written since it was read.
pub(super) fn clash(path: &Path) -> Diagnostic {
    let message = "another program has changed this file in the meantime";
    Diagnostic::error("clash", path, message, "try again; nothing has been saved")
}
