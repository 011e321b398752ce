//! The buttons at the foot of a title screen.

use macroquad::prelude::*;

use super::{Layout, Ui};

const ROW: f32 = 46.0;
const GAP: f32 = 8.0;

/// Wide buttons for the games, and smaller ones below them for the rest.
pub(crate) struct Menu<'a> {
    rows: Vec<&'a [String]>,
    pub(crate) rect: Rect,
}

impl<'a> Menu<'a> {
    /// The first `games` of `labels` get the wide buttons.
    pub(crate) fn new(ui: &Ui, labels: &'a [String], games: usize) -> Self {
        let (wide, (games, rest)) = (if ui.is_short() { 2 } else { 1 }, labels.split_at(games));
        Self::in_rows(ui, labels, games.chunks(wide).chain(rest.chunks(2 * wide)).map(<[_]>::len))
    }

    /// `labels` in rows of these lengths.
    pub(crate) fn in_rows(
        ui: &Ui,
        mut labels: &'a [String],
        lengths: impl IntoIterator<Item = usize>,
    ) -> Self {
        let (width, margin) = if ui.is_short() { (600.0, 4.0) } else { (350.0, 20.0) };
        let rows: Vec<_> = lengths.into_iter().filter_map(|length| labels.split_off(..length)).collect();
        let height = rows.len() as f32 * (ROW + GAP);
        let rect = ui.screen.centered((ui.screen.w - 24.0).min(width), height);
        Self { rows, rect: Rect { y: ui.screen.h - height - margin, ..rect } }
    }

    /// Draws it, and returns the index of the label pressed.
    pub(crate) fn show(&self, ui: &mut Ui) -> Option<usize> {
        let (mut rest, mut presses) = (self.rect, Vec::new());
        for row in &self.rows {
            let strip = Rect { h: ROW, ..rest.cut_top(ROW + GAP) };
            presses.extend(
                row.iter().enumerate().map(|(at, it)| ui.button(it, strip.cell(row.len(), 1, GAP, at))),
            );
        }
        presses.iter().position(|&is_pressed| is_pressed)
    }
}
