//! From maps' files to worlds.

use std::path::Path;
use std::sync::{Arc, Mutex, PoisonError};

use pokelenny_files::diagnostic::Diagnostic;
use pokelenny_files::store::Source;
use pokelenny_pack::World;

use super::links::Links;
use super::painted;
use super::reading::{self, Reading};
use super::shelf::Shelf;
use super::sketch::{self, Loaded, Sketch};
use super::{marks, world};

/// Reads an orthogonal map, TMX or JSON, and decides where one can walk, start and cross.
pub fn load(source: &dyn Source, path: &Path) -> Loaded {
    Library::default().sketch(source, Layout { path, base: None }).finish()
}

/// The Tiled file of one of a game's maps.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Layout<'a> {
    /// The file.
    pub path: &'a Path,
    /// The base map, if the file is a painted copy of it.
    pub base: Option<&'a Path>,
}

type Joined = Result<Arc<[World]>, Diagnostic>;

/// Reads the maps of one game, and keeps what they share from one reading to the next.
#[derive(Default)]
pub struct Library {
    shelf: Shelf,
    joined: Mutex<Option<(Vec<Arc<Sketch>>, Joined)>>,
}

impl Library {
    /// Reads a map, and decodes no image.
    pub fn sketch(&self, source: &dyn Source, layout: Layout) -> Sketch {
        let mut links = Links::new(source, layout.path);
        let mut sketch = Sketch { path: layout.path.to_owned(), ..Sketch::default() };
        let outcome = self.read(&mut links, layout).and_then(|reading| {
            (sketch.loaded.spots, sketch.loaded.things) = (marks::spots(&reading), marks::things(&reading));
            if reading.tilesets.incomplete { Ok(()) } else { world::build(reading, &mut links, &mut sketch) }
        });
        sketch.loaded.files = links.found();
        sketch.loaded.diagnostics = links.diagnostics;
        sketch.loaded.diagnostics.extend(outcome.err());
        sketch
    }

    /// The world of each sketch that has one. The first holds the tiles of all, which are scaled to its grid.
    pub fn join(&self, sketches: &[Arc<Sketch>]) -> Result<Arc<[World]>, Diagnostic> {
        // It is held throughout, so that a play-test waits for the checks' work and does not repeat it.
        let mut last = self.joined.lock().unwrap_or_else(PoisonError::into_inner);
        let is_same = |old: &[Arc<Sketch>]| old.iter().map(Arc::as_ptr).eq(sketches.iter().map(Arc::as_ptr));
        if let Some((_, joined)) = last.as_ref().filter(|(old, _)| is_same(old)) {
            return joined.clone();
        }
        let joined = sketch::join(&Vec::from_iter(sketches.iter().map(Arc::as_ref))).map(Arc::from);
        *last = Some((sketches.to_vec(), joined.clone()));
        joined
    }

    /// The painted copy at `path` with the base map's changes in it, or a fresh copy if `is_new`.
    pub fn painted_copy(
        &self,
        source: &dyn Source,
        base: &Path,
        path: &Path,
        is_new: bool,
    ) -> Result<Vec<u8>, Diagnostic> {
        let mut links = Links::new(source, path);
        let own = (!is_new).then(|| links.document(path, "map")).transpose()?;
        painted::copy(&mut links, &self.shelf, base, own.as_ref())
    }

    pub(super) fn read(
        &self,
        links: &mut Links,
        Layout { path, base }: Layout,
    ) -> Result<Reading, Diagnostic> {
        let mut document = links.document(path, "map")?;
        if let Some(base) = base {
            document = painted::current(links, &self.shelf, base, document)?;
        }
        reading::of(links, &self.shelf, document)
    }
}
