//! The list of keys.

use egui::{Context, Grid, RichText, Ui};

use crate::widgets::{buttons, dialog};
use crate::{map, theme};

const SHORTCUTS: [(&str, &str); 14] = [
    ("F5", "Play from the selected map or opponent, and come back"),
    ("Ctrl+S", "Save"),
    ("Ctrl+Z, Ctrl+Y", "Undo, redo"),
    ("Ctrl+F", "Search all questions"),
    ("Ctrl+I", "Import questions"),
    ("Ctrl+Shift+Enter", "Add an opponent"),
    ("Ctrl+Enter", "Add a question"),
    ("Enter or Tab", "Go to the next field (Shift+Enter breaks a line)"),
    ("Ctrl+1 … Ctrl+9", "Tick a right choice"),
    ("Ctrl+B, Ctrl+I, Ctrl+U", "In a question: bold, italic, underline"),
    ("Ctrl+G", "Make the selected words a gap"),
    ("Page Up, Page Down", "Previous or next question"),
    ("Ctrl+Page Up, Down", "Previous or next opponent"),
    ("Ctrl+Plus, Ctrl+Minus", "Make everything larger or smaller"),
];

/// The Map tab's keys if that is open, and otherwise the rest. Gives whether it has closed.
pub(super) fn show(ctx: &Context, is_for_map: bool) -> bool {
    let (title, width) =
        if is_for_map { ("Keys of the Map tab", 900.0) } else { ("Keyboard shortcuts", 620.0) };
    let (clicked, escaped) = dialog(ctx, title, width, |ui| {
        if is_for_map {
            let all = Vec::from_iter(map::shortcuts().map(|(name, keys)| (ctx.format_shortcut(&keys), name)));
            ui.columns(3, |columns| {
                columns
                    .iter_mut()
                    .zip(all.chunks(all.len().div_ceil(3)))
                    .for_each(|(ui, rows)| table(ui, rows))
            });
        } else {
            let is_mac = ctx.os() == egui::os::OperatingSystem::Mac;
            let spelt = |keys: &str| if is_mac { keys.replace("Ctrl", "Cmd") } else { keys.into() };
            table(ui, &SHORTCUTS.map(|(keys, action)| (spelt(keys), action)));
        }
        buttons(ui, true, &["Close"])
    });
    clicked.is_some() || escaped
}

fn table(ui: &mut Ui, rows: &[(String, &str)]) {
    Grid::new(rows.first()).spacing([20.0, 2.0]).striped(true).show(ui, |ui| {
        for (keys, action) in rows {
            ui.label(RichText::new(keys).font(theme::bold(13.0)));
            ui.label(*action);
            ui.end_row();
        }
    });
}
