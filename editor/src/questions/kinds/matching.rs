//! The form of pairs to match.

use egui::{Label, Ui, vec2};
use pokelenny_pack::{Matching, limits};

use crate::questions::fields::{Fields, Rows, heading};

pub(super) fn show(ui: &mut Ui, fields: &mut Fields, task: &mut Matching) {
    heading(ui, "Pairs: players get up to five at a time");
    let rows = Rows { noun: "Pair", count: 3..=limits::PAIRS };
    fields.list(ui, rows, (0, &mut task.pairs), |fields, ui, index, pair| {
        let (number, half) = (index + 1, vec2(ui.available_width() / 2.0 - 16.0, 0.0));
        ui.allocate_ui(half, |ui| fields.entry(ui, &format!("Item {number}"), "An item", &mut pair.stem));
        ui.add_sized([16.0, 26.0], Label::new("→"));
        fields.entry(ui, &format!("Partner {number}"), "Its partner", &mut pair.partner);
    });
    heading(ui, "Decoys: partners that belong to no item");
    let rows = Rows { noun: "Decoy", count: 1..=limits::PAIRS };
    fields.list(ui, rows, (task.pairs.len(), &mut task.decoys), |fields, ui, index, decoy| {
        fields.entry(ui, &format!("Decoy {}", index + 1), "A decoy (optional)", decoy);
    });
}
