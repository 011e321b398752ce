//! The walls that are not tiles, and all that a map could take for walls.

use std::collections::BTreeSet;

use pokelenny_files::diagnostic::Diagnostic;
use pokelenny_pack::{Pos, World};

use super::objects::{self, Item};
use super::reading::Reading;
use super::shapes::Mason;
use super::tilesets::{TileId, Tilesets};
use super::wall::{Wall, Walls};
use super::{layers, marks, spawn};

fn object_labels(item: &Item) -> Vec<Wall> {
    let object = &item.object;
    let mut labels =
        Wall::labels(Some(Wall::Object(object.name.to_lowercase())), &item.class(), &object.properties);
    // Before Tiled had classes, many maps said it in a property.
    labels.extend(item.property("type").map(|it| Wall::Class(it.trim().to_lowercase())));
    labels
}

fn tile_labels(tilesets: &Tilesets, (set, id): TileId) -> Vec<Wall> {
    let tile = tilesets.parsed[set].get_tile(id);
    tile.map(|it| Wall::labels(None, &it.user_type, &it.properties)).unwrap_or_default()
}

/// Whether a tile blocks, in itself or by a map's list.
pub(super) fn tile_blocks(tilesets: &Tilesets, walls: &Walls, tile: TileId) -> bool {
    tilesets.blocks(tile) || walls.has_any(|| tile_labels(tilesets, tile))
}

fn has_blocking_tile(reading: &Reading, walls: &Walls, item: &Item) -> bool {
    let tile = item.gid().and_then(|gid| reading.tilesets.find(gid));
    tile.is_some_and(|it| tile_blocks(&reading.tilesets, walls, it))
}

/// Blocks the cells under the objects that are walls.
pub(super) fn add_shapes(reading: &Reading, walls: &Walls, world: &mut World) -> Result<(), Diagnostic> {
    let (mut mason, spawn) = (Mason::new(world), spawn::marker(reading).map(|it| it.start));
    for item in objects::all(reading).filter(|it| Some(it.start()) != spawn && !marks::is_mark(it)) {
        if item.leaf.style.solid || walls.has_any(|| object_labels(&item)) {
            mason.shape(&item);
        } else if walls.has(&Wall::TileObjects) && has_blocking_tile(reading, walls, &item) {
            mason.foot(&item);
        }
        if mason.is_exhausted() {
            let message = "the walls' shapes together cover more than the limit of 64 million cells";
            return Err(reading.document.past_limit(item.start(), message, "use fewer, or smaller ones"));
        }
    }
    Ok(())
}

/// Row by row, whether each cell shows nothing and is joined to the map's edge by others like it.
pub(super) fn void(world: &World) -> Vec<bool> {
    let is_empty = |index: usize| world.layers.iter().all(|it| it.above || it.cells[index].tile().is_none());
    let rows = (0..world.height).flat_map(|y| [0, world.width - 1].map(|x| Pos::new(x, y)));
    let columns = (0..world.width).flat_map(|x| [0, world.height - 1].map(|y| Pos::new(x, y)));
    let (mut void, mut pending) = (vec![false; world.walkable.len()], Vec::from_iter(rows.chain(columns)));
    while let Some(pos) = pending.pop() {
        if let Some(index) = world.index(pos).filter(|&index| !void[index] && is_empty(index)) {
            void[index] = true;
            pending.extend(world.neighbours(pos));
        }
    }
    void
}

/// All in a map that could be taken for walls, and does not block already.
pub(super) fn candidates(reading: &Reading) -> BTreeSet<Wall> {
    let (tilesets, walls) = (&reading.tilesets, Walls::of(&reading.map));
    let mut found = BTreeSet::from([Wall::Empty]);
    for (set, tileset) in tilesets.parsed.iter().enumerate() {
        found.extend(tileset.tiles().flat_map(|(id, _)| tile_labels(tilesets, (set, id))));
    }
    // These mean something to the game or the editor already.
    for name in ["collides", "prop", "layer"] {
        found.remove(&Wall::Property(name.to_owned()));
    }
    for item in objects::all(reading).filter(|it| !marks::is_mark(it)) {
        found.extend(object_labels(&item));
        found.extend(has_blocking_tile(reading, &walls, &item).then_some(Wall::TileObjects));
    }
    layers::visit(&reading.map, |layer, style| {
        let has_only_tiles = layer.as_tile_layer().is_some();
        if !(has_only_tiles && (style.collision || style.above)) && layer.as_image_layer().is_none() {
            found.extend(layers::labels(&layer));
        }
    });
    found
}
