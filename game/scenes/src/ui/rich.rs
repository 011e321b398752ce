//! Rich text: styles, code, lists, tables, formulas, pictures and gaps.

use std::sync::Arc;

use macroquad::prelude::*;
use pokelenny_pack::RichText;

use super::record::Words;
use super::typeset::{Fitting, Ink, Sheet};
use super::{Style, Ui};

/// The most that a picture is high, unless the caller says.
const TALLEST: f32 = 200.0;

/// A text to lay out, and the room for what is in it.
#[derive(Clone, Copy)]
pub(crate) struct Rich<'a> {
    text: &'a RichText,
    gaps: &'a [f32],
    tallest: f32,
}

/// Where the parts of a text went on the screen, in its order.
#[derive(Default)]
pub(crate) struct Spots {
    pub(crate) height: f32,
    /// Those that were given a width.
    pub(crate) gaps: Vec<Rect>,
    /// Each with its name in the pack.
    pub(crate) pictures: Vec<(String, Rect)>,
}

impl<'a> Rich<'a> {
    pub(crate) fn new(text: &'a RichText) -> Self {
        Self { text, gaps: &[], tallest: TALLEST }
    }

    /// Leaves room of these widths for the caller to draw the gaps in. Any further gap is a ruled blank.
    pub(crate) fn gaps(self, gaps: &'a [f32]) -> Self {
        Self { gaps, ..self }
    }

    /// Keeps each picture within this height.
    pub(crate) fn tallest(self, tallest: f32) -> Self {
        Self { tallest, ..self }
    }
}

impl<'a> From<&'a RichText> for Rich<'a> {
    fn from(text: &'a RichText) -> Self {
        Self::new(text)
    }
}

impl Ui {
    fn sheet_of(&mut self, Rich { text, gaps, tallest }: Rich, style: Style, width: f32) -> Arc<Sheet> {
        let fitting = Fitting { scale: self.scale, gaps, gap_height: self.for_finger(0.0), tallest };
        self.typesetter.rich(&self.pack, text, self.setting(style, width), fitting)
    }

    /// The width of the widest line and the whole height, when `rich` wraps at `width`.
    pub(crate) fn rich_size<'a>(&mut self, rich: impl Into<Rich<'a>>, style: Style, width: f32) -> Vec2 {
        self.sheet_of(rich.into(), style, width).size / self.scale
    }

    /// Draws `rich` from the top of `rect`.
    pub(crate) fn rich<'a>(&mut self, rich: impl Into<Rich<'a>>, style: Style, rect: Rect) -> Spots {
        let rich = rich.into();
        let sheet = self.sheet_of(rich, style, rect.w);
        self.draw_sheet(&sheet, rect, style);
        let mut spots = Spots { height: sheet.size.y / self.scale, ..Spots::default() };
        self.note_text(Rect { h: spots.height, ..rect }, style.size, false, || {
            Words::Rich(rich.text.clone())
        });
        for (place, ink) in &sheet.marks {
            let spot = || self.as_seen(self.units(*place).offset(self.as_seen(rect).point()));
            match ink {
                Ink::Gap => spots.gaps.push(spot()),
                Ink::Picture { file, .. } => spots.pictures.push((file.clone(), spot())),
                _ => {}
            }
        }
        spots
    }

    /// Draws `rich` halfway down `rect`, shrunk as far as it has to be to fit.
    pub(crate) fn rich_label<'a>(&mut self, rich: impl Into<Rich<'a>>, style: Style, rect: Rect) -> Spots {
        let rich = rich.into();
        let rich = rich.tallest(rich.tallest.min(rect.h - 0.3 * style.size));
        let (style, rect) = style.fitted(rect, |style| (self.rich_size(rich, style, rect.w).y, false));
        self.rich(rich, style, rect)
    }
}
