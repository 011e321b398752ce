//! The frame and the buttons that all dialogs share.

use egui::{Frame, Id, Key, Modifiers, Response, Ui};

use super::pieces::{from_right, primary};
use crate::theme;

/// A dialog that takes all input. Gives what `contents` gives, and whether Escape was pressed.
pub(crate) fn dialog<R>(
    ctx: &egui::Context,
    title: &str,
    width: f32,
    contents: impl FnOnce(&mut Ui) -> R,
) -> (R, bool) {
    let frame = Frame::window(&ctx.style()).inner_margin(22);
    let modal = egui::Modal::new(Id::new(("dialog", title))).frame(frame);
    let shown = modal.backdrop_color(theme::shade()).show(ctx, |ui| {
        ui.set_width(width.min(ctx.screen_rect().width() - 70.0));
        ui.heading(title);
        ui.add_space(6.0);
        contents(ui)
    });
    let is_top = shown.is_top_modal && !shown.any_popup_open;
    (shown.inner, is_top && ctx.input_mut(|input| input.consume_key(Modifiers::NONE, Key::Escape)))
}

/// A dialog's buttons, the main one first, which Enter presses. Gives the index of the one that was clicked.
pub(crate) fn buttons(ui: &mut Ui, main_enabled: bool, names: &[&str]) -> Option<usize> {
    let buttons = button_row(ui, main_enabled, names);
    if main_enabled && ui.memory(|memory| memory.focused().is_none()) {
        buttons[0].request_focus();
    }
    buttons.iter().position(Response::clicked)
}

/// The buttons of a dialog that may come up in the middle of typing, and so gives none of them the keyboard.
pub(crate) fn button_row(ui: &mut Ui, main_enabled: bool, names: &[&str]) -> Vec<Response> {
    ui.add_space(10.0);
    let row = |ui: &mut Ui| {
        ui.spacing_mut().button_padding = egui::vec2(16.0, 7.0);
        let main = ui.add_enabled(main_enabled, primary(names[0]));
        [main].into_iter().chain(names[1..].iter().map(|name| ui.button(*name))).collect()
    };
    ui.horizontal(|ui| from_right(ui, row)).inner
}
