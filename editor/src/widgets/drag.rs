//! Dragging maps, opponents and questions between the rows of lists.

use egui::{Color32, Rect, Response, Stroke, Ui, pos2};

use crate::theme;

/// egui's drag-and-drop payload while a row of the tree, or a question, is dragged. Each holds an id.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Dragged {
    Map(String),
    Opponent(String),
    Question(String),
}

/// Shows `name` at the pointer while `response` is dragged, and carries `payload` to where it is dropped.
pub(crate) fn draggable(response: &Response, name: &str, payload: impl FnOnce() -> Dragged) {
    if response.drag_started() {
        egui::DragAndDrop::set_payload(&response.ctx, payload());
    }
    if let Some(pointer) = response.interact_pointer_pos().filter(|_| response.dragged()) {
        let painter = response.ctx.layer_painter(egui::LayerId::new(egui::Order::Tooltip, response.id));
        let short: String = name.chars().take(40).collect();
        let galley = painter.layout_no_wrap(short, theme::bold(13.0), Color32::WHITE);
        let rect = egui::Rect::from_min_size(pointer + egui::vec2(20.0, 16.0), galley.size());
        painter.rect_filled(rect.expand(5.0), 6, theme::BLUE);
        painter.galley(rect.min, galley, Color32::WHITE);
    }
}

/// Marks a row while something that it `takes` is over it, and gives that thing once it is dropped. What goes
/// `beside` the row is marked with a line, and the rest with a frame.
pub(crate) fn dropped(
    ui: &Ui,
    row: &Response,
    takes: impl Fn(&Dragged) -> bool,
    beside: impl Fn(&Dragged) -> bool,
) -> Option<Dragged> {
    let dragged = row.dnd_hover_payload::<Dragged>().filter(|it| takes(it))?;
    let (rect, stroke) = (row.rect, Stroke::new(2.0, theme::BLUE));
    if beside(&dragged) {
        let y = if is_in_lower_half(ui, rect) { rect.bottom() - 1.0 } else { rect.top() + 1.0 };
        ui.painter().line_segment([pos2(rect.left(), y), pos2(rect.right(), y)], stroke);
    } else {
        ui.painter().rect_stroke(rect, 6, stroke, egui::StrokeKind::Inside);
    }
    row.dnd_release_payload::<Dragged>().map(|it| (*it).clone())
}

pub(crate) fn is_in_lower_half(ui: &Ui, rect: Rect) -> bool {
    ui.ctx().pointer_interact_pos().is_some_and(|pos| pos.y > rect.center().y)
}
