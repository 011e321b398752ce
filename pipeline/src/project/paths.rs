//! Where a project keeps what, and which names stay inside it.

use std::path::{Component, Path, PathBuf};

use pokelenny_files::diagnostic::Diagnostic;

/// The path of the [`Manifest`](super::Manifest).
pub const MANIFEST: &str = "assets/project.json";
/// The path of the quiz run's numbers.
pub const QUIZ: &str = "assets/quiz.json";
/// The path of Reaper mode's data.
pub const REAPER: &str = "assets/reaper.json";
/// The path of the themes.
pub const THEMES: &str = "assets/themes.json";
/// The path of the figures' colour ramps.
pub const COLORS: &str = "assets/art/figures/colors.json";
/// The folder of the opponents' files.
pub const OPPONENTS: &str = "assets/opponents";
/// The folder of a project's own Fluent files, each named after its language.
pub const LANGUAGES: &str = "assets/languages";
/// The folders that make up a project.
pub(super) const FOLDERS: [&str; 2] = ["assets", "maps"];

/// `path` without `.` and `..`, if it names something below `assets` or `maps`.
pub(crate) fn within(path: &Path) -> Option<PathBuf> {
    let mut plain = PathBuf::new();
    for component in path.components() {
        match component {
            Component::Normal(name) => plain.push(name),
            Component::CurDir => {}
            Component::ParentDir if plain.pop() => {}
            _ => return None,
        }
    }
    let parent = plain.parent()?;
    FOLDERS.iter().any(|folder| parent.starts_with(folder)).then_some(plain)
}

/// The error for a name that [`within`] refuses.
pub(crate) fn outside(file: &Path, name: &Path) -> Diagnostic {
    let message = format!("\"{}\" leads outside the project", name.display());
    Diagnostic::error("outside-project", file, message, "keep the file below the assets or maps folder")
}
