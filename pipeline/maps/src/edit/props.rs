//! Props and regions: putting down, taking up and copying several tiles at once, without cutting a prop.
//!
//! A map does not record its props. One is known by tiles that lie on the map as they do in their tileset.

use std::collections::{BTreeMap, BTreeSet};

use pokelenny_pack::Pos;

use super::block::{Block, Dab, FLIPS, step};
use super::kit::{Kit, layer_named, under};
use super::wang::AROUND;
use super::{Canvas, unflipped};

/// The tiles of a prop. More than these are a picture that the whole map was cut from.
const MOST_TILES: usize = 400;
/// Those of a small one, such as a tree.
const SMALL: usize = 6;
/// The props that are offered from a map whose tilesets name none.
const MOST_FOUND: usize = 200;
/// The uses of each tile that are looked at to find them, which keeps that quick on a large map.
const USES_STUDIED: usize = 8;

/// Something that is placed whole, such as a house or a tree.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Prop {
    /// Its name in the tileset; empty if it was only found on the map.
    pub name: String,
    /// Its tiles.
    pub block: Block,
}

/// What all the tiles of one prop on a map have in common.
#[derive(PartialEq, Eq)]
struct Anchor<'a> {
    set: usize,
    /// The cell on which the tileset's first tile would lie.
    origin: [i64; 2],
    flips: u32,
    name: Option<&'a str>,
}

impl Kit {
    /// The props that the tilesets name, or if they name none, those that stand on the map.
    pub fn props(&self, canvas: &Canvas) -> Vec<Prop> {
        if self.tags.is_empty() { self.found(canvas) } else { self.named(canvas) }
    }

    /// The highest prop that has a tile on a cell, with its top left corner.
    pub fn prop_at(&self, canvas: &Canvas, pos: Pos) -> Option<(Pos, Block)> {
        let mut layers = Vec::from_iter(0..canvas.layers().len());
        layers.sort_by_key(|&it| canvas.layers()[it].above);
        layers.into_iter().rev().find_map(|layer| Block::around(self.whole(canvas, layer, pos)))
    }

    /// Puts a prop down, in place of those that it would cut into. `None` if one of them is larger than it.
    pub fn place(&self, canvas: &Canvas, prop: &Block, corner: [i32; 2]) -> Option<Vec<Dab>> {
        let dabs = Vec::from_iter(prop.at(corner).filter(|it| canvas.index(it.pos).is_some()));
        let is_clear = self.cut(canvas, &dabs).iter().all(|it| it.len() <= prop.tiles.len());
        is_clear.then(|| self.without_cutting(canvas, dabs))
    }

    /// Takes up a prop or a region, which has its corner on a cell.
    pub fn lift(&self, block: &Block, corner: [i32; 2]) -> Vec<Dab> {
        block.at(corner).map(|it| self.lifted(it)).collect()
    }

    /// Takes up every prop that has a tile on one of `cells`.
    pub fn lift_props(&self, canvas: &Canvas, cells: impl Iterator<Item = Pos>) -> Vec<Dab> {
        let tiles = cells.flat_map(|pos| (0..canvas.layers().len()).map(move |it| dab_at(canvas, it, pos)));
        self.touched(canvas, tiles).into_iter().flatten().map(|it| self.lifted(it)).collect()
    }

    /// Takes up the plants and other small props that stand on one of `cells`. Buildings stay.
    pub fn weed(&self, canvas: &Canvas, cells: impl Iterator<Item = Pos>) -> Vec<Dab> {
        let feet = cells.flat_map(|pos| under(canvas).map(move |it| dab_at(canvas, it, pos)));
        let small = self.touched(canvas, feet).into_iter().filter(|it| it.len() <= SMALL);
        small.flatten().map(|it| self.lifted(it)).collect()
    }

    /// All the layers of the rectangle that has these corners, without the props that reach out of it.
    pub fn copy(&self, canvas: &Canvas, first: Pos, last: Pos) -> Block {
        let (columns, rows) = (first.x..=last.x, first.y..=last.y);
        let row = |layer, y| columns.clone().map(move |x| dab_at(canvas, layer, Pos::new(x, y)));
        let layer = |layer| rows.clone().flat_map(move |y| row(layer, y));
        let mut tiles = Vec::from_iter((0..canvas.layers().len()).flat_map(layer).filter(|it| it.gid != 0));
        let is_on_rim =
            |it: &&Dab| [first.x, last.x].contains(&it.pos.x) || [first.y, last.y].contains(&it.pos.y);
        let is_inside = |it: &Dab| columns.contains(&it.pos.x) && rows.contains(&it.pos.y);
        let rim = self.touched(canvas, tiles.iter().filter(is_on_rim).copied());
        let left: BTreeSet<_> = rim.into_iter().filter(|it| !it.iter().all(is_inside)).flatten().collect();
        tiles.retain(|it| !left.contains(it));
        tiles.iter_mut().for_each(|it| it.pos = Pos::new(it.pos.x - first.x, it.pos.y - first.y));
        tiles.sort_unstable();
        Block { size: [last.x - first.x + 1, last.y - first.y + 1], tiles }
    }

    /// `dabs`, after those that take up every prop which they would cut into.
    pub fn without_cutting(&self, canvas: &Canvas, dabs: Vec<Dab>) -> Vec<Dab> {
        self.cut(canvas, &dabs).into_iter().flatten().map(|it| self.lifted(it)).chain(dabs).collect()
    }

    fn lifted(&self, tile: Dab) -> Dab {
        Dab { gid: self.bare(tile.layer, tile.pos), ..tile }
    }

    fn cut(&self, canvas: &Canvas, dabs: &[Dab]) -> Vec<Vec<Dab>> {
        self.touched(canvas, dabs.iter().copied().filter(|it| canvas.gid(it.layer, it.pos) != it.gid))
    }

    /// The props that have a tile in the place of one of `dabs`.
    fn touched(&self, canvas: &Canvas, dabs: impl Iterator<Item = Dab>) -> Vec<Vec<Dab>> {
        let mut seen = BTreeSet::new();
        let prop = |Dab { layer, pos, .. }| {
            let tiles =
                if seen.contains(&(layer, pos)) { Vec::new() } else { self.whole(canvas, layer, pos) };
            seen.extend(tiles.iter().map(|it| (it.layer, it.pos)));
            (!tiles.is_empty()).then_some(tiles)
        };
        dabs.filter_map(prop).collect()
    }

    /// The tiles of the prop that has one on this cell of this layer; none if there is no prop.
    fn whole(&self, canvas: &Canvas, layer: usize, pos: Pos) -> Vec<Dab> {
        let Some(anchor) = self.anchor(canvas, layer, pos) else { return Vec::new() };
        let (mut tiles, mut pending, mut seen) = (Vec::new(), vec![pos], BTreeSet::from([pos]));
        while let Some(pos) = pending.pop().filter(|_| tiles.len() <= MOST_TILES) {
            let fits = |&layer: &usize| self.anchor(canvas, layer, pos).as_ref() == Some(&anchor);
            let Some(layer) = (0..canvas.layers().len()).rfind(fits) else { continue };
            tiles.push(dab_at(canvas, layer, pos));

            pending.extend(AROUND.into_iter().filter_map(|it| step(pos, it)).filter(|&it| seen.insert(it)));
        }
        // Without a name, what neither blocks nor covers the player is part of the floor.
        let stands =
            |it: &Dab| canvas.layers()[it.layer].above || canvas.blocks(it.gid) || canvas.is_walled(it.pos);
        let is_prop = tiles.len() <= MOST_TILES && (anchor.name.is_some() || tiles.iter().any(stands));
        if is_prop { tiles } else { Vec::new() }
    }

    fn anchor(&self, canvas: &Canvas, layer: usize, pos: Pos) -> Option<Anchor<'_>> {
        let gid =
            Some(canvas.gid(layer, pos)).filter(|&it| it != 0 && canvas.layers()[layer].drawn.is_some())?;
        let name = self.tags.get(&unflipped(gid)).map(|it| it.prop.as_str());
        if name.is_none() && (Some(layer) == self.lowest || self.is_terrain(gid)) {
            return None;
        }
        let (set, mut cell) = on_sheet(canvas, gid)?;
        if gid & FLIPS[2] != 0 {
            cell.reverse();
        }
        let along = |axis: usize, at: u32| {
            i64::from(at) + i64::from(cell[axis]) * if gid & FLIPS[axis] == 0 { -1 } else { 1 }
        };
        Some(Anchor { set, origin: [along(0, pos.x), along(1, pos.y)], flips: gid ^ unflipped(gid), name })
    }

    fn named(&self, canvas: &Canvas) -> Vec<Prop> {
        let above = canvas.layers().iter().rposition(|it| it.above && it.drawn.is_some());
        let mut props: BTreeMap<_, Vec<_>> = BTreeMap::new();
        for (&gid, tag) in &self.tags {
            let is_above = tag.layer.as_deref().is_some_and(|it| it.eq_ignore_ascii_case("above"));
            let layer = layer_named(canvas, tag.layer.as_deref()).or(above.filter(|_| is_above));
            if let Some((layer, (set, cell))) = layer.or(under(canvas).last()).zip(on_sheet(canvas, gid)) {
                props.entry((&tag.prop, set)).or_default().push(Dab { layer, pos: cell.into(), gid });
            }
        }
        let prop = |((name, _), tiles): ((&String, _), _)| {
            Some(Prop { name: name.clone(), block: Block::around(tiles)?.1 })
        };
        largest_first(props.into_iter().filter_map(prop).collect())
    }

    fn found(&self, canvas: &Canvas) -> Vec<Prop> {
        let [width, height] = canvas.size();
        let cells = |layer| {
            (0..height).flat_map(move |y| (0..width).map(move |x| dab_at(canvas, layer, Pos::new(x, y))))
        };
        let mut uses = BTreeMap::new();
        let is_early = |it: &Dab| *uses.entry(it.gid).and_modify(|it| *it += 1).or_insert(1) <= USES_STUDIED;
        let tiles = (0..canvas.layers().len())
            .flat_map(cells)
            .filter(|it| it.gid != 0 && it.gid == unflipped(it.gid));
        let prop = |tiles| Some(Prop { name: String::new(), block: Block::around(tiles)?.1 });
        let mut props = largest_first(
            self.touched(canvas, tiles.filter(is_early)).into_iter().filter_map(prop).collect(),
        );
        // What is left of a prop at the map's edge is no prop of its own.
        let mut offered = BTreeSet::new();
        props.retain(|prop| prop.block.tiles.iter().filter(|it| offered.insert(it.gid)).count() > 0);
        props.truncate(MOST_FOUND);
        props
    }
}

fn largest_first(mut props: Vec<Prop>) -> Vec<Prop> {
    props.sort_by_key(|it| std::cmp::Reverse(it.block.tiles.len()));
    props
}

fn dab_at(canvas: &Canvas, layer: usize, pos: Pos) -> Dab {
    Dab { layer, pos, gid: canvas.gid(layer, pos) }
}

/// A tile's tileset, and its column and row there. In a collection of images, no two tiles are neighbours.
fn on_sheet(canvas: &Canvas, gid: u32) -> Option<(usize, [u32; 2])> {
    let (set, id) = canvas.reading.tilesets.find(gid)?;
    let columns = canvas.reading.tilesets.grid(set).map(|it| it[0]).filter(|&it| it > 0);
    Some((set, columns.map_or([id.saturating_mul(2), 0], |columns| [id % columns, id / columns])))
}
