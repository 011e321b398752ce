//! The form of items to put in order.

use egui::{Label, RichText, Ui, vec2};
use pokelenny_pack::{Order, limits};

use crate::questions::fields::{Fields, Rows, heading, small_button};
use crate::theme;

pub(super) fn show(ui: &mut Ui, fields: &mut Fields, task: &mut Order) {
    heading(ui, "Items in the right order: players get them shuffled");
    let (count, mut swapped) = (task.items.len(), None);
    let rows = Rows { noun: "Item", count: 3..=*limits::CHOICES.end() };
    fields.list(ui, rows, (0, &mut task.items), |fields, ui, index, item| {
        let number = index + 1;
        ui.add_sized([26.0, 26.0], Label::new(RichText::new(format!("{number}.")).font(theme::bold(13.0))));
        let example =
            ["What comes first", "What comes next"].get(index).unwrap_or(&"Another item (optional)");
        ui.allocate_ui(vec2(ui.available_width() - 52.0, 0.0), |ui| {
            fields.entry(ui, &format!("Item {number}"), example, item)
        });
        ui.spacing_mut().item_spacing.x = 0.0;
        for (symbol, way, lower) in [("▲", "up", index), ("▼", "down", number)] {
            if !(1..count).contains(&lower) {
                ui.allocate_space(vec2(22.0, 0.0));
            } else if small_button(ui, symbol, &format!("Move item {number} {way}")) {
                swapped = Some(lower);
            }
        }
    });
    if let Some(lower) = swapped {
        task.items.swap(lower - 1, lower);
        fields.label = "move the item";
    }
}
