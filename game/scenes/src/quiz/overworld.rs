//! Walking about: the world with its HUD, markers and the challenge dialog.

use macroquad::prelude::*;
use pokelenny_pack::{Picture, Pos, Sound};
use pokelenny_rules::quiz::{Command, Direction, Event, Refusal, Run};
use pokelenny_words::tr;

use super::challenge;
use super::hud::{self, Status};
use super::intent::Intent;
use super::pause::Pause;
use super::places::{Errand, Places};
use super::walker::Walker;
use crate::game::Game;
use crate::menus::Collection;
use crate::refusal;
use crate::screen::Next;
use crate::ui::{Focus, Layout, Ui, color};
use crate::world::{Minimap, Scene, WorldView};

const BUMP_PAUSE: f32 = 0.45;
const GATE_SECONDS: f32 = 0.7;
const ARRIVAL_SECONDS: f32 = 2.2;

pub(super) struct Overworld {
    view: WorldView,
    minimap: Minimap,
    walker: Walker,
    status: Status,
    errand: Errand,
    /// The direction of the opponent whose challenge is showing.
    challenge: Option<Direction>,
    gate: f32,
    since_bump: f32,
    since_arrival: f32,
}

impl Overworld {
    pub(super) fn new(run: &Run) -> Self {
        Self {
            view: WorldView::new(run.pack()),
            minimap: Minimap::new(run.pack(), run.map()),
            walker: Walker::new(run),
            status: Status::new(run),
            errand: Errand::default(),
            challenge: None,
            gate: run.is_open(run.map() + 1).into(),
            since_bump: BUMP_PAUSE,
            since_arrival: 0.0,
        }
    }

    pub(super) fn is_challenged(&self) -> bool {
        self.challenge.is_some()
    }

    pub(super) fn frame(&mut self, ui: &mut Ui, game: &mut Game) -> Intent {
        if !ui.is_covered && self.challenge.is_none() {
            self.walk(ui, game);
        }
        let Walker { shown: player, facing, .. } = self.walker;
        let run = &game.run;
        let scene = Scene { run, player, facing, stride: self.walker.stride(), gate: self.gate };
        ui.unmirrored(ui.screen, |ui, _| self.view.draw(ui, &scene));
        self.open_gate(ui, run);
        if ui.is_covered {
            self.status = Status::new(run);
            return Intent::None;
        }
        let Some(direction) = self.challenge else { return self.controls(ui, game) };
        ui.fill(ui.screen, color::NIGHT.with_alpha(0.35 * ui.progress(ui.focus.age, 0.2)));
        let opponent = run.occupant(run.map(), direction.from(run.pos()));
        let answer = opponent.map_or(Some(false), |it| {
            challenge::show(ui, &game.pack.maps[run.map()].opponents[it], run.has_met(run.map(), it))
        });
        if answer.is_some() {
            self.challenge = None;
        }
        if answer == Some(true) { Intent::command(Command::Challenge(direction)) } else { Intent::None }
    }

    fn walk(&mut self, ui: &mut Ui, game: &mut Game) {
        self.since_bump += ui.dt;
        match self.walker.update(ui, &mut game.run) {
            Some(Ok(Event::Crossed)) => {
                ui.play(Sound::Cross);
                self.minimap = Minimap::new(&game.pack, game.run.map());
                (self.gate, self.since_arrival) = (game.run.is_open(game.run.map() + 1).into(), 0.0);
                game.store_quiz();
            }
            Some(Ok(_)) => game.store_quiz_soon(),
            Some(Err(Refusal::Occupied(_))) => self.open_challenge(ui, self.walker.facing),
            Some(Err(refusal)) if self.since_bump >= BUMP_PAUSE => {
                self.since_bump = 0.0;
                ui.play(if refusal == Refusal::Locked { Sound::Locked } else { Sound::Bump });
                game.message = (refusal == Refusal::Locked).then(|| refusal::quiz(refusal));
            }
            _ => {}
        }
    }

    fn open_challenge(&mut self, ui: &mut Ui, direction: Direction) {
        ui.play(Sound::Challenge);
        ui.dismiss_toast();
        ui.focus = Focus::default();
        self.walker.stop();
        (self.challenge, self.walker.facing) = (Some(direction), direction);
        self.since_arrival = ARRIVAL_SECONDS;
    }

    /// An unlocked gate waits until it is on the screen, so that the player sees it open.
    fn open_gate(&mut self, ui: &mut Ui, run: &Run) {
        let row = self.view.on_screen(run.map(), Pos::new(0, run.pack().world.height - 1));
        if run.is_open(run.map() + 1) && !ui.is_covered && row.bottom() < ui.screen.h * 0.85 {
            if self.gate == 0.0 {
                ui.play(Sound::Gate);
            }
            self.gate = (self.gate + ui.dt / GATE_SECONDS).min(1.0);
        }
    }

    /// Bubbles over the opponents, a lock on a closed gate, and the tile that was clicked.
    fn markers(&self, ui: &mut Ui, run: &Run) {
        let (world, bob) = (&run.pack().world, (ui.time * 4.0).sin() * 2.5);
        let distance = |place: &Pos| place.x.abs_diff(run.pos().x) + place.y.abs_diff(run.pos().y);
        let nearest = run.live(run.map()).map(|(_, opponent)| opponent.place).min_by_key(distance);
        for (_, opponent) in run.live(run.map()) {
            let tile = self.view.on_screen(run.map(), opponent.place);
            let head = vec2(tile.center().x, tile.bottom() - tile.w * 1.5);
            if hud::is_first_step(run) && nearest == Some(opponent.place) {
                ui.icon(Picture::Arrow, head + vec2(0.0, 2.0 * bob - 22.0), 38.0);
            } else {
                ui.icon(Picture::Alert, head + vec2(0.0, bob - 12.0), 24.0);
            }
        }
        let is_locked = self.gate == 0.0 && run.map() + 1 < run.pack().maps.len();
        for columns in world.crossings.chunk_by(|a, b| a + 1 == *b).filter(|_| is_locked) {
            let tile = |x| self.view.on_screen(run.map(), Pos::new(x, world.height - 1));
            let gate = tile(columns[0]).combine_with(tile(columns[columns.len() - 1]));
            ui.icon(Picture::Lock, vec2(gate.center().x, gate.bottom() + gate.h * 0.2), 32.0);
        }
        if let Some((map, pos)) = self.walker.goal {
            ui.icon(Picture::Arrow, self.view.on_screen(map, pos).center() + vec2(0.0, bob - 8.0), 24.0);
        }
    }

    fn controls(&mut self, ui: &mut Ui, game: &Game) -> Intent {
        let run = &game.run;
        ui.takes_steps = true;
        ui.rest.linger();
        ui.unmirrored(ui.screen, |ui, _| self.markers(ui, run));
        if let Some((map, pos)) = hud::draw(ui, run, &mut self.status, &self.minimap).or(self.errand.take()) {
            self.walker.head_for(run, map, pos);
        }
        self.since_arrival += ui.dt;
        if self.since_arrival < ARRIVAL_SECONDS {
            let from_either_end = self.since_arrival.min(ARRIVAL_SECONDS - self.since_arrival);
            hud::ribbon(ui, &game.pack.maps[run.map()].name, ui.progress(from_either_end, 0.3));
        }
        if let Some(next) = self.buttons(ui, game) {
            return Intent::Go(next);
        }
        if let Some(point) = ui.unmirrored(ui.screen, |ui, _| ui.input.click.take()) {
            let (map, pos) = self.clicked_tile(run, point);
            self.walker.head_for(run, map, pos);
        }
        let mut around = [self.walker.facing].into_iter().chain(Direction::ALL);
        let neighbour = around.find(|it| run.occupant(run.map(), it.from(run.pos())).is_some());
        if let Some(direction) = neighbour.filter(|_| ui.input.take_confirm()) {
            self.open_challenge(ui, direction);
        }
        Intent::None
    }

    fn buttons(&self, ui: &mut Ui, game: &Game) -> Option<Next> {
        let corner = Rect::new(ui.screen.w - 170.0, ui.screen.h - 58.0, 160.0, 48.0);
        let places = ui.icon_button(Picture::Arrow, tr!("places"), corner.cell(3, 1, 8.0, 0));
        let collection = ui.icon_button(Picture::Book, tr!("collection"), corner.cell(3, 1, 8.0, 1));
        let pauses = ui.icon_button(Picture::Pause, tr!("pause"), corner.cell(3, 1, 8.0, 2));
        if places || ui.input.take_letter('g', KeyCode::G) || ui.input.take_key(&[KeyCode::F2]) {
            Some(Next::push(Places::new(&game.run, &self.errand)))
        } else if collection || ui.input.take_letter('c', KeyCode::C) {
            Some(Next::push(Collection::new(game)))
        } else {
            pauses.then(|| Next::push(Pause))
        }
    }

    /// The tile that a click means: an opponent's head or bubble counts as them, and a gate as the way through.
    fn clicked_tile(&self, run: &Run, point: Vec2) -> (usize, Pos) {
        let world = &run.pack().world;
        let is_hit = |place: &Pos| {
            let tile = self.view.on_screen(run.map(), *place);
            Rect { y: tile.y - tile.w, h: tile.h + tile.w, ..tile }.contains(point)
        };
        if let Some(place) = run.live(run.map()).map(|(_, opponent)| opponent.place).find(is_hit) {
            return (run.map(), place);
        }
        let (map, pos) = self.view.tile_at(point);
        let is_gate = pos.y == world.height - 1 && world.crossings.contains(&pos.x);
        let leads_on = map == run.map() && map + 1 < run.pack().maps.len();
        if is_gate && leads_on { (map + 1, Pos::new(pos.x, 0)) } else { (map, pos) }
    }
}
