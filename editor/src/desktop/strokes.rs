//! X11's key events as strokes.

use egui::Key;
use pokelenny_system::Keymap;
use x11rb::protocol::xproto::KeyButMask;
use xkeysym::Keysym;

use super::keyboard::{self, Stroke};

/// `state` has the modifiers as they were before the event.
pub(super) fn stroke(keymap: &Keymap, code: u8, state: KeyButMask, pressed: bool) -> Stroke {
    let plain = keymap.at(code, 0).unwrap_or(Keysym::NoSymbol);
    let after = |keys: [Keysym; 2], mask| if keys.contains(&plain) { pressed } else { state.contains(mask) };
    let modifiers = keyboard::modifiers(
        after([Keysym::Shift_L, Keysym::Shift_R], KeyButMask::SHIFT),
        after([Keysym::Control_L, Keysym::Control_R], KeyButMask::CONTROL),
        after([Keysym::Alt_L, Keysym::Alt_R], KeyButMask::MOD1),
        false,
    );
    let key = shortcut_key(
        keymap.symbol(code, state),
        [0, 2].map(|column| keymap.at(code, column)),
        modifiers.command,
    );
    Stroke { key, typed: keymap.typed(code, state), pressed, modifiers }
}

/// Shortcuts keep working under a Greek or Cyrillic layout, through the key's letter in the other `layouts`.
fn shortcut_key(symbol: Keysym, layouts: [Option<Keysym>; 2], is_command: bool) -> Option<Key> {
    key(symbol).or_else(|| layouts.into_iter().flatten().find_map(key).filter(|_| is_command))
}

fn key(symbol: Keysym) -> Option<Key> {
    match symbol {
        Keysym::Return | Keysym::KP_Enter => Some(Key::Enter),
        Keysym::BackSpace => Some(Key::Backspace),
        Keysym::ISO_Left_Tab => Some(Key::Tab),
        Keysym::Prior | Keysym::KP_Prior => Some(Key::PageUp),
        Keysym::Next | Keysym::KP_Next => Some(Key::PageDown),
        _ => match symbol.key_char().filter(|letter| !letter.is_control()) {
            Some(letter) => Key::from_name(letter.encode_utf8(&mut [0; 4])),
            None => Key::from_name(symbol.name()?.trim_start_matches("XK_").trim_start_matches("KP_")),
        },
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn shortcuts_work_under_a_cyrillic_layout() {
        let layouts = [Some(Keysym::z), Some(Keysym::Cyrillic_ya)];
        assert_eq!(
            [false, true].map(|it| shortcut_key(Keysym::Cyrillic_ya, layouts, it)),
            [None, Some(Key::Z)]
        );
    }

    #[test]
    fn named_keys_reach_egui() {
        let symbols =
            [Keysym::F5, Keysym::KP_Enter, Keysym::Escape, Keysym::Tab, Keysym::Left, Keysym::Delete];
        let keys = [Key::F5, Key::Enter, Key::Escape, Key::Tab, Key::ArrowLeft, Key::Delete];
        assert_eq!(symbols.map(key), keys.map(Some));
    }
}
