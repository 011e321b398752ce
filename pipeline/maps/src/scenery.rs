//! Tile objects and image layers, as tiles on layers of their own.

use std::collections::BTreeMap;

use pokelenny_pack::{Cell, Layer, limits};

use super::art::{Art, Gallery, flips};
use super::layers::Leaf;
use super::objects::{self, Item};
use super::reading::Reading;
use super::tilesets::Cutout;
use super::{marks, spawn};

/// Layers that one object layer may take up, and so tile objects that may have their feet in one cell.
const DEPTH: usize = 4;

/// The layers that draw an object layer or an image layer, whose tiles are added to `gallery`.
pub(super) fn layers(reading: &Reading, leaf: Leaf, gallery: &mut Gallery) -> Vec<Layer> {
    let (style, area) = (leaf.style, reading.area);
    let blank = || Layer {
        above: style.above,
        color: style.color,
        cells: vec![Cell::EMPTY; area.len()],
        ..Layer::default()
    };
    if !style.is_drawn() {
        return Vec::new();
    }
    if let Some(&picture) = reading.pictures.get(&leaf.layer.id()) {
        return vec![image(reading, picture, style.offset, blank(), gallery)];
    }
    let (mut layers, mut depths) = (Vec::new(), BTreeMap::new());
    for (index, art, gid) in shown(reading, leaf).filter_map(|it| object(reading, &it)) {
        let depth = *depths.entry(index).and_modify(|it| *it = (DEPTH - 1).min(*it + 1)).or_insert(0);
        if depth == layers.len() {
            layers.push(blank());
        }
        layers[depth].cells[index] = Cell::new(gallery.add(art), flips(gid));
    }
    layers
}

/// The objects of a layer that are there to be seen.
pub(super) fn shown<'a>(reading: &'a Reading, leaf: Leaf<'a>) -> impl Iterator<Item = Item<'a>> {
    objects::on(reading, leaf).filter(|it| it.object.visible && !marks::is_mark(it) && !spawn::is_spawn(it))
}

/// The cell that holds a tile object's bottom left corner, its picture, and its gid.
fn object(reading: &Reading, item: &Item) -> Option<(usize, Art, u32)> {
    let gid = item.gid()?;
    let mut art = Art::of(&reading.tilesets, reading.tilesets.find(gid)?, None);
    let [left, top, width, height] = item.bounds();
    let size = [width, height].map(|it| (it.round() as u32).clamp(1, limits::IMAGE_SIDE));
    art.frames.iter_mut().for_each(|(cutout, _)| cutout.size = size);
    // A rotated one stands upright, around the same middle.
    let (middle, cell) = (item.in_cells([left + width / 2.0, top + height / 2.0]), reading.cell());
    let corner = [middle[0] * cell[0] - width / 2.0, middle[1] * cell[1] + height / 2.0];
    let [columns, rows] = [reading.area.width, reading.area.height].map(|it| it as f32);
    if corner[0] >= columns * cell[0]
        || corner[1] - height >= rows * cell[1]
        || corner[0] + width <= 0.0
        || corner[1] <= 0.0
    {
        return None;
    }
    let x = (corner[0] / cell[0]).floor().clamp(0.0, columns - 1.0);
    let y = ((corner[1] / cell[1]).ceil() - 1.0).clamp(0.0, rows - 1.0);
    art.offset[0] += (corner[0] - x * cell[0]).round() as i32;
    art.offset[1] += (corner[1] - (y + 1.0) * cell[1]).round() as i32;
    Some((y as usize * reading.area.width as usize + x as usize, art, gid))
}

/// Cuts a picture along the grid. A very fine grid takes several cells to a tile.
fn image(
    reading: &Reading,
    picture: Cutout,
    offset: [f32; 2],
    mut layer: Layer,
    gallery: &mut Gallery,
) -> Layer {
    let area = reading.area;
    let step = area.width.max(area.height).div_ceil(128);
    let cell = [reading.map.tile_width, reading.map.tile_height].map(i64::from);
    let origin = [area.left, area.top].map(i64::from);
    for y in (0..area.height).step_by(step as usize) {
        for x in (0..area.width).step_by(step as usize) {
            let first = [x, y].map(i64::from);
            let end = [(x + step).min(area.width), (y + step).min(area.height)].map(i64::from);
            let in_picture = |cells: [i64; 2]| {
                [0, 1].map(|it| (origin[it] + cells[it]) * cell[it] - offset[it].round() as i64)
            };
            let clipped = |point: [i64; 2]| [0, 1].map(|it| point[it].clamp(0, picture.size[it].into()));
            let (from, to) = (clipped(in_picture(first)), clipped(in_picture(end)));
            let size = [0, 1].map(|axis| (to[axis] - from[axis]) as u32);
            if !size.contains(&0) {
                let cutout =
                    Cutout { rect: [from[0] as u32, from[1] as u32, size[0], size[1]], size, ..picture };
                let offset = [from[0] - in_picture(first)[0], to[1] - in_picture(end)[1]].map(|it| it as i32);
                let tile = gallery.add(Art { offset, frames: vec![(cutout, 0)] });
                layer.cells[(end[1] as usize - 1) * area.width as usize + x as usize] =
                    Cell::new(tile, [false; 3]);
            }
        }
    }
    layer
}
