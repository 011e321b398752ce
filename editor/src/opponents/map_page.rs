//! A map's name, theme and place in the journey.

use egui::{Button, FontId, Sense, Stroke, StrokeKind, Ui, WidgetInfo, WidgetType, vec2};
use pokelenny_pack::Theme;
use pokelenny_pipeline::diagnostic::Subject;
use pokelenny_pipeline::project::{MapEntry, Project};

use super::{actions, tree};
use crate::command::{Command, Purpose};
use crate::document::Document;
use crate::widgets::{self, Field};
use crate::{figures, problems, theme};

pub(super) fn show(ui: &mut Ui, document: &mut Document) {
    let project = document.project().clone();
    if project.manifest().is_none() {
        return problems::unreadable_manifest(ui, document);
    }
    let is_new = project.opponents().next().is_none();
    if is_new {
        widgets::card(ui, |ui| first_steps(ui, document));
        ui.add_space(3.0);
    }
    let Some(index) = document.selection.map_index(&project) else { return };
    let map = &project.maps()[index];
    widgets::card(ui, |ui| {
        ui.horizontal(|ui| title(ui, document, &project, index));
        let mut name = map.name.clone();
        if Field::new("Map name", &map.id).show(ui, &mut name).changed() {
            document.edit("rename the map", |project| project.edit_manifest(|it| it.maps[index].name = name));
        }
        widgets::caption(ui, "Theme: its season, light, weather and battle scenery");
        ui.horizontal_wrapped(|ui| {
            for theme in project.themes() {
                if theme_button(ui, document, theme, map) {
                    let set =
                        |it: &mut Project| it.edit_manifest(|it| it.maps[index].theme.clone_from(&theme.id));
                    document.edit("change the theme", set);
                }
            }
        });
    });
    if !is_new {
        problems::about(ui, document, &Subject::Map(map.id.clone()));
    }
}

fn first_steps(ui: &mut Ui, document: &mut Document) {
    ui.heading("Your game needs some questions");
    ui.label("Players walk the maps and meet opponents, who ask your questions. Bring in questions that you already have, or write the first opponent's yourself.");
    ui.horizontal(|ui| {
        if ui.add(widgets::primary("Import a spreadsheet…")).clicked() {
            Command::Pick(Purpose::Import).send(ui.ctx());
        }
        if ui.button("Write the first opponent").clicked() {
            actions::add_opponent(ui.ctx(), document);
        }
    });
}

fn title(ui: &mut Ui, document: &mut Document, project: &Project, index: usize) {
    let (maps, id) = (project.maps().len(), &project.maps()[index].id);
    ui.heading(format!("Map {} of {maps}", index + 1));
    let (count, is_right) = tree::bucket(project, index);
    widgets::badge(ui, &format!("{count} opponents"), if is_right { theme::GREEN } else { theme::RED });
    widgets::from_right(ui, |ui| {
        let delete = ui.add_enabled(maps > 1, Button::new("Delete map"));
        if delete
            .on_hover_text("Its opponents move to the map beside it. Its layout, signs and boss go")
            .clicked()
        {
            actions::delete_map(document, index);
        }
        if ui.add_enabled(index + 1 < maps, Button::new("Move later")).clicked() {
            actions::move_map(document, id, index + 1);
        }
        if ui.add_enabled(index > 0, Button::new("Move earlier")).clicked() {
            actions::move_map(document, id, index - 1);
        }
    });
}

fn theme_button(ui: &mut Ui, document: &Document, option: &Theme, map: &MapEntry) -> bool {
    let (rect, response) = ui.allocate_exact_size(vec2(180.0, 104.0), Sense::click());
    let selected = option.id == map.theme;
    let lit = selected || response.hovered() || response.has_focus();
    let stroke = if selected { Stroke::new(2.0, theme::BLUE) } else { Stroke::NONE };
    ui.painter().rect(rect, 8, if lit { theme::SKY } else { theme::DESK }, stroke, StrokeKind::Inside);
    let (picture, name) = rect.shrink(5.0).split_top_bottom_at_y(rect.bottom() - 27.0);
    if let Some(backdrop) = figures::image(ui.ctx(), document, &option.backdrop) {
        figures::cover(ui, &backdrop, picture, 5);
    }
    let text = format!("{}{}", if selected { "✔ " } else { "" }, option.name);
    widgets::paint_line(ui, name.translate(vec2(3.0, 2.0)), &text, FontId::proportional(13.0), theme::INK);
    response.widget_info(|| WidgetInfo::selected(WidgetType::RadioButton, true, selected, &option.name));
    response.clicked()
}
