//! What a map offers to build with: its terrains, its plain ground, and the tiles that make up props.

use std::collections::BTreeMap;

use pokelenny_pack::Pos;

use super::wang::WangSet;
use super::{Canvas, TileLayer, unflipped};
use crate::syntax::Element;

/// One colour of a Wang set: something that is painted with the right edges.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Terrain {
    /// Its name in Tiled.
    pub name: String,
    /// Its top left, top right, bottom left and bottom right tiles where it is a small patch.
    pub sample: [u32; 4],
    /// The layer that it is painted on.
    pub layer: usize,
    pub(super) set: usize,
    pub(super) color: u8,
}

/// What a tile's properties say of the prop that it is part of.
pub(super) struct Tag {
    pub prop: String,
    pub layer: Option<String>,
}

/// What is known of a map's tiles. It holds for as long as the map keeps its tilesets and its layers.
pub struct Kit {
    pub(super) sets: Vec<WangSet>,
    pub(super) terrains: Vec<Terrain>,
    pub(super) tags: BTreeMap<u32, Tag>,
    /// The lowest layer that is drawn, which is never left bare.
    pub(super) lowest: Option<usize>,
    /// The variants of that layer's plain ground.
    ground: Vec<u32>,
}

impl Kit {
    /// Studies a map and its tilesets.
    pub fn of(canvas: &Canvas) -> Self {
        let (tilesets, lowest) = (&canvas.reading.tilesets, under(canvas).next());
        let (sets, terrains, tags, ground) = Default::default();
        let mut kit = Self { sets, terrains, tags, lowest, ground };
        for (set, &first_gid) in tilesets.first_gids.iter().enumerate() {
            let (_, tileset) = tilesets.definition(set, &canvas.reading.document);
            let exists = |gid| tilesets.find(gid).is_some_and(|it| it.0 == set);
            kit.sets.extend(WangSet::all(tileset, first_gid, exists));
            kit.tags
                .extend(tileset.all("tile").filter_map(|it| tag(it, first_gid)).filter(|it| exists(it.0)));
        }
        let counts = Vec::from_iter(canvas.layers().iter().map(census));
        kit.terrains = kit.sets.iter().enumerate().flat_map(|it| terrains_of(canvas, &counts, it)).collect();
        kit.ground = lowest.map(|layer| kit.plain_tiles(canvas, &counts[layer])).unwrap_or_default();
        kit
    }

    /// The terrains, in the order of the tilesets.
    pub fn terrains(&self) -> &[Terrain] {
        &self.terrains
    }

    /// What a cell of a layer holds when nothing is there: plain ground on the lowest, and no tile on the others.
    pub fn bare(&self, layer: usize, pos: Pos) -> u32 {
        if Some(layer) == self.lowest { pick(&self.ground, pos) } else { 0 }
    }

    pub(super) fn is_terrain(&self, gid: u32) -> bool {
        self.sets.iter().any(|it| it.has(gid))
    }

    /// The commonest open tile that is no terrain's, with its neighbours in the tileset that are about as common.
    fn plain_tiles(&self, canvas: &Canvas, counts: &BTreeMap<u32, usize>) -> Vec<u32> {
        let rank = |gid: u32| (!canvas.blocks(gid), !self.is_terrain(gid));
        let Some((&top, &most)) = counts.iter().max_by_key(|&(&gid, &count)| (rank(gid), count)) else {
            return Vec::new();
        };
        let is_variant =
            |gid: &u32| rank(*gid) == (true, true) && counts.get(gid).is_some_and(|count| 2 * count >= most);
        let before = (1..top).rev().take_while(is_variant);
        let mut tiles = Vec::from_iter(before.chain([top]).chain((top + 1..).take_while(is_variant)));
        tiles.sort_unstable();
        tiles
    }
}

/// One of `gids`, always the same for a cell, in no pattern that the eye finds.
pub(super) fn pick(gids: &[u32], Pos { x, y }: Pos) -> u32 {
    let mixed = (x.wrapping_mul(0x9e37_79b1) ^ y.wrapping_mul(0x85eb_ca77)).wrapping_mul(0xc2b2_ae3d) >> 16;
    (mixed as usize).checked_rem(gids.len()).map_or(0, |index| gids[index])
}

/// The layers that are drawn under the player, lowest first.
pub(super) fn under(canvas: &Canvas) -> impl Iterator<Item = usize> {
    canvas.layers().iter().enumerate().filter(|(_, it)| it.drawn.is_some() && !it.above).map(|it| it.0)
}

pub(super) fn layer_named(canvas: &Canvas, name: Option<&str>) -> Option<usize> {
    canvas.layers().iter().position(|it| name.is_some_and(|name| it.name.eq_ignore_ascii_case(name)))
}

fn tag(tile: &Element, first_gid: u32) -> Option<(u32, Tag)> {
    let text = |name| tile.property(name)?.get("value").filter(|it| !it.is_empty()).map(str::to_owned);
    let tag = Tag { prop: text("prop")?, layer: text("layer") };
    Some((first_gid.checked_add(tile.get("id")?.trim().parse().ok()?)?, tag))
}

/// How often a layer uses each tile.
fn census(layer: &TileLayer) -> BTreeMap<u32, usize> {
    let mut counts = BTreeMap::new();
    for run in layer.gids.chunk_by(|a, b| a == b).filter(|run| unflipped(run[0]) != 0) {
        *counts.entry(unflipped(run[0])).or_default() += run.len();
    }
    counts
}

/// A set goes on the layer that it names, or else where the map has most of it, or else just over the ground.
fn terrains_of(
    canvas: &Canvas,
    counts: &[BTreeMap<u32, usize>],
    (index, set): (usize, &WangSet),
) -> Vec<Terrain> {
    let uses =
        |layer: &usize| counts[*layer].iter().filter(|it| set.has(*it.0)).map(|it| it.1).sum::<usize>();
    let usual = || under(canvas).max_by_key(uses).filter(|it| uses(it) > 0);
    let layer = layer_named(canvas, set.layer.as_deref()).or_else(usual).or(under(canvas).take(2).last());
    let terrain = |(color, name): (u8, &String)| {
        let facing = |corner: usize| {
            let mut wanted = [0; 8];
            wanted[corner] = if set.has_corners { color } else { 0 };
            [wanted[corner - 1], wanted[(corner + 1) % 8]] = [if set.has_edges { color } else { 0 }; 2];
            set.nearest(wanted, color).into_iter().find(|&gid| set.pattern(gid).contains(&color))
        };
        let sample = [facing(3)?, facing(5)?, facing(1)?, facing(7)?];
        Some(Terrain { name: name.clone(), sample, layer: layer?, set: index, color })
    };
    (1..=u8::MAX).zip(&set.colors).filter_map(terrain).collect()
}
