//! A workbook's archive. One that unpacks to too much is refused before anything parses it.

use std::fmt::Display;
use std::io::{Cursor, Read};
use std::path::Path;

use pokelenny_files::diagnostic::Diagnostic;
use pokelenny_pack::limits;
use zip::ZipArchive;

pub(super) const MOST_SHEETS: usize = 256;

/// XML tags in a workbook; one with the most questions allowed has about half as many.
const MOST_TAGS: usize = 160 * limits::QUESTIONS;

/// Tags in a part that lists styles or sheets, each of which takes far more memory than a cell.
const MOST_LISTED: usize = 500_000;

pub(super) fn damaged(path: &Path, error: impl Display) -> Diagnostic {
    let why: String = error.to_string().chars().take(200).collect();
    let hint = "open it in a spreadsheet and save it again, with no password";
    Diagnostic::error("bad-workbook", path, format!("cannot be read as a workbook: {why}"), hint)
}

pub(super) fn too_large(path: &Path, what: &str) -> Diagnostic {
    Diagnostic::error("limit", path, what, "copy just the questions into a new workbook")
}

pub(super) fn too_many_sheets(path: &Path) -> Diagnostic {
    too_large(path, &format!("has more worksheets than the limit of {MOST_SHEETS}"))
}

#[derive(Default)]
pub(super) struct Parts {
    pub(super) is_xlsx: bool,
    pub(super) has_superscripts: bool,
    /// An OpenDocument file's cells.
    pub(super) content: Option<String>,
}

/// Unpacks every part once, trusting no size that the archive declares.
pub(super) fn inspect(path: &Path, bytes: &[u8]) -> Result<Parts, Diagnostic> {
    let mut archive = ZipArchive::new(Cursor::new(bytes)).map_err(|it| damaged(path, it))?;
    let mut declared = 0_u64;
    for index in 0..archive.len() {
        declared =
            declared.saturating_add(archive.by_index_raw(index).map_err(|it| damaged(path, it))?.size());
    }
    if declared > limits::UNPACKED_BYTES as u64 {
        return Err(too_large(
            path,
            &format!("unpacks to more than the limit of {} MiB", limits::UNPACKED_BYTES >> 20),
        ));
    }
    let (mut parts, mut tags) = (Parts::default(), 0);
    for index in 0..archive.len() {
        let part = archive.by_index(index).map_err(|it| damaged(path, it))?;
        let (name, size) = (String::from_utf8_lossy(part.name_raw()).to_lowercase(), part.size());
        let is_list = ["styles.xml", "workbook.xml", ".rels"].iter().any(|it| name.ends_with(it));
        let most = if is_list { MOST_LISTED } else { MOST_TAGS - tags.min(MOST_TAGS) };
        let (bytes, count) = unpack(path, part, size, most)?;
        tags += count;
        parts.is_xlsx |= name.ends_with("workbook.xml");
        if name == "content.xml" {
            parts.content =
                Some(String::from_utf8(bytes).map_err(|_| damaged(path, "its content is not text"))?);
        } else if name.ends_with("sharedstrings.xml") {
            parts.has_superscripts = str::from_utf8(&bytes).is_ok_and(|it| it.contains("\"superscript\""));
        }
    }
    Ok(parts)
}

/// A part's bytes and its number of tags. It stops as soon as either is too many.
fn unpack(path: &Path, part: impl Read, size: u64, most_tags: usize) -> Result<(Vec<u8>, usize), Diagnostic> {
    const STEP: u64 = 1 << 20;
    let (mut part, mut bytes, mut tags) = (part.take(size + 1), Vec::with_capacity(size as usize + 1), 0);
    loop {
        let start = bytes.len();
        if part.by_ref().take(STEP).read_to_end(&mut bytes).map_err(|it| damaged(path, it))? == 0 {
            return Ok((bytes, tags));
        }
        let step = &bytes[start..];
        // `contains` is the quicker by far, and a part that is only padding has no tags.
        tags += if step.contains(&b'<') { step.iter().filter(|&&it| it == b'<').count() } else { 0 };
        if bytes.len() as u64 > size {
            return Err(damaged(path, "a part is larger than it claims"));
        } else if tags > most_tags {
            return Err(too_large(path, "has more cells or styles than the limit allows"));
        }
    }
}
