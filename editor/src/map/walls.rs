//! Blocking and opening ground.

use pokelenny_pack::Pos;
use pokelenny_pipeline::map::edit::{Canvas, unflipped};

use super::base::{Base, open_canvas, write};
use super::cell::Cell;
use crate::document::Document;

/// The tiles at `pos` that could block it, from the top.
fn tiles(canvas: &Canvas, pos: Pos) -> impl Iterator<Item = u32> {
    let layers = canvas.layers().iter().enumerate().rev().filter(|(_, it)| !it.above && !it.collision);
    layers.map(move |(index, _)| unflipped(canvas.gid(index, pos))).filter(|&gid| gid != 0)
}

/// Blocks or opens single cells, on a collision layer. Returns what [`Base::paint`] does.
pub(super) fn set(document: &mut Document, base: &Base, cells: &[Pos], blocks: bool) -> Option<Cell> {
    let cells: Vec<_> =
        cells.iter().copied().filter(|&pos| base.world().is_walkable(pos) == blocks).collect();
    let with = |gid| Vec::from_iter(cells.iter().map(|&pos| (pos, gid)));
    let layers = base.canvas.layers();
    let mut walls = (0..layers.len()).filter(|&index| layers[index].collision);
    if !blocks {
        let has_wall = |&layer: &usize| cells.iter().any(|&pos| base.canvas.gid(layer, pos) != 0);
        let shift =
            walls.find(has_wall).map_or(Some([0; 2]), |it| base.paint(document, "open cells", it, &with(0)));
        if cells.iter().any(|&pos| tiles(&base.canvas, pos).any(|gid| base.canvas.blocks(gid))) {
            document.tell("Its tile blocks that cell. Choose “Every tile like it” to open the tile.");
        }
        return shift;
    }
    let Some(layer) = walls.next() else {
        let gid = base.first_gid()?;
        return document.edit("block cells", |project| {
            if !cells.is_empty() {
                write(project, base.canvas.add_layer("Collision", false)?)?;
                write(project, open_canvas(project)?.paint(layers.len(), &with(gid))?)?;
            }
            Ok([0; 2])
        });
    };
    // The designer's own marker tile keeps the layer readable in Tiled.
    let marker = layers[layer].gids.iter().copied().find(|&gid| base.swatch(gid).is_some());
    base.paint(document, "block cells", layer, &with(marker.or(base.first_gid())?))
}

/// Opens the tiles that block `pos`, or makes its top tile block, wherever they are used.
pub(super) fn toggle_tiles(document: &mut Document, base: &Base, pos: Pos) {
    let blocking: Vec<_> = tiles(&base.canvas, pos).filter(|&gid| base.canvas.blocks(gid)).collect();
    match tiles(&base.canvas, pos).next() {
        _ if !blocking.is_empty() => set_tiles(document, &blocking, false),
        Some(top) => set_tiles(document, &[top], true),
        None => document.tell("There is no tile here. Choose “This cell” to block an empty cell."),
    }
}

pub(super) fn set_tiles(document: &mut Document, gids: &[u32], blocks: bool) {
    document.edit(if blocks { "make a tile block" } else { "open a tile" }, |project| {
        gids.iter().try_for_each(|&gid| write(project, open_canvas(project)?.set_blocks(gid, blocks)?))
    });
}
