//! The form of a single choice.

use egui::Ui;
use pokelenny_pack::Single;

use super::choices::{self, Right};
use crate::questions::fields::{Fields, heading};

pub(super) fn show(ui: &mut Ui, fields: &mut Fields, task: &mut Single) {
    if fields.prefix.is_empty() {
        heading(ui, "Choices: tick the right one (Ctrl+1 to 9)");
    }
    let (before, mut key) = (task.choices.clone(), task.key.into_iter().collect());
    choices::show(ui, fields, Right::One, &mut task.choices, &mut key);
    task.key = key.pop_first();
    choices::shuffle(ui, fields, &mut task.shuffle, [&before, &task.choices]);
}
