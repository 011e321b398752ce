//! What an X11 key code means under the current layout.

use egui::Key;
use x11rb::connection::Connection;
use x11rb::errors::ReplyError;
use x11rb::protocol::xproto::{ConnectionExt, KeyButMask};
use x11rb::rust_connection::RustConnection;
use xkeysym::Keysym;

use crate::platform::keyboard::{self, Stroke, Typed};

/// The bits of an event's state that hold the number of the active layout.
const LAYOUT_BITS: u16 = 0x6000;

/// Each dead key with its combining accent and the accent alone.
const DEAD_KEYS: [(Keysym, char, char); 17] = [
    (Keysym::dead_grave, '\u{300}', '`'),
    (Keysym::dead_acute, '\u{301}', '\''),
    (Keysym::dead_circumflex, '\u{302}', '^'),
    (Keysym::dead_tilde, '\u{303}', '~'),
    (Keysym::dead_macron, '\u{304}', '¯'),
    (Keysym::dead_breve, '\u{306}', '˘'),
    (Keysym::dead_abovedot, '\u{307}', '˙'),
    (Keysym::dead_diaeresis, '\u{308}', '"'),
    (Keysym::dead_hook, '\u{309}', '?'),
    (Keysym::dead_abovering, '\u{30a}', '°'),
    (Keysym::dead_doubleacute, '\u{30b}', '˝'),
    (Keysym::dead_caron, '\u{30c}', 'ˇ'),
    (Keysym::dead_horn, '\u{31b}', 'ʼ'),
    (Keysym::dead_belowdot, '\u{323}', '.'),
    (Keysym::dead_belowcomma, '\u{326}', ','),
    (Keysym::dead_cedilla, '\u{327}', '¸'),
    (Keysym::dead_ogonek, '\u{328}', '˛'),
];

/// A row of symbols for each key: plain and shifted in the first layout, the same in the second, and then
/// those four with AltGr.
pub(super) struct Keymap {
    first_code: u8,
    columns: usize,
    symbols: Vec<u32>,
}

impl Keymap {
    pub(super) fn fetch(connection: &RustConnection) -> Result<Self, ReplyError> {
        let (first_code, last_code) = (connection.setup().min_keycode, connection.setup().max_keycode);
        let reply = connection.get_keyboard_mapping(first_code, last_code - first_code + 1)?.reply()?;
        Ok(Self { first_code, columns: reply.keysyms_per_keycode.into(), symbols: reply.keysyms })
    }

    /// `state` has the modifiers as they were before the event.
    pub(super) fn stroke(&self, code: u8, state: KeyButMask, pressed: bool) -> Stroke {
        let symbol = self.symbol(code, state);
        let plain = self.at(code, 0).unwrap_or(Keysym::NoSymbol);
        let after =
            |keys: [Keysym; 2], mask| if keys.contains(&plain) { pressed } else { state.contains(mask) };
        let modifiers = keyboard::modifiers(
            after([Keysym::Shift_L, Keysym::Shift_R], KeyButMask::SHIFT),
            after([Keysym::Control_L, Keysym::Control_R], KeyButMask::CONTROL),
            after([Keysym::Alt_L, Keysym::Alt_R], KeyButMask::MOD1),
            false,
        );
        // Shortcuts keep working under a Greek or Cyrillic layout, through the key's Latin letter.
        let latin = || [0, 2].into_iter().find_map(|column| key(self.at(code, column)?));
        let key = key(symbol).or_else(|| modifiers.command.then(latin).flatten());
        Stroke { key, typed: typed(symbol, state.contains(KeyButMask::LOCK)), pressed, modifiers }
    }

    fn at(&self, code: u8, column: usize) -> Option<Keysym> {
        let row = self.symbols.chunks(self.columns.max(1)).nth(code.checked_sub(self.first_code)?.into())?;
        row.get(column).filter(|&&symbol| symbol != 0).map(|&symbol| Keysym::new(symbol))
    }

    fn symbol(&self, code: u8, state: KeyButMask) -> Keysym {
        let layout = if u16::from(state) & LAYOUT_BITS == 0 { 0 } else { 2 };
        let alt_gr = if state.contains(KeyButMask::MOD5) { 4 } else { 0 };
        let num_lock =
            state.contains(KeyButMask::MOD2) && self.at(code, 1).is_some_and(Keysym::is_keypad_key);
        let shift = usize::from(state.contains(KeyButMask::SHIFT) != num_lock);
        let columns = [alt_gr + layout + shift, alt_gr + shift, layout + shift, layout, 0];
        columns.into_iter().find_map(|column| self.at(code, column)).unwrap_or(Keysym::NoSymbol)
    }
}

fn typed(symbol: Keysym, caps_lock: bool) -> Option<Typed> {
    if let Some(&(_, combining, alone)) = DEAD_KEYS.iter().find(|(dead, ..)| *dead == symbol) {
        return Some(Typed::Dead { combining, alone });
    }
    let letter = symbol.key_char()?;
    let swapped: Vec<_> =
        if letter.is_lowercase() { letter.to_uppercase().collect() } else { letter.to_lowercase().collect() };
    Some(Typed::Char(if caps_lock && swapped.len() == 1 { swapped[0] } else { letter }))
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

    fn press(row: &[Keysym], state: KeyButMask) -> Stroke {
        let symbols = row.iter().map(|symbol| symbol.raw()).collect();
        Keymap { first_code: 8, columns: row.len(), symbols }.stroke(8, state, true)
    }

    #[test]
    fn a_shifted_dead_key_waits_for_its_letter() {
        let stroke = press(&[Keysym::_6, Keysym::dead_circumflex], KeyButMask::SHIFT);
        assert!(matches!(stroke.typed, Some(Typed::Dead { alone: '^', .. })));
    }

    #[test]
    fn shortcuts_work_under_a_cyrillic_layout() {
        let row = [Keysym::z, Keysym::Z, Keysym::Cyrillic_ya, Keysym::Cyrillic_YA];
        let second_layout = KeyButMask::from(0x2000_u16);
        assert!(matches!(press(&row, second_layout).typed, Some(Typed::Char('я'))));
        assert_eq!(press(&row, second_layout | KeyButMask::CONTROL).key, Some(Key::Z));
    }

    #[test]
    fn named_keys_reach_egui() {
        let symbols =
            [Keysym::F5, Keysym::KP_Enter, Keysym::Escape, Keysym::Tab, Keysym::Left, Keysym::Delete];
        let keys = [Key::F5, Key::Enter, Key::Escape, Key::Tab, Key::ArrowLeft, Key::Delete];
        assert_eq!(symbols.map(|symbol| press(&[symbol], KeyButMask::default()).key), keys.map(Some));
    }
}
