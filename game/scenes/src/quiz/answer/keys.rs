//! Keys on the screen: the letters that a plain keyboard lacks, and a whole keyboard or keypad for a mouse or a gamepad.

use macroquad::prelude::*;
use pokelenny_pack::Picture;
use pokelenny_words::tr;

use super::page::{GAP, Page};
use crate::ui::{Field, Layout, Style, Ui, color};

const SPACING: f32 = 4.0;
/// More letters than this, as for Chinese, show only with the keyboard.
const MOST_LETTERS: usize = 48;
/// What a phone's keypad for numbers lacks.
const SIGNS: &str = "−/e";
const SHIFT: char = '⇧';
const BACKSPACE: char = '⌫';
const KEYPAD: [&str; 2] = ["12345−/⌫", "67890.,e"];
/// Every printable character of ASCII, without and with Shift.
const KEYBOARD: [[&str; 5]; 2] = [
    ["1234567890-=⌫", "qwertyuiop[]\\", "asdfghjkl;'`", "⇧zxcvbnm,./", " "],
    ["!@#$%^&*()_+⌫", "QWERTYUIOP{}|", "ASDFGHJKL:\"~", "⇧ZXCVBNM<>?", " "],
];

#[derive(Default)]
pub(super) struct Keys {
    is_shifted: bool,
}

impl Keys {
    /// Draws the keys for `field`, and types in it. Returns their height.
    pub(super) fn show(&mut self, ui: &mut Ui, page: &Page, field: &mut Field, rect: Rect) -> f32 {
        ui.unmirrored(rect, |ui, rect| self.show_as_seen(ui, page, field, rect))
    }

    fn show_as_seen(&mut self, ui: &mut Ui, page: &Page, field: &mut Field, rect: Rect) -> f32 {
        let has_keyboard = (ui.typing.wants_keys || ui.has_pad) && ui.hidden == 0.0;
        // A gamepad needs no room for a finger, and so leaves the field in view on a phone.
        let is_tight = ui.has_pad && (ui.is_short() || ui.is_narrow());
        let side = if is_tight { 25.0 } else { ui.for_finger(page.row() - 6.0) };
        let most = (((rect.w + SPACING) / (side + SPACING)) as usize).max(1);
        let letters: Vec<char> = match field.is_number {
            true => SIGNS.chars().filter(|_| !has_keyboard).collect(),
            false if page.letters.len() > MOST_LETTERS && !has_keyboard => Vec::new(),
            false => page.letters.to_vec(),
        };
        let (mut rest, mut pressed) = (rect, None);
        for row in letters.chunks(most) {
            for (&letter, place) in row.iter().zip(places(row.len(), side, side, &mut rest)) {
                // A click leaves the focus in the field, so that Enter still answers.
                let is_clicked = ui.clicked(place);
                let control = ui.control(place);
                Self::draw(ui, page, letter, control.focused, place);
                pressed = pressed.or((is_clicked || control.pressed).then_some(letter));
            }
        }
        let rows = if field.is_number { &KEYPAD[..] } else { &KEYBOARD[usize::from(self.is_shifted)][..] };
        let mut rows: Vec<Vec<char>> =
            rows.iter().filter(|_| has_keyboard).map(|it| it.chars().collect()).collect();
        if !is_tight && rows.first().is_some_and(|it| it.len() > most) {
            // A keyboard's rows would make the keys too small, so they run on, letters first and in their order.
            let mut keys = rows.concat();
            keys.sort_by_key(|&it| {
                (![BACKSPACE, SHIFT, ' '].contains(&it), !it.is_alphabetic(), !it.is_numeric(), it)
            });
            rows = keys.chunks(most).map(<[char]>::to_vec).collect();
        }
        let width = ((rect.w + SPACING) / rows.first().map_or(1, Vec::len) as f32 - SPACING).min(54.0);
        for row in &rows {
            let width = if *row == [' '] { 6.0 * width } else { width };
            for (&key, place) in row.iter().zip(places(row.len(), width, side, &mut rest)) {
                Self::draw(ui, page, key, key == SHIFT && self.is_shifted, place);
                pressed = pressed.or(ui.screen_key(place.inset(-SPACING / 2.0)).then_some(key));
            }
        }
        if let Some(key) = pressed {
            match key {
                SHIFT => {}
                BACKSPACE => field.backspace(ui),
                _ => field.insert(ui, &key.to_string()),
            }
            self.is_shifted = key == SHIFT && !self.is_shifted;
        }
        if rest.y > rect.y { rest.y - rect.y + GAP - SPACING } else { 0.0 }
    }

    fn draw(ui: &mut Ui, page: &Page, key: char, is_lit: bool, place: Rect) {
        ui.panel(if is_lit { Picture::ButtonFocus } else { Picture::Button }, place);
        let style = Style::new(page.size.min(place.size().min_element() * 0.6).max(12.0), color::INK)
            .bold()
            .centered();
        let label = match key {
            ' ' if place.w > 100.0 => tr!("answer-space").to_owned(),
            ' ' => '␣'.into(),
            _ => key.into(),
        };
        ui.label(&label, style, place.offset(vec2(0.0, -1.0)));
    }
}

/// Cuts a centred row of `count` keys from the top of `rest`.
fn places(count: usize, width: f32, height: f32, rest: &mut Rect) -> impl Iterator<Item = Rect> + use<> {
    let row = rest.cut_top(height).centered(count as f32 * (width + SPACING) - SPACING, height);
    rest.cut_top(SPACING);
    (0..count).map(move |index| row.cell(count, 1, SPACING, index))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_keyboard_has_all_that_special_letters_leave_out() {
        let keys = KEYBOARD.as_flattened().concat();
        assert_eq!((' '..='~').find(|&it| !keys.contains(it)), None);
    }
}
