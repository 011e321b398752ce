//! Choosing tiles from a tileset.

use std::collections::BTreeSet;

use egui::{Align, Checkbox, ComboBox, Painter, Rect, ScrollArea, Sense, Ui, Vec2, WidgetType, vec2};
use pokelenny_pipeline::map::edit::{Palette, TileLayer, unflipped};

use super::cell::Cell;
use super::level::Level;
use super::stamp::{self, Stamp};
use super::tools::Action;
use super::view::View;
use super::{reach, walls};
use crate::document::Document;
use crate::theme;
use crate::widgets::{self, outline};

/// The side of a swatch, in points: as large as the panel allows, within these.
const SIDE: std::ops::RangeInclusive<f32> = 18.0..=48.0;
/// Tiles whose collision one click changes. Each is an edit of the file.
const MOST_TOGGLED: usize = 64;

/// Where a palette's swatches are on the screen.
struct Grid<'a> {
    palette: &'a Palette,
    rect: Rect,
    side: f32,
}

impl Grid<'_> {
    fn size(palette: &Palette) -> Vec2 {
        vec2(palette.columns as f32, palette.swatches.len().div_ceil(palette.columns) as f32)
    }

    fn cell_at(&self, point: egui::Pos2) -> Cell {
        let cell = ((point - self.rect.min) / self.side)
            .clamp(Vec2::ZERO, Self::size(self.palette) - Vec2::splat(1.0));
        [cell.x as i32, cell.y as i32]
    }

    fn rect(&self, [x, y]: Cell) -> Rect {
        Rect::from_min_size(self.rect.min + vec2(x as f32, y as f32) * self.side, Vec2::splat(self.side))
    }

    fn gid(&self, [x, y]: Cell) -> u32 {
        self.palette.swatches.get(y as usize * self.palette.columns + x as usize).map_or(0, |it| it.gid)
    }

    fn rect_of(&self, swatch: usize) -> Rect {
        self.rect([swatch % self.palette.columns, swatch / self.palette.columns].map(|it| it as i32))
    }
}

impl View {
    pub(super) fn palette(&mut self, ui: &mut Ui, document: &mut Document, level: &Level) {
        if level.palettes.is_empty() {
            widgets::hint(ui, "This map has no tileset.");
            return self.wide_button(ui, Action::AddTileset, document, level);
        }
        ui.horizontal(|ui| {
            widgets::caption(ui, "Tiles");
            widgets::from_right(ui, |ui| {
                self.small_button(ui, Action::AddTileset, document, level);
                self.blocking_switch(ui, document, level);
                if level.palettes.len() > 1 {
                    let chooser =
                        ComboBox::from_id_salt("tileset").width(ui.available_width() - 8.0).truncate();
                    let name = |index: usize| level.palettes[index].name.as_str();
                    widgets::named(
                        chooser.show_index(ui, &mut self.palette, level.palettes.len(), name),
                        WidgetType::ComboBox,
                        "Tileset",
                    );
                }
            });
        });
        let palette = &level.palettes[self.palette];
        let side = ((ui.available_width() - 14.0) / palette.columns as f32)
            .floor()
            .clamp(*SIDE.start(), *SIDE.end());
        ScrollArea::both().id_salt(self.palette).auto_shrink(false).drag_to_scroll(false).show(ui, |ui| {
            let (rect, response) = ui.allocate_exact_size(Grid::size(palette) * side, Sense::drag());
            let (grid, response) =
                (Grid { palette, rect, side }, widgets::named(response, WidgetType::Other, "Tile palette"));
            match response.interact_pointer_pos().map(|point| grid.cell_at(point)) {
                Some(cell) => {
                    let stamp = Stamp::cut(*self.palette_anchor.get_or_insert(cell), cell, |it| grid.gid(it));
                    self.choose(stamp);
                }
                None if self.palette_anchor.take().is_some() && !self.is_layer_chosen => {
                    self.layer = usual_layer(level, &self.stamp).unwrap_or(self.layer);
                    ui.ctx().request_repaint();
                }
                None => {}
            }
            self.draw_swatches(ui, &grid, level);
        });
    }

    fn blocking_switch(&self, ui: &mut Ui, document: &mut Document, level: &Level) {
        let mut gids = Vec::from_iter(self.stamp.gids().map(unflipped).collect::<BTreeSet<_>>());
        let blocking = gids.iter().filter(|&&gid| level.canvas.blocks(gid)).count();
        let mut blocks = blocking == gids.len();
        let switch = Checkbox::new(&mut blocks, "Blocks").indeterminate((1..gids.len()).contains(&blocking));
        let help = "Whether the chosen tiles block the way, wherever they are painted. Those that do have a red corner.";
        if ui.add_enabled(gids.len() <= MOST_TOGGLED, switch).on_hover_text(help).changed() {
            gids.retain(|&gid| level.canvas.blocks(gid) != blocks);
            walls::set_tiles(document, level, &gids, blocks);
        }
    }

    fn draw_swatches(&mut self, ui: &Ui, grid: &Grid, level: &Level) {
        let painter = ui.painter();
        painter.rect_filled(grid.rect, 0, theme::LINE);
        let visible = || stamp::rectangle(grid.cell_at(ui.clip_rect().min), grid.cell_at(ui.clip_rect().max));
        let mut batch = self.textures.batch(painter, level);
        visible().for_each(|cell| batch.fitted(grid.gid(cell), grid.rect(cell)));
        drop(batch);
        // Apart from the tiles, so that those are drawn in one batch.
        visible()
            .filter(|&cell| level.canvas.blocks(grid.gid(cell)))
            .for_each(|cell| mark(painter, grid.rect(cell)));

        let chosen = self.stamp.gids().filter_map(|gid| level.locate(gid)).filter(|it| it.0 == self.palette);
        let chosen: BTreeSet<_> = chosen.map(|(_, swatch)| swatch).collect();
        let Some(bounds) = chosen.iter().map(|&it| grid.rect_of(it)).reduce(Rect::union) else { return };
        if (bounds.area() / grid.side.powi(2)).round() as usize == chosen.len() {
            outline(painter, bounds.shrink(2.0), theme::GOLD);
        } else {
            chosen.iter().for_each(|&it| outline(painter, grid.rect_of(it).shrink(2.0), theme::GOLD));
        }
        if std::mem::take(&mut self.reveal_stamp) {
            ui.scroll_to_rect(bounds, Some(Align::Center));
        }
    }
}

/// The highest of the layers under the player that use these tiles most, so that a tree does not replace the grass.
fn usual_layer(level: &Level, stamp: &Stamp) -> Option<usize> {
    let gids: BTreeSet<_> = stamp.gids().map(unflipped).collect();
    let layers = level.canvas.layers().iter().enumerate().filter(|(_, it)| it.drawn.is_some() && !it.above);
    let uses = |layer: &TileLayer| layer.gids.iter().filter(|&&gid| gids.contains(&unflipped(gid))).count();
    layers.max_by_key(|(_, layer)| uses(layer)).map(|(index, _)| index)
}

/// The red corner of a tile that blocks.
fn mark(painter: &Painter, swatch: Rect) {
    let corner = swatch.right_top();
    let points = vec![corner - vec2(6.0, 0.0), corner, corner + vec2(0.0, 6.0)];
    painter.add(egui::Shape::convex_polygon(points, reach::WALL, egui::Stroke::NONE));
}
