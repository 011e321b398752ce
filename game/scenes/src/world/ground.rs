//! The layers below the figures, kept in a texture. They hold most of the tiles, and software rendering
//! pays for every triangle, so they are drawn only when the camera leaves the texture. When an animation steps,
//! only its cells are.

use macroquad::prelude::*;

use super::painter::{MapPainter, Tiles};
use super::stretch::Stretch;
use crate::gpu::{self, Blend};
use crate::ui::{Sprite, color};

/// How far the camera can move, in pixels of the texture, before it is drawn again.
const SLACK: f32 = 32.0;
/// Tile animations advance in steps of this many seconds.
const TICK: f32 = 0.12;

/// `seconds` rounded down to the step that tile animations are at.
pub(super) fn animation_time(seconds: f32) -> f32 {
    // The small lead keeps rounding from putting a frame's very first moment in the frame before.
    ((seconds / TICK).floor() + 0.01) * TICK
}

#[derive(Default)]
pub(super) struct Ground {
    target: Option<RenderTarget>,
    /// The part of the world that the texture shows, and the time of its animations.
    shows: (Rect, f32),
}

impl Ground {
    /// Fills `canvas`, which shows `view` with `detail` pixels for each of the world's, and stays aimed at it.
    pub(super) fn draw(
        &mut self,
        painter: &mut MapPainter,
        stretch: &Stretch,
        canvas: &RenderTarget,
        view: Rect,
        detail: f32,
        seconds: f32,
    ) {
        let target = gpu::sized_target(&mut self.target, canvas.texture.size() + SLACK);
        let corner = (view.point() * detail / SLACK).floor() * SLACK / detail;
        let size = target.texture.size() / detail;
        let area = Rect::new(corner.x, corner.y, size.x, size.y);
        let before = std::mem::replace(&mut self.shows, (area, seconds));
        if before != self.shows {
            gpu::aim(Some(&target), area);
            let which =
                if before.0 == area && painter.is_tidy(stretch) { Tiles::Moving } else { Tiles::Below };
            if which == Tiles::Below {
                clear_background(color::NIGHT);
            }
            painter.draw_column(stretch, area, seconds, which);
        }
        gpu::aim(Some(canvas), view);
        gpu::blend(Blend::Copy);
        Sprite::whole(&target.texture).draw(area, WHITE);
        gpu::blend(Blend::Over);
    }
}
