//! `template`.

use std::path::{Path, PathBuf};

use pokelenny_pipeline::bank::{self, Format};
use pokelenny_pipeline::diagnostic::Diagnostic;
use pokelenny_pipeline::files::{Disk, Store};

use super::output::{self, Outcome};

/// Write a workbook to fill in, with an example of each kind of question
#[derive(clap::Args)]
#[command(after_help = "Example:\n  pokelenny-pipeline template -o questions.xlsx")]
pub(super) struct Template {
    /// The new .xlsx file
    #[arg(short, long, value_name = "FILE", value_parser = workbook)]
    output: PathBuf,
}

fn workbook(name: &str) -> Result<PathBuf, &'static str> {
    if Format::of(Path::new(name)) == Ok(Format::Xlsx) {
        Ok(name.into())
    } else {
        Err("end the name with .xlsx")
    }
}

impl Template {
    pub(super) fn run(self) -> Outcome {
        // It may be the last template, filled in.
        if Disk.kind(&self.output).is_some() {
            let hint = "give another name, or remove that file";
            return Err(Diagnostic::error("file-taken", self.output, "is there already", hint).into());
        }
        Disk.write(&self.output, &bank::template())?;
        let name = self.output.display();
        output::say(format_args!(
            "Wrote {name}. Fill it in, then run: pokelenny-pipeline new my-game --from {name}"
        ));
        Ok(())
    }
}
