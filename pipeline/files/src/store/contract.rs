//! What every store does, and the errors that they share.

use std::panic::RefUnwindSafe;
use std::path::{Path, PathBuf};
use std::{fmt, io};

use pokelenny_pack::{Bytes, limits};

use crate::diagnostic::Diagnostic;

/// Far more than the limits can use. A link to a huge folder is refused instead of being walked for ever.
pub(super) const MOST_FILES: usize = 100_000;

/// Where files come from: a [`Store`], or a project with edits that are not saved yet.
pub trait Source {
    /// The whole file at `path`.
    fn read(&self, path: &Path) -> Result<Bytes, Diagnostic>;

    /// The names of the files and folders directly in `folder`, in order; none if they cannot be had.
    fn names(&self, _folder: &Path) -> Vec<String> {
        Vec::new()
    }
}

/// A place that keeps files.
///
/// [`write`](Self::write) is safe alone. [`create`](Self::create), [`rename`](Self::rename) and
/// [`remove`](Self::remove) are the steps from which a save of several files is built, under a
/// [`lock`](Self::lock).
pub trait Store: Source + fmt::Debug + Send + Sync + RefUnwindSafe {
    /// What is at `path`, if anything.
    fn kind(&self, path: &Path) -> Option<Kind>;

    /// The files below `folder` at any depth, in order, leaving out names that begin with a dot.
    fn list(&self, folder: &Path) -> Result<Vec<Listed>, Diagnostic>;

    /// The one full name of what is at `path`, with links followed. None if nothing is there.
    fn resolve(&self, path: &Path) -> Option<PathBuf>;

    /// Replaces or adds a file, wholly or not at all. Missing folders are made.
    fn write(&self, path: &Path, bytes: &[u8]) -> Result<(), Diagnostic>;

    /// Makes a file where there is none, and returns once its bytes are safe. Missing folders are made.
    fn create(&self, path: &Path, bytes: &[u8]) -> io::Result<()>;

    /// Gives a file another name, in one step, replacing any file of that name.
    fn rename(&self, from: &Path, to: &Path) -> io::Result<()>;

    /// Removes a file or an empty folder. That nothing is there is no error.
    fn remove(&self, path: &Path) -> io::Result<()>;

    /// Removes a file, or a folder with all that is in it. That nothing is there is no error.
    fn remove_all(&self, path: &Path) -> io::Result<()> {
        self.names(path).iter().try_for_each(|name| self.remove_all(&path.join(name)))?;
        self.remove(path)
    }

    /// Keeps everybody else who asks for `folder` out of it, until the lock is dropped or its program ends.
    ///
    /// A missing folder is made. If another holds it, this may wait a while, and then fails as `busy`.
    fn lock(&self, folder: &Path) -> Result<Lock, Diagnostic>;

    /// Font files that count as installed, where the computer's own cannot be read.
    fn lent_fonts(&self) -> Vec<Bytes> {
        Vec::new()
    }

    /// Whether there is a file or a folder at `path`.
    fn exists(&self, path: &Path) -> bool {
        self.kind(path).is_some()
    }
}

/// What a path names.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Kind {
    /// A file that may be replaced.
    File,
    /// A file that its owner has protected.
    ReadOnlyFile,
    /// A folder.
    Folder,
}

/// A file that [`Store::list`] found.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Listed {
    /// Its path, which begins with the folder's.
    pub path: PathBuf,
    /// Its state when it was listed.
    pub stamp: Stamp,
}

/// Differs whenever a file has been written in between.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Stamp {
    /// The file's length in bytes.
    pub length: u64,
    /// A time or a count of writes.
    pub version: u128,
}

/// A folder's lock, held until it is dropped.
#[must_use = "dropping it lets others in"]
pub struct Lock {
    _guard: Box<dyn Send + Sync>,
}

impl Lock {
    /// A lock that lasts as long as `guard`.
    pub fn new(guard: impl Send + Sync + 'static) -> Self {
        Self { _guard: Box::new(guard) }
    }
}

impl fmt::Debug for Lock {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Lock")
    }
}

/// The error for a file that is not there.
pub fn missing(path: &Path) -> Diagnostic {
    Diagnostic::error("missing-file", path, "there is no such file", "check the name, or put the file there")
}

/// The error for a failed write.
pub fn unwritable(path: &Path, error: &io::Error) -> Diagnostic {
    let hint = "check that the disk has room and that the folder is not read-only";
    let why = match error.kind() {
        io::ErrorKind::StorageFull => "the disk is full".to_owned(),
        _ => error.to_string(),
    };
    Diagnostic::error("unwritable-file", path, format!("cannot be written: {why}"), hint)
}

pub(super) fn not_a_file(path: &Path) -> Diagnostic {
    Diagnostic::error("unreadable-file", path, "is not a file", "name an ordinary file")
}

pub(super) fn check_length(path: &Path, length: u64) -> Result<(), Diagnostic> {
    if length <= limits::FILE_BYTES as u64 {
        return Ok(());
    }
    let message = format!("is {} MiB; the limit is 64 MiB", length.div_ceil(1 << 20));
    Err(Diagnostic::error("limit", path, message, "split it, or save it smaller"))
}

pub(super) fn too_many_files(folder: &Path) -> Diagnostic {
    let message = "the folder is past the limit of 100,000 files";
    Diagnostic::error("limit", folder, message, "move out what the game does not use")
}

pub(super) fn busy(folder: &Path) -> Diagnostic {
    let message = "another program is changing this project";
    Diagnostic::error("busy", folder, message, "let it finish, then try again; nothing has been changed")
}

pub(super) fn is_hidden(name: &std::ffi::OsStr) -> bool {
    name.as_encoded_bytes().starts_with(b".")
}
