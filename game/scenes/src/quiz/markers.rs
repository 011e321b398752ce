//! What floats over the world: bubbles, locks, and the pointer to the nearest opponent.

use macroquad::prelude::*;
use pokelenny_pack::{Picture, Pos, ThingKind};
use pokelenny_rules::quiz::{Direction, Run};

use super::hud::{is_first_step, onward};
use crate::ui::{Ui, color};
use crate::world::{Scene, WorldView, is_seamless};

/// The steps of the way that the pointer looks ahead, so that it leads round a wall and not into it.
const LOOK_AHEAD: usize = 6;
/// With fewer steps to go, the arrow over the opponent is enough.
const NEAR: usize = 4;

/// The way to whoever is nearest of those who have to be defeated, or else to the map where there are some.
#[derive(Default)]
pub(super) struct Pointer {
    /// The map, the tile and the number left, for which `way` was found.
    found_for: Option<(usize, Pos, usize)>,
    way: Vec<Pos>,
    /// Where it points. It swings, and does not jump.
    angle: Option<f32>,
}

impl Pointer {
    fn update(&mut self, run: &Run) {
        let state = Some((run.map(), run.pos(), run.quarry().len()));
        if std::mem::replace(&mut self.found_for, state) == state {
            return;
        }
        let route = run.route_to_opponent().or_else(|| run.route_across(onward(run)?));
        let walk = |pos: &mut Pos, direction: Direction| {
            *pos = Some(direction.from(*pos)).filter(|&it| run.layout().index(it).is_some())?;
            Some(*pos)
        };
        self.way = route.into_iter().flatten().scan(run.pos(), walk).collect();
    }

    /// An arrow that circles the player.
    fn draw(&mut self, ui: &mut Ui, view: &WorldView, scene: &Scene) {
        if self.way.len() < NEAR {
            self.angle = None;
            return;
        }
        let ahead = view.on_screen(scene.run.map(), self.way[LOOK_AHEAD.min(self.way.len()) - 1]);
        let player = view.player_on_screen(scene);
        let wanted = (ahead.center() - player).to_angle();
        let angle = self.angle.get_or_insert(wanted);
        let nearest_turn = *angle + Vec2::from_angle(*angle).angle_between(Vec2::from_angle(wanted));
        ui.ease(angle, nearest_turn);
        let along = Vec2::from_angle(*angle);
        let tip =
            player - vec2(0.0, ahead.h * 0.3) + along * (ahead.w * 0.9 + 34.0 + (ui.time * 5.0).sin() * 2.0);
        arrow(ui, tip, along);
    }
}

/// Draws an outlined arrow in the art's coarse pixels.
fn arrow(ui: &mut Ui, tip: Vec2, along: Vec2) {
    const HEAD: f32 = 8.0;
    const LENGTH: f32 = 15.0;
    let dot = ui.crisp(2.0);
    let corner = (tip / dot).round() * dot;
    // Each row is a strip of outline, and a shorter strip of gold over it.
    for y in (-16..=16_i8).map(f32::from) {
        let depths: [f32; 33] = std::array::from_fn(|column| {
            let offset = vec2(column as f32 - 16.0, y);
            let (back, aside) = (-offset.dot(along), offset.perp_dot(along).abs());
            // How far inside the head or the shaft the pixel lies.
            let head = ((back * 0.8 - aside) * 0.78).min(HEAD - back);
            head.max((2.3 - aside).min(LENGTH - back).min(back - HEAD / 2.0))
        });
        for (least, shade) in [(-0.5, color::INK), (0.7, color::GOLD)] {
            let mut at = corner + vec2(-16.0, y) * dot;
            for strip in depths.chunk_by(|a, b| (*a > least) == (*b > least)) {
                let width = strip.len() as f32 * dot;
                if strip[0] > least {
                    ui.fill(Rect::new(at.x, at.y, width, dot), shade);
                }
                at.x += width;
            }
        }
    }
}

/// Draws every marker. `goal` is the tile that was clicked, with its map.
pub(super) fn draw(
    ui: &mut Ui,
    view: &WorldView,
    scene: &Scene,
    pointer: &mut Pointer,
    goal: Option<(usize, Pos)>,
) {
    let (run, map, bob) = (scene.run, scene.run.map(), (ui.time * 4.0).sin() * 2.5);
    pointer.update(run);
    let above = |place, tiles: f32| {
        let tile = view.on_screen(map, place);
        vec2(tile.center().x, tile.bottom() - tile.w * tiles + bob - 12.0)
    };
    let (quarry, nearest) = (run.quarry(), pointer.way.last());
    // A marker would cover the face of a player who stands behind its owner.
    let is_clear = |place: Pos| place != Direction::South.from(run.pos());
    for place in quarry.iter().filter(|&&it| is_clear(it)) {
        if nearest == Some(place) {
            let size = if is_first_step(run) { 38.0 } else { 28.0 };
            ui.icon(Picture::Arrow, above(*place, 1.5) + vec2(0.0, bob + 10.0 - size / 2.0), size);
        } else {
            ui.icon(Picture::Alert, above(*place, 1.5), 24.0);
        }
    }
    for (index, thing) in run.things(map).filter(|(_, it)| is_clear(it.place) && !quarry.contains(&it.place))
    {
        let icon = match thing.kind {
            ThingKind::Boss => Picture::Lock,
            ThingKind::Duellist => Picture::Stopwatch,
            _ if run.has_visited(map, index) => continue,
            _ => Picture::Book,
        };
        ui.icon(icon, above(thing.place, if thing.look.is_some() { 1.5 } else { 1.0 }), 24.0);
    }
    crossings(ui, view, scene, bob);
    pointer.draw(ui, view, scene);
    if let Some((map, pos)) =
        goal.filter(|&(other, _)| other == map || is_seamless(run.pack(), other.min(map)))
    {
        ui.icon(Picture::Arrow, view.on_screen(map, pos).center() + vec2(0.0, bob - 8.0), 24.0);
    }
}

/// A lock on a closed gate, and an arrow where a way back cannot be seen.
fn crossings(ui: &mut Ui, view: &WorldView, scene: &Scene, bob: f32) {
    let (pack, map) = (scene.run.pack(), scene.run.map());
    let gates: Vec<_> = pack.crossings(map).map(|it| it.from).filter(|_| scene.gate == 0.0).collect();
    for row in gates.chunk_by(|&a, &b| Direction::East.from(a) == b) {
        let gate = view.on_screen(map, row[0]).combine_with(view.on_screen(map, row[row.len() - 1]));
        let y = (gate.bottom() + gate.h * 0.2).min(view.bottom() - 16.0);
        ui.icon(Picture::Lock, vec2(gate.center().x, y), 32.0);
    }
    let cut = map.checked_sub(1).filter(|&upper| !is_seamless(pack, upper));
    for crossing in cut.into_iter().flat_map(|upper| pack.crossings(upper)) {
        let tile = view.on_screen(map, crossing.to);
        if crossing.to != scene.run.pos() {
            arrow(ui, vec2(tile.center().x, tile.y + 6.0 + bob), Vec2::NEG_Y);
        }
    }
}
