//! The camera on the column of maps.
//!
//! The world is drawn at the size of its art into a small canvas, which is then enlarged once: software
//! rendering pays for every pixel filled.

use std::sync::Arc;

use macroquad::prelude::*;
use pokelenny_pack::{Pack, Picture, Pos, Thing, ThingKind};
use pokelenny_rules::quiz::{Direction, Run};

use super::canvas::{Canvas, Mark, Shot};
use super::painter::{MapPainter, light, tile_size};
use super::stretch::Stretch;
use super::weather;
use crate::gpu::{self, Blend};
use crate::ui::{Ui, color};

/// About how many units wide a tile is shown.
const TILE_UNITS: f32 = 37.0;
/// The tile size that figures and gates are drawn for.
const FIGURE_TILE: f32 = 16.0;
const GATE_FRAMES: f32 = 4.0;

/// What moves in the world.
pub(crate) struct Scene<'a> {
    pub(crate) run: &'a Run,
    /// Where the player is shown, in tiles from their map's corner.
    pub(crate) player: Vec2,
    pub(crate) facing: Direction,
    /// The column of the walking sheet.
    pub(crate) stride: usize,
    /// How far the gate at the south of the player's map is open, from 0 to 1.
    pub(crate) gate: f32,
}

pub(crate) struct WorldView {
    pack: Arc<Pack>,
    painter: MapPainter,
    stretch: Stretch,
    canvas: Canvas,
    /// What the last frame showed, in the world's pixels.
    view: Rect,
    /// Units on the screen for a pixel of the world.
    zoom: f32,
}

/// The start of a view of this `length` that is centred on `focus` as far as `0..extent` allows.
fn framed(focus: f32, length: f32, extent: f32) -> f32 {
    if length >= extent {
        (extent - length) / 2.0
    } else {
        (focus - length / 2.0).clamp(0.0, extent - length)
    }
}

impl WorldView {
    pub(crate) fn new(pack: &Arc<Pack>) -> Self {
        let painter = MapPainter::new(Arc::clone(pack));
        Self {
            pack: Arc::clone(pack),
            painter,
            stretch: Stretch::around(pack, 0),
            canvas: Canvas::default(),
            view: Rect::default(),
            zoom: 1.0,
        }
    }

    /// The rectangle on the screen of that tile of that map.
    pub(crate) fn on_screen(&self, map: usize, pos: Pos) -> Rect {
        let cell = tile_size(&self.pack.world);
        let corner = self.stretch.tile(map, pos) * cell;
        self.in_units(Rect::new(corner.x, corner.y, cell.x, cell.y))
    }

    /// Where on the screen this rectangle of the world's pixels is.
    fn in_units(&self, rect: Rect) -> Rect {
        let (corner, size) = ((rect.point() - self.view.point()) * self.zoom, rect.size() * self.zoom);
        Rect::new(corner.x, corner.y, size.x, size.y)
    }

    /// Where on the screen the maps that are shown end.
    pub(crate) fn bottom(&self) -> f32 {
        (self.stretch.size().y as f32 * tile_size(&self.pack.world).y - self.view.y) * self.zoom
    }

    /// The middle on the screen of the tile at which the player is shown.
    pub(crate) fn player_on_screen(&self, scene: &Scene) -> Vec2 {
        ((self.player(scene) + 0.5) * tile_size(&self.pack.world) - self.view.point()) * self.zoom
    }

    fn player(&self, scene: &Scene) -> Vec2 {
        self.stretch.tile(scene.run.map(), Pos::default()) + scene.player
    }

    /// The map and tile nearest to a point of the screen.
    pub(crate) fn tile_at(&self, point: Vec2) -> (usize, Pos) {
        self.stretch.at((self.view.point() + point / self.zoom) / tile_size(&self.pack.world))
    }

    /// Draws all that the camera sees, but for the places on the screen that are going to be `hidden`.
    pub(crate) fn draw(&mut self, ui: &mut Ui, scene: &Scene, hidden: &[Rect]) {
        let pack = Arc::clone(&self.pack);
        if !self.stretch.maps.contains(&scene.run.map()) {
            (self.stretch, self.canvas) = (Stretch::around(&pack, scene.run.map()), Canvas::default());
        }
        let (cell, player) = (tile_size(&pack.world), self.player(scene));
        let wanted = TILE_UNITS * ui.scale / cell.x;
        // Canvas pixels for a pixel of the world: fewer for huge tiles, and more for those smaller than a figure.
        let detail = if wanted < 0.7 { wanted } else { (FIGURE_TILE / cell.x).ceil() };
        let enlargement = (wanted / detail).round().max(1.0);
        let pixels = (ui.screen.size() * ui.scale / enlargement).ceil().max(Vec2::ONE);
        let snap = |point: Vec2| (point * detail).round() / detail;
        let (size, extent) = (pixels / detail, self.stretch.size().as_vec2() * cell);
        let focus = snap(player * cell) + (cell / 2.0).floor();
        let even = (size / 2.0).floor() - size / 2.0;
        let corner = snap(vec2(
            framed(focus.x - even.x, size.x, extent.x),
            framed(focus.y - even.y, size.y, extent.y),
        ));
        self.view = Rect::new(corner.x, corner.y, size.x, size.y);
        self.zoom = detail * enlargement / ui.scale;
        if !gpu::is_showing() {
            return;
        }

        let dot = (cell.x * detail / FIGURE_TILE).round().max(1.0) / detail;
        let shot = Shot { view: self.view, detail, seconds: ui.time, marks: self.figures(ui, scene, dot) };
        let seen = self.canvas.draw(&mut self.painter, &self.stretch, shot);
        ui.resume();
        gpu::blend(Blend::Copy);
        ui.around(hidden, &|ui| ui.blit(&seen, self.in_units(self.view), WHITE));
        gpu::blend(Blend::Over);

        // Seen faintly through roofs and treetops, the player is never lost behind them.
        let ghost = ui.walker(&ui.player(), scene.facing, scene.stride);
        let place = footprint(player, cell, ghost.size() * dot);
        ui.blit(&ghost, self.in_units(place), self.light(scene.run).with_alpha(0.3));
        if !ui.settings.reduced_motion {
            let weather = pack.themes[pack.maps[scene.run.map()].theme].weather;
            weather::draw(weather, ui.time, self.view, dot, |speck, color| {
                ui.fill(self.in_units(speck), color)
            });
        }
    }

    /// Gates, things, opponents and the player, from north to south. `dot` is the size of one of their pixels.
    fn figures(&self, ui: &mut Ui, scene: &Scene, dot: f32) -> Vec<Mark> {
        let (run, cell, player) = (scene.run, tile_size(&self.pack.world), self.player(scene));
        let (mut marks, mut standing) = (Vec::new(), Vec::new());
        let gate = ui.picture(Picture::Gate);
        for map in self.stretch.maps_in(self.view, cell) {
            let open = if map == run.map() { scene.gate } else { f32::from(run.is_open(map + 1)) };
            let width = gate.size().x / GATE_FRAMES;
            let frame =
                gate.part(Rect::new((open * (GATE_FRAMES - 1.0)).round() * width, 0.0, width, gate.size().y));
            let tiles = self.pack.crossings(map).map(|it| self.stretch.tile(map, it.from));
            // Lowered, so that a player on the last row looks over a closed gate.
            standing.extend(tiles.map(|tile| (tile + vec2(0.0, 0.75), frame.clone(), cell.x / width, false)));
        }
        for (index, opponent) in run.live(run.map()) {
            let tile = self.stretch.tile(run.map(), opponent.place);
            let facing = glance(player - tile, ui.time, index);
            standing.push((tile, ui.walker(&opponent.look, facing, 0), dot, true));
        }
        for (index, thing) in run.things(run.map()) {
            let tile = self.stretch.tile(run.map(), thing.place);
            if thing.kind == ThingKind::Boss {
                marks.extend(aura(ui.time, tile, cell, dot));
            }
            match &thing.look {
                Some(look) => standing.push((
                    tile,
                    ui.walker(look, glance(player - tile, ui.time, index), 0),
                    dot,
                    true,
                )),
                None if run.layout().is_walkable(thing.place) => {
                    standing.push((tile, ui.image(Thing::SIGN), dot, false))
                }
                // On a wall, the map's own tiles show the sign.
                None => {}
            }
        }
        standing.push((player, ui.walker(&ui.player(), scene.facing, scene.stride), dot, true));
        standing.sort_by(|a, b| a.0.y.total_cmp(&b.0.y));
        for (tile, sprite, dot, has_shadow) in standing {
            for size in [vec2(12.0, 2.0), vec2(8.0, 4.0)].into_iter().filter(|_| has_shadow) {
                let patch = footprint(tile, cell, size * dot).offset(vec2(0.0, size.y / 2.0 - 1.0) * dot);
                marks.push(Mark(None, patch, color::NIGHT.with_alpha(0.2)));
            }
            let place = footprint(tile, cell, sprite.size() * dot);
            marks.push(Mark(Some(sprite), place, self.light(run)));
        }
        marks
    }

    fn light(&self, run: &Run) -> Color {
        light(self.pack.themes.get(self.pack.maps[run.map()].theme))
    }
}

/// The glow on the ground that tells a boss from an opponent.
fn aura(seconds: f32, tile: Vec2, cell: Vec2, dot: f32) -> [Mark; 3] {
    let swell = vec2(2.0 * (seconds * 3.0).sin().round(), 0.0);
    [vec2(26.0, 4.0), vec2(22.0, 8.0), vec2(14.0, 12.0)].map(|size| {
        let patch = footprint(tile, cell, (size + swell) * dot).offset(vec2(0.0, size.y / 2.0 - 2.0) * dot);
        Mark(None, patch, color::RED.with_alpha(0.4))
    })
}

/// Where something of this `size` goes that stands on `tile`, in the world's pixels.
fn footprint(tile: Vec2, cell: Vec2, size: Vec2) -> Rect {
    let feet = (tile * cell).round() + (cell * vec2(0.5, 1.0)).floor();
    Rect::new(feet.x - size.x / 2.0, feet.y - size.y, size.x, size.y)
}

/// Where an opponent looks: at a player who is near, and otherwise about.
fn glance(to_player: Vec2, seconds: f32, index: usize) -> Direction {
    use Direction::{East, North, South, West};
    match to_player {
        far if far.length() > 3.5 => {
            [South, West, South, South, East][(seconds / 1.7 + index as f32 * 1.37) as usize % 5]
        }
        near if near.x.abs() > near.y.abs() => {
            if near.x > 0.0 {
                East
            } else {
                West
            }
        }
        near if near.y < 0.0 => North,
        _ => South,
    }
}
