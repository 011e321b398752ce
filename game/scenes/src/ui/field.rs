//! A field for one line of text.

use macroquad::prelude::*;
use pokelenny_pack::{Picture, Sound};

use super::record::{Kind, Words};
use super::{Layout, Style, Ui, color, is_rtl};
use crate::entry::{Entry, TextField};

/// The room on either side of the text.
pub(crate) const FIELD_MARGIN: f32 = 12.0;

/// A field, which the host's own text input edits where there is one.
pub(crate) struct Field {
    entry: Entry,
    label: String,
    longest: usize,
    pub(crate) is_number: bool,
    /// How much of the screen a keyboard hid in the last frame.
    hidden: f32,
}

impl Field {
    /// A field of at most `longest` characters, which a screen reader calls `label`.
    /// The label also tells it from the other fields on its screen.
    pub(crate) fn new(entry: Entry, label: &str, longest: usize) -> Self {
        Self { entry, label: label.to_owned(), longest, is_number: false, hidden: 0.0 }
    }

    pub(crate) fn text(&self) -> &str {
        self.entry.text()
    }

    /// Whether a letter typed now would begin a word.
    pub(crate) fn starts_word(&self) -> bool {
        !self.entry.parts()[0].ends_with(char::is_alphabetic)
    }

    pub(crate) fn insert(&mut self, ui: &mut Ui, text: &str) {
        let fits = self.entry.insert(text, self.longest);
        ui.play(if fits { Sound::Key } else { Sound::Refuse });
    }

    pub(crate) fn backspace(&mut self, ui: &mut Ui) {
        self.entry.delete(false);
        ui.play(Sound::Key);
    }

    /// Draws the field that typing goes to. Unless it `has_focus`, Space and the arrows are left to the buttons.
    /// Returns whether it was clicked or typed in, and so wants the focus.
    pub(crate) fn edit(&mut self, ui: &mut Ui, rect: Rect, size: f32, has_focus: bool) -> bool {
        if let Some(item) = ui.note(Kind::Field, rect, || Words::Plain(self.label.clone())) {
            item.size = Some(size);
        }
        ui.unmirrored(rect, |ui, rect| self.edit_as_seen(ui, rect, size, has_focus))
    }

    fn edit_as_seen(&mut self, ui: &mut Ui, rect: Rect, size: f32, has_focus: bool) -> bool {
        let (style, area) =
            (Style::new(size, color::INK), rect.centered(rect.w - 2.0 * FIELD_MARGIN, rect.h));
        let has_input = self.is_with_host(ui) && ui.typing.entry.is_some();
        let is_typed = self.sync(ui) | self.keys(ui, has_focus && !ui.input.is_pad);
        let click = ui.input.click.filter(|_| ui.clicked(rect));
        if let Some(point) = click.filter(|_| !has_input) {
            let x = point.x - self.left(ui, style, area);
            self.entry.move_to(ui.caret_at(self.text(), style, x));
        }
        ui.panel(if has_focus { Picture::ButtonFocus } else { Picture::Button }, rect);
        let is_in_view = ui.shown(area).is_some_and(|shown| shown.h > area.h - 1.0);
        if ui.is_covered || !(has_input && is_in_view) {
            self.draw(ui, style, area, true);
        }
        if is_typed {
            ui.keep_awake();
        }
        if !ui.is_covered {
            if std::mem::replace(&mut self.hidden, ui.hidden) != ui.hidden || is_typed {
                ui.focus.reveal = Some(rect);
            }
            ui.typing.field = Some(TextField {
                entry: self.entry.clone(),
                label: self.label.clone(),
                area: ui.pixels(area),
                em: size * ui.scale,
                is_in_view,
                is_number: self.is_number,
                longest: self.longest,
                is_tapped: click.is_some(),
                has_focus,
            });
        }
        is_typed || click.is_some()
    }

    /// Draws a field that typing does not go to.
    pub(crate) fn rest(&mut self, ui: &mut Ui, rect: Rect, size: f32) {
        self.sync(ui);
        ui.panel(Picture::Button, rect);
        let area = rect.centered(rect.w - 2.0 * FIELD_MARGIN, rect.h);
        ui.unmirrored(area, |ui, area| self.draw(ui, Style::new(size, color::INK), area, false));
        ui.tell(self.text(), area);
    }

    fn is_with_host(&self, ui: &Ui) -> bool {
        ui.typing.shown.as_ref().is_some_and(|it| it.label == self.label)
    }

    /// Takes what was typed in the host's input since it was given this field. Returns whether the text changed.
    fn sync(&mut self, ui: &mut Ui) -> bool {
        let is_ours = !ui.is_covered && self.is_with_host(ui);
        // An input that is as it was left must not undo a key on the screen that was pressed since.
        let left = ui.typing.shown.as_ref().map(|it| &it.entry);
        let entry = ui.typing.entry.take_if(|it| is_ours && Some(&*it) != left);
        entry.is_some_and(|entry| std::mem::replace(&mut self.entry, entry).text() != self.text())
    }

    /// Returns whether a character was typed.
    fn keys(&mut self, ui: &mut Ui, has_focus: bool) -> bool {
        if let Some(character) = ui.input.character.take_if(|it| has_focus || *it != ' ') {
            ui.input.key = None;
            let text = ui.input.text.take().unwrap_or_else(|| character.into());
            self.insert(ui, &self.entry.fitted(&text, self.longest));
            return true;
        }
        let is_rtl = is_rtl(self.text());
        match ui.input.key {
            Some(KeyCode::Backspace) => self.backspace(ui),
            Some(KeyCode::Delete) => self.entry.delete(true),
            Some(KeyCode::Left) if has_focus => self.entry.step(is_rtl),
            Some(KeyCode::Right) if has_focus => self.entry.step(!is_rtl),
            Some(KeyCode::Home) => self.entry.move_to(0),
            Some(KeyCode::End) => self.entry.move_to(usize::MAX),
            _ => return false,
        }
        ui.input.key = None;
        false
    }

    /// Where the line begins, so that its caret is in `area`.
    fn left(&self, ui: &mut Ui, style: Style, area: Rect) -> f32 {
        let text = self.text();
        let start = if is_rtl(text) { area.right() - ui.text_width(text, style) } else { area.x };
        let caret = ui.caret_x(text, style, self.entry.selection().end);
        start.min(area.right() - caret).max(area.x - caret)
    }

    fn draw(&self, ui: &mut Ui, style: Style, area: Rect, has_caret: bool) {
        let (left, selection) = (self.left(ui, style, area), self.entry.selection());
        let [from, to] = [selection.start, selection.end].map(|at| left + ui.caret_x(self.text(), style, at));
        let band = Rect { x: from.min(to), ..area.centered((to - from).abs(), style.size * 1.15) };
        ui.clipped(area.centered(area.w + 4.0, area.h), |ui| {
            if has_caret {
                ui.fill(band, color::SKY);
            }
            ui.line(self.text(), style, left, area.center().y);
            if has_caret && ui.shows_cursor() {
                ui.fill(Rect { x: to - 1.0, w: 2.0, ..band }, color::INK);
            }
        });
    }
}
