//! The texture that holds the world around the camera, at the size of its art.
//!
//! Software rendering pays for every pixel and triangle, so all of it is drawn only when the camera leaves it. Otherwise
//! only those cells are in which a figure has moved or an animation has stepped.

use macroquad::prelude::*;

use super::painter::{MapPainter, Tiles};
use super::stretch::Stretch;
use crate::gpu;
use crate::ui::{Sprite, color};

/// How far the camera can move, in pixels of the texture, before it is drawn again.
const SLACK: f32 = 64.0;
/// Tile animations advance in steps of this many seconds.
const TICK: f32 = 0.12;

/// Something between the layers, in the world's pixels: a sprite with its tint, or else a patch of colour.
pub(super) struct Mark(pub(super) Option<Sprite>, pub(super) Rect, pub(super) Color);

/// What the camera sees.
pub(super) struct Shot {
    /// In the world's pixels.
    pub(super) view: Rect,
    /// Pixels of the texture for each of those.
    pub(super) detail: f32,
    pub(super) seconds: f32,
    /// From the back to the front.
    pub(super) marks: Vec<Mark>,
}

#[derive(Default)]
pub(super) struct Canvas {
    target: Option<RenderTarget>,
    /// The part of the world that it shows, with how much detail, and the time of its animations.
    shows: (Rect, f32, f32),
    /// Its marks, each sprite as its texels alone, so that no texture is kept alive.
    traces: Vec<(Option<Rect>, Rect, Color)>,
}

impl Canvas {
    /// Brings the texture up to date, and gives the part of it that `shot` sees.
    pub(super) fn draw(&mut self, painter: &mut MapPainter, stretch: &Stretch, shot: Shot) -> Sprite {
        let Shot { view, detail, seconds, mut marks } = shot;
        let pixels = (view.size() * detail).round();
        let target = gpu::sized_target(&mut self.target, pixels + SLACK);
        let seen = (view.point() * detail).round();
        let (corner, size) = ((seen / SLACK).floor() * SLACK, target.texture.size() / detail);
        let area = Rect::new(corner.x / detail, corner.y / detail, size.x, size.y);
        // The small lead keeps rounding from putting a frame's very first moment in the frame before.
        let seconds = ((seconds / TICK).floor() + 0.01) * TICK;
        let (last_area, last_detail, last_seconds) =
            std::mem::replace(&mut self.shows, (area, detail, seconds));

        marks.retain(|Mark(_, place, _)| place.overlaps(&area));
        let traces = marks
            .iter()
            .map(|Mark(sprite, place, color)| (sprite.as_ref().map(|it| it.source), *place, *color));
        let last_traces = std::mem::replace(&mut self.traces, traces.collect());
        let changes = ((last_area, last_detail) == (area, detail)).then(|| {
            let mut stale = painter.stepped(stretch, area, [last_seconds, seconds]);
            for (some, others) in [(&last_traces, &self.traces), (&self.traces, &last_traces)] {
                stale.extend(some.iter().filter(|it| !others.contains(it)).map(|(_, place, _)| place));
            }
            rows_of_cells(stale.into_iter().filter_map(|it| it.intersect(area)), painter.cell())
        });
        let parts = changes.filter(|it| painter.is_quicker_in_parts(it.len(), area)).unwrap_or(vec![area]);

        gpu::aim(Some(&target), area);
        parts.iter().for_each(|&part| gpu::fill(part, area, color::NIGHT));
        painter.draw_column(stretch, area, &parts, seconds, Tiles::Below);
        for Mark(sprite, place, color) in &marks {
            for &part in &parts {
                match sprite {
                    Some(sprite) => sprite.draw(sprite.source, *place, part, *color),
                    None => gpu::fill(*place, part, *color),
                }
            }
        }
        painter.draw_column(stretch, area, &parts, seconds, Tiles::Above);
        Sprite::whole(&target.texture).part(Rect::new(0.0, 0.0, pixels.x, pixels.y).offset(seen - corner))
    }
}

/// The cells that `places` reach into, each once, and joined to their neighbours in a row.
fn rows_of_cells(places: impl IntoIterator<Item = Rect>, cell: Vec2) -> Vec<Rect> {
    let reached = |place: Rect| {
        let from = (place.point() / cell).floor().as_ivec2();
        let to = ((place.point() + place.size()) / cell).ceil().as_ivec2();
        (from.y..to.y).flat_map(move |y| (from.x..to.x).map(move |x| (y, x)))
    };
    let mut cells: Vec<_> = places.into_iter().flat_map(reached).collect();
    cells.sort_unstable();
    cells.dedup();
    let rect = |row: &[(i32, i32)]| {
        Rect::new(row[0].1 as f32 * cell.x, row[0].0 as f32 * cell.y, row.len() as f32 * cell.x, cell.y)
    };
    cells.chunk_by(|&(y, x), &next| next == (y, x + 1)).map(rect).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_cell_is_drawn_twice_where_places_overlap() {
        let places = [(-2.0, 0.0, 12.0, 10.0), (5.0, 5.0, 10.0, 10.0), (40.0, 0.0, 1.0, 1.0)];
        let rows = [(-10.0, 0.0, 30.0, 10.0), (40.0, 0.0, 10.0, 10.0), (0.0, 10.0, 20.0, 10.0)];
        let [places, rows] = [places, rows].map(|it| it.map(|(x, y, w, h)| Rect::new(x, y, w, h)));
        assert_eq!(rows_of_cells(places, Vec2::splat(10.0)), rows);
    }
}
