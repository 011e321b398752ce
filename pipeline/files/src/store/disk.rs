//! The file system as a store.

#![allow(clippy::disallowed_methods, clippy::disallowed_types, reason = "this is the one way to the disk")]

use std::fs::{self, File, TryLockError};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant, UNIX_EPOCH};

use pokelenny_pack::{Bytes, limits};
use walkdir::WalkDir;

use super::contract::{self, Kind, Listed, Lock, MOST_FILES, Source, Stamp, Store, is_hidden, unwritable};
use crate::diagnostic::Diagnostic;

/// How long a lock is waited for. The largest import takes less.
const PATIENCE: Duration = Duration::from_secs(10);
/// Ends the name of a file that [`Store::write`] has not finished.
const UNFINISHED: &str = ".writing";

/// The file system.
#[derive(Clone, Copy, Debug)]
pub struct Disk;

impl Source for Disk {
    fn names(&self, folder: &Path) -> Vec<String> {
        let entries = fs::read_dir(Path::new(".").join(folder)).into_iter().flatten().take(MOST_FILES);
        let mut names: Vec<_> = entries.filter_map(|it| it.ok()?.file_name().into_string().ok()).collect();
        names.sort();
        names
    }

    fn read(&self, path: &Path) -> Result<Bytes, Diagnostic> {
        let unreadable = |error: io::Error| match error.kind() {
            io::ErrorKind::NotFound => contract::missing(path),
            _ => Diagnostic::error(
                "unreadable-file",
                path,
                format!("cannot be read: {error}"),
                "check its permissions, and close any program that has it open",
            ),
        };
        let metadata = fs::metadata(path).map_err(unreadable)?;
        // Opening a named pipe would wait for ever, and a device never ends.
        if !metadata.is_file() {
            return Err(contract::not_a_file(path));
        }
        contract::check_length(path, metadata.len())?;
        let mut bytes = Vec::with_capacity(metadata.len() as usize);
        let file = File::open(path).map_err(unreadable)?;
        file.take(limits::FILE_BYTES as u64).read_to_end(&mut bytes).map_err(unreadable)?;
        Ok(bytes.into())
    }
}

impl Store for Disk {
    fn kind(&self, path: &Path) -> Option<Kind> {
        Some(match fs::metadata(path).ok()? {
            it if it.is_dir() => Kind::Folder,
            it if it.permissions().readonly() => Kind::ReadOnlyFile,
            _ => Kind::File,
        })
    }

    fn list(&self, folder: &Path) -> Result<Vec<Listed>, Diagnostic> {
        let walk = WalkDir::new(folder).min_depth(1).follow_links(true).sort_by_file_name().into_iter();
        let mut files = Vec::new();
        // What cannot be listed is reported as missing by whatever needs it.
        for (count, found) in walk.filter_entry(|it| !is_hidden(it.file_name())).flatten().enumerate() {
            if count > MOST_FILES {
                return Err(contract::too_many_files(folder));
            }
            let Some(metadata) = found.metadata().ok().filter(|it| !it.is_dir()) else { continue };
            let age = metadata.modified().ok().and_then(|it| it.duration_since(UNIX_EPOCH).ok());
            let stamp = Stamp { length: metadata.len(), version: age.unwrap_or_default().as_nanos() };
            files.push(Listed { path: found.into_path(), stamp });
        }
        Ok(files)
    }

    fn resolve(&self, path: &Path) -> Option<PathBuf> {
        // On Windows, the standard library's begins with `\\?\`, which would reach messages.
        dunce::canonicalize(path).ok()
    }

    fn write(&self, path: &Path, bytes: &[u8]) -> Result<(), Diagnostic> {
        replace(path, bytes).map_err(|error| unwritable(path, &error))
    }

    fn create(&self, path: &Path, bytes: &[u8]) -> io::Result<()> {
        fs::create_dir_all(folder_of(path))?;
        let mut file = File::create_new(path)?;
        file.write_all(bytes)?;
        file.sync_all()
    }

    fn rename(&self, from: &Path, to: &Path) -> io::Result<()> {
        fs::rename(from, to)
    }

    fn remove(&self, path: &Path) -> io::Result<()> {
        match fs::symlink_metadata(path) {
            Ok(it) if it.is_dir() => fs::remove_dir(path),
            Ok(_) => fs::remove_file(path),
            Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(()),
            Err(error) => Err(error),
        }
    }

    fn remove_all(&self, path: &Path) -> io::Result<()> {
        // A link goes, and what it leads to stays.
        if fs::symlink_metadata(path).is_ok_and(|it| it.is_dir()) {
            fs::remove_dir_all(path)
        } else {
            self.remove(path)
        }
    }

    fn lock(&self, folder: &Path) -> Result<Lock, Diagnostic> {
        fs::create_dir_all(folder).map_err(|error| unwritable(folder, &error))?;
        let asked = Instant::now();
        loop {
            match try_lock(folder) {
                Ok(file) => return Ok(Lock::new(file)),
                // Some network drives have no locks, and must still be usable by one program.
                Err(TryLockError::Error(_)) => return Ok(Lock::new(())),
                Err(TryLockError::WouldBlock) if asked.elapsed() > PATIENCE => {
                    return Err(contract::busy(folder));
                }
                Err(TryLockError::WouldBlock) => std::thread::sleep(Duration::from_millis(10)),
            }
        }
    }
}

/// The folder itself is locked, so a kill leaves nothing behind.
#[cfg(not(windows))]
fn try_lock(folder: &Path) -> Result<File, TryLockError> {
    let file = File::open(folder).map_err(TryLockError::Error)?;
    file.try_lock().map(|()| file)
}

/// Windows locks no folder, but can keep a file to one program and delete it however that program ends.
#[cfg(windows)]
fn try_lock(folder: &Path) -> Result<File, TryLockError> {
    use std::os::windows::fs::OpenOptionsExt;
    const DELETE_ON_CLOSE: u32 = 0x0400_0000;
    const SHARING_VIOLATION: i32 = 32;
    let mut options = File::options();
    options.write(true).create(true).share_mode(0).custom_flags(DELETE_ON_CLOSE);
    options.open(folder.join(".pokelenny-lock")).map_err(|error| match error.raw_os_error() {
        Some(SHARING_VIOLATION) => TryLockError::WouldBlock,
        _ => TryLockError::Error(error),
    })
}

fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|it| !it.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// Writes beside `path`, syncs, and renames.
fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let folder = folder_of(path);
    fs::create_dir_all(folder)?;
    // Writers share the folder's other files, so only this target's leftovers are cleared.
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    let prefix = format!(".{}.", &name[..name.floor_char_boundary(64)]);
    clear_leftovers(folder, &prefix);
    // `File::create_new` gives ordinary permissions, where a temporary file's own would be private.
    let mut file = tempfile::Builder::new()
        .prefix(&prefix)
        .suffix(UNFINISHED)
        .make_in(folder, |it| File::create_new(it))?;
    file.as_file().try_lock().ok();
    file.write_all(bytes)?;
    file.as_file().sync_all()?;
    file.persist(path)?;
    Ok(())
}

/// Removes what killed writers left. A living writer holds its file's lock.
fn clear_leftovers(folder: &Path, prefix: &str) {
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        let is_ours = |name: &str| name.starts_with(prefix) && name.ends_with(UNFINISHED);
        if entry.file_name().to_str().is_some_and(is_ours)
            && File::open(entry.path()).is_ok_and(|it| it.try_lock().is_ok())
        {
            fs::remove_file(entry.path()).ok();
        }
    }
}
