//! Draws a world as its documentation says, with no window.

use image::{Rgba, RgbaImage};
use pokelenny_pack::{Cell, Layer, World};

pub(super) fn render(world: &World) -> RgbaImage {
    let [cell_width, cell_height] = world.tile_size;
    let mut canvas = RgbaImage::new(world.width * cell_width, world.height * cell_height);
    let order = |index: u32, count: u32, reversed: bool| if reversed { count - 1 - index } else { index };
    for layer in &world.layers {
        for index in 0..world.width * world.height {
            let x = order(index % world.width, world.width, world.right_to_left);
            let y = order(index / world.width, world.height, world.bottom_to_top);
            let corner = [x * cell_width, (y + 1) * cell_height].map(i64::from);
            draw(world, layer, layer.cells[(y * world.width + x) as usize], corner, &mut canvas);
        }
    }
    canvas
}

fn draw(world: &World, layer: &Layer, cell: Cell, [left, bottom]: [i64; 2], canvas: &mut RgbaImage) {
    let Some(tile) = cell.tile().map(|it| &world.tiles[it]) else { return };
    let (atlas, [atlas_x, atlas_y, width, height]) =
        (&world.atlases[tile.frames[0].atlas], tile.frames[0].rect);
    let [horizontal, vertical, diagonal] = cell.flips();
    let (width, height) = if diagonal { (height, width) } else { (width, height) };
    let [shift_x, shift_y] =
        [0, 1].map(|axis| i64::from(tile.offset[axis]) + layer.offset[axis].round() as i64);
    for (x, y) in (0..height).flat_map(|y| (0..width).map(move |x| (x, y))) {
        let (u, v) = (if horizontal { width - 1 - x } else { x }, if vertical { height - 1 - y } else { y });
        let (u, v) = if diagonal { (v, u) } else { (u, v) };
        let source = &atlas.rgba[((atlas_y + v) * atlas.width + atlas_x + u) as usize * 4..];
        let to = [left + shift_x + i64::from(x), bottom + shift_y + i64::from(y) - i64::from(height)];
        if let Some(target) = canvas.get_pixel_mut_checked(to[0] as u32, to[1] as u32) {
            blend(target, [0, 1, 2, 3].map(|it| f32::from(source[it]) * layer.color[it]));
        }
    }
}

fn blend(target: &mut Rgba<u8>, source: [f32; 4]) {
    let (over, under) = (source[3] / 255.0, f32::from(target[3]) / 255.0 * (1.0 - source[3] / 255.0));
    for channel in 0..3 {
        target[channel] =
            ((source[channel] * over + f32::from(target[channel]) * under) / (over + under)).round() as u8;
    }
    target[3] = ((over + under) * 255.0).round() as u8;
}
