//! Cards, labels, buttons and rows.

use egui::{
    Align, Button, Color32, Frame, Id, Key, Label, Layout, Modifiers, Response, RichText, Stroke, Ui,
    WidgetInfo, WidgetType,
};

use crate::theme;

/// A paper card as wide as its place.
pub(crate) fn card<R>(ui: &mut Ui, contents: impl FnOnce(&mut Ui) -> R) -> R {
    let frame = Frame::new().fill(theme::PAPER).stroke(Stroke::new(1.0, theme::LINE));
    let filled = |ui: &mut Ui| {
        ui.set_width(ui.available_width());
        contents(ui)
    };
    frame.corner_radius(10).inner_margin(14).show(ui, filled).inner
}

/// The frame of a panel that holds cards.
pub(crate) fn desk() -> Frame {
    Frame::new().fill(theme::DESK).inner_margin(12)
}

/// The frame of a panel at the side of the window.
pub(crate) fn sidebar() -> Frame {
    Frame::new().fill(theme::PAPER).inner_margin(12)
}

/// A tinted box for something that needs attention.
pub(crate) fn callout<R>(ui: &mut Ui, color: Color32, contents: impl FnOnce(&mut Ui) -> R) -> R {
    let filled = |ui: &mut Ui| {
        ui.set_width(ui.available_width());
        contents(ui)
    };
    Frame::new().fill(theme::wash(color)).corner_radius(8).inner_margin(10).show(ui, filled).inner
}

/// The one button of a place that most people want.
pub(crate) fn primary(text: &str) -> Button<'static> {
    let text = RichText::new(text).font(theme::bold(14.0)).color(Color32::WHITE);
    Button::new(text).fill(theme::BLUE)
}

/// A small title over a field or a group.
pub(crate) fn caption(ui: &mut Ui, text: &str) -> Response {
    ui.label(RichText::new(text).font(theme::bold(12.0)).color(theme::MUTED))
}

/// A quiet sentence of help.
pub(crate) fn hint(ui: &mut Ui, text: impl Into<String>) -> Response {
    ui.add(Label::new(RichText::new(text).size(13.0).color(theme::MUTED)).wrap())
}

/// A short count or state on a tinted pill.
pub(crate) fn badge(ui: &mut Ui, text: &str, color: Color32) -> Response {
    let galley = ui.painter().layout_no_wrap(text.to_owned(), theme::bold(12.0), color);
    let (rect, response) =
        ui.allocate_exact_size(galley.size() + egui::vec2(14.0, 5.0), egui::Sense::hover());
    ui.painter().rect_filled(rect, 9, theme::wash(color));
    ui.painter().galley(rect.center() - galley.size() / 2.0, galley, color);
    named(response, WidgetType::Label, text)
}

/// A button that shows `symbol`, and is called `name` in its tooltip and to tests.
pub(crate) fn icon_button(ui: &mut Ui, enabled: bool, symbol: &str, name: &str) -> Response {
    let button = Button::new(symbol).min_size(egui::Vec2::splat(26.0));
    named(ui.add_enabled(enabled, button), WidgetType::Button, name).on_hover_text(name)
}

/// A menu of `options` that shows the one that holds `now`. Gives another once it is chosen.
pub(crate) fn menu<T: PartialEq, S: AsRef<str>>(
    ui: &mut Ui,
    name: &str,
    now: T,
    options: impl IntoIterator<Item = (T, S)>,
) -> Option<T> {
    let options = Vec::from_iter(options);
    let text = options.iter().find(|it| it.0 == now).map_or("", |it| it.1.as_ref());
    let shown = egui::ComboBox::from_id_salt(name).selected_text(text).show_ui(ui, |ui| {
        let is_clicked =
            |(option, text): &(T, S)| ui.selectable_label(*option == now, text.as_ref()).clicked();
        options.into_iter().filter(is_clicked).last()
    });
    named(shown.response, WidgetType::ComboBox, name);
    shown.inner?.map(|it| it.0).filter(|it| *it != now)
}

/// Gives a widget the name that tests find it by.
pub(crate) fn named(response: Response, kind: WidgetType, name: &str) -> Response {
    response.widget_info(|| WidgetInfo::labeled(kind, response.enabled(), name));
    response
}

/// Lays `contents` out from the right end of the row.
pub(crate) fn from_right<R>(ui: &mut Ui, contents: impl FnOnce(&mut Ui) -> R) -> R {
    ui.with_layout(Layout::right_to_left(Align::Center), contents).inner
}

/// Paints `text` on one line of `rect`, cut short with an ellipsis where it does not fit.
pub(crate) fn paint_line(ui: &Ui, rect: egui::Rect, text: &str, font: egui::FontId, color: Color32) {
    let mut job = egui::text::LayoutJob::simple_singleline(text.replace('\n', " "), font, color);
    job.wrap = egui::text::TextWrapping::truncate_at_width(rect.width().max(1.0));
    let galley = ui.painter().layout_job(job);
    ui.painter().galley(egui::pos2(rect.left(), rect.center().y - galley.size().y / 2.0), galley, color);
}

/// Whether a panel's shortcut was pressed. It never is behind a dialog.
pub(crate) fn pressed(ui: &Ui, modifiers: Modifiers, key: Key) -> bool {
    ui.memory(|memory| memory.top_modal_layer().is_none_or(|it| it == ui.layer_id()))
        && ui.input_mut(|input| input.modifiers.matches_exact(modifiers) && input.consume_key(modifiers, key))
}

/// One line of a list: selected, hovered or plain. The caller paints its contents.
pub(crate) fn list_row(ui: &mut Ui, id: Id, name: &str, height: f32, selected: bool) -> Response {
    let (_, rect) = ui.allocate_space(egui::vec2(ui.available_width(), height));
    // Tab would have to pass through every row; Page Up and Page Down walk the lists instead.
    let response = ui.interact(rect, id, egui::Sense::CLICK | egui::Sense::DRAG);
    if selected || response.hovered() {
        ui.painter().rect_filled(rect, 6, if selected { theme::SKY } else { theme::DESK });
    }
    response.widget_info(|| WidgetInfo::selected(WidgetType::SelectableLabel, true, selected, name));
    response
}

/// `text`, or `stand_in` if it is blank.
pub(crate) fn or<'a>(text: &'a str, stand_in: &'a str) -> &'a str {
    if text.trim().is_empty() { stand_in } else { text }
}

/// Two columns of which the left takes `share` of the width.
pub(crate) fn split(ui: &mut Ui, share: f32, mut contents: impl FnMut(&mut Ui, Side)) {
    const GAP: f32 = 12.0;
    let width = ui.available_width() - GAP;
    ui.horizontal_top(|ui| {
        let spacing = std::mem::replace(&mut ui.spacing_mut().item_spacing.x, GAP);
        for (side, share) in [(Side::Left, share), (Side::Right, 1.0 - share)] {
            ui.vertical(|ui| {
                ui.set_width((width * share).floor());
                ui.spacing_mut().item_spacing.x = spacing;
                contents(ui, side);
            });
        }
    });
}

/// A column of [`split`].
#[derive(Clone, Copy)]
pub(crate) enum Side {
    Left,
    Right,
}

/// `clause` with a capital.
pub(crate) fn sentence(clause: &str) -> String {
    let mut letters = clause.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

/// A frame that shows on any ground.
pub(crate) fn outline(painter: &egui::Painter, rect: egui::Rect, color: Color32) {
    painter.rect_stroke(rect.expand(1.0), 2, Stroke::new(4.0, theme::INK), egui::StrokeKind::Middle);
    painter.rect_stroke(rect.expand(1.0), 2, Stroke::new(2.0, color), egui::StrokeKind::Middle);
}
