//! What the kit remembers, which each of its other files adds ways of drawing to.

use std::sync::Arc;

use macroquad::prelude::*;
use pokelenny_pack::{Look, Pack, Sound};
use pokelenny_speaker::Speaker;

use super::atlas;
use super::focus::Focus;
use super::gallery::Gallery;
use super::input::Input;
use super::record::Record;
use super::rest::Rest;
use super::surface::Surface;
use super::typeset::Typesetter;
use super::typing::Typing;
use crate::device::Device;
use crate::settings::Settings;

/// The least width and height of something to press, in points.
pub(crate) const FINGER: f32 = 44.0;

/// Drawing, input and sound for one frame.
pub(crate) struct Ui {
    /// The whole window, in units.
    pub(crate) screen: Rect,
    /// Pixels in a unit.
    pub(crate) scale: f32,
    /// Seconds that ambient animation has run. It stands still under reduced motion, and when the player does.
    pub(crate) time: f32,
    /// Seconds since the last frame; 0 for a screen that is covered.
    pub(crate) dt: f32,
    /// The same by the clock, however long the game has rested or been hidden.
    pub(crate) elapsed: f32,
    /// How much larger than its usual size text to be read is.
    pub(crate) enlargement: f32,
    /// What the player did this frame. Whoever acts on it takes it.
    pub(crate) input: Input,
    pub(crate) settings: Settings,
    pub(crate) device: Device,
    /// Whether the last press was on a gamepad.
    pub(crate) has_pad: bool,
    /// Set in each frame in which the player is free to walk.
    pub(crate) takes_steps: bool,
    pub(crate) record: Record,
    pub(crate) rest: Rest,
    /// Whether another screen lies over the one being drawn.
    pub(crate) is_covered: bool,
    pub(crate) focus: Focus,
    pub(crate) typing: Typing,
    /// Units at the bottom of `screen` that a phone's keyboard hides.
    pub(crate) hidden: f32,
    /// The figure that the player has picked, if not the pack's.
    pub(crate) look: Option<Look>,
    pub(super) pack: Arc<Pack>,
    pub(super) surface: Surface,
    /// Whether left and right are swapped, for a language that is written from the right.
    pub(super) is_reflected: bool,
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
            elapsed: 0.0,
            enlargement: 1.0,
            device: Device::default(),
            has_pad: false,
            takes_steps: false,
            record: Record::default(),
            rest: Rest::default(),
            surface: Surface::default(),
            is_reflected: false,
            look: None,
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

    /// How the player looks.
    pub(crate) fn player(&self) -> Look {
        self.look.as_ref().unwrap_or(&self.pack.player).clone()
    }

    /// The part of the screen above a phone's keyboard.
    pub(crate) fn visible(&self) -> Rect {
        Rect { h: self.screen.h - self.hidden, ..self.screen }
    }

    /// Whether the screen is too narrow for things to stand side by side, as an upright phone is.
    pub(crate) fn is_narrow(&self) -> bool {
        self.screen.w < 700.0 && !self.is_short()
    }

    /// Whether it is too low for things to stand above each other, as a phone on its side is.
    pub(crate) fn is_short(&self) -> bool {
        self.screen.h < 560.0
    }

    /// A margin that is `roomy` where there is room, and small on a phone.
    pub(crate) fn margin(&self, roomy: f32) -> f32 {
        if self.is_short() || self.screen.w < 400.0 { roomy.min(14.0) } else { roomy }
    }

    /// `side`, or more if a finger would need it on this screen.
    pub(crate) fn for_finger(&self, side: f32) -> f32 {
        side.max((FINGER * self.surface.density / self.scale).min(FINGER))
    }

    /// `size` enlarged by the text size setting, for text that is there to be read.
    pub(crate) fn reading(&self, size: f32) -> f32 {
        size * self.enlargement
    }

    /// Whether the player has asked for larger text, which then scrolls rather than shrinks.
    pub(crate) fn wants_large_text(&self) -> bool {
        self.settings.text_size > 0 || self.device.zoom > 1.0
    }

    /// Keeps the game from resting, for what counts time unseen. Call it every frame.
    pub(crate) fn keep_awake(&mut self) {
        self.rest.wake();
    }

    pub(super) fn is_animated(&self) -> bool {
        !self.settings.reduced_motion && self.rest.is_lively()
    }

    /// Whether a blinking cursor shows in this frame.
    pub(crate) fn shows_cursor(&self) -> bool {
        self.time.fract() < 0.6 || !self.is_animated()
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
