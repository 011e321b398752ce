//! Tiled maps: reading one into a [`World`], copying it into a project, stitching it and editing it.

mod atlas;
mod bundle;
mod crossings;
mod data;
pub mod edit;
mod layers;
mod links;
mod normal;
mod reading;
mod spawn;
mod splice;
mod stitch;
mod syntax;
#[cfg(test)]
mod tests;
mod tilesets;
mod world;

use std::path::{Path, PathBuf};

use pokelenny_files::diagnostic::Diagnostic;
use pokelenny_files::store::Source;
use pokelenny_pack::{Pos, World};

pub use bundle::{Bundle, bundle};
pub use crossings::tiles_to_clear;
pub use stitch::{Standing, stitched_tmx};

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

/// An object of the class `spot`: a good place for an opponent.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Spot {
    /// The landmark that it belongs to. Several spots may share one.
    pub name: String,
    /// Its tile, which may be blocked or off the map.
    pub pos: Pos,
}

impl Spot {
    /// A spot of the landmark `name`.
    pub fn new(name: &str, pos: Pos) -> Self {
        Self { name: name.to_owned(), pos }
    }
}

/// Reads an orthogonal map, TMX or JSON, and decides where one can walk, start and cross.
pub fn load(source: &dyn Source, path: &Path) -> Loaded {
    let mut links = links::Links::new(source, path);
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
