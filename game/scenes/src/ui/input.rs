//! What the player did in one frame.

use macroquad::prelude::*;

use super::record::Handle;

#[derive(Clone, Debug, Default)]
pub(crate) struct Input {
    /// The key pressed. Only arrows, paging and deleting keys repeat.
    pub(crate) key: Option<KeyCode>,
    /// Whether `key` is being held, not newly pressed.
    pub(crate) repeat: bool,
    /// Whether `key` stands for a button of a gamepad.
    pub(crate) is_pad: bool,
    pub(crate) shift: bool,
    /// The keys that are down, but for those held over from an earlier screen.
    pub(crate) held: Vec<KeyCode>,
    /// The character typed.
    pub(crate) character: Option<char>,
    /// All that was composed or pasted, of which `character` is the first.
    pub(crate) text: Option<String>,
    /// Whether the clipboard is asked for.
    pub(crate) is_paste: bool,
    /// Where a click or tap ended.
    pub(crate) click: Option<Vec2>,
    /// Where the pointer is, if it has just moved.
    pub(crate) hover: Option<Vec2>,
    /// Notches of the wheel; up is positive.
    pub(crate) wheel: f32,
    /// The drag under way, or the one that has just ended.
    pub(crate) drag: Option<Drag>,
    /// What has been given the focus in the mirror.
    pub(crate) focused: Option<Handle>,
    /// What has been pressed in the mirror.
    pub(crate) pressed: Option<Handle>,
}

/// A press that has travelled.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Drag {
    /// Where it began.
    pub(crate) from: Vec2,
    pub(crate) at: Vec2,
    /// How far it has moved since the last frame.
    pub(crate) by: Vec2,
    /// Whether this is its first frame.
    pub(crate) is_new: bool,
    pub(crate) is_dropped: bool,
}

impl Input {
    /// The typing of `text`.
    pub(crate) fn typing(text: &str) -> Self {
        Self { character: text.chars().next(), text: Some(text.to_owned()), ..Self::default() }
    }

    pub(super) fn in_units(mut self, scale: f32) -> Self {
        self.transform(Vec2::splat(1.0 / scale), Vec2::ZERO);
        self
    }

    /// Swaps left and right on a screen of this `width`.
    pub(super) fn reflect(&mut self, width: f32) {
        self.transform(vec2(-1.0, 1.0), vec2(width, 0.0));
    }

    fn transform(&mut self, factor: Vec2, offset: Vec2) {
        let moved = |point: Vec2| point * factor + offset;
        [self.click, self.hover] = [self.click, self.hover].map(|point| point.map(moved));
        self.drag =
            self.drag.map(|it| Drag { from: moved(it.from), at: moved(it.at), by: it.by * factor, ..it });
    }

    /// Whether a key or a button was pressed.
    pub(super) fn is_press(&self) -> bool {
        self.key.is_some() || self.character.is_some() || self.click.is_some()
    }

    /// Whether the player did nothing at all.
    pub(crate) fn is_idle(&self) -> bool {
        let is_pointing = self.hover.is_some() || self.drag.is_some() || self.wheel != 0.0;
        !self.is_press() && !is_pointing && self.held.is_empty() && self.focused.is_none()
    }

    /// Takes the key press if it is one of `keys`.
    pub(crate) fn take_key(&mut self, keys: &[KeyCode]) -> bool {
        self.key.take_if(|key| keys.contains(key)).is_some()
    }

    /// Takes the key that types this small `letter`. On a keyboard without Latin letters, that is the one at `place`.
    pub(crate) fn take_letter(&mut self, letter: char, place: KeyCode) -> bool {
        let is_it = match self.character.filter(char::is_ascii) {
            Some(typed) => typed.eq_ignore_ascii_case(&letter),
            None => self.key == Some(place),
        };
        is_it && self.take_key_or_character()
    }

    pub(crate) fn take_confirm(&mut self) -> bool {
        self.take_key(&[KeyCode::Enter, KeyCode::KpEnter, KeyCode::Space])
    }

    /// Takes any key or click, to skip an animation.
    pub(crate) fn take_any(&mut self) -> bool {
        self.take_key_or_character() | self.click.take().is_some()
    }

    pub(crate) fn take_key_or_character(&mut self) -> bool {
        self.key.take().is_some() | self.character.take().is_some()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_letter_follows_the_layout_where_that_has_it() {
        let takes_z = |key, typed| {
            Input { key: Some(key), character: Some(typed), ..Input::default() }.take_letter('z', KeyCode::Z)
        };
        assert!(takes_z(KeyCode::Y, 'z') && !takes_z(KeyCode::Z, 'y'), "on a German keyboard");
        assert!(takes_z(KeyCode::Z, 'я'), "on a Russian one");
    }
}
