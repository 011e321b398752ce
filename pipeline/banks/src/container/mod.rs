//! Containers: the kinds of file that hold a [`Document`]. They know nothing of questions.

mod archive;
pub(crate) mod delimited;
mod drawing;
mod font;
mod look;
mod markdown;
mod numbering;
mod ods;
mod odt;
mod plain;
mod word;
mod xls;
mod xlsx;
mod xml;

use std::path::Path;

use pokelenny_files::diagnostic::Diagnostic;

use crate::collector::Collector;
use crate::document::{Budget, Document, Picture};
use archive::Archive;

/// How `.xls` and `.doc` begin, and any Office file with a password.
const OLD_OFFICE: &[u8] = b"\xd0\xcf\x11\xe0";

/// The workbook or the document in `bytes`, or `None` if they are neither and may be text.
pub(crate) fn open(bytes: &[u8], out: &Collector) -> Result<Option<Document>, Diagnostic> {
    if bytes.starts_with(OLD_OFFICE)
        && let Some(document) = xls::read(out.path, bytes)?
    {
        return Ok(Some(document));
    } else if let Some((what, hint)) = unreadable(bytes) {
        return Err(out.error("unknown-format", what, hint));
    } else if !bytes.starts_with(b"PK\x03\x04") {
        return Ok(None);
    }
    let mut archive = Archive::open(out.path, bytes)?;
    if let Some(name) =
        ["document.xml", "document2.xml"].into_iter().find(|it| archive.find(&format!("word/{it}")).is_some())
    {
        return word::read(&mut archive, name).map(Some);
    } else if let Some(workbook) = archive.find("workbook.xml") {
        return xlsx::read(bytes, &mut archive, &workbook).map(Some);
    }
    match archive.text("content.xml") {
        _ if archive.text("META-INF/manifest.xml").contains("encryption-data") => {
            Err(out.error("bad-archive", "is encrypted with a password", "save it again with no password"))
        }
        content if is_writing(&content) => odt::read(out.path, &content, Some(&mut archive)).map(Some),
        content if content.is_empty() => {
            let hint = "save or export the questions as .docx, .odt, .xlsx, .ods or .csv";
            Err(out.error(
                "unknown-format",
                "is an archive, but no document or workbook that is read here",
                hint,
            ))
        }
        content => ods::read(out.path, &content, |name| archive.picture(name)).map(Some),
    }
}

/// What `bytes` are, if that is known and cannot be read, and how to save them as something that can.
fn unreadable(bytes: &[u8]) -> Option<(&'static str, &'static str)> {
    const AS_WORD: &str = "open it in Word or LibreOffice, choose Save As, and pick Word Document (.docx)";
    let has_stream = |name: &str| {
        let wide: Vec<u8> = name.bytes().flat_map(|it| [it, 0]).collect();
        bytes.chunks(128).any(|entry| entry.starts_with(&wide))
    };
    Some(match bytes {
        [b'%', b'P', b'D', b'F', ..] => (
            "is a PDF, which keeps no paragraphs or tables to read",
            "use the file that it was made from; or open it in Word and save it as .docx; or copy its text and paste that",
        ),
        [b'{', b'\\', b'r', b't', b'f', ..] => ("is a Rich Text file (.rtf)", AS_WORD),
        _ if !bytes.starts_with(OLD_OFFICE) => return None,
        _ if has_stream("EncryptedPackage") => {
            ("is encrypted with a password", "save it again with no password")
        }
        _ if has_stream("WordDocument") => ("is an old Word file (.doc)", AS_WORD),
        _ => ("is an old Office file that is not read here", "save it as .docx or .xlsx, with no password"),
    })
}

fn is_writing(content: &str) -> bool {
    content.contains("<office:text>") || content.contains("<office:text ")
}

/// An OpenDocument spreadsheet or text that is one XML file.
pub(crate) fn open_flat(path: &Path, text: &str) -> Result<Document, Diagnostic> {
    if is_writing(text) {
        return odt::read(path, text, None);
    }
    ods::read(path, text, |name| Picture { name: name.to_owned(), ..Picture::default() })
}

/// The paragraphs of a text file or a paste, which may be Markdown.
pub(crate) fn of_text(path: &Path, text: &str) -> Result<Document, Diagnostic> {
    Budget::admit_lines(path, text)?;
    if markdown::is_markdown(text) { markdown::read(path, text) } else { plain::read(path, text) }
}
