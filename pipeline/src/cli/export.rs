//! `export`.

use std::path::{Path, PathBuf};

use pokelenny_pipeline::bank::{self, Format};
use pokelenny_pipeline::{count, export, files};

use super::folder::Folder;
use super::output::{self, Outcome, Progress};

/// Write a project's questions as a bank that `import` takes back
#[derive(clap::Args)]
#[command(after_help = "Example:\n  pokelenny-pipeline export my-game -o questions.xlsx")]
pub(super) struct Export {
    #[command(flatten)]
    folder: Folder,
    /// The file to write: .xlsx, .csv, .gift, .xml (Moodle) or .zip (QTI, for Canvas)
    #[arg(short, long, value_name = "FILE", value_parser = bank_file)]
    output: PathBuf,
}

fn bank_file(name: &str) -> Result<PathBuf, String> {
    Format::of(Path::new(name)).map(|_| name.into()).map_err(|error| error.hint.clone())
}

impl Export {
    pub(super) fn run(self) -> Outcome {
        let (project, format) = (self.folder.open()?, Format::of(&self.output)?);
        pokelenny_pipeline::guard_output(&project, &self.output)?;
        let exported = export(&project).map_err(|error| self.folder.locate(error))?;
        output::report(
            &exported.warnings.iter().cloned().map(|it| self.folder.locate(it)).collect::<Vec<_>>(),
        );
        let write = || bank::export_with_warnings(&exported.items, format, &self.output);
        let (bytes, losses) = Progress::during("Exporting", write);
        files::write(&self.output, &bytes)?;
        output::report(&losses);
        output::say(format_args!(
            "Wrote {} to {}.",
            count(exported.written(&losses), "question"),
            self.output.display()
        ));
        Ok(())
    }
}
