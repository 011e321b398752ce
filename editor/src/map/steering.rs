//! What the pointer does on the map.

use std::collections::BTreeMap;

use egui::{CursorIcon, Key, PointerButton, Response, Ui, Vec2};
use pokelenny_pack::Pos;

use super::base::Base;
use super::cell::{Cell, cell_of};
use super::gesture::{Gesture, Ink, Purpose, Stroke, Tool};
use super::stamp::{self, Stamp};
use super::standing::{self, Who};
use super::view::View;
use super::walls;
use crate::document::Document;
use crate::widgets::Dragged;

/// Points of scrolling that double the zoom.
const SCROLL_TO_DOUBLE: f32 = 200.0;

impl View {
    /// Follows the pointer for one pass.
    pub(super) fn steer(&mut self, ui: &Ui, response: &Response, document: &mut Document, base: &Base) {
        let input = ui.input(|input| input.pointer.clone());
        let point = input.interact_pos().filter(|_| response.hovered() || self.gesture.is_some());
        if let Some(point) = point {
            let factor =
                ui.input(|it| it.zoom_delta() * (it.smooth_scroll_delta.y / SCROLL_TO_DOUBLE).exp2());
            if factor != 1.0 {
                self.camera.zoom_by(factor, point);
            }
        }
        if matches!(self.gesture, Some(Gesture::Pan)) && input.delta() != Vec2::ZERO {
            self.camera.pan(input.delta());
        }
        self.hover = point.map(|point| self.camera.cell_at(point));
        if let Some(cell) = self.hover.filter(|_| self.gesture.is_none() && input.any_pressed()) {
            self.marked = None;
            self.gesture = match () {
                () if input.button_pressed(PointerButton::Middle)
                    || ui.input(|it| it.key_down(Key::Space)) =>
                {
                    Some(Gesture::Pan)
                }
                () if input.primary_pressed() => {
                    self.begin(cell, ui.input(|it| it.modifiers.shift), document, base)
                }
                () if self.tool.paints() => {
                    Some(Gesture::Frame { from: base.clamp(cell), purpose: Purpose::Pick })
                }
                () => Some(Gesture::Pan),
            };
        }
        if ui.input(|it| it.key_pressed(Key::Escape)) {
            self.gesture = None;
        }
        self.continue_stroke(!input.any_down(), document, base);
        if let Some((gesture, cell)) = self.gesture.take_if(|_| !input.any_down()).zip(self.hover) {
            self.finish(gesture, cell, document, base);
        }
        if let Some(cell) = self.hover {
            ui.ctx().set_cursor_icon(self.cursor(cell, document, base));
        }
    }

    /// Places an opponent who is dragged here from the tree, and moves them to this map if need be.
    pub(super) fn take_drop(&mut self, ui: &Ui, response: &Response, document: &mut Document, base: &Base) {
        let dragged = response.dnd_hover_payload::<Dragged>();
        if let (Some(Dragged::Opponent(id)), Some(point)) =
            (dragged.as_deref(), ui.ctx().pointer_interact_pos())
        {
            let cell = *self.hover.insert(self.camera.cell_at(point));
            if response.dnd_release_payload::<Dragged>().is_some() {
                standing::put(document, base, &Who::Opponent(id.clone()), cell);
            }
        }
    }

    fn cursor(&self, cell: Cell, document: &Document, base: &Base) -> CursorIcon {
        match (&self.gesture, self.tool) {
            (Some(Gesture::Pan | Gesture::Carry { .. }), _) => CursorIcon::Move,
            (_, Tool::Move) if standing::grab(document, base, cell).is_some() => CursorIcon::PointingHand,
            (_, Tool::Move) => CursorIcon::Default,
            _ => CursorIcon::Crosshair,
        }
    }

    fn begin(&mut self, cell: Cell, shift: bool, document: &mut Document, base: &Base) -> Option<Gesture> {
        let frame = |purpose| Some(Gesture::Frame { from: base.clamp(cell), purpose });
        let corner = self.stamp.corner(cell);
        let stroke =
            |ink| Some(Gesture::Stroke(Stroke { ink, corner, last: None, pending: BTreeMap::new() }));
        match self.tool {
            Tool::Move => {
                let carry =
                    standing::pick_up(document, base, cell).map(|(who, grip)| Gesture::Carry { who, grip });
                carry.or(Some(Gesture::Pan))
            }
            Tool::Stamp => stroke(Ink::Tiles),
            Tool::Rectangle => frame(Purpose::Paint),
            Tool::Eraser if shift => frame(Purpose::Erase),
            Tool::Eraser => stroke(Ink::Eraser),
            Tool::Picker => frame(Purpose::Pick),
            Tool::Fill => {
                let area =
                    stamp::flood(base.world(), &base.canvas.layers().get(self.layer)?.gids, base.pos(cell)?);
                let cells: Vec<_> = self.stamped(base, cell, area.into_iter().map(cell_of)).collect();
                base.paint(document, "fill an area", self.layer, &cells);
                None
            }
            Tool::Collision if self.whole_tile => {
                walls::toggle_tiles(document, base, base.pos(cell)?);
                None
            }
            Tool::Collision => stroke(Ink::Wall(base.world().is_walkable(base.pos(cell)?))),
        }
    }

    /// The stamp's gids on those of `cells` that are on the map, as it repeats from `corner`.
    pub(super) fn stamped(
        &self,
        base: &Base,
        corner: Cell,
        cells: impl Iterator<Item = Cell>,
    ) -> impl Iterator<Item = (Pos, u32)> {
        cells
            .filter_map(move |cell| Some((base.pos(cell)?, self.stamp.gid(corner, cell))))
            .filter(|&(_, gid)| gid != 0)
    }

    fn continue_stroke(&mut self, ends: bool, document: &mut Document, base: &Base) {
        let Some(Gesture::Stroke(mut stroke)) = self.gesture.take_if(|it| matches!(it, Gesture::Stroke(_)))
        else {
            return;
        };
        if let Some(cell) = self.hover.filter(|&cell| stroke.last != Some(cell)) {
            let path = stamp::line(stroke.last.replace(cell).unwrap_or(cell), cell);
            if stroke.ink == Ink::Tiles {
                let cells = path.flat_map(|cell| self.stamp.footprint(stroke.corner, cell));
                stroke.pending.extend(self.stamped(base, stroke.corner, cells));
            } else {
                stroke.pending.extend(path.filter_map(|cell| Some((base.pos(cell)?, 0))));
            }
        }
        if (ends || base.is_quick) && !stroke.pending.is_empty() {
            let cells = Vec::from_iter(std::mem::take(&mut stroke.pending));
            let shift = match stroke.ink {
                Ink::Tiles => base.paint(document, "paint tiles", self.layer, &cells),
                Ink::Eraser => base.paint(document, "erase tiles", self.layer, &cells),
                Ink::Wall(blocks) => {
                    walls::set(document, base, &Vec::from_iter(cells.iter().map(|it| it.0)), blocks)
                }
            };
            // A refusal ends the stroke, so that it is said once.
            let Some(shift) = shift else { return };
            stroke.last = stroke.last.map(|[x, y]| [x + shift[0], y + shift[1]]);
        }
        self.gesture = Some(Gesture::Stroke(stroke));
    }

    fn finish(&mut self, gesture: Gesture, cell: Cell, document: &mut Document, base: &Base) {
        match gesture {
            Gesture::Carry { who, grip } => {
                standing::put(document, base, &who, [cell[0] - grip[0], cell[1] - grip[1]])
            }
            Gesture::Frame { from, purpose: Purpose::Pick } => self.pick(base, from, base.clamp(cell)),
            Gesture::Frame { from, purpose } => {
                let [first, last] = stamp::corners(from, base.clamp(cell));
                let area = stamp::rectangle(first, last);
                let (label, cells): (_, Vec<_>) = match purpose {
                    Purpose::Erase => {
                        ("erase tiles", area.filter_map(|it| Some((base.pos(it)?, 0))).collect())
                    }
                    _ => ("paint a rectangle", self.stamped(base, first, area).collect()),
                };
                base.paint(document, label, self.layer, &cells);
            }
            Gesture::Pan | Gesture::Stroke(_) => {}
        }
    }

    /// Takes the stamp from the map. A click takes the tile that shows; a rectangle prefers the chosen layer.
    fn pick(&mut self, base: &Base, from: Cell, to: Cell) {
        let layers = base.canvas.layers();
        let shown = (0..layers.len()).rev().filter(|&index| layers[index].drawn.is_some());
        let known = |gid: &u32| base.swatch(*gid).is_some();
        let cut = |layer| {
            Stamp::cut(from, to, |cell| {
                base.pos(cell).map(|pos| base.canvas.gid(layer, pos)).filter(known).unwrap_or(0)
            })
        };
        let mut stamps =
            (from != to).then_some(self.layer).into_iter().chain(shown).map(|layer| (layer, cut(layer)));
        let Some((layer, stamp)) = stamps.find(|(_, stamp)| stamp.gids().next().is_some()) else { return };
        self.palette =
            stamp.gids().find_map(|gid| base.locate(gid)).map_or(self.palette, |(palette, _)| palette);
        (self.layer, self.reveal_stamp) = (layer, true);
        self.choose(stamp);
    }

    /// Sets the stamp, and a tool that paints with it.
    pub(super) fn choose(&mut self, stamp: Stamp) {
        self.stamp = stamp;
        if matches!(self.tool, Tool::Picker | Tool::Eraser) {
            self.tool = Tool::Stamp;
        }
    }
}
