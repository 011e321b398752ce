//! Without the feature `typeset`, a project may have no pictures or formulas in its questions.

use pokelenny_files::diagnostic::{Diagnostic, Severity};

use crate::media::survey;
use crate::project::Project;

pub(super) fn check(project: &Project, problems: &mut Vec<Diagnostic>) {
    problems.extend(survey::of(project).iter().find_map(|file| {
        let place =
            file.needs.pictures.first().map(|it| &it.1).or(file.needs.formulas.first().map(|it| &it.2))?;
        let message =
            "the question has a picture or a formula, and this build cannot prepare those".to_owned();
        let mut error =
            file.warning(place, "needs-typeset", message, "add `--features typeset` to the cargo command");
        error.severity = Severity::Error;
        Some(error)
    }));
}
