//! The list of a bank's items.

use std::collections::BTreeMap;

use egui::{Align2, Color32, FontId, Id, Key, Modifiers, ScrollArea, Ui, vec2};

use super::entries::{Entries, Entry, State};
use crate::questions::kinds;
use crate::{theme, widgets};

const HEIGHT: f32 = 40.0;

/// What importing would do with each entry, in a word or two, by its index.
pub(super) type Tags = BTreeMap<usize, &'static str>;

#[derive(Default)]
pub(super) struct List {
    /// The selected one.
    pub(super) row: usize,
    /// The one that was last brought into view.
    revealed: usize,
}

impl List {
    pub(super) fn show(&mut self, ui: &mut Ui, area: ScrollArea, entries: &Entries, tags: &Tags) {
        let [up, down] =
            [Key::PageUp, Key::PageDown].map(|it| usize::from(widgets::pressed(ui, Modifiers::NONE, it)));
        self.row = (self.row + down).saturating_sub(up).min(entries.listed.len() - 1);
        ui.spacing_mut().item_spacing.y = 0.0;
        area.show_rows(ui, HEIGHT, entries.listed.len(), |ui, rows| {
            if std::mem::replace(&mut self.revealed, self.row) != self.row {
                let corner = ui.cursor().min + vec2(0.0, (self.row as f32 - rows.start as f32) * HEIGHT);
                ui.scroll_to_rect(egui::Rect::from_min_size(corner, vec2(1.0, HEIGHT)), None);
            }
            for row in rows {
                let index = entries.listed[row];
                if show_row(ui, index, &entries.all[index], tags.get(&index).copied(), row == self.row) {
                    self.row = row;
                }
            }
        });
    }
}

/// The sign and the colour of a state. None differs from another by colour alone.
pub(super) fn look(state: State) -> (&'static str, Color32) {
    match state {
        State::Skipped => ("✖", theme::RED),
        State::LacksPicture | State::Unsure => ("⚠", theme::AMBER),
        State::Ready => ("✔", theme::GREEN),
        State::LeftOut => ("–", theme::MUTED),
    }
}

/// Gives whether it was clicked.
fn show_row(ui: &mut Ui, index: usize, entry: &Entry, tag: Option<&str>, is_selected: bool) -> bool {
    let (body, state) = (entry.body(), entry.state());
    let prompt = body.as_ref().map_or_else(|| entry.item.prompt.clone(), |it| it.prompt.plain());
    let prompt = widgets::or(&prompt, "An item with no text");
    let note = match state {
        State::Skipped if entry.skip.as_ref().is_some_and(|it| it.lacks_key) => "Needs its key",
        State::Skipped => "Skipped",
        State::LacksPicture => "Picture missing",
        State::Unsure => "Unsure",
        State::Ready => body.map_or("", |it| kinds::about(it.task.kind()).0),
        State::LeftOut => "Left out",
    };
    let note = tag.map_or_else(|| note.to_owned(), |tag| format!("{note} · {tag}"));
    let row =
        widgets::list_row(ui, Id::new(("item", index)), &format!("{note}: {prompt}"), HEIGHT, is_selected);
    let (inside, (sign, color)) = (row.rect.shrink2(vec2(6.0, 3.0)), look(state));
    let (top, bottom) = inside.with_min_x(inside.left() + 22.0).split_top_bottom_at_fraction(0.52);
    ui.painter().text(
        inside.left_center() + vec2(7.0, 0.0),
        Align2::CENTER_CENTER,
        sign,
        theme::bold(14.0),
        color,
    );
    let ink = if state == State::LeftOut { theme::MUTED } else { theme::INK };
    widgets::paint_line(ui, top, prompt, FontId::proportional(13.5), ink);
    let color = if state == State::Ready { theme::MUTED } else { color };
    widgets::paint_line(ui, bottom, &note, FontId::proportional(12.0), color);
    row.clicked()
}
