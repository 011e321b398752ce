//! The outlines of glyphs.

use kurbo::BezPath;
use skrifa::GlyphId;
use skrifa::instance::{LocationRef, Size};
use skrifa::outline::{DrawSettings, OutlineGlyphCollection, OutlinePen};

/// A glyph in its font's units, with y upwards. `None` if the font has no outline for it.
pub(crate) fn of(glyphs: &OutlineGlyphCollection, glyph: GlyphId, location: LocationRef) -> Option<BezPath> {
    let mut pen = Pen(BezPath::new());
    glyphs.get(glyph)?.draw(DrawSettings::unhinted(Size::unscaled(), location), &mut pen).ok()?;
    Some(pen.0)
}

struct Pen(BezPath);

impl OutlinePen for Pen {
    fn move_to(&mut self, x: f32, y: f32) {
        self.0.move_to((x, y));
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.0.line_to((x, y));
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        self.0.quad_to((x1, y1), (x, y));
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        self.0.curve_to((x1, y1), (x2, y2), (x, y));
    }

    fn close(&mut self) {
        self.0.close_path();
    }
}
