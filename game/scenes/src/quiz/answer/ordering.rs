//! Putting items in order, by tapping, by dragging or with the arrow keys.

use macroquad::prelude::*;
use pokelenny_pack::{Deal, Order, Response, RichText, Sound};
use pokelenny_words::tr;

use super::comparison::{self, Row};
use super::page::Page;
use super::tile::{Face, Tile, grid};
use super::way::Way;
use crate::ui::{Layout, State, Ui, color};

/// The room for the grip, by which an item is dragged where a drag would otherwise scroll.
const GRIP: f32 = 48.0;

pub(super) struct Ordering {
    items: Vec<RichText>,
    /// Indices of the items, from the top.
    order: Vec<usize>,
    /// Items are never dealt in the right order, so until one is moved there is no response.
    is_moved: bool,
    /// The position of the item that is picked up.
    held: Option<usize>,
    is_dragging: bool,
}

impl Ordering {
    pub(super) fn new(task: &Order, deal: &Deal, given: Option<&Response>) -> Self {
        let order = if let Some(Response::Order(order)) = given { order } else { &deal.offered }.clone();
        Self { items: task.items.clone(), order, is_moved: given.is_some(), held: None, is_dragging: false }
    }

    /// Moves the item that is picked up to `position`.
    fn carry(&mut self, ui: &mut Ui, position: usize) {
        if let Some(from) = self.held.filter(|&from| from != position && position < self.order.len()) {
            let item = self.order.remove(from);
            self.order.insert(position, item);
            (self.held, self.is_moved) = (Some(position), true);
            ui.play(Sound::Cursor);
        }
    }

    fn tile(&self, position: usize) -> Tile<'_> {
        let face = if self.held == Some(position) { Face::Chosen } else { Face::Plain };
        let tile = Tile::new(&self.items[self.order[position]], face);
        Tile { badge: (position + 1).to_string(), tail: GRIP, ..tile }
    }

    fn places(&self, ui: &mut Ui, page: &Page, rect: Rect) -> (Vec<Rect>, f32) {
        let tiles: Vec<_> = (0..self.order.len()).map(|position| self.tile(position)).collect();
        grid(ui, page, &tiles, 1, page.spare.min(10.0 * tiles.len() as f32), rect)
    }

    /// Follows a drag, and returns how far down the screen it holds an item.
    fn drag(&mut self, ui: &mut Ui, page: &Page, places: &[Rect]) -> Option<f32> {
        let drag = ui.input.drag?;
        let handle = |mut place: Rect| ui.shown(if page.scrolls { place.cut_right(GRIP) } else { place });
        let grabbed = places.iter().position(|&it| handle(it).is_some_and(|it| it.contains(drag.from)));
        if drag.is_new {
            (self.held, self.is_dragging) = (grabbed.or(self.held), grabbed.is_some());
        }
        let held = self.held.filter(|_| self.is_dragging)?;
        ui.input.drag = None;
        // An item is passed at its middle, so that a tall one does not swap back and forth.
        let is_above = |&(position, place): &(usize, &Rect)| position != held && place.center().y < drag.at.y;
        self.carry(ui, places.iter().enumerate().filter(is_above).count());
        if drag.is_dropped {
            (self.held, self.is_dragging, ui.focus.current) = (None, false, None);
        }
        self.is_dragging.then_some(drag.at.y)
    }
}

impl Way for Ordering {
    fn response(&self) -> Option<Response> {
        self.is_moved.then(|| Response::Order(self.order.clone()))
    }

    fn hint(&self) -> &'static str {
        if self.held.is_some() { tr!("hint-order-held") } else { tr!("hint-order") }
    }

    fn legend(&self) -> &'static str {
        tr!("legend-order")
    }

    fn ask(&mut self, ui: &mut Ui, page: &mut Page, rect: Rect) -> f32 {
        let rect = rect.centered(rect.w.min(820.0), rect.h);
        for (key, step) in [(KeyCode::Up, -1), (KeyCode::Down, 1)] {
            if let Some(held) = self.held.filter(|_| ui.input.take_key(&[key])) {
                self.carry(ui, held.saturating_add_signed(step));
                ui.focus.move_to(ui.focus.next() + self.held.unwrap_or(held));
            }
        }
        if self.held.is_some() && ui.cancelled() {
            self.held = None;
        }
        let (places, _) = self.places(ui, page, rect);
        let pointer = self.drag(ui, page, &places);
        let (places, height) = self.places(ui, page, rect);
        let mut pressed = None;
        for (position, &place) in places.iter().enumerate() {
            let control = ui.control(place);
            ui.state(State::Pressed(self.held == Some(position)));
            pressed = pressed.or(control.pressed.then_some(position));
            if pointer.is_some() && self.held == Some(position) {
                Face::Faded.draw(ui, place);
            } else {
                let tile = Tile { is_focused: control.focused && pointer.is_none(), ..self.tile(position) };
                draw(ui, page, &tile, place);
            }
        }
        if let Some((position, y)) = self.held.zip(pointer) {
            let place = Rect { y: y - places[position].h / 2.0, ..places[position] };
            draw(ui, page, &self.tile(position), place);
            ui.focus.reveal = Some(place);
        }
        if let Some(position) = pressed {
            self.carry(ui, position);
            self.held = self.held.xor(Some(position));
            ui.play(Sound::Key);
        }
        height
    }

    fn mark(&mut self, ui: &mut Ui, page: &mut Page, rect: Rect) -> f32 {
        let numbers: Vec<_> = (1..=self.order.len()).map(|it| RichText::literal(&it.to_string())).collect();
        let row = |(position, &item): (usize, &usize)| Row {
            stem: Some(&numbers[position]),
            given: &self.items[item],
            correction: (!page.is_right(item)).then(|| &self.items[position]),
        };
        let rows: Vec<_> = self.order.iter().enumerate().map(row).collect();
        let stems = page.size * if rows.len() > 9 { 1.8 } else { 1.2 };
        comparison::show(ui, page, &rows, stems, rect)
    }
}

fn draw(ui: &mut Ui, page: &mut Page, tile: &Tile, place: Rect) {
    let grip = tile.draw(ui, page, place).centered(20.0, 14.0).offset(vec2(-2.0, -1.0));
    for bar in 0..3 {
        ui.fill(Rect { h: ui.crisp(2.0), ..grip.cell(1, 3, 4.0, bar) }, color::SLATE);
    }
}
