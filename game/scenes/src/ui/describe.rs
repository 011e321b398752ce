//! Telling the mirror what drawing alone does not.

use macroquad::prelude::Rect;

use super::Ui;
use super::record::{Item, Kind, Scope, State, Words};

impl Ui {
    /// Notes something that has been drawn in `rect`, if anybody is to hear of it.
    pub(super) fn note(
        &mut self,
        kind: Kind,
        rect: Rect,
        words: impl FnOnce() -> Words,
    ) -> Option<&mut Item> {
        if !self.record.is_on || self.is_covered {
            return None;
        }
        let (rect, clip, scope) = (self.as_seen(rect), self.as_seen(self.clip), self.record.scope);
        self.record.items.push(Item {
            kind,
            words: words(),
            scope,
            rect,
            clip,
            size: None,
            overflows: false,
        });
        self.record.items.last_mut()
    }

    /// Notes text that has been drawn with an em of `size`.
    pub(super) fn note_text(
        &mut self,
        rect: Rect,
        size: f32,
        overflows: bool,
        words: impl FnOnce() -> Words,
    ) {
        if let Some(item) = self.note(Kind::Text, rect, words) {
            (item.size, item.overflows) = (Some(size), overflows);
        }
    }

    /// Gives screen readers `text` for what `rect` shows without words.
    pub(crate) fn tell(&mut self, text: &str, rect: Rect) {
        self.note(Kind::Text, rect, || Words::Plain(text.to_owned()));
    }

    /// Gives screen readers a name for a screen that shows none.
    pub(crate) fn entitle(&mut self, text: &str) {
        self.note(Kind::Heading, self.screen, || Words::Plain(text.to_owned()));
    }

    /// Names the last control, in place of what is drawn on it.
    pub(crate) fn name(&mut self, name: &str) {
        if let Some(item) = self.last_pressable() {
            item.words = Words::Plain(name.to_owned());
        }
    }

    /// Gives the last control a state.
    pub(crate) fn state(&mut self, state: State) {
        if let Some(Item { kind: Kind::Pressable(_, old), .. }) = self.last_pressable() {
            *old = state;
        }
    }

    fn last_pressable(&mut self) -> Option<&mut Item> {
        let is_noted = !self.is_covered;
        self.record.items.iter_mut().rfind(|it| is_noted && matches!(it.kind, Kind::Pressable(..)))
    }

    /// Runs `draw` for text that heads the screen, or a part of it.
    pub(crate) fn heading<T>(&mut self, draw: impl FnOnce(&mut Self) -> T) -> T {
        let first = self.record.items.len();
        let result = draw(self);
        self.record.items[first..].iter_mut().for_each(|item| item.kind = Kind::Heading);
        result
    }

    /// Runs `draw` for texts that are read as one, such as a label and its value.
    pub(crate) fn together<T>(&mut self, draw: impl FnOnce(&mut Self) -> T) -> T {
        let group = self.record.scope.group.or(Some(self.record.items.len()));
        self.scoped(Scope { group, ..self.record.scope }, draw)
    }

    /// Runs `draw` for what is there to be looked up, such as a clock. Its changes are not announced.
    pub(crate) fn aside<T>(&mut self, draw: impl FnOnce(&mut Self) -> T) -> T {
        self.scoped(Scope { is_aside: true, ..self.record.scope }, draw)
    }

    /// Runs `draw` for decoration, which screen readers are not told of.
    pub(crate) fn unspoken<T>(&mut self, draw: impl FnOnce(&mut Self) -> T) -> T {
        self.scoped(Scope { is_unspoken: true, ..self.record.scope }, draw)
    }

    /// Has the screen read aloud again.
    pub(crate) fn read_again(&mut self) {
        self.record.reads_again = true;
    }

    pub(super) fn scoped<T>(&mut self, scope: Scope, draw: impl FnOnce(&mut Self) -> T) -> T {
        let outer = std::mem::replace(&mut self.record.scope, scope);
        let result = draw(self);
        self.record.scope = outer;
        result
    }
}
