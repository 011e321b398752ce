//! The list of the selected opponent's questions.

use egui::{Align2, FontId, Id, ScrollArea, Ui, vec2};

use super::actions;
use crate::document::Document;
use crate::widgets::{self, Dragged};
use crate::{problems, theme};

const ROW_HEIGHT: f32 = 27.0;

/// Its rows keep within `height`, as long as a few of them show.
pub(crate) fn show(ui: &mut Ui, document: &mut Document, height: f32) {
    ui.horizontal(|ui| {
        widgets::caption(ui, "Their questions");
        let add = widgets::from_right(ui, |ui| ui.add(widgets::primary("+ Question")));
        let add = widgets::named(add, egui::WidgetType::Button, "Add question");
        if add.on_hover_text("Add a question (Ctrl+Enter)").clicked() {
            actions::add(ui.ctx(), document);
        }
    });
    let project = document.project().clone();
    let Some((opponent, selected)) = actions::selected(&project, &document.selection) else { return };
    let (pool, height) = (&opponent.questions, height.clamp(3.5 * ROW_HEIGHT, 6.5 * ROW_HEIGHT));
    let mut area =
        ScrollArea::vertical().max_height(height).min_scrolled_height(height).drag_to_scroll(false);
    let shown_last =
        ui.data_mut(|data| std::mem::replace(data.get_temp_mut_or(ui.id(), usize::MAX), selected));
    if shown_last != selected && !ui.input(|input| input.pointer.any_down() || input.pointer.any_released()) {
        area = area.vertical_scroll_offset(((selected as f32 + 0.5) * ROW_HEIGHT - height / 2.0).max(0.0));
    }
    ui.spacing_mut().item_spacing.y = 0.0;
    area.show_rows(ui, ROW_HEIGHT, pool.len(), |ui, rows| {
        for index in rows {
            let id = &pool[index].id;
            let text =
                format!("{}. {}", index + 1, widgets::or(&pool[index].body().prompt.plain(), "New question"));
            let row =
                widgets::list_row(ui, Id::new(("question row", index)), &text, ROW_HEIGHT, index == selected);
            let font = FontId::proportional(13.0);
            let (sign, color) = document.question_problem(id).map_or(("", theme::INK), problems::sign);
            let inner = row.rect.shrink2(vec2(8.0, 0.0));
            let sign =
                ui.painter().text(inner.right_center(), Align2::RIGHT_CENTER, sign, font.clone(), color);
            widgets::paint_line(ui, inner.with_max_x(sign.left()), &text, font, theme::INK);
            if row.clicked() {
                document.selection.question = Some(id.clone());
            }
            widgets::draggable(&row, &text, || Dragged::Question(id.clone()));
            let is_question = |it: &Dragged| matches!(it, Dragged::Question(_));
            if let Some(Dragged::Question(moved)) = widgets::dropped(ui, &row, is_question, is_question) {
                actions::reorder(
                    document,
                    &moved,
                    index + usize::from(widgets::is_in_lower_half(ui, row.rect)),
                );
            }
        }
    });
}
