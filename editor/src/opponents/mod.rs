//! The Opponents tab, and the tree of maps that it shares with the Map tab.

mod actions;
mod controls;
mod crop;
pub(crate) mod look;
mod map_page;
mod profile;
pub(crate) mod tree;

use egui::{Key, Modifiers, RichText, ScrollArea, Ui, vec2};
use pokelenny_pipeline::diagnostic::Subject;
use pokelenny_pipeline::project::OpponentFile;

use crate::document::Document;
use crate::figures::{self, Pose};
use crate::questions::{self, Form, PlayerView};
use crate::widgets::{self, Field, Side};
use crate::{problems, theme, things};
use controls::{opponent_buttons, text};
pub(crate) use crop::Crop;

/// The height of the margins and headings of the two cards beside the form.
const CARDS: f32 = 122.0;

/// Shows the selected opponent, or else the selected map.
pub(crate) fn show(ui: &mut Ui, document: &mut Document, form: &mut Form) {
    keys(ui, document);
    let project = document.project().clone();
    let opponent = document.selection.opponent.as_deref().and_then(|id| project.opponent(id));
    let area = |name| {
        let area = ScrollArea::vertical().id_salt((name, opponent.map(|it| &it.id)));
        area.auto_shrink(false).drag_to_scroll(false)
    };
    let Some(opponent) = opponent else {
        let mut things = project.maps().iter().flat_map(|map| &map.things);
        let thing = things.find(|it| Some(&it.id) == document.selection.thing.as_ref());
        let page = |ui: &mut Ui| match thing {
            Some(thing) => things::as_page(ui, document, form, thing),
            None => map_page::show(ui, document),
        };
        return area("map").show(ui, page).inner;
    };
    widgets::card(ui, |ui| header(ui, document, opponent));
    ui.add_space(3.0);
    let subject = Subject::Opponent(opponent.id.clone());
    if document.selection.profile {
        area("profile").show(ui, |ui| {
            profile::show(ui, document, &opponent.id);
            problems::about(ui, document, &subject);
        });
        return;
    }
    // Each side scrolls by itself, so that the preview stays beside a long form.
    widgets::split(ui, 0.54, |ui, side| match side {
        Side::Left => area("form").show(ui, |ui| widgets::card(ui, |ui| form.show(ui, document))).inner,
        Side::Right => {
            let spare = ui.available_height() - PlayerView::height(ui.available_width()) - CARDS;
            // A bar that took room would shrink the preview until the bar was not needed.
            ui.spacing_mut().scroll.floating = true;
            area("list").show(ui, |ui| {
                ui.spacing_mut().scroll.floating = false;
                widgets::card(ui, |ui| questions::list::show(ui, document, spare));
                ui.add_space(3.0);
                widgets::card(ui, |ui| form.player_view.show(ui, document));
                problems::about(ui, document, &subject);
            });
        }
    });
}

fn keys(ui: &Ui, document: &mut Document) {
    if widgets::pressed(ui, Modifiers::COMMAND | Modifiers::SHIFT, Key::Enter) {
        actions::add_opponent(ui.ctx(), document);
    }
    for (key, step) in [(Key::PageUp, -1), (Key::PageDown, 1)] {
        if widgets::pressed(ui, Modifiers::COMMAND, key) {
            let project = document.project().clone();
            let all: Vec<_> = project.maps().iter().flat_map(|map| &map.opponents).collect();
            let now = all.iter().position(|&id| Some(id) == document.selection.opponent.as_ref());
            if let Some(id) = now.map_or(Some(0), |at| at.checked_add_signed(step)).and_then(|at| all.get(at))
            {
                document.selection.pick_opponent(&project, id);
            }
        } else if widgets::pressed(ui, Modifiers::NONE, key) {
            questions::actions::step(ui.ctx(), document, step);
        }
    }
}

fn header(ui: &mut Ui, document: &mut Document, opponent: &OpponentFile) {
    let id = &opponent.id;
    let next = match &document.selection.question {
        Some(question) if !document.selection.profile => questions::actions::prompt_id(question),
        _ => Field::id("Greeting", id),
    };
    widgets::enter_moves_on(ui, &[Field::id("Name", id), Field::id("Role", id), next]);
    ui.horizontal_top(|ui| {
        let (rect, _) =
            ui.allocate_exact_size(Pose::Head.size() * 2.0 - vec2(0.0, 6.0), egui::Sense::hover());
        ui.painter().rect_filled(rect, 10, theme::SKY);
        let head = egui::Rect::from_min_size(rect.min, Pose::Head.size() * 2.0);
        figures::paint(&ui.painter_at(rect), document, &opponent.look, Pose::Head, head);
        ui.add_space(6.0);
        ui.vertical(|ui| {
            widgets::split(ui, 0.5, |ui, side| match side {
                Side::Left => text(ui, document, id, Field::new("Name", id), |it| &mut it.name),
                Side::Right => {
                    let field = Field::new("Role", id).example("What they do, such as River guide");
                    text(ui, document, id, field, |it| &mut it.role);
                }
            });
            ui.add_space(2.0);
            ui.horizontal(|ui| pages(ui, document, opponent));
        });
    });
}

fn pages(ui: &mut Ui, document: &mut Document, opponent: &OpponentFile) {
    let questions = format!("Questions ({})", opponent.questions.len());
    for (profile, name) in [(false, questions.as_str()), (true, "Look and lines")] {
        ui.selectable_value(
            &mut document.selection.profile,
            profile,
            RichText::new(name).font(theme::bold(14.0)),
        );
    }
    widgets::from_right(ui, |ui| opponent_buttons(ui, document, &opponent.id));
}
