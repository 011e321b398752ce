//! `web` and `scorm`: a game for browsers.

use std::path::PathBuf;

use pokelenny_pipeline::diagnostic::Diagnostic;
use pokelenny_pipeline::web::{self, Edition, Runtime};
use pokelenny_pipeline::{files, guard_output};

use super::folder::Folder;
use super::output::{self, Outcome, Progress};

/// Write a project's game as one web page, which needs no other file and no network
#[derive(clap::Args)]
#[command(after_help = "Example:\n  pokelenny-pipeline web my-game -o my-game.html")]
pub(super) struct Web {
    #[command(flatten)]
    folder: Folder,
    /// The page to write
    #[arg(short, long, value_name = "FILE.html")]
    output: PathBuf,
    #[command(flatten)]
    runtime: RuntimeFile,
}

/// Write a project's game as a SCORM package, which reports to a learning platform
#[derive(clap::Args)]
#[command(after_help = "Example:\n  pokelenny-pipeline scorm my-game -o my-game.zip")]
pub(super) struct Scorm {
    #[command(flatten)]
    folder: Folder,
    /// The package to write
    #[arg(short, long, value_name = "FILE.zip")]
    output: PathBuf,
    /// The edition of SCORM
    #[arg(long, value_enum, default_value_t)]
    edition: Edition,
    #[command(flatten)]
    runtime: RuntimeFile,
}

#[derive(clap::Args)]
struct RuntimeFile {
    /// The web runtime [default: pokelenny-web.runtime beside this program]
    #[arg(long, value_name = "FILE")]
    runtime: Option<PathBuf>,
}

impl RuntimeFile {
    fn read(&self) -> Result<Runtime, Diagnostic> {
        self.runtime.as_deref().map_or_else(Runtime::beside_program, Runtime::read)
    }
}

impl Scorm {
    pub(super) fn run(self) -> Outcome {
        let runtime = self.runtime.read()?;
        let (project, pack) = self.folder.build()?;
        guard_output(&project, &self.output)?;
        let write = || web::package(&pack, &runtime, self.edition, &self.output);
        let package = Progress::during("Writing the package", write)?;
        files::write(&self.output, &package)?;
        output::say(format_args!(
            "Wrote {} ({:.1} MB).\nAdd it to your course as a SCORM package, without unpacking it.",
            self.output.display(),
            package.len() as f64 / 1e6,
        ));
        Ok(())
    }
}

impl Web {
    pub(super) fn run(self) -> Outcome {
        let runtime = self.runtime.read()?;
        let (project, pack) = self.folder.build()?;
        let progress = Progress::new("Writing the page");
        guard_output(&project, &self.output)?;
        let megabytes = web::write(&pack, &runtime, &self.output)? as f64 / 1e6;
        drop(progress);
        output::say(format_args!("Wrote {} ({megabytes:.1} MB).", self.output.display()));
        if self
            .output
            .extension()
            .is_some_and(|it| it.eq_ignore_ascii_case("html") || it.eq_ignore_ascii_case("htm"))
        {
            output::say("Open it in a browser, send it to players, or put it on any web site.");
        } else {
            output::say("Give it a name that ends in .html, or browsers will not open it as a page.");
        }
        Ok(())
    }
}
