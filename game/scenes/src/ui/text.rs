//! Labels, paragraphs and the line of a text field, and the drawing of all text.

use std::sync::Arc;

use macroquad::prelude::*;
use pokelenny_pack::Formula;

use super::Ui;
use super::atlas::Key;
use super::typeset::{self, Ink, LINE_HEIGHT, Setting, Sheet, formula};

/// A label shrinks to no less than this to stay on one line; past it, it takes two.
const SMALLEST_LABEL: f32 = 12.0;

/// How text looks.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Style {
    /// The height of an em, in units.
    pub(crate) size: f32,
    pub(crate) color: Color,
    bold: bool,
    /// The share of the spare width that goes to the left.
    align: f32,
}

impl Style {
    pub(crate) const fn new(size: f32, color: Color) -> Self {
        Self { size, color, bold: false, align: 0.0 }
    }

    pub(crate) const fn bold(self) -> Self {
        Self { bold: true, ..self }
    }

    pub(crate) const fn centered(self) -> Self {
        Self { align: 0.5, ..self }
    }

    pub(crate) const fn right(self) -> Self {
        Self { align: 1.0, ..self }
    }

    pub(crate) fn line_height(self) -> f32 {
        self.size * LINE_HEIGHT
    }

    /// The style, shrunk until its text's `height` fits `rect`, and where that text goes to be halfway down.
    pub(super) fn fitted(mut self, rect: Rect, mut height: impl FnMut(Self) -> f32) -> (Self, Rect) {
        let mut needed = height(self);
        while needed > rect.h.max(self.line_height()) + 0.01 && self.size > SMALLEST_LABEL / 2.0 {
            self.size -= if self.size > SMALLEST_LABEL { 2.0 } else { 1.0 };
            needed = height(self);
        }
        (self, Rect { y: rect.y + (rect.h - needed) / 2.0, ..rect })
    }
}

/// Whether `text` reads from right to left, and so belongs at the right of a field.
pub(crate) fn is_rtl(text: &str) -> bool {
    typeset::is_rtl(text) == Some(true)
}

impl Ui {
    pub(super) fn setting(&self, style: Style, width: f32) -> Setting {
        Setting {
            em: style.size * self.scale,
            bold: style.bold,
            mono: false,
            width: width * self.scale,
            align: style.align,
        }
    }

    fn plain(&mut self, text: &str, style: Style, width: f32) -> Arc<Sheet> {
        self.typesetter.plain(text, self.setting(style, width))
    }

    pub(crate) fn text_width(&mut self, text: &str, style: Style) -> f32 {
        self.plain(text, style, f32::INFINITY).size.x / self.scale
    }

    /// The height of `text` when it wraps at `width`.
    pub(crate) fn text_height(&mut self, text: &str, style: Style, width: f32) -> f32 {
        self.plain(text, style, width).lines.len() as f32 * style.line_height()
    }

    /// Draws wrapped text from the top of `rect`, and returns its height.
    pub(crate) fn paragraph(&mut self, text: &str, style: Style, rect: Rect) -> f32 {
        let sheet = self.plain(text, style, rect.w);
        self.draw_sheet(&sheet, rect.point(), style);
        sheet.lines.len() as f32 * style.line_height()
    }

    /// Draws a short text halfway down `rect`, shrunk and wrapped as far as it has to be to fit.
    pub(crate) fn label(&mut self, text: &str, style: Style, rect: Rect) {
        let (style, rect) = style.fitted(rect, |style| self.text_height(text, style, rect.w));
        self.paragraph(text, style, rect);
    }

    /// Draws `text` on one line, however long, from `left` and with its middle at `y`.
    pub(crate) fn line(&mut self, text: &str, style: Style, left: f32, y: f32) {
        let sheet = self.plain(text, style, f32::INFINITY);
        self.draw_sheet(&sheet, vec2(left, y - style.line_height() / 2.0), style);
    }

    /// How far from the left of such a line the caret before `byte` is.
    pub(crate) fn caret_x(&mut self, text: &str, style: Style, byte: usize) -> f32 {
        self.plain(text, style, f32::INFINITY).caret_x(byte) / self.scale
    }

    /// The byte whose caret is nearest to `x`, from the left of such a line.
    pub(crate) fn caret_at(&mut self, text: &str, style: Style, x: f32) -> usize {
        self.plain(text, style, f32::INFINITY).caret_at(x * self.scale)
    }

    /// A rectangle of pixels in units.
    pub(super) fn units(&self, Rect { x, y, w, h }: Rect) -> Rect {
        Rect::new(x / self.scale, y / self.scale, w / self.scale, h / self.scale)
    }

    pub(super) fn draw_sheet(&mut self, sheet: &Sheet, corner: Vec2, style: Style) {
        let corner = vec2((corner.x * self.scale).round(), corner.y * self.scale);
        // A glyph's place is only its pen's.
        let (clip, reach) = (self.pixels(self.clip), 2.0 * style.size * self.scale);
        for (place, ink) in &sheet.marks {
            let place = Rect { y: (corner.y + place.y).round(), ..place.offset(corner) };
            if place.bottom() + reach >= clip.y && place.y - reach <= clip.bottom() {
                self.draw_mark(place, ink, style);
            }
        }
    }

    fn draw_mark(&mut self, mut place: Rect, ink: &Ink, style: Style) {
        let sprite = match ink {
            Ink::Glyph(glyph) => {
                self.atlas.get(Key::Glyph(*glyph), self.scale, || self.typesetter.fonts.rasterize(*glyph))
            }
            Ink::Formula { tex, display, pixels, ascent } => {
                let Some(found) = self.pack.formula(tex, *display) else { return };
                place.y += ascent;
                let key = Key::Formula(Formula::key(tex, *display), pixels.to_bits());
                self.atlas.get(key, self.scale, || formula::rasterize(found, *pixels))
            }
            Ink::Fill(strength) => {
                return self.fill(self.units(place), style.color.with_alpha(style.color.a * strength));
            }
            Ink::Picture { file, alt } => {
                let place = self.units(place);
                if self.illustration(file, place).is_none() {
                    self.fill(place, style.color.with_alpha(0.12));
                    self.clipped(place, |ui| ui.label(alt, style.centered(), place));
                }
                return;
            }
            Ink::Gap => return,
        };
        let size = sprite.size();
        self.blit(
            &sprite,
            self.units(Rect { w: size.x, h: size.y, ..place.offset(sprite.bearing) }),
            style.color,
        );
    }
}
