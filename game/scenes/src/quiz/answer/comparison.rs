//! The player's response beside the right one, part by part.

use macroquad::prelude::*;
use pokelenny_pack::RichText;
use pokelenny_words::tr;

use super::page::{GAP, Page};
use super::tile::{Face, Tile, grid};
use crate::ui::{Layout, Ui};

/// One part of a response.
pub(super) struct Row<'a> {
    /// What the part answers, if the prompt does not say.
    pub(super) stem: Option<&'a RichText>,
    pub(super) given: &'a RichText,
    /// What was right, if `given` was not.
    pub(super) correction: Option<&'a RichText>,
}

/// Draws `rows`, whose stems need at most `stems` of the width. Returns the height.
pub(super) fn show(ui: &mut Ui, page: &mut Page, rows: &[Row], stems: f32, rect: Rect) -> f32 {
    let is_wrong = rows.iter().any(|row| row.correction.is_some());
    // Three columns of words are too many for a phone, so there each stem gets a line of its own.
    let is_stacked = is_wrong && rect.w < 660.0 && stems > 0.2 * rect.w;
    let mut rest = rect;
    let stems = rest.cut_left(if is_stacked { 0.0 } else { stems });
    if is_wrong {
        let style = page.on_ground(5.0).bold().centered();
        let titles = [tr!("answer-yours"), tr!("answer-right")];
        let heights = titles.map(|it| ui.text_height(it, style, rest.cell(2, 1, GAP, 0).w));
        let header = rest.cut_top(heights[0].max(heights[1]) + 4.0);
        for (column, title) in titles.into_iter().enumerate() {
            ui.label(title, style, header.cell(2, 1, GAP, column));
        }
    }
    for row in rows {
        let style = page.on_ground(2.0);
        let stem = row.stem.filter(|_| !is_stacked);
        if let Some(stem) = row.stem.filter(|_| is_stacked) {
            let height = ui.rich_size(page.small(stem), style, rest.w).y;
            page.caption(ui, stem, style, rest.cut_top(height + 2.0));
        }
        let given = Tile::new(row.given, Face::marked(row.correction.is_none()));
        let tiles: Vec<_> =
            [given].into_iter().chain(row.correction.map(|it| Tile::new(it, Face::Right))).collect();
        let (places, height) = grid(ui, page, &tiles, tiles.len(), 0.0, rest);
        let words = stem.map_or(0.0, |it| ui.rich_size(page.small(it), style, stems.w - GAP).y);
        let h = (height - GAP).max(words);
        if let Some(stem) = stem {
            page.caption(ui, stem, style, Rect::new(stems.x, rest.y, stems.w - GAP + 0.5, h));
        }
        for (tile, place) in tiles.iter().zip(places) {
            tile.draw(ui, page, Rect { h, ..place });
        }
        rest.cut_top(h + GAP);
    }
    rest.y - rect.y
}
