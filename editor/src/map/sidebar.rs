//! The panel beside the map, which holds what the chosen tool needs.

use egui::{Align2, FontId, Id, ScrollArea, Ui, vec2};
use pokelenny_pipeline::map::edit::TileLayer;

use super::base::{Base, write};
use super::view::View;
use crate::document::Document;
use crate::{theme, widgets};

/// Layers that are listed before the list scrolls.
const LAYER_ROWS: f32 = 6.5;
const ROW_HEIGHT: f32 = 24.0;

impl View {
    pub(super) fn sidebar(&mut self, ui: &mut Ui, document: &mut Document, base: &Base) {
        ui.set_min_width(ui.available_width());
        if self.tool.paints() {
            self.layers(ui, document, base);
            ui.separator();
            self.palette(ui, document, base);
        } else {
            self.collision_choices(ui);
        }
    }

    fn collision_choices(&mut self, ui: &mut Ui) {
        widgets::caption(ui, "A click changes");
        ui.radio_value(&mut self.whole_tile, false, "This cell");
        widgets::hint(ui, "An unseen wall, on a layer named Collision. Drag to make or remove several.");
        ui.radio_value(&mut self.whole_tile, true, "Every tile like it");
        widgets::hint(
            ui,
            "The tile itself, wherever it is painted. Opening a tile deletes any collision shapes that Tiled gave it.",
        );
    }

    fn layers(&mut self, ui: &mut Ui, document: &mut Document, base: &Base) {
        let layers = base.canvas.layers();
        ui.horizontal(|ui| {
            widgets::caption(ui, "Layers");
            widgets::from_right(ui, |ui| {
                let name = format!("Layer {}", layers.len() + 1);
                if widgets::icon_button(ui, true, "+", "Add a layer").clicked()
                    && document
                        .edit("add a layer", |it| write(it, base.canvas.add_layer(&name, true)?))
                        .is_some()
                {
                    (self.layer, self.is_layer_chosen) = (layers.len(), true);
                }
                ui.checkbox(&mut self.dim_others, "Dim the others");
            });
        });
        ScrollArea::vertical().id_salt("layers").max_height(LAYER_ROWS * ROW_HEIGHT).show(ui, |ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            for (index, layer) in layers.iter().enumerate().rev() {
                if row(ui, index, layer, self.layer == index) {
                    (self.layer, self.is_layer_chosen) = (index, true);
                }
            }
        });
    }
}

fn role(layer: &TileLayer) -> &'static str {
    match layer {
        TileLayer { collision: true, .. } => "blocks, unseen",
        TileLayer { drawn: None, .. } => "hidden",
        TileLayer { above: true, .. } => "over the player",
        _ => "",
    }
}

/// A layer's line in the list. Returns whether it was clicked.
fn row(ui: &mut Ui, index: usize, layer: &TileLayer, is_chosen: bool) -> bool {
    let name = widgets::or(&layer.name, "Unnamed");
    let row = widgets::list_row(ui, Id::new(("layer", index)), name, ROW_HEIGHT, is_chosen);
    let inner = row.rect.shrink2(vec2(8.0, 0.0));
    let note = ui.painter().text(
        inner.right_center(),
        Align2::RIGHT_CENTER,
        role(layer),
        FontId::proportional(12.0),
        theme::MUTED,
    );
    widgets::paint_line(
        ui,
        inner.with_max_x(note.left() - 6.0),
        name,
        FontId::proportional(14.0),
        theme::INK,
    );
    row.clicked()
}
