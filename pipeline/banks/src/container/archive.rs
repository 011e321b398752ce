//! A workbook's archive. One that unpacks to too much is refused before anything parses it.

use std::collections::BTreeMap;
use std::fmt::Display;
use std::io::{Cursor, Read};
use std::path::Path;

use pokelenny_files::diagnostic::Diagnostic;
use pokelenny_pack::{Bytes, limits};
use zip::ZipArchive;

use crate::document::Picture;

pub(super) const MOST_SHEETS: usize = 256;

const MOST_PARTS: usize = 10_000;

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

/// An archive that is within the limits.
pub(super) struct Archive<'a> {
    pub(super) path: &'a Path,
    zip: ZipArchive<Cursor<&'a [u8]>>,
    /// Each part's index, by its name in small letters.
    parts: BTreeMap<String, usize>,
    /// The pictures that have been unpacked, since many cells may show one.
    pictures: BTreeMap<String, Option<Bytes>>,
}

impl<'a> Archive<'a> {
    pub(super) fn open(path: &'a Path, bytes: &'a [u8]) -> Result<Self, Diagnostic> {
        let mut zip = ZipArchive::new(Cursor::new(bytes)).map_err(|it| damaged(path, it))?;
        let parts = inspect(path, &mut zip)?;
        Ok(Self { path, zip, parts, pictures: BTreeMap::new() })
    }

    /// The name of the first part whose name ends so, in small letters.
    pub(super) fn find(&self, ending: &str) -> Option<String> {
        self.parts.keys().find(|it| it.ends_with(ending)).cloned()
    }

    /// A part's text; empty if there is no such part.
    pub(super) fn text(&mut self, name: &str) -> String {
        String::from_utf8(self.bytes(name).unwrap_or_default()).unwrap_or_default()
    }

    /// The picture in a part, or where there is no such part, the link to one.
    pub(super) fn picture(&mut self, name: &str) -> Picture {
        let bytes = self.pictures.get(name).cloned().unwrap_or_else(|| self.bytes(name).map(Bytes::from));
        self.pictures.insert(name.to_owned(), bytes.clone());
        let name = name.rsplit('/').next().filter(|_| bytes.is_some()).unwrap_or(name).to_owned();
        Picture { name, bytes, ..Picture::default() }
    }

    fn bytes(&mut self, name: &str) -> Option<Vec<u8>> {
        let mut bytes = Vec::new();
        self.zip.by_index(*self.parts.get(&name.to_lowercase())?).ok()?.read_to_end(&mut bytes).ok()?;
        Some(bytes)
    }
}

/// Unpacks every part once, trusting no size that the archive declares, and lists them.
fn inspect(
    path: &Path,
    archive: &mut ZipArchive<Cursor<&[u8]>>,
) -> Result<BTreeMap<String, usize>, Diagnostic> {
    if archive.len() > MOST_PARTS {
        return Err(too_large(path, &format!("has more parts than the limit of {MOST_PARTS}")));
    }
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
    let (mut parts, mut tags) = (BTreeMap::new(), 0);
    for index in 0..archive.len() {
        let part = archive.by_index(index).map_err(|it| damaged(path, it))?;
        let (name, size) = (String::from_utf8_lossy(part.name_raw()).to_lowercase(), part.size());
        let is_list = ["styles.xml", "workbook.xml", ".rels"].iter().any(|it| name.ends_with(it));
        let most = if is_list { MOST_LISTED } else { MOST_TAGS - tags.min(MOST_TAGS) };
        tags += count_tags(path, part, size, most)?;
        parts.insert(name.replace('\\', "/"), index);
    }
    Ok(parts)
}

/// A part's number of tags. It stops as soon as they or its bytes are too many.
fn count_tags(path: &Path, part: impl Read, size: u64, most: usize) -> Result<usize, Diagnostic> {
    const STEP: u64 = 1 << 20;
    let (mut part, mut step, mut tags) = (part.take(size + 1), Vec::new(), 0);
    loop {
        step.clear();
        if part.by_ref().take(STEP).read_to_end(&mut step).map_err(|it| damaged(path, it))? == 0 {
            return Ok(tags);
        }
        // `contains` is the quicker by far, and a part that is only padding has no tags.
        tags += if step.contains(&b'<') { step.iter().filter(|&&it| it == b'<').count() } else { 0 };
        if part.limit() == 0 {
            return Err(damaged(path, "a part is larger than it claims"));
        } else if tags > most {
            return Err(too_large(path, "has more cells or styles than the limit allows"));
        }
    }
}
