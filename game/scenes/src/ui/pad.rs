//! A gamepad, as keys.

use macroquad::prelude::KeyCode;

/// The key for each button, by its number in the W3C's standard layout.
const KEYS: [(u32, KeyCode); 12] = [
    (0, KeyCode::Enter),
    (1, KeyCode::Escape),
    (2, KeyCode::Backspace),
    (3, KeyCode::F2),
    (4, KeyCode::PageUp),
    (5, KeyCode::PageDown),
    (8, KeyCode::F4),
    (9, KeyCode::Escape),
    (12, KeyCode::Up),
    (13, KeyCode::Down),
    (14, KeyCode::Left),
    (15, KeyCode::Right),
];
/// The seconds until a held button first repeats, and between repeats.
const REPEAT: [f32; 2] = [0.4, 0.12];

#[derive(Default)]
pub(super) struct Pad {
    /// A bit for each button that is down.
    down: u32,
    /// Those that were pressed on this screen.
    held: u32,
    until_repeat: f32,
}

fn keys(buttons: u32) -> impl Iterator<Item = KeyCode> {
    KEYS.into_iter().filter(move |(button, _)| buttons & 1 << button != 0).map(|(_, key)| key)
}

impl Pad {
    /// Hears which buttons are `down` after `seconds`. Gives their keys, each with whether it is a repeat.
    pub(super) fn update(&mut self, down: u32, seconds: f32) -> Vec<(KeyCode, bool)> {
        let pressed = down & !std::mem::replace(&mut self.down, down);
        self.held = self.held & down | pressed;
        self.until_repeat = if pressed == 0 { self.until_repeat - seconds } else { REPEAT[0] };
        if self.until_repeat > 0.0 {
            return keys(pressed).map(|key| (key, false)).collect();
        }
        self.until_repeat = REPEAT[1];
        self.held().map(|key| (key, true)).collect()
    }

    pub(super) fn held(&self) -> impl Iterator<Item = KeyCode> + use<> {
        keys(self.held)
    }

    /// What is down now counts again only once it is pressed anew.
    pub(super) fn let_go(&mut self) {
        self.held = 0;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_button_is_pressed_once_and_then_repeats_until_it_is_let_go() {
        let mut pad = Pad::default();
        assert_eq!(pad.update(1 << 13, 0.1), [(KeyCode::Down, false)]);
        assert_eq!(pad.update(1 << 13, 0.3), []);
        assert_eq!(pad.update(1 << 13, 0.2), [(KeyCode::Down, true)]);
        pad.let_go();
        assert_eq!(pad.update(1 << 13, 1.0), []);
        assert_eq!(pad.update(1 << 13 | 1, 0.1), [(KeyCode::Enter, false)]);
    }
}
