//! Finding and reading the files that a map refers to, within one budget for them all.

use std::collections::BTreeMap;
use std::path::{Component, Path, PathBuf};

use pokelenny_files::diagnostic::Diagnostic;
use pokelenny_files::store::Source;
use pokelenny_pack::{Bytes, limits};
use unicode_normalization::UnicodeNormalization;

use super::syntax::{self, Attribute, Document, quoted};

/// Files that one map may refer to.
const FILES: usize = 10_000;
/// Problems of one kind that are listed. A map may repeat one a thousand times.
const REPEATS: usize = 20;

/// One reading of a map: its files, and the problems that did not end the reading.
pub(super) struct Links<'a> {
    source: &'a dyn Source,
    map_folder: PathBuf,
    /// Every file that was asked for, whether it was there or not.
    files: BTreeMap<PathBuf, Result<Bytes, Diagnostic>>,
    bytes_left: usize,
    pub items_left: usize,
    repeats: BTreeMap<&'static str, usize>,
    pub diagnostics: Vec<Diagnostic>,
}

impl<'a> Links<'a> {
    pub(super) fn new(source: &'a dyn Source, map: &Path) -> Self {
        Self {
            source,
            map_folder: folder(map).to_owned(),
            files: BTreeMap::new(),
            bytes_left: limits::UNPACKED_BYTES,
            items_left: syntax::ITEMS,
            repeats: BTreeMap::new(),
            diagnostics: Vec::new(),
        }
    }

    /// Notes a problem, unless it is known or its kind has come up too often.
    pub(super) fn report(&mut self, code: &'static str, make: impl FnOnce() -> Diagnostic) {
        let count = self.repeats.entry(code).or_default();
        *count += 1;
        if *count <= REPEATS {
            let diagnostic = make();
            if !self.diagnostics.contains(&diagnostic) {
                self.diagnostics.push(diagnostic);
            }
        }
    }

    /// The files that were read.
    pub(super) fn found(&self) -> Vec<PathBuf> {
        self.files.iter().filter(|(_, bytes)| bytes.is_ok()).map(|(path, _)| path.clone()).collect()
    }

    pub(super) fn read(&mut self, path: &Path) -> Result<Bytes, Diagnostic> {
        if let Some(known) = self.files.get(path) {
            return known.clone();
        }
        if self.files.len() == FILES {
            let message = "the map is past the limit of 10,000 files";
            return Err(Diagnostic::error("limit", path, message, "join small images into one tileset"));
        }
        let read = self.source.read(path);
        self.files.insert(path.to_owned(), read.clone());
        self.charge(path, read.as_ref().map_or(0, |bytes| bytes.len()))?;
        read
    }

    fn charge(&mut self, path: &Path, bytes: usize) -> Result<(), Diagnostic> {
        self.bytes_left = self.bytes_left.checked_sub(bytes).ok_or_else(|| {
            let message = "with this, the map's files are past the limit of 256 MiB";
            Diagnostic::error("limit", path, message, "remove the tilesets that the map does not use")
        })?;
        Ok(())
    }

    /// Reads a `map`, `tileset` or `template`.
    pub(super) fn document(&mut self, path: &Path, kind: &str) -> Result<Document, Diagnostic> {
        let bytes = self.read(path)?;
        self.parse(path, &bytes, kind)
    }

    /// The same from bytes that are at hand.
    pub(super) fn parse(&mut self, path: &Path, bytes: &[u8], kind: &str) -> Result<Document, Diagnostic> {
        // Its text is held again in the tree, however often the map names it.
        self.charge(path, bytes.len())?;
        Document::parse(path, bytes, kind, &mut self.items_left)
    }

    /// `path` as the disk spells it. Windows and macOS overlook letter case, and macOS the form of accents.
    fn respelt(&self, path: &Path) -> Option<PathBuf> {
        let plain = |name: &str| name.nfc().collect::<String>().to_lowercase();
        let mut real = PathBuf::new();
        for part in path.components() {
            let Component::Normal(name) = part else {
                real.push(part);
                continue;
            };
            let (name, names) = (name.to_str()?, self.source.names(&real));
            let wanted = plain(name);
            let found =
                names.iter().find(|it| *it == name).or_else(|| names.iter().find(|it| plain(it) == wanted));
            real.push(found.map_or(name, String::as_str));
        }
        Some(real).filter(|it| it != path)
    }

    /// The file that an attribute of `holder` names. A path that worked only on its author's machine
    /// falls back to the file of that name beside `holder` or the map.
    pub(super) fn resolve(&mut self, holder: &Document, link: &Attribute) -> Result<PathBuf, Diagnostic> {
        if link.value.len() > 1024 || link.value.contains(char::is_control) {
            return Err(holder.damaged(link.span.start, format!("{} is no file name", quoted(&link.value))));
        }
        let written = link.value.replace('\\', "/");
        let name = written.rsplit(['/', ':']).next().unwrap_or_default();
        let is_absolute = written.starts_with('/') || written.contains(':');
        let stated = tidy(&folder(&holder.path).join(&written));
        let mut candidates = vec![tidy(&folder(&holder.path).join(name)), tidy(&self.map_folder.join(name))];
        // Opening `//host/share` would reach out to another machine.
        if !written.starts_with("//") {
            candidates.insert(if is_absolute { 2 } else { 0 }, stated.clone());
        }
        let mut refusal = None;
        for mut path in candidates {
            if self.read(&path).is_err_and(|it| it.code == "missing-file") {
                path = self.respelt(&path).unwrap_or(path);
            }
            match self.read(&path) {
                Err(error) if error.code == "limit" => return Err(error),
                Err(error) if error.code == "unreadable-file" && !is_absolute => {
                    refusal = refusal.or(Some(error))
                }
                Err(_) => {}
                Ok(_) if path == stated && !is_absolute && written == link.value => return Ok(path),
                Ok(_) => {
                    self.report("stale-path", || stale(holder, link, &path));
                    return Ok(path);
                }
            }
        }
        let message = format!("it needs the file {}, which is not there", quoted(&link.value));
        let folder =
            Some(self.map_folder.as_path()).filter(|it| *it != Path::new("")).unwrap_or(Path::new("."));
        let hint = format!("put {} beside the map, in {}", quoted(name), folder.display());
        Err(refusal.unwrap_or_else(|| Diagnostic::error("missing-file", &holder.path, message, hint)))
    }
}

fn stale(holder: &Document, link: &Attribute, used: &Path) -> Diagnostic {
    let message = format!(
        "the path {} does not work on every machine; {} is used",
        quoted(&link.value),
        used.display()
    );
    let hint = "keep the file beside the map, and choose it again in Tiled";
    Diagnostic::warning("stale-path", &holder.path, message, hint)
}

pub(super) fn folder(file: &Path) -> &Path {
    file.parent().unwrap_or(Path::new(""))
}

/// The path with each `name/..` taken out, as Tiled does, so that a file has one name.
pub(super) fn tidy(path: &Path) -> PathBuf {
    let mut tidy = PathBuf::new();
    for part in path.components() {
        if part == Component::ParentDir && tidy.file_name().is_some() {
            tidy.pop();
        } else {
            tidy.push(part);
        }
    }
    tidy
}
