//! A line of text being typed, as the game and its host both see it.

use std::ops::Range;

use macroquad::miniquad::{KeyCode, KeyMods};
use macroquad::prelude::Rect;

/// The text of a field, and its selection.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Entry {
    text: String,
    /// In bytes. It is the caret when it is empty.
    selection: Range<usize>,
}

impl Entry {
    /// The text `before`, `selected` and `after` the selection.
    pub fn new(before: &str, selected: &str, after: &str) -> Self {
        Self {
            text: [before, selected, after].concat(),
            selection: before.len()..before.len() + selected.len(),
        }
    }

    /// The text before, in and after the selection.
    pub fn parts(&self) -> [&str; 3] {
        let Range { start, end } = self.selection;
        [&self.text[..start], &self.text[start..end], &self.text[end..]]
    }

    /// The whole text.
    pub fn text(&self) -> &str {
        &self.text
    }

    pub(crate) fn selection(&self) -> Range<usize> {
        self.selection.clone()
    }

    /// Puts `text` in place of the selection, unless that makes more than `longest` characters.
    pub(crate) fn insert(&mut self, text: &str, longest: usize) -> bool {
        let [before, _, after] = self.parts();
        let new = Self::new(&format!("{before}{text}"), "", after);
        let fits = text.is_empty() || new.text.chars().count() <= longest;
        if fits {
            *self = new;
        }
        fits
    }

    /// As much of `text` as there is room for, on one line.
    pub(crate) fn fitted(&self, text: &str, longest: usize) -> String {
        let [before, _, after] = self.parts();
        let room = longest.saturating_sub(before.chars().count() + after.chars().count());
        let line = text.chars().map(|it| if it.is_control() { ' ' } else { it });
        // With no room, one character is left to be refused.
        line.take(room.max(1)).collect()
    }

    /// Deletes the selection, or else the character on one side of the caret.
    pub(crate) fn delete(&mut self, forwards: bool) {
        let caret = self.selection.start;
        if self.selection.is_empty() {
            self.step(forwards);
            self.selection = caret.min(self.selection.start)..caret.max(self.selection.start);
        }
        self.insert("", 0);
    }

    /// Moves the caret by a character, or to that end of the selection.
    pub(crate) fn step(&mut self, forwards: bool) {
        let [before, selected, after] = self.parts();
        let length = |next: Option<char>| next.filter(|_| selected.is_empty()).map_or(0, char::len_utf8);
        self.move_to(match forwards {
            true => self.selection.end + length(after.chars().next()),
            false => self.selection.start - length(before.chars().next_back()),
        });
    }

    pub(crate) fn move_to(&mut self, byte: usize) {
        let caret = self.text.floor_char_boundary(byte);
        self.selection = caret..caret;
    }
}

/// The field that the player is typing in.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct TextField {
    /// What it holds.
    pub entry: Entry,
    /// What a screen reader calls it.
    pub label: String,
    /// Where its text goes, in the window's pixels. The text is dark, on a ground that the game draws.
    pub area: Rect,
    /// The height of an em, in pixels.
    pub em: f32,
    /// Whether all of `area` is in view. If not, the game draws what is.
    pub is_in_view: bool,
    /// Whether it takes a number.
    pub is_number: bool,
    /// The most characters that it takes.
    pub longest: usize,
    /// Whether the player has just clicked or tapped it.
    pub is_tapped: bool,
    /// Whether Left, Right and Space are for its text. If not, they are for the buttons around it.
    pub has_focus: bool,
}

/// A key that an input method has let through, or text that it has composed.
#[derive(Clone, Debug)]
pub struct Keystroke {
    pub(crate) key: Option<KeyCode>,
    pub(crate) text: String,
    pub(crate) modifiers: KeyMods,
    pub(crate) repeat: bool,
}

impl Keystroke {
    /// A press of `key` that types `text`. With `repeat`, the key is being held.
    pub fn new(key: Option<KeyCode>, text: String, modifiers: KeyMods, repeat: bool) -> Self {
        Self { key, text, modifiers, repeat }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn edits_happen_at_the_caret_and_keep_characters_whole() {
        let mut entry = Entry::new("née", "", "");
        entry.step(false);
        entry.delete(false);
        assert!(entry.insert("ü", 3));
        assert_eq!(entry.parts(), ["nü", "", "e"]);
        entry.move_to(2);
        entry.delete(true);
        assert_eq!(entry.parts(), ["n", "", "e"]);
    }

    #[test]
    fn pasted_text_is_cut_to_one_line_that_fits() {
        assert_eq!(Entry::new("a", "gone", "b").fitted("é\tx\nyz", 6), "é x ");
    }

    #[test]
    fn typing_replaces_the_selection_up_to_the_limit() {
        let mut entry = Entry::new("", "Robin", "");
        assert!(entry.insert("Z", 1) && !entry.insert("o", 1));
        entry.delete(true);
        assert_eq!(entry.text(), "Z");
    }
}
