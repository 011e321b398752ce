//! `web`.

use std::path::PathBuf;

use pokelenny_pipeline::guard_output;
use pokelenny_pipeline::web::{self, Runtime};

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
    /// The web runtime [default: pokelenny-web.runtime beside this program]
    #[arg(long, value_name = "FILE")]
    runtime: Option<PathBuf>,
}

impl Web {
    pub(super) fn run(self) -> Outcome {
        let runtime = self.runtime.as_deref().map_or_else(Runtime::beside_program, Runtime::read)?;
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
