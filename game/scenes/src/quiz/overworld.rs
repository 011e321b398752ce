//! Walking about: the world with its HUD, markers and the challenge dialog.

use macroquad::prelude::*;
use pokelenny_pack::{Picture, Pos, Sound};
use pokelenny_rules::quiz::{Command, Direction, Event, Refusal, Run};
use pokelenny_words::tr;

use super::challenge::{self, Reply};
use super::hud::{self, Status};
use super::intent::Intent;
use super::lessons::Lesson;
use super::markers::{self, Pointer};
use super::pause::Pause;
use super::places::{Errand, Places};
use super::rival::Offer;
use super::walker::Walker;
use crate::game::Game;
use crate::menus::Collection;
use crate::refusal;
use crate::screen::Next;
use crate::ui::{Focus, Layout, Ui, color};
use crate::world::{Minimap, Scene, WorldView, is_seamless};

const BUMP_PAUSE: f32 = 0.45;
const GATE_SECONDS: f32 = 0.7;
/// How long a map takes to fade in, where it does not simply scroll into view.
const CUT_SECONDS: f32 = 0.5;
const ARRIVAL_SECONDS: f32 = 2.2;

pub(super) struct Overworld {
    view: WorldView,
    minimap: Minimap,
    walker: Walker,
    pointer: Pointer,
    status: Status,
    errand: Errand,
    /// The direction of the opponent whose challenge is showing.
    challenge: Option<Direction>,
    gate: f32,
    since_cut: f32,
    since_bump: f32,
    since_arrival: f32,
}

impl Overworld {
    pub(super) fn new(run: &Run) -> Self {
        Self {
            view: WorldView::new(run.pack()),
            minimap: Minimap::new(run.pack(), run.map()),
            walker: Walker::new(run),
            pointer: Pointer::default(),
            status: Status::new(run),
            errand: Errand::default(),
            challenge: None,
            gate: run.is_open(run.map() + 1).into(),
            since_cut: CUT_SECONDS,
            since_bump: BUMP_PAUSE,
            since_arrival: 0.0,
        }
    }

    pub(super) fn is_challenged(&self) -> bool {
        self.challenge.is_some()
    }

    /// Turns the player to `place`, if that is next to them.
    pub(super) fn face(&mut self, run: &Run, place: Pos) {
        self.walker.facing = Direction::between(run.pos(), place).unwrap_or(self.walker.facing);
    }

    pub(super) fn frame(&mut self, ui: &mut Ui, game: &mut Game) -> Intent {
        let bumped = !ui.is_covered && self.challenge.is_none() && self.walk(ui, game);
        let met = if bumped { self.meet(ui, game, self.walker.facing) } else { Intent::None };
        let Walker { shown: player, facing, .. } = self.walker;
        let run = &game.run;
        let scene = Scene { run, player, facing, stride: self.walker.stride(), gate: self.gate };
        let has_hud = !ui.is_covered && self.challenge.is_none() && !bumped;
        let hidden = if has_hud { hud::hidden(ui) } else { Vec::new() };
        ui.unmirrored(ui.screen, |ui, _| self.view.draw(ui, &scene, &hidden));
        self.open_gate(ui, run);
        if ui.is_covered {
            self.status = Status::new(run);
            return Intent::None;
        }
        let Some(direction) = self.challenge else {
            ui.unmirrored(ui.screen, |ui, _| {
                markers::draw(ui, &self.view, &scene, &mut self.pointer, self.walker.goal)
            });
            self.since_cut += ui.dt;
            if self.since_cut < CUT_SECONDS {
                ui.fill(ui.screen, color::NIGHT.with_alpha(1.0 - ui.progress(self.since_cut, CUT_SECONDS)));
            }
            return if bumped { met } else { self.controls(ui, game) };
        };
        ui.fill(ui.screen, color::NIGHT.with_alpha(0.35 * ui.progress(ui.focus.age, 0.2)));
        let offer = Offer::at(run, direction.from(run.pos()));
        let reply = offer.map_or(Some(Reply::Decline), |it| challenge::show(ui, &it));
        if reply.is_some() {
            self.challenge = None;
        }
        match reply {
            Some(Reply::Accept) => Intent::command(Command::Challenge(direction)),
            Some(Reply::AcceptUntimed) => Intent::command(Command::ChallengeUntimed(direction)),
            Some(Reply::Decline) | None => Intent::None,
        }
    }

    /// Walks for one frame, and returns whether the player has bumped into somebody or something.
    fn walk(&mut self, ui: &mut Ui, game: &mut Game) -> bool {
        self.since_bump += ui.dt;
        let left = game.run.map();
        match self.walker.update(ui, &mut game.run) {
            Some(Ok(Event::Crossed)) => {
                ui.play(Sound::Cross);
                self.minimap = Minimap::new(&game.pack, game.run.map());
                (self.gate, self.since_arrival) = (game.run.is_open(game.run.map() + 1).into(), 0.0);
                if !is_seamless(&game.pack, left.min(game.run.map())) {
                    self.since_cut = 0.0;
                }
                game.store_quiz();
            }
            Some(Ok(_)) => game.store_quiz_soon(),
            Some(Err(Refusal::Occupied(_) | Refusal::Thing(_))) => return true,
            Some(Err(refusal)) if self.since_bump >= BUMP_PAUSE => {
                self.since_bump = 0.0;
                let is_gate = matches!(refusal, Refusal::Locked | Refusal::Guarded);
                ui.play(if is_gate { Sound::Locked } else { Sound::Bump });
                game.message = is_gate.then(|| refusal::quiz(refusal));
            }
            _ => {}
        }
        false
    }

    /// Reads what stands in `direction`, or hears its challenge.
    fn meet(&mut self, ui: &mut Ui, game: &mut Game, direction: Direction) -> Intent {
        self.walker.stop();
        (self.walker.facing, self.since_arrival) = (direction, ARRIVAL_SECONDS);
        ui.dismiss_toast();
        let Ok(Event::Read(index)) = game.run.apply(Command::Read(direction)) else {
            ui.play(Sound::Challenge);
            (self.challenge, ui.focus) = (Some(direction), Focus::default());
            return Intent::None;
        };
        ui.play(Sound::Confirm);
        game.store_quiz();
        let map = game.run.map();
        Intent::Go(Next::push(Lesson::new(game, map, &game.pack.maps[map].things[index])))
    }

    /// An unlocked gate waits until the player is near, so that they see it open.
    fn open_gate(&mut self, ui: &mut Ui, run: &Run) {
        let mut gates = run.pack().crossings(run.map());
        let is_near =
            gates.any(|it| it.from.x.abs_diff(run.pos().x) < 8 && it.from.y.abs_diff(run.pos().y) < 6);
        if run.is_open(run.map() + 1) && !ui.is_covered && is_near {
            if self.gate == 0.0 {
                ui.play(Sound::Gate);
            }
            self.gate = (self.gate + ui.dt / GATE_SECONDS).min(1.0);
        }
    }

    fn controls(&mut self, ui: &mut Ui, game: &mut Game) -> Intent {
        let run = &game.run;
        ui.takes_steps = true;
        ui.rest.linger();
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
        let neighbour = around.find(|it| run.obstacles().any(|place| place == it.from(run.pos())));
        neighbour.filter(|_| ui.input.take_confirm()).map_or(Intent::None, |it| self.meet(ui, game, it))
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
        let is_hit = |place: &Pos| {
            let tile = self.view.on_screen(run.map(), *place);
            Rect { y: tile.y - tile.w, h: tile.h + tile.w, ..tile }.contains(point)
        };
        if let Some(place) = run.obstacles().find(is_hit) {
            return (run.map(), place);
        }
        let (pack, clicked) = (run.pack(), self.view.tile_at(point));
        let (map, is_at) = (run.map(), |pos| clicked == (run.map(), pos));
        let mut gates = pack.crossings(map);
        let onward = gates.find(|it| is_at(it.from) || is_at(Direction::South.from(it.from)));
        let cut = map.checked_sub(1).filter(|&upper| !is_seamless(pack, upper));
        let back = cut.and_then(|upper| Some((upper, pack.crossings(upper).find(|it| is_at(it.to))?.from)));
        onward.map(|it| (map + 1, it.to)).or(back).unwrap_or(clicked)
    }
}
