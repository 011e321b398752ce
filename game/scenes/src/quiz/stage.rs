//! The upper half of a battle: scenery, the two figures and their plates.

use std::f32::consts::PI;

use macroquad::prelude::*;
use pokelenny_pack::Picture;
use pokelenny_rules::quiz::Run;
use pokelenny_words::tr;

use super::bout::Bout;
use super::hud::{PLATE_HEIGHT, Status, gauge};
use super::plan::side_stage;
use crate::ui::{Layout, Style, Ui, color};

const STRIKE_SECONDS: f32 = 0.45;

/// What the figures are doing.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Motion {
    Still,
    PlayerStrikes,
    OpponentStrikes,
    Capture,
}

pub(super) struct Stage {
    /// Where the player's and the opponent's effects start.
    pub(super) chests: [Vec2; 2],
    status: Status,
    opponent_hp: f32,
    height: Option<f32>,
    /// The screen for which `height` was settled.
    screen: Rect,
    motion: Motion,
    seconds: f32,
}

impl Stage {
    pub(super) fn new(run: &Run) -> Self {
        let (chests, status) = ([Vec2::ZERO; 2], Status::new(run));
        Self {
            chests,
            status,
            opponent_hp: 1.0,
            height: None,
            screen: Rect::default(),
            motion: Motion::Still,
            seconds: 0.0,
        }
    }

    pub(super) fn start(&mut self, motion: Motion) {
        (self.motion, self.seconds) = (motion, 0.0);
    }

    /// Eases the stage's height towards `wanted`, and returns it. Within an encounter it gives way to longer
    /// questions, and grows back no further than `least`, so that the buttons stay where they are.
    pub(super) fn resize(&mut self, ui: &Ui, wanted: f32, least: f32) -> f32 {
        // It comes back from a phone's keyboard at the height that it had.
        if ui.hidden > 0.0 {
            return 0.0;
        }
        if self.screen != ui.screen {
            (self.screen, self.height) = (ui.screen, None);
        }
        let height = self.height.get_or_insert(wanted);
        let wanted = wanted.min(height.max(least));
        ui.ease(height, wanted);
        if ui.is_covered || (*height - wanted).abs() < 1.0 {
            *height = wanted;
        }
        *height
    }

    pub(super) fn draw(&mut self, ui: &mut Ui, bout: &Bout, rect: Rect, shake: Vec2) {
        self.seconds += ui.dt;
        let pack = bout.run.pack();
        let backdrop = ui.image(&pack.themes[pack.maps[bout.run.map()].theme].backdrop);
        ui.cover(&backdrop, rect, 0.8);
        ui.fill(rect, color::HAZE);
        // The plates cover a narrow stage that has given way, and would leave only legs.
        let shown =
            if ui.is_narrow() && rect.h < 2.0 * PLATE_HEIGHT { Rect { h: 0.0, ..rect } } else { rect };
        ui.clipped(shown, |ui| self.figures(ui, bout, rect.offset(shake)));
        let width = plate_width(ui);
        let plate = Rect::new(8.0, 8.0, width, PLATE_HEIGHT);
        let own = if ui.is_short() { Rect { y: rect.bottom() - PLATE_HEIGHT - 8.0, ..plate } } else { plate };
        self.status.draw(ui, bout.run, own);
        if !bout.is_won() || self.opponent_hp > 0.02 {
            let place = Rect { x: rect.w - width - 8.0, ..plate };
            ui.aside(|ui| ui.together(|ui| self.opponent_plate(ui, bout, place)));
        }
    }

    fn figures(&mut self, ui: &mut Ui, bout: &Bout, rect: Rect) {
        // The size does not follow the stage's, which changes from question to question.
        let (zoom, floor, spread) = match (ui.is_short(), ui.is_narrow()) {
            (true, _) => (((rect.h - 210.0) / 96.0).min(2.0), rect.bottom() - PLATE_HEIGHT - 18.0, 0.0),
            (_, true) => (1.9, rect.bottom() - 20.0, rect.w * 0.24),
            _ => (2.26, rect.bottom() - 20.0, (rect.w * 0.155).min(rect.h + 20.0)),
        };
        let height = 96.0 * (ui.scale * zoom).floor().max(1.0) / ui.scale;
        let floor = floor.max(height - 8.0);
        // Beside the question there is room for the opponent alone.
        self.chests[0] = vec2(rect.center().x, floor - 30.0);
        let sprites = [ui.figure(&ui.player()).mirrored(), ui.likeness(&bout.opponent)];
        if bout.is_won() {
            ui.rays(self.chests[1], rect.w, color::GOLD.with_alpha(0.3));
        }
        for (index, (sprite, side)) in sprites.iter().zip([-1.0, 1.0]).enumerate().skip(ui.is_short().into())
        {
            let mark = Rect::new(rect.center().x + side * spread, floor - 8.0, 0.0, 0.0);
            ui.oval(mark.centered(height * 0.92, height * 0.21), color::NIGHT.with_alpha(0.25));
            ui.oval(mark.centered(height * 0.86, height * 0.17), color::PAPER.with_alpha(0.55));
            let (shift, tint) = self.pose(ui, index == 0, spread.max(40.0));
            let is_down = if index == 0 {
                bout.run.hp() == 0
            } else {
                bout.outcome.is_none() && bout.opponent_hp() == 0.0 && !bout.verdicts.contains(&None)
            };
            let fall = if is_down { ui.progress(self.seconds - STRIKE_SECONDS, 0.5) } else { 0.0 };
            let tint = tint.with_alpha(1.0 - 0.55 * fall);
            let feet = vec2(rect.center().x + side * (spread + shift), floor);
            let body = Rect::new(feet.x - height * 0.4, feet.y - height, height * 0.8, height);
            self.chests[index] = vec2(rect.center().x + side * spread, feet.y - height * 0.6);
            if index == 1 && bout.is_won() {
                let grown = if self.motion == Motion::Capture { ui.progress(self.seconds, 0.4) } else { 1.0 };
                captured(ui, body.centered(body.w * grown, body.h + 24.0));
            }
            ui.shadow(feet, height * 0.5);
            let breath = ((ui.time * 2.4 + side).sin() * 0.5 + 0.5).round() * height / 96.0;
            let above_ground = Rect { h: feet.y + 4.0 - rect.y, ..rect };
            ui.clipped(above_ground, |ui| {
                ui.stand(sprite, body.offset(vec2(0.0, breath + fall * height * 0.3)), tint)
            });
        }
    }

    /// How far a figure is from its mark, away from the centre, and its tint.
    fn pose(&self, ui: &Ui, is_player: bool, spread: f32) -> (f32, Color) {
        let time = self.seconds / STRIKE_SECONDS;
        match (self.motion, is_player) {
            _ if time >= 1.0 || ui.settings.reduced_motion || ui.is_covered => (0.0, WHITE),
            (Motion::Still | Motion::Capture, _) => (0.0, WHITE),
            (Motion::PlayerStrikes, true) | (Motion::OpponentStrikes, false) => {
                (-spread * 0.8 * (time.sqrt() * PI).sin(), WHITE)
            }
            _ => {
                let shudder = (1.0 - time) * (22.0 + 9.0 * (time * 40.0).sin());
                (shudder, Color::new(1.0, 0.3 + 0.7 * time, 0.3 + 0.7 * time, 1.0))
            }
        }
    }

    fn opponent_plate(&mut self, ui: &mut Ui, bout: &Bout, rect: Rect) {
        let hp = bout.opponent_hp();
        ui.ease(&mut self.opponent_hp, hp);
        ui.panel(Picture::PanelDark, rect);
        let mut inner = rect.inset(12.0);
        let row = inner.cut_bottom(19.0);
        ui.unspoken(|ui| gauge(ui, row, tr!("hp"), "", self.opponent_hp, color::health(hp)));
        if !bout.caption().is_empty() {
            ui.brief(bout.caption(), Style::new(13.0, color::MIST), inner.cut_bottom(21.0));
        }
        ui.brief(&bout.opponent.name, Style::new(16.0, color::PAPER).bold(), inner);
    }
}

pub(super) fn plate_width(ui: &Ui) -> f32 {
    match (ui.is_short(), ui.is_narrow()) {
        (true, _) => side_stage(ui) - 16.0,
        (_, true) => (ui.screen.w - 22.0) / 2.0,
        _ => (ui.screen.w * 0.25).min(270.0),
    }
}

/// The Collection's card, which closes around a defeated opponent.
fn captured(ui: &mut Ui, card: Rect) {
    ui.panel(Picture::PanelGold, card);
    for (phase, corner) in [(0.0, vec2(0.0, 0.15)), (2.1, vec2(1.0, 0.3)), (4.2, vec2(0.02, 0.7))] {
        let size = 24.0 + 12.0 * (ui.time * 4.0 + phase).sin();
        ui.icon(Picture::Sparkle, card.point() + card.size() * corner, size);
    }
}
