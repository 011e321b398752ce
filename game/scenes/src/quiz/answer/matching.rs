//! Giving each stem its partner, by tapping, by dragging or by letter.

use std::collections::BTreeMap;

use macroquad::prelude::*;
use pokelenny_pack::{Deal, Picture, Response, RichText};
use pokelenny_words::tr;

use super::comparison::{self, Row};
use super::page::{GAP, Page};
use super::pool::Pool;
use super::tile::{Face, Tile};
use super::way::Way;
use crate::ui::{Layout, State, Style, Ui, color};

pub(super) struct Matching {
    task: pokelenny_pack::Matching,
    deal: Deal,
    /// Stems with the partners that they have been given.
    pairs: BTreeMap<usize, usize>,
    pool: Pool,
}

impl Matching {
    pub(super) fn new(task: &pokelenny_pack::Matching, deal: &Deal, given: Option<&Response>) -> Self {
        let pairs = if let Some(Response::Pairs(pairs)) = given { pairs.clone() } else { BTreeMap::new() };
        let pool =
            Pool::starting_at(deal.asked.iter().position(|stem| !pairs.contains_key(stem)).unwrap_or(0));
        Self { task: task.clone(), deal: deal.clone(), pairs, pool }
    }

    /// The width that the stems get, at most `share` of `width`.
    fn stems_width(&self, ui: &mut Ui, page: &Page, width: f32, share: f32) -> f32 {
        let stems = self.deal.asked.iter().map(|&stem| page.small(&self.task.pairs[stem].stem));
        let widest = stems.map(|it| ui.rich_size(it, page.on_ground(2.0), width).x).fold(0.0, f32::max);
        (widest + 2.0 * GAP).min(width * share)
    }
}

impl Way for Matching {
    fn response(&self) -> Option<Response> {
        Some(Response::Pairs(self.pairs.clone()))
    }

    fn hint(&self) -> &'static str {
        tr!("hint-match")
    }

    fn leftovers(&self) -> Vec<&RichText> {
        let partners = self.task.partners();
        let shown = self.deal.asked.iter().chain(self.pairs.values());
        let is_left = |text: &&RichText| shown.clone().all(|&it| partners[it] != *text);
        self.deal.offered.iter().map(|&it| partners[it]).filter(is_left).collect()
    }

    fn ask(&mut self, ui: &mut Ui, page: &mut Page, rect: Rect) -> f32 {
        let (partners, blank) = (self.task.partners(), RichText::default());
        let mut rest = rect.centered(rect.w.min(820.0), rect.h);
        let stems = self.stems_width(ui, page, rest.w, 0.48).max(rest.w * 0.3 - 26.0) + 26.0;
        self.pool.targets.clear();
        for (slot, index) in self.deal.asked.iter().enumerate() {
            let (stem, partner) =
                (&self.task.pairs[*index].stem, self.pairs.get(index).map(|&it| partners[it]));
            let tile = partner.map_or(Tile::new(&blank, Face::Faded), |it| Tile::new(it, Face::Chosen));
            let words = ui.rich_size(page.small(stem), page.on_ground(2.0), stems - 26.0).y;
            let height = (tile.height(ui, page, rest.w - stems) - 4.0).max(words);
            let mut place = rest.cut_top(ui.for_finger(height));
            rest.cut_top(GAP - 2.0);
            let (row, has_arrived) = (place, ui.focus.has_arrived_at_next());
            let mut label = place.cut_left(stems);
            let is_clicked = ui.input.click.is_some();
            let control = ui.control(row);
            if control.pressed || has_arrived {
                (self.pool.slot, self.pool.takes_focus) = (slot, control.pressed && !is_clicked);
            }
            let is_current = slot == self.pool.slot;
            if is_current {
                ui.state(State::Current);
                self.pool.reveal(ui, place);
                ui.panel(Picture::ButtonFocus, place.inset(-3.0));
            }
            let shade = if is_current && page.ink != color::INK { color::GOLD } else { page.ink };
            let arrow = Style::new(16.0, shade.with_alpha(if is_current { 1.0 } else { 0.5 }));
            let [_, (_, forward)] = ui.back_and_forward();
            ui.label(if is_current { forward } else { "·" }, arrow.centered(), label.cut_right(25.5));
            page.caption(ui, stem, page.on_ground(2.0), label);
            tile.draw(ui, page, if is_current { place.inset(1.0) } else { place });
            self.pool.targets.push(ui.shown(row));
        }
        rest.y - rect.y + GAP
    }

    fn dock(&mut self, ui: &mut Ui, page: &mut Page, rect: Rect) -> f32 {
        let (partners, Deal { offered, asked, .. }) = (self.task.partners(), &self.deal);
        let is_used = |partner: usize| self.pairs.values().any(|&it| it == partner);
        let texts: Vec<_> = offered.iter().map(|&it| (partners[it], is_used(it))).collect();
        let (height, put) = self.pool.show(ui, page, &texts, rect);
        let Some(&stem) = asked.get(self.pool.slot) else { return height };
        if let Some(position) = put {
            self.pairs.insert(stem, offered[position]);
            if !self.pool.advance(asked.len(), |slot| !self.pairs.contains_key(&asked[slot])) {
                ui.focus.current = None;
            }
        } else if ui.input.take_key(&[KeyCode::Backspace, KeyCode::Delete]) {
            self.pairs.remove(&stem);
        }
        height
    }

    fn mark(&mut self, ui: &mut Ui, page: &mut Page, rect: Rect) -> f32 {
        let partners = self.task.partners();
        let row = |index: &usize| {
            let (pair, given) = (&self.task.pairs[*index], partners[*self.pairs.get(index)?]);
            Some(Row {
                stem: Some(&pair.stem),
                given,
                correction: (!page.is_right(*index)).then_some(&pair.partner),
            })
        };
        let rows: Vec<_> = self.deal.asked.iter().filter_map(row).collect();
        let stems = self.stems_width(ui, page, rect.w, if ui.is_narrow() { 0.45 } else { 0.36 });
        comparison::show(ui, page, &rows, stems, rect)
    }
}
