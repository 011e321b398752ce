//! Large outlined lettering. It is the font drawn small with hard edges and then enlarged, so any script
//! that the font has looks like the pixel art around it.

use macroquad::prelude::*;
use pokelenny_pack::Image;

use super::atlas::Key;
use super::record::Words;
use super::typeset::{Ink, LARGEST_SIDE, Setting, Typesetter};
use super::{Layout, Ui};

const SETTING: Setting = Setting { bold: true, ..Setting::new(22.0) };
const HEIGHT: usize = 32;
const BASELINE: f32 = 22.0 + OVERHANG as f32;
/// Rows above and below a line, for the marks of scripts such as Thai.
const OVERHANG: usize = 6;
const ROWS: usize = HEIGHT + 2 * OVERHANG;
const MARGIN: usize = 2;
const OUTLINE: [u8; 4] = [40, 32, 62, 255];

/// One line in white that darkens downwards, with an outline and a drop shadow. It is tinted as it is drawn.
fn lettering(typesetter: &mut Typesetter, text: &str) -> Image {
    let sheet = typesetter.plain(text, SETTING);
    let width = (sheet.size.x as usize + 2 * MARGIN).min(LARGEST_SIDE as usize);
    let mut inked = vec![false; width * ROWS];
    let corner = vec2(MARGIN as f32, BASELINE - sheet.lines.first().map_or(0.0, |line| line.baseline));
    for (place, ink) in &sheet.marks {
        let Ink::Glyph(glyph) = *ink else { continue };
        let (pen, (glyph, bearing)) = ((corner + place.point()).round(), typesetter.fonts.rasterize(glyph));
        for (index, pixel) in glyph.rgba.as_chunks::<4>().0.iter().enumerate() {
            let at = pen + bearing + uvec2(index as u32 % glyph.width, index as u32 / glyph.width).as_vec2();
            if pixel[3] > 110 && Rect::new(0.0, 0.0, width as f32 - 0.5, ROWS as f32 - 0.5).contains(at) {
                inked[at.y as usize * width + at.x as usize] = true;
            }
        }
    }
    let is_inked = |x: usize, y: usize| x < width && y < ROWS && inked[y * width + x];
    let pixel = |index: usize| {
        let (x, y) = (index % width, index / width);
        let near = |dy: usize| (0..3).any(|dx| is_inked((x + 1).wrapping_sub(dx), (y + 1).wrapping_sub(dy)));
        match (is_inked(x, y), y.saturating_sub(OVERHANG)) {
            (true, ..14) => [255; 4],
            (true, ..19) => [250, 228, 216, 255],
            (true, _) => [240, 196, 180, 255],
            (false, _) if (0..5).any(near) => OUTLINE,
            (false, _) => [0; 4],
        }
    };
    let rgba: Vec<u8> = (0..inked.len()).flat_map(pixel).collect();
    Image { width: width as u32, height: ROWS as u32, rgba: rgba.into() }
}

impl Ui {
    /// Draws the heading of a screen in the middle of `rect`, as large as fits.
    pub(crate) fn headline(&mut self, text: &str, color: Color, rect: Rect) {
        self.heading(|ui| ui.lettering(text, color, rect));
    }

    /// Draws any other `text` in that way.
    pub(crate) fn lettering(&mut self, text: &str, color: Color, rect: Rect) {
        let room = rect.size() * self.scale;
        let mut zoom = (room.y / HEIGHT as f32).round().max(1.0);
        let sheet = loop {
            let sheet = self
                .typesetter
                .plain(text, Setting { width: room.x / zoom - 2.0 * MARGIN as f32, ..SETTING });
            let lines = &sheet.lines;
            let whole_words = lines.len() <= text.split_whitespace().count() || !text.is_ascii();
            if zoom <= 1.0
                || lines.len() == 1
                || (whole_words && (lines.len() * HEIGHT) as f32 * zoom <= room.y)
            {
                break sheet;
            }
            zoom -= 1.0;
        };
        let dot = zoom / self.scale;
        let mut rest = rect.centered(rect.w, (sheet.lines.len() * HEIGHT) as f32 * dot);
        let overflows = sheet.lines.len() > 1 && rest.h > rect.h + 1.0;
        self.note_text(rect, SETTING.em * dot, overflows, || Words::Plain(text.to_owned()));
        for line in &sheet.lines {
            let key = Key::Headline(line.text.clone());
            let sprite =
                self.atlas.get(key, self.scale, || (lettering(&mut self.typesetter, &line.text), Vec2::ZERO));
            let size = sprite.size() * dot;
            self.blit(
                &self.upright(sprite),
                rest.cut_top(HEIGHT as f32 * dot).centered(size.x, size.y),
                color,
            );
        }
    }
}
