//! Drawing the pictures of questions, which unlike the art are smooth at any size.

use macroquad::prelude::*;

use super::{Layout, Sprite, Ui};

impl Ui {
    /// Draws the pack's picture of this name as large as fits, in the middle of `room`, and returns where it went.
    /// `None` if it is missing or damaged.
    pub(crate) fn illustration(&mut self, file: &str, room: Rect) -> Option<Rect> {
        let picture = self.pack.illustrations.get(file)?;
        let whole = vec2(picture.width as f32, picture.height as f32).max(Vec2::ONE);
        let size = whole * (room.size() / whole).min_element();
        let to = room.centered(size.x, size.y);
        if to.overlaps(&self.clip) {
            let texture = self.gallery.get(file, picture, size.x * self.scale)?;
            self.blit(&self.upright(Sprite::whole(&texture)), to, WHITE);
        }
        Some(to)
    }
}
