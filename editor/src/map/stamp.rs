//! The tiles that are painted with, and the shapes that they are painted in.

use pokelenny_pack::{Pos, World};
use pokelenny_pipeline::map::edit::Flip;

use super::cell::Cell;

/// A block of gids, which repeats to fill an area. Its empty cells paint nothing.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Stamp {
    size: [i32; 2],
    gids: Vec<u32>,
}

impl Default for Stamp {
    fn default() -> Self {
        Self::single(0)
    }
}

impl Stamp {
    pub(super) fn single(gid: u32) -> Self {
        Self { size: [1, 1], gids: vec![gid] }
    }

    /// The gids of the rectangle that has the corners `a` and `b`.
    pub(super) fn cut(a: Cell, b: Cell, gid: impl Fn(Cell) -> u32) -> Self {
        Self {
            size: [0, 1].map(|axis| (a[axis] - b[axis]).abs() + 1),
            gids: rectangle(a, b).map(gid).collect(),
        }
    }

    pub(super) fn size(&self) -> [i32; 2] {
        self.size
    }

    /// Its gids, without the empty cells.
    pub(super) fn gids(&self) -> impl Iterator<Item = u32> {
        self.gids.iter().copied().filter(|&gid| gid != 0)
    }

    /// Whether it has a tile, and all of its tiles exist.
    pub(super) fn is_paintable(&self, exists: impl Fn(u32) -> bool) -> bool {
        self.gids().next().is_some() && self.gids().all(exists)
    }

    /// Where its top left corner is while the pointer, which holds its middle, is on `cell`.
    pub(super) fn corner(&self, cell: Cell) -> Cell {
        [0, 1].map(|axis| cell[axis] - (self.size[axis] - 1) / 2)
    }

    /// Its gid at `cell` when it repeats from `corner`.
    pub(super) fn gid(&self, corner: Cell, cell: Cell) -> u32 {
        let [x, y] = [0, 1].map(|axis| (cell[axis] - corner[axis]).rem_euclid(self.size[axis]));
        self.gids[(y * self.size[0] + x) as usize]
    }

    pub(super) fn flipped(&self, flip: Flip) -> Self {
        let last = self.size.map(|it| it - 1);
        let mirrored = |mut cell: Cell| {
            cell[flip as usize] = last[flip as usize] - cell[flip as usize];
            flip.gid(self.gid([0; 2], cell))
        };
        Self::cut([0; 2], last, mirrored)
    }
}

/// The top left and the bottom right of the rectangle that has the corners `a` and `b`.
pub(super) fn corners(a: Cell, b: Cell) -> [Cell; 2] {
    [[a[0].min(b[0]), a[1].min(b[1])], [a[0].max(b[0]), a[1].max(b[1])]]
}

/// The cells of that rectangle, row by row.
pub(super) fn rectangle(a: Cell, b: Cell) -> impl Iterator<Item = Cell> {
    let [[left, top], [right, bottom]] = corners(a, b);
    (top..=bottom).flat_map(move |y| (left..=right).map(move |x| [x, y]))
}

/// The cells from `a` to `b`, so that a fast stroke has no gaps.
pub(super) fn line(a: Cell, b: Cell) -> impl Iterator<Item = Cell> {
    let steps = (b[0] - a[0]).abs().max((b[1] - a[1]).abs());
    let along = move |step: i32, axis: usize| (b[axis] - a[axis]) as f32 * step as f32 / steps.max(1) as f32;
    (0..=steps).map(move |step| [0, 1].map(|axis| a[axis] + along(step, axis).round() as i32))
}

/// The cells that are joined to `start` by cells with its gid.
pub(super) fn flood(world: &World, gids: &[u32], start: Pos) -> Vec<Pos> {
    let gid = world.index(start).map(|index| gids[index]);
    let mut unseen: Vec<_> = gids.iter().map(|&it| Some(it) == gid).collect();
    let (mut area, mut pending) = (Vec::new(), vec![start]);
    while let Some(pos) = pending.pop() {
        if world.index(pos).is_some_and(|index| std::mem::take(&mut unseen[index])) {
            area.push(pos);
            pending.extend(world.neighbours(pos));
        }
    }
    area
}
