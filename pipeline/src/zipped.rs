//! A project as one zip file: its `assets` and `maps`, at the top or within a folder.

use std::collections::BTreeMap;
use std::path::Path;
use std::sync::Arc;

use pokelenny_files::archive::{self, Archive, MOST_ENTRIES};
use pokelenny_files::diagnostic::Diagnostic;
use pokelenny_files::store::{Memory, Source, Store};
use pokelenny_pack::{Bytes, limits};

use crate::project::{Change, Ids, MANIFEST, Project};

/// Whether `bytes` are an archive that holds a project.
pub fn is_project(bytes: &[u8]) -> bool {
    archive::is_archive(bytes)
        && Archive::open(Path::new(""), bytes).is_ok_and(|it| tops(&it).next().is_some())
}

/// The project in the archive at `path`, unpacked in memory. [`Project::copy_to`] gives it a folder.
pub fn open(source: &dyn Source, path: &Path) -> Result<Project, Diagnostic> {
    let (bytes, store, root) = (source.read(path)?, Memory::default(), Path::new("/"));
    let (top, entries) = unpack(path, &bytes)?;
    for (name, bytes) in &entries {
        name.strip_prefix(&top).map_or(Ok(()), |name| store.write(&root.join(name), bytes))?;
    }
    Project::open_in(Arc::new(store), root, Ids::seeded(0)).map_err(|mut error| {
        error.file = path.join(&error.file);
        error
    })
}

/// The archive of `project`, edits included. `path` only names it in messages.
pub fn write(project: &Project, path: &Path) -> Result<Vec<u8>, Diagnostic> {
    let entry = |file| Ok((name_of(file), project.read(file)?));
    pack(path, &project.paths().map(entry).collect::<Result<_, Diagnostic>>()?)
}

/// The archive at `path` with `changes` made to its project. Whatever else it holds stays.
pub fn rewrite(source: &dyn Source, path: &Path, changes: &[Change]) -> Result<Vec<u8>, Diagnostic> {
    let (top, mut entries) = unpack(path, &source.read(path)?)?;
    for change in changes {
        let name = top.clone() + &name_of(&change.path);
        entries.remove(&name);
        entries.extend(change.bytes.clone().map(|bytes| (name, bytes)));
    }
    pack(path, &entries)
}

type Entries = BTreeMap<String, Bytes>;

/// What the names of the project's files begin with, and all the files.
fn unpack(path: &Path, bytes: &[u8]) -> Result<(String, Entries), Diagnostic> {
    let mut archive = Archive::open(path, bytes)?;
    let refuse = |message, hint| Err(Diagnostic::error("no-project", path, message, hint));
    let top = match Vec::from_iter(tops(&archive))[..] {
        [top] => top.to_owned(),
        [] => {
            return refuse(
                "this archive holds no project",
                "zip the folder that holds \"assets\" and \"maps\"",
            );
        }
        _ => return refuse("this archive holds several projects", "unpack it, and open one of them"),
    };
    let names = Vec::from_iter(archive.names().map(str::to_owned));
    let read = |name: String| archive.read(&name).map(|bytes| (name, bytes.unwrap_or_default().into()));
    Ok((top, names.into_iter().map(read).collect::<Result<_, _>>()?))
}

/// An archive that could not be opened again is refused now, while the work is still elsewhere.
fn pack(path: &Path, entries: &Entries) -> Result<Vec<u8>, Diagnostic> {
    let bytes = archive::write(entries.iter().map(|(name, bytes)| (name.as_str(), &bytes[..])));
    if bytes.len() <= limits::FILE_BYTES && Archive::open(path, &bytes).is_ok() {
        return Ok(bytes);
    }
    let most = limits::FILE_BYTES >> 20;
    let message = format!("the project is past a zip's limit of {most} MiB or {MOST_ENTRIES} files");
    Err(Diagnostic::error(
        "limit",
        path,
        message,
        "remove its largest pictures, or add smaller copies of them",
    ))
}

fn tops<'a>(archive: &'a Archive<'_>) -> impl Iterator<Item = &'a str> {
    archive.names().filter_map(|it| it.strip_suffix(MANIFEST)).filter(|it| it.is_empty() || it.ends_with('/'))
}

fn name_of(path: &Path) -> String {
    Vec::from_iter(path.iter().map(|it| it.to_string_lossy())).join("/")
}
