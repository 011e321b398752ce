//! A class's results files, merged into one sheet by player and one by question.

mod players;
mod tables;
#[cfg(test)]
mod tests;

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use pokelenny_banks::table;
use pokelenny_pack::{Results, ResultsError};

use crate::diagnostic::Diagnostic;
use crate::files::{Kind, Source, Store};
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

/// `paths`, with each folder replaced by the results files below it: JSON files, and JSON that was pasted into a
/// text file. A folder with none is refused.
pub fn find(store: &dyn Store, paths: &[PathBuf]) -> Result<Vec<PathBuf>, Diagnostic> {
    let is_results = |path: &PathBuf| {
        let extension = path.extension().unwrap_or_default();
        let is_json = || read_text(store, path).is_ok_and(|it| it.trim_start().starts_with('{'));
        extension.eq_ignore_ascii_case("json") || extension.eq_ignore_ascii_case("txt") && is_json()
    };
    let mut files = Vec::new();
    for path in paths {
        let found: Vec<_> = store.list(path)?.into_iter().map(|it| it.path).filter(is_results).collect();
        match store.kind(path) {
            Some(Kind::Folder) if found.is_empty() => {
                let hint = "put in it the .json files that players saved from the game";
                return Err(Diagnostic::error("bad-results", path, "holds no results files", hint));
            }
            Some(Kind::Folder) => files.extend(found),
            _ => files.push(path.clone()),
        }
    }
    Ok(files)
}

/// Merges the results in `files`, or gives an error for each file that cannot be used.
///
/// Of several files from one player, the latest is used. The `._` files that a Mac leaves beside others are ignored.
pub fn merge(source: &dyn Source, files: &[PathBuf], format: Format) -> Result<Report, Vec<Diagnostic>> {
    let (mut all, mut errors) = (Vec::new(), Vec::new());
    let is_macs =
        |path: &PathBuf| path.file_name().is_some_and(|it| it.as_encoded_bytes().starts_with(b"._"));
    for path in files.iter().filter(|it| !is_macs(it)) {
        match read(source, path) {
            Ok(results) => all.push((path.as_path(), results)),
            Err(error) => errors.push(error),
        }
    }
    errors.extend(strangers(&all));
    if !errors.is_empty() {
        return Err(errors);
    }
    let (players, warnings) = players::tell_apart(all);
    let tables = [tables::by_player(&players), tables::by_question(&players)];
    let bytes = match format {
        Format::Csv => table::to_csv(&tables),
        Format::Xlsx => table::to_xlsx(&tables),
    };
    Ok(Report { bytes, players: players.len(), questions: tables[1].rows.len(), warnings })
}

fn read_text(source: &dyn Source, path: &Path) -> Result<String, Diagnostic> {
    Ok(text::decode(path, &source.read(path)?, None).map(|it| it.text).unwrap_or_default())
}

fn read(source: &dyn Source, path: &Path) -> Result<Results, Diagnostic> {
    Results::from_bytes(read_text(source, path)?.trim().as_bytes()).map_err(|error| match error {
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
