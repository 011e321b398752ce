//! One tile in its place.

use macroquad::prelude::*;
use pokelenny_pack::{Frame, Tile};

use crate::gpu;

pub(super) struct Laid<'a> {
    pub(super) tile: &'a Tile,
    /// Horizontal, vertical and diagonal.
    pub(super) flips: [bool; 3],
    pub(super) bottom_left: Vec2,
}

impl Laid<'_> {
    fn turned(&self, point: Vec2) -> Vec2 {
        if self.flips[2] { vec2(point.y, point.x) } else { point }
    }

    /// What it covers while it shows `frame`.
    pub(super) fn place(&self, frame: &Frame) -> Rect {
        let size = self.turned(uvec2(frame.rect[2], frame.rect[3]).as_vec2());
        Rect::new(self.bottom_left.x, self.bottom_left.y - size.y, size.x, size.y)
    }

    /// The corners of as much of that as lies in `clip`, each with its texel.
    pub(super) fn corners(&self, frame: &Frame, clip: Rect) -> Option<[(Vec2, Vec2); 4]> {
        let (place, [horizontal, vertical, _]) = (self.place(frame), self.flips);
        let shown = gpu::overlap(place, clip)?;
        Some([Vec2::ZERO, Vec2::X, Vec2::ONE, Vec2::Y].map(|corner| {
            let at = shown.point() + corner * shown.size();
            let inside = at - place.point();
            let mirrored = Vec2::select(BVec2::new(horizontal, vertical), place.size() - inside, inside);
            (at, uvec2(frame.rect[0], frame.rect[1]).as_vec2() + self.turned(mirrored))
        }))
    }
}

pub(super) fn frame_at(tile: &Tile, seconds: f32) -> &Frame {
    let cycle: u64 = tile.frames.iter().map(|frame| u64::from(frame.millis)).sum();
    let mut left = ((seconds * 1000.0) as u64).checked_rem(cycle).unwrap_or(0);
    let is_showing = |frame: &&Frame| left.checked_sub(frame.millis.into()).map(|rest| left = rest).is_none();
    tile.frames.iter().find(is_showing).unwrap_or(&tile.frames[0])
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_turned_tile_that_is_cut_keeps_its_texels_where_they_were() {
        let frame = Frame { rect: [100, 200, 16, 32], ..Frame::default() };
        let laid = Laid { tile: &Tile::default(), flips: [true, false, true], bottom_left: vec2(0.0, 16.0) };
        assert_eq!(laid.place(&frame), Rect::new(0.0, 0.0, 32.0, 16.0));
        let [near, _, far, _] = laid.corners(&frame, Rect::new(24.0, 4.0, 50.0, 50.0)).unwrap();
        assert_eq!(
            [near, far],
            [(vec2(24.0, 4.0), vec2(104.0, 208.0)), (vec2(32.0, 16.0), vec2(116.0, 200.0))]
        );
        assert_eq!(laid.corners(&frame, Rect::new(32.0, 0.0, 16.0, 16.0)), None);
    }
}
