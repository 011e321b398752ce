//! What an X11 key code means under the current layout.

use x11rb::connection::Connection;
use x11rb::errors::ReplyError;
use x11rb::protocol::xproto::{ConnectionExt, KeyButMask};
use x11rb::rust_connection::RustConnection;
use xkeysym::Keysym;

use crate::accents::Typed;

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
pub struct Keymap {
    first_code: u8,
    columns: usize,
    symbols: Vec<u32>,
}

impl Keymap {
    /// The display's layout as it is now.
    pub fn fetch(connection: &RustConnection) -> Result<Self, ReplyError> {
        let (first_code, last_code) = (connection.setup().min_keycode, connection.setup().max_keycode);
        let reply = connection.get_keyboard_mapping(first_code, last_code - first_code + 1)?.reply()?;
        Ok(Self { first_code, columns: reply.keysyms_per_keycode.into(), symbols: reply.keysyms })
    }

    /// The symbol in this column of the key's row.
    pub fn at(&self, code: u8, column: usize) -> Option<Keysym> {
        let row = self.symbols.chunks(self.columns.max(1)).nth(code.checked_sub(self.first_code)?.into())?;
        row.get(column).filter(|&&symbol| symbol != 0).map(|&symbol| Keysym::new(symbol))
    }

    /// The key's symbol under the modifiers and the layout of `state`.
    pub fn symbol(&self, code: u8, state: KeyButMask) -> Keysym {
        let layout = if u16::from(state) & LAYOUT_BITS == 0 { 0 } else { 2 };
        let alt_gr = if state.contains(KeyButMask::MOD5) { 4 } else { 0 };
        let num_lock =
            state.contains(KeyButMask::MOD2) && self.at(code, 1).is_some_and(Keysym::is_keypad_key);
        let shift = usize::from(state.contains(KeyButMask::SHIFT) != num_lock);
        let columns = [alt_gr + layout + shift, alt_gr + shift, layout + shift, layout, 0];
        columns.into_iter().find_map(|column| self.at(code, column)).unwrap_or(Keysym::NoSymbol)
    }

    /// What the key types in `state`.
    pub fn typed(&self, code: u8, state: KeyButMask) -> Option<Typed> {
        let (symbol, caps_lock) = (self.symbol(code, state), state.contains(KeyButMask::LOCK));
        if let Some(&(_, combining, alone)) = DEAD_KEYS.iter().find(|(dead, ..)| *dead == symbol) {
            return Some(Typed::Dead { combining, alone });
        }
        let letter = symbol.key_char()?;
        let swapped: Vec<_> = if letter.is_lowercase() {
            letter.to_uppercase().collect()
        } else {
            letter.to_lowercase().collect()
        };
        Some(Typed::Char(if caps_lock && swapped.len() == 1 { swapped[0] } else { letter }))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn press(row: &[Keysym], state: KeyButMask) -> Option<Typed> {
        let symbols = row.iter().map(|symbol| symbol.raw()).collect();
        Keymap { first_code: 8, columns: row.len(), symbols }.typed(8, state)
    }

    #[test]
    fn shift_and_the_second_layout_choose_the_symbol() {
        let typed = press(&[Keysym::_6, Keysym::dead_circumflex], KeyButMask::SHIFT);
        assert!(matches!(typed, Some(Typed::Dead { alone: '^', .. })));
        let row = [Keysym::z, Keysym::Z, Keysym::Cyrillic_ya, Keysym::Cyrillic_YA];
        assert_eq!(press(&row, KeyButMask::from(0x2000_u16)), Some(Typed::Char('я')));
    }
}
