//! The files that every new project starts with. They include no shipped question.

use std::path::Path;

use include_dir::{Dir, DirEntry, include_dir};
use pokelenny_files::diagnostic::Diagnostic;
use serde::de::DeserializeOwned;

use crate::project::{Manifest, Project, QuestionEntry, REAPER, THEMES};

static ART: Dir = include_dir!("$CARGO_MANIFEST_DIR/../assets/art");
static SOUND: Dir = include_dir!("$CARGO_MANIFEST_DIR/../assets/sound");
static MAPS: Dir = include_dir!("$CARGO_MANIFEST_DIR/../maps");
const THEMES_JSON: &[u8] = include_bytes!("../../../assets/themes.json");
const REAPER_JSON: &[u8] = include_bytes!("../../starter/reaper.json");

/// Adds the art, sound, themes and Reaper data. The last is there even if the mode is off, to be switched on.
pub(super) fn add_assets(project: &mut Project) -> Result<(), Diagnostic> {
    add_folder(project, Path::new("assets/art"), &ART)?;
    add_folder(project, Path::new("assets/sound"), &SOUND)?;
    project.set_file(Path::new(THEMES), Some(THEMES_JSON.to_vec().into()))?;
    project.set_file(Path::new(REAPER), Some(REAPER_JSON.to_vec().into()))
}

pub(super) fn add_base_map(project: &mut Project) -> Result<(), Diagnostic> {
    add_folder(project, Path::new("maps"), &MAPS)
}

fn add_folder(project: &mut Project, root: &Path, folder: &Dir) -> Result<(), Diagnostic> {
    let is_shown =
        |it: &&DirEntry| it.path().file_name().is_some_and(|it| !it.as_encoded_bytes().starts_with(b"."));
    folder.entries().iter().filter(is_shown).try_for_each(|entry| match entry {
        DirEntry::Dir(inner) => add_folder(project, root, inner),
        DirEntry::File(file) => {
            project.set_file(&root.join(file.path()), Some(file.contents().to_vec().into()))
        }
    })
}

/// A manifest with no id, title or maps.
pub(super) fn manifest() -> Manifest {
    parse(include_str!("../../starter/project.json"))
}

/// The questions of a project that has no bank, without ids.
pub(super) fn examples() -> Vec<QuestionEntry> {
    parse(include_str!("../../starter/examples.json"))
}

fn parse<T: DeserializeOwned>(json: &str) -> T {
    serde_json::from_str(json).expect("the starter kit's own files parse")
}
