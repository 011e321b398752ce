//! The pipeline's diagnostics as a list; a click goes to what each is about.

use egui::{
    Align, Color32, CursorIcon, FontId, Layout, Rect, ScrollArea, Sense, Ui, UiBuilder, WidgetType, pos2,
    vec2,
};
use pokelenny_pipeline::count;
use pokelenny_pipeline::diagnostic::{Diagnostic, Subject};
use pokelenny_pipeline::project::Project;

use super::advice::advice;
use super::mend::go_to;
use super::note::{explain, file_and_line, mend_button, sign};
use crate::document::Document;
use crate::theme;
use crate::widgets::{self, sentence};

const ROW_HEIGHT: f32 = 42.0;

/// What the status bar says of the problems, and in which colour.
pub(crate) fn summary(document: &Document) -> (String, Color32) {
    let errors = document.problems().iter().filter(|it| it.is_error()).count();
    match (errors, document.problems().len() - errors) {
        _ if document.checked_revision() == 0 => ("checking…".to_owned(), theme::MUTED),
        (0, 0) => ("none ✔".to_owned(), theme::GREEN),
        (0, warnings) => (count(warnings, "warning"), theme::AMBER),
        (errors, 0) => (count(errors, "error"), theme::RED),
        (errors, warnings) => {
            (format!("{}, {}", count(errors, "error"), count(warnings, "warning")), theme::RED)
        }
    }
}

pub(crate) fn show(ui: &mut Ui, document: &mut Document) {
    if document.problems().is_empty() {
        widgets::hint(ui, "Nothing to mend. The game is ready to hand out.");
    }
    let mut clicked = None;
    ui.spacing_mut().item_spacing.y = 0.0;
    let problems = document.problems();
    ScrollArea::vertical().auto_shrink(false).show_rows(ui, ROW_HEIGHT, problems.len(), |ui, rows| {
        for problem in &problems[rows] {
            if row(ui, document.project(), problem) {
                clicked = Some(problem.clone());
            }
        }
    });
    if let Some(problem) = clicked {
        go_to(document, &problem);
    }
}

fn row(ui: &mut Ui, project: &Project, problem: &Diagnostic) -> bool {
    let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), ROW_HEIGHT), Sense::click());
    if response.hovered() || response.has_focus() {
        ui.painter().rect_filled(rect, 6, theme::SKY);
    }
    let mut end = ui
        .new_child(UiBuilder::new().max_rect(rect.shrink(8.0)).layout(Layout::right_to_left(Align::Center)));
    mend_button(&mut end, problem);
    let (rect, (sign, color)) = (rect.with_max_x(end.min_rect().left()), sign(problem));
    let line = |left: f32, right: f32, row: f32| {
        let top = rect.top() + 3.0 + row * 18.0;
        Rect::from_min_max(pos2(rect.left() + left, top), pos2(rect.right() - right, top + 18.0))
    };
    let (body, small) = (FontId::proportional(14.0), FontId::proportional(12.5));
    widgets::paint_line(ui, line(8.0, 0.0, 0.0), sign, body.clone(), color);
    widgets::paint_line(ui, line(30.0, 8.0, 0.0), &sentence(&problem.message), body, theme::INK);
    let second = format!("{}  ·  {}", place(project, problem), advice(problem));
    widgets::paint_line(ui, line(30.0, 8.0, 1.0), &second, small, theme::MUTED);
    let response = widgets::named(response, WidgetType::Button, &problem.message);
    response.on_hover_cursor(CursorIcon::PointingHand).on_hover_ui(|ui| explain(ui, problem, true)).clicked()
}

/// Where a problem is, by a name that the designer gave if there is one.
fn place(project: &Project, problem: &Diagnostic) -> String {
    let name = match &problem.subject {
        Some(Subject::Map(id)) => project.maps().iter().find(|it| it.id == *id).map(|it| it.name.clone()),
        Some(Subject::Opponent(id)) => project.opponent(id).map(|it| it.name.clone()),
        Some(Subject::Question(id)) => project.opponents().find_map(|opponent| {
            let index = opponent.questions.iter().position(|it| it.id == *id)?;
            Some(format!("{}, question {}", opponent.name, index + 1))
        }),
        Some(Subject::Tile(pos)) => Some(format!("Tile {pos}")),
        Some(Subject::MapTile(id, pos)) => {
            project.maps().iter().find(|it| it.id == *id).map(|it| format!("{}, tile {pos}", it.name))
        }
        Some(Subject::Thing(id)) => project
            .maps()
            .iter()
            .find(|map| map.things.iter().any(|it| it.id == *id))
            .map(|it| it.name.clone()),
        _ => None,
    };
    name.unwrap_or_else(|| file_and_line(problem))
}
