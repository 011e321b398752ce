//! Changing a map's files as an editor does.
//!
//! A [`Canvas`] is a map as it stood when it was opened. Each edit returns the new bytes of one file and changes
//! nothing itself. Only the parts of the text that have to change do, so the file keeps its format, its encoding
//! and all that the game does not understand.
//!
//! Writing a file is too slow for every cell of a stroke. So a canvas also takes [`Dab`]s, which change it in memory
//! until they are committed together. A [`Kit`] works out the dabs of terrains, props and regions.

mod additions;
mod block;
mod collision;
mod kit;
mod marks;
mod order;
mod paint;
mod palette;
mod props;
mod resize;
mod terrain;
mod tileset;
mod wang;

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use pokelenny_files::diagnostic::Diagnostic;
use pokelenny_files::store::Source;
use pokelenny_pack::{Image, Pos};

pub use block::{Block, Dab, Flip};
pub use kit::{Kit, Terrain};
pub use palette::{Palette, Swatch};
pub use props::Prop;
pub use tileset::Cutting;

use super::data::{self, TILE_BITS};
use super::layers::{self, Leaf};
use super::links::Links;
use super::load::{Layout, Library};
use super::reading::Reading;
use super::splice::Splices;
use super::syntax::{self, Document, Element};
use super::wall::{WALLS, Wall, Walls};
use super::{painted, scenery, walls};
use crate::art::Gallery;
use crate::marks::End;

/// The new content of a file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Change {
    /// The map, or one of its tilesets.
    pub path: PathBuf,
    /// The whole file.
    pub bytes: Vec<u8>,
}

/// A tile layer.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct TileLayer {
    /// Its name in Tiled.
    pub name: String,
    /// Its index among the world's layers, unless it is hidden or a collision layer.
    pub drawn: Option<usize>,
    /// Whether it and its groups are shown in Tiled.
    pub visible: bool,
    /// Whether it is drawn over the figures, and never blocks.
    pub above: bool,
    /// Whether any tile on it blocks.
    pub collision: bool,
    /// Its gids, row by row, with Tiled's flip bits. 0 is an empty cell.
    pub gids: Vec<u32>,
    /// Whether the map lists it among its walls.
    solid: bool,
    /// The byte at which it starts in the map's text.
    start: usize,
}

/// A map that is open for editing.
pub struct Canvas {
    reading: Reading,
    layers: Vec<TileLayer>,
    walls: Walls,
    /// Row by row, whether no object blocks each cell.
    clear_of_objects: Vec<bool>,
    /// What has been dabbed since it was opened.
    dabbed: Cells,
}

/// Gids by their layer and their cell, which is in Tiled's coordinates.
type Cells = BTreeMap<usize, BTreeMap<[i32; 2], u32>>;

/// A gid without its flips.
pub fn unflipped(gid: u32) -> u32 {
    gid & TILE_BITS
}

impl Canvas {
    /// Opens the map at `path`. It may have problems that painting can mend.
    pub fn open(source: &dyn Source, path: &Path) -> Result<Self, Diagnostic> {
        Self::open_with(&Library::default(), source, path)
    }

    /// The same, and quicker where `library` has read its tilesets already.
    pub fn open_with(library: &Library, source: &dyn Source, path: &Path) -> Result<Self, Diagnostic> {
        let mut reading = library.read(&mut Links::new(source, path), Layout { path, base: None })?;
        let mut chunks = std::mem::take(&mut reading.chunks);
        let mut drawn = 0;
        let layer = |leaf @ Leaf { layer, style }| {
            let index = drawn;
            drawn += match layer.as_tile_layer() {
                Some(_) => usize::from(style.is_drawn()),
                None => scenery::layers(&reading, leaf, &mut Gallery::default()).len(),
            };
            Some(TileLayer {
                gids: data::flatten(chunks.remove(&layer.id())?, reading.area),
                name: layer.name.clone(),
                drawn: style.is_drawn().then_some(index),
                visible: style.visible,
                above: style.above,
                collision: style.collision,
                solid: style.solid,
                start: layer.id() as usize,
            })
        };
        let layers = layers::leaves(&reading.map).into_iter().filter_map(layer).collect();
        let (walls, mut ground) = (Walls::of(&reading.map), reading.open_world());
        walls::add_shapes(&reading, &walls, &mut ground)?;
        Ok(Self { reading, layers, walls, clear_of_objects: ground.walkable, dabbed: Cells::new() })
    }

    /// Columns and rows.
    pub fn size(&self) -> [u32; 2] {
        [self.reading.area.width, self.reading.area.height]
    }

    /// Tiled's coordinates of the top left tile. Erasing an edge of an infinite map moves it.
    pub fn origin(&self) -> [i32; 2] {
        [self.reading.area.left, self.reading.area.top]
    }

    /// The tile layers, lowest first.
    pub fn layers(&self) -> &[TileLayer] {
        &self.layers
    }

    /// The gid at `pos` of a layer; 0 if there is none.
    pub fn gid(&self, layer: usize, pos: Pos) -> u32 {
        self.layers.get(layer).zip(self.index(pos)).map_or(0, |(layer, index)| layer.gids[index])
    }

    /// Whether a gid's tile blocks, by its `collides` property, a collision shape or the map's list of walls.
    pub fn blocks(&self, gid: u32) -> bool {
        let tilesets = &self.reading.tilesets;
        tilesets.find(gid).is_some_and(|tile| walls::tile_blocks(tilesets, &self.walls, tile))
    }

    /// Each tileset, laid out for choosing from.
    pub fn palettes(&self) -> Vec<Palette> {
        palette::all(&self.reading.tilesets, [self.reading.map.tile_width, self.reading.map.tile_height])
    }

    /// Decodes the image that a swatch is cut from. Swatches with an equal [`Swatch::image`] share it.
    pub fn image(&self, swatch: &Swatch) -> Result<Image, Diagnostic> {
        palette::image(&self.reading.tilesets, swatch)
    }

    /// Whether [`Self::image`] gives the same pictures here as in `other`, so that they need no second decoding.
    pub fn has_images_of(&self, other: &Self) -> bool {
        self.reading.tilesets.sheets == other.reading.tilesets.sheets
    }

    /// Sets gids on a layer. Cells off the map are passed over, and a cell given twice gets the later gid.
    pub fn paint(&self, layer: usize, cells: &[(Pos, u32)]) -> Result<Change, Diagnostic> {
        let placed =
            cells.iter().filter_map(|&(pos, gid)| Some((self.reading.area.cell(self.index(pos)?), gid)));
        self.write(&Cells::from([(layer, placed.collect())]), |_| {})
    }

    /// Sets gids in memory, where [`Self::gid`] and [`Self::layers`] show them. Those off the map are passed over.
    pub fn dab(&mut self, dabs: &[Dab]) {
        for &Dab { layer, pos, gid } in dabs {
            if let Some((index, tiles)) = self.index(pos).zip(self.layers.get_mut(layer)) {
                tiles.gids[index] = gid;
                self.dabbed.entry(layer).or_default().insert(self.reading.area.cell(index), gid);
            }
        }
    }

    /// The map with every dab so far. No other edit has them.
    pub fn commit(&self) -> Result<Change, Diagnostic> {
        self.write(&self.dabbed, |_| {})
    }

    /// Whether a tile blocks a cell: by its own kind, or by being on a collision layer.
    pub fn is_walled(&self, pos: Pos) -> bool {
        let Some(index) = self.index(pos) else { return false };
        let walls = |it: &TileLayer| it.collision || !it.above && (it.solid || self.blocks(it.gids[index]));
        !self.clear_of_objects[index]
            || self.layers.iter().any(|it| unflipped(it.gids[index]) != 0 && walls(it))
    }

    /// Whether the map is as large as its tiles, so that erasing its edge moves [`Self::origin`].
    pub fn is_infinite(&self) -> bool {
        data::is_infinite(&self.reading.document)
    }

    /// Moves the spawn's object to `pos`, or adds one there.
    pub fn move_spawn(&self, pos: Pos) -> Result<Change, Diagnostic> {
        let document = &self.reading.document;
        self.index(pos).ok_or_else(|| document.refusal("the spawn cannot be off the map"))?;
        change(document, |splices| additions::move_spawn(splices, &self.reading, pos))
    }

    /// Moves the object that marks the exit or the entrance to `pos`, or adds one there.
    pub fn move_end(&self, end: End, pos: Pos) -> Result<Change, Diagnostic> {
        change(&self.reading.document, |splices| marks::move_end(splices, &self.reading, end, pos))
    }

    /// Removes the objects that mark the exit or the entrance, so that the map's open edge serves instead.
    pub fn remove_end(&self, end: End) -> Result<Change, Diagnostic> {
        let objects = Vec::from_iter(end.markers(&self.reading).map(|it| it.start()));
        checked(marks::without(&self.reading.document, &objects), |_| true)
    }

    /// Moves a [thing's object](crate::ThingObject::object) to `pos`.
    pub fn move_object(&self, object: usize, pos: Pos) -> Result<Change, Diagnostic> {
        change(&self.reading.document, |splices| marks::move_object(splices, &self.reading, object, pos))
    }

    /// Removes a [thing's object](crate::ThingObject::object).
    pub fn remove_object(&self, object: usize) -> Result<Change, Diagnostic> {
        checked(marks::without(&self.reading.document, &[object]), |_| true)
    }

    /// All that the map could take for walls, each with whether it does.
    pub fn wall_choices(&self) -> Vec<(Wall, bool)> {
        walls::candidates(&self.reading).into_iter().map(|it| (it.clone(), self.walls.has(&it))).collect()
    }

    /// Says what the map takes for walls, besides `collides` and the collision layer.
    pub fn set_walls(&self, walls: &[Wall]) -> Result<Change, Diagnostic> {
        let lines = Vec::from_iter(walls.iter().map(Wall::key)).join("\n");
        change(&self.reading.document, |splices| splices.set_property(WALLS, &lines))
    }

    /// Has a painted copy take the file `base` for what it was painted over, as after the same change to both.
    pub fn rebase(&self, base: &[u8]) -> Result<Change, Diagnostic> {
        change(&self.reading.document, |splices| painted::remember(splices, base))
    }

    /// Adds an empty tile layer on top. One called `Collision` blocks wherever it has a tile.
    pub fn add_layer(&self, name: &str, visible: bool) -> Result<Change, Diagnostic> {
        let document = &self.reading.document;
        if self.layers.len() == pokelenny_pack::limits::LAYERS {
            return Err(document.past_limit(
                0,
                "the map has the limit of 64 layers",
                "merge some layers in Tiled",
            ));
        }
        change(document, |splices| additions::add_layer(splices, self.reading.area, name, visible))
    }

    /// Sets whether a gid's tile blocks, wherever it is used. Opening a tile deletes its collision shapes.
    pub fn set_blocks(&self, gid: u32, blocks: bool) -> Result<Change, Diagnostic> {
        let Reading { document, tilesets, .. } = &self.reading;
        let (set, id) = tilesets.find(gid).ok_or_else(|| document.refusal("no tileset has that tile"))?;
        let (document, tileset) = tilesets.definition(set, document);
        let differs = blocks != tilesets.blocks((set, id));
        change(
            document,
            |splices| if differs { collision::set(splices, tileset, id, blocks) } else { Ok(()) },
        )
    }

    /// The map with `cells` set, and with `more` changes.
    fn write(&self, cells: &Cells, more: impl FnOnce(&mut Splices)) -> Result<Change, Diagnostic> {
        let mut splices = Splices::new(&self.reading.document);
        for (&layer, cells) in cells {
            paint::paint(&mut splices, self.element(layer)?, cells)?;
        }
        more(&mut splices);
        checked(splices, |new| {
            let layers = new.root.descendants().filter(|it| it.name == "layer").enumerate();
            layers.filter(|it| cells.contains_key(&it.0)).all(|it| data::chunks(new, it.1).is_ok())
        })
    }

    fn element(&self, layer: usize) -> Result<&Element, Diagnostic> {
        let document = &self.reading.document;
        let element = self.layers.get(layer).and_then(|it| document.root.at("layer", it.start));
        element.ok_or_else(|| document.refusal("there is no such layer"))
    }

    fn index(&self, pos: Pos) -> Option<usize> {
        let [width, height] = self.size();
        (pos.x < width && pos.y < height).then(|| (pos.y * width + pos.x) as usize)
    }
}

fn change(
    document: &Document,
    edit: impl FnOnce(&mut Splices) -> Result<(), Diagnostic>,
) -> Result<Change, Diagnostic> {
    let mut splices = Splices::new(document);
    edit(&mut splices)?;
    checked(splices, |_| true)
}

/// An edit that would leave an odd file unreadable is refused, so that no map is ever lost to it.
fn checked(splices: Splices, is_sound: impl FnOnce(&Document) -> bool) -> Result<Change, Diagnostic> {
    let document = splices.document;
    let (path, bytes) = (document.path.clone(), splices.finish());
    let mut items_left = syntax::ITEMS;
    match Document::parse(&path, &bytes, &document.root.name, &mut items_left) {
        Ok(new) if is_sound(&new) => Ok(Change { path, bytes }),
        _ => Err(document.refusal("the file is written in a way that the editor cannot change")),
    }
}
