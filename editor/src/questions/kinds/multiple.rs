//! The form of a multiple choice.

use egui::Ui;
use pokelenny_pack::Multiple;

use super::choices::{self, Right};
use crate::questions::fields::{Fields, heading};

pub(super) fn show(ui: &mut Ui, fields: &mut Fields, task: &mut Multiple) {
    heading(ui, "Choices: tick every right one (Ctrl+1 to 9)");
    let before = task.choices.clone();
    choices::show(ui, fields, Right::Several, &mut task.choices, &mut task.key);
    choices::shuffle(ui, fields, &mut task.shuffle, [&before, &task.choices]);
}
