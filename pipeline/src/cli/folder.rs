//! The project that a command works on.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use pokelenny_pack::Pack;
use pokelenny_pipeline::diagnostic::Diagnostic;
use pokelenny_pipeline::files::Disk;
use pokelenny_pipeline::project::{Ids, Project, Writer};
use pokelenny_pipeline::{build, check, count};

use super::output::{self, Failure, Outcome, Progress};

#[derive(clap::Args)]
pub(super) struct Folder {
    /// The project's folder
    #[arg(value_name = "DIR", default_value = ".")]
    pub(super) path: PathBuf,
}

impl Folder {
    pub(super) fn open(&self) -> Result<Project, Diagnostic> {
        Project::open(&self.path).map_err(|error| self.locate(error))
    }

    /// Changes the project and saves it, with every other program kept out from first to last.
    pub(super) fn rewrite<T>(&self, edit: impl FnOnce(&mut Project) -> Outcome<T>) -> Outcome<(Project, T)> {
        let open = || Writer::open(Arc::new(Disk), &self.path, Ids::random());
        let writer = Progress::during("Reading the project", open).map_err(|error| self.locate(error))?;
        let mut project = writer.project().clone();
        let result = edit(&mut project)?;
        Progress::during("Saving", || writer.save(&project)).map_err(|error| self.locate(error))?;
        Ok((project, result))
    }

    /// Builds the project and prints its warnings, or fails with its errors.
    pub(super) fn build(&self) -> Outcome<(Project, Pack)> {
        let project = Progress::during("Reading the project", || self.open())?;
        let built = Progress::during("Checking the project", || build(&project));
        let diagnostics: Vec<_> = built.diagnostics.into_iter().map(|it| self.locate(it)).collect();
        let Some(pack) = built.pack else { return Err(Failure(diagnostics)) };
        output::report(&diagnostics);
        Ok((project, pack))
    }

    /// Says so if the project, as a command has left it, has problems.
    pub(super) fn mention_problems(&self, project: &Project) {
        let problems = Progress::during("Checking the project", || check(project));
        if !problems.is_empty() {
            let (tally, folder) = (output::tally(&problems), output::argument(&self.path));
            output::say(format_args!("It has {tally}; see them with: pokelenny-pipeline check {folder}"));
        }
    }

    /// Makes a diagnostic's path one that opens from the current folder.
    pub(super) fn locate(&self, mut diagnostic: Diagnostic) -> Diagnostic {
        if self.path != Path::new(".") {
            diagnostic.file = self.path.join(&diagnostic.file);
        }
        diagnostic
    }
}

/// `3 maps, 13 opponents, 41 questions`.
pub(super) fn census(project: &Project) -> String {
    let questions = project.opponents().map(|it| it.questions.len()).sum();
    let (maps, opponents) = (project.maps().len(), project.opponents().count());
    [count(maps, "map"), count(opponents, "opponent"), count(questions, "question")].join(", ")
}
