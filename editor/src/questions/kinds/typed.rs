//! The form of a typed answer.

use egui::Ui;
use pokelenny_pack::{Part, Typed, limits};

use crate::questions::fields::{Fields, Rows, heading};

pub(super) fn show(ui: &mut Ui, fields: &mut Fields, task: &mut Typed) {
    if fields.prefix.is_empty() {
        heading(ui, "Accepted answers: players are shown the first");
    }
    let rows = Rows { noun: "Answer", count: 1..=limits::ACCEPTED };
    fields.list(ui, rows, (0, &mut task.accepted), |fields, ui, index, answer| {
        let example = if index == 0 { "The right answer" } else { "Another way to write it (optional)" };
        fields.plain(ui, fields.field(&format!("Answer {}", index + 1)).example(example), answer);
    });
    fields.faults(ui, Part::Key);
    ui.horizontal_wrapped(|ui| {
        let case = ui.checkbox(&mut task.case_counts, "Capitals must match").changed();
        let has_star = task.wildcards || task.accepted.iter().any(|it| it.contains('*'));
        if has_star && ui.checkbox(&mut task.wildcards, "* stands for anything").changed() || case {
            fields.label = "change what is accepted";
        }
    });
}
