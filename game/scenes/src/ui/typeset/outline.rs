//! Filling the outlines of glyphs and formulas.

use ab_glyph_rasterizer::{Rasterizer, point};
use macroquad::prelude::Vec2;
use pokelenny_pack::Image;

/// No picture has a longer side, since a phone may have no larger texture.
pub(crate) const LARGEST_SIDE: f32 = 4096.0;

/// Closed contours, in pixels, with y downwards.
#[derive(Default)]
pub(super) struct Outline {
    edges: Vec<Edge>,
    start: Vec2,
    pen: Vec2,
}

enum Edge {
    Line([Vec2; 2]),
    Quadratic([Vec2; 3]),
    Cubic([Vec2; 4]),
}

impl Edge {
    fn points(&self) -> &[Vec2] {
        match self {
            Self::Line(points) => points,
            Self::Quadratic(points) => points,
            Self::Cubic(points) => points,
        }
    }
}

impl Outline {
    pub(super) fn move_to(&mut self, to: Vec2) {
        self.close();
        (self.start, self.pen) = (to, to);
    }

    pub(super) fn line_to(&mut self, to: Vec2) {
        self.edges.push(Edge::Line([std::mem::replace(&mut self.pen, to), to]));
    }

    pub(super) fn quad_to(&mut self, control: Vec2, to: Vec2) {
        self.edges.push(Edge::Quadratic([std::mem::replace(&mut self.pen, to), control, to]));
    }

    pub(super) fn curve_to(&mut self, first: Vec2, second: Vec2, to: Vec2) {
        self.edges.push(Edge::Cubic([std::mem::replace(&mut self.pen, to), first, second, to]));
    }

    pub(super) fn close(&mut self) {
        if self.pen != self.start {
            self.line_to(self.start);
        }
    }

    /// The inside in white, and where its corner is. One with a side past `largest` is left blank.
    pub(super) fn fill(mut self, largest: f32) -> (Image, Vec2) {
        self.close();
        let points = || self.edges.iter().flat_map(Edge::points).copied();
        let corner = points().fold(Vec2::INFINITY, Vec2::min).floor();
        let size = points().fold(Vec2::NEG_INFINITY, Vec2::max).ceil() - corner;
        let is_sane = size.min_element() >= 1.0 && size.max_element() <= largest.min(LARGEST_SIDE);
        if !is_sane || !points().all(Vec2::is_finite) {
            return blank();
        }
        let mut rasterizer = Rasterizer::new(size.x as usize, size.y as usize);
        let at = |it: Vec2| point(it.x - corner.x, it.y - corner.y);
        for edge in &self.edges {
            match *edge {
                Edge::Line([a, b]) => rasterizer.draw_line(at(a), at(b)),
                Edge::Quadratic([a, b, c]) => rasterizer.draw_quad(at(a), at(b), at(c)),
                Edge::Cubic([a, b, c, d]) => rasterizer.draw_cubic(at(a), at(b), at(c), at(d)),
            }
        }
        let mut rgba = vec![255; size.x as usize * size.y as usize * 4];
        rasterizer.for_each_pixel(|index, coverage| rgba[index * 4 + 3] = (coverage * 255.0) as u8);
        (Image { width: size.x as u32, height: size.y as u32, rgba: rgba.into() }, corner)
    }
}

/// What stands for an outline that cannot be drawn.
pub(super) fn blank() -> (Image, Vec2) {
    (Image { width: 1, height: 1, rgba: vec![0; 4].into() }, Vec2::ZERO)
}
