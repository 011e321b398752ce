//! `report` and `review`: what comes of a class's results.

use std::path::{Path, PathBuf};

use pokelenny_pipeline::analysis::Analysis;
use pokelenny_pipeline::count;
use pokelenny_pipeline::diagnostic::{Diagnostic, Severity};
use pokelenny_pipeline::files::{self, Disk, Store};
use pokelenny_pipeline::project::Project;
use pokelenny_pipeline::report::{self, Format, Gathered};

use super::folder::{Folder, census};
use super::output::{self, Failure, Outcome, Progress};

#[derive(clap::Args)]
struct HandedIn {
    /// The files that players saved from the game, or folders or zip archives of them
    #[arg(value_name = "FILE", required = true)]
    files: Vec<PathBuf>,
    /// Count two players as one, by their names in the report: --merge "Sam=Sam (2)"
    #[arg(long, value_name = "NAME=OTHER")]
    merge: Vec<String>,
    /// List a player under another name: --rename "Sam (2)=Sam Lee"
    #[arg(long, value_name = "NAME=NEW")]
    rename: Vec<String>,
}

/// Say from players' results what to teach again, who needs help, and how each player and question did
#[derive(clap::Args)]
#[command(after_help = "Example:\n  pokelenny-pipeline report handed-in --project my-game -o class.html")]
pub(super) struct Report {
    #[command(flatten)]
    handed_in: HandedIn,
    /// The report to write: .html, .xlsx, .csv or .json
    #[arg(short, long, value_name = "FILE", value_parser = report_file)]
    output: PathBuf,
    /// Grade the answers by this project's keys as they are today
    #[arg(long, value_name = "DIR")]
    project: Option<PathBuf>,
    /// Write a sheet even if some files cannot be used. A page and JSON list those files, and are always written
    #[arg(long)]
    skip_bad: bool,
}

/// Make a new project of the questions that a class missed
#[derive(clap::Args)]
#[command(after_help = "Example:\n  pokelenny-pipeline review handed-in --project my-game -o my-review")]
pub(super) struct Review {
    #[command(flatten)]
    handed_in: HandedIn,
    /// The project that the class played
    #[arg(long, value_name = "DIR")]
    project: PathBuf,
    /// The folder to make the new project in
    #[arg(short, long, value_name = "DIR")]
    output: PathBuf,
}

fn report_file(name: &str) -> Result<PathBuf, String> {
    Format::of(Path::new(name)).map(|_| name.into()).map_err(|error| error.hint.clone())
}

impl Report {
    pub(super) fn run(self) -> Outcome {
        let format = Format::of(&self.output)?;
        let folder = self.project.map(Folder::at);
        let project = folder.as_ref().map(Folder::open).transpose()?;
        let skips_bad = self.skip_bad || !matches!(format, Format::Csv | Format::Xlsx);
        let analysis = self.handed_in.analyse(project.as_ref(), skips_bad, &self.output)?;
        if let Some(project) = &project {
            pokelenny_pipeline::guard_output(project, &self.output)?;
        }
        files::write(&self.output, &report::render(&analysis, format))?;
        let players = count(analysis.players.len(), "player");
        let questions = count(analysis.questions.len(), "question");
        output::say(format_args!("Wrote {}: {players}, {questions}.", self.output.display()));
        Ok(())
    }
}

impl Review {
    pub(super) fn run(self) -> Outcome {
        let source = Folder::at(self.project);
        let project = source.open()?;
        let analysis = self.handed_in.analyse(Some(&project), true, &self.output)?;
        let created =
            Progress::during("Making the project", || report::review(&analysis, &project, &self.output))?;
        output::report(&created.warnings);
        let folder = output::argument(&self.output);
        output::say(format_args!(
            "Made a game of what was missed in {folder}: {}.",
            census(&created.project)
        ));
        Ok(())
    }
}

impl HandedIn {
    fn analyse(&self, project: Option<&Project>, skips_bad: bool, output: &Path) -> Outcome<Analysis> {
        let paths = without_output(report::find(&Disk, &self.files)?, output)?;
        let mut gathered = Progress::during("Reading the results", || report::gather(&Disk, &paths, project));
        let mut analysis = gathered.analysis();
        if !gathered.left_out.is_empty() && (!skips_bad || analysis.players.is_empty()) {
            if !analysis.players.is_empty() {
                output::say("Nothing was written. Add --skip-bad to go on without these:");
            }
            return Err(Failure(gathered.left_out));
        }
        if self.regroup(&mut gathered, &analysis)? {
            analysis = gathered.analysis();
        }
        gathered.left_out.iter_mut().for_each(|it| it.severity = Severity::Warning);
        output::report(&gathered.left_out);
        output::report(&gathered.warnings);
        Ok(analysis)
    }

    /// Merges and renames, by the names in `analysis`, and says whether there was anything to do.
    fn regroup(&self, gathered: &mut Gathered, analysis: &Analysis) -> Result<bool, Diagnostic> {
        let find = |name: &str| {
            let name = name.trim().to_lowercase();
            analysis.players.iter().find(|it| it.name.to_lowercase() == name).map(|it| it.index)
        };
        let unknown = |flag: &str, pair: &str| {
            let hint =
                "write both sides of the = as the report lists them without this flag, such as \"Sam (2)\"";
            Diagnostic::error("unknown-player", flag, format!("{pair:?} does not name a player"), hint)
        };
        // A name may hold an equals sign of its own.
        let halves = |pair: &'_ str| -> Vec<(usize, String)> {
            let split = |(at, _)| Some((find(&pair[..at])?, pair[at + 1..].trim().to_owned()));
            pair.match_indices('=').filter_map(split).filter(|it| !it.1.is_empty()).collect()
        };
        for pair in &self.merge {
            let both = halves(pair).into_iter().find_map(|(kept, other)| Some((kept, find(&other)?)));
            let (kept, other) = both.ok_or_else(|| unknown("--merge", pair))?;
            gathered.class.merge(kept, other);
        }
        for pair in &self.rename {
            let (player, name) = halves(pair).into_iter().next().ok_or_else(|| unknown("--rename", pair))?;
            gathered.class.rename(player, &name);
        }
        let has_changed = !self.merge.is_empty() || !self.rename.is_empty();
        gathered.warnings.retain(|_| !has_changed);
        Ok(has_changed)
    }
}

/// An earlier report among the files is passed over, but a player's file is never written over.
fn without_output(mut paths: Vec<PathBuf>, output: &Path) -> Result<Vec<PathBuf>, Diagnostic> {
    let Some(real) = Disk.resolve(output) else { return Ok(paths) };
    let same: Vec<_> = paths.extract_if(.., |it| Disk.resolve(it).as_ref() == Some(&real)).collect();
    if !same.is_empty() && report::gather(&Disk, &same, None).left_out.is_empty() {
        let message = "this is one of the players' files";
        return Err(Diagnostic::error("overwrite", output, message, "name another file for the output"));
    }
    Ok(paths)
}
