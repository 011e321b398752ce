//! What tiles look like, before their pixels are packed into atlases.

use std::collections::BTreeMap;

use super::tilesets::{Cutout, TileId, Tilesets};

/// The longest that a frame may show, so that an animation's length fits any counter.
const FRAME_MILLIS: u32 = 600_000;

/// A [`Tile`](pokelenny_pack::Tile) whose pictures are still on their sheets.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Art {
    pub offset: [i32; 2],
    /// Each picture, with how long it shows.
    pub frames: Vec<(Cutout, u32)>,
}

impl Art {
    /// A tile as it is drawn in a cell of some size, or else at its own. A frame whose tile is gone is left out.
    pub(super) fn of(tilesets: &Tilesets, (set, id): TileId, cell: Option<[u32; 2]>) -> Self {
        let placed =
            |id| tilesets.placed((set, id), cell.or_else(|| Some(tilesets.cutout((set, id))?.size))?);
        let animation = tilesets.parsed[set].get_tile(id).and_then(|it| it.animation.clone());
        let timed = |it: tiled::Frame| Some((placed(it.tile_id)?.0, it.duration.clamp(1, FRAME_MILLIS)));
        let mut frames: Vec<_> = animation.into_iter().flatten().filter_map(timed).collect();
        if frames.is_empty() {
            frames.extend(placed(id).map(|(cutout, _)| (cutout, 0)));
        }
        Self { offset: placed(id).map_or([0; 2], |(_, offset)| offset), frames }
    }
}

/// Different tiles, in the order in which they came.
#[derive(Debug, Default)]
pub(super) struct Gallery {
    pub tiles: Vec<Art>,
    indices: BTreeMap<Art, usize>,
}

impl Gallery {
    /// The index of a tile, which is added if it is new.
    pub(super) fn add(&mut self, art: Art) -> usize {
        *self.indices.entry(art).or_insert_with_key(|art| {
            self.tiles.push(art.clone());
            self.tiles.len() - 1
        })
    }
}

/// A gid's horizontal, vertical and diagonal flips.
pub(super) fn flips(gid: u32) -> [bool; 3] {
    [31, 30, 29].map(|bit| gid >> bit & 1 == 1)
}
