//! A picture within a texture.

use macroquad::prelude::*;

use super::filling::Filling;
use crate::gpu;

/// A part of a texture.
#[derive(Clone)]
pub(crate) struct Sprite {
    pub(crate) texture: Texture2D,
    /// In texels. A negative width mirrors it.
    pub(crate) source: Rect,
    /// For a glyph, its corner's offset from the pen.
    pub(super) bearing: Vec2,
    pub(super) filling: Filling,
    /// A texel's share of the texture's size.
    pub(super) texel: Vec2,
}

impl Sprite {
    pub(crate) fn whole(texture: &Texture2D) -> Self {
        let size = gpu::size(texture);
        let source = Rect::new(0.0, 0.0, size.x, size.y);
        Self {
            texture: texture.clone(),
            source,
            bearing: Vec2::ZERO,
            filling: Filling::default(),
            texel: size.recip(),
        }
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

    /// Stretches these `texels` of its texture over `to`, as far as `clip` lets it show. Both are in the coordinates
    /// of the current target.
    pub(crate) fn draw(&self, texels: Rect, to: Rect, clip: Rect, tint: Color) {
        let Some(shown) = gpu::overlap(to, clip) else { return };
        let step = texels.size() / to.size();
        let from = (texels.point() + (shown.point() - to.point()) * step) * self.texel;
        let (near, far, end) =
            (shown.point(), shown.point() + shown.size(), from + shown.size() * step * self.texel);
        let corners = [
            (near, from),
            (vec2(far.x, near.y), vec2(end.x, from.y)),
            (far, end),
            (vec2(near.x, far.y), vec2(from.x, end.y)),
        ];
        gpu::quad(&self.texture, corners, tint);
    }
}
