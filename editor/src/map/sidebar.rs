//! The panel beside the map, which holds what the chosen tool needs.

use egui::{Button, ScrollArea, Ui, vec2};
use pokelenny_pack::ThingKind;
use pokelenny_pipeline::count;
use pokelenny_pipeline::map::End;
use pokelenny_pipeline::project::Project;

use super::level::Level;
use super::target::Target;
use super::toolbar::lit;
use super::tools::{Action, Tool};
use super::view::View;
use super::{standing, walls};
use crate::document::Document;
use crate::questions::Form;
use crate::{theme, things, widgets};

/// What a map's layout is, in a few words.
pub(super) fn layout_kind(project: &Project, map: usize) -> &'static str {
    match &project.maps()[map] {
        map if map.file.is_some() => "a file of its own",
        map if map.painted.is_some() => "painted over the base map",
        _ => "the base map as it is",
    }
}

/// A box that is ticked unless the designer has opted out.
fn unless(ui: &mut Ui, is_off: &mut bool, name: &str) -> egui::Response {
    let response = ui.checkbox(&mut !*is_off, name);
    *is_off ^= response.changed();
    response
}

impl View {
    pub(super) fn sidebar(&mut self, ui: &mut Ui, document: &mut Document, level: &Level, form: &mut Form) {
        ui.set_min_width(ui.available_width());
        let shared = Target::Base.maps(document.project()).len();
        if level.which.target == Target::Base && (shared > 1 || level.cast.is_absent) {
            let text = format!(
                "This is the base map, under {}. Where one is painted over, its own tiles stay.",
                count(shared, "map")
            );
            widgets::callout(ui, theme::AMBER, |ui| widgets::hint(ui, text));
        }
        if self.tool.stamps() {
            self.layers(ui, document, level);
            self.whole_props(ui);
            ui.separator();
            return self.palette(ui, document, level);
        }
        let area = ScrollArea::vertical().id_salt((self.tool as u8, &document.selection.thing));
        area.auto_shrink(false).drag_to_scroll(false).show(ui, |ui| match self.tool {
            Tool::Terrain => {
                self.brush_size(ui, document, level);
                let help = "Trees, flowers and other small props in its way are removed. Buildings stay.";
                unless(ui, &mut self.spares_plants, "Clear away plants").on_hover_text(help);
                self.terrains(ui, level);
            }
            Tool::Props => self.props(ui, level),
            Tool::Things => self.thing_kinds(ui, level),
            Tool::Eraser => self.eraser_choices(ui, document, level),
            Tool::Walls => self.wall_choices(ui, document, level),
            _ if self.tool == Tool::Select || self.selected.is_some() => self.selection(ui, document, level),
            _ => match document.selection.thing.as_ref().and_then(|id| level.cast.thing(id)) {
                Some(thing) => {
                    things::in_column(ui, document, form, thing);
                    self.wide_button(ui, Action::Delete, document, level);
                }
                None => self.map_card(ui, document, level),
            },
        });
    }

    fn buttons(&mut self, ui: &mut Ui, actions: &[Action], document: &Document, level: &Level) {
        ui.scope(|ui| {
            ui.spacing_mut().item_spacing.y = 4.0;
            actions.iter().for_each(|&action| self.wide_button(ui, action, document, level));
        });
    }

    fn map_card(&mut self, ui: &mut Ui, document: &mut Document, level: &Level) {
        let (project, [width, height]) = (document.project().clone(), level.canvas.size());
        if let Some(index) = level.which.map {
            let map = &project.maps()[index];
            ui.add(
                egui::Label::new(egui::RichText::new(format!("{}. {}", index + 1, map.name)).heading())
                    .truncate(),
            );
            widgets::hint(ui, format!("{width} × {height} tiles, {}", layout_kind(&project, index)));
            widgets::caption(ui, "Theme");
            ui.spacing_mut().combo_width = ui.available_width();
            if let Some(id) =
                widgets::menu(ui, "Theme", &map.theme, project.themes().iter().map(|it| (&it.id, &it.name)))
            {
                document.edit("change the theme", |project| {
                    project.edit_manifest(|it| it.maps[index].theme.clone_from(id))
                });
            }
        }
        widgets::caption(ui, "Layout");
        let layout = [
            Action::Resize,
            Action::Blank,
            Action::OwnCopy,
            Action::OwnFile,
            Action::Reset,
            Action::OpenInTiled,
        ];
        self.buttons(ui, &layout, document, level);
        widgets::caption(ui, "Who stands where");
        self.buttons(ui, &[Action::AutoPlace], document, level);
        if project.maps().len() > 1 && !level.cast.is_absent {
            widgets::hint(
                ui,
                "Drag the exit or the entrance to any open column. It slides to the last open tile there.",
            );
        }
        for (end, is_missing) in [
            (End::Entrance, level.cast.is_shut_out),
            (End::Exit, level.cast.leads_on && level.cast.ways_out.is_empty()),
        ] {
            if is_missing && ui.add(widgets::primary(&format!("Mark an {}", end.class()))).clicked() {
                standing::mark_end(document, level, end);
            }
        }
        let ends = [(End::Entrance, level.loaded.entrance), (End::Exit, level.loaded.exit)];
        for (end, _) in ends.into_iter().filter(|it| it.1.is_some()) {
            if ui.button(format!("Use the open edge as {}", end.class())).clicked() {
                let target = level.which.target;
                document.edit(&format!("remove the {}", end.class()), |project| {
                    target.change(project, |it| it.remove_end(end))
                });
            }
        }
    }

    fn selection(&mut self, ui: &mut Ui, document: &Document, level: &Level) {
        ui.heading(if self.selected.as_ref().is_some_and(|it| it.is_prop) { "Prop" } else { "Selection" });
        widgets::hint(
            ui,
            match self.selected.as_ref().map(|it| it.block.size) {
                Some([width, height]) => {
                    format!("{width} × {height} tiles, with all their layers. Drag to move them.")
                }
                None => {
                    "Drag a rectangle on the map. A prop that reaches out of it stays where it is.".to_owned()
                }
            },
        );
        let actions = [
            Action::Copy,
            Action::Cut,
            Action::Paste,
            Action::FlipAcross,
            Action::FlipOver,
            Action::Delete,
            Action::SelectAll,
        ];
        self.buttons(ui, &actions, document, level);
    }

    fn brush_size(&mut self, ui: &mut Ui, document: &Document, level: &Level) {
        ui.horizontal(|ui| {
            widgets::caption(ui, "Brush");
            widgets::from_right(ui, |ui| {
                self.small_button(ui, Action::LargerBrush, document, level);
                ui.label(format!("{0} × {0}", self.spread + 1));
                self.small_button(ui, Action::SmallerBrush, document, level);
            });
        });
    }

    fn whole_props(&mut self, ui: &mut Ui) {
        let help = "Painting over a tile of a house or a tree, or erasing one, removes all of it.";
        unless(ui, &mut self.cuts_props, "Never cut a prop").on_hover_text(help);
    }

    fn eraser_choices(&mut self, ui: &mut Ui, document: &mut Document, level: &Level) {
        self.brush_size(ui, document, level);
        widgets::caption(ui, "It erases");
        ui.radio_value(&mut self.erases_tiles, false, "Whole props, and not the ground");
        ui.radio_value(&mut self.erases_tiles, true, "Tiles of the chosen layer");
        ui.separator();
        self.layers(ui, document, level);
        self.whole_props(ui);
    }

    fn wall_choices(&mut self, ui: &mut Ui, document: &mut Document, level: &Level) {
        widgets::caption(ui, "A click changes");
        ui.radio_value(&mut self.whole_tile, false, "This cell");
        widgets::hint(ui, "An unseen wall, on a layer named Collision. Drag to make or remove several.");
        ui.radio_value(&mut self.whole_tile, true, "Every tile like it");
        widgets::hint(
            ui,
            "The tile itself, on every map. Opening a tile deletes any collision shapes that Tiled gave it.",
        );
        ui.separator();
        walls::choices(ui, document, level);
    }

    fn thing_kinds(&mut self, ui: &mut Ui, level: &Level) {
        widgets::caption(ui, "A click on the map places");
        let has_boss = level.cast.things.iter().any(|it| it.entry.kind == ThingKind::Boss);
        if has_boss && self.thing_kind == ThingKind::Boss {
            self.thing_kind = ThingKind::Sign;
        }
        for &kind in ThingKind::ALL {
            let face =
                egui::RichText::new(format!("{}  {}", things::kind_icon(kind), things::kind_name(kind)));
            let button = Button::new(face.font(theme::bold(15.0))).min_size(vec2(ui.available_width(), 32.0));
            let button = if kind == self.thing_kind { lit(button) } else { button };
            let button = ui.add_enabled(kind != ThingKind::Boss || !has_boss, button);
            let button =
                widgets::named(button, egui::WidgetType::Button, &format!("Place a {}", kind.name()));
            if button.on_disabled_hover_text("This map has its boss.").clicked() {
                self.thing_kind = kind;
            }
            ui.add_space(-3.0);
            widgets::hint(ui, things::kind_help(kind));
            ui.add_space(3.0);
        }
    }
}
