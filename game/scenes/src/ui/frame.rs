//! Beginning and ending a frame, in the window or off it.

use macroquad::prelude::*;

use super::{Focus, Input, Ui, color};
use crate::gpu;
use crate::save::Settings;

/// A longer frame, such as one after the window was hidden, counts as this many seconds.
const LONGEST_FRAME: f32 = 0.25;
/// The points in a unit below which text gets hard to read.
const SMALLEST_UNIT: f32 = 0.75;
const NOWHERE: Rect = Rect::new(-1e4, -1e4, 0.0, 0.0);

impl Ui {
    pub(crate) fn begin_frame(&mut self, input: Input, seconds: f32, settings: Settings) {
        self.begin(None, miniquad::window::screen_size().into());
        self.input = input.in_units(self.scale);
        self.settings = settings;
        self.dt = seconds.min(LONGEST_FRAME);
        if !settings.reduced_motion {
            self.time += self.dt;
        }
        let volume = |steps: u8| (f32::from(steps.min(10)) / 10.0).powi(2);
        self.speaker.set_volumes(volume(settings.music), volume(settings.effects));
    }

    pub(crate) fn end_frame(&mut self) {
        self.draw_toast();
        gpu::release();
    }

    fn begin(&mut self, target: Option<RenderTarget>, pixels: Vec2) {
        let least = if pixels.x < pixels.y { vec2(420.0, 760.0) } else { vec2(800.0, 600.0) };
        self.scale = (pixels / least).min_element().max(0.1);
        self.screen = Rect::new(0.0, 0.0, pixels.x / self.scale, pixels.y / self.scale);
        self.clip = self.screen;
        self.target = target;
        self.typesetter.sweep();
        self.gallery.sweep();
        self.resume();
    }

    /// Aims at the screen again, after drawing elsewhere.
    pub(crate) fn resume(&self) {
        gpu::aim(self.target.as_ref(), self.pixels(self.screen));
    }

    /// Runs `draw` with `target` as the screen.
    pub(crate) fn offscreen(&mut self, target: &RenderTarget, draw: impl FnOnce(&mut Self)) {
        let (outer, pixels) = (self.target.take(), self.screen.size() * self.scale);
        self.begin(Some(target.clone()), target.texture.size());
        clear_background(color::NIGHT);
        self.with_focus(&mut Focus::default(), |ui| ui.covered(draw));
        self.begin(outer, pixels.max(Vec2::ONE));
    }

    /// Runs `draw` only for what it returns, such as its height: nothing shows, and nothing is pressed.
    pub(crate) fn unseen<T>(&mut self, draw: impl FnOnce(&mut Self) -> T) -> T {
        let outer = (std::mem::take(&mut self.focus), std::mem::replace(&mut self.clip, NOWHERE));
        let result = self.covered(draw);
        (self.focus, self.clip) = outer;
        result
    }

    /// How much larger than usual a question's text has to be, where units are as small as on a phone on its side.
    pub(crate) fn magnification(&self) -> f32 {
        let points = if self.target.is_some() { 1.0 } else { self.scale / screen_dpi_scale() };
        (SMALLEST_UNIT / points).clamp(1.0, 1.25)
    }

    /// Runs `draw` for something underneath: it gets no input, and no time passes for it.
    pub(crate) fn covered<T>(&mut self, draw: impl FnOnce(&mut Self) -> T) -> T {
        let outer = (std::mem::take(&mut self.input), self.dt, self.is_covered);
        (self.dt, self.is_covered) = (0.0, true);
        let result = draw(self);
        (self.input, self.dt, self.is_covered) = outer;
        result
    }
}
