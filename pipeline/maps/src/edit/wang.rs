//! A tileset's Wang sets, which say of each tile what lies along its edges and at its corners.

use std::collections::BTreeMap;

use super::block::FLIPS;
use crate::data::TILE_BITS;
use crate::syntax::Element;

/// A colour for each side and corner, clockwise from the top. 0 is none of the set's.
pub(super) type Pattern = [u8; 8];

/// The direction of each part of a [`Pattern`]. The odd ones are corners.
pub(super) const AROUND: [[i32; 2]; 8] =
    [[0, -1], [1, -1], [1, 0], [1, 1], [0, 1], [-1, 1], [-1, 0], [-1, -1]];

pub(super) struct WangSet {
    /// The name of each colour, from colour 1.
    pub colors: Vec<String>,
    /// The layer that its property `layer` names.
    pub layer: Option<String>,
    pub has_edges: bool,
    pub has_corners: bool,
    patterns: BTreeMap<u32, Pattern>,
}

impl WangSet {
    /// The sets of a tileset, of those tiles that `exist`.
    pub(super) fn all(tileset: &Element, first_gid: u32, exists: impl Fn(u32) -> bool) -> Vec<Self> {
        let tile = |tile: &Element| {
            let gid = first_gid.checked_add(tile.get("tileid")?.trim().parse().ok()?)?;
            let colors = tile.get("wangid")?.split(',').map(|it| it.trim().parse().ok());
            let pattern: Pattern = colors.collect::<Option<Vec<u8>>>()?.try_into().ok()?;
            exists(gid).then_some((gid, pattern))
        };
        let set = |set: &Element| {
            let patterns: BTreeMap<_, _> = set.all("wangtile").filter_map(tile).collect();
            let uses =
                |first| patterns.values().any(|it| it.iter().skip(first).step_by(2).any(|&it| it != 0));
            let name = |color: &Element| {
                let own = color.get("name").filter(|it| !it.trim().is_empty());
                own.or(set.get("name")).unwrap_or_default().to_owned()
            };
            Self {
                colors: set.all("wangcolor").take(u8::MAX.into()).map(name).collect(),
                layer: set.property("layer").and_then(|it| it.get("value")).map(str::to_owned),
                has_edges: uses(0),
                has_corners: uses(1),
                patterns,
            }
        };
        tileset.all("wangsets").flat_map(|it| it.all("wangset")).map(set).collect()
    }

    pub(super) fn has(&self, gid: u32) -> bool {
        self.patterns.contains_key(&(gid & TILE_BITS))
    }

    /// The pattern of a gid as it is flipped; all 0 for a tile of no such set.
    pub(super) fn pattern(&self, gid: u32) -> Pattern {
        let pattern = self.patterns.get(&(gid & TILE_BITS)).copied().unwrap_or_default();
        // A mirror sends the part at `index` to `axis - index`. Tiled flips diagonally first.
        let mirrors =
            [(FLIPS[2], 14), (FLIPS[0], 8), (FLIPS[1], 12)].into_iter().filter(|it| gid & it.0 != 0);
        mirrors.fold(pattern, |old, (_, axis)| std::array::from_fn(|index| old[(axis - index) % 8]))
    }

    /// The tiles that come nearest to `wanted`, in which `color` is being painted.
    pub(super) fn nearest(&self, wanted: Pattern, color: u8) -> Vec<u32> {
        let miss = |(&want, &has): (&u8, &u8)| match want {
            _ if want == has => 0,
            // A set that has no bare ground shows one of its other colours there.
            0 => 1 + u32::from(has == color),
            _ if want == color => 200,
            _ => 20,
        };
        let cost = |pattern: &Pattern| wanted.iter().zip(pattern).map(miss).sum::<u32>();
        let least = self.patterns.values().map(cost).min();
        self.patterns.iter().filter(|(_, it)| Some(cost(it)) == least).map(|(&gid, _)| gid).collect()
    }
}
