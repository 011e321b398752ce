//! Containers: the kinds of file that hold a [`Document`]. They know nothing of questions.

mod archive;
pub(crate) mod delimited;
pub(crate) mod ods;
mod xlsx;

use pokelenny_files::diagnostic::Diagnostic;

use crate::collector::Collector;
use crate::document::Document;

/// The worksheets in `bytes`, or `None` if they are not a workbook and may be text.
pub(crate) fn open(bytes: &[u8], out: &mut Collector) -> Result<Option<Document>, Diagnostic> {
    let unsupported =
        |out: &Collector, what: &str, hint| Err(out.error("unknown-format", &format!("is {what}"), hint));
    if bytes.starts_with(b"\xd0\xcf\x11\xe0") {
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
    let path = out.path;
    let parts = archive::inspect(path, bytes)?;
    if parts.has_superscripts {
        let message = "has raised text, which is read as level: 10² typed as 10 and a raised 2 becomes 102";
        out.warn("superscript", message, "type such signs as characters (² ³), or write 10^2");
    }
    match parts.content {
        _ if parts.is_xlsx => xlsx::read(path, bytes).map(Some),
        Some(content) => ods::read(path, &content).map(Some),
        None => unsupported(
            out,
            "an archive or a document, not a workbook",
            "save the questions as .xlsx, .ods or .csv",
        ),
    }
}
