//! What the pipeline has prepared for rich text: pictures at their final size, and formulas as outlines.

use serde::{Deserialize, Serialize};

use crate::Bytes;

/// A question's picture, scaled and compressed.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Illustration {
    /// Columns.
    pub width: u32,
    /// Rows.
    pub height: u32,
    /// A JPEG or a PNG file of that size.
    pub bytes: Bytes,
}

/// A typeset formula. Lengths are in ems, from the left end of its baseline, with y downwards.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Formula {
    /// How far it advances the line.
    pub width: f32,
    /// How far it reaches above the baseline.
    pub ascent: f32,
    /// How far it reaches below.
    pub descent: f32,
    /// Its glyphs and rules, each filled by the non-zero rule.
    pub shapes: Vec<Shape>,
}

/// One outline of a [`Formula`].
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Shape {
    /// Where the outline's origin is.
    pub at: [f32; 2],
    /// Ems to each of the outline's units.
    pub scale: f32,
    /// The outline. Whole units keep every use of a glyph the same bytes, which compress well.
    pub steps: Vec<Step>,
}

/// A step along an outline. Each contour closes by itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Step {
    /// Begins a contour at a point.
    #[serde(rename = "m")]
    Move([i16; 2]),
    /// A straight line to a point.
    #[serde(rename = "l")]
    Line([i16; 2]),
    /// A curve by one control point to a point.
    #[serde(rename = "q")]
    Quad([[i16; 2]; 2]),
    /// A curve by two control points to a point.
    #[serde(rename = "c")]
    Cubic([[i16; 2]; 3]),
}

impl Formula {
    /// The key in [`Pack::formulas`](crate::Pack::formulas) of the formula with this source.
    pub fn key(tex: &str, display: bool) -> String {
        format!("{}{}", if display { '[' } else { '(' }, tex.trim())
    }
}
