//! Questions as a file that a designer can edit and import again.

use std::path::Path;

use pokelenny_files::diagnostic::Diagnostic;

use super::item::Item;
use super::loss::Loss;
use super::{gift, moodle, qti, sheet};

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
    /// A QTI 1.2 package, as Canvas imports it.
    Qti,
}

impl Format {
    /// The format that `path`'s extension names.
    pub fn of(path: &Path) -> Result<Self, Diagnostic> {
        match path.extension().unwrap_or_default().to_string_lossy().to_lowercase().as_str() {
            "csv" => Ok(Self::Csv),
            "xlsx" => Ok(Self::Xlsx),
            "gift" => Ok(Self::Gift),
            "xml" => Ok(Self::Moodle),
            "zip" => Ok(Self::Qti),
            _ => {
                let hint = "end the name with .csv, .xlsx, .gift, .xml or .zip";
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

/// The same, with a warning for each thing that `format` cannot hold. `path` names the file in those, and a QTI quiz.
pub fn export_with_warnings(items: &[Item], format: Format, path: &Path) -> (Vec<u8>, Vec<Diagnostic>) {
    let mut warnings = Vec::new();
    let warn = |item: &Item, loss: Loss| warnings.push(loss.warning(&item.prompt, path));
    let bytes = match format {
        Format::Csv => sheet::csv(items, warn),
        Format::Xlsx => sheet::xlsx(items, warn),
        Format::Gift => gift::write(items, warn).into_bytes(),
        Format::Moodle => moodle::write(items, warn).into_bytes(),
        Format::Qti => qti::write(items, &path.file_stem().unwrap_or_default().to_string_lossy(), warn),
    };
    (bytes, warnings)
}
