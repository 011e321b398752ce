//! Lettered tiles to put in slots: a match's partners, or a gap's list.

use macroquad::prelude::*;
use pokelenny_pack::{RichText, Sound};
use pokelenny_words::tr;

use super::page::{GAP, Page};
use super::tile::{BADGE, Face, MARGIN, Tile, grid, take_shortcut};
use crate::ui::{Layout, Ui};

/// The slots that a pool fills, and which of them is next.
#[derive(Default)]
pub(super) struct Pool {
    /// The slot that a tapped tile goes to.
    pub(super) slot: usize,
    /// Where each slot that takes a tile showed in this frame.
    pub(super) targets: Vec<Option<Rect>>,
    /// Whether the keyboard should move to the first tile.
    pub(super) takes_focus: bool,
    /// The position of the tile that is being dragged.
    dragged: Option<usize>,
    /// The slot that was last brought into view.
    revealed: usize,
}

impl Pool {
    pub(super) fn starting_at(slot: usize) -> Self {
        Self { slot, revealed: slot, ..Self::default() }
    }

    /// Scrolls to the current slot at `place` if it has changed. The first waits, so that the prompt is read.
    pub(super) fn reveal(&mut self, ui: &mut Ui, place: Rect) {
        if !ui.is_covered && std::mem::replace(&mut self.revealed, self.slot) != self.slot {
            ui.focus.reveal = Some(place);
        }
    }

    /// Draws `texts`, each with whether it is in use. Returns their height, and the position of the one that the
    /// player has just put in [`Self::slot`].
    pub(super) fn show(
        &mut self,
        ui: &mut Ui,
        page: &mut Page,
        texts: &[(&RichText, bool)],
        rect: Rect,
    ) -> (f32, Option<usize>) {
        let face = |is_used| if is_used { Face::Faded } else { Face::Plain };
        let tiles: Vec<_> = texts
            .iter()
            .enumerate()
            .map(|(at, &(text, is_used))| Tile::lettered(text, face(is_used), at))
            .collect();
        let (places, height) = lay_out(ui, page, &tiles, rect);
        if ui.is_covered {
            tiles.iter().zip(places).for_each(|(tile, place)| _ = tile.draw(ui, page, place));
            return (height, None);
        }
        if std::mem::take(&mut self.takes_focus) {
            ui.focus.move_to(ui.focus.next());
        }
        let mut put = take_shortcut(ui, tiles.len());
        for (position, (tile, place)) in tiles.into_iter().zip(&places).enumerate() {
            let control = ui.control(*place);
            put = put.or(control.pressed.then_some(position));
            if ui.input.drag.is_some_and(|it| it.is_new && place.contains(it.from) && !page.scrolls) {
                self.dragged = Some(position);
            }
            Tile { is_focused: control.focused && self.dragged.is_none(), ..tile }.draw(ui, page, *place);
        }
        let dragged = self.dragged.take().zip(ui.input.drag).filter(|(position, _)| *position < texts.len());
        if let Some((position, drag)) = dragged {
            let target =
                self.targets.iter().position(|it| it.is_some_and(|it| it.inset(-GAP).contains(drag.at)));
            if drag.is_dropped {
                put = target.map(|_| position);
                self.slot = target.unwrap_or(self.slot);
            } else {
                let (tile, place) = (Tile::new(texts[position].0, Face::Chosen), places[position]);
                tile.draw(ui, page, place.offset(drag.at - drag.from));
                self.dragged = Some(position);
            }
        }
        if put.is_some() {
            ui.play(Sound::Key);
        }
        (height, put)
    }

    /// Moves on to the next of `count` slots that `is_empty`, going round. Returns whether there is one.
    pub(super) fn advance(&mut self, count: usize, is_empty: impl Fn(usize) -> bool) -> bool {
        let next = (1..=count).map(|step| (self.slot + step) % count).find(|&slot| is_empty(slot));
        self.slot = next.unwrap_or(self.slot);
        next.is_some()
    }
}

/// As many columns as the widest tile allows.
fn lay_out(ui: &mut Ui, page: &Page, tiles: &[Tile], rect: Rect) -> (Vec<Rect>, f32) {
    let width = |tile: &Tile| ui.rich_size(page.small(tile.text), page.on_tile(), rect.w).x;
    let widest = tiles.iter().map(width).fold(0.0, f32::max) + BADGE + MARGIN + GAP + 1.0;
    let most = (((rect.w + GAP) / widest) as usize).clamp(1, 6);
    let rows = tiles.len().div_ceil(most).max(1);
    grid(ui, page, tiles, tiles.len().div_ceil(rows).max(1), 0.0, rect)
}

/// Draws what else was on offer, if anything. Returns the height.
pub(in crate::quiz) fn leftovers(ui: &mut Ui, page: &mut Page, texts: &[&RichText], mut rect: Rect) -> f32 {
    if texts.is_empty() {
        return 0.0;
    }
    let style = page.on_ground(5.0).bold();
    let title = rect.cut_top(style.line_height() + 4.0);
    ui.label(tr!("answer-others"), style, title);
    let tiles: Vec<_> = texts.iter().map(|text| Tile::new(text, Face::Faded)).collect();
    let (places, height) = lay_out(ui, page, &tiles, rect);
    tiles.iter().zip(places).for_each(|(tile, place)| _ = tile.draw(ui, page, place));
    title.h + height
}
