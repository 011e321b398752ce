//! Without the feature `typeset`, a project may have no pictures or formulas in its questions, and no words
//! but the game's own English.

use pokelenny_files::diagnostic::{Diagnostic, Severity};

use crate::media::survey;
use crate::project::{LANGUAGES, Project};

const HINT: &str = "add `--features typeset` to the cargo command";

pub(super) fn check(project: &Project, problems: &mut Vec<Diagnostic>) {
    let language = project.manifest().and_then(|it| it.language.as_deref());
    if language.is_some_and(|it| it != "en") || project.paths().any(|it| it.starts_with(LANGUAGES)) {
        let message = "the project has a language or words of its own, and this build cannot prepare those";
        problems.push(project.manifest.error("needs-typeset", "language", message, HINT));
    }
    problems.extend(survey::of(project).iter().find_map(|file| {
        let place =
            file.needs.pictures.first().map(|it| &it.1).or(file.needs.formulas.first().map(|it| &it.2))?;
        let message = "a text has a picture or a formula, and this build cannot prepare those".to_owned();
        let mut error = file.warning(place, "needs-typeset", message, HINT);
        error.severity = Severity::Error;
        Some(error)
    }));
}
