//! A picture within a texture.

use macroquad::prelude::*;

/// A part of a texture.
#[derive(Clone)]
pub(crate) struct Sprite {
    pub(crate) texture: Texture2D,
    /// In texels. A negative width mirrors it.
    pub(crate) source: Rect,
    /// For a glyph, its corner's offset from the pen.
    pub(super) bearing: Vec2,
}

impl Sprite {
    pub(crate) fn whole(texture: &Texture2D) -> Self {
        let source = Rect::new(0.0, 0.0, texture.width(), texture.height());
        Self { texture: texture.clone(), source, bearing: Vec2::ZERO }
    }

    pub(crate) fn size(&self) -> Vec2 {
        self.source.size().abs()
    }

    /// The part at this offset from the sprite's corner.
    pub(crate) fn part(&self, part: Rect) -> Self {
        Self { source: part.offset(self.source.point()), ..self.clone() }
    }

    pub(crate) fn mirrored(mut self) -> Self {
        self.source = Rect { x: self.source.right(), w: -self.source.w, ..self.source };
        self
    }

    /// Draws into `to`, in the coordinates of the current target.
    pub(crate) fn draw(&self, to: Rect, tint: Color) {
        let (source, dest_size) = (Some(self.source), Some(to.size()));
        draw_texture_ex(
            &self.texture,
            to.x,
            to.y,
            tint,
            DrawTextureParams { source, dest_size, ..Default::default() },
        );
    }
}
