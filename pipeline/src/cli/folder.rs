//! The project that a command works on.

use std::cell::OnceCell;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use pokelenny_pack::Pack;
use pokelenny_pipeline::diagnostic::Diagnostic;
use pokelenny_pipeline::files::{self, Disk, Kind, Store};
use pokelenny_pipeline::project::{Ids, Project, Writer};
use pokelenny_pipeline::{build, check, count, zipped};
use tempfile::TempDir;

use super::output::{self, Failure, Outcome, Progress};

#[derive(clap::Args)]
pub(super) struct Folder {
    /// The project's folder, or its zip file
    #[arg(value_name = "DIR", default_value = ".")]
    pub(super) path: PathBuf,
    /// Where a zip file has been unpacked. A project that was opened lasts no longer than this.
    #[arg(skip)]
    unpacked: OnceCell<TempDir>,
}

impl Folder {
    pub(super) fn at(path: PathBuf) -> Self {
        Self { path, unpacked: OnceCell::new() }
    }

    pub(super) fn open(&self) -> Result<Project, Diagnostic> {
        Project::open(self.root()?).map_err(|error| self.locate(error))
    }

    pub(super) fn is_zipped(&self) -> bool {
        self.path.extension().is_some_and(|it| it.eq_ignore_ascii_case("zip"))
            && Disk.kind(&self.path) != Some(Kind::Folder)
    }

    /// A zip file is unpacked on the disk, where the banks and pictures are that a command reads through its store.
    fn root(&self) -> Result<&Path, Diagnostic> {
        if !self.is_zipped() {
            return Ok(&self.path);
        }
        let folder = TempDir::new().map_err(|error| files::unwritable(&std::env::temp_dir(), &error))?;
        zipped::open(&Disk, &self.path)?.copy_to(&Disk, folder.path())?;
        Ok(self.unpacked.get_or_init(|| folder).path())
    }

    /// Changes the project and saves it, with every other program kept out from first to last.
    pub(super) fn rewrite<T>(&self, edit: impl FnOnce(&mut Project) -> Outcome<T>) -> Outcome<(Project, T)> {
        if self.is_zipped() {
            return self.rewrite_zip(edit);
        }
        let open = || Writer::open(Arc::new(Disk), &self.path, Ids::random());
        let writer = Progress::during("Reading the project", open).map_err(|error| self.locate(error))?;
        let mut project = writer.project().clone();
        let result = edit(&mut project)?;
        Progress::during("Saving", || writer.save(&project)).map_err(|error| self.locate(error))?;
        Ok((project, result))
    }

    fn rewrite_zip<T>(&self, edit: impl FnOnce(&mut Project) -> Outcome<T>) -> Outcome<(Project, T)> {
        let _lock = Disk.resolve(&self.path).and_then(|it| Some(Disk.lock(it.parent()?))).transpose()?;
        let saved = Progress::during("Reading the project", || self.open())?;
        let mut project = saved.clone();
        let result = edit(&mut project)?;
        let save =
            || Disk.write(&self.path, &zipped::rewrite(&Disk, &self.path, &project.changes_since(&saved))?);
        Progress::during("Saving", save)?;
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
