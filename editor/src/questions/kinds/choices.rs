//! The list of choices that single and multiple choice share.

use std::collections::BTreeSet;

use egui::{Align2, Color32, Key, Modifiers, Sense, Stroke, StrokeKind, Ui, Vec2, WidgetInfo, WidgetType};
use pokelenny_pack::{Part, RichText, Shuffle, limits};

use crate::questions::fields::{Fields, Rows};
use crate::{theme, widgets};

const KEYS: [Key; 9] =
    [Key::Num1, Key::Num2, Key::Num3, Key::Num4, Key::Num5, Key::Num6, Key::Num7, Key::Num8, Key::Num9];
const SHUFFLES: [(Shuffle, &str); 3] = [
    (Shuffle::All, "Shuffle them"),
    (Shuffle::KeepLast, "Shuffle all but the last"),
    (Shuffle::Never, "Keep this order"),
];

/// How many of the choices may be right.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Right {
    One,
    Several,
}

/// The choices, each with the tick that puts it in the `key`.
pub(super) fn show(
    ui: &mut Ui,
    fields: &mut Fields,
    right: Right,
    choices: &mut Vec<RichText>,
    key: &mut BTreeSet<usize>,
) {
    let is_in_gap = !fields.prefix.is_empty();
    // Most questions have four choices, so the form always has room for them.
    let count = if is_in_gap { 2..=limits::ACCEPTED } else { 4..=*limits::CHOICES.end() };
    let removed =
        fields.list(ui, Rows { noun: "Choice", count }, (0, choices), |fields, ui, index, choice| {
            let name = format!("Choice {}", index + 1);
            let is_keyed =
                KEYS.get(index).is_some_and(|&it| !is_in_gap && widgets::pressed(ui, Modifiers::COMMAND, it));
            if tick(ui, &fields.name(&name), right, key.contains(&index)) || is_keyed {
                fields.label = "change what is right";
                if right == Right::One {
                    key.clear();
                }
                if !key.insert(index) {
                    key.remove(&index);
                }
            }
            fields.entry(ui, &name, if index < 2 { &name } else { "Another choice (optional)" }, choice);
        });
    if let Some(removed) = removed {
        *key = key.iter().filter(|&&it| it != removed).map(|&it| it - usize::from(it > removed)).collect();
    }
    // A tick stays on its row while that is blank.
    choices.resize(key.last().map_or(0, |last| last + 1).max(choices.len()), RichText::default());
    fields.faults(ui, Part::Key);
}

/// The menu of shuffles. Until another is chosen, it follows the choices, which were `before` a moment ago.
pub(super) fn shuffle(
    ui: &mut Ui,
    fields: &mut Fields,
    shuffle: &mut Shuffle,
    [before, choices]: [&[RichText]; 2],
) {
    let natural = |choices: &[RichText]| Shuffle::of(&Vec::from_iter(choices.iter().map(RichText::plain)));
    if before != choices && *shuffle == natural(before) {
        *shuffle = natural(choices);
    }
    ui.horizontal(|ui| {
        widgets::caption(ui, "Order of choices");
        if let Some(chosen) = widgets::menu(ui, &fields.name("Shuffle"), *shuffle, SHUFFLES) {
            (*shuffle, fields.label) = (chosen, "change the shuffle");
        }
    });
}

/// Tab passes over it, so that it leads from one choice straight to the next.
fn tick(ui: &mut Ui, choice: &str, right: Right, is_ticked: bool) -> bool {
    let (rect, response) = ui.allocate_exact_size(Vec2::splat(26.0), Sense::CLICK);
    let (radius, kind) =
        if right == Right::One { (13, WidgetType::RadioButton) } else { (5, WidgetType::Checkbox) };
    if is_ticked {
        ui.painter().rect_filled(rect.shrink(1.0), radius, theme::GREEN);
        ui.painter().text(rect.center(), Align2::CENTER_CENTER, "✔", theme::bold(14.0), Color32::WHITE);
    } else {
        let stroke = Stroke::new(1.5, if response.hovered() { theme::GREEN } else { theme::MUTED });
        ui.painter().rect(rect.shrink(1.5), radius, Color32::WHITE, stroke, StrokeKind::Inside);
    }
    response.widget_info(|| WidgetInfo::selected(kind, true, is_ticked, format!("{choice} is right")));
    response.clicked()
}
