//! What the kit remembers, which each of its other files adds ways of drawing to.

use std::sync::Arc;

use macroquad::prelude::*;
use pokelenny_pack::{Pack, Sound};
use pokelenny_speaker::Speaker;

use super::atlas;
use super::focus::Focus;
use super::gallery::Gallery;
use super::input::Input;
use super::typeset::Typesetter;
use super::typing::Typing;
use crate::save::Settings;

/// Drawing, input and sound for one frame.
pub(crate) struct Ui {
    /// The whole window, in units.
    pub(crate) screen: Rect,
    /// Pixels in a unit.
    pub(crate) scale: f32,
    /// Seconds that ambient animation has run. It stands still under reduced motion.
    pub(crate) time: f32,
    /// Seconds since the last frame; 0 for a screen that is covered.
    pub(crate) dt: f32,
    /// What the player did this frame. Whoever acts on it takes it.
    pub(crate) input: Input,
    pub(crate) settings: Settings,
    /// Whether another screen lies over the one being drawn.
    pub(crate) is_covered: bool,
    pub(crate) focus: Focus,
    pub(crate) typing: Typing,
    /// Units at the bottom of `screen` that a phone's keyboard hides.
    pub(crate) hidden: f32,
    pub(super) pack: Arc<Pack>,
    /// What is drawn into, if not the window.
    pub(super) target: Option<RenderTarget>,
    pub(super) clip: Rect,
    pub(super) atlas: atlas::Atlas,
    pub(super) typesetter: Typesetter,
    pub(super) gallery: Gallery,
    pub(super) speaker: Speaker,
    /// The message at the edge of the screen, and its remaining seconds.
    pub(super) toast: Option<(String, f32)>,
}

impl Ui {
    pub(crate) fn new(pack: Arc<Pack>, speaker: Speaker) -> Self {
        pokelenny_words::speak(&pack.language);
        Self {
            screen: Rect::default(),
            scale: 1.0,
            time: 0.0,
            dt: 0.0,
            input: Input::default(),
            settings: Settings::default(),
            is_covered: false,
            focus: Focus::default(),
            typing: Typing::default(),
            hidden: 0.0,
            target: None,
            clip: Rect::default(),
            atlas: atlas::Atlas::default(),
            typesetter: Typesetter::new(&pack),
            gallery: Gallery::new(),
            speaker,
            toast: None,
            pack,
        }
    }

    /// Draws `pack` from now on.
    pub(crate) fn set_pack(&mut self, pack: &Arc<Pack>) {
        pokelenny_words::speak(&pack.language);
        self.typesetter = Typesetter::new(pack);
        self.gallery.change(&self.pack, pack);
        self.atlas = atlas::Atlas::default();
        self.pack = Arc::clone(pack);
    }

    /// The part of the screen above a phone's keyboard.
    pub(crate) fn visible(&self) -> Rect {
        Rect { h: self.screen.h - self.hidden, ..self.screen }
    }

    /// Whether the screen is too narrow for things to stand side by side.
    pub(crate) fn is_narrow(&self) -> bool {
        self.screen.w < 700.0
    }

    /// `size` enlarged by the text size setting, for text that is there to be read.
    pub(crate) fn reading(&self, size: f32) -> f32 {
        size * (1.0 + 0.15 * f32::from(self.settings.text_size.min(2)))
    }

    /// Moves `value` towards `target`, fast at first.
    pub(crate) fn ease(&self, value: &mut f32, target: f32) {
        let share = if self.settings.reduced_motion { 1.0 } else { 1.0 - (-7.0 * self.dt).exp() };
        *value += (target - *value) * share;
    }

    /// From 0 to 1, fast at first, over an animation of `seconds` that began `age` ago.
    pub(crate) fn progress(&self, age: f32, seconds: f32) -> f32 {
        if self.settings.reduced_motion { 1.0 } else { 1.0 - (1.0 - (age / seconds).clamp(0.0, 1.0)).powi(3) }
    }

    pub(crate) fn play(&mut self, sound: Sound) {
        if let Some(file) = self.pack.sounds.get(sound.name()) {
            self.speaker.play(file);
        }
    }

    /// Keeps this music playing; call it every frame.
    pub(crate) fn music(&mut self, music: Option<Sound>) {
        self.speaker.loop_music(music.and_then(|it| self.pack.sounds.get(it.name())));
    }
}
