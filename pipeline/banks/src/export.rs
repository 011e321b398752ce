//! Questions as a file that a designer can edit and import again.

use std::path::Path;

use pokelenny_files::diagnostic::Diagnostic;

use super::cleaning::excerpt;
use super::item::Item;
use super::loss::Loss;
use super::{gift, moodle};
use crate::table::{self, Cell, Table};

/// A format that questions can be exported in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Format {
    /// Comma-separated values in UTF-8.
    Csv,
    /// An Excel workbook.
    Xlsx,
    /// Moodle's GIFT.
    Gift,
    /// Moodle XML.
    Moodle,
}

impl Format {
    /// The format that `path`'s extension names.
    pub fn of(path: &Path) -> Result<Self, Diagnostic> {
        match path.extension().unwrap_or_default().to_string_lossy().to_lowercase().as_str() {
            "csv" => Ok(Self::Csv),
            "xlsx" => Ok(Self::Xlsx),
            "gift" => Ok(Self::Gift),
            "xml" => Ok(Self::Moodle),
            _ => {
                let hint = "end the name with .csv, .xlsx, .gift or .xml";
                Err(Diagnostic::error("unknown-format", path, "names no format that can be written", hint))
            }
        }
    }
}

/// `items` as a file that [`read`](super::read) turns back into the same questions, ids and opponents.
///
/// An item whose `answer` is not among its choices is written with no key. What `format` cannot hold is left
/// out; [`export_with_warnings`] says what.
pub fn export(items: &[Item], format: Format) -> Vec<u8> {
    export_with_warnings(items, format, Path::new("")).0
}

/// The same, with a warning for each thing that `format` cannot hold. `path` only names the file in those.
pub fn export_with_warnings(items: &[Item], format: Format, path: &Path) -> (Vec<u8>, Vec<Diagnostic>) {
    let mut warnings = Vec::new();
    let warn = |item: &Item, loss: Loss| {
        let message = format!("{}: {}", excerpt(&item.prompt), loss.what);
        warnings.push(Diagnostic::warning("not-exported", path, message, loss.hint));
    };
    let bytes = match format {
        Format::Csv => table::to_csv(&[sheet(items)]),
        Format::Xlsx => table::to_xlsx(&[sheet(items)]),
        Format::Gift => gift::write(items, warn).into_bytes(),
        Format::Moodle => moodle::write(items, warn).into_bytes(),
    };
    (bytes, warnings)
}

/// The key is a letter, so that rewording the right choice cannot break it.
fn sheet(items: &[Item]) -> Table {
    let letters = || ('A'..='Z').map(String::from);
    let choices = items.iter().map(|it| it.choices.len()).max().unwrap_or(0).clamp(4, 26);
    let has_categories = items.iter().any(|it| it.category.is_some());
    let mut columns = vec![("id".to_owned(), 20), ("opponent".to_owned(), 22), ("question".to_owned(), 60)];
    columns.extend(letters().take(choices).map(|letter| (format!("choice {letter}"), 28)));
    columns.extend([("answer (letter)".to_owned(), 16), ("explanation".to_owned(), 60)]);
    columns.extend(has_categories.then(|| ("category".to_owned(), 22)));
    let row = |item: &Item| {
        let key = letters().nth(item.answer).filter(|_| item.answer < item.choices.len());
        let mut cells = vec![item.id.clone(), item.opponent.clone(), Some(item.prompt.clone())];
        cells.extend((0..choices).map(|index| item.choices.get(index).cloned()));
        cells.extend([key, Some(item.explanation.clone())]);
        cells.extend(has_categories.then(|| item.category.clone()));
        cells.into_iter().map(|it| Cell::Text(it.unwrap_or_default())).collect()
    };
    Table { name: "Questions", columns, rows: items.iter().map(row).collect() }
}
