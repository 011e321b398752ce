//! The page's input as egui's events.

use egui::{Event, ImeEvent, Key, Modifiers, MouseWheelUnit, PointerButton, pos2, vec2};
use pokelenny_editor::platform::Happening;
use serde::Deserialize;

/// Places are in the canvas's pixels, and the other values are those of the browser's events.
#[derive(Deserialize)]
#[serde(tag = "type", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub(crate) enum Input {
    Held { shift: bool, ctrl: bool, alt: bool, meta: bool },
    Move { x: f32, y: f32 },
    Button { x: f32, y: f32, button: usize, is_down: bool },
    Gone,
    Wheel { x: f32, y: f32, mode: usize },
    Key { key: String, code: String, is_down: bool },
    Text { text: String },
    ComposingBegins,
    Composing { text: String },
    Composed { text: String },
}

impl Input {
    /// `held` follows the modifiers.
    pub(crate) fn happening(self, held: &mut Modifiers, is_mac: bool) -> Option<Happening> {
        let modifiers = *held;
        Some(Happening::Input(match self {
            Self::Held { shift, ctrl, alt, meta } => {
                let mac_cmd = meta && is_mac;
                let command = if is_mac { meta } else { ctrl };
                *held = Modifiers { alt, ctrl, shift, mac_cmd, command };
                return Some(Happening::Held(*held));
            }
            Self::Move { x, y } => Event::PointerMoved(pos2(x, y)),
            Self::Button { x, y, button, is_down } => {
                let button =
                    *[PointerButton::Primary, PointerButton::Middle, PointerButton::Secondary].get(button)?;
                Event::PointerButton { pos: pos2(x, y), button, pressed: is_down, modifiers }
            }
            Self::Gone => Event::PointerGone,
            Self::Wheel { x, y, mode } => {
                let unit = *[MouseWheelUnit::Point, MouseWheelUnit::Line, MouseWheelUnit::Page].get(mode)?;
                Event::MouseWheel { unit, delta: -vec2(x, y), modifiers }
            }
            Self::Key { key, code, is_down } => match named(&key, &code, modifiers.command)? {
                Key::C if is_down && modifiers.command => Event::Copy,
                Key::X if is_down && modifiers.command => Event::Cut,
                key => Event::Key { key, physical_key: None, pressed: is_down, repeat: false, modifiers },
            },
            Self::Text { text } => Event::Text(text),
            Self::ComposingBegins => Event::Ime(ImeEvent::Enabled),
            Self::Composing { text } => Event::Ime(ImeEvent::Preedit(text)),
            Self::Composed { text } => Event::Ime(ImeEvent::Commit(text)),
        }))
    }
}

/// A key goes by what it types. A shortcut goes by its place for AZERTY's digits, and under a Cyrillic layout.
fn named(key: &str, code: &str, is_shortcut: bool) -> Option<Key> {
    let place = |prefix| code.strip_prefix(prefix).filter(|_| is_shortcut).and_then(Key::from_name);
    place("Digit").or_else(|| Key::from_name(key)).or_else(|| place("Key"))
}
