//! Turns key strokes into egui's events: shortcuts, the clipboard, and text with dead keys composed.

use egui::{Event, Key, Modifiers};
use macroquad::input::KeyCode;
use pokelenny_system::{Accents, Typed};

use crate::platform::is_character;

/// A pointer position that no real movement has. A movement there only wakes the event loop.
pub(crate) const NOWHERE: i16 = i16::MIN;

/// A key going down or up, or a character arriving.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Stroke {
    pub(crate) key: Option<Key>,
    pub(crate) typed: Option<Typed>,
    pub(crate) pressed: bool,
    /// As they are after the stroke.
    pub(crate) modifiers: Modifiers,
}

#[derive(Default)]
pub(crate) struct Keyboard(Accents);

impl Keyboard {
    /// The events of `stroke`. A paste is empty, to be filled from the clipboard when its turn comes.
    pub(crate) fn events(&mut self, stroke: Stroke) -> Vec<Event> {
        let Stroke { key, typed, pressed, modifiers } = stroke;
        // Windows reports AltGr as Ctrl+Alt.
        let shortcut = modifiers.command && !modifiers.alt;
        let is_alt_gr = modifiers.ctrl && modifiers.alt;
        let key = key.filter(|&it| !(is_alt_gr && pressed && is_character(it)));
        let mut events = Vec::from_iter(key.map(|key| match key {
            Key::C if pressed && shortcut => Event::Copy,
            Key::X if pressed && shortcut => Event::Cut,
            Key::V if pressed && shortcut => Event::Paste(String::new()),
            Key::Insert if pressed && modifiers.shift => Event::Paste(String::new()),
            _ => Event::Key { key, physical_key: None, pressed, repeat: false, modifiers },
        }));
        match typed.filter(|_| pressed && !shortcut && (modifiers.ctrl || !alt_is_a_shortcut(modifiers))) {
            Some(typed) => events.extend(self.0.text(typed).map(Event::Text)),
            None if pressed && key.is_some() && !is_text_key(key) => self.0 = Accents::default(),
            None => {}
        }
        events
    }
}

/// On a Mac, Option types characters.
fn alt_is_a_shortcut(modifiers: Modifiers) -> bool {
    modifiers.alt && !cfg!(target_os = "macos")
}

fn is_text_key(key: Option<Key>) -> bool {
    key.is_some_and(|key| key.name().len() == 1)
}

/// What the keyboard's layout makes of the key at `place`, which has typed `letter`. Under a Greek or Cyrillic
/// layout, shortcuts stay at their places.
pub(crate) fn by_layout(place: Key, letter: char) -> Option<Key> {
    match letter {
        // With Ctrl, a letter arrives as its place in the alphabet.
        '\u{1}'..='\u{1a}' => Key::from_name(char::from(letter as u8 + b'@').encode_utf8(&mut [0; 4])),
        // AZERTY's digits need Shift, but their shortcuts should not.
        _ if (Key::Num0..=Key::Num9).contains(&place) && letter != '-' => Some(place),
        '!'..='~' => Key::from_name(letter.encode_utf8(&mut [0; 4])),
        _ => Some(place),
    }
}

pub(crate) fn modifiers(shift: bool, ctrl: bool, alt: bool, logo: bool) -> Modifiers {
    let mac_cmd = logo && cfg!(target_os = "macos");
    Modifiers { alt, ctrl, shift, mac_cmd, command: if cfg!(target_os = "macos") { logo } else { ctrl } }
}

/// egui's name for a key of macroquad's.
pub(crate) fn key(code: KeyCode) -> Option<Key> {
    match code {
        KeyCode::KpEnter => Some(Key::Enter),
        KeyCode::KpAdd => Some(Key::Plus),
        KeyCode::KpSubtract => Some(Key::Minus),
        KeyCode::Equal => Some(Key::Equals),
        KeyCode::LeftBracket => Some(Key::OpenBracket),
        KeyCode::RightBracket => Some(Key::CloseBracket),
        // The two libraries spell the rest alike, but for `Key1` against `1`.
        _ => Key::from_name(format!("{code:?}").trim_start_matches("Key")),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_shortcut_does_not_type_its_letter() {
        let modifiers = Modifiers::COMMAND;
        let stroke = Stroke { key: Some(Key::C), typed: Some(Typed::Char('c')), pressed: true, modifiers };
        assert_eq!(Keyboard::default().events(stroke), [Event::Copy]);
    }

    #[test]
    fn alt_gr_types_its_character_and_fires_no_shortcut() {
        let modifiers = modifiers(false, true, true, false);
        for (key, letter) in [(Key::Q, '@'), (Key::S, 'ś'), (Key::Plus, '~')] {
            let stroke =
                Stroke { key: Some(key), typed: Some(Typed::Char(letter)), pressed: true, modifiers };
            assert_eq!(Keyboard::default().events(stroke), [Event::Text(letter.into())]);
        }
    }

    #[test]
    fn function_keys_and_the_keypad_have_names() {
        let codes = [KeyCode::F5, KeyCode::KpEnter, KeyCode::Key1, KeyCode::Left, KeyCode::S];
        assert_eq!(codes.map(key), [Key::F5, Key::Enter, Key::Num1, Key::ArrowLeft, Key::S].map(Some));
    }
}
