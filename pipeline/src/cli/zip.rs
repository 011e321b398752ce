//! `zip`.

use std::path::PathBuf;

use pokelenny_pipeline::{files, zipped};

use super::folder::{Folder, census};
use super::output::{self, Outcome};

/// Write a project as one file, which both editors and every command open
#[derive(clap::Args)]
#[command(after_help = "Example:\n  pokelenny-pipeline zip my-game -o my-game.zip")]
pub(super) struct Zip {
    #[command(flatten)]
    folder: Folder,
    /// The .zip file to write
    #[arg(short, long, value_name = "FILE", value_parser = archive)]
    output: PathBuf,
}

fn archive(name: &str) -> Result<PathBuf, &'static str> {
    name.to_lowercase().ends_with(".zip").then(|| name.into()).ok_or("end the name with .zip")
}

impl Zip {
    pub(super) fn run(self) -> Outcome {
        let project = self.folder.open()?;
        files::write(&self.output, &zipped::write(&project, &self.output)?)?;
        output::say(format_args!("Wrote {}: {}.", self.output.display(), census(&project)));
        Ok(())
    }
}
