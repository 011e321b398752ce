//! The archive of a workbook, a document or a package. One with too much XML is refused before anything parses it.

use std::collections::BTreeMap;
use std::fmt::Display;
use std::path::Path;

use pokelenny_files::archive;
use pokelenny_files::diagnostic::Diagnostic;
use pokelenny_pack::{Bytes, limits};

use crate::document::Picture;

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
    Diagnostic::error("limit", path, what, "copy just the questions into a new file")
}

pub(super) fn too_many_sheets(path: &Path) -> Diagnostic {
    too_large(path, &format!("has more worksheets than the limit of {MOST_SHEETS}"))
}

/// An archive that is within the limits, and whose parts are all whole.
pub(crate) struct Archive<'a> {
    pub(crate) path: &'a Path,
    zip: archive::Archive<'a>,
    /// The pictures that have been unpacked, since many cells may show one.
    pictures: BTreeMap<String, Option<Bytes>>,
}

impl<'a> Archive<'a> {
    pub(crate) fn open(path: &'a Path, bytes: &'a [u8]) -> Result<Self, Diagnostic> {
        let zip = archive::Archive::open(path, bytes).and_then(inspected).map_err(|mut error| {
            if error.code == "bad-archive" && is_workbook(bytes) {
                error.code = "bad-workbook";
            }
            error
        })?;
        Ok(Self { path, zip, pictures: BTreeMap::new() })
    }

    /// The name of the first part whose name ends so, in small letters.
    pub(crate) fn find(&self, ending: &str) -> Option<String> {
        self.zip.names().map(str::to_lowercase).filter(|it| it.ends_with(ending)).min()
    }

    /// A part's text; empty if there is no such part.
    pub(crate) fn text(&mut self, name: &str) -> String {
        String::from_utf8(self.bytes(name).unwrap_or_default()).unwrap_or_default()
    }

    /// The picture in a part, or where there is no such part, the link to one.
    pub(crate) fn picture(&mut self, name: &str) -> Picture {
        let bytes = self.pictures.get(name).cloned().unwrap_or_else(|| self.bytes(name).map(Bytes::from));
        self.pictures.insert(name.to_owned(), bytes.clone());
        let name = name.rsplit('/').next().filter(|_| bytes.is_some()).unwrap_or(name).to_owned();
        Picture { name, bytes, ..Picture::default() }
    }

    pub(crate) fn bytes(&mut self, name: &str) -> Option<Vec<u8>> {
        self.zip.read(name).ok()?
    }
}

/// Whether the start of an archive that cannot be opened shows it to be a workbook.
fn is_workbook(bytes: &[u8]) -> bool {
    let start = String::from_utf8_lossy(&bytes[..bytes.len().min(1 << 14)]);
    ["xl/_rels/", "xl/work", "opendocument.spreadsheet"].iter().any(|it| start.contains(it))
}

/// Unpacks every part once, and counts its tags.
fn inspected(mut zip: archive::Archive) -> Result<archive::Archive, Diagnostic> {
    let mut left = MOST_TAGS;
    for name in zip.names().map(str::to_owned).collect::<Vec<_>>() {
        let is_list =
            ["styles.xml", "workbook.xml", ".rels"].iter().any(|it| name.to_lowercase().ends_with(it));
        let most = if is_list { MOST_LISTED.min(left) } else { left };
        let part = zip.read(&name)?.unwrap_or_default();
        // `contains` is the quicker by far, and a stretch that is only padding has no tags.
        let stretches = part.chunks(1 << 12).filter(|it| it.contains(&b'<'));
        let tags = stretches.flatten().filter(|&&it| it == b'<').take(most + 1).count();
        if tags > most {
            return Err(too_large(zip.path, "has more cells, paragraphs or styles than the limit allows"));
        }
        left -= tags;
    }
    Ok(zip)
}
