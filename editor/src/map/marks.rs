//! Drawing who stands on the map, its ways in and out, and what is wrong with it.

use egui::{Align2, Color32, FontId, Painter, Pos2, Rect, Shape, Stroke, StrokeKind, vec2};
use pokelenny_pack::{Thing, ThingKind};

use super::cast::{Figure, Who};
use super::cell::{Cell, cell_of};
use super::gesture::Gesture;
use super::level::Level;
use super::picture::WHOLE;
use super::tools::Tool;
use super::view::View;
use super::{reach, standing};
use crate::document::Document;
use crate::figures::{self, Pose};
use crate::widgets::outline;
use crate::{theme, things};

/// The least width of a cell, in points, at which everybody's name is shown.
const NAMES_FROM: f32 = 22.0;

impl View {
    pub(super) fn draw_cast(&self, painter: &Painter, document: &Document, level: &Level) {
        self.draw_ways(painter, level);
        let carried = match (&self.gesture, self.hover) {
            (Some(Gesture::Carry { who, grip }), Some([x, y])) => Some((who, [x - grip[0], y - grip[1]])),
            _ => None,
        };
        let cell = |figure: &Figure| {
            carried.filter(|it| *it.0 == figure.who).map(|it| it.1).or(figure.place.map(cell_of))
        };
        let mut placed: Vec<(Cell, _)> =
            level.cast.figures.iter().filter_map(|it| Some((cell(it)?, it))).collect();
        placed.sort_by_key(|([_, y], _)| *y);
        let is_moving = matches!(self.tool, Tool::Move | Tool::Things);
        let selected = carried.map(|it| it.0).or(standing::selected(document, level).map(|it| &it.who));
        let hovered = self.hover.and_then(|cell| level.cast.grab(cell)).map(|it| it.0);
        let mut tags = Vec::new();
        for (cell, figure) in placed {
            let (rect, is_selected) = (self.camera.rect(cell), selected == Some(&figure.who));
            let is_mark = matches!(figure.who, Who::Spawn | Who::End(_));
            let fault = match standing::footing(level, &figure.who, cell) {
                // Whoever stands on a mark is the one at fault.
                Err(_) if is_mark && !is_selected => None,
                Err(why) => Some(format!("{}: this tile {why}", figure.name)),
                Ok(pos) => (!is_mark && !self.reach.meets(level, &figure.who, pos))
                    .then(|| format!("{}: out of reach", figure.name)),
            };
            let color = match () {
                () if fault.is_some() => theme::RED,
                () if is_selected => theme::GOLD,
                () if is_mark => theme::SKY,
                () => theme::PAPER,
            };
            if fault.is_some() || is_moving && (is_selected || !matches!(figure.who, Who::End(_))) {
                outline(painter, rect, color);
            }
            draw_figure(painter, document, level, figure, rect);
            let stands_out = is_selected || is_mark || hovered.as_ref() == Some(&figure.who);
            if fault.is_some() || is_moving && (stands_out || rect.width() >= NAMES_FROM) {
                let is_at_foot = rect.bottom() + 24.0 > self.camera.screen.bottom();
                let top = if is_at_foot {
                    rect.center_top() - vec2(0.0, 22.0)
                } else {
                    rect.center_bottom() + vec2(0.0, 5.0)
                };
                tags.push((stands_out, top, fault.unwrap_or_else(|| figure.name.clone()), color));
            }
        }
        tags.sort_by_key(|(stands_out, ..)| *stands_out);
        tags.into_iter().for_each(|(_, top, text, color)| tag(painter, top, text, color, 11.0));
        if let Some(complaint) = self.reach.complaint(level) {
            tag(
                painter,
                self.camera.screen.center_top() + vec2(0.0, 10.0),
                format!("✖  {complaint}"),
                theme::RED,
                15.0,
            );
        }
    }

    fn draw_ways(&self, painter: &Painter, level: &Level) {
        for &pos in level.cast.ways_in.iter().chain(&level.cast.ways_out) {
            let rect = self.camera.rect(cell_of(pos));
            painter.rect_filled(rect, 0, reach::WAY.gamma_multiply(0.5));
            let reach = rect.size().min_elem() * 0.28;
            if reach > 2.0 {
                let points =
                    [vec2(-1.0, -0.7), vec2(1.0, -0.7), vec2(0.0, 1.0)].map(|it| rect.center() + it * reach);
                painter.add(Shape::convex_polygon(
                    points.into(),
                    Color32::WHITE,
                    Stroke::new(1.0, theme::INK),
                ));
            }
        }
    }
}

fn draw_figure(painter: &Painter, document: &Document, level: &Level, figure: &Figure, rect: Rect) {
    if let Some(look) = &figure.look {
        let size = Pose::Standing.size() * rect.size().min_elem() / Pose::Standing.size().x;
        figures::paint(
            painter,
            document,
            look,
            Pose::Standing,
            Align2::CENTER_BOTTOM.anchor_size(rect.center_bottom(), size),
        );
    }
    let Who::Thing(_, kind) = figure.who else { return };
    let is_post = kind == ThingKind::Sign && figure.place.is_none_or(|it| level.ground.is_walkable(it));
    match figures::image(painter.ctx(), document, Thing::SIGN).filter(|_| is_post) {
        Some(texture) => drop(painter.image(texture.id(), rect, WHOLE, Color32::WHITE)),
        None => {
            let centre = rect.right_top() + vec2(3.0, -5.0);
            painter.circle(centre, 8.0, theme::GOLD, Stroke::new(1.0, theme::INK));
            painter.text(
                centre,
                Align2::CENTER_CENTER,
                things::kind_icon(kind),
                FontId::proportional(12.0),
                theme::INK,
            );
        }
    }
}

/// A label that hangs from a point, and shows on any ground.
pub(super) fn tag(painter: &Painter, top: Pos2, text: String, fill: Color32, size: f32) {
    let ink = if fill == theme::RED { Color32::WHITE } else { theme::INK };
    let galley = painter.layout(text, theme::bold(size), ink, 28.0 * size);
    let rect =
        Align2::CENTER_TOP.anchor_size(top, galley.size() + vec2(2.0, 1.0) * (size - 7.0) + vec2(2.0, 0.0));
    painter.rect(rect, 5, fill, Stroke::new(1.0, theme::INK), StrokeKind::Outside);
    painter.galley(rect.center() - galley.size() / 2.0, galley, ink);
}
