//! Beginning and ending a frame, in the window or off it.

use macroquad::prelude::*;

use super::surface::Surface;
use super::{Focus, Input, Ui, color};
use crate::device::Device;
use crate::gpu;
use crate::settings::Settings;

/// A longer frame, such as one after the window was hidden, counts as this many seconds.
const LONGEST_FRAME: f32 = 0.25;
/// The first frame after a rest counts as this many.
const USUAL_FRAME: f32 = 1.0 / 60.0;
const NOWHERE: Rect = Rect::new(-1e4, -1e4, 0.0, 0.0);

impl Ui {
    /// Takes up the player's `settings`, with what their `device` asks for besides.
    pub(crate) fn adopt(&mut self, settings: Settings, device: Device) {
        self.settings = Settings {
            reduced_motion: settings.reduced_motion || device.reduced_motion,
            high_contrast: settings.high_contrast || device.high_contrast,
            read_aloud: settings.read_aloud && device.has_voice,
            ..settings
        };
        (self.device, self.record.is_on) = (device, device.has_mirror);
        let volume = |steps: u8| (f32::from(steps.min(10)) / 10.0).powi(2);
        self.speaker.set_volumes(volume(settings.music), volume(settings.effects));
    }

    /// Begins a frame, `seconds` after the last.
    pub(crate) fn begin_frame(&mut self, surface: Surface, input: Input, seconds: f32) {
        let surface = Surface { density: self.device.density.unwrap_or(surface.density), ..surface };
        self.begin(surface, self.device.zoom, self.settings.text_share());
        self.input = input.in_units(self.scale);
        if self.is_reflected {
            self.input.reflect(self.screen.w);
        }
        self.has_pad = self.input.is_pad || (self.has_pad && !self.input.is_press());
        self.elapsed = seconds;
        self.dt = seconds.min(if self.rest.is_resting() { USUAL_FRAME } else { LONGEST_FRAME });
        self.rest.begin(self.dt, self.input.is_idle());
        if self.is_animated() {
            self.time += self.dt;
        }
        self.takes_steps = false;
        self.record.items.clear();
    }

    pub(crate) fn end_frame(&mut self) {
        self.draw_toast();
        gpu::release();
        self.rest.end(gpu::take_fingerprint(), self.dt);
    }

    fn begin(&mut self, surface: Surface, zoom: f32, text_size: f32) {
        (self.scale, self.enlargement) = surface.scale(zoom, text_size);
        self.screen = Rect::new(0.0, 0.0, surface.pixels.x / self.scale, surface.pixels.y / self.scale);
        (self.clip, self.surface, self.is_reflected) = (self.screen, surface, pokelenny_words::is_rtl());
        self.typesetter.sweep();
        self.gallery.sweep();
        self.resume();
    }

    /// Aims at the screen again, after drawing elsewhere.
    pub(crate) fn resume(&self) {
        gpu::aim(self.surface.target.as_ref(), self.pixels(self.screen));
    }

    /// Runs `draw` with `target` as the screen.
    pub(crate) fn offscreen(&mut self, target: &RenderTarget, draw: impl FnOnce(&mut Self)) {
        let outer = std::mem::take(&mut self.surface);
        self.begin(Surface::picture(target), 1.0, 1.0);
        clear_background(color::NIGHT);
        self.covered(|ui| ui.with_focus(&mut Focus::default(), draw));
        let outer = Surface { pixels: outer.pixels.max(Vec2::ONE), ..outer };
        self.begin(outer, self.device.zoom, self.settings.text_share());
    }

    /// Runs `draw` only for what it returns, such as its height: nothing shows, and nothing is pressed.
    pub(crate) fn unseen<T>(&mut self, draw: impl FnOnce(&mut Self) -> T) -> T {
        let outer = (std::mem::take(&mut self.focus), std::mem::replace(&mut self.clip, NOWHERE));
        let result = self.covered(draw);
        (self.focus, self.clip) = outer;
        result
    }

    /// Runs `draw` for something underneath: it gets no input, and no time passes for it.
    pub(crate) fn covered<T>(&mut self, draw: impl FnOnce(&mut Self) -> T) -> T {
        let outer = (std::mem::take(&mut self.input), self.dt, self.elapsed, self.is_covered);
        (self.dt, self.elapsed, self.is_covered) = (0.0, 0.0, true);
        let result = draw(self);
        (self.input, self.dt, self.elapsed, self.is_covered) = outer;
        result
    }
}
