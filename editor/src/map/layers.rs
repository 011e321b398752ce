//! The list of layers, and adding, ordering, hiding, naming and removing them.

use egui::{Align2, FontId, Id, Key, Rect, ScrollArea, Ui, WidgetType, vec2};
use egui_phosphor::regular as icon;
use pokelenny_pipeline::diagnostic::Diagnostic;
use pokelenny_pipeline::map::edit::TileLayer;
use pokelenny_pipeline::project::Project;

use super::level::Level;
use super::target::Target;
use super::tools::{Action, Tool};
use super::view::View;
use crate::document::Document;
use crate::theme;
use crate::widgets::{self, Field};

/// Layers that are listed before the list scrolls.
const ROWS: f32 = 6.5;
const ROW_HEIGHT: f32 = 24.0;
const NAME: &str = "Layer name";

impl View {
    pub(super) fn layers(&mut self, ui: &mut Ui, document: &mut Document, level: &Level) {
        ui.horizontal(|ui| {
            widgets::caption(ui, "Layers");
            widgets::from_right(ui, |ui| {
                ui.spacing_mut().item_spacing.x = 0.0;
                for action in [
                    Action::DimLayers,
                    Action::DeleteLayer,
                    Action::RenameLayer,
                    Action::LowerLayer,
                    Action::RaiseLayer,
                    Action::AddLayerAbove,
                    Action::AddLayer,
                ] {
                    self.small_button(ui, action, document, level);
                }
            });
        });
        ScrollArea::vertical().id_salt("layers").max_height(ROWS * ROW_HEIGHT).show(ui, |ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            for index in level.stacking().into_iter().rev() {
                if self.new_name.is_some() && index == self.layer {
                    self.name_field(ui, document, level);
                } else {
                    self.layer_row(ui, index, &level.canvas.layers()[index]);
                }
            }
        });
    }

    fn layer_row(&mut self, ui: &mut Ui, index: usize, layer: &TileLayer) {
        let name = widgets::or(&layer.name, "Unnamed");
        let row = widgets::list_row(ui, Id::new(("layer", index)), name, ROW_HEIGHT, self.layer == index);
        let (sign, verb) = if layer.visible { (icon::EYE, "Hide") } else { (icon::EYE_SLASH, "Show") };
        let place = Rect::from_min_size(row.rect.min, vec2(28.0, ROW_HEIGHT));
        let eye = ui.interact(place, Id::new(("eye", index)), egui::Sense::CLICK);
        let ink = if layer.visible { theme::INK } else { theme::MUTED };
        ui.painter().text(place.center(), Align2::CENTER_CENTER, sign, FontId::proportional(16.0), ink);
        let eye = widgets::named(eye, WidgetType::Button, &format!("{verb} {name}"));
        let eye = eye.on_hover_ui(|ui| Self::tooltip(ui, Action::HideLayer));
        let (right, small) = (row.rect.right_center() - vec2(8.0, 0.0), FontId::proportional(12.0));
        let note = ui.painter().text(right, Align2::RIGHT_CENTER, role(layer), small, theme::MUTED);
        let text = row.rect.with_min_x(place.right() + 2.0).with_max_x(note.left() - 6.0);
        widgets::paint_line(ui, text, name, FontId::proportional(14.0), ink);
        if row.clicked() || eye.clicked() {
            (self.layer, self.is_layer_chosen, self.new_name) = (index, true, None);
            self.erases_tiles |= self.tool == Tool::Eraser;
        }
        self.asked.extend(eye.clicked().then_some(Action::HideLayer));
        self.asked.extend(row.double_clicked().then_some(Action::RenameLayer));
    }

    fn name_field(&mut self, ui: &mut Ui, document: &mut Document, level: &Level) {
        let Some(name) = &mut self.new_name else { return };
        if Field::new(NAME, "").bare().show(ui, name).lost_focus() {
            let (name, layer, target) =
                (self.new_name.take().unwrap_or_default(), self.layer, level.which.target);
            if !ui.input(|it| it.key_pressed(Key::Escape)) && name != level.canvas.layers()[layer].name {
                document.edit("rename the layer", |project| {
                    target.change(project, |it| it.rename_layer(layer, &name))
                });
            }
        }
    }

    /// The layer that the chosen one would change places with. None crosses the player.
    pub(super) fn next_layer(&self, level: &Level, is_higher: bool) -> Option<usize> {
        let layers = level.canvas.layers();
        let is_alike = |it: &usize| layers[*it].above == layers[self.layer].above;
        if is_higher {
            (self.layer + 1..layers.len()).find(is_alike)
        } else {
            (0..self.layer).rfind(is_alike)
        }
    }

    pub(super) fn act_on_layer(&mut self, action: Action, document: &mut Document, level: &Level) {
        let (layers, layer, target) = (level.canvas.layers(), self.layer, level.which.target);
        if !self.tool.stamps() && self.tool != Tool::Eraser {
            // The list comes first, so that no key changes a layer that the designer cannot see.
            self.take_up(Tool::Stamp);
            return;
        }
        let chosen = match (action, layers.get(layer)) {
            (Action::AddLayer | Action::AddLayerAbove, _) => {
                let noun = if action == Action::AddLayer { "Layer" } else { "Above" };
                let mut names = (layers.len() + 1..).map(|number| format!("{noun} {number}"));
                let name = names.find(|name| layers.iter().all(|it| it.name != *name)).unwrap_or_default();
                document
                    .edit("add a layer", |project| target.change(project, |it| it.add_layer(&name, true)))
                    .and(Some(layers.len()))
            }
            (Action::RaiseLayer | Action::LowerLayer, _) => {
                let other = self.next_layer(level, action == Action::RaiseLayer);
                other.filter(|&other| {
                    document.edit("move the layer", |it| swap(it, level, [layer, other])).is_some()
                })
            }
            (Action::HideLayer, Some(TileLayer { visible, .. })) => {
                let label = if *visible { "hide the layer" } else { "show the layer" };
                document
                    .edit(label, |project| target.change(project, |it| it.show_layer(layer, !visible)))
                    .and(None)
            }
            (Action::RenameLayer, Some(TileLayer { name, .. })) => {
                self.new_name = Some(name.clone());
                widgets::focus(&document.ctx, Field::id(NAME, ""));
                None
            }
            (Action::DeleteLayer, _) => document
                .edit("delete the layer", |project| target.change(project, |it| it.remove_layer(layer)))
                .and(None),
            _ => None,
        };
        if let Some(layer) = chosen {
            (self.layer, self.is_layer_chosen) = (layer, true);
        }
    }
}

/// A painted map keeps the base map's layers in the base map's order, so those are swapped there.
fn swap(project: &mut Project, level: &Level, pair: [usize; 2]) -> Result<(), Diagnostic> {
    let (own, under) = (level.which.target, Target::under(project, level.which.map));
    let shared = under.open(project)?;
    let namesake =
        |layer: usize| shared.layers().iter().position(|it| it.name == level.canvas.layers()[layer].name);
    match pair.map(namesake) {
        [Some(a), Some(b)] if own != under => under.write(project, shared.swap_layers(a, b)?),
        _ => own.change(project, |it| it.swap_layers(pair[0], pair[1])),
    }
}

fn role(layer: &TileLayer) -> &'static str {
    match layer {
        TileLayer { collision: true, .. } => "blocks, unseen",
        TileLayer { above: true, .. } => "over the player",
        _ => "",
    }
}
