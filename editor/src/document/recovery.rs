//! A copy of unsaved work that outlives a crash.
//!
//! It lies in the editor's own folder, not the project's, which may be the very one that cannot be written.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use base64::prelude::{BASE64_STANDARD, Engine};
use pokelenny_pack::Bytes;
use pokelenny_pipeline::diagnostic::Diagnostic;
use pokelenny_pipeline::files::Store;
use pokelenny_pipeline::project::Change;
use serde::{Deserialize, Serialize};

use crate::platform::{Job, Platform, Worker};

const FORMAT: u32 = 1;
/// Edits are gathered for this long before they are written.
const DELAY: Duration = Duration::from_secs(1);

/// An unsaved file, with the saved bytes that it was made from.
pub(super) type Unsaved = (Change, Option<Bytes>);

#[derive(Serialize, Deserialize)]
struct Record {
    format: u32,
    /// For whoever finds the file.
    project: String,
    files: Vec<Entry>,
}

#[derive(Serialize, Deserialize)]
struct Entry {
    path: String,
    /// None for a removed file.
    base64: Option<String>,
    /// Of the saved file, to tell whether it has changed since.
    saved_crc32: Option<u32>,
}

/// Work that an earlier run left unsaved: each change, with the checksum of the file that it replaces.
pub(super) type Found = Vec<(Change, Option<u32>)>;

pub(super) fn checksum(bytes: Option<&Bytes>) -> Option<u32> {
    bytes.map(|bytes| crc32fast::hash(bytes))
}

/// A recovery file, with the bytes that this editor last saw in it.
pub(super) struct Slot {
    folder: PathBuf,
    /// How the names of this project's files begin.
    name: String,
    known: Option<(PathBuf, Bytes)>,
}

impl Slot {
    /// The recovery file of the project at `root`, and what it holds. A file that is damaged, or is of a newer
    /// format, is passed over and left intact.
    pub(super) fn locate(store: &dyn Store, data_dir: &Path, root: &Path) -> (Self, Found) {
        let name = format!("{:08x}", crc32fast::hash(root.as_os_str().as_encoded_bytes()));
        let folder = data_dir.join("recovery");
        let paths = store.list(&folder).unwrap_or_default().into_iter().map(|it| it.path);
        let mut ours =
            paths.filter(|it| it.file_name().is_some_and(|it| it.to_string_lossy().starts_with(&name)));
        let read = |path: PathBuf| {
            let bytes = store.read(&path).ok()?;
            parse(&bytes).map(|found| ((path, bytes), found))
        };
        let (known, found) = ours.find_map(read).unzip();
        (Self { folder, name, known }, found.unwrap_or_default())
    }

    /// Replaces the file, or with no bytes removes it. One that a second editor has written is left to it.
    fn set(&mut self, store: &dyn Store, bytes: Option<Bytes>) -> Result<(), Diagnostic> {
        let is_ours = |(path, known): &(PathBuf, Bytes)| store.read(path).is_ok_and(|it| it == *known);
        let ours = self.known.clone().filter(is_ours).map(|(path, _)| path);
        let Some(bytes) = bytes else {
            // A file that lingers holds only what is saved, and is not offered.
            ours.map(|path| store.remove(&path));
            return Ok(());
        };
        let mut names = (1..).map(|number| self.folder.join(format!("{}-{number}.json", self.name)));
        let path = ours.or_else(|| names.find(|it| !store.exists(it))).unwrap_or_default();
        store.write(&path, &bytes).map(|()| self.known = Some((path, bytes)))
    }
}

fn parse(bytes: &[u8]) -> Option<Found> {
    let record = serde_json::from_slice::<Record>(bytes).ok().filter(|it| it.format <= FORMAT)?;
    let entry = |entry: Entry| {
        let bytes = entry.base64.map(|text| BASE64_STANDARD.decode(text)).transpose().ok()?;
        Some((Change { path: entry.path.into(), bytes: bytes.map(Bytes::from) }, entry.saved_crc32))
    };
    record.files.into_iter().map(entry).collect()
}

struct Keep {
    platform: Arc<dyn Platform>,
    slot: Slot,
    project: String,
    /// What is yet to be written, and when it is due.
    pending: Option<(Vec<Unsaved>, Duration)>,
    is_closing: bool,
    has_complained: bool,
}

impl Job for Keep {
    type Order = Vec<Unsaved>;
    type News = Diagnostic;

    fn step(&mut self, order: Option<Vec<Unsaved>>, report: &dyn Fn(Diagnostic)) -> Option<Duration> {
        let now = self.platform.now();
        let (older, due) = self.pending.take().unzip();
        let (unsaved, due) = (order.or(older)?, due.unwrap_or(now + DELAY));
        if now < due && !unsaved.is_empty() && !self.is_closing {
            self.pending = Some((unsaved, due));
            return Some(due - now);
        }
        let bytes = (!unsaved.is_empty()).then(|| to_bytes(&self.project, unsaved));
        if let Err(error) = self.slot.set(&*self.platform.store(), bytes)
            && !std::mem::replace(&mut self.has_complained, true)
        {
            report(error);
        }
        None
    }
}

/// Keeps the recovery file up to date in the background, since an idle window runs no code.
pub(super) struct Recovery(Worker<Keep>);

impl Recovery {
    pub(super) fn start(platform: &Arc<dyn Platform>, ctx: &egui::Context, slot: Slot, root: &Path) -> Self {
        let project = root.display().to_string();
        let keep = Keep {
            platform: platform.clone(),
            slot,
            project,
            pending: None,
            is_closing: false,
            has_complained: false,
        };
        Self(Worker::start(&**platform, ctx, keep))
    }

    /// Records what is unsaved now. With nothing, the file is removed.
    pub(super) fn keep(&self, unsaved: Vec<Unsaved>) {
        self.0.order(unsaved);
    }

    pub(super) fn failure(&self) -> Option<Diagnostic> {
        self.0.news().next()
    }
}

/// Makes the last write, so that even a panic's unwinding leaves the newest work behind.
impl Drop for Recovery {
    fn drop(&mut self) {
        self.0.step_now(|keep| keep.is_closing = true);
    }
}

fn to_bytes(project: &str, unsaved: Vec<Unsaved>) -> Bytes {
    let entry = |(change, saved): Unsaved| Entry {
        path: change.path.to_string_lossy().into_owned(),
        base64: change.bytes.map(|bytes| BASE64_STANDARD.encode(&*bytes)),
        saved_crc32: checksum(saved.as_ref()),
    };
    let record = Record {
        format: FORMAT,
        project: project.to_owned(),
        files: unsaved.into_iter().map(entry).collect(),
    };
    format!("{:#}", serde_json::json!(record)).into_bytes().into()
}

#[cfg(test)]
mod tests {
    use pokelenny_pipeline::files::{Memory, Source};

    use super::*;

    const VERSION_1: &str = include_str!("../../tests/fixtures/recovery-1.json");

    #[test]
    fn version_1_opens() {
        let found = parse(VERSION_1.as_bytes()).unwrap();
        let written = Change { path: "assets/quiz.json".into(), bytes: Some(b"{}\n".to_vec().into()) };
        let removed = Change { path: "assets/opponents/ada.json".into(), bytes: None };
        assert_eq!(found, [(written, None), (removed, Some(7))]);
    }

    fn locate(store: &Memory) -> (Slot, Found) {
        Slot::locate(store, Path::new("data"), Path::new("/game"))
    }

    #[test]
    fn a_newer_file_is_passed_over_and_kept() {
        let (store, newer) = (Memory::default(), VERSION_1.replace("\"format\": 1", "\"format\": 2"));
        locate(&store).0.set(&store, Some(newer.as_bytes().to_vec().into())).unwrap();
        let (mut slot, found) = locate(&store);
        slot.set(&store, None).unwrap();
        assert_eq!(found, []);
        assert_eq!(*store.read(&store.list(Path::new("data")).unwrap()[0].path).unwrap(), *newer.as_bytes());
    }

    #[test]
    fn a_second_editor_neither_replaces_nor_removes_the_work_of_the_first() {
        let store = Memory::default();
        let [mut first, mut second] = [(); 2].map(|()| locate(&store).0);
        first.set(&store, Some(VERSION_1.as_bytes().to_vec().into())).unwrap();
        second
            .set(&store, Some(to_bytes("/game", Vec::new())))
            .and_then(|()| second.set(&store, None))
            .unwrap();
        assert_eq!(locate(&store).1.len(), 2);
    }
}
