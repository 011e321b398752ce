//! Tiles in the hand: one for one cell, or a rectangle of them through all the layers.

use pokelenny_pack::Pos;

/// The bits of a gid that flip it horizontally, vertically and diagonally.
pub(super) const FLIPS: [u32; 3] = [1 << 31, 1 << 30, 1 << 29];

/// A gid for one cell of one layer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Dab {
    /// An index into [`Canvas::layers`](super::Canvas::layers).
    pub layer: usize,
    /// The cell.
    pub pos: Pos,
    /// With Tiled's flip bits; 0 empties the cell.
    pub gid: u32,
}

/// A prop, or a copied part of a map.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Block {
    /// Columns and rows.
    pub size: [u32; 2],
    /// Its tiles, placed from its top left corner, lowest layer first. None is empty.
    pub tiles: Vec<Dab>,
}

/// Which way a mirror turns things round.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flip {
    /// Left becomes right.
    Horizontal,
    /// Top becomes bottom.
    Vertical,
}

/// The cell some columns and rows from another, unless it would be north or west of the map.
pub(super) fn step(pos: Pos, [x, y]: [i32; 2]) -> Option<Pos> {
    Some(Pos::new(pos.x.checked_add_signed(x)?, pos.y.checked_add_signed(y)?))
}

impl Flip {
    /// The gid that shows a tile mirrored.
    pub fn gid(self, gid: u32) -> u32 {
        if gid == 0 { 0 } else { gid ^ FLIPS[self as usize] }
    }
}

impl Block {
    /// The smallest block that holds `tiles`, with its corner on their map.
    pub(super) fn around(mut tiles: Vec<Dab>) -> Option<(Pos, Self)> {
        let (xs, ys) = (tiles.iter().map(|it| it.pos.x), tiles.iter().map(|it| it.pos.y));
        let corner = Pos::new(xs.clone().min()?, ys.clone().min()?);
        let size = [xs.max()? - corner.x + 1, ys.max()? - corner.y + 1];
        tiles.iter_mut().for_each(|it| it.pos = Pos::new(it.pos.x - corner.x, it.pos.y - corner.y));
        tiles.sort_unstable();
        Some((corner, Self { size, tiles }))
    }

    /// Its mirror image.
    #[must_use]
    pub fn flipped(&self, flip: Flip) -> Self {
        let mirrored = |it: &Dab| {
            let (mut cell, axis) = (<[u32; 2]>::from(it.pos), flip as usize);
            cell[axis] = self.size[axis] - 1 - cell[axis];
            Dab { pos: cell.into(), gid: flip.gid(it.gid), ..*it }
        };
        let mut tiles = Vec::from_iter(self.tiles.iter().map(mirrored));
        tiles.sort_unstable();
        Self { size: self.size, tiles }
    }

    /// Its tiles with its corner on a cell, but for those that would be north or west of the map.
    pub fn at(&self, corner: [i32; 2]) -> impl Iterator<Item = Dab> {
        self.tiles.iter().filter_map(move |it| Some(Dab { pos: step(it.pos, corner)?, ..*it }))
    }
}
