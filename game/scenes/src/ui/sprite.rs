//! A picture within a texture.

use macroquad::prelude::*;

use crate::gpu;

/// A part of a texture.
#[derive(Clone)]
pub(crate) struct Sprite {
    pub(crate) texture: Texture2D,
    /// In texels. A negative width mirrors it.
    pub(crate) source: Rect,
    /// For a glyph, its corner's offset from the pen.
    pub(super) bearing: Vec2,
    /// A texel's share of the texture's size.
    pub(super) texel: Vec2,
}

impl Sprite {
    pub(crate) fn whole(texture: &Texture2D) -> Self {
        let size = gpu::size(texture);
        let source = Rect::new(0.0, 0.0, size.x, size.y);
        Self { texture: texture.clone(), source, bearing: Vec2::ZERO, texel: size.recip() }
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
        self.draw_part(self.source, to, tint);
    }

    /// Draws these `texels` of its texture.
    pub(super) fn draw_part(&self, texels: Rect, to: Rect, tint: Color) {
        let (from, size) = (texels.point() * self.texel, texels.size() * self.texel);
        let (far, end) = (to.point() + to.size(), from + size);
        let corners = [
            (to.point(), from),
            (vec2(far.x, to.y), vec2(end.x, from.y)),
            (far, end),
            (vec2(to.x, far.y), vec2(from.x, end.y)),
        ];
        gpu::quad(&self.texture, corners, tint);
    }
}
