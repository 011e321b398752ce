//! Drawing the map, what a tool has done or would do to it, and its walls.

use std::collections::{BTreeMap, BTreeSet};

use egui::{Align2, Color32, DragAndDrop, Mesh, Painter, Pos2, Rect, Stroke, Ui, Vec2, pos2, vec2};
use pokelenny_pack::{Pos, Rgb};
use pokelenny_pipeline::map::edit::Dab;

use super::cell::{Cell, cell_of};
use super::gesture::{Gesture, Ink, Piece, Purpose};
use super::inking::{corner_of, putting};
use super::level::{DIMMED, Level, theme_of};
use super::tools::Tool;
use super::view::View;
use super::{reach, stamp};
use crate::document::Document;
use crate::stage::MapShot;
use crate::theme;
use crate::widgets::outline;

pub(super) const WHOLE: Rect = Rect { min: Pos2::ZERO, max: pos2(1.0, 1.0) };
/// The least width of a cell, in points, at which the grid and marks on cells are shown.
const MARKS_FROM: f32 = 9.0;
/// Cells that are previewed at once. A larger area shows only its outline.
const MOST_PREVIEWED: i32 = 1_600;

/// What a press would do, or what letting go would.
#[derive(Default)]
struct Preview {
    dabs: Vec<Dab>,
    /// The corners of the cells to outline.
    area: Option<[Cell; 2]>,
    is_refused: bool,
}

impl View {
    pub(super) fn draw(&mut self, ui: &Ui, document: &Document, level: &mut Level) {
        let painter = &ui.painter_at(self.camera.screen);
        let (map, theme) = (self.camera.map_rect(), theme_of(document.project(), level.which.map));
        let shot = MapShot {
            theme,
            pack: if self.is_dimming() { level.dimmed_but(self.layer) } else { level.pack.clone() },
            view: self.camera.view(),
            size: (self.camera.screen.size() * ui.pixels_per_point()).round(),
        };
        painter.rect_filled(map, 0, theme::SLATE);
        painter.image(shot.request(ui.ctx()), self.camera.screen, WHOLE, Color32::WHITE);

        let preview = self.preview(ui, level).unwrap_or_default();
        let light = theme.and_then(|it| level.pack.themes.get(it)).map_or(Rgb([255; 3]), |it| it.light);
        self.draw_patches(painter, level, &preview.dabs, light);
        self.reach.update(level);
        self.draw_ground_marks(painter, level);
        let frame = |[first, last]: [Cell; 2]| self.camera.rect(first).union(self.camera.rect(last));
        if let Some(piece) = self
            .selected
            .as_ref()
            .filter(|_| !matches!(self.gesture, Some(Gesture::Haul { is_lifted: true, .. })))
        {
            outline(painter, frame(piece.corners()), theme::GOLD);
        }
        if let Some(area) = preview.area {
            outline(painter, frame(area), if preview.is_refused { reach::WALL } else { Color32::WHITE });
        }
        self.draw_cast(painter, document, level);
        if let Some(rect) = self.marked.map(|pos| self.camera.rect(cell_of(pos))) {
            painter.circle_stroke(rect.center(), rect.width() + 4.0, Stroke::new(5.0, theme::INK));
            painter.circle_stroke(rect.center(), rect.width() + 5.0, Stroke::new(3.0, theme::GOLD));
        }
    }

    fn is_dimming(&self) -> bool {
        self.dim_others && (self.tool.stamps() || self.tool == Tool::Eraser)
    }

    fn preview(&self, ui: &Ui, level: &Level) -> Option<Preview> {
        let hover = self.hover?;
        let is_small =
            |[first, last]: [Cell; 2]| (last[0] - first[0] + 1) * (last[1] - first[1] + 1) <= MOST_PREVIEWED;
        let framed = |area| Preview { area: Some(area), ..Preview::default() };
        let inked = |ink, area| {
            let dabs = if is_small(area) { self.covering(level, ink, area) } else { Vec::new() };
            Preview { is_refused: ink == Ink::Props && dabs.is_empty(), dabs, area: Some(area) }
        };
        let carried = |piece: &Piece, corner: Cell| {
            let area =
                piece.corners().map(|it| [0, 1].map(|axis| it[axis] - piece.corner[axis] + corner[axis]));
            let dabs = if is_small(area) { putting(level, piece, corner) } else { Some(Vec::new()) };
            Preview { is_refused: dabs.is_none(), dabs: dabs.unwrap_or_default(), area: Some(area) }
        };
        if let Some(piece) = &self.floating {
            return Some(carried(piece, corner_of(&piece.block, hover)));
        }
        Some(match &self.gesture {
            Some(Gesture::Stroke { ink, from, .. }) => framed(self.nib(*ink, *from, hover)),
            Some(Gesture::Frame { from, purpose }) => {
                match (purpose, stamp::corners(*from, level.clamp(hover))) {
                    (Purpose::Cover(ink), area) => inked(*ink, area),
                    (_, area) => framed(area),
                }
            }
            Some(Gesture::Haul { from, is_lifted: true }) => {
                let piece = self.selected.as_ref()?;
                carried(piece, [0, 1].map(|axis| piece.corner[axis] + hover[axis] - from[axis]))
            }
            Some(_) => return None,
            None => match (self.ink(), level.pos(hover)?) {
                _ if DragAndDrop::has_any_payload(ui.ctx()) => framed([hover; 2]),
                (Some(ink @ (Ink::NoProps | Ink::NoTiles)), _) => framed(self.nib(ink, hover, hover)),
                (Some(ink), _) => inked(ink, self.nib(ink, hover, hover)),
                (None, pos) if self.tool == Tool::Move => {
                    let (corner, block) =
                        level.kit.prop_at(&level.canvas, pos).filter(|_| level.cast.grab(hover).is_none())?;
                    let corners = Piece { block, corner: cell_of(corner), is_prop: true }.corners();
                    framed(
                        Some(corners)
                            .filter(|it| self.selected.as_ref().is_none_or(|piece| piece.corners() != *it))?,
                    )
                }
                (None, _) => framed([hover; 2]),
            },
        })
    }

    /// Draws afresh, through all the layers, the cells that the picture has wrong and those of the preview.
    fn draw_patches(&mut self, painter: &Painter, level: &Level, preview: &[Dab], Rgb(light): Rgb) {
        let previewed: BTreeMap<_, _> = preview.iter().map(|it| ((it.pos, it.layer), it.gid)).collect();
        let fresh: BTreeSet<_> =
            preview.iter().map(|it| it.pos).filter(|it| !level.patches.contains_key(it)).collect();
        let cells = level.patches.keys().chain(&fresh).filter(|&&pos| level.ground.index(pos).is_some());
        let cells = cells.map(|&pos| (pos, self.camera.rect(cell_of(pos))));
        let cells: Vec<(Pos, Rect)> = cells.filter(|it| it.1.intersects(self.camera.screen)).collect();
        let mut blanks = Mesh::default();
        cells.iter().for_each(|it| blanks.add_colored_rect(it.1, theme::SLATE));
        painter.add(blanks);
        let (zoom, is_dimming) = (self.camera.zoom(), self.is_dimming());
        let mut batch = self.textures.batch(painter, level);
        for layer in level.stacking() {
            let style = level.canvas.layers()[layer].drawn.and_then(|it| level.pack.world.layers.get(it));
            let Some((color, offset)) = style.map(|it| (it.color, Vec2::from(it.offset) * zoom)) else {
                continue;
            };
            let [red, green, blue] = [0, 1, 2].map(|it| (color[it] * f32::from(light[it])) as u8);
            let opacity = color[3] * if is_dimming && layer != self.layer { DIMMED } else { 1.0 };
            let tint = Color32::from_rgb(red, green, blue).gamma_multiply(opacity);
            for &(pos, rect) in &cells {
                let gid =
                    previewed.get(&(pos, layer)).copied().unwrap_or_else(|| level.canvas.gid(layer, pos));
                batch.tile(gid, tint, |size| {
                    Align2::LEFT_BOTTOM.anchor_size(rect.left_bottom() + offset, size * zoom)
                });
            }
        }
    }

    /// The tints, and where cells are large enough the grid, the outlines of walls and crosses on what is cut off.
    fn draw_ground_marks(&mut self, painter: &Painter, level: &Level) {
        let (shown, camera, map) = (self.shown(), &self.camera, self.camera.map_rect());
        if shown.walls || shown.reach {
            painter.image(self.reach.tints(painter.ctx(), shown), map, WHOLE, Color32::WHITE);
        }
        if camera.rect([0, 0]).size().min_elem() < MARKS_FROM {
            return;
        }
        let [first, last] = [camera.screen.min, camera.screen.max].map(|it| level.clamp(camera.cell_at(it)));
        let mut lines = Mesh::default();
        let mut line = |from: Pos2, to: Pos2, width: f32, color| {
            lines.add_colored_rect(
                Rect::from_min_size(from.round(), to.round() - from.round() + Vec2::splat(width)),
                color,
            );
        };
        if self.tool != Tool::Move {
            let faint = Color32::from_black_alpha(24);
            for x in (first[0]..=last[0]).map(|x| camera.rect([x, 0]).left()) {
                line(pos2(x, map.top()), pos2(x, map.bottom()), 1.0, faint);
            }
            for y in (first[1]..=last[1]).map(|y| camera.rect([0, y]).top()) {
                line(pos2(map.left(), y), pos2(map.right(), y), 1.0, faint);
            }
        }
        let is_open = |cell| level.pos(cell).map(|pos| level.ground.is_walkable(pos));
        for cell @ [x, y] in stamp::rectangle(first, last).filter(|_| shown.walls) {
            let rect = camera.rect(cell);
            for (other, end) in [([x - 1, y], rect.left_bottom()), ([x, y - 1], rect.right_top())] {
                if is_open(other).is_some_and(|it| Some(it) != is_open(cell)) {
                    line(rect.min, end, 1.0, reach::WALL);
                }
            }
        }
        painter.add(lines);
        // A tint alone can be mistaken on ground of some colour.
        let is_cut_off = |&cell: &Cell| {
            level.pos(cell).and_then(|it| level.ground.index(it)).is_some_and(|it| self.reach.is_cut_off(it))
        };
        for cell in stamp::rectangle(first, last).filter(|_| shown.reach).filter(is_cut_off) {
            let (centre, arm) = (camera.rect(cell).center(), camera.rect(cell).size().min_elem() * 0.16);
            for way in [vec2(arm, arm), vec2(arm, -arm)] {
                painter.line_segment([centre - way, centre + way], Stroke::new(1.0, theme::INK));
            }
        }
    }
}
