//! Text that has been laid out, ready to draw. All lengths are in pixels.

use macroquad::prelude::{Rect, Vec2};

use super::font::Glyph;

/// What is drawn in a place.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Ink {
    /// Its place is the pen's, and has no size.
    Glyph(Glyph),
    /// The text's colour, at this strength.
    Fill(f32),
    /// A formula with an em of `pixels`, whose baseline is `ascent` below the top of its place.
    Formula {
        tex: String,
        display: bool,
        pixels: f32,
        ascent: f32,
    },
    Picture {
        file: String,
        alt: String,
    },
    /// Room that the caller draws into.
    Gap,
}

#[derive(Debug)]
pub(crate) struct Line {
    pub(crate) text: String,
    pub(crate) baseline: f32,
}

/// Marks in their places, from a corner at zero.
#[derive(Debug, Default)]
pub(crate) struct Sheet {
    /// The width of the widest line, and the whole height.
    pub(crate) size: Vec2,
    /// The least width in which no word would be split.
    pub(crate) longest_word: f32,
    pub(crate) marks: Vec<(Rect, Ink)>,
    pub(crate) lines: Vec<Line>,
    /// For text that is not wrapped: each byte that the caret can stand before, in order, with its x.
    pub(crate) stops: Vec<(usize, f32)>,
}

impl Sheet {
    pub(super) fn sized(size: Vec2) -> Self {
        Self { size, ..Self::default() }
    }

    /// Takes in the marks and lines of `other`, with its corner at `corner`.
    pub(super) fn place(&mut self, other: Self, corner: Vec2) {
        self.marks.extend(other.marks.into_iter().map(|(rect, ink)| (rect.offset(corner), ink)));
        let lower = |line: Line| Line { baseline: line.baseline + corner.y, ..line };
        self.lines.extend(other.lines.into_iter().map(lower));
    }

    /// Adds `other` at the bottom.
    pub(super) fn append(&mut self, other: Self) {
        let top = self.size.y;
        self.size = Vec2::new(self.size.x.max(other.size.x), top + other.size.y);
        self.longest_word = self.longest_word.max(other.longest_word);
        self.place(other, Vec2::new(0.0, top));
    }

    /// The x of a caret before `byte`.
    pub(crate) fn caret_x(&self, byte: usize) -> f32 {
        self.stops.iter().find(|(at, _)| *at >= byte).or(self.stops.last()).map_or(0.0, |(_, x)| *x)
    }

    /// The byte whose caret is nearest to `x`.
    pub(crate) fn caret_at(&self, x: f32) -> usize {
        let nearest = self.stops.iter().min_by(|a, b| (a.1 - x).abs().total_cmp(&(b.1 - x).abs()));
        nearest.map_or(0, |(byte, _)| *byte)
    }
}
