//! Self-contained copies of a map and of all that it needs.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use pokelenny_files::diagnostic::Diagnostic;
use pokelenny_files::store::{Disk, Source};

use super::links::Links;
use super::load::load;
use super::splice::Splices;
use super::syntax::{Attribute, Element};

/// A map with its tilesets, templates and images, ready to be written into one folder.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Bundle {
    /// The name of the map among `files`.
    pub map: String,
    /// Each file's name and content. A name is plain and has no folder, whatever the map called the file.
    pub files: Vec<(String, Vec<u8>)>,
    /// What is worth a look in the original.
    pub warnings: Vec<Diagnostic>,
    /// Whether it was [adopted](crate::adopt), and says something that a project of format 1 passes over.
    pub needs_format_2: bool,
}

/// Copies the map at `path`, changing only the paths in it. Fails with its errors if it has any.
pub fn bundle(path: &Path) -> Result<Bundle, Vec<Diagnostic>> {
    bundle_from(&Disk, path)
}

/// [`bundle`], from any source.
pub fn bundle_from(source: &dyn Source, path: &Path) -> Result<Bundle, Vec<Diagnostic>> {
    let mut warnings = load(source, path).diagnostics;
    if warnings.iter().any(Diagnostic::is_error) {
        return Err(warnings);
    }
    let mut copier = Copier {
        links: Links::new(source, path),
        names: BTreeMap::new(),
        taken: BTreeSet::new(),
        files: Vec::new(),
    };
    let map = copier.copy(path, "map").map_err(|error| vec![error])?;
    // The copies get working paths, and the project's own check repeats the other warnings.
    warnings.retain(|it| it.code == "stale-path");
    Ok(Bundle { map, files: copier.files, warnings, needs_format_2: false })
}

/// The attribute by which an element names another file, and that file's kind.
pub(super) fn link(element: &Element) -> Option<(&Attribute, &'static str)> {
    match element.name.as_str() {
        "tileset" => element.attribute("source").zip(Some("tileset")),
        "image" => element.attribute("source").zip(Some("image")),
        "object" => element.attribute("template").zip(Some("template")),
        _ => None,
    }
}

struct Copier<'a> {
    links: Links<'a>,
    names: BTreeMap<PathBuf, String>,
    /// The names in lower case, since most disks tell no case apart.
    taken: BTreeSet<String>,
    files: Vec<(String, Vec<u8>)>,
}

impl Copier<'_> {
    /// Copies a file and what it refers to, and returns the copy's name.
    fn copy(&mut self, path: &Path, kind: &str) -> Result<String, Diagnostic> {
        if let Some(name) = self.names.get(path) {
            return Ok(name.clone());
        }
        let bytes = match kind {
            "image" => self.image(path)?,
            _ => self.relinked(path, kind)?,
        };
        let name = self.name_for(path);
        self.names.insert(path.to_owned(), name.clone());
        self.files.push((name.clone(), bytes));
        Ok(name)
    }

    /// A map may name any file on the disk as an image, but only a real one is copied.
    fn image(&mut self, path: &Path) -> Result<Vec<u8>, Diagnostic> {
        let bytes = self.links.read(path)?;
        pokelenny_files::picture::size(path, &bytes)?;
        Ok(bytes.to_vec())
    }

    fn relinked(&mut self, path: &Path, kind: &str) -> Result<Vec<u8>, Diagnostic> {
        let document = self.links.document(path, kind)?;
        // Each kind refers only to later ones, so no chain of files can loop.
        let followed: &[_] = match kind {
            "map" => &["template", "tileset", "image"],
            "template" => &["tileset", "image"],
            _ => &["image"],
        };
        let mut splices = Splices::new(&document);
        for (link, kind) in document.root.descendants().filter_map(link).filter(|it| followed.contains(&it.1))
        {
            match self.links.resolve(&document, link).and_then(|target| self.copy(&target, kind)) {
                Ok(name) if name != link.value => splices.replace(link.span.clone(), format!("\"{name}\"")),
                Err(error) if error.code == "limit" => return Err(error),
                // The map has loaded, so a file that fails here, such as an image layer's, is not needed.
                _ => {}
            }
        }
        Ok(splices.finish())
    }

    fn name_for(&mut self, path: &Path) -> String {
        let plain = |part: Option<&std::ffi::OsStr>, most| -> String {
            let keep = |it: char| if it.is_alphanumeric() || it == '_' { it } else { '-' };
            part.unwrap_or_default().to_string_lossy().chars().map(keep).take(most).collect()
        };
        let (stem, extension) = (plain(path.file_stem(), 48), plain(path.extension(), 8));
        let stem = if stem.is_empty() || is_device(&stem) { format!("{stem}-file") } else { stem };
        let dot = if extension.is_empty() { "" } else { "." };
        let mut name = format!("{stem}{dot}{extension}");
        let mut number = self.files.len();
        while !self.taken.insert(name.to_lowercase()) {
            number += 1;
            name = format!("{stem}-{number}{dot}{extension}");
        }
        name
    }
}

/// Whether Windows takes a file of this name for a device.
fn is_device(stem: &str) -> bool {
    let stem = stem.to_lowercase();
    matches!(stem.as_str(), "con" | "prn" | "aux" | "nul")
        || ["com", "lpt"].iter().any(|it| stem.strip_prefix(it).is_some_and(|rest| rest.chars().count() == 1))
}
