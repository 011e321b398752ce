//! The form of a number.

use egui::Ui;
use pokelenny_pack::{Number, Part};

use crate::questions::fields::{Fields, heading};

pub(super) fn show(ui: &mut Ui, fields: &mut Fields, task: &mut Number) {
    let parts = [
        ("Answer", "9.81 or 3/4", &mut task.value),
        ("Give or take", "0 (exact)", &mut task.tolerance),
        ("Unit", "Optional", &mut task.unit),
    ];
    ui.columns(parts.len(), |columns| {
        for (ui, (name, example, text)) in columns.iter_mut().zip(parts) {
            heading(ui, name);
            fields.plain(ui, fields.field(name).example(example), text);
        }
    });
    for part in [Part::Key, Part::Tolerance, Part::Unit] {
        fields.faults(ui, part);
    }
}
