//! Blocking and opening ground, and saying what a map takes for walls.

use egui::{CollapsingHeader, Ui};
use pokelenny_pack::Pos;
use pokelenny_pipeline::map::edit::{Canvas, unflipped};

use super::gesture::Ink;
use super::level::Level;
use super::target::Target;
use crate::document::Document;
use crate::widgets;

/// The tiles at `pos` that could block it, from the top.
fn tiles(canvas: &Canvas, pos: Pos) -> impl Iterator<Item = u32> {
    let layers = canvas.layers().iter().enumerate().rev().filter(|(_, it)| !it.above && !it.collision);
    layers.map(move |(index, _)| unflipped(canvas.gid(index, pos))).filter(|&gid| gid != 0)
}

/// The ink of a stroke that begins on a cell. The map gets a collision layer if that needs one.
pub(super) fn prepare(document: &mut Document, level: &mut Level, pos: Pos) -> Option<Ink> {
    if tiles(&level.canvas, pos).any(|gid| level.canvas.blocks(gid)) {
        document.tell("Its tile blocks that cell. Choose “Every tile like it” to open the tile.");
    } else if !level.ground.is_walkable(pos) && !level.canvas.is_walled(pos) {
        document.tell("No tile blocks that cell. See “What counts as a wall”, or move its shape in Tiled.");
    }
    if !level.ground.is_walkable(pos) {
        return Some(Ink::NoWall);
    }
    if !level.canvas.layers().iter().any(|it| it.collision) {
        let target = level.which.target;
        document.edit(Ink::Wall.label(), |project| {
            target.change(project, |it| it.add_layer("Collision", false))
        })?;
        *level = Level::opening(document, level.which)().ok()?;
    }
    Some(Ink::Wall)
}

/// Opens the tiles that block `pos`, or makes its top tile block, wherever they are used.
pub(super) fn toggle_tiles(document: &mut Document, level: &Level, pos: Pos) {
    let blocking: Vec<_> = tiles(&level.canvas, pos).filter(|&gid| level.canvas.blocks(gid)).collect();
    match tiles(&level.canvas, pos).next() {
        _ if !blocking.is_empty() => set_tiles(document, level, &blocking, false),
        Some(top) => set_tiles(document, level, &[top], true),
        None => document.tell("There is no tile here. Choose “This cell” to block an empty cell."),
    }
}

/// A tile is its tileset's, which a painted map shares with the base map.
pub(super) fn set_tiles(document: &mut Document, level: &Level, gids: &[u32], blocks: bool) {
    // A tileset that only the painting has is the painting's to change.
    let under = Target::under(document.project(), level.which.map);
    let is_shared = under.open(document.project()).is_ok_and(|it| it.has_images_of(&level.canvas));
    let target = if is_shared { under } else { level.which.target };
    document.edit(if blocks { "make a tile block" } else { "open a tile" }, |project| {
        gids.iter().try_for_each(|&gid| target.change(project, |it| it.set_blocks(gid, blocks)))
    });
}

/// A tick for each layer, class and property of the map that could stand for walls.
pub(super) fn choices(ui: &mut Ui, document: &mut Document, level: &Level) {
    let mut choices = level.wall_choices.clone();
    let is_wanted = choices.iter().any(|it| it.1) || !level.pack.world.walkable.contains(&false);
    let header = CollapsingHeader::new("What counts as a wall")
        .id_salt((level.which.map, level.canvas.size()))
        .default_open(is_wanted);
    header.show_unindented(ui, |ui| {
        widgets::hint(ui, "Tiles with a red corner always do. A map from another game may mark its walls in one of these ways.");
        for (wall, is_on) in &mut choices {
            ui.checkbox(is_on, widgets::sentence(&wall.to_string()));
        }
    });
    if choices != level.wall_choices {
        let walls = Vec::from_iter(choices.into_iter().filter(|it| it.1).map(|it| it.0));
        let target = level.which.target;
        document
            .edit("change what counts as a wall", |project| target.mark(project, |it| it.set_walls(&walls)));
    }
}
