//! What a press of the pointer is in the middle of. One press is one step to undo.

use pokelenny_pipeline::map::edit::Block;

use super::cast::Who;
use super::cell::Cell;

pub(super) enum Gesture {
    Pan,
    /// A figure is carried, held at `grip` cells from its own.
    Carry {
        who: Who,
        grip: Cell,
    },
    /// The selection is dragged from a cell. It leaves the map once the pointer has left that cell.
    Haul {
        from: Cell,
        is_lifted: bool,
    },
    /// The pointer leaves ink from the cell `from`, and has come as far as `last`.
    Stroke {
        ink: Ink,
        from: Cell,
        last: Option<Cell>,
    },
    /// A rectangle is dragged out from a cell.
    Frame {
        from: Cell,
        purpose: Purpose,
    },
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Purpose {
    Cover(Ink),
    Pick,
    Select,
}

/// What is done to a cell.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Ink {
    Tiles,
    NoTiles,
    Terrain,
    NoTerrain,
    Props,
    NoProps,
    Wall,
    NoWall,
}

impl Ink {
    /// Completes "Undo …".
    pub(super) fn label(self) -> &'static str {
        match self {
            Self::Tiles => "paint tiles",
            Self::NoTiles => "erase tiles",
            Self::Terrain => "paint terrain",
            Self::NoTerrain => "rub out terrain",
            Self::Props => "place props",
            Self::NoProps => "erase props",
            Self::Wall => "block cells",
            Self::NoWall => "open cells",
        }
    }
}

/// A prop or a rectangle of the map, with the cell of its top left corner.
#[derive(Clone)]
pub(super) struct Piece {
    pub(super) block: Block,
    pub(super) corner: Cell,
    pub(super) is_prop: bool,
}

impl Piece {
    pub(super) fn corners(&self) -> [Cell; 2] {
        [self.corner, [0, 1].map(|axis| self.corner[axis] + self.block.size[axis] as i32 - 1)]
    }

    pub(super) fn covers(&self, cell: Cell) -> bool {
        let [first, last] = self.corners();
        [0, 1].into_iter().all(|axis| (first[axis]..=last[axis]).contains(&cell[axis]))
    }
}
