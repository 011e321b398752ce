//! The whole of the player's map at a glance.

use std::cell::OnceCell;

use macroquad::prelude::*;
use pokelenny_pack::{Image, Pack, Pos, ThingKind, Tile};
use pokelenny_rules::quiz::Run;

use super::painter::recolored_atlases;
use crate::ui::{Layout, Ui, color};

pub(crate) struct Minimap {
    /// One pixel a tile.
    ground: Image,
    map: usize,
}

/// The mean colour of a tile's first frame, premultiplied.
fn mean_color(atlases: &[Image], tile: &Tile) -> Vec4 {
    let [left, top, width, height] = tile.frames[0].rect;
    let atlas = &atlases[tile.frames[0].atlas];
    let pixels = atlas.rgba.as_chunks::<4>().0;
    let row = |y: u32| &pixels[(y * atlas.width + left) as usize..][..width as usize];
    let colors = (top..top + height).flat_map(row).map(|&pixel| Color::from(pixel).to_vec());
    colors.map(|it| (it.truncate() * it.w).extend(it.w)).sum::<Vec4>() / (width * height).max(1) as f32
}

impl Minimap {
    /// The minimap of the map with this index, in its theme's colours.
    pub(crate) fn new(pack: &Pack, map: usize) -> Self {
        let (world, atlases) =
            (pack.layout(map), recolored_atlases(pack, pack.themes[pack.maps[map].theme].palette.as_ref()));
        // A map uses few of a game's tiles.
        let colors = vec![OnceCell::new(); pack.world.tiles.len()];
        let color_of =
            |tile: usize| *colors[tile].get_or_init(|| mean_color(&atlases, &pack.world.tiles[tile]));
        let pixel = |(index, &walkable): (usize, &bool)| {
            let stack = world.layers.iter().filter_map(|layer| layer.cells[index].tile().map(color_of));
            let color = stack.fold(color::NAVY.to_vec(), |below, top| top + below * (1.0 - top.w));
            let (towards, share) = if walkable { (color::PAPER, 0.2) } else { (color::NIGHT, 0.7) };
            let shaded = color.lerp(towards.to_vec(), share);
            <[u8; 4]>::from(Color::from_vec(shaded).with_alpha(1.0))
        };
        let rgba: Vec<u8> = world.walkable.iter().enumerate().flat_map(pixel).collect();
        let image = Image { width: world.width, height: world.height, rgba: rgba.into() };
        Self { ground: image, map }
    }

    /// Draws into the square `rect`, and returns the tile clicked.
    pub(crate) fn draw(&self, ui: &mut Ui, run: &Run, rect: Rect) -> Option<Pos> {
        let ground = ui.minimap(self.map, &self.ground);
        let step = (rect.size() / ground.size()).min_element();
        let size = ground.size() * step;
        let map = rect.centered(size.x, size.y);
        ui.blit(&ground, map, WHITE);
        let tile = |pos: Pos| Rect::new(map.x + pos.x as f32 * step, map.y + pos.y as f32 * step, step, step);
        let shade = if run.is_open(run.map() + 1) { color::GOLD } else { color::INK };
        for crossing in run.pack().crossings(run.map()) {
            ui.fill(tile(crossing.from).centered(step.max(4.0), 4.0), shade);
        }
        for (_, thing) in run.things(run.map()) {
            let (size, shade) = match thing.kind {
                ThingKind::Boss => (vec2(9.0, 9.0), color::GOLD),
                ThingKind::Duellist => (vec2(3.0, 7.0), color::SKY),
                _ => (vec2(6.0, 3.0), color::PAPER),
            };
            ui.fill(tile(thing.place).centered(size.x + 3.0, size.y + 3.0), color::INK);
            ui.fill(tile(thing.place).centered(size.x, size.y), shade);
        }
        for (_, opponent) in run.live(run.map()) {
            ui.fill(tile(opponent.place).centered(8.0, 8.0), color::INK);
            ui.fill(tile(opponent.place).centered(5.0, 5.0), color::RED);
        }
        // A cross, so that the player differs from the opponents by more than colour.
        for (long, short, shade) in [(13.0, 6.0, color::INK), (10.0, 3.0, color::PAPER)] {
            ui.fill(tile(run.pos()).centered(long, short), shade);
            ui.fill(tile(run.pos()).centered(short, long), shade);
        }
        let click = ui.input.click.take_if(|point| map.contains(*point))?;
        Some(((click - map.point()) / step).as_uvec2().to_array().into())
    }
}
