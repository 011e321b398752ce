//! Places on and around the map.

use pokelenny_pack::Pos;

/// A column and a row, which may lie off the map.
pub(super) type Cell = [i32; 2];

pub(super) fn cell_of(pos: Pos) -> Cell {
    [pos.x, pos.y].map(|it| it.min(i32::MAX as u32) as i32)
}
