//! Choosing a terrain or a prop by its picture.

use egui::{FontId, Rect, Response, Sense, Stroke, StrokeKind, Ui, Vec2, WidgetInfo, WidgetType, vec2};
use pokelenny_pipeline::map::edit::{Block, Flip, Prop};

use super::level::Level;
use super::view::View;
use crate::theme;
use crate::widgets::{self, Field};

const GAP: f32 = 4.0;

/// The frame of one option.
fn slot(ui: &mut Ui, name: &str, size: Vec2, is_chosen: bool) -> Response {
    let (rect, response) = ui.allocate_exact_size(size, Sense::CLICK);
    let stroke = if is_chosen { Stroke::new(2.0, theme::BLUE) } else { Stroke::NONE };
    let fill = if is_chosen || response.hovered() { theme::SKY } else { theme::DESK };
    ui.painter().rect(rect, 7, fill, stroke, StrokeKind::Inside);
    response.widget_info(|| WidgetInfo::selected(WidgetType::RadioButton, true, is_chosen, name));
    response
}

/// The width at which a whole number of slots, each about `wanted` wide, fill a row.
fn slot_width(ui: &Ui, wanted: f32) -> f32 {
    let room = ui.available_width() + GAP;
    (room / (room / (wanted + GAP)).round().max(1.0) - GAP).floor()
}

impl View {
    pub(super) fn terrains(&mut self, ui: &mut Ui, level: &Level) {
        widgets::caption(ui, "Terrains");
        if level.kit.terrains().is_empty() {
            widgets::hint(
                ui,
                "This map's tilesets have no terrain. In Tiled, open one and add a terrain set; it appears here.",
            );
        }
        let width = slot_width(ui, 84.0);
        ui.spacing_mut().item_spacing = Vec2::splat(GAP);
        ui.horizontal_wrapped(|ui| {
            for (index, terrain) in level.kit.terrains().iter().enumerate() {
                let name = widgets::sentence(widgets::or(&terrain.name, "Unnamed"));
                let slot = slot(ui, &name, vec2(width, 96.0), index == self.terrain);
                let corner = (slot.rect.center_top() + vec2(-32.0, 7.0)).round();
                let mut batch = self.textures.batch(ui.painter(), level);
                for (quarter, &gid) in terrain.sample.iter().enumerate() {
                    let at = corner + vec2((quarter % 2) as f32, (quarter / 2) as f32) * 32.0;
                    batch.fitted(gid, Rect::from_min_size(at, Vec2::splat(32.0)));
                }
                let caption = slot.rect.shrink(5.0).with_min_x(corner.x).with_min_y(corner.y + 68.0);
                widgets::paint_line(ui, caption, &name, FontId::proportional(13.0), theme::INK);
                if slot.clicked() {
                    self.terrain = index;
                }
            }
        });
    }

    pub(super) fn props(&mut self, ui: &mut Ui, level: &Level) {
        widgets::caption(ui, "Props");
        if level.props.is_empty() {
            let help = "This map has no props. Stamp one on a layer above the ground and make it block, and it appears here.";
            widgets::hint(ui, help);
        }
        if level.props.iter().any(|it| !it.name.is_empty()) {
            Field::new("Find a prop", "")
                .bare()
                .example("Find a prop, such as pine")
                .show(ui, &mut self.prop_search);
        }
        let search = self.prop_search.trim().to_lowercase();
        let is_found = |prop: &Prop| prop.name.is_empty() || prop.name.to_lowercase().contains(&search);
        ui.spacing_mut().item_spacing = Vec2::splat(GAP);
        let is_large = |block: &Block| block.size.iter().any(|&it| it > 2);
        for (is_wanted, width) in [(true, slot_width(ui, 84.0)), (false, slot_width(ui, 42.0))] {
            ui.horizontal_wrapped(|ui| {
                for (number, prop) in
                    (1..).zip(&level.props).filter(|it| is_found(it.1) && is_large(&it.1.block) == is_wanted)
                {
                    let name = if prop.name.is_empty() {
                        format!("Prop {number}")
                    } else {
                        widgets::sentence(&prop.name)
                    };
                    let chosen = self.prop.as_ref().filter(|it| is_the_same(it, &prop.block));
                    let slot = slot(ui, &name, Vec2::splat(width), chosen.is_some());
                    if ui.is_rect_visible(slot.rect) {
                        let side = if prop.block.size == [1, 1] { 32.0 } else { 16.0 };
                        self.textures.batch(ui.painter(), level).block(
                            chosen.unwrap_or(&prop.block),
                            slot.rect.shrink(3.0),
                            side,
                        );
                    }
                    if slot.on_hover_text(name).clicked() {
                        self.prop = Some(prop.block.clone());
                    }
                }
            });
        }
    }
}

/// Whether two blocks differ only in how they are flipped.
fn is_the_same(a: &Block, b: &Block) -> bool {
    let alike = |a: &Block| a == b || a.flipped(Flip::Vertical) == *b;
    (a.size, a.tiles.len()) == (b.size, b.tiles.len()) && (alike(a) || alike(&a.flipped(Flip::Horizontal)))
}
