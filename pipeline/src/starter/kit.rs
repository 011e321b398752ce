//! The files that every new project starts with. They include no shipped question.
//!
//! A text in them is the id of a line in the Fluent files.

use std::path::Path;

use include_dir::{Dir, DirEntry, include_dir};
use pokelenny_files::diagnostic::Diagnostic;
use pokelenny_words::Translation;
use serde::de::DeserializeOwned;

use crate::project::{Manifest, Project, QuestionEntry, REAPER, THEMES};

static ART: Dir = include_dir!("$CARGO_MANIFEST_DIR/../assets/art");
static SOUND: Dir = include_dir!("$CARGO_MANIFEST_DIR/../assets/sound");
const THEMES_JSON: &[u8] = include_bytes!("../../../assets/themes.json");
const REAPER_JSON: &str = include_str!("../../starter/reaper.json");

/// Adds the art, sound, themes and Reaper data. The last is there even if the mode is off, to be switched on.
pub(super) fn add_assets(project: &mut Project, words: &Translation) -> Result<(), Diagnostic> {
    add_folder(project, Path::new("assets/art"), &ART)?;
    add_folder(project, Path::new("assets/sound"), &SOUND)?;
    project.set_file(Path::new(THEMES), Some(THEMES_JSON.to_vec().into()))?;
    project.set_file(Path::new(REAPER), Some(worded(REAPER_JSON, words).into_bytes().into()))
}

fn is_shown(path: &Path) -> bool {
    path.file_name().is_some_and(|it| !it.as_encoded_bytes().starts_with(b"."))
}

fn add_folder(project: &mut Project, root: &Path, folder: &Dir) -> Result<(), Diagnostic> {
    folder.entries().iter().filter(|it| is_shown(it.path())).try_for_each(|entry| match entry {
        DirEntry::Dir(inner) => add_folder(project, root, inner),
        DirEntry::File(file) => {
            project.set_file(&root.join(file.path()), Some(file.contents().to_vec().into()))
        }
    })
}

/// A manifest with no id, title or maps.
pub(super) fn manifest(words: &Translation) -> Manifest {
    parse(&worded(include_str!("../../starter/project.json"), words))
}

/// The questions of a project that has no bank, without ids.
pub(super) fn examples(words: &Translation) -> Vec<QuestionEntry> {
    parse(&worded(include_str!("../../starter/examples.json"), words))
}

fn worded(json: &str, words: &Translation) -> String {
    words.starter.iter().fold(json.to_owned(), |json, (id, line)| {
        json.replace(&format!("\"starter-{id}\""), &serde_json::Value::from(line.as_str()).to_string())
    })
}

fn parse<T: DeserializeOwned>(json: &str) -> T {
    serde_json::from_str(json).expect("the starter kit's own files parse")
}
