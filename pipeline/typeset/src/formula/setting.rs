//! From TeX to a [`Formula`].

use std::collections::BTreeMap;
use std::sync::Arc;

use kurbo::{Affine, BezPath, Point, Rect, Shape as _};
use pokelenny_pack::{Bytes, Formula, limits};
use ratex_layout::{FallbackGlyphMetrics, LayoutOptions};
use ratex_parser::{ParseNode, Parser};
use ratex_types::{Color, DisplayItem, DisplayList, MathStyle};
use unicode_normalization::UnicodeNormalization;

use super::error::FormulaError;
use super::shapes;
use super::words::{self, Word};
use crate::lettering::Lettering;

/// Ems across or down a formula.
const MOST_EMS: f64 = 1_000.0;
/// Glyphs and rules in a formula.
const MOST_SHAPES: usize = 5_000;
/// Commands that are common in question banks, and that ratex lacks.
const MACROS: [(&str, &str); 4] =
    [(r"\mbox", r"\text"), (r"\micro", "µ"), (r"\ohm", r"\Omega"), (r"\celsius", r"^\circ\mathrm{C}")];

/// Typesets TeX, with `\ce` and `\pu` for chemistry, within a line or on `display`. Characters that TeX's
/// fonts lack are set in DejaVu, and then in `fonts`.
pub fn typeset(tex: &str, display: bool, fonts: &[Bytes]) -> Result<Formula, FormulaError> {
    if tex.chars().count() > limits::FORMULA_CHARS {
        return Err(FormulaError::whole("it is past the limit of 2,000 characters"));
    }
    let composed: String = tex.nfc().collect();
    let (source, runs) = words::set_aside(&composed);
    // An error's place is wanted in the designer's own text.
    let nodes = parse(&source).map_err(|error| parse(tex).err().unwrap_or(error))?;
    let mut setting = Setting { tex, fonts: Lettering(fonts), words: BTreeMap::new(), outlines: Vec::new() };
    for char in source.chars().filter(|it| !it.is_ascii()) {
        match runs.get(&char) {
            Some(run) => drop(setting.words.insert(char, setting.shape(run)?)),
            // TeX's fonts may well have it. If none does, that shows when it is drawn.
            None => setting.words.extend(setting.shape(&char.to_string()).ok().map(|word| (char, word))),
        }
    }
    let list = setting.lay_out(&nodes, display)?;
    list.items.iter().try_for_each(|item| setting.draw(item))?;
    setting.finish(&list)
}

fn parse(tex: &str) -> Result<Vec<ParseNode>, FormulaError> {
    // In a question, % means per cent. As a comment it would silently swallow the rest of the line.
    let is_bare = |at: &usize| tex[..*at].bytes().rev().take_while(|&it| it == b'\\').count() % 2 == 0;
    let signs: Vec<_> = tex.match_indices('%').map(|(at, _)| at).filter(is_bare).collect();
    let mut escaped = tex.to_owned();
    signs.iter().rev().for_each(|&at| escaped.insert(at, '\\'));
    let mut parser = Parser::new(&escaped);
    MACROS.iter().for_each(|(name, text)| parser.gullet.set_text_macro(name, text));
    parser.parse().map_err(|mut error| {
        let unescaped =
            |at: usize| at - signs.iter().enumerate().filter(|(count, sign)| *sign + count < at).count();
        if let Some(place) = &mut error.loc {
            (place.start, place.end) = (unescaped(place.start), unescaped(place.end));
        }
        FormulaError::parsing(tex, error)
    })
}

struct Setting<'a> {
    tex: &'a str,
    fonts: Lettering<'a>,
    /// What is drawn for each character that TeX's fonts may lack.
    words: BTreeMap<char, Word>,
    /// Each with its place and its scale.
    outlines: Vec<(BezPath, Point, f64)>,
}

impl Setting<'_> {
    fn shape(&self, text: &str) -> Result<Word, FormulaError> {
        words::shape(text, &self.fonts).map_err(|char| {
            let message = format!("no font has {} (U+{:04X})", char.escape_debug(), u32::from(char));
            FormulaError::about(self.tex, &char.to_string(), message)
        })
    }

    fn lay_out(&self, nodes: &[ParseNode], display: bool) -> Result<DisplayList, FormulaError> {
        let measure = |(&char, word): (&char, &Word)| {
            let ink = word.outline.control_box();
            (
                char,
                FallbackGlyphMetrics { width: word.width, height: -ink.y0.min(0.0), depth: ink.y1.max(0.0) },
            )
        };
        let options =
            LayoutOptions::default().with_style(if display { MathStyle::Display } else { MathStyle::Text });
        let metrics = Arc::new(self.words.iter().map(measure).collect());
        let layout = ratex_layout::layout_with_fallback_metrics(nodes, &options, metrics);
        ratex_layout::validate_layout(&layout).map_err(|_| too_large())?;
        Some(ratex_layout::to_display_list(&layout))
            .filter(|it| it.items.len() <= MOST_SHAPES)
            .ok_or_else(too_large)
    }

    fn draw(&mut self, item: &DisplayItem) -> Result<(), FormulaError> {
        let (outlines, at, scale) = match *item {
            DisplayItem::GlyphPath { x, y, scale, ref font, char_code, .. } => {
                (vec![self.glyph(font, char_code)?], (x, y), scale)
            }
            DisplayItem::Line { x, y, width, thickness, dashed, .. } => {
                (vec![shapes::rule(width, thickness, dashed)], (x, y), 1.0)
            }
            // A formula has one colour, in which the ground of a `\colorbox` would hide its text.
            DisplayItem::Rect { width, height, color, .. }
                if color != Color::BLACK && width.min(height) > 0.2 =>
            {
                return Ok(());
            }
            DisplayItem::Rect { x, y, width, height, .. } => {
                (vec![shapes::rectangle(width, height)], (x, y), 1.0)
            }
            DisplayItem::Path { x, y, ref commands, fill, .. } => {
                (shapes::contours(commands, fill), (x, y), 1.0)
            }
        };
        self.outlines
            .extend(outlines.into_iter().filter(|it| !it.is_empty()).map(|it| (it, at.into(), scale)));
        Ok(())
    }

    fn glyph(&self, font: &str, code: u32) -> Result<BezPath, FormulaError> {
        let char = char::from_u32(code).unwrap_or(char::REPLACEMENT_CHARACTER);
        let own = shapes::glyph(font, code).or_else(|| Some(self.words.get(&char)?.outline.clone()));
        match own.or_else(|| shapes::glyph("Main-Regular", code)) {
            Some(outline) => Ok(outline),
            None => Ok(self.shape(&char.to_string())?.outline),
        }
    }

    /// Ink may stick out of TeX's box, as with `\llap`, so the formula's box holds both.
    fn finish(&self, list: &DisplayList) -> Result<Formula, FormulaError> {
        let ink = self.outlines.iter().map(|(outline, at, scale)| {
            Affine::scale(*scale).then_translate(at.to_vec2()).transform_rect_bbox(outline.bounding_box())
        });
        let bounds = ink
            .fold(Rect::new(0.0, 0.0, list.width, list.height + list.depth).abs(), |all, it| all.union(it));
        if !(bounds.is_finite() && list.height.is_finite() && bounds.size().max_side() <= MOST_EMS) {
            return Err(too_large());
        }
        let origin = Point::new(bounds.x0, list.height).to_vec2();
        Ok(Formula {
            width: bounds.width() as f32,
            ascent: (list.height - bounds.y0).max(0.0) as f32,
            descent: (bounds.y1 - list.height).max(0.0) as f32,
            shapes: self
                .outlines
                .iter()
                .map(|(outline, at, scale)| shapes::packed(outline, *at - origin, *scale))
                .collect(),
        })
    }
}

fn too_large() -> FormulaError {
    FormulaError::whole("it is past the limit of 5,000 signs, within 1,000 em")
}
