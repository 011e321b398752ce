//! Containers: the kinds of file that hold a [`Document`]. They know nothing of questions.

mod archive;
pub(crate) mod delimited;
mod font;
mod ods;
mod xls;
mod xlsx;
mod xml;

use std::path::Path;

use pokelenny_files::diagnostic::Diagnostic;

use crate::collector::Collector;
use crate::document::{Document, Picture};
use archive::Archive;

/// The worksheets in `bytes`, or `None` if they are not a workbook and may be text.
pub(crate) fn open(bytes: &[u8], out: &Collector) -> Result<Option<Document>, Diagnostic> {
    let unsupported =
        |out: &Collector, what: &str, hint| Err(out.error("unknown-format", &format!("is {what}"), hint));
    if bytes.starts_with(b"\xd0\xcf\x11\xe0") {
        if let Some(document) = xls::read(out.path, bytes)? {
            return Ok(Some(document));
        }
        let what = "an old Office file (.xls or .doc), or has a password";
        return unsupported(out, what, "save it as .xlsx or .csv, with no password");
    } else if bytes.starts_with(b"%PDF") || bytes.starts_with(b"{\\rtf") {
        return unsupported(
            out,
            "a document, not a question bank",
            "copy its questions into a sheet or a text file",
        );
    } else if !bytes.starts_with(b"PK\x03\x04") {
        return Ok(None);
    }
    let mut archive = Archive::open(out.path, bytes)?;
    if let Some(workbook) = archive.find("workbook.xml") {
        return xlsx::read(bytes, &mut archive, &workbook).map(Some);
    }
    match archive.text("content.xml") {
        content if content.is_empty() => unsupported(
            out,
            "an archive or a document, not a workbook",
            "save the questions as .xlsx, .ods or .csv",
        ),
        content => ods::read(out.path, &content, |name| archive.picture(name)).map(Some),
    }
}

/// The worksheets of an OpenDocument spreadsheet that is one XML file.
pub(crate) fn open_flat(path: &Path, text: &str) -> Result<Document, Diagnostic> {
    ods::read(path, text, |name| Picture { name: name.to_owned(), ..Picture::default() })
}
