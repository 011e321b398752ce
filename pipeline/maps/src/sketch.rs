//! Maps whose tiles have no atlas yet, so that many can come to share one.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::sync::OnceLock;

use pokelenny_files::diagnostic::Diagnostic;
use pokelenny_pack::{Cell, Frame, Pos, Tile, World, limits};

use super::art::{Art, Gallery};
use super::atlas;
use super::marks::{Spot, ThingObject};
use super::tilesets::{Cutout, Sheet};

/// What came of reading a map.
#[derive(Clone, Debug, Default)]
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
    /// The objects that stand for things.
    pub things: Vec<ThingObject>,
    /// The tile from which a step south leads on, if an object marks one that can be walked to.
    pub exit: Option<Pos>,
    /// The tile on which a step from the map before ends, if an object marks one.
    pub entrance: Option<Pos>,
}

/// A map that has been read, but for its pixels.
#[derive(Debug, Default)]
pub struct Sketch {
    pub(super) path: PathBuf,
    pub(super) loaded: Loaded,
    pub(super) tiles: Vec<Art>,
    pub(super) sheets: Vec<Sheet>,
    pub(super) reached: OnceLock<Vec<bool>>,
}

impl Sketch {
    /// The file that it was read from.
    pub fn path(&self) -> &Path {
        &self.path
    }

    /// All that is known of it. The world there has no tiles and no atlases.
    pub fn loaded(&self) -> &Loaded {
        &self.loaded
    }

    /// Whether `pos` can be walked to from the spawn.
    pub fn is_reached(&self, pos: Pos) -> bool {
        let Some(world) = &self.loaded.world else { return false };
        let reached = self.reached.get_or_init(|| world.reachable(world.spawn, &[]));
        world.index(pos).is_some_and(|it| reached[it])
    }

    /// All that is known of it, ready to be drawn.
    pub fn finish(&self) -> Loaded {
        let mut loaded = Loaded { world: None, ..self.loaded.clone() };
        match join(&[self]) {
            Ok(mut worlds) => loaded.world = worlds.pop(),
            Err(error) => loaded.diagnostics.push(error),
        }
        loaded
    }
}

/// The world of each sketch that has one. The first holds the tiles of all, which are scaled to its grid.
pub(super) fn join(sketches: &[&Sketch]) -> Result<Vec<World>, Diagnostic> {
    let (mut worlds, mut sheets, mut gallery) =
        (Vec::<World>::new(), Vec::<Sheet>::new(), Gallery::default());
    for sketch in sketches {
        let Some(mut world) = sketch.loaded.world.clone() else { continue };
        let shared = |sheet: &Sheet| {
            sheets.iter().position(|it| it == sheet).unwrap_or_else(|| {
                sheets.push(sheet.clone());
                sheets.len() - 1
            })
        };
        let sheet_indices: Vec<_> = sketch.sheets.iter().map(shared).collect();
        let grid = worlds.first().map_or(world.tile_size, |it| it.tile_size);
        let scale = [0, 1].map(|axis| grid[axis] as f32 / world.tile_size[axis] as f32);
        let indices: Vec<_> =
            sketch.tiles.iter().map(|it| gallery.add(moved(it, &sheet_indices, scale))).collect();
        world.tile_size = grid;
        for layer in &mut world.layers {
            layer.offset = [0, 1].map(|axis| layer.offset[axis] * scale[axis]);
            for cell in &mut layer.cells {
                *cell = cell.tile().map_or(*cell, |tile| Cell::new(indices[tile], cell.flips()));
            }
        }
        worlds.push(world);
    }
    if let Some((first, sketch)) = worlds.first_mut().zip(sketches.first()) {
        let cutouts: BTreeSet<_> = gallery.tiles.iter().flat_map(|it| &it.frames).map(|it| it.0).collect();
        let (atlases, slots) = atlas::pack(&sketch.path, &sheets, &cutouts)?;
        let frame = |&(cutout, millis): &(Cutout, u32)| Frame {
            atlas: slots[&cutout].0,
            rect: slots[&cutout].1,
            millis,
        };
        let tile = |art: &Art| Tile { offset: art.offset, frames: art.frames.iter().map(frame).collect() };
        (first.tiles, first.atlases) = (gallery.tiles.iter().map(tile).collect(), atlases);
    }
    Ok(worlds)
}

/// A tile on other sheets and at another scale.
fn moved(art: &Art, sheets: &[usize], scale: [f32; 2]) -> Art {
    let frame = |&(cutout, millis): &(Cutout, u32)| {
        let size = [0, 1]
            .map(|it| ((cutout.size[it] as f32 * scale[it]).round() as u32).clamp(1, limits::IMAGE_SIDE));
        (Cutout { sheet: sheets[cutout.sheet], size, ..cutout }, millis)
    };
    let offset = [0, 1].map(|axis| (art.offset[axis] as f32 * scale[axis]).clamp(-1e7, 1e7).round() as i32);
    Art { offset, frames: art.frames.iter().map(frame).collect() }
}
