//! What the Map tab remembers, and keeping that in step with the project.

use pokelenny_pack::{Pos, ThingKind};
use pokelenny_pipeline::map::edit::Block;

use super::camera::Camera;
use super::cell::{Cell, cell_of};
use super::clipboard::Clipping;
use super::gesture::{Gesture, Piece};
use super::level::{Level, Which};
use super::reach::{Reach, Shown};
use super::stamp::Stamp;
use super::standing;
use super::target::Target;
use super::textures::Textures;
use super::tools::{Action, Tool};
use crate::document::Document;

/// The designer's choices, and what is kept for drawing.
#[derive(Default)]
pub(super) struct View {
    pub(super) camera: Camera,
    pub(super) tool: Tool,
    /// Whether painting is for the base map, and not for the selected map alone.
    pub(super) is_for_all: bool,
    pub(super) shows_world: bool,
    /// The layer that is painted, as an index into the canvas's.
    pub(super) layer: usize,
    /// Whether the designer has chosen it from the list. Until then it follows the tiles that they choose.
    pub(super) is_layer_chosen: bool,
    /// The name that is being typed for it.
    pub(super) new_name: Option<String>,
    pub(super) dim_others: bool,
    /// The tileset that is shown, as an index into the palettes.
    pub(super) palette: usize,
    pub(super) stamp: Stamp,
    /// Whether the palette has yet to scroll to a stamp that was picked from the map.
    pub(super) reveal_stamp: bool,
    /// The swatch at which a drag across the palette began.
    pub(super) palette_anchor: Option<Cell>,
    /// An index into the kit's terrains.
    pub(super) terrain: usize,
    /// Whether the terrain brush leaves plants and other small props where they stand.
    pub(super) spares_plants: bool,
    /// How many cells wider than one the terrain brush and the eraser are.
    pub(super) spread: i32,
    /// The prop that is placed, flipped as the designer wants it.
    pub(super) prop: Option<Block>,
    /// What the names of the props on the shelf have in them.
    pub(super) prop_search: String,
    pub(super) thing_kind: ThingKind,
    /// Whether the eraser empties cells of the chosen layer, and does not just take props.
    pub(super) erases_tiles: bool,
    /// Whether painting or erasing a tile of a prop leaves the rest of it standing.
    pub(super) cuts_props: bool,
    /// Whether the Walls tool changes a tile wherever it is used, and not just one cell.
    pub(super) whole_tile: bool,
    pub(super) selected: Option<Piece>,
    pub(super) clipboard: Option<Clipping>,
    /// What has been pasted, and follows the pointer until it is put down.
    pub(super) floating: Option<Piece>,
    /// Whether the designer has switched each overlay from what is usual: with the Move tool, and with the others.
    pub(super) switched: [Shown; 2],
    pub(super) reach: Reach,
    pub(super) gesture: Option<Gesture>,
    /// The cell under the pointer.
    pub(super) hover: Option<Cell>,
    /// A tile that a problem points at.
    pub(super) marked: Option<Pos>,
    /// The opponent or thing that was last brought into view.
    pub(super) revealed: Option<String>,
    /// What buttons and keys have asked for in this pass.
    pub(super) asked: Vec<Action>,
    pub(super) textures: Textures,
}

impl View {
    /// What to show. Picking somebody leads from the base map to the one that they stand on, if that differs.
    pub(super) fn which(&mut self, document: &Document) -> Which {
        let (project, selection) = (document.project(), &document.selection);
        let picked = selection.opponent.as_ref().or(selection.thing.as_ref());
        let map = selection.map_index(project);
        let is_about_figures =
            picked.is_some_and(|it| self.revealed.as_ref() != Some(it)) || self.tool == Tool::Things;
        if is_about_figures && map.is_some_and(|it| project.maps()[it].differs()) {
            self.is_for_all = false;
        }
        // A lone map is the base map, until something has made it differ.
        let is_alone = |map: &usize| project.maps().len() == 1 && project.maps()[*map].painted.is_none();
        let own = map.filter(|it| !self.is_for_all && !is_alone(it));
        Which { map, target: own.map_or_else(|| Target::under(project, map), Target::Map) }
    }

    /// The overlays that are on. Walls and reach are shown while painting, and not while only looking.
    pub(super) fn shown(&self) -> Shown {
        let is_painting = self.tool != Tool::Move;
        let switched = self.switched[usize::from(is_painting)];
        Shown {
            walls: is_painting != switched.walls,
            reach: is_painting != switched.reach,
            is_bold: self.tool == Tool::Walls,
        }
    }

    /// Brings into view what has been picked elsewhere: a problem's tile, an opponent or a thing.
    pub(super) fn reveal(&mut self, document: &mut Document, level: &Level) {
        if std::mem::take(&mut document.selection.walls) {
            self.take_up(Tool::Walls);
        }
        if let Some(tile) = document.selection.tile.take() {
            self.camera.centre_on(cell_of(tile));
            self.marked = Some(tile);
        }
        let picked = document.selection.opponent.clone().or(document.selection.thing.clone());
        if self.gesture.is_none() && std::mem::replace(&mut self.revealed, picked) != self.revealed {
            let place = standing::selected(document, level).and_then(|it| it.place).map(cell_of);
            if let Some(cell) = place.filter(|&it| !self.camera.screen.intersects(self.camera.rect(it))) {
                self.camera.centre_on(cell);
            }
            if document.selection.thing.is_some() {
                self.take_up(Tool::Move);
            }
        }
    }

    pub(super) fn take_up(&mut self, tool: Tool) {
        (self.tool, self.selected, self.floating, self.shows_world) = (tool, None, None, false);
    }

    /// Carries on from one level to another, which is more than a fresh picture of it.
    pub(super) fn follow(&mut self, old: &Level, new: &Level) {
        (self.gesture, self.selected, self.floating) = (None, None, None);
        let names = |level: &Level| Vec::from_iter(level.canvas.layers().iter().map(|it| it.name.clone()));
        let has_same_tiles = new.canvas.has_images_of(&old.canvas);
        if !has_same_tiles || old.pack.images != new.pack.images {
            self.textures = Textures::default();
        }
        if !has_same_tiles || names(old) != names(new) {
            self.prop = None;
        }
        if old.which.map == new.which.map && new.palettes.len() > old.palettes.len() {
            self.palette = new.palettes.len() - 1;
            self.stamp = Stamp::single(new.palettes[self.palette].swatches[0].gid);
            self.take_up(Tool::Stamp);
        }
        if old.which == new.which && old.canvas.is_infinite() {
            self.camera.shift([0, 1].map(|axis| old.canvas.origin()[axis] - new.canvas.origin()[axis]));
        } else if old.canvas.size() != new.canvas.size() {
            self.camera.fits = true;
        }
        self.marked.take_if(|_| old.which != new.which);
    }

    /// Drops choices that an undo or a change in Tiled has made impossible.
    pub(super) fn repair(&mut self, level: &Level) {
        self.layer = self.layer.min(level.canvas.layers().len().saturating_sub(1));
        self.palette = self.palette.min(level.palettes.len().saturating_sub(1));
        self.terrain = self.terrain.min(level.kit.terrains().len().saturating_sub(1));
        if !self.stamp.is_paintable(|gid| level.swatch(gid).is_some()) {
            let ground = Some(level.kit.bare(0, Pos::default())).filter(|&it| level.swatch(it).is_some());
            self.stamp = ground.or(level.first_gid()).map(Stamp::single).unwrap_or_default();
        }
        if self.prop.is_none() {
            self.prop = level.props.first().map(|it| it.block.clone());
        }
        self.erases_tiles |= level.props.is_empty();
    }
}
