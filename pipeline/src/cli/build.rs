//! `check` and `build`.

use std::path::PathBuf;

use pokelenny_pipeline::diagnostic::Diagnostic;
use pokelenny_pipeline::files;
use pokelenny_pipeline::{check, guard_output, stitch};

use super::folder::{Folder, census};
use super::output::{self, Failure, Outcome, Progress};

/// Report every problem in a project
#[derive(clap::Args)]
#[command(after_help = "Example:\n  pokelenny-pipeline check my-game")]
pub(super) struct Check {
    #[command(flatten)]
    folder: Folder,
    /// Print one JSON object a problem, on standard output
    #[arg(long)]
    json: bool,
}

impl Check {
    pub(super) fn run(self) -> Outcome {
        let progress = Progress::new("Checking the project");
        let diagnostics: Vec<_> = match self.folder.open() {
            Ok(project) => check(&project).into_iter().map(|it| self.folder.locate(it)).collect(),
            Err(error) => vec![error],
        };
        drop(progress);
        if self.json {
            output::json_lines(&diagnostics)?;
        } else if diagnostics.is_empty() {
            output::say("No problems.");
        } else {
            output::report(&diagnostics);
            output::say(output::tally(&diagnostics));
        }
        if diagnostics.iter().any(Diagnostic::is_error) { Err(Failure(Vec::new())) } else { Ok(()) }
    }
}

/// Check a project and write its pack
#[derive(clap::Args)]
#[command(after_help = "Example:\n  pokelenny-pipeline build my-game -o my-game.pack")]
pub(super) struct Build {
    #[command(flatten)]
    folder: Folder,
    /// The pack to write
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,
    /// Also write the stitched world, for Tiled
    #[arg(long, value_name = "FILE")]
    tmx: Option<PathBuf>,
}

impl Build {
    pub(super) fn run(self) -> Outcome {
        if self.tmx.is_some() && self.folder.is_zipped() {
            let (message, hint) = ("Tiled cannot reach the tilesets in a zip file", "unpack it first");
            return Err(Diagnostic::error("no-project", self.folder.path, message, hint).into());
        }
        let (project, pack) = self.folder.build()?;
        let progress = Progress::new("Writing the pack");
        guard_output(&project, &self.output)?;
        let bytes = pack.to_bytes().map_err(|error| {
            Diagnostic::error(
                "limit",
                &self.output,
                error.to_string(),
                "scale down or remove the largest files",
            )
        })?;
        if let Some(path) = &self.tmx {
            files::write(path, &stitch(&project, &pack, path)?)?;
        }
        files::write(&self.output, &bytes)?;
        drop(progress);
        output::say(format_args!("Wrote {}: {}.", self.output.display(), census(&project)));
        output::say(format_args!("Play it with: pokelenny --pack {}", output::argument(&self.output)));
        Ok(())
    }
}
