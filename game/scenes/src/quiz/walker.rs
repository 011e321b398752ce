//! Turning keys and clicks into steps, and gliding between tiles.

use std::collections::VecDeque;

use macroquad::prelude::*;
use pokelenny_pack::Pos;
use pokelenny_rules::quiz::{Command, Direction, Event, Refusal, Run};

use crate::ui::Ui;
use crate::world::is_seamless;

/// Two pixels of art a frame at 60 Hz, which scrolls without judder.
const TILES_PER_SECOND: f32 = 7.5;
/// A clicked tile that is more steps away than this is run to.
const STROLL: usize = 10;
const KEYS: [(Direction, [KeyCode; 2]); 4] = [
    (Direction::South, [KeyCode::Down, KeyCode::S]),
    (Direction::West, [KeyCode::Left, KeyCode::A]),
    (Direction::East, [KeyCode::Right, KeyCode::D]),
    (Direction::North, [KeyCode::Up, KeyCode::W]),
];

pub(super) struct Walker {
    /// Where the player is shown, in tiles from their map's corner. It trails the rules by up to a tile.
    pub(super) shown: Vec2,
    pub(super) facing: Direction,
    /// The tile that was clicked, with its map.
    pub(super) goal: Option<(usize, Pos)>,
    /// Taps not yet walked, or the way to the goal.
    steps: VecDeque<Direction>,
    /// Tiles walked without a stop.
    distance: f32,
    /// Whether the goal is far.
    is_hurrying: bool,
}

fn tile(run: &Run) -> Vec2 {
    uvec2(run.pos().x, run.pos().y).as_vec2()
}

impl Walker {
    pub(super) fn new(run: &Run) -> Self {
        let (shown, facing) = (tile(run), Direction::South);
        Self { shown, facing, goal: None, steps: VecDeque::new(), distance: 0.0, is_hurrying: false }
    }

    /// The column of the walking sheet.
    pub(super) fn stride(&self) -> usize {
        if self.distance > 0.0 { (self.distance + 1.0) as usize % 4 } else { 0 }
    }

    /// Sets off for that tile of that map, or for the nearest one that can be reached.
    pub(super) fn head_for(&mut self, run: &Run, map: usize, target: Pos) {
        self.goal = Some((map, target));
        let route = match map.cmp(&run.map()) {
            std::cmp::Ordering::Less => run.route_across(Direction::North),
            std::cmp::Ordering::Greater => run.route_across(Direction::South),
            std::cmp::Ordering::Equal => {
                let distance = |pos: Pos| pos.x.abs_diff(target.x) + pos.y.abs_diff(target.y);
                (0..=6).find_map(|slack| run.route(|pos| distance(pos) <= slack))
            }
        };
        self.steps = route.unwrap_or_default().into();
        self.is_hurrying |= self.steps.len() > STROLL;
    }

    pub(super) fn stop(&mut self) {
        self.steps.clear();
        (self.goal, self.distance, self.is_hurrying) = (None, 0.0, false);
    }

    /// Walks for one frame, and returns what came of the step begun in it, if any.
    pub(super) fn update(&mut self, ui: &mut Ui, run: &mut Run) -> Option<Result<Event, Refusal>> {
        let tapped = KEYS.into_iter().find(|(_, keys)| ui.input.take_key(keys));
        if let Some((direction, _)) = tapped.filter(|_| !ui.input.repeat) {
            if self.goal.take().is_some() {
                self.steps.clear();
            }
            self.steps.push_back(direction);
        }
        let holds_shift =
            ui.input.held.iter().any(|key| matches!(key, KeyCode::LeftShift | KeyCode::RightShift));
        let pace = if holds_shift || (self.is_hurrying && self.goal.is_some()) { 2.0 } else { 1.0 };
        let spare = self.glide(run, ui.dt * TILES_PER_SECOND * pace)?;
        let Some(direction) = self.steps.pop_front().or_else(|| self.held(ui)) else {
            self.stop();
            return None;
        };
        self.facing = direction;
        let (left, outcome) = (run.map(), run.apply(Command::Step(direction)));
        if outcome == Ok(Event::Crossed) {
            let is_step = is_seamless(run.pack(), left.min(run.map()));
            self.shown =
                tile(run) - if is_step { IVec2::from(direction.offset()).as_vec2() } else { Vec2::ZERO };
        }
        match (outcome, self.goal) {
            (Err(_), _) => self.stop(),
            (Ok(Event::Crossed), Some((map, target))) => self.head_for(run, map, target),
            _ => {}
        }
        self.glide(run, spare.min(0.9));
        Some(outcome)
    }

    /// Moves up to `tiles` towards where the rules have the player. On arriving, returns what is left.
    fn glide(&mut self, run: &Run, tiles: f32) -> Option<f32> {
        let target = tile(run);
        let gap = self.shown.distance(target);
        self.distance += gap.min(tiles);
        self.shown = if gap <= tiles { target } else { self.shown.lerp(target, tiles / gap) };
        (gap <= tiles).then_some(tiles - gap)
    }

    /// The direction held down; the current one if it still is.
    fn held(&self, ui: &Ui) -> Option<Direction> {
        let held = KEYS.into_iter().filter(|(_, keys)| keys.iter().any(|key| ui.input.held.contains(key)));
        held.map(|(direction, _)| direction).max_by_key(|&direction| direction == self.facing)
    }
}
