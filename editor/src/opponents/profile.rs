//! An opponent's lines, map, look and portrait.

use egui::{ComboBox, Ui};
use pokelenny_pipeline::project::{OpponentFile, Project};

use super::controls::text;
use super::{actions, crop, look};
use crate::command::{Command, Purpose};
use crate::document::Document;
use crate::widgets::{self, Field, Side};

pub(super) fn show(ui: &mut Ui, document: &mut Document, id: &str) {
    let project = document.project().clone();
    let Some(opponent) = project.opponent(id) else { return };
    widgets::split(ui, 0.4, |ui, side| match side {
        Side::Left => widgets::card(ui, |ui| {
            let map = project.map_of(id);
            look::preview(ui, document, &opponent.look, opponent.portrait.as_deref(), map.unwrap_or(0));
            portrait(ui, document, opponent);
            lines(ui, document, id);
            map_menu(ui, document, &project, id);
        }),
        Side::Right => {
            if let Some(look) = widgets::card(ui, |ui| look::picker(ui, document, &opponent.look)) {
                document.edit("change the look", |project| project.edit_opponent(id, |it| it.look = look));
            }
        }
    });
}

fn lines(ui: &mut Ui, document: &mut Document, id: &str) {
    widgets::enter_moves_on(ui, &[Field::id("Greeting", id), Field::id("Parting line", id)]);
    let greeting = Field::new("Greeting", id).rows(2).example("Said with the challenge");
    text(ui, document, id, greeting, |it| &mut it.greeting);
    let parting = Field::new("Parting line", id).rows(2).example("Said when defeated");
    text(ui, document, id, parting, |it| &mut it.parting);
}

fn portrait(ui: &mut Ui, document: &mut Document, opponent: &OpponentFile) {
    ui.horizontal_wrapped(|ui| {
        let tip = "A photo or drawing of your own, shown in battle instead of the figure";
        if ui.button("Choose a portrait…").on_hover_text(tip).clicked() {
            Command::Pick(Purpose::Portrait(opponent.id.clone())).send(ui.ctx());
        }
        let Some(name) = &opponent.portrait else { return };
        if ui.button("Crop…").on_hover_text("Keep only a part of the picture").clicked() {
            crop::begin(document, &opponent.id, name);
        }
        if ui.button("Remove portrait").clicked() {
            crate::attach::remove_portrait(document, &opponent.id);
        }
    });
}

fn map_menu(ui: &mut Ui, document: &mut Document, project: &Project, id: &str) {
    let caption = widgets::caption(ui, "Stands on");
    ui.add_space(-4.0);
    let now = project.map_of(id);
    let name = |index: usize| format!("{}. {}", index + 1, project.maps()[index].name);
    let menu = ComboBox::from_id_salt("map of opponent").width(ui.available_width()).truncate();
    let shown = menu.selected_text(now.map_or("No map".to_owned(), name)).show_ui(ui, |ui| {
        for index in 0..project.maps().len() {
            if ui.selectable_label(now == Some(index), name(index)).clicked() && now != Some(index) {
                actions::move_opponent(document, id, index, usize::MAX);
            }
        }
    });
    shown.response.labelled_by(caption.id);
}
