//! How the question is set out in this frame, and what came of drawing it.

use macroquad::prelude::*;
use pokelenny_pack::{Grade, RichText};

use crate::ui::{Layout, Rich, Spots, Style, Ui, color};

/// The space between neighbouring tiles.
pub(in crate::quiz) const GAP: f32 = 8.0;
const LENS: f32 = 30.0;
/// The least size of any of a question's text.
const SMALLEST: f32 = 16.0;

/// What the parts of a question share.
#[derive(Default)]
pub(in crate::quiz) struct Page<'a> {
    /// The size of the prompt's text.
    pub(in crate::quiz) size: f32,
    /// The most height that a picture in the prompt gets.
    pub(in crate::quiz) tallest: f32,
    /// The colour of text that lies directly on the panel.
    pub(in crate::quiz) ink: Color,
    /// Height that nothing needs, which choices may share.
    pub(in crate::quiz) spare: f32,
    /// Whether a drag here is for scrolling.
    pub(in crate::quiz) scrolls: bool,
    /// The grade of each part of the response, once it has been judged.
    pub(in crate::quiz) marks: Option<&'a [(usize, Grade)]>,
    /// The letters to offer as buttons.
    pub(in crate::quiz) letters: &'a [char],
    /// The top of the first tile that is marked as right.
    pub(in crate::quiz) first_right: Option<f32>,
    /// Set when the player gives their response.
    pub(in crate::quiz) submits: bool,
    /// Each picture drawn, with the place where a tap enlarges it.
    pub(in crate::quiz) lenses: Vec<(String, Rect)>,
}

impl Page<'_> {
    /// A size of text that is this much less than the prompt's, as far as it stays easy to read.
    pub(in crate::quiz) fn smaller_by(&self, less: f32) -> f32 {
        (self.size - less).max(SMALLEST)
    }

    /// Text on the panel itself, this much smaller than the prompt.
    pub(in crate::quiz) fn on_ground(&self, smaller_by: f32) -> Style {
        Style::new(self.smaller_by(smaller_by), self.ink)
    }

    /// Text on a tile.
    pub(in crate::quiz) fn on_tile(&self) -> Style {
        Style::new(self.smaller_by(2.0), color::INK)
    }

    /// The least height of something to press.
    pub(in crate::quiz) fn row(&self) -> f32 {
        (2.0 * self.size).max(44.0)
    }

    pub(in crate::quiz) fn is_all_right(&self) -> bool {
        self.marks.unwrap_or_default().iter().all(|(_, grade)| *grade == Grade::Right)
    }

    pub(super) fn is_right(&self, part: usize) -> bool {
        self.marks.is_some_and(|marks| marks.contains(&(part, Grade::Right)))
    }

    /// `text` with its pictures at the size of a choice's.
    pub(super) fn small<'t>(&self, text: &'t RichText) -> Rich<'t> {
        Rich::new(text).tallest(self.tallest * 0.45)
    }

    /// Draws text whose pictures enlarge on a tap.
    pub(in crate::quiz) fn prose<'t>(
        &mut self,
        ui: &mut Ui,
        text: impl Into<Rich<'t>>,
        style: Style,
        rect: Rect,
    ) -> Spots {
        let spots = ui.rich(text.into().tallest(self.tallest), style, rect);
        self.add_lenses(ui, &spots, true);
        spots
    }

    /// Draws `text` halfway down a control. A tap is for the control, so its pictures enlarge by their lens alone.
    pub(super) fn caption(&mut self, ui: &mut Ui, text: &RichText, style: Style, rect: Rect) {
        let spots = ui.rich_label(self.small(text), style, rect);
        self.add_lenses(ui, &spots, false);
    }

    fn add_lenses(&mut self, ui: &mut Ui, spots: &Spots, is_whole: bool) {
        for (source, picture) in &spots.pictures {
            // A sign the size of a letter is left bare.
            let lens = Rect::new(picture.right() - LENS + 4.0, picture.bottom() - LENS + 4.0, LENS, LENS);
            let has_lens = picture.w.min(picture.h) > 1.5 * LENS;
            if has_lens {
                draw_lens(ui, lens.inset(3.0));
            }
            let side = ui.for_finger(LENS);
            let place = if is_whole { Some(*picture) } else { has_lens.then(|| lens.centered(side, side)) };
            self.lenses.extend(place.and_then(|it| ui.shown(it)).map(|it| (source.clone(), it)));
        }
    }
}

/// A magnifying glass.
fn draw_lens(ui: &mut Ui, rect: Rect) {
    ui.fill(rect, color::NAVY);
    let glass = Rect::new(rect.x + 3.0, rect.y + 3.0, 14.0, 14.0);
    for step in [14.0, 16.0, 18.0] {
        ui.fill(Rect::new(rect.x + step - 1.0, rect.y + step - 1.0, 4.0, 4.0), color::PAPER);
    }
    ui.oval(glass, color::PAPER);
    ui.oval(glass.inset(2.5), color::SKY);
}
