//! From a map's files to a world.

use std::path::{Path, PathBuf};

use pokelenny_files::diagnostic::Diagnostic;
use pokelenny_files::store::Source;
use pokelenny_pack::World;

use crate::links::Links;
use crate::spawn::{self, Spot};
use crate::{reading, world};

/// What came of reading a map.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Loaded {
    /// The map, if it can be drawn. It is fit for a pack only if no diagnostic is an error.
    pub world: Option<World>,
    /// Its problems. Without a world, at least one is an error.
    pub diagnostics: Vec<Diagnostic>,
    /// Every file that was read, the map included.
    pub files: Vec<PathBuf>,
    /// The places that the map suggests for opponents.
    pub spots: Vec<Spot>,
}

/// Reads an orthogonal map, TMX or JSON, and decides where one can walk, start and cross.
pub fn load(source: &dyn Source, path: &Path) -> Loaded {
    let mut links = Links::new(source, path);
    let mut spots = Vec::new();
    let world = reading::read(&mut links, path).and_then(|reading| {
        spots = spawn::spots(&reading);
        (!reading.tilesets.incomplete).then(|| world::build(reading, &mut links)).transpose()
    });
    let files = links.found();
    let mut diagnostics = links.diagnostics;
    let world = world.unwrap_or_else(|error| {
        diagnostics.push(error);
        None
    });
    Loaded { world, diagnostics, files, spots }
}
