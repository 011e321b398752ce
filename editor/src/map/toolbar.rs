//! The bars above and below the map.

use egui::{Button, Label, Modifiers, RichText, Sense, Ui, Vec2};
use pokelenny_pipeline::Placing;
use pokelenny_pipeline::arrange;

use super::base::Base;
use super::gesture::Tool;
use super::view::View;
use super::{overlay, standing};
use crate::document::Document;
use crate::{theme, widgets};

impl View {
    pub(super) fn toolbar(&mut self, ui: &mut Ui, document: &mut Document) {
        let takes_keys = self.gesture.is_none() && !ui.ctx().wants_keyboard_input();
        ui.horizontal(|ui| {
            ui.spacing_mut().item_spacing.x = 4.0;
            for tool in Tool::ALL {
                let (name, key, help) = tool.about();
                let button =
                    ui.add(if self.tool == tool { chosen(Button::new(name)) } else { Button::new(name) });
                let is_keyed = takes_keys && widgets::pressed(ui, Modifiers::NONE, key);
                if button.on_hover_text(format!("{help}\nKey: {}", key.name())).clicked() || is_keyed {
                    self.tool = tool;
                }
            }
            widgets::from_right(ui, |ui| {
                self.zoom_controls(ui);
                ui.separator();
                auto_place(ui, document);
            });
        });
    }

    pub(super) fn view_bar(&mut self, ui: &mut Ui, document: &Document, base: &Base) {
        ui.horizontal(|ui| {
            let shown = &mut self.overlays.shown;
            for (is_on, name, color, help) in [
                (&mut shown.blocked, "Blocked", overlay::BLOCKED, "Tiles that cannot be stood on"),
                (
                    &mut shown.unreachable,
                    "Unreachable",
                    overlay::UNREACHABLE,
                    "Open ground that the player cannot get to",
                ),
                (&mut shown.crossings, "Crossings", overlay::CROSSING, "Where one map leads to the next"),
            ] {
                ui.checkbox(is_on, name).on_hover_text(help);
                ui.add_space(-4.0);
                let (swatch, _) = ui.allocate_exact_size(Vec2::splat(11.0), Sense::hover());
                ui.painter().rect_filled(swatch, 3, color);
                ui.add_space(6.0);
            }
            let quiet =
                |text: String| Label::new(RichText::new(text).size(13.0).color(theme::MUTED)).truncate();
            widgets::from_right(ui, |ui| {
                let place = self
                    .hover
                    .and_then(|cell| base.pos(cell))
                    .map_or_else(String::new, |pos| pos.to_string());
                ui.add_sized([60.0, 26.0], quiet(place));
                ui.add(quiet(match standing::waiting(document, base).filter(|_| self.tool == Tool::Move) {
                    Some(figure) => format!("Click the map to place {}.", figure.name),
                    None => self.tool.about().2.to_owned(),
                }));
            });
        });
    }

    fn zoom_controls(&mut self, ui: &mut Ui) {
        self.camera.fits |= ui.button("Fit").on_hover_text("Show the whole map").clicked();
        for (symbol, name, factor) in [("+", "Zoom in", 1.5), ("−", "Zoom out", 1.0 / 1.5)] {
            if widgets::icon_button(ui, true, symbol, name).clicked() {
                self.camera.zoom_by(factor, self.camera.screen.center());
            }
        }
    }
}

/// The look of the one that is chosen among some buttons. egui's own has square corners.
fn chosen(button: Button) -> Button {
    button.fill(theme::SKY).stroke(egui::Stroke::new(1.0, theme::BLUE))
}

fn auto_place(ui: &mut Ui, document: &mut Document) {
    let button = ui.add_enabled(standing::opponents(document).next().is_some(), Button::new("Auto-place"));
    let is_clicked = button.on_hover_text("Find a good place for everybody on this map").clicked();
    if let Some(map) = document.selection.map_index(document.project()).filter(|_| is_clicked) {
        document.edit("place the opponents", |project| arrange::auto_place(project, map, Placing::Everyone));
    }
}
