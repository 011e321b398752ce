//! A class's results files, read into one [`Class`] and written as a report or as a game of what was missed.

mod gather;
mod review;
mod tables;
#[cfg(test)]
mod tests;

use std::path::{Path, PathBuf};

use pokelenny_analysis::{Analysis, html};
use pokelenny_banks::table;
use serde::Serialize;

use crate::diagnostic::Diagnostic;
use crate::files::Source;

pub use gather::{Gathered, find, gather, grade_by};
pub use review::review;

/// A merged report.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Report {
    /// The file.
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
    /// A table by player, and under it one by question.
    Csv,
    /// A worksheet for each table.
    Xlsx,
    /// A page with charts that needs no other file.
    Html,
    /// The whole [`Analysis`].
    Json,
}

impl Format {
    /// The format that `path`'s extension names.
    pub fn of(path: &Path) -> Result<Self, Diagnostic> {
        match path.extension().unwrap_or_default().to_string_lossy().to_lowercase().as_str() {
            "csv" => Ok(Self::Csv),
            "xlsx" => Ok(Self::Xlsx),
            "html" | "htm" => Ok(Self::Html),
            "json" => Ok(Self::Json),
            _ => {
                let hint = "end the name with .html, .xlsx, .csv or .json";
                Err(Diagnostic::error("unknown-format", path, "names no format that can be written", hint))
            }
        }
    }
}

/// Merges the results in `files`, or gives an error for each file that cannot be used.
pub fn merge(source: &dyn Source, files: &[PathBuf], format: Format) -> Result<Report, Vec<Diagnostic>> {
    let Gathered { class, left_out, warnings } = gather(source, files, None);
    if !left_out.is_empty() {
        return Err(left_out);
    }
    let analysis = Analysis::of(&class);
    let (players, questions) = (analysis.players.len(), analysis.questions.len());
    Ok(Report { bytes: render(&analysis, format), players, questions, warnings })
}

/// The report's file.
pub fn render(analysis: &Analysis, format: Format) -> Vec<u8> {
    #[derive(Serialize)]
    struct Versioned<'a> {
        format: u32,
        #[serde(flatten)]
        analysis: &'a Analysis,
    }
    match format {
        Format::Csv => table::to_csv(&tables::two(analysis)),
        Format::Xlsx => table::to_xlsx(&tables::all(analysis)),
        Format::Html => html::page(analysis).into_bytes(),
        Format::Json => {
            serde_json::to_vec(&Versioned { format: 1, analysis }).expect("figures always serialise")
        }
    }
}
