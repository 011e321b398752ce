//! What the Map tab remembers, and keeping that in step with the project.

use pokelenny_pack::Pos;

use super::base::Base;
use super::camera::Camera;
use super::cell::{Cell, cell_of};
use super::gesture::{Gesture, Tool};
use super::overlay::Overlays;
use super::stamp::Stamp;
use super::textures::Textures;
use crate::document::Document;

/// The designer's choices, and what is kept for drawing.
#[derive(Default)]
pub(super) struct View {
    pub(super) camera: Camera,
    pub(super) tool: Tool,
    /// The layer that is painted, as an index into the canvas's.
    pub(super) layer: usize,
    /// Whether the designer has chosen it from the list. Until then it follows the tiles that they choose.
    pub(super) is_layer_chosen: bool,
    /// The tileset that is shown, as an index into the palettes.
    pub(super) palette: usize,
    pub(super) stamp: Stamp,
    /// Whether the palette has yet to scroll to a stamp that was picked from the map.
    pub(super) reveal_stamp: bool,
    /// The swatch at which a drag across the palette began.
    pub(super) palette_anchor: Option<Cell>,
    /// Whether the Collision tool changes a tile wherever it is used, and not just one cell.
    pub(super) whole_tile: bool,
    pub(super) dim_others: bool,
    pub(super) overlays: Overlays,
    pub(super) gesture: Option<Gesture>,
    /// The cell under the pointer.
    pub(super) hover: Option<Cell>,
    /// A tile that a problem points at.
    pub(super) marked: Option<Pos>,
    /// The opponent who was last brought into view.
    pub(super) revealed: Option<String>,
    pub(super) textures: Textures,
}

impl View {
    /// Brings into view what has been picked elsewhere: a problem's tile, or an opponent.
    pub(super) fn reveal(&mut self, document: &mut Document, base: &Base) {
        if std::mem::take(&mut document.selection.walls) {
            self.tool = Tool::Collision;
        }
        if let Some(tile) = document.selection.tile.take() {
            self.camera.centre_on(cell_of(tile));
            self.marked = Some(tile);
        }
        if self.revealed != document.selection.opponent && self.gesture.is_none() {
            self.revealed.clone_from(&document.selection.opponent);
            let place = self.revealed.as_ref().and_then(|id| document.project().opponent(id)?.place);
            let is_hidden = |&cell: &Cell| {
                base.pos(cell).is_some() && !self.camera.screen.intersects(self.camera.rect(cell))
            };
            if let Some(cell) = place.map(cell_of).filter(is_hidden) {
                self.camera.centre_on(cell);
            }
        }
    }

    /// Carries on from one state of the base map to the next.
    pub(super) fn follow(&mut self, old: &Base, new: &Base) {
        if !new.canvas.has_images_of(&old.canvas) {
            self.textures = Textures::default();
        }
        self.camera.shift([0, 1].map(|axis| old.canvas.origin()[axis] - new.canvas.origin()[axis]));
    }

    /// Drops choices that an undo or a change in Tiled has made impossible.
    pub(super) fn repair(&mut self, base: &Base) {
        self.layer = self.layer.min(base.canvas.layers().len().saturating_sub(1));
        self.palette = self.palette.min(base.palettes.len().saturating_sub(1));
        if !self.stamp.is_paintable(|gid| base.swatch(gid).is_some()) {
            self.stamp = base.first_gid().map(Stamp::single).unwrap_or_default();
        }
    }
}
