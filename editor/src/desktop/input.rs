//! Turns the window's events into egui's.

use std::collections::BTreeMap;
use std::sync::mpsc::Receiver;

use egui::{Event, Key, Modifiers, MouseWheelUnit, PointerButton, Pos2, pos2, vec2};
use macroquad::input::{KeyCode, MouseButton};
use macroquad::miniquad::{EventHandler, KeyMods};
use pokelenny_system::Typed;

use super::keyboard::{self, Keyboard, NOWHERE, Stroke};
use crate::platform::{Happening, is_character};

/// What the system reports for one notch of the wheel.
const NOTCH: f32 = if cfg!(target_os = "linux") { 1.0 } else { 120.0 };

#[derive(Default)]
pub(super) struct Input {
    happenings: Vec<Happening>,
    modifiers: Modifiers,
    keyboard: Keyboard,
    /// A better source of key strokes than macroquad, where there is one.
    strokes: Option<Receiver<Stroke>>,
    /// A key that has gone down, until the character that says what the layout makes of it has come.
    unnamed: Option<Stroke>,
    /// The keys that are down, by their places, so that each goes up under the name that it went down with.
    down: BTreeMap<Key, Option<Key>>,
}

impl Input {
    pub(super) fn new(strokes: Option<Receiver<Stroke>>) -> Self {
        Self { strokes, ..Self::default() }
    }

    /// All that has happened since the last call.
    pub(super) fn collect(&mut self, subscriber: usize) -> Vec<Happening> {
        macroquad::input::utils::repeat_all_miniquad_input(self, subscriber);
        self.flush();
        while let Some(stroke) = self.strokes.as_ref().and_then(|it| it.try_recv().ok()) {
            self.stroke(stroke);
        }
        std::mem::take(&mut self.happenings)
    }

    /// Passes on a key that has typed nothing, under the name of its place.
    fn flush(&mut self) {
        if let Some(stroke) = self.unnamed.take() {
            self.stroke(stroke);
        }
    }

    fn push(&mut self, event: Event) {
        self.flush();
        self.happenings.push(Happening::Input(event));
    }

    fn hold(&mut self, modifiers: Modifiers) {
        self.modifiers = modifiers;
        self.happenings.push(Happening::Held(modifiers));
    }

    fn stroke(&mut self, stroke: Stroke) {
        self.hold(stroke.modifiers);
        for event in self.keyboard.events(stroke) {
            self.push(event);
        }
    }

    fn key(&mut self, code: KeyCode, held: KeyMods, pressed: bool) {
        if let Some(strokes) = &self.strokes {
            // macroquad's event only marks the stroke's place among the pointer's events.
            if let Ok(stroke) = strokes.try_recv() {
                self.stroke(stroke);
            }
            return;
        }
        // Some systems report the modifiers as they were before the event.
        let after = |keys: [KeyCode; 2], before| if keys.contains(&code) { pressed } else { before };
        let modifiers = keyboard::modifiers(
            after([KeyCode::LeftShift, KeyCode::RightShift], held.shift),
            after([KeyCode::LeftControl, KeyCode::RightControl], held.ctrl),
            after([KeyCode::LeftAlt, KeyCode::RightAlt], held.alt),
            after([KeyCode::LeftSuper, KeyCode::RightSuper], held.logo),
        );
        self.flush();
        let stroke = Stroke { key: keyboard::key(code), typed: None, pressed, modifiers };
        match stroke.key.filter(|&it| is_character(it)) {
            Some(_) if pressed => self.unnamed = Some(stroke),
            Some(place) => {
                let key = self.down.remove(&place).unwrap_or(stroke.key);
                self.stroke(Stroke { key, ..stroke });
            }
            None => self.stroke(stroke),
        }
    }

    fn button(&mut self, button: MouseButton, pos: Pos2, pressed: bool) {
        let button = match button {
            MouseButton::Left => PointerButton::Primary,
            MouseButton::Right => PointerButton::Secondary,
            MouseButton::Middle => PointerButton::Middle,
            MouseButton::Unknown => return,
        };
        self.push(Event::PointerButton { pos, button, pressed, modifiers: self.modifiers });
    }
}

impl EventHandler for Input {
    fn update(&mut self) {}

    fn draw(&mut self) {}

    fn mouse_motion_event(&mut self, x: f32, y: f32) {
        if x != f32::from(NOWHERE) {
            self.push(Event::PointerMoved(pos2(x, y)));
        }
    }

    fn mouse_wheel_event(&mut self, x: f32, y: f32) {
        let (unit, delta) = match cfg!(target_os = "macos") {
            true => (MouseWheelUnit::Point, vec2(x, y)),
            false => (MouseWheelUnit::Line, vec2(x, y) / NOTCH),
        };
        self.push(Event::MouseWheel { unit, delta, modifiers: self.modifiers });
    }

    fn mouse_button_down_event(&mut self, button: MouseButton, x: f32, y: f32) {
        self.button(button, pos2(x, y), true);
    }

    fn mouse_button_up_event(&mut self, button: MouseButton, x: f32, y: f32) {
        self.button(button, pos2(x, y), false);
    }

    fn char_event(&mut self, letter: char, _: KeyMods, _: bool) {
        if self.strokes.is_none() {
            let plain = Stroke { pressed: true, modifiers: self.modifiers, ..Stroke::default() };
            let stroke = self.unnamed.take().unwrap_or(plain);
            let key = stroke.key.and_then(|place| keyboard::by_layout(place, letter));
            self.down.extend(stroke.key.map(|place| (place, key)));
            self.stroke(Stroke { key, typed: Some(Typed::Char(letter)), ..stroke });
        }
    }

    fn key_down_event(&mut self, code: KeyCode, held: KeyMods, _: bool) {
        self.key(code, held, true);
    }

    fn key_up_event(&mut self, code: KeyCode, held: KeyMods) {
        self.key(code, held, false);
    }

    /// Sent when the window loses the keyboard, after which no release will arrive.
    fn window_minimized_event(&mut self) {
        self.hold(Modifiers::NONE);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn shortcuts_follow_the_layout() {
        let ctrl = KeyMods { ctrl: true, logo: cfg!(target_os = "macos"), ..KeyMods::default() };
        for (place, held, letter, key) in [
            (KeyCode::Q, ctrl, '\u{1}', Key::A),
            (KeyCode::Y, ctrl, '\u{1a}', Key::Z),
            (KeyCode::W, KeyMods::default(), 'z', Key::Z),
            (KeyCode::Key1, ctrl, '&', Key::Num1),
            (KeyCode::Z, ctrl, 'я', Key::Z),
        ] {
            let mut input = Input::default();
            input.key_down_event(place, held, false);
            input.char_event(letter, held, false);
            input.key_up_event(place, held);
            let keys = input.happenings.iter().filter_map(|happening| match happening {
                Happening::Input(Event::Key { key, pressed, .. }) => Some((*key, *pressed)),
                _ => None,
            });
            assert_eq!(Vec::from_iter(keys), [(key, true), (key, false)], "{place:?}");
        }
    }

    #[test]
    fn a_modifier_counts_from_its_own_event() {
        let mut input = Input::default();
        input.key_down_event(KeyCode::LeftShift, KeyMods::default(), false);
        input.key_up_event(KeyCode::LeftShift, KeyMods { shift: true, ..KeyMods::default() });
        assert_eq!(input.happenings, [Modifiers::SHIFT, Modifiers::NONE].map(Happening::Held));
    }
}
