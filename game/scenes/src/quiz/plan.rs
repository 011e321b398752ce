//! Giving a question the room that it needs.

use macroquad::prelude::Rect;

use super::footer::FOOTER;
use super::hud::PLATE_HEIGHT;
use super::question::{Fit, QuestionPanel};
use crate::ui::Ui;

const PADDING: f32 = 20.0;
/// Lines longer than this are hard to follow.
const WIDEST_TEXT: f32 = 1000.0;
const LEAST_WITH_FOOTER: f32 = 300.0;

/// What a plan depends on: the round, the visible screen, the size of text and the on-screen keyboard.
pub(super) type Conditions = (usize, Rect, f32, bool);

/// How the screen is shared between the stage and one question.
#[derive(Clone, Copy)]
pub(super) struct Plan {
    pub(super) conditions: Conditions,
    pub(super) fit: Fit,
    pub(super) stage: f32,
    /// Whether the buttons go below the question, rather than in a corner of the stage.
    pub(super) has_footer: bool,
}

impl Plan {
    /// The stage keeps its figures if the question fits below them at some size, with its pictures large.
    /// Otherwise it gives way down to its plates, and to a phone's keyboard altogether. On a short screen it
    /// stands beside the question.
    pub(super) fn new(ui: &mut Ui, question: &mut QuestionPanel, conditions: Conditions) -> Self {
        let (width, least, has_pictures) = (text_width(ui), least_stage(ui), question.has_pictures());
        let whole = ui.visible().h - 2.0 * padding(ui);
        // A narrow stage has no room for the Continue button.
        let has_footer = ui.is_narrow() || question.needs_confirming();
        let room = whole - if has_footer { FOOTER } else { 0.0 };
        let fit = question.fit(ui, width, |it| has_pictures || it.with_feedback <= room - least);
        if fit.open <= room - least && ui.hidden == 0.0 && !ui.is_short() {
            let stage = (room - fit.with_feedback).clamp(least, (ui.screen.h * 0.5).max(least));
            return Self { conditions, fit, stage, has_footer };
        }
        let strip = if ui.is_narrow() { PLATE_HEIGHT + 62.0 } else { PLATE_HEIGHT + 16.0 };
        let stage = if ui.hidden > 0.0 || ui.is_short() { 0.0 } else { strip };
        // Above the keyboard of a phone on its side every line counts, and the keyboard has a key that answers.
        let has_footer = ui.hidden == 0.0 || whole > LEAST_WITH_FOOTER;
        let room = whole - stage - if has_footer { FOOTER } else { 0.0 };
        let mut fit = question.fit(ui, width, |it| it.with_feedback <= room);
        if has_pictures || ui.hidden > 0.0 || fit.with_feedback > room {
            fit = question.fit(ui, width, |it| it.open <= room);
        }
        Self { conditions, fit, stage, has_footer }
    }
}

/// The least height of a stage that shows its figures.
pub(super) fn least_stage(ui: &Ui) -> f32 {
    if ui.is_narrow() { 270.0 } else { 215.0 }
}

/// The width of a stage that stands beside the question, or else 0.
pub(super) fn side_stage(ui: &Ui) -> f32 {
    if ui.is_short() && ui.hidden == 0.0 { (ui.screen.w * 0.27).clamp(168.0, 260.0) } else { 0.0 }
}

pub(super) fn padding(ui: &Ui) -> f32 {
    if ui.hidden > 0.0 { 14.0 } else { ui.margin(PADDING) }
}

pub(super) fn text_width(ui: &Ui) -> f32 {
    (ui.screen.w - side_stage(ui) - 2.0 * ui.margin(PADDING)).min(WIDEST_TEXT)
}
