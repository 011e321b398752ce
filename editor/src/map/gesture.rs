//! The tools, and what a press of the pointer is in the middle of. One press is one step to undo.

use std::collections::BTreeMap;

use egui::Key;
use pokelenny_pack::Pos;

use super::cell::Cell;
use super::standing::Who;

/// What a press on the map does.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Tool {
    #[default]
    Move,
    Stamp,
    Rectangle,
    Fill,
    Eraser,
    Picker,
    Collision,
}

impl Tool {
    pub(super) const ALL: [Self; 7] =
        [Self::Move, Self::Stamp, Self::Rectangle, Self::Fill, Self::Eraser, Self::Picker, Self::Collision];

    /// Its name, its key, and how it is used.
    pub(super) fn about(self) -> (&'static str, Key, &'static str) {
        match self {
            Self::Move => ("Move", Key::V, "Drag an opponent, the spawn or the view."),
            Self::Stamp => ("Stamp", Key::B, "Paint tiles. Right-click to pick from the map."),
            Self::Rectangle => ("Rectangle", Key::R, "Drag a rectangle to fill it with tiles."),
            Self::Fill => ("Fill", Key::F, "Click to fill an area of equal tiles."),
            Self::Eraser => ("Eraser", Key::E, "Erase tiles. Hold Shift for a rectangle."),
            Self::Picker => ("Picker", Key::I, "Click or drag to pick tiles from the map."),
            Self::Collision => ("Collision", Key::C, "Click the ground to block it or open it."),
        }
    }

    /// Whether it works with a layer and a stamp.
    pub(super) fn paints(self) -> bool {
        !matches!(self, Self::Move | Self::Collision)
    }
}

pub(super) enum Gesture {
    Pan,
    /// A figure is carried, held at `grip` cells from its own.
    Carry {
        who: Who,
        grip: Cell,
    },
    Stroke(Stroke),
    /// A rectangle is dragged out from a cell.
    Frame {
        from: Cell,
        purpose: Purpose,
    },
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Purpose {
    Paint,
    Erase,
    Pick,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Ink {
    Tiles,
    Eraser,
    /// Blocks cells, or opens them.
    Wall(bool),
}

pub(super) struct Stroke {
    pub(super) ink: Ink,
    /// Where the stamp's repeats start.
    pub(super) corner: Cell,
    pub(super) last: Option<Cell>,
    /// What is painted, but not in the project yet.
    pub(super) pending: BTreeMap<Pos, u32>,
}
