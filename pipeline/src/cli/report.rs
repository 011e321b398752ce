//! `report`: a class's results in one sheet.

use std::path::{Path, PathBuf};

use pokelenny_pipeline::count;
use pokelenny_pipeline::files::{self, Disk};
use pokelenny_pipeline::report::{self, Format};

use super::output::{self, Outcome};

/// Merge players' results files into a sheet by player and by question, hardest first
#[derive(clap::Args)]
#[command(after_help = "Example:\n  pokelenny-pipeline report handed-in/*.json -o class.xlsx")]
pub(super) struct Report {
    /// The files that players saved from the game, or folders of them
    #[arg(value_name = "FILE", required = true)]
    files: Vec<PathBuf>,
    /// The sheet to write: .xlsx or .csv
    #[arg(short, long, value_name = "FILE", value_parser = sheet_file)]
    output: PathBuf,
}

fn sheet_file(name: &str) -> Result<PathBuf, String> {
    Format::of(Path::new(name)).map(|_| name.into()).map_err(|error| error.hint.clone())
}

impl Report {
    pub(super) fn run(self) -> Outcome {
        let paths = report::find(&Disk, &self.files)?;
        let report = report::merge(&Disk, &paths, Format::of(&self.output)?)?;
        output::report(&report.warnings);
        files::write(&self.output, &report.bytes)?;
        let (players, questions) = (count(report.players, "player"), count(report.questions, "question"));
        output::say(format_args!("Wrote {}: {players}, {questions}.", self.output.display()));
        Ok(())
    }
}
