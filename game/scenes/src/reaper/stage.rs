//! The upper part of the screen: the office, the two figures, and the damages that meet between them.

use macroquad::prelude::*;
use pokelenny_pack::{Look, Picture, Sound};
use pokelenny_rules::reaper::{Clash, Hurt, Run};
use pokelenny_words::tr;

use super::plates::{self, Plates};
use crate::ui::{Effects, Layout, Style, Ui, color, grouped};

/// Seconds into a clash at which the damages meet, what is left of the larger lands, and all is still.
const MEETING: f32 = 0.65;
const LANDING: f32 = 1.15;
const STILL: f32 = 1.6;
/// Which way each figure is from the centre, and the colour of its damage: the player, then the enemy.
const SIDES: [(f32, Color); 2] = [(-1.0, color::GOLD), (1.0, color::RED)];

/// What is going on.
#[derive(Clone, Copy)]
pub(super) enum Scene<'a> {
    /// The enemy has just come in.
    Entrance,
    Standing,
    Clash(&'a Clash),
    /// The Reaper is alone, and says this.
    Break(&'a str),
}

pub(super) struct Stage {
    pub(super) effects: Effects,
    /// Where the player's and the enemy's effects start.
    pub(super) chests: [Vec2; 2],
    /// In a duel of the quiz: the duellist, and the map's backdrop.
    pub(super) guest: Option<(Look, String)>,
    plates: Plates,
    /// Seconds since the scene began.
    seconds: f32,
    /// How far the clash's sounds and effects have been played.
    played: f32,
}

impl Stage {
    pub(super) fn new(run: &Run) -> Self {
        let (effects, plates) = (Effects::default(), Plates::new(run));
        Self { effects, chests: [Vec2::ZERO; 2], guest: None, plates, seconds: 0.0, played: 0.0 }
    }

    /// Starts the clock of a new scene.
    pub(super) fn begin(&mut self) {
        (self.seconds, self.played) = (0.0, 0.0);
    }

    /// Whether a clash has reached its outcome.
    pub(super) fn has_landed(&self) -> bool {
        self.played >= LANDING
    }

    /// Jumps to the outcome of a clash.
    pub(super) fn skip(&mut self) {
        self.seconds = self.seconds.max(LANDING);
    }

    /// Draws `scene`. Returns whether the pause button was clicked.
    pub(super) fn draw(&mut self, ui: &mut Ui, run: &Run, scene: Scene<'_>, rect: Rect) -> bool {
        self.seconds += ui.dt;
        if ui.settings.reduced_motion {
            self.seconds = self.seconds.max(STILL);
        }
        let backdrop = ui.image(self.guest.as_ref().map_or(&run.book().backdrop, |(_, backdrop)| backdrop));
        ui.cover(&backdrop, rect, 0.75);
        let is_dire = run.foe().is_boss && !matches!(scene, Scene::Break(_));
        ui.fill(rect, if is_dire { color::DARK_RED } else { color::NIGHT }.with_alpha(0.25));
        // The plates would leave only legs.
        let shown = if rect.h < 96.0 { Rect { h: 0.0, ..rect } } else { rect };
        ui.clipped(shown, |ui| self.figures(ui, run, scene, rect));
        match scene {
            Scene::Clash(clash) => {
                self.cue(ui, clash);
                ui.unspoken(|ui| self.damages(ui, clash));
            }
            Scene::Break(remark) => speech(ui, remark, self.chests[0], rect),
            Scene::Entrance | Scene::Standing => {}
        }
        if !matches!(scene, Scene::Clash(_)) || self.has_landed() {
            self.plates.catch_up(run);
        }
        let paused = self.plates.draw(ui, run, rect, !matches!(scene, Scene::Break(_)));
        ui.clipped(rect, |ui| self.effects.draw(ui, rect));
        paused
    }

    fn figures(&mut self, ui: &mut Ui, run: &Run, scene: Scene<'_>, rect: Rect) {
        let room = rect.h
            - if ui.is_narrow() {
                plates::HEIGHT + 10.0
            } else if ui.is_short() {
                14.0
            } else {
                44.0
            };
        let height = 96.0 * (room.min(rect.w * 0.5) * ui.scale / 96.0).floor().max(1.0) / ui.scale;
        let spread = match (ui.is_short(), ui.is_narrow()) {
            (true, _) => (rect.w * 0.145).min(190.0),
            (_, true) => rect.w * 0.27,
            _ => (rect.w * 0.145).clamp(128.0, 190.0),
        };
        let sprites = match &self.guest {
            Some((look, _)) => [ui.figure(&ui.player()).mirrored(), ui.figure(look)],
            None => [&run.book().player.art, &run.foe().kind.art].map(|art| ui.image(art)),
        };
        for (index, (side, _)) in SIDES.into_iter().enumerate() {
            let mark = vec2(rect.center().x + side * spread, rect.bottom() - 10.0);
            self.chests[index] = mark - vec2(0.0, height * 0.45);
            let Some((away, tint)) = self.pose(ui, run, scene, index) else { continue };
            let feet = mark + vec2(side * away, 0.0) + self.effects.offset(ui);
            if tint.a >= 1.0 {
                ui.shadow(feet, height * 0.55);
            }
            let breath = ((ui.time * 2.4 + side).sin() * 0.5 + 0.5).round() * height / 96.0;
            ui.stand(
                &sprites[index],
                Rect::new(feet.x - height / 2.0, feet.y - height + breath, height, height),
                tint,
            );
        }
    }

    /// How far a figure is from its mark, away from the centre, and its tint; nothing if it has left.
    fn pose(&self, ui: &Ui, run: &Run, scene: Scene<'_>, index: usize) -> Option<(f32, Color)> {
        let since_landing = ((self.seconds - LANDING) / (STILL - LANDING)).min(1.0);
        Some(match scene {
            Scene::Break(_) if index == 1 => return None,
            Scene::Entrance if index == 1 => {
                (ui.screen.w / 2.0 * (1.0 - ui.progress(self.seconds, 0.5)), WHITE)
            }
            Scene::Clash(_) if self.seconds < 0.3 => {
                (-26.0 * (self.seconds / 0.3 * std::f32::consts::PI).sin(), WHITE)
            }
            Scene::Clash(clash) if since_landing >= 0.0 && loser(clash) == Some(index) => {
                let shudder = (1.0 - since_landing) * (22.0 + 9.0 * (since_landing * 40.0).sin());
                let (pale, has_fallen) = (0.3 + 0.7 * since_landing, [run.hp(), run.foe().hp][index] == 0);
                let ghost = Color::new(1.0 - 0.4 * since_landing, pale, pale, 1.0 - 0.55 * since_landing);
                (shudder, if has_fallen { ghost } else { Color::new(1.0, pale, pale, 1.0) })
            }
            _ => (0.0, WHITE),
        })
    }

    /// Plays the sounds and effects of each moment of a clash that has just passed.
    fn cue(&mut self, ui: &mut Ui, clash: &Clash) {
        let passed = std::mem::replace(&mut self.played, self.seconds)..=self.seconds;
        let has_passed = |moment: f32| passed.contains(&moment) && *passed.start() < moment;
        let middle = self.chests[0].midpoint(self.chests[1]);
        if has_passed(MEETING) && clash.points > 0 {
            ui.play(if clash.critical { Sound::Critical } else { Sound::Clash });
            self.effects.burst(middle, if clash.critical { 45 } else { 16 }, color::PAPER, Picture::Sparkle);
            if clash.critical {
                self.effects.flash(color::GOLD.with_alpha(0.6));
                self.effects.float(tr!("clash-critical").to_owned(), middle - vec2(0.0, 40.0), color::GOLD);
            }
        }
        if !has_passed(LANDING) {
            return;
        }
        let (index, lost, sound) = match clash.hurt {
            Hurt::Nobody => return self.effects.float(tr!("clash-even").to_owned(), middle, color::PAPER),
            Hurt::Player(lost) => (0, lost, Sound::Hurt),
            Hurt::Enemy(lost) => (1, lost, Sound::Hit),
        };
        ui.play(sound);
        self.effects.shake(if index == 0 || clash.critical { 10.0 } else { 5.0 });
        self.effects.float(format!("−{}", grouped(lost)), self.chests[index] - vec2(0.0, 24.0), color::PAPER);
        if clash.payout.is_some() {
            ui.play(Sound::Coin);
            self.effects.burst(self.chests[1], 36, color::GOLD, Picture::Coin);
        }
    }

    /// The two damages fly at each other, and then their difference flies on.
    fn damages(&self, ui: &mut Ui, clash: &Clash) {
        let (damages, middle) =
            ([clash.player_damage, clash.enemy_damage], self.chests[0].midpoint(self.chests[1]));
        let radius = |damage: u64| 22.0 + 12.0 * damage as f32 / damages[0].max(damages[1]).max(1) as f32;
        if self.seconds < MEETING {
            for (index, (side, shade)) in SIDES.into_iter().enumerate().filter(|it| damages[it.0] > 0) {
                let size = radius(damages[index]);
                let at = self.chests[index]
                    .lerp(middle + vec2(side * size, 0.0), (self.seconds / MEETING).powi(2));
                orb(ui, damages[index], at, size * ui.progress(self.seconds, 0.2), side, shade);
            }
        } else if let Some(index) = loser(clash).filter(|_| self.seconds < LANDING) {
            let (left, (side, shade)) = (damages[0].abs_diff(damages[1]), SIDES[1 - index]);
            let at =
                middle.lerp(self.chests[index], ((self.seconds - MEETING) / (LANDING - MEETING)).powi(3));
            orb(ui, left, at, radius(left), side, shade);
        }
    }
}

fn loser(clash: &Clash) -> Option<usize> {
    match clash.hurt {
        Hurt::Nobody => None,
        Hurt::Player(_) => Some(0),
        Hurt::Enemy(_) => Some(1),
    }
}

/// A ball of damage with a tail towards `side`.
fn orb(ui: &mut Ui, damage: u64, center: Vec2, radius: f32, side: f32, shade: Color) {
    for (behind, size, alpha) in [(1.7, 0.4, 0.3), (1.0, 0.7, 0.5)] {
        disc(ui, center + vec2(side * radius * behind, 0.0), radius * size, shade.with_alpha(alpha));
    }
    for (shrink, shade) in [(-2.0, color::INK), (0.0, shade), (6.0, color::PAPER)] {
        disc(ui, center, radius - shrink, shade);
    }
    let words = Rect::new(center.x - radius, center.y - 12.0, 2.0 * radius, 24.0);
    if radius > 20.0 {
        ui.label(&grouped(damage), Style::new(18.0, color::INK).bold().centered(), words);
    }
}

/// A disc with the art's coarse pixels.
fn disc(ui: &mut Ui, center: Vec2, radius: f32, shade: Color) {
    let dot = ui.crisp(2.0);
    let rows = (radius / dot) as i16;
    for row in (-rows..rows).map(f32::from) {
        let half = (f32::from(rows).powi(2) - (row + 0.5).powi(2)).sqrt().round() * dot;
        ui.fill(Rect::new(center.x - half, center.y + row * dot, 2.0 * half, dot), shade);
    }
}

/// A speech bubble to the right of `speaker`.
fn speech(ui: &mut Ui, text: &str, speaker: Vec2, stage: Rect) {
    if text.is_empty() || stage.h < 210.0 {
        return;
    }
    let style = Style::new(ui.reading(16.0), color::INK);
    let left = speaker.x + if ui.is_narrow() { 84.0 } else { 120.0 };
    let width = (ui.text_width(text, style) + 4.0).min(300.0).min(stage.right() - left - 44.0);
    let height = ui.text_height(text, style, width).min(stage.h - plates::HEIGHT - 44.0);
    let top =
        (speaker.y - height / 2.0 - 30.0).max(plates::HEIGHT + 12.0).min(stage.bottom() - height - 32.0);
    let bubble = Rect::new(left, top, width + 34.0, height + 26.0);
    ui.panel(Picture::Panel, bubble);
    for (behind, radius) in [(9.0, 6.0), (22.0, 4.0)] {
        disc(ui, vec2(left - behind, bubble.center().y), radius, color::PAPER);
    }
    ui.brief(text, style, bubble.centered(width, height + 0.1));
}
