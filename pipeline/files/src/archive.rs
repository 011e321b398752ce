//! Zip archives. One that is past the limits, or could lead outside itself, is refused before anything is unpacked.

use std::collections::HashMap;
use std::fmt::Display;
use std::io::{Cursor, Read, Write};
use std::path::Path;

use pokelenny_pack::limits;
use unicode_normalization::UnicodeNormalization;
use zip::write::SimpleFileOptions;
use zip::{DateTime, ZipArchive, ZipWriter};

use crate::diagnostic::Diagnostic;
use crate::wording::{excerpt, quoted};

/// Entries in an archive, its folders included.
pub const MOST_ENTRIES: usize = 10_000;

/// Whether `bytes` begin as a zip archive does, even an empty one.
pub fn is_archive(bytes: &[u8]) -> bool {
    bytes.starts_with(b"PK\x03\x04") || bytes.starts_with(b"PK\x05\x06")
}

/// An archive that is within the limits. Its folders, and the files that a Mac adds, are left out.
#[derive(Debug)]
pub struct Archive<'a> {
    /// What messages call it.
    pub path: &'a Path,
    zip: ZipArchive<Cursor<&'a [u8]>>,
    entries: Vec<Entry>,
    /// Where each name is among the entries, as it is written and [`loosely`].
    places: HashMap<String, usize>,
}

#[derive(Debug)]
struct Entry {
    name: String,
    index: usize,
    size: u64,
}

impl<'a> Archive<'a> {
    /// Opens the archive in `bytes`. `path` only names it in messages.
    pub fn open(path: &'a Path, bytes: &'a [u8]) -> Result<Self, Diagnostic> {
        let mut zip = ZipArchive::new(Cursor::new(bytes)).map_err(|it| damaged(path, it))?;
        let too_large =
            |what| Diagnostic::error("limit", path, what, "save just what is needed in a new file");
        let refuse = |what, hint| Diagnostic::error("bad-archive", path, what, hint);
        if zip.len() > MOST_ENTRIES {
            return Err(too_large(format!("has more entries than the limit of {MOST_ENTRIES}")));
        }
        let (mut entries, mut unpacked) = (Vec::new(), 0_u64);
        for index in 0..zip.len() {
            let entry = zip.by_index_raw(index).map_err(|it| damaged(path, it))?;
            // A Mac writes names in UTF-8 without saying so.
            let name = match str::from_utf8(entry.name_raw()) {
                Ok(name) => name.replace('\\', "/"),
                Err(_) => entry.name().map_err(|it| damaged(path, it))?.replace('\\', "/"),
            };
            if entry.encrypted() {
                return Err(refuse(
                    "is encrypted with a password".to_owned(),
                    "save it again with no password",
                ));
            } else if leads_outside(&name) || entry.is_symlink() {
                let what = format!("has an entry that leads outside the archive: {}", quoted(&name));
                return Err(refuse(what, "do not trust it; ask for the file again"));
            }
            unpacked = unpacked.saturating_add(entry.size());
            if !name.ends_with('/') && !is_litter(&name) {
                entries.push(Entry { name: joined("", &name), index, size: entry.size() });
            }
        }
        if unpacked > limits::UNPACKED_BYTES as u64 {
            let most = limits::UNPACKED_BYTES >> 20;
            return Err(too_large(format!("unpacks to more than the limit of {most} MiB")));
        }
        let named = |spell: fn(&str) -> String| entries.iter().map(move |it| spell(&it.name)).zip(0..);
        let places = named(loosely).chain(named(str::to_owned)).collect();
        Ok(Self { path, zip, entries, places })
    }

    /// The names of its files, in its own order and with `/` between folders.
    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.entries.iter().map(|it| it.name.as_str())
    }

    /// Whether [`read`](Self::read) would find `name`.
    pub fn contains(&self, name: &str) -> bool {
        self.entry(name).is_some()
    }

    /// How many bytes the file called `name` has, at most.
    pub fn size(&self, name: &str) -> Option<u64> {
        self.entry(name).map(|it| it.size)
    }

    /// The file called `name`, or else one whose name differs only in case or in how its accents are stored.
    pub fn read(&mut self, name: &str) -> Result<Option<Vec<u8>>, Diagnostic> {
        let Some(&Entry { index, size, .. }) = self.entry(name) else { return Ok(None) };
        let (path, mut bytes) = (self.path, Vec::with_capacity(size as usize));
        let entry = self.zip.by_index(index).map_err(|it| damaged(path, it))?;
        // The limit was checked against the sizes that the archive claims.
        if entry.take(size + 1).read_to_end(&mut bytes).map_err(|it| damaged(path, it))? as u64 > size {
            return Err(damaged(path, "an entry is larger than it claims"));
        }
        Ok(Some(bytes))
    }

    fn entry(&self, name: &str) -> Option<&Entry> {
        self.places.get(name).or_else(|| self.places.get(&loosely(name))).map(|&it| &self.entries[it])
    }
}

/// The name of the entry to which `link` leads from `folder`.
pub fn joined(folder: &str, link: &str) -> String {
    let folder = if link.starts_with('/') { "" } else { folder };
    let mut steps = Vec::new();
    for step in folder.split('/').chain(link.split(['/', '\\'])) {
        match step {
            ".." => drop(steps.pop()),
            "" | "." => {}
            _ => steps.push(step),
        }
    }
    steps.join("/")
}

/// An archive of these names and contents, the same whenever it is made. Of two entries of one name, the first is kept.
pub fn write<'a>(entries: impl IntoIterator<Item = (&'a str, &'a [u8])>) -> Vec<u8> {
    let options = SimpleFileOptions::default().last_modified_time(DateTime::default());
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    let mut names = std::collections::HashSet::new();
    for (name, bytes) in entries.into_iter().filter(|it| names.insert(it.0)) {
        zip.start_file(name, options).expect("the name is new");
        zip.write_all(bytes).expect("memory can be written");
    }
    zip.finish().expect("memory can be written").into_inner()
}

fn damaged(path: &Path, error: impl Display) -> Diagnostic {
    let message = format!("is cut short or damaged: {}", excerpt(&error.to_string(), 200));
    Diagnostic::error("bad-archive", path, message, "download it again, or save it again from its program")
}

fn leads_outside(name: &str) -> bool {
    let has_drive = matches!(name.as_bytes(), [letter, b':', ..] if letter.is_ascii_alphabetic());
    name.starts_with('/') || has_drive || name.contains('\0') || name.split('/').any(|it| it == "..")
}

fn is_litter(name: &str) -> bool {
    name.split('/').any(|it| it.starts_with("._") || ["__MACOSX", ".DS_Store"].contains(&it))
}

fn loosely(name: &str) -> String {
    name.nfc().flat_map(char::to_lowercase).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn of(names: &[&str]) -> Vec<u8> {
        write(names.iter().map(|it| (*it, it.as_bytes())))
    }

    fn refusal(bytes: &[u8]) -> String {
        let read = Archive::open(Path::new("a.zip"), bytes).and_then(|mut it| it.read("abc"));
        read.unwrap_err().message.clone()
    }

    /// An archive of one entry, with a byte of its line in the directory changed.
    fn claiming(offset: usize, byte: u8) -> Vec<u8> {
        let mut bytes = of(&["abc"]);
        let line = bytes.windows(4).position(|it| it == b"PK\x01\x02").unwrap();
        bytes[line + offset] = byte;
        bytes
    }

    #[test]
    fn names_are_found_as_any_system_wrote_them() {
        let bytes = of(&["__MACOSX/._a", "b/._a", "./b/a", "b/A", "c\\Cafe\u{301}", "d/"]);
        let mut archive = Archive::open(Path::new("a.zip"), &bytes).unwrap();
        assert_eq!(Vec::from_iter(archive.names()), ["b/a", "b/A", "c/Cafe\u{301}"]);
        let found = ["b/a", "b/A", "C/café", "e"].map(|it| archive.read(it).unwrap());
        assert_eq!(found, [Some("./b/a".into()), Some("b/A".into()), Some("c\\Cafe\u{301}".into()), None]);
    }

    #[test]
    fn a_hostile_or_broken_archive_is_refused() {
        for name in ["../a", "a/../../b", "/etc/a", "C:\\a", "..\\a"] {
            assert!(refusal(&of(&[name])).contains("leads outside"), "{name}");
        }
        assert!(refusal(&of(&["abc"])[..40]).contains("cut short"));
        assert!(refusal(&claiming(8, 1)).contains("password"));
        assert!(refusal(&claiming(24, 1)).contains("damaged"));
        assert!(refusal(&claiming(27, 0x40)).contains("256 MiB"));
        let names = Vec::from_iter((0..=MOST_ENTRIES).map(|it| it.to_string()));
        assert!(refusal(&write(names.iter().map(|it| (it.as_str(), &[][..])))).contains("limit of 10000"));
    }

    #[test]
    fn a_link_never_leaves_the_archive() {
        assert_eq!(["c", "../c", "../../../c", "/c"].map(|it| joined("a/b", it)), ["a/b/c", "a/c", "c", "c"]);
    }
}
