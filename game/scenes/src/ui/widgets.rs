//! Buttons, bars and toasts.

use macroquad::prelude::*;
use pokelenny_pack::{Picture, Sound};

use super::{Layout, Style, Ui, color};

/// A wider button has room for the pointer that marks the focus.
const POINTER_WIDTH: f32 = 150.0;

impl Ui {
    /// A button that takes the focus. Returns whether it was pressed.
    pub(crate) fn button(&mut self, label: &str, rect: Rect) -> bool {
        self.sized_button(label, f32::INFINITY, rect)
    }

    /// How a button in `rect` shows `label` at no more than this `size`, and where.
    pub(super) fn button_label(&mut self, label: &str, size: f32, rect: Rect) -> (Style, Rect) {
        let words = rect.centered(rect.w - if rect.w > POINTER_WIDTH { 36.0 } else { 14.0 }, rect.h - 8.0);
        let style = Style::new(self.reading(18.0).min(26.0).min(size), color::INK).bold().centered();
        style.fitted(words, |style| self.measure(label, style, words.w))
    }

    pub(super) fn sized_button(&mut self, label: &str, size: f32, rect: Rect) -> bool {
        let response = self.control(rect);
        self.button_frame(rect, response.focused);
        let (style, words) = self.button_label(label, size, rect);
        self.paragraph(label, style, words);
        if response.pressed {
            self.play(Sound::Confirm);
        }
        response.pressed
    }

    /// A button that turns a page. Where it has no room for its `label`, it shows an arrow.
    pub(crate) fn page_button(&mut self, label: &str, is_forward: bool, rect: Rect) -> bool {
        let (_, arrow) = self.back_and_forward()[usize::from(is_forward)];
        let is_pressed = self.button(if rect.w < 120.0 { arrow } else { label }, rect);
        self.name(label);
        is_pressed
    }

    /// The frame of a control. The focused one is larger or has a pointer, as well as a colour.
    pub(crate) fn button_frame(&mut self, rect: Rect, focused: bool) {
        let growth = if focused && rect.w <= POINTER_WIDTH { 3.0 } else { 0.0 };
        self.panel(if focused { Picture::ButtonFocus } else { Picture::Button }, rect.inset(-growth));
        if focused && rect.w > POINTER_WIDTH {
            let (dot, nudge) = (self.crisp(1.6), (self.time * 6.0).sin().max(0.0) * 2.0);
            for column in 0..4_u8 {
                let (x, height) =
                    (rect.x + 8.0 + nudge + f32::from(column) * dot, f32::from(7 - 2 * column) * dot);
                self.fill(Rect::new(x, rect.center().y - height / 2.0, dot, height), color::DARK_RED);
            }
        }
    }

    /// A small button that a screen reader calls `name`. Its action needs a key of its own.
    pub(crate) fn icon_button(&mut self, icon: Picture, name: &str, rect: Rect) -> bool {
        self.panel(Picture::PanelDark, rect);
        self.icon(icon, rect.center(), 24.0);
        let clicked = self.aside(|ui| ui.target(rect));
        self.name(name);
        if clicked {
            self.play(Sound::Confirm);
        }
        clicked
    }

    /// A bar that is `share` full.
    pub(crate) fn bar(&mut self, rect: Rect, share: f32, fill: Color) {
        let dot = self.crisp(1.5);
        self.fill(rect.centered(rect.w, rect.h - 2.0 * dot), color::INK);
        self.fill(rect.centered(rect.w - 2.0 * dot, rect.h), color::INK);
        let inner = rect.inset(dot);
        self.fill(inner, color::NAVY);
        let mut filled = Rect { w: inner.w * share.clamp(0.0, 1.0), ..inner };
        self.fill(filled, fill);
        self.fill(filled.cut_top(dot), WHITE.with_alpha(0.45));
        self.fill(filled.cut_bottom(dot), color::INK.with_alpha(0.25));
    }

    /// Shows `message` at the bottom of the screen for long enough to read it.
    pub(crate) fn toast(&mut self, message: String) {
        let seconds = 2.0 + message.chars().count() as f32 / 25.0;
        self.toast = Some((message, seconds));
    }

    pub(crate) fn dismiss_toast(&mut self) {
        self.toast = None;
    }

    pub(super) fn draw_toast(&mut self) {
        let Some((message, left)) = self.toast.take().filter(|(_, left)| *left > 0.0) else { return };
        let style = Style::new(self.reading(17.0), color::PAPER).bold().centered();
        let width = (self.text_width(&message, style) + 4.0).min(self.screen.w - 72.0);
        let height = self.text_height(&message, style, width);
        let y = self.screen.h - (height + 32.0) * self.progress(left, 0.25);
        let words = Rect { y, ..self.screen.centered(width, height) };
        self.panel(Picture::PanelDark, words.centered(width + 48.0, height + 30.0));
        self.unspoken(|ui| ui.paragraph(&message, style, words));
        self.keep_awake();
        self.toast = Some((message, left - self.dt));
    }
}
