//! Filling a prompt's gaps in place, by typing or from a list.

use macroquad::prelude::*;
use pokelenny_pack::{Deal, Filling as Given, Gap, Gaps, Inline, Picture, Response, RichText};
use pokelenny_words::tr;

use super::keys::Keys;
use super::page::Page;
use super::pool::Pool;
use super::tile::Face;
use super::typing::field;
use super::way::Way;
use crate::ui::{FIELD_MARGIN, Field, Layout, Rich, State, Style, Ui, color};

/// An empty gap is this many ems wide, whatever belongs in it.
const EMPTY_EMS: f32 = 5.5;
/// The room for a tick or a cross.
const SIGN: f32 = 22.0;

/// A gap that is asked.
struct Slot {
    /// Its index among the task's gaps.
    index: usize,
    key: RichText,
    unit: String,
    content: Content,
}

enum Content {
    Typed(Field),
    /// Each choice with its index, in the order shown, and the position of the one picked.
    Listed(Vec<(usize, RichText)>, Option<usize>),
}

impl Slot {
    fn new(index: usize, gap: &Gap, list: &[usize], given: Option<&Given>) -> Self {
        let content = if let Gap::Single(task) = gap {
            let picked = list.iter().position(|&it| given == Some(&Given::Choice(it)));
            Content::Listed(list.iter().map(|&it| (it, task.choices[it].clone())).collect(), picked)
        } else {
            let text = if let Some(Given::Text(text)) = given { text } else { "" };
            Content::Typed(field(text, &tr!("answer-gap", number = index + 1), matches!(gap, Gap::Number(_))))
        };
        Self { index, key: gap.answer(), unit: unit(gap), content }
    }

    fn given(&self) -> Option<Given> {
        match &self.content {
            Content::Typed(field) => (!field.text().is_empty()).then(|| Given::Text(field.text().to_owned())),
            Content::Listed(list, picked) => picked.map(|position| Given::Choice(list[position].0)),
        }
    }

    fn text(&self) -> RichText {
        match &self.content {
            Content::Typed(field) => RichText::literal(field.text()),
            Content::Listed(list, picked) => picked.map(|it| list[it].1.clone()).unwrap_or_default(),
        }
    }
}

/// What follows a number's gap.
fn unit(gap: &Gap) -> String {
    match gap {
        Gap::Number(it) if !it.unit.trim().is_empty() => format!("\u{a0}{}", it.unit.trim()),
        _ => String::new(),
    }
}

pub(super) struct Filling {
    /// The prompt with the gaps that are not asked filled in.
    prompt: RichText,
    slots: Vec<Slot>,
    pool: Pool,
    keys: Keys,
    /// Whether the keyboard should move to the current slot.
    takes_focus: bool,
}

impl Filling {
    pub(super) fn new(prompt: &RichText, task: &Gaps, deal: &Deal, given: Option<&Response>) -> Self {
        let given = |index| if let Some(Response::Gaps(gaps)) = given { gaps.get(&index) } else { None };
        let asked = deal.asked.iter().zip(&deal.lists);
        let slots: Vec<_> = asked.map(|(&it, list)| Slot::new(it, &task.gaps[it], list, given(it))).collect();
        let mut gaps = task.gaps.iter().enumerate();
        let prompt = prompt.flat_map(|inline| match (inline == Inline::Gap).then(|| gaps.next()).flatten() {
            Some((index, gap)) if !deal.asked.contains(&index) => {
                gap.answer().inlines().into_iter().chain([Inline::plain(unit(gap))]).collect()
            }
            _ => vec![inline],
        });
        let pool = Pool::starting_at(slots.iter().position(|slot| slot.given().is_none()).unwrap_or(0));
        Self { prompt, slots, pool, keys: Keys::default(), takes_focus: true }
    }

    /// The prompt with each slot's unit, and a second gap after each slot that `is_corrected`.
    fn passage(&self, is_corrected: impl Fn(&Slot) -> bool) -> RichText {
        let mut slots = self.slots.iter();
        self.prompt.flat_map(|inline| match (inline == Inline::Gap).then(|| slots.next()).flatten() {
            Some(slot) if is_corrected(slot) => vec![Inline::Gap, Inline::Gap, Inline::plain(&slot.unit)],
            Some(slot) => vec![Inline::Gap, Inline::plain(&slot.unit)],
            None => vec![inline],
        })
    }

    /// Draws each response in its gap, followed by the right one if it is wrong.
    fn marked(&self, ui: &mut Ui, page: &mut Page, rect: Rect) -> f32 {
        let mut chips = Vec::new();
        for slot in &self.slots {
            let is_right = page.is_right(slot.index);
            chips.push((slot.text(), Face::marked(is_right)));
            chips.extend((!is_right).then(|| (slot.key.clone(), Face::Right)));
        }
        let widths: Vec<_> = chips.iter().map(|(text, _)| width(ui, page, text, SIGN, rect.w)).collect();
        let passage = self.passage(|slot| !page.is_right(slot.index));
        let spots = page.prose(ui, Rich::new(&passage).gaps(&widths), page.on_ground(0.0), rect);
        for ((text, face), place) in chips.iter().zip(spots.gaps) {
            face.draw(ui, place);
            let mut words = place.centered(place.w - 2.0 * FIELD_MARGIN + 1.0, place.h);
            ui.together(|ui| {
                face.draw_sign(ui, words.cut_left(SIGN).offset(vec2(-4.0, 0.0)), 20.0);
                page.caption(ui, text, page.on_tile(), words);
            });
        }
        spots.height
    }

    /// Draws the slot at `position`, as a control.
    fn slot(&mut self, ui: &mut Ui, page: &mut Page, position: usize, place: Rect) {
        let index = ui.focus.next();
        let is_clicked = ui.is_pointed_at(place);
        if is_clicked || ui.focus.has_arrived_at_next() {
            self.pool.slot = position;
        }
        let (is_current, text) = (self.pool.slot == position, self.slots[position].text());
        let is_typed = matches!(self.slots[position].content, Content::Typed(_));
        if is_current && !ui.is_covered && std::mem::take(&mut self.takes_focus) {
            ui.focus.current = Some(index);
        }
        if is_current {
            self.pool.reveal(ui, place);
        }
        match &mut self.slots[position].content {
            Content::Typed(field) if is_current => {
                if field.edit(ui, place, page.on_tile().size, ui.focus.current == Some(index)) {
                    ui.focus.current = Some(index);
                }
            }
            Content::Typed(field) => field.rest(ui, place, page.on_tile().size),
            Content::Listed(_, picked) => {
                ui.panel(if is_current { Picture::ButtonFocus } else { Picture::Button }, place);
                let words = place.centered(place.w - 2.0 * FIELD_MARGIN + 1.0, place.h);
                match picked {
                    Some(_) => page.caption(ui, &text, page.on_tile().centered(), words),
                    None => ui.label("▾", Style::new(page.size, color::SLATE).right(), words),
                }
            }
        }
        self.pool.targets.push(ui.shown(place).filter(|_| !is_typed && self.shares_list(position)));
        let is_pressed = ui.control(place).pressed;
        let gap = tr!("answer-gap", number = position + 1);
        ui.tell(&gap, Rect { w: 1.0, ..place });
        ui.state(if is_current { State::Current } else { State::Plain });
        if is_pressed && !is_clicked {
            self.pool.slot = position;
            match is_typed {
                true => page.submits |= !self.advance(),
                false => self.pool.takes_focus = true,
            }
        }
    }

    /// Whether the slot at `position` offers the same as the current one, so that a tile may be dropped on it.
    fn shares_list(&self, position: usize) -> bool {
        let texts = |position: usize| match &self.slots[position].content {
            Content::Listed(list, _) => list.iter().map(|(_, text)| text).collect(),
            Content::Typed(_) => std::collections::BTreeSet::new(),
        };
        texts(position) == texts(self.pool.slot)
    }

    /// Moves on to the next empty slot. Returns whether there is one.
    fn advance(&mut self) -> bool {
        self.takes_focus = self.pool.advance(self.slots.len(), |it| self.slots[it].given().is_none());
        self.takes_focus
    }

    /// Draws the list or the keys of the slot at `position`.
    fn offer(&mut self, ui: &mut Ui, page: &mut Page, position: usize, rect: Rect) -> f32 {
        let list = match &mut self.slots[position].content {
            Content::Typed(field) => return self.keys.show(ui, page, field, rect),
            Content::Listed(list, _) => list,
        };
        let texts: Vec<_> = list.iter().map(|(_, text)| (text, false)).collect();
        let (height, put) = self.pool.show(ui, page, &texts, rect);
        if let Some(text) = put.map(|it| list[it].1.clone())
            && let Content::Listed(list, picked) = &mut self.slots[self.pool.slot].content
        {
            *picked = list.iter().position(|(_, it)| *it == text);
            if !self.advance() {
                ui.focus.current = None;
            }
        }
        height
    }
}

/// The width of a gap that holds `text` and `extra` besides.
fn width(ui: &mut Ui, page: &Page, text: &RichText, extra: f32, most: f32) -> f32 {
    (ui.rich_size(page.small(text), page.on_tile(), 4.0 * most).x + extra + 2.0 * FIELD_MARGIN + 2.0)
        .min(most)
}

impl Way for Filling {
    fn response(&self) -> Option<Response> {
        Some(Response::Gaps(self.slots.iter().filter_map(|slot| Some((slot.index, slot.given()?))).collect()))
    }

    fn hint(&self) -> &'static str {
        match self.slots.get(self.pool.slot).map(|slot| &slot.content) {
            Some(Content::Listed(..)) => tr!("hint-pick-gap"),
            _ => tr!("hint-type-gap"),
        }
    }

    fn legend(&self) -> &'static str {
        tr!("legend-gaps")
    }

    fn is_typed(&self) -> bool {
        self.slots.iter().any(|slot| matches!(slot.content, Content::Typed(_)))
    }

    fn leftovers(&self) -> Vec<&RichText> {
        let mut left = Vec::new();
        for slot in &self.slots {
            let Content::Listed(list, _) = &slot.content else { continue };
            for (_, text) in list {
                if !left.contains(&text) && self.slots.iter().all(|it| it.key != *text && it.text() != *text)
                {
                    left.push(text);
                }
            }
        }
        left
    }

    fn prompt(&mut self, ui: &mut Ui, page: &mut Page, _prompt: &RichText, rect: Rect) -> f32 {
        if page.marks.is_some() {
            return self.marked(ui, page, rect);
        }
        // A typed gap keeps room for the next letter, since the host's input runs a frame ahead.
        let room = |slot: &Slot| if matches!(slot.content, Content::Typed(_)) { page.size } else { 0.0 };
        let fitted =
            |slot: &Slot| width(ui, page, &slot.text(), room(slot), rect.w).max(EMPTY_EMS * page.size);
        let widths: Vec<_> = self.slots.iter().map(fitted).collect();
        let passage = self.passage(|_| false);
        let spots = page.prose(ui, Rich::new(&passage).gaps(&widths), page.on_ground(0.0), rect);
        self.pool.targets.clear();
        for (position, &place) in spots.gaps.iter().enumerate().take(self.slots.len()) {
            self.slot(ui, page, position, place);
        }
        spots.height
    }

    /// It is as tall as the tallest slot's, so that the passage keeps its place from gap to gap.
    fn dock(&mut self, ui: &mut Ui, page: &mut Page, rect: Rect) -> f32 {
        let heights = (0..self.slots.len()).map(|it| ui.unseen(|ui| self.offer(ui, page, it, rect)));
        let tallest = heights.fold(0.0, f32::max);
        if self.pool.slot < self.slots.len() {
            self.offer(ui, page, self.pool.slot, rect);
        }
        tallest
    }
}
