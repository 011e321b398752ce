//! Drawing the map, and all that lies over it.

use egui::{Align2, Color32, DragAndDrop, Painter, Pos2, Rect, Shape, Stroke, StrokeKind, Ui, pos2, vec2};
use pokelenny_pack::Pos;

use super::base::Base;
use super::cell::{Cell, cell_of};
use super::gesture::{Gesture, Ink, Purpose, Tool};
use super::overlay::{self, Shown};
use super::stamp;
use super::standing::{self, Figure, Who};
use super::view::View;
use crate::document::Document;
use crate::figures::{self, Pose};
use crate::stage::{MapShot, Shot};
use crate::theme;
use crate::widgets::outline;

const WHOLE: Rect = Rect { min: Pos2::ZERO, max: pos2(1.0, 1.0) };
/// The least width of a cell, in points, at which the grid and marks on cells are shown.
const MARKS_FROM: f32 = 9.0;
/// The least at which everybody's name is.
const NAMES_FROM: f32 = 14.0;
/// Tiles that are previewed at once. A larger rectangle shows only its outline.
const GHOSTS: usize = 4_096;

impl View {
    pub(super) fn draw(&mut self, ui: &Ui, document: &Document, base: &mut Base) {
        let painter = &ui.painter_at(self.camera.screen);
        let (project, map) = (document.project(), self.camera.map_rect());
        let theme_id = document.selection.map_index(project).map(|index| &project.maps()[index].theme);
        let shot = MapShot {
            theme: base.pack.themes.iter().position(|it| Some(&it.id) == theme_id),
            pack: if self.dim_others && self.tool.paints() {
                base.dimmed_but(self.layer)
            } else {
                base.pack.clone()
            },
            view: self.camera.view(),
            size: (self.camera.screen.size() * ui.pixels_per_point()).round(),
        };
        painter.rect_filled(map, 0, theme::SLATE);
        painter.image(shot.request(ui.ctx()), self.camera.screen, WHOLE, Color32::WHITE);

        let shown = Shown {
            blocked: self.overlays.shown.blocked || self.tool == Tool::Collision,
            ..self.overlays.shown
        };
        let places = standing::opponents(document).filter_map(|it| it.place).collect();
        painter.image(self.overlays.texture(ui.ctx(), &base.pack, places, shown), map, WHOLE, Color32::WHITE);
        if shown.unreachable {
            self.cross_out_unreachable(painter, base);
        }
        if shown.crossings {
            self.draw_crossings(painter, base);
        }
        self.draw_preview(painter, base);
        if self.tool != Tool::Move {
            self.draw_grid(painter, base);
        }
        self.draw_figures(painter, document, base);
        if let Some(rect) = self.marked.map(|pos| self.camera.rect(cell_of(pos))) {
            painter.circle_stroke(rect.center(), rect.width() + 4.0, Stroke::new(5.0, theme::INK));
            painter.circle_stroke(rect.center(), rect.width() + 5.0, Stroke::new(3.0, theme::GOLD));
        }
    }

    /// The corners of the cells in view, if they are large enough to draw marks on.
    fn near_cells(&self, base: &Base) -> Option<[Cell; 2]> {
        let camera = &self.camera;
        let is_near = camera.rect([0, 0]).size().min_elem() >= MARKS_FROM;
        is_near.then(|| [camera.screen.min, camera.screen.max].map(|it| base.clamp(camera.cell_at(it))))
    }

    /// A tint alone can be mistaken on ground of some colour.
    fn cross_out_unreachable(&self, painter: &Painter, base: &Base) {
        let Some([first, last]) = self.near_cells(base) else { return };
        let index = |cell| base.world().index(base.pos(cell)?);
        for cell in stamp::rectangle(first, last)
            .filter(|&it| index(it).is_some_and(|it| self.overlays.is_unreachable(it)))
        {
            let rect = self.camera.rect(cell).scale_from_center(0.4);
            painter.line_segment([rect.left_top(), rect.right_bottom()], Stroke::new(1.5, theme::INK));
            painter.line_segment([rect.right_top(), rect.left_bottom()], Stroke::new(1.5, theme::INK));
        }
    }

    fn draw_crossings(&self, painter: &Painter, base: &Base) {
        let world = base.world();
        let ends = world
            .crossings
            .iter()
            .flat_map(|&x| [(Pos::new(x, 0), -1.0), (Pos::new(x, world.height - 1), 1.0)]);
        for (pos, down) in ends {
            let rect = self.camera.rect(cell_of(pos));
            let reach = rect.size().min_elem() * 0.28 * down;
            let points =
                [vec2(-1.0, -0.7), vec2(1.0, -0.7), vec2(0.0, 1.0)].map(|it| rect.center() + it * reach);
            painter.add(Shape::convex_polygon(points.into(), Color32::WHITE, Stroke::new(1.0, theme::INK)));
        }
    }

    fn draw_grid(&self, painter: &Painter, base: &Base) {
        let (camera, map) = (&self.camera, self.camera.map_rect());
        if let Some([first, last]) = self.near_cells(base) {
            let stroke = Stroke::new(1.0, Color32::from_black_alpha(36));
            for x in first[0]..=last[0] {
                painter.vline(camera.rect([x, 0]).left(), map.y_range(), stroke);
            }
            for y in first[1]..=last[1] {
                painter.hline(map.x_range(), camera.rect([0, y]).top(), stroke);
            }
        }
    }

    /// What the tool would do here, and what a stroke has done that the picture does not show yet.
    fn draw_preview(&mut self, painter: &Painter, base: &Base) {
        let Some(hover) = self.hover else { return };
        let (mut ghosts, mut area) = (Vec::new(), base.pos(hover).map(|_| [hover; 2]));
        match (&self.gesture, self.tool) {
            (None, _) if DragAndDrop::has_any_payload(painter.ctx()) => {}
            (Some(Gesture::Pan), _) | (_, Tool::Move) => return,
            (Some(Gesture::Stroke(stroke)), _) if stroke.ink == Ink::Tiles => {
                ghosts.extend(stroke.pending.clone())
            }
            (Some(Gesture::Stroke(stroke)), _) => {
                let color = if stroke.ink == Ink::Wall(true) { overlay::BLOCKED } else { theme::PAPER };
                for &pos in stroke.pending.keys() {
                    painter.rect_filled(self.camera.rect(cell_of(pos)), 0, color.gamma_multiply(0.6));
                }
            }
            (Some(Gesture::Frame { from, purpose }), _) => {
                let [first, last] = *area.insert(stamp::corners(*from, base.clamp(hover)));
                if *purpose == Purpose::Paint && stamp::rectangle(first, last).nth(GHOSTS).is_none() {
                    ghosts.extend(self.stamped(base, first, stamp::rectangle(first, last)));
                }
            }
            (None, Tool::Stamp) => {
                let corner = self.stamp.corner(hover);
                ghosts.extend(self.stamped(base, corner, self.stamp.footprint(corner, hover)).take(GHOSTS));
                area = area.map(|_| [corner, [0, 1].map(|axis| corner[axis] + self.stamp.size()[axis] - 1)]);
            }
            (None, Tool::Rectangle | Tool::Fill) => {
                ghosts.extend(self.stamped(base, hover, [hover].into_iter()))
            }
            _ => {}
        }
        for (pos, gid) in ghosts {
            let (foot, zoom) = (self.camera.rect(cell_of(pos)).left_bottom(), self.camera.zoom());
            let place = |size| Align2::LEFT_BOTTOM.anchor_size(foot, size * zoom);
            self.textures.tile(painter, base, gid, Color32::WHITE, place);
        }
        if let Some([first, last]) = area {
            outline(painter, self.camera.rect(first).union(self.camera.rect(last)), Color32::WHITE);
        }
    }

    fn draw_figures(&self, painter: &Painter, document: &Document, base: &Base) {
        let carried = match (&self.gesture, self.hover) {
            (Some(Gesture::Carry { who, grip }), Some([x, y])) => {
                Some((who.clone(), [x - grip[0], y - grip[1]]))
            }
            _ => None,
        };
        let cell = |figure: &Figure| match &carried {
            Some((who, cell)) if *who == figure.who => Some(*cell),
            _ => figure.place.map(cell_of),
        };
        let mut placed: Vec<(Cell, _)> =
            standing::all(document, base).into_iter().filter_map(|it| Some((cell(&it)?, it))).collect();
        placed.sort_by_key(|([_, y], _)| *y);
        let is_moving = self.tool == Tool::Move;
        let selected = carried.map(|it| it.0).or(document.selection.opponent.clone().map(Who::Opponent));
        let hovered = self.hover.and_then(|cell| standing::grab(document, base, cell)).map(|it| it.0);
        let (mut tags, mut faded) = (Vec::new(), painter.clone());
        faded.set_opacity(if is_moving { 1.0 } else { 0.6 });
        for (cell, figure) in placed {
            let (rect, is_selected) = (self.camera.rect(cell), selected.as_ref() == Some(&figure.who));
            let fault = standing::footing(document, base, &figure.who, cell).err();
            let color = match figure.who {
                _ if fault.is_some() => theme::RED,
                _ if is_selected => theme::GOLD,
                Who::Spawn => theme::SKY,
                Who::Opponent(_) => theme::PAPER,
            };
            if is_moving {
                outline(painter, rect, color);
            }
            if let Some(look) = figure.look {
                let size = Pose::Standing.size() * rect.size().min_elem() / Pose::Standing.size().x;
                let stand = Align2::CENTER_BOTTOM.anchor_size(rect.center_bottom(), size);
                figures::paint(&faded, document, look, Pose::Standing, stand);
            }
            let stands_out = is_selected || figure.who == Who::Spawn || hovered.as_ref() == Some(&figure.who);
            if fault.is_some() || is_moving && (stands_out || rect.width() >= NAMES_FROM) {
                let text =
                    fault.map_or(figure.name.to_owned(), |why| format!("{}: this tile {why}", figure.name));
                tags.push((stands_out, rect.center_bottom() + vec2(0.0, 5.0), text, color));
            }
        }
        tags.sort_by_key(|(stands_out, ..)| *stands_out);
        tags.into_iter().for_each(|(_, top, text, color)| tag(painter, top, text, color));
    }
}

fn tag(painter: &Painter, top: Pos2, text: String, fill: Color32) {
    let ink = if fill == theme::RED { Color32::WHITE } else { theme::INK };
    let galley = painter.layout(text, theme::bold(11.0), ink, 260.0);
    let rect = Align2::CENTER_TOP.anchor_size(top, galley.size() + vec2(10.0, 4.0));
    painter.rect(rect, 5, fill, Stroke::new(1.0, theme::INK), StrokeKind::Outside);
    painter.galley(rect.center() - galley.size() / 2.0, galley, ink);
}
