//! The small project that tests start from: the fixture of format 1, with the starter kit's art.
//!
//! ```text
//! ####.####
//! #.A...B.#    North: Ada and Bo. South: Zoë, whose id is `cy`.
//! #...S...#
//! #.......#
//! #.##.####
//! #Z##.#.##
//! ####.####
//! ```

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::{Arc, LazyLock};

use pokelenny_pipeline::bank::Item;
use pokelenny_pipeline::diagnostic::Diagnostic;
use pokelenny_pipeline::files::{Memory, Source, Store};
use pokelenny_pipeline::project::{Ids, Project};
use tempfile::TempDir;

pub(crate) const ADA: &str = "assets/opponents/ada.json";
pub(crate) const MAP: &str = "maps/yard.tmx";

pub(crate) fn repository() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("..")
}

/// The yard's files, by their paths from its folder.
static FILES: LazyLock<Vec<(PathBuf, Vec<u8>)>> = LazyLock::new(|| {
    let below = |(from, to)| {
        contents(&repository().join(from)).into_iter().map(move |(path, it)| (Path::new(to).join(path), it))
    };
    [("pipeline/tests/fixtures/project-1", ""), ("assets/art", "assets/art")]
        .into_iter()
        .flat_map(below)
        .collect()
});

pub(crate) fn copy_into(store: &Memory, folder: &str) {
    FILES.iter().for_each(|(path, bytes)| store.write(&Path::new(folder).join(path), bytes).unwrap());
}

pub(crate) fn folder() -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    for (path, bytes) in &*FILES {
        let target = folder.path().join(path);
        fs::create_dir_all(target.parent().unwrap()).unwrap();
        fs::write(target, bytes).unwrap();
    }
    folder
}

/// Every file of a project.
pub(crate) fn stored(project: &Project) -> BTreeMap<PathBuf, Vec<u8>> {
    project.paths().map(|it| (it.to_owned(), project.read(it).unwrap().to_vec())).collect()
}

/// The project, and its folder, which has to outlive it.
pub(crate) fn open() -> (Project, TempDir) {
    let folder = folder();
    (Project::open(folder.path()).unwrap(), folder)
}

/// The yard in memory, where Ada has a question of each kind: the fixture of format 2, laid over that of format 1.
pub(crate) fn of_every_kind() -> Project {
    let store = Memory::default();
    copy_into(&store, "game");
    for (path, bytes) in contents(&repository().join("pipeline/tests/fixtures/project-2")) {
        store.write(&Path::new("game").join(path), &bytes).unwrap();
    }
    Project::open_in(Arc::new(store), Path::new("game"), Ids::seeded(1)).unwrap()
}

/// Every file below `folder`.
pub(crate) fn contents(folder: &Path) -> BTreeMap<PathBuf, Vec<u8>> {
    let files = walkdir::WalkDir::new(folder).into_iter().flatten().filter(|it| it.file_type().is_file());
    files
        .map(|it| (it.path().strip_prefix(folder).unwrap().to_owned(), fs::read(it.path()).unwrap()))
        .collect()
}

pub(crate) fn text(project: &Project, path: &str) -> String {
    String::from_utf8(project.read(Path::new(path)).unwrap().to_vec()).unwrap()
}

pub(crate) fn put(project: &mut Project, path: &str, bytes: impl Into<Vec<u8>>) {
    project.set_file(Path::new(path), Some(bytes.into().into())).unwrap();
}

/// `project` with the first `from` in one file changed to `to`.
pub(crate) fn with(project: &Project, path: &str, from: &str, to: &str) -> Project {
    let (mut project, text) = (project.clone(), text(project, path));
    assert!(text.contains(from), "{path} has no {from}");
    put(&mut project, path, text.replacen(from, to, 1));
    project
}

/// The yard with a wall across its way south.
pub(crate) fn closed(project: &Project) -> Project {
    with(project, MAP, "1,0,1,1,0,1,1,1,1,", "1,0,1,1,1,1,1,1,1,")
}

pub(crate) fn codes(diagnostics: &[Diagnostic]) -> Vec<&'static str> {
    diagnostics.iter().map(|it| it.code).collect()
}

/// A sound question for each number.
pub(crate) fn items(numbers: std::ops::Range<usize>) -> Vec<Item> {
    let item = |number: usize| {
        let mut item = Item::default();
        item.prompt = format!("What follows {number}?");
        item.choices = vec![(number + 1).to_string(), (number + 2).to_string()];
        (item.explanation, item.line) = ("Add one.".to_owned(), number + 1);
        item
    };
    numbers.map(item).collect()
}
