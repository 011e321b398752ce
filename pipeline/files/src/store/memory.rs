//! A store that touches no disk.

use std::collections::{BTreeMap, BTreeSet};
use std::io;
use std::path::{Component, Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use pokelenny_pack::Bytes;

use super::contract::{self, Kind, Listed, Lock, Source, Stamp, Store, is_hidden};
use crate::diagnostic::Diagnostic;

/// Files in memory, shared between clones. Its current folder is `/`, and a folder is whatever holds a file.
#[derive(Clone, Debug, Default)]
pub struct Memory(Arc<Mutex<State>>);

#[derive(Debug, Default)]
struct State {
    /// Each file's bytes, and the count of writes when they came.
    files: BTreeMap<PathBuf, (Bytes, u128)>,
    writes: u128,
    locked: BTreeSet<PathBuf>,
}

impl State {
    fn below<'a>(&'a self, folder: &'a Path) -> impl Iterator<Item = (&'a PathBuf, &'a (Bytes, u128))> {
        self.files.range(folder.to_owned()..).take_while(move |(path, _)| path.starts_with(folder))
    }

    fn kind(&self, path: &Path) -> Option<Kind> {
        let first = self.below(path).next().map(|(it, _)| if it == path { Kind::File } else { Kind::Folder });
        first.or((path.parent().is_none() || self.locked.contains(path)).then_some(Kind::Folder))
    }

    fn put(&mut self, path: PathBuf, bytes: Bytes) -> io::Result<()> {
        if self.kind(&path) == Some(Kind::Folder) {
            return Err(io::ErrorKind::IsADirectory.into());
        }
        if path.ancestors().skip(1).any(|it| self.files.contains_key(it)) {
            return Err(io::ErrorKind::NotADirectory.into());
        }
        self.writes += 1;
        self.files.insert(path, (bytes, self.writes));
        Ok(())
    }
}

impl Memory {
    fn state(&self) -> MutexGuard<'_, State> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// `path` from the root, without `.` and `..`.
fn full(path: &Path) -> PathBuf {
    let mut full = PathBuf::from("/");
    for component in path.components() {
        match component {
            Component::Normal(name) => full.push(name),
            Component::ParentDir => drop(full.pop()),
            _ => {}
        }
    }
    full
}

impl Source for Memory {
    fn names(&self, folder: &Path) -> Vec<String> {
        let (state, full) = (self.state(), full(folder));
        let name = |path: &Path| Some(path.strip_prefix(&full).ok()?.iter().next()?.to_str()?.to_owned());
        let mut names: Vec<_> = state.below(&full).filter_map(|(path, _)| name(path)).collect();
        names.dedup();
        names
    }

    fn read(&self, path: &Path) -> Result<Bytes, Diagnostic> {
        let (state, full) = (self.state(), full(path));
        match state.files.get(&full) {
            Some((bytes, _)) => contract::check_length(path, bytes.len() as u64).map(|()| bytes.clone()),
            None if state.kind(&full).is_some() => Err(contract::not_a_file(path)),
            None => Err(contract::missing(path)),
        }
    }
}

impl Store for Memory {
    fn kind(&self, path: &Path) -> Option<Kind> {
        self.state().kind(&full(path))
    }

    fn list(&self, folder: &Path) -> Result<Vec<Listed>, Diagnostic> {
        let (state, full) = (self.state(), full(folder));
        let listed = state.below(&full).filter_map(|(path, (bytes, version))| {
            let inner = path.strip_prefix(&full).ok().filter(|it| *it != "" && !it.iter().any(is_hidden))?;
            Some(Listed {
                path: folder.join(inner),
                stamp: Stamp { length: bytes.len() as u64, version: *version },
            })
        });
        Ok(listed.collect())
    }

    fn resolve(&self, path: &Path) -> Option<PathBuf> {
        self.exists(path).then(|| full(path))
    }

    fn write(&self, path: &Path, bytes: &[u8]) -> Result<(), Diagnostic> {
        self.state()
            .put(full(path), bytes.to_vec().into())
            .map_err(|error| contract::unwritable(path, &error))
    }

    fn create(&self, path: &Path, bytes: &[u8]) -> io::Result<()> {
        let (mut state, path) = (self.state(), full(path));
        if state.kind(&path).is_some() {
            return Err(io::ErrorKind::AlreadyExists.into());
        }
        state.put(path, bytes.to_vec().into())
    }

    fn rename(&self, from: &Path, to: &Path) -> io::Result<()> {
        let (mut state, from, to) = (self.state(), full(from), full(to));
        let (bytes, _) = state.files.get(&from).cloned().ok_or(io::ErrorKind::NotFound)?;
        if from != to {
            state.put(to, bytes)?;
            state.files.remove(&from);
        }
        Ok(())
    }

    fn remove(&self, path: &Path) -> io::Result<()> {
        let (mut state, path) = (self.state(), full(path));
        if state.files.remove(&path).is_none() && state.below(&path).next().is_some() {
            return Err(io::ErrorKind::DirectoryNotEmpty.into());
        }
        Ok(())
    }

    fn lock(&self, folder: &Path) -> Result<Lock, Diagnostic> {
        let is_free = self.state().locked.insert(full(folder));
        is_free.then(|| Lock::new(Held(self.clone(), full(folder)))).ok_or_else(|| contract::busy(folder))
    }
}

struct Held(Memory, PathBuf);

impl Drop for Held {
    fn drop(&mut self) {
        self.0.state().locked.remove(&self.1);
    }
}
