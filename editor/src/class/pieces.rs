//! What the Class tab's pages share: bars, rows in columns, and the way to a question's form.

use egui::{Align2, Color32, FontId, Rect, RichText, Sense, Ui, WidgetType, vec2};
use pokelenny_pipeline::analysis::{QuestionFigures, percent};
use pokelenny_pipeline::diagnostic::Subject;

use crate::document::Document;
use crate::{theme, widgets};

pub(super) const ROW: f32 = 28.0;

pub(super) fn title(ui: &mut Ui, text: &str) {
    ui.label(RichText::new(text).font(theme::bold(16.0)).color(theme::NAVY));
}

/// A bar of which `share` is filled.
pub(super) fn paint_bar(ui: &Ui, rect: Rect, share: f64, color: Color32) {
    let track = Rect::from_center_size(rect.center(), vec2(rect.width(), 8.0));
    ui.painter().rect_filled(track, 4, theme::LINE.gamma_multiply(0.6));
    ui.painter().rect_filled(track.with_max_x(track.left() + track.width() * share as f32), 4, color);
}

/// A share of right answers, as a number and a bar.
pub(super) fn paint_share(ui: &Ui, rect: Rect, share: Option<f64>) {
    let (number, bar) = rect.split_left_right_at_x(rect.left() + 42.0);
    ui.painter().text(
        number.right_center(),
        Align2::RIGHT_CENTER,
        percent(share),
        theme::bold(13.0),
        theme::INK,
    );
    let color = match share {
        Some(0.7..) => theme::GREEN,
        Some(0.5..) => theme::AMBER,
        _ => theme::RED,
    };
    share.into_iter().for_each(|share| paint_bar(ui, bar.with_min_x(bar.left() + 8.0), share, color));
}

/// A name with its share of right answers.
pub(super) fn named_share(ui: &mut Ui, name: &str, share: Option<f64>) {
    let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), 18.0), Sense::hover());
    let [label, bar] = cells(rect, [0.5, 0.5]);
    paint_text(ui, label, name);
    paint_share(ui, bar, share);
    widgets::named(response, WidgetType::Label, &format!("{name}: {}", percent(share)));
}

pub(super) fn paint_text(ui: &Ui, rect: Rect, text: &str) {
    widgets::paint_line(ui, rect, text, FontId::proportional(13.5), theme::INK);
}

/// `row` in columns that have these shares of its width.
pub(super) fn cells<const N: usize>(row: Rect, shares: [f32; N]) -> [Rect; N] {
    let mut left = row.left();
    shares.map(|share| {
        left += share * row.width();
        row.with_min_x(left - share * row.width()).with_max_x(left - 10.0)
    })
}

pub(super) fn headings<const N: usize>(ui: &mut Ui, shares: [f32; N], names: [&str; N]) {
    let width = ui.available_width() - ui.spacing().scroll.allocated_width();
    let (rect, _) = ui.allocate_exact_size(vec2(width, 18.0), Sense::hover());
    for (cell, name) in cells(rect.shrink2(vec2(6.0, 0.0)), shares).into_iter().zip(names) {
        widgets::paint_line(ui, cell, name, theme::bold(12.0), theme::MUTED);
    }
}

/// A list of so many rows under its [`headings`], of which only those in view are shown.
pub(super) fn rows(ui: &mut Ui, name: &str, count: usize, mut row: impl FnMut(&mut Ui, usize)) {
    ui.spacing_mut().item_spacing.y = 0.0;
    let area = egui::ScrollArea::vertical().id_salt(name).auto_shrink(false);
    let area = area.scroll_bar_visibility(egui::scroll_area::ScrollBarVisibility::AlwaysVisible);
    area.show_rows(ui, ROW, count, |ui, shown| shown.for_each(|index| row(ui, index)));
}

/// A question's prompt, which leads to its form.
pub(super) fn question_link(ui: &mut Ui, document: &mut Document, question: &QuestionFigures) {
    if ui.link(format!("{:.160}", question.prompt.replace('\n', " "))).clicked() {
        open(document, question);
    }
}

pub(super) fn open(document: &mut Document, question: &QuestionFigures) {
    let project = document.project().clone();
    if project.opponents().flat_map(|it| &it.questions).any(|it| it.id == question.id) {
        document.selection.show(&project, &Subject::Question(question.id.clone()));
    } else {
        document.tell("That question is no longer in the project.");
    }
}
