//! From a map that has been read to the pack's [`World`].

use std::collections::BTreeMap;
use std::collections::btree_map::Entry;

use pokelenny_files::diagnostic::{Diagnostic, Fix, Subject};
use pokelenny_pack::{Cell, Layer, Pos, World, limits};
use tiled::RenderOrder;

use super::art::{Art, Gallery, flips};
use super::data::{self, TILE_BITS};
use super::layers::{self, Leaf};
use super::links::Links;
use super::marks::{self, End};
use super::reading::Reading;
use super::sketch::Sketch;
use super::syntax::quoted;
use super::tilesets::TileId;
use super::wall::{Wall, Walls};
use super::{crossings, ignored, scenery, spawn, walls};

/// Different tiles that a map may use.
const TILES: usize = 1 << 17;

/// Gives `sketch` its world, its tiles and its ends.
pub(super) fn build(mut reading: Reading, links: &mut Links, sketch: &mut Sketch) -> Result<(), Diagnostic> {
    ignored::report(&reading, links);
    let mut world = reading.open_world();
    world.right_to_left = matches!(reading.map.render_order, RenderOrder::LeftDown | RenderOrder::LeftUp);
    world.bottom_to_top = matches!(reading.map.render_order, RenderOrder::RightUp | RenderOrder::LeftUp);

    let mut chunks = std::mem::take(&mut reading.chunks);
    let walls = Walls::of(&reading.map);
    let mut census =
        Census { reading: &reading, walls: &walls, known: BTreeMap::new(), drawn: Gallery::default() };
    for leaf in layers::leaves(&reading.map) {
        if let Some(chunks) = chunks.remove(&leaf.layer.id()) {
            census.add_layer(leaf, data::flatten(chunks, reading.area), &mut world, links)?;
        } else {
            world.layers.extend(scenery::layers(&reading, leaf, &mut census.drawn));
        }
        if world.layers.len() > limits::LAYERS || census.drawn.tiles.len() > TILES {
            let message =
                "with its scenery, the map is past the limit of 64 layers or 131,072 different tiles";
            return Err(reading.document.past_limit(
                leaf.layer.id() as usize,
                message,
                "merge or hide some layers",
            ));
        }
    }
    walls::add_shapes(&reading, &walls, &mut world)?;
    if walls.has(&Wall::Empty) {
        let void = walls::void(&world);
        world.walkable.iter_mut().zip(void).for_each(|(open, void)| *open &= !void);
    }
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
    [sketch.loaded.exit, sketch.loaded.entrance] =
        [End::Exit, End::Entrance].map(|it| place_end(&reading, &world, it));
    sketch.tiles = census.drawn.tiles;
    (sketch.loaded.world, sketch.sheets) = (Some(world), reading.tilesets.sheets);
    Ok(())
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
    walls: &'a Walls,
    known: BTreeMap<u32, Known>,
    drawn: Gallery,
}

impl Census<'_> {
    fn look_up(&mut self, gid: u32, is_drawn: bool) -> Option<Known> {
        let tilesets = &self.reading.tilesets;
        let known = match self.known.entry(gid) {
            Entry::Occupied(entry) => entry.into_mut(),
            Entry::Vacant(entry) => {
                let tile = tilesets.find(gid)?;
                entry.insert(Known {
                    tile,
                    blocks: walls::tile_blocks(tilesets, self.walls, tile),
                    index: None,
                })
            }
        };
        if is_drawn && known.index.is_none() {
            let cell = [self.reading.map.tile_width, self.reading.map.tile_height];
            known.index = Some(self.drawn.add(Art::of(tilesets, known.tile, Some(cell))));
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
            if style.collision || ((known.blocks || style.solid) && !style.above) {
                world.walkable[index] = false;
            }
            if let (Some(cell), Some(tile)) = (cells.get_mut(index), known.index) {
                *cell = Cell::new(tile, flips(gid));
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

/// The tile of the first object that marks an end on ground that can be walked to.
fn place_end(reading: &Reading, world: &World, end: End) -> Option<Pos> {
    let mut marked = end.markers(reading).filter_map(|it| marks::pos(&it)).peekable();
    marked.peek()?;
    let reached = world.reachable(world.spawn, &[]);
    let pos = marked.find(|&it| world.index(it).is_some_and(|index| reached[index]))?;
    Some(end.against_the_wall(world, pos))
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
