//! `questions` and `export`.

use std::path::{Path, PathBuf};

use pokelenny_pack::Pack;
use pokelenny_pipeline::bank::{self, Format, Item};
use pokelenny_pipeline::diagnostic::Diagnostic;
use pokelenny_pipeline::files::{self, Disk, Kind, Source, Store};
use pokelenny_pipeline::{count, export};
use serde::Serialize;

use super::folder::Folder;
use super::inspect;
use super::output::{self, Outcome, Progress};

/// Print the questions of a bank, a project or a pack, one JSON object a line
#[derive(clap::Args)]
#[command(after_help = "Example:\n  pokelenny-pipeline questions quiz.xlsx")]
pub(super) struct Questions {
    /// A question bank, a project's folder or a pack
    #[arg(default_value = ".")]
    path: PathBuf,
    #[command(flatten)]
    options: bank::Options,
}

#[derive(Serialize)]
struct Line<'a> {
    prompt: &'a str,
    choices: &'a [String],
    answer: &'a str,
    explanation: &'a str,
    #[serde(flatten)]
    home: Option<Home<'a>>,
}

/// Where a question is in a project or a pack.
#[derive(Serialize)]
struct Home<'a> {
    id: &'a str,
    opponent: &'a str,
    opponent_id: &'a str,
    /// From 1; null for an opponent who is on no map.
    map: Option<usize>,
    map_name: Option<&'a str>,
}

impl Questions {
    pub(super) fn run(self) -> Outcome {
        if Disk.kind(&self.path) == Some(Kind::Folder) {
            return of_project(&Folder { path: self.path });
        }
        let bytes = Disk.read(&self.path)?;
        if Pack::has_signature(&bytes) {
            return of_pack(&inspect::decode(&self.path, &bytes)?);
        }
        output::json_lines(parse_bank(&self.path, &bytes, &self.options)?.iter().map(|it| Line {
            prompt: &it.prompt,
            choices: &it.choices,
            answer: &it.choices[it.answer],
            explanation: &it.explanation,
            home: None,
        }))
    }
}

fn of_project(folder: &Folder) -> Outcome {
    let project = folder.open()?;
    let left_out = export(&project).map_err(|error| folder.locate(error))?.warnings;
    output::report(&left_out.into_iter().map(|it| folder.locate(it)).collect::<Vec<_>>());
    let maps = project.maps();
    output::json_lines(project.in_order().flat_map(|(map, opponent)| {
        opponent.questions.iter().filter_map(move |it| {
            let (map, map_name) = (map.map(|index| index + 1), map.map(|index| maps[index].name.as_str()));
            let home =
                Some(Home { id: &it.id, opponent: &opponent.name, opponent_id: &opponent.id, map, map_name });
            let answer = &it.choices[it.key()?];
            Some(Line {
                prompt: &it.prompt,
                choices: &it.choices,
                answer,
                explanation: &it.explanation,
                home,
            })
        })
    }))
}

fn of_pack(pack: &Pack) -> Outcome {
    output::json_lines(pack.opponents().flat_map(|(index, opponent)| {
        opponent.questions.iter().map(move |it| {
            let (map, map_name) = (Some(index + 1), Some(pack.maps[index].name.as_str()));
            let home =
                Some(Home { id: &it.id, opponent: &opponent.name, opponent_id: &opponent.id, map, map_name });
            let answer = &it.choices[it.answer];
            Line { prompt: &it.prompt, choices: &it.choices, answer, explanation: &it.explanation, home }
        })
    }))
}

/// A bank's usable questions, of which there is at least one. What was skipped or guessed is printed.
pub(super) fn read_bank(path: &Path, options: &bank::Options) -> Outcome<Vec<Item>> {
    parse_bank(path, &Disk.read(path)?, options)
}

fn parse_bank(path: &Path, bytes: &[u8], options: &bank::Options) -> Outcome<Vec<Item>> {
    let bank = Progress::during(format!("Reading {}", path.display()), || bank::read(path, bytes, options))?;
    output::report(&bank.warnings);
    output::report(&bank.skipped);
    if bank.items.is_empty() {
        let (message, hint) = match bank.skipped.len() {
            0 => ("it holds no questions".to_owned(), "write each with its choices and its right answer"),
            items => {
                (format!("none of its {} can be used", count(items, "item")), "mend the reasons given above")
            }
        };
        return Err(Diagnostic::error("no-questions", path, message, hint).into());
    }
    if !bank.skipped.is_empty() {
        let (read, skipped) = (count(bank.items.len(), "question"), bank.skipped.len());
        output::say(format_args!("{}: read {read}, skipped {skipped}.", path.display()));
    }
    Ok(bank.items)
}

/// Write a project's questions as a bank that `import` takes back
#[derive(clap::Args)]
#[command(after_help = "Example:\n  pokelenny-pipeline export my-game -o questions.xlsx")]
pub(super) struct Export {
    #[command(flatten)]
    folder: Folder,
    /// The file to write: .csv, .xlsx or .gift
    #[arg(short, long, value_name = "FILE", value_parser = bank_file)]
    output: PathBuf,
}

fn bank_file(name: &str) -> Result<PathBuf, String> {
    Format::of(Path::new(name)).map(|_| name.into()).map_err(|error| error.hint.clone())
}

impl Export {
    pub(super) fn run(self) -> Outcome {
        let (project, format) = (self.folder.open()?, Format::of(&self.output)?);
        let exported = export(&project).map_err(|error| self.folder.locate(error))?;
        output::report(&exported.warnings.into_iter().map(|it| self.folder.locate(it)).collect::<Vec<_>>());
        Progress::during("Exporting", || files::write(&self.output, &bank::export(&exported.items, format)))?;
        output::say(format_args!(
            "Wrote {} to {}.",
            count(exported.items.len(), "question"),
            self.output.display()
        ));
        Ok(())
    }
}
