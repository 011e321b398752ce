//! From a map that has been read to the pack's [`World`].

use std::collections::btree_map::Entry;
use std::collections::{BTreeMap, BTreeSet};

use pokelenny_files::diagnostic::{Diagnostic, Fix, Subject};
use pokelenny_pack::{Cell, Frame, Layer, Pos, Tile, World};
use tiled::RenderOrder;

use super::data::{self, TILE_BITS};
use super::layers::{self, Leaf};
use super::links::Links;
use super::reading::Reading;
use super::syntax::quoted;
use super::tilesets::{Cutout, TileId, Tilesets};
use super::{atlas, crossings, ignored, spawn};

/// The longest that a frame may show, so that an animation's length fits any counter.
const FRAME_MILLIS: u32 = 600_000;

/// Different tiles that a map may use.
const TILES: usize = 1 << 17;

pub(super) fn build(mut reading: Reading, links: &mut Links) -> Result<World, Diagnostic> {
    ignored::report(&reading, links);
    let mut world = World::default();
    [world.width, world.height] = [reading.area.width, reading.area.height];
    world.tile_size = [reading.map.tile_width, reading.map.tile_height];
    world.right_to_left = matches!(reading.map.render_order, RenderOrder::LeftDown | RenderOrder::LeftUp);
    world.bottom_to_top = matches!(reading.map.render_order, RenderOrder::RightUp | RenderOrder::LeftUp);
    world.walkable = vec![true; reading.area.len()];

    let mut chunks = std::mem::take(&mut reading.chunks);
    let mut census = Census { reading: &reading, known: BTreeMap::new(), drawn: Vec::new() };
    for leaf in layers::leaves(&reading.map) {
        if let Some(chunks) = chunks.remove(&leaf.layer.id()) {
            census.add_layer(leaf, data::flatten(chunks, reading.area), &mut world, links)?;
        }
    }
    add_tiles(&reading, &census.drawn, &mut world)?;
    if !world.walkable.contains(&false) {
        links.diagnostics.push(
            Diagnostic::warning(
                "no-collision",
                &reading.document.path,
                "no tile is blocked, so the player can walk everywhere",
                "give tiles the property `collides`, or paint on a layer named Collision",
            )
            .fixed_by(Fix::EditWalls),
        );
    }
    world.spawn = place_spawn(&reading, &world, links);
    world.crossings = crossings::find(&world);
    Ok(world)
}

/// What is known of a gid.
#[derive(Clone, Copy)]
struct Known {
    tile: TileId,
    blocks: bool,
    /// Its index in [`World::tiles`], once a layer draws it.
    index: Option<usize>,
}

/// The tiles that the layers use.
struct Census<'a> {
    reading: &'a Reading,
    known: BTreeMap<u32, Known>,
    drawn: Vec<TileId>,
}

impl Census<'_> {
    fn look_up(&mut self, gid: u32, is_drawn: bool) -> Option<Known> {
        let tilesets = &self.reading.tilesets;
        let known = match self.known.entry(gid) {
            Entry::Occupied(entry) => entry.into_mut(),
            Entry::Vacant(entry) => {
                let tile = tilesets.find(gid)?;
                entry.insert(Known { tile, blocks: tilesets.blocks(tile), index: None })
            }
        };
        if is_drawn && known.index.is_none() {
            known.index = Some(self.drawn.len());
            self.drawn.push(known.tile);
        }
        Some(*known)
    }

    fn add_layer(
        &mut self,
        Leaf { layer, style }: Leaf,
        gids: Vec<u32>,
        world: &mut World,
        links: &mut Links,
    ) -> Result<(), Diagnostic> {
        let mut cells = vec![Cell::EMPTY; if style.is_drawn() { gids.len() } else { 0 }];
        let mut unknown = None;
        let mut last = (0, None);
        for (index, gid) in gids.into_iter().enumerate().filter(|(_, gid)| gid & TILE_BITS != 0) {
            if last.0 != gid & TILE_BITS {
                last = (gid & TILE_BITS, self.look_up(gid & TILE_BITS, style.is_drawn()));
                if self.known.len() > TILES {
                    let message = "the map is past the limit of 131,072 different tiles";
                    return Err(self.reading.document.past_limit(
                        layer.id() as usize,
                        message,
                        "use fewer, larger tiles",
                    ));
                }
            }
            let Some(known) = last.1 else {
                unknown.get_or_insert((index as u32, last.0));
                continue;
            };
            if style.collision || (known.blocks && !style.above) {
                world.walkable[index] = false;
            }
            if let (Some(cell), Some(tile)) = (cells.get_mut(index), known.index) {
                *cell = Cell::new(tile, [gid >> 31 & 1 == 1, gid >> 30 & 1 == 1, gid >> 29 & 1 == 1]);
            }
        }
        if let Some((index, gid)) = unknown {
            let (document, pos) =
                (&self.reading.document, Pos::new(index % world.width, index / world.width));
            links.report("unknown-tile", || {
                let name = quoted(&layer.name);
                let message = format!("the layer {name} has tile {gid} at {pos}, which no tileset has");
                let hint = "paint over it, or restore the tileset or the larger image that had it";
                let error = Diagnostic::error("unknown-tile", &document.path, message, hint);
                error.at_line(document.line(layer.id() as usize)).about(Subject::Tile(pos))
            });
        }
        if style.is_drawn() {
            world.layers.push(Layer { above: style.above, offset: style.offset, color: style.color, cells });
        }
        Ok(())
    }
}

/// A tile's pictures, each with how long it shows. A frame whose tile is gone is left out.
fn frames(tilesets: &Tilesets, (set, id): TileId, cell: [u32; 2]) -> Vec<(Cutout, u32)> {
    let picture = |id| tilesets.placed((set, id), cell).map(|(cutout, _)| cutout);
    let animation = tilesets.parsed[set].get_tile(id).and_then(|it| it.animation.clone());
    let timed = |it: tiled::Frame| Some((picture(it.tile_id)?, it.duration.clamp(1, FRAME_MILLIS)));
    let frames: Vec<_> = animation.into_iter().flatten().filter_map(timed).collect();
    if frames.is_empty() { picture(id).into_iter().map(|it| (it, 0)).collect() } else { frames }
}

fn add_tiles(reading: &Reading, drawn: &[TileId], world: &mut World) -> Result<(), Diagnostic> {
    let (tilesets, path, cell) = (&reading.tilesets, &reading.document.path, world.tile_size);
    let frames: Vec<_> = drawn.iter().map(|&tile| frames(tilesets, tile, cell)).collect();
    let cutouts: BTreeSet<_> = frames.iter().flatten().map(|(cutout, _)| *cutout).collect();
    let (atlases, slots) = atlas::pack(path, &tilesets.sheets, &cutouts)?;
    let frame = |(cutout, millis)| Frame { atlas: slots[&cutout].0, rect: slots[&cutout].1, millis };
    let tile = |(&tile, frames): (&TileId, Vec<_>)| Tile {
        offset: tilesets.placed(tile, cell).map_or([0; 2], |(_, offset)| offset),
        frames: frames.into_iter().map(frame).collect(),
    };
    world.tiles = drawn.iter().zip(frames).map(tile).collect();
    world.atlases = atlases;
    Ok(())
}

fn place_spawn(reading: &Reading, world: &World, links: &mut Links) -> Pos {
    let (document, marker) = (&reading.document, spawn::marker(reading));
    let marked =
        marker.and_then(|it| Some(Pos::new(it.cell[0].try_into().ok()?, it.cell[1].try_into().ok()?)));
    if let Some(pos) = marked.filter(|&pos| world.is_walkable(pos)) {
        return pos;
    }
    let Some(pos) = marker.map_or_else(|| spawn::fallback(world), |it| spawn::nearest(world, it.cell)) else {
        let hint = "clear some ground: erase it from the collision layer, or turn off its tiles' `collides`";
        links.diagnostics.push(
            Diagnostic::error("no-ground", &document.path, "every tile is blocked", hint)
                .fixed_by(Fix::EditWalls),
        );
        return Pos::default();
    };
    if let Some(marker) = marker {
        let place = marked.filter(|&it| world.index(it).is_some());
        let fault = place.map_or("off the map".to_owned(), |it| format!("on the blocked tile {it}"));
        let message = format!("the spawn is {fault}, so the player starts at {pos}");
        let warning =
            Diagnostic::warning("spawn-blocked", &document.path, message, "move it onto open ground");
        let warning = warning.at_line(document.line(marker.start)).about(Subject::Tile(place.unwrap_or(pos)));
        links.diagnostics.push(warning);
    }
    pos
}
