//! `questions`.

use std::path::{Path, PathBuf};

use pokelenny_pack::{Body, Inline, Number, Pack, Shuffle, Summary, Task};
use pokelenny_pipeline::bank::{self, Bank};
use pokelenny_pipeline::diagnostic::Diagnostic;
use pokelenny_pipeline::files::{Disk, Kind, Source, Store};
use pokelenny_pipeline::{count, export};
use serde::Serialize;
use serde_json::{Value, json};

use super::folder::Folder;
use super::inspect;
use super::output::{self, Outcome, Progress};

/// Print the questions of a bank, a project or a pack, one JSON object a line
#[derive(clap::Args)]
#[command(after_help = "Example:\n  pokelenny-pipeline questions quiz.xlsx")]
pub(super) struct Questions {
    /// A question bank, a project or a pack
    #[arg(default_value = ".")]
    path: PathBuf,
    #[command(flatten)]
    options: bank::Options,
}

#[derive(Serialize)]
struct Line<'a> {
    prompt: String,
    choices: Vec<String>,
    answer: String,
    explanation: String,
    kind: &'static str,
    topic: &'a str,
    key: Vec<String>,
    shuffle: Shuffle,
    pictures: usize,
    formulas: usize,
    #[serde(flatten)]
    particulars: Value,
    #[serde(flatten)]
    home: Option<Home<'a>>,
}

impl<'a> Line<'a> {
    fn of(body: &Body, topic: &'a str, home: Option<Home<'a>>) -> Self {
        let (Summary { choices, key, stems, .. }, inlines) = (body.task.summary(), body.inlines());
        let particulars = match &body.task {
            Task::Number(it) => json!({"tolerance": as_number(&it.tolerance), "unit": it.unit}),
            Task::Match(_) => json!({"stems": stems}),
            _ => json!({}),
        };
        Self {
            prompt: body.prompt.plain(),
            choices,
            answer: key.first().cloned().unwrap_or_default(),
            explanation: body.explanation.plain(),
            kind: body.task.kind().name(),
            topic,
            key,
            shuffle: body.shuffle(),
            pictures: inlines.iter().filter(|it| matches!(it, Inline::Picture { .. })).count(),
            formulas: inlines.iter().filter(|it| matches!(it, Inline::Formula { .. })).count(),
            particulars,
            home,
        }
    }
}

/// A tolerance as a JSON number; 0 for none.
fn as_number(text: &str) -> Value {
    let standard = Number::standard(text).unwrap_or_else(|| "0".to_owned());
    let quotient =
        |(above, below): (&str, &str)| Some(above.parse::<f64>().ok()? / below.parse::<f64>().ok()?);
    standard.parse().unwrap_or_else(|_| json!(standard.split_once('/').and_then(quotient)))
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
            return of_project(&Folder::at(self.path));
        }
        let bytes = Disk.read(&self.path)?;
        if Pack::has_signature(&bytes) {
            return of_pack(&inspect::decode(&self.path, &bytes)?);
        }
        if pokelenny_pipeline::zipped::is_project(&bytes) {
            return of_project(&Folder::at(self.path));
        }
        let items = parse_bank(&self.path, &bytes, &self.options)?.items;
        output::json_lines(
            items.iter().map(|it| Line::of(&it.body(), it.category.as_deref().unwrap_or(""), None)),
        )
    }
}

fn of_project(folder: &Folder) -> Outcome {
    let project = folder.open()?;
    let left_out = export(&project).map_err(|error| folder.locate(error))?.warnings;
    output::report(&left_out.into_iter().map(|it| folder.locate(it)).collect::<Vec<_>>());
    let maps = project.maps();
    output::json_lines(project.in_order().flat_map(|(map, opponent)| {
        opponent.questions.iter().filter(|it| it.has_key()).map(move |it| {
            let (map, map_name) = (map.map(|index| index + 1), map.map(|index| maps[index].name.as_str()));
            let home =
                Home { id: &it.id, opponent: &opponent.name, opponent_id: &opponent.id, map, map_name };
            Line::of(&it.body(), &it.topic, Some(home))
        })
    }))
}

fn of_pack(pack: &Pack) -> Outcome {
    output::json_lines(pack.opponents().flat_map(|(index, opponent)| {
        opponent.questions.iter().map(move |it| {
            let (map, map_name) = (Some(index + 1), Some(pack.maps[index].name.as_str()));
            let home =
                Home { id: &it.id, opponent: &opponent.name, opponent_id: &opponent.id, map, map_name };
            Line::of(&it.body(), &it.topic, Some(home))
        })
    }))
}

/// A bank with at least one usable question. What was read, skipped or guessed is printed.
pub(super) fn read_bank(path: &Path, options: &bank::Options) -> Outcome<Bank> {
    parse_bank(path, &Disk.read(path)?, options)
}

fn parse_bank(path: &Path, bytes: &[u8], options: &bank::Options) -> Outcome<Bank> {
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
    output::say(format_args!("{}: {}.", path.display(), tally(&bank)));
    Ok(bank)
}

/// `read 12 questions (9 single, 3 typed) and 1 description, skipped 2`.
fn tally(bank: &Bank) -> String {
    let kinds: Vec<_> = bank.items.iter().map(|it| it.body().task.kind()).collect();
    let of_kind = |kind: &pokelenny_pack::Kind| {
        let number = kinds.iter().filter(|it| *it == kind).count();
        (number > 0).then(|| format!("{number} {}", kind.name()))
    };
    let by_kind = Vec::from_iter(pokelenny_pack::Kind::ALL.iter().filter_map(of_kind)).join(", ");
    let signs = match bank.signs.len() {
        0 => String::new(),
        signs => format!(" and {}", count(signs, "description")),
    };
    format!("read {} ({by_kind}){signs}, skipped {}", count(kinds.len(), "question"), bank.skipped.len())
}
