//! The part of the form that differs with the kind of question. Each kind has a file.

mod choices;
pub(super) mod gaps;
mod matching;
mod multiple;
mod number;
mod order;
mod single;
mod typed;

use egui::Ui;
use pokelenny_pack::{Body, Kind, Part, Task};

use super::fields::Fields;

/// What a kind is called, and what the player does.
pub(crate) fn about(kind: Kind) -> (&'static str, &'static str) {
    match kind {
        Kind::Single => ("Single choice", "Players pick one choice. This serves for true or false too."),
        Kind::Multiple => ("Multiple choice", "Players tick all the right choices."),
        Kind::Typed => ("Typed answer", "Players type a word or a phrase."),
        Kind::Number => ("Number", "Players type a number."),
        Kind::Order => ("Put in order", "Players put items in order."),
        Kind::Match => ("Match pairs", "Players give each item its partner."),
        Kind::Gaps => ("Fill the gaps", "Players fill the gaps in a text."),
        _ => (kind.name(), ""),
    }
}

pub(super) fn show(ui: &mut Ui, fields: &mut Fields, Body { prompt, task, .. }: &mut Body) {
    match task {
        Task::Single(it) => single::show(ui, fields, it),
        Task::Multiple(it) => multiple::show(ui, fields, it),
        Task::Typed(it) => typed::show(ui, fields, it),
        Task::Number(it) => number::show(ui, fields, it),
        Task::Order(it) => order::show(ui, fields, it),
        Task::Match(it) => matching::show(ui, fields, it),
        Task::Gaps(it) => gaps::show(ui, fields, prompt, it),
        _ => {}
    }
    fields.faults(ui, Part::List);
}
