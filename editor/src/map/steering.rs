//! What the pointer does on the map.

use egui::{CursorIcon, Key, PointerButton, Response, Ui, Vec2};

use super::cast::Who;
use super::cell::{Cell, cell_of};
use super::gesture::{Gesture, Ink, Piece, Purpose};
use super::inking::corner_of;
use super::level::Level;
use super::stamp::{self, Stamp};
use super::tools::Tool;
use super::view::View;
use super::{standing, walls};
use crate::document::Document;
use crate::things;
use crate::widgets::Dragged;

/// Points of scrolling that double the zoom.
const SCROLL_TO_DOUBLE: f32 = 200.0;

impl View {
    /// Follows the pointer for one pass.
    pub(super) fn steer(&mut self, ui: &Ui, response: &Response, document: &mut Document, level: &mut Level) {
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
            let (shift, space) = ui.input(|it| (it.modifiers.shift, it.key_down(Key::Space)));
            self.gesture = match () {
                () if input.button_pressed(PointerButton::Middle) || space => Some(Gesture::Pan),
                () if input.primary_pressed() => self.begin(cell, shift, document, level),
                () => Some(self.begin_secondary(cell, shift, level)),
            };
        }
        if ui.input(|it| it.key_pressed(Key::Escape)) {
            level.cancel();
            (self.gesture, self.selected, self.floating) = (None, None, None);
        }
        if let Some(cell) = self.hover {
            self.advance(cell, level);
            ui.ctx().set_cursor_icon(self.cursor(cell, level));
        }
        if let Some(gesture) = self.gesture.take_if(|_| !input.any_down()) {
            self.finish(gesture, document, level);
        }
    }

    /// Places an opponent who is dragged here from the tree, and moves them to this map if need be.
    pub(super) fn take_drop(&mut self, ui: &Ui, response: &Response, document: &mut Document, level: &Level) {
        let dragged = response.dnd_hover_payload::<Dragged>();
        if let (Some(Dragged::Opponent(id)), Some(point)) =
            (dragged.as_deref(), ui.ctx().pointer_interact_pos())
        {
            self.is_for_all &= !level.cast.is_absent;
            let cell = *self.hover.insert(self.camera.cell_at(point));
            if response.dnd_release_payload::<Dragged>().is_some() {
                standing::put(document, level, &Who::Opponent(id.clone()), cell);
            }
        }
    }

    fn cursor(&self, cell: Cell, level: &Level) -> CursorIcon {
        match (&self.gesture, self.tool) {
            (Some(Gesture::Pan | Gesture::Carry { .. } | Gesture::Haul { .. }), _) => CursorIcon::Move,
            _ if self.selected.as_ref().is_some_and(|it| it.covers(cell)) => CursorIcon::Move,
            (_, Tool::Move) if level.cast.grab(cell).is_some() => CursorIcon::PointingHand,
            (_, Tool::Move) => CursorIcon::Default,
            _ => CursorIcon::Crosshair,
        }
    }

    fn begin(
        &mut self,
        cell: Cell,
        shift: bool,
        document: &mut Document,
        level: &mut Level,
    ) -> Option<Gesture> {
        let from = level.clamp(cell);
        let frame = |purpose| Some(Gesture::Frame { from, purpose });
        let stroke = |ink| Some(Gesture::Stroke { ink, from: cell, last: None });
        if let Some(piece) = self.floating.take() {
            let corner = corner_of(&piece.block, cell);
            self.put_down(document, level, Piece { corner, ..piece }, "paste");
            return None;
        }
        match self.tool {
            Tool::Move => Some(self.grab(cell, document, level)),
            Tool::Select if self.selected.as_ref().is_some_and(|it| it.covers(cell)) => {
                Some(Gesture::Haul { from: cell, is_lifted: false })
            }
            Tool::Select => {
                self.selected = None;
                frame(Purpose::Select)
            }
            Tool::Things => {
                let id = standing::add_thing(document, level, self.thing_kind, cell)?;
                things::begin_writing(&document.ctx, &id);
                None
            }
            Tool::Picker => frame(Purpose::Pick),
            Tool::Rectangle => frame(Purpose::Cover(Ink::Tiles)),
            Tool::Terrain | Tool::Eraser if shift => frame(Purpose::Cover(self.ink()?)),
            Tool::Terrain | Tool::Eraser | Tool::Props | Tool::Stamp => stroke(self.ink()?),
            Tool::Fill => {
                let area = stamp::flood(
                    &level.ground,
                    &level.canvas.layers().get(self.layer)?.gids,
                    level.pos(cell)?,
                );
                level.dab(&self.inking(level, Ink::Tiles, cell, area.into_iter()));
                level.commit(document, "fill an area");
                None
            }
            Tool::Walls if self.whole_tile => {
                walls::toggle_tiles(document, level, level.pos(cell)?);
                None
            }
            Tool::Walls => {
                let ink = walls::prepare(document, level, level.pos(cell)?)?;
                if shift { frame(Purpose::Cover(ink)) } else { stroke(ink) }
            }
        }
    }

    /// The other button rubs out what a tool paints, or picks what it is to paint.
    fn begin_secondary(&mut self, cell: Cell, shift: bool, level: &Level) -> Gesture {
        let from = level.clamp(cell);
        self.floating = None;
        let ink = match self.tool {
            Tool::Terrain => Ink::NoTerrain,
            Tool::Props => Ink::NoProps,
            tool if tool.stamps() => return Gesture::Frame { from, purpose: Purpose::Pick },
            _ => return Gesture::Pan,
        };
        match shift {
            true => Gesture::Frame { from, purpose: Purpose::Cover(ink) },
            false => Gesture::Stroke { ink, from: cell, last: None },
        }
    }

    /// Takes hold of a figure, or else of a prop, or else of the view.
    fn grab(&mut self, cell: Cell, document: &mut Document, level: &Level) -> Gesture {
        self.selected = None;
        if let Some((who, grip)) = standing::pick_up(document, level, cell) {
            return Gesture::Carry { who, grip };
        }
        document.selection.thing = None;
        let prop = level.pos(cell).and_then(|pos| level.kit.prop_at(&level.canvas, pos));
        self.selected = prop.map(|(corner, block)| Piece { block, corner: cell_of(corner), is_prop: true });
        if self.selected.is_some() { Gesture::Haul { from: cell, is_lifted: false } } else { Gesture::Pan }
    }

    /// Carries a gesture on to the cell that the pointer has come to.
    fn advance(&mut self, cell: Cell, level: &mut Level) {
        match &mut self.gesture {
            Some(Gesture::Stroke { ink, from, last }) if *last != Some(cell) => {
                let (ink, from, start) = (*ink, *from, last.replace(cell).unwrap_or(cell));
                let mut nibs = Vec::from_iter(stamp::line(start, cell).map(|it| self.nib(ink, from, it)));
                nibs.dedup();
                nibs.into_iter().for_each(|nib| level.dab(&self.covering(level, ink, nib)));
            }
            Some(Gesture::Haul { from, is_lifted }) if !*is_lifted && *from != cell => {
                *is_lifted = true;
                self.selected.iter().for_each(|it| level.dab(&level.kit.lift(&it.block, it.corner)));
            }
            _ => {}
        }
    }

    fn finish(&mut self, gesture: Gesture, document: &mut Document, level: &mut Level) {
        match (gesture, self.hover) {
            (Gesture::Stroke { ink, .. }, _) => level.commit(document, ink.label()),
            (_, None) => level.cancel(),
            (Gesture::Carry { who, grip }, Some(cell)) => {
                standing::put(document, level, &who, [cell[0] - grip[0], cell[1] - grip[1]]);
            }
            (Gesture::Haul { from, is_lifted: true }, Some(cell)) => match self.selected.clone() {
                Some(piece) if from != cell => {
                    let corner = [0, 1].map(|axis| piece.corner[axis] + cell[axis] - from[axis]);
                    let label = if piece.is_prop { "move the prop" } else { "move the selection" };
                    self.put_down(document, level, Piece { corner, ..piece }, label);
                }
                _ => level.cancel(),
            },
            (Gesture::Frame { from, purpose }, Some(cell)) => {
                let corners = stamp::corners(from, level.clamp(cell));
                match purpose {
                    Purpose::Pick => self.pick(level, corners),
                    Purpose::Select if corners[0] == corners[1] => {}
                    Purpose::Select => self.select(level, corners),
                    Purpose::Cover(ink) => {
                        level.dab(&self.covering(level, ink, corners));
                        level.commit(document, ink.label());
                    }
                }
            }
            (Gesture::Pan | Gesture::Haul { .. }, _) => {}
        }
    }

    /// Takes the stamp from the map. A click takes the tile that shows; a rectangle prefers the chosen layer.
    fn pick(&mut self, level: &Level, [from, to]: [Cell; 2]) {
        let shown =
            level.stacking().into_iter().rev().filter(|&it| level.canvas.layers()[it].drawn.is_some());
        let known = |gid: &u32| level.swatch(*gid).is_some();
        let cut = |layer| {
            Stamp::cut(from, to, |cell| {
                level.pos(cell).map(|pos| level.canvas.gid(layer, pos)).filter(known).unwrap_or(0)
            })
        };
        let mut stamps =
            (from != to).then_some(self.layer).into_iter().chain(shown).map(|layer| (layer, cut(layer)));
        let Some((layer, stamp)) = stamps.find(|(_, stamp)| stamp.gids().next().is_some()) else { return };
        self.palette =
            stamp.gids().find_map(|gid| level.locate(gid)).map_or(self.palette, |(palette, _)| palette);
        (self.layer, self.reveal_stamp) = (layer, true);
        self.choose(stamp);
    }

    /// Sets the stamp, and a tool that paints with it.
    pub(super) fn choose(&mut self, stamp: Stamp) {
        self.stamp = stamp;
        if self.tool == Tool::Picker {
            self.tool = Tool::Stamp;
        }
    }
}
