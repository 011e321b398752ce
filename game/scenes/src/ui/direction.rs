//! Laying screens out from right to left. Screens know nothing of it: what they draw and what they are told of
//! the pointer are both reflected here.

use macroquad::prelude::*;

use super::{Sprite, Ui};

impl Ui {
    /// Where the player sees `rect`. It also takes a rectangle as seen back to the screen's own terms.
    pub(super) fn as_seen(&self, rect: Rect) -> Rect {
        if self.is_reflected { Rect { x: self.screen.w - rect.right(), ..rect } } else { rect }
    }

    /// Runs `draw` for what keeps its left and right in every language: the world, arithmetic, and a line of text.
    /// It is given `rect` as the player sees it.
    pub(crate) fn unmirrored<T>(&mut self, rect: Rect, draw: impl FnOnce(&mut Self, Rect) -> T) -> T {
        if !self.is_reflected {
            return draw(self, rect);
        }
        let rect = self.as_seen(rect);
        self.turn();
        let result = draw(self, rect);
        self.turn();
        result
    }

    /// Swaps left and right.
    pub(super) fn turn(&mut self) {
        self.is_reflected = !self.is_reflected;
        self.clip.x = self.screen.w - self.clip.right();
        self.input.reflect(self.screen.w);
    }

    /// `sprite`, such that it comes out the right way round.
    pub(crate) fn upright(&self, sprite: Sprite) -> Sprite {
        if self.is_reflected { sprite.mirrored() } else { sprite }
    }

    /// The arrow keys that lead back and forward, with the signs for them.
    pub(crate) fn back_and_forward(&self) -> [(KeyCode, &'static str); 2] {
        let [left, right] = [(KeyCode::Left, "◀"), (KeyCode::Right, "▶")];
        if self.is_reflected { [right, left] } else { [left, right] }
    }
}
