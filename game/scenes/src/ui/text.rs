//! Labels, paragraphs and the line of a text field, and the drawing of all text.

use std::sync::Arc;

use macroquad::prelude::*;
use pokelenny_pack::Formula;

use super::atlas::Key;
use super::record::Words;
use super::typeset::{self, Ink, LINE_HEIGHT, Setting, Sheet, formula};
use super::{Ui, contrast};
use crate::gpu;

/// A label shrinks below this only if it would otherwise spill out of its place.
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

    /// The style, shrunk until its text fits `rect`, and where that text goes to be halfway down. `measure` gives
    /// the text's height, and whether a word of it is split.
    pub(super) fn fitted(mut self, rect: Rect, mut measure: impl FnMut(Self) -> (f32, bool)) -> (Self, Rect) {
        let needed = loop {
            let (needed, is_split) = measure(self);
            let is_too_tall = needed > rect.h.max(self.line_height()) + 0.01;
            self.size = match self.size > SMALLEST_LABEL {
                true if is_too_tall || is_split => (self.size - 2.0).max(SMALLEST_LABEL),
                false if is_too_tall && self.size > SMALLEST_LABEL / 2.0 => self.size - 1.0,
                _ => break needed,
            };
        };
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
            // Without the trace, text that runs from the right would go to the right.
            align: if self.is_reflected { (1.0 - style.align).max(f32::EPSILON) } else { style.align },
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

    /// The least width in which no word of `text` is split.
    pub(crate) fn word_width(&mut self, text: &str, style: Style) -> f32 {
        self.plain(text, style, f32::INFINITY).longest_word / self.scale
    }

    /// Draws wrapped text from the top of `rect`, and returns its height.
    pub(crate) fn paragraph(&mut self, text: &str, style: Style, rect: Rect) -> f32 {
        let sheet = self.plain(text, style, rect.w);
        self.draw_sheet(&sheet, rect, style);
        let h = sheet.lines.len() as f32 * style.line_height();
        self.note_text(Rect { h, ..rect }, style.size, self.splits(&sheet, rect.w), || {
            Words::Plain(text.to_owned())
        });
        h
    }

    fn splits(&self, sheet: &Sheet, width: f32) -> bool {
        sheet.lines.len() > 1 && sheet.longest_word > width * self.scale + 0.5
    }

    /// The height of `text` when it wraps at `width`, and whether that splits a word.
    pub(super) fn measure(&mut self, text: &str, style: Style, width: f32) -> (f32, bool) {
        let sheet = self.plain(text, style, width);
        (sheet.lines.len() as f32 * style.line_height(), self.splits(&sheet, width))
    }

    /// Draws a short text halfway down `rect`, shrunk and wrapped as far as it has to be to fit.
    pub(crate) fn label(&mut self, text: &str, style: Style, rect: Rect) {
        let (style, rect) = style.fitted(rect, |style| self.measure(text, style, rect.w));
        self.paragraph(text, style, rect);
    }

    /// A label for a name, which is cut short rather than made too small to read. Screen readers get all of it.
    pub(crate) fn brief(&mut self, text: &str, style: Style, rect: Rect) {
        let least = Style { size: SMALLEST_LABEL, ..style };
        let mut fits = |text: &str| {
            let (height, is_split) = self.measure(text, least, rect.w);
            !is_split && height <= rect.h.max(least.line_height()) + 0.01
        };
        if fits(text) {
            return self.label(text, style, rect);
        }
        let ends: Vec<_> = text.char_indices().map(|(at, _)| at).collect();
        let cut = |end: usize| format!("{}…", text[..end].trim_end());
        let shown = cut(ends[ends.partition_point(|&end| fits(&cut(end))).saturating_sub(1)]);
        self.unspoken(|ui| ui.label(&shown, least, rect));
        self.tell(text, rect);
    }

    /// Draws `text` on one line, however long, from `left` and with its middle at `y`. It is for a caller that
    /// is [`unmirrored`](Self::unmirrored), and tells screen readers itself.
    pub(crate) fn line(&mut self, text: &str, style: Style, left: f32, y: f32) {
        let sheet = self.plain(text, style, f32::INFINITY);
        self.draw_sheet(&sheet, Rect::new(left, y - style.line_height() / 2.0, 0.0, 0.0), style);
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

    /// Draws `sheet` from the top of `rect`.
    pub(super) fn draw_sheet(&mut self, sheet: &Sheet, rect: Rect, mut style: Style) {
        if !gpu::has_window() {
            return;
        }
        if self.settings.high_contrast && style.color.a > 0.4 {
            style.color = contrast::ink(style.color);
        }
        self.unmirrored(rect, |ui, rect| {
            let corner = vec2((rect.x * ui.scale).round(), rect.y * ui.scale);
            // A glyph's place is only its pen's.
            let (clip, reach) = (ui.pixels(ui.clip), 2.0 * style.size * ui.scale);
            for (place, ink) in &sheet.marks {
                let place = Rect { y: (corner.y + place.y).round(), ..place.offset(corner) };
                if place.bottom() + reach >= clip.y && place.y - reach <= clip.bottom() {
                    ui.draw_mark(place, clip, ink, style);
                }
            }
        });
    }

    fn draw_mark(&mut self, mut place: Rect, clip: Rect, ink: &Ink, style: Style) {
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
                    self.clipped(place, |ui| ui.unspoken(|ui| ui.label(alt, style.centered(), place)));
                }
                return;
            }
            Ink::Gap => return,
        };
        let (corner, size) = ((place.point() + sprite.bearing + 0.493).floor(), sprite.size());
        sprite.draw(sprite.source, Rect::new(corner.x, corner.y, size.x, size.y), clip, style.color);
    }
}
