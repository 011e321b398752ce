//! The Project tab: the game's title, its language, font and base map, and how the player looks.

use egui::{ScrollArea, Ui};
use pokelenny_pipeline::project::Manifest;

use crate::command::{Command, Purpose};
use crate::document::Document;
use crate::opponents::look;
use crate::widgets::{self, Field, Side};
use crate::{attach, language, problems};

pub(crate) fn show(ui: &mut Ui, document: &mut Document) {
    let project = document.project().clone();
    let Some(manifest) = project.manifest() else { return problems::unreadable_manifest(ui, document) };
    ScrollArea::vertical().auto_shrink(false).drag_to_scroll(false).show(ui, |ui| {
        widgets::split(ui, 0.42, |ui, side| match side {
            Side::Left => {
                widgets::card(ui, |ui| game(ui, document, manifest));
                widgets::card(ui, |ui| language::card(ui, document));
                widgets::card(ui, |ui| font(ui, document, manifest));
                widgets::card(ui, |ui| base_map(ui, manifest));
                widgets::hint(ui, format!("This project is kept in {}", project.root().display()));
            }
            Side::Right => widgets::card(ui, |ui| player(ui, document, manifest)),
        });
    });
}

fn game(ui: &mut Ui, document: &mut Document, manifest: &Manifest) {
    ui.heading("The game");
    widgets::enter_moves_on(ui, &[Field::id("Title", ""), Field::id("Subtitle", "")]);
    let (mut title, mut subtitle, mut reaper) =
        (manifest.title.clone(), manifest.subtitle.clone(), manifest.reaper);
    if Field::new("Title", "").show(ui, &mut title).changed() {
        document.edit("change the title", |project| project.edit_manifest(|it| it.title = title));
    }
    if Field::new("Subtitle", "").example("A line under the title").show(ui, &mut subtitle).changed() {
        document.edit("change the subtitle", |project| project.edit_manifest(|it| it.subtitle = subtitle));
    }
    if ui.checkbox(&mut reaper, "Include Reaper mode").changed() {
        document.edit("switch Reaper mode", |project| project.edit_manifest(|it| it.reaper = reaper));
    }
    widgets::hint(ui, "A second game on the title screen: mental arithmetic for a high score.");
}

fn font(ui: &mut Ui, document: &mut Document, manifest: &Manifest) {
    ui.heading("Font");
    ui.label(
        manifest.font.as_deref().unwrap_or("The built-in font: Latin, Greek, Cyrillic and maths signs."),
    );
    widgets::hint(
        ui,
        "For other scripts, Problems offers a font from this computer. Or choose one that you may share.",
    );
    ui.horizontal_wrapped(|ui| {
        if ui.button("Choose a font…").clicked() {
            Command::Pick(Purpose::Font).send(ui.ctx());
        }
        if manifest.font.is_some() && ui.button("Use the built-in font").clicked() {
            attach::font(document, None);
        }
    });
}

fn base_map(ui: &mut Ui, manifest: &Manifest) {
    ui.heading("Base map");
    ui.label(&manifest.base_map);
    widgets::hint(
        ui,
        "It lies under every map that has no file of its own. Paint it on the Map tab, or in Tiled.",
    );
    if ui.button("Use another Tiled map…").clicked() {
        Command::Pick(Purpose::BaseMap).send(ui.ctx());
    }
}

fn player(ui: &mut Ui, document: &mut Document, manifest: &Manifest) {
    ui.heading("The player");
    look::preview(ui, document, &manifest.player, None, 0);
    if let Some(look) = look::picker(ui, document, &manifest.player) {
        document.edit("change the player's look", |project| project.edit_manifest(|it| it.player = look));
    }
}
