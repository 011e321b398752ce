//! From ratex's list of things to draw to the pack's outlines.

use kurbo::{Affine, BezPath, PathEl, Point, Rect, Shape as _, Stroke, StrokeOpts};
use pokelenny_pack::{Shape, Step};
use ratex_font::FontId;
use ratex_types::PathCommand;
use skrifa::MetadataProvider;
use skrifa::instance::LocationRef;

use crate::font::face;
use crate::outline;

/// Units to the em, as in TeX's fonts.
const UNITS: f64 = 1000.0;
/// The width of a line that has none of its own, such as that of `\cancel`.
const STROKE: f64 = 0.046;

/// A character of one of TeX's fonts, in ems. `None` if that font lacks it.
pub(super) fn glyph(font: &str, code: u32) -> Option<BezPath> {
    let char = ratex_font::katex_ttf_glyph_char(FontId::parse(font)?, code);
    let file = ratex_katex_fonts::ttf_bytes(&format!("KaTeX_{font}.ttf"))?;
    let font = face::first(&file)?;
    let glyph = font.charmap().map(char).filter(|it| it.to_u32() != 0)?;
    let outline = outline::of(&font.outline_glyphs(), glyph, LocationRef::default())?;
    Some(Affine::scale_non_uniform(1.0 / UNITS, -1.0 / UNITS) * outline)
}

pub(super) fn rectangle(width: f64, height: f64) -> BezPath {
    Rect::new(0.0, 0.0, width, height).to_path(0.0)
}

/// A horizontal rule that is centred on its origin's row.
pub(super) fn rule(width: f64, thickness: f64, dashed: bool) -> BezPath {
    let dash = if dashed { (4.0 * thickness).max(0.1) } else { width };
    let starts = (0..1_000).map(|it| f64::from(it) * 2.0 * dash).take_while(|&it| it < width);
    let dashes = starts.map(|it| Rect::new(it, -thickness / 2.0, width.min(it + dash), thickness / 2.0));
    dashes.flat_map(|it| it.path_elements(0.0)).collect()
}

/// Each contour of a path, which ratex means to be filled or stroked by itself.
pub(super) fn contours(commands: &[PathCommand], filled: bool) -> Vec<BezPath> {
    let step = |command: &PathCommand| match *command {
        PathCommand::MoveTo { x, y } => PathEl::MoveTo((x, y).into()),
        PathCommand::LineTo { x, y } => PathEl::LineTo((x, y).into()),
        PathCommand::QuadTo { x1, y1, x, y } => PathEl::QuadTo((x1, y1).into(), (x, y).into()),
        PathCommand::CubicTo { x1, y1, x2, y2, x, y } => {
            PathEl::CurveTo((x1, y1).into(), (x2, y2).into(), (x, y).into())
        }
        PathCommand::Close => PathEl::ClosePath,
    };
    let is_move = |it: &PathCommand| matches!(it, PathCommand::MoveTo { .. });
    let contours = commands.chunk_by(|_, next| !is_move(next)).filter(|it| is_move(&it[0]));
    let finish = |path: BezPath| {
        if filled {
            path
        } else {
            kurbo::stroke(path, &Stroke::new(STROKE), &StrokeOpts::default(), 1.0 / UNITS)
        }
    };
    contours.map(|it| finish(it.iter().map(step).collect())).collect()
}

/// An outline in ems, enlarged by `scale` and put `at` a place.
pub(super) fn packed(outline: &BezPath, at: Point, scale: f64) -> Shape {
    let bounds = outline.control_box();
    let reach = [bounds.x0, bounds.y0, bounds.x1, bounds.y1].into_iter().map(f64::abs).fold(0.0, f64::max);
    let units = UNITS.min(f64::from(i16::MAX) / reach);
    let whole = |point: Point| [point.x, point.y].map(|it| (it * units).round() as i16);
    let step = |step| match step {
        PathEl::MoveTo(to) => Some(Step::Move(whole(to))),
        PathEl::LineTo(to) => Some(Step::Line(whole(to))),
        PathEl::QuadTo(by, to) => Some(Step::Quad([by, to].map(whole))),
        PathEl::CurveTo(first, second, to) => Some(Step::Cubic([first, second, to].map(whole))),
        PathEl::ClosePath => None,
    };
    let steps = outline.iter().filter_map(step).collect();
    Shape { at: [at.x as f32, at.y as f32], scale: (scale / units) as f32, steps }
}
