//! The projects that were opened last.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use pokelenny_pipeline::files::Store;
use pokelenny_pipeline::project::{MANIFEST, Project};
use serde::{Deserialize, Serialize};

use crate::document::Document;
use crate::platform::Platform;

const FORMAT: u32 = 1;
/// On a desktop. In a browser the list is the only way to a project, and has them all.
const MOST: usize = 8;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Entry {
    pub(super) title: String,
    pub(super) folder: PathBuf,
    /// When it was last saved as a file from a browser, in seconds after 1970.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) copied: Option<u64>,
    /// Whether a crash left unsaved work for it.
    #[serde(skip)]
    pub(super) has_lost_work: bool,
}

#[derive(Serialize, Deserialize)]
struct Record {
    format: u32,
    #[serde(default)]
    projects: Vec<Entry>,
}

pub(super) struct Recent {
    store: Arc<dyn Store>,
    file: PathBuf,
    /// The latest first. One on a drive that is away stays listed, for when it is back.
    entries: Vec<Entry>,
    most: usize,
}

impl Recent {
    pub(super) fn on(platform: &dyn Platform, data_dir: &Path) -> Self {
        let most = platform.keeping().map_or(MOST, |_| usize::MAX);
        Self { most, ..Self::load(platform.store(), data_dir) }
    }

    fn load(store: Arc<dyn Store>, data_dir: &Path) -> Self {
        let file = data_dir.join("recent.json");
        let mut entries = read(&*store, &file).unwrap_or_default();
        for entry in &mut entries {
            entry.has_lost_work = Document::has_lost_work(&*store, &entry.folder, data_dir);
        }
        Self { store, file, entries, most: MOST }
    }

    /// Those that are still there.
    pub(super) fn present(&self) -> impl Iterator<Item = &Entry> {
        self.entries.iter().filter(|it| self.store.exists(&it.folder.join(MANIFEST)))
    }

    pub(super) fn copied(&self, folder: &Path) -> Option<u64> {
        self.entries.iter().find(|it| it.folder == folder)?.copied
    }

    pub(super) fn add(&mut self, title: String, folder: &Path) {
        self.put_first(folder, |entry| entry.title = title);
    }

    pub(super) fn note_copy(&mut self, folder: &Path, date: u64) {
        self.put_first(folder, |entry| entry.copied = Some(date));
    }

    pub(super) fn remove(&mut self, folder: &Path) {
        self.change(|projects| projects.retain(|it| it.folder != folder));
    }

    fn put_first(&mut self, folder: &Path, edit: impl FnOnce(&mut Entry)) {
        self.change(|projects| {
            let known = projects.extract_if(.., |it| it.folder == folder).last();
            projects
                .insert(0, known.unwrap_or_else(|| Entry { folder: folder.to_owned(), ..Entry::default() }));
            edit(&mut projects[0]);
        });
    }

    fn change(&mut self, change: impl FnOnce(&mut Vec<Entry>)) {
        // A second editor may have added to the file.
        let Some(before) = read(&*self.store, &self.file) else { return };
        let mut projects = before.clone();
        change(&mut projects);
        projects.truncate(self.most);
        if projects != before {
            self.entries.clone_from(&projects);
            // The list is not worth interrupting anyone for.
            if let Ok(bytes) = serde_json::to_vec_pretty(&Record { format: FORMAT, projects }) {
                self.store.write(&self.file, &bytes).ok();
            }
        }
    }
}

/// None if the file is of a newer format, and so must stay as it is.
fn read(store: &dyn Store, file: &Path) -> Option<Vec<Entry>> {
    let json: serde_json::Value =
        store.read(file).ok().and_then(|bytes| serde_json::from_slice(&bytes).ok()).unwrap_or_default();
    let is_newer = json["format"].as_u64().is_some_and(|format| format > FORMAT.into());
    (!is_newer).then(|| Record::deserialize(json).map(|it| it.projects).unwrap_or_default())
}

/// The project's title, or failing that its folder's name.
pub(super) fn name(project: &Project) -> String {
    let title = project.manifest().map(|it| it.title.trim()).filter(|it| !it.is_empty());
    title.map_or_else(|| project.root().file_name().unwrap_or_default().display().to_string(), str::to_owned)
}

#[cfg(test)]
mod tests {
    use super::*;

    const VERSION_1: &str = include_str!("../../tests/fixtures/recent-1.json");

    fn load(text: &str) -> Recent {
        let store = Arc::new(pokelenny_pipeline::files::Memory::default());
        store.write(Path::new("data/recent.json"), text.as_bytes()).unwrap();
        Recent::load(store, Path::new("data"))
    }

    #[test]
    fn version_1_opens() {
        let entry = Entry { title: "Rivers".into(), folder: "/games/rivers".into(), ..Entry::default() };
        assert_eq!(load(VERSION_1).entries, [entry]);
    }

    #[test]
    fn a_newer_file_is_never_written() {
        let newer = VERSION_1.replace("\"format\": 1", "\"format\": 2");
        let mut recent = load(&newer);
        recent.add("Lakes".into(), Path::new("/games/lakes"));
        assert_eq!(
            (&*recent.store.read(&recent.file).unwrap(), recent.entries),
            (newer.as_bytes(), Vec::new())
        );
    }
}
