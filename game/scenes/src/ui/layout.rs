//! Cutting rectangles up.

use macroquad::prelude::{Rect, Vec2};

/// Ways to get one rectangle from another.
pub(crate) trait Layout {
    /// Smaller by `margin` on every side.
    fn inset(self, margin: f32) -> Rect;
    /// A rectangle of this size around the same centre.
    fn centered(self, width: f32, height: f32) -> Rect;
    /// Removes a strip from the top, and returns it.
    fn cut_top(&mut self, height: f32) -> Rect;
    fn cut_bottom(&mut self, height: f32) -> Rect;
    fn cut_left(&mut self, width: f32) -> Rect;
    fn cut_right(&mut self, width: f32) -> Rect;
    /// The cell with this index, row by row, of an even grid with `gap` between its cells.
    fn cell(self, columns: usize, rows: usize, gap: f32, index: usize) -> Rect;
}

impl Layout for Rect {
    fn inset(self, margin: f32) -> Rect {
        self.centered(self.w - 2.0 * margin, self.h - 2.0 * margin)
    }

    fn centered(self, width: f32, height: f32) -> Rect {
        Rect::new(self.x + (self.w - width) / 2.0, self.y + (self.h - height) / 2.0, width, height)
    }

    fn cut_top(&mut self, height: f32) -> Rect {
        (self.y, self.h) = (self.y + height, self.h - height);
        Rect { y: self.y - height, h: height, ..*self }
    }

    fn cut_bottom(&mut self, height: f32) -> Rect {
        self.h -= height;
        Rect { y: self.bottom(), h: height, ..*self }
    }

    fn cut_left(&mut self, width: f32) -> Rect {
        (self.x, self.w) = (self.x + width, self.w - width);
        Rect { x: self.x - width, w: width, ..*self }
    }

    fn cut_right(&mut self, width: f32) -> Rect {
        self.w -= width;
        Rect { x: self.right(), w: width, ..*self }
    }

    fn cell(self, columns: usize, rows: usize, gap: f32, index: usize) -> Rect {
        let step = (self.size() + gap) / Vec2::new(columns as f32, rows as f32);
        let (column, row) = ((index % columns) as f32, (index / columns) as f32);
        Rect::new(self.x + column * step.x, self.y + row * step.y, step.x - gap, step.y - gap)
    }
}
