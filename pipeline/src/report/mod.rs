//! A class's results files, merged into one sheet by player and one by question.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use pokelenny_banks::table::{self, Cell, Table};
use pokelenny_pack::{QuestionResult, Results, ResultsError};
use unicode_normalization::UnicodeNormalization;

use crate::diagnostic::Diagnostic;
use crate::files::Source;
use crate::text;

/// A merged report.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Report {
    /// The workbook or CSV file.
    pub bytes: Vec<u8>,
    /// How many players it lists.
    pub players: usize,
    /// How many questions it lists.
    pub questions: usize,
    /// Doubts about whose files are whose.
    pub warnings: Vec<Diagnostic>,
}

/// A format that a report can be written in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Format {
    /// One table under the other.
    Csv,
    /// A worksheet for each table.
    Xlsx,
}

impl Format {
    /// The format that `path`'s extension names.
    pub fn of(path: &Path) -> Result<Self, Diagnostic> {
        match path.extension().unwrap_or_default().to_string_lossy().to_lowercase().as_str() {
            "csv" => Ok(Self::Csv),
            "xlsx" => Ok(Self::Xlsx),
            _ => {
                let hint = "end the name with .xlsx or .csv";
                Err(Diagnostic::error("unknown-format", path, "names no format that can be written", hint))
            }
        }
    }
}

/// Merges the results in `files`, or gives an error for each file that cannot be used.
///
/// A player's counts only grow, so of several files from one player the largest count of each question is kept.
pub fn merge(source: &dyn Source, files: &[PathBuf], format: Format) -> Result<Report, Vec<Diagnostic>> {
    let (mut all, mut errors) = (Vec::new(), Vec::new());
    for path in files {
        match read(source, path) {
            Ok(results) => all.push((path.as_path(), results)),
            Err(error) => errors.push(error),
        }
    }
    errors.extend(strangers(&all));
    if !errors.is_empty() {
        return Err(errors);
    }
    let (players, warnings) = players(all);
    let tables = [by_player(&players), by_question(&players)];
    let bytes = match format {
        Format::Csv => table::to_csv(&tables),
        Format::Xlsx => table::to_xlsx(&tables),
    };
    Ok(Report { bytes, players: players.len(), questions: tables[1].rows.len(), warnings })
}

fn read(source: &dyn Source, path: &Path) -> Result<Results, Diagnostic> {
    let bytes = source.read(path)?;
    let text = text::decode(path, &bytes, None).map(|it| it.text).unwrap_or_default();
    Results::from_bytes(text.as_bytes()).map_err(|error| match error {
        ResultsError::Newer(_) => {
            Diagnostic::error("newer-format", path, error.to_string(), "update this program")
        }
        _ => Diagnostic::error(
            "bad-results",
            path,
            error.to_string(),
            "leave it out, or ask the player to save it again",
        ),
    })
}

/// An error for each file that is not from the game that most are from.
fn strangers(all: &[(&Path, Results)]) -> Vec<Diagnostic> {
    let mut counts = BTreeMap::new();
    all.iter().for_each(|(_, it)| *counts.entry(&it.project).or_insert(0) += 1);
    let Some((example, usual)) = all.iter().min_by_key(|(_, it)| Reverse(counts[&it.project])) else {
        return Vec::new();
    };
    let error = |(path, results): &(&Path, Results)| {
        let name = |it: &Results| format!("{:?} (project {:?})", it.title, it.project);
        let message = format!("is from {}, but {} is from {}", name(results), example.display(), name(usual));
        Diagnostic::error("other-project", path, message, "make one report for each game")
    };
    all.iter().filter(|(_, it)| it.project != usual.project).map(error).collect()
}

/// Everything known of one player.
#[derive(Default)]
struct Player {
    name: String,
    level: u32,
    xp: u32,
    questions: BTreeMap<String, QuestionResult>,
}

/// The players by name, whatever its case and spacing.
fn players(mut all: Vec<(&Path, Results)>) -> (Vec<Player>, Vec<Diagnostic>) {
    // Files carry no time, but a later one has more attempts.
    all.sort_by_cached_key(|(_, it)| (total(it.questions.iter(), |it| it.attempts), it.level, it.xp));
    let (mut players, mut warnings) = (BTreeMap::<String, Player>::new(), Vec::new());
    for (path, results) in all {
        let name = results.player.split_whitespace().collect::<Vec<_>>().join(" ");
        let name = if name.is_empty() {
            path.file_stem().unwrap_or_default().to_string_lossy().into()
        } else {
            name
        };
        let player = players.entry(name.to_lowercase().nfc().collect()).or_default();
        let mut shrinks = false;
        for question in results.questions {
            let known = player.questions.entry(question.id.clone()).or_default();
            shrinks |= question.misses < known.misses
                || question.attempts - question.misses < known.attempts - known.misses;
            if (question.attempts, question.misses) >= (known.attempts, known.misses) {
                *known = question;
            }
        }
        if shrinks {
            let message =
                format!("does not follow on from another file of {name:?}; they were counted as one player");
            let hint = "if two players share the name, change \"player\" in one of the files";
            warnings.push(Diagnostic::warning("same-name", path, message, hint));
        }
        (player.name, player.level, player.xp) = (name, results.level, results.xp);
    }
    players.values_mut().for_each(|player| player.questions.retain(|_, it| it.attempts > 0));
    (players.into_values().collect(), warnings)
}

fn total<'a>(questions: impl Iterator<Item = &'a QuestionResult>, count: fn(&QuestionResult) -> u32) -> u64 {
    questions.map(|it| u64::from(count(it))).sum()
}

/// The attempts, the misses and the share missed.
fn counts<'a>(questions: impl Iterator<Item = &'a QuestionResult> + Clone) -> (u64, u64, f64) {
    let (attempts, misses) = (total(questions.clone(), |it| it.attempts), total(questions, |it| it.misses));
    (attempts, misses, misses as f64 / attempts.max(1) as f64)
}

fn columns(headers: &[(&str, u16)]) -> Vec<(String, u16)> {
    headers.iter().map(|&(header, width)| (header.to_owned(), width)).collect()
}

fn by_player(players: &[Player]) -> Table {
    let row = |player: &Player| {
        let (attempts, misses, missed) = counts(player.questions.values());
        let numbers =
            [player.level.into(), player.xp.into(), player.questions.len() as u64, attempts, misses];
        let right = if attempts == 0 { Cell::Text(String::new()) } else { Cell::Share(1.0 - missed) };
        [Cell::Text(player.name.clone())].into_iter().chain(numbers.map(Cell::Count)).chain([right]).collect()
    };
    let headers = [
        ("Player", 28),
        ("Level", 8),
        ("XP", 8),
        ("Questions", 11),
        ("Attempts", 11),
        ("Misses", 9),
        ("Right", 8),
    ];
    Table { name: "By player", columns: columns(&headers), rows: players.iter().map(row).collect() }
}

fn by_question(players: &[Player]) -> Table {
    let mut answers = BTreeMap::<&str, Vec<(&str, &QuestionResult)>>::new();
    for player in players {
        player.questions.iter().for_each(|(id, it)| answers.entry(id).or_default().push((&player.name, it)));
    }
    let mut questions: Vec<_> =
        answers.into_values().map(|it| (counts(it.iter().map(|it| it.1)), it)).collect();
    questions.sort_by(|(a, _), (b, _)| b.2.total_cmp(&a.2).then(b.1.cmp(&a.1)));
    let row = |((attempts, misses, missed), answers): (_, Vec<(&str, &QuestionResult)>)| {
        let question = answers[0].1;
        let missed_by: Vec<&str> = answers.iter().filter(|it| it.1.misses > 0).map(|it| it.0).collect();
        vec![
            Cell::Text(question.prompt.clone()),
            Cell::Text(question.opponent.clone()),
            Cell::Count(answers.len() as u64),
            Cell::Count(attempts),
            Cell::Count(misses),
            Cell::Share(missed),
            Cell::Text(missed_by.join(", ")),
            Cell::Text(question.id.clone()),
        ]
    };
    let headers = [
        ("Question", 60),
        ("Opponent", 22),
        ("Players", 9),
        ("Attempts", 11),
        ("Misses", 9),
        ("Missed", 9),
        ("Missed by", 40),
        ("Id", 22),
    ];
    Table { name: "By question", columns: columns(&headers), rows: questions.into_iter().map(row).collect() }
}

#[cfg(test)]
mod tests;
