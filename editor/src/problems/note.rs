//! One problem, explained where it is met.

use egui::text::LayoutJob;
use egui::{Color32, FontId, RichText, Ui};
use pokelenny_pipeline::diagnostic::{Diagnostic, Subject};
use pokelenny_pipeline::project::MANIFEST;

use super::advice::{advice, button};
use crate::command::Command;
use crate::document::Document;
use crate::theme;
use crate::widgets::{self, sentence};

/// The sign and the colour of a problem. Errors and warnings never differ by colour alone.
pub(crate) fn sign(problem: &Diagnostic) -> (&'static str, Color32) {
    if problem.is_error() { ("✖", theme::RED) } else { ("⚠", theme::AMBER) }
}

/// What is wrong and how to mend it; `in_full`, also the file and all of a long message.
pub(crate) fn explain(ui: &mut Ui, problem: &Diagnostic, in_full: bool) {
    let (sign, color) = sign(problem);
    ui.horizontal_top(|ui| {
        ui.label(RichText::new(sign).color(color));
        ui.vertical(|ui| {
            ui.spacing_mut().item_spacing.y = 2.0;
            if in_full {
                widgets::hint(ui, file_and_line(problem));
            }
            let font = FontId::proportional(14.0);
            let mut message =
                LayoutJob::simple(sentence(&problem.message), font, theme::INK, ui.available_width());
            // Under a form, a list of forty missing characters would bury the advice.
            message.wrap.max_rows = if in_full { usize::MAX } else { 3 };
            ui.label(ui.painter().layout_job(message));
            widgets::hint(ui, advice(problem));
        });
    });
}

/// The button that mends `problem`, if it has one. Gives whether it was clicked.
pub(crate) fn mend_button(ui: &mut Ui, problem: &Diagnostic) -> bool {
    let clicked = button(problem).is_some_and(|name| ui.button(name).clicked());
    if clicked {
        Command::Mend(problem.clone()).send(ui.ctx());
    }
    clicked
}

/// A problem in a box of its colour, with its button.
pub(crate) fn note(ui: &mut Ui, problem: &Diagnostic) {
    widgets::callout(ui, sign(problem).1, |ui| {
        explain(ui, problem, false);
        mend_button(ui, problem);
    });
}

/// The problems about `subject`, under the form that edits it.
pub(crate) fn about(ui: &mut Ui, document: &Document, subject: &Subject) {
    let relevant = document.problems().iter().filter(|it| it.subject.as_ref() == Some(subject));
    relevant.take(4).for_each(|problem| note(ui, problem));
}

pub(super) fn file_and_line(problem: &Diagnostic) -> String {
    let line = problem.line.map(|line| format!(", line {line}")).unwrap_or_default();
    format!("{}{line}", problem.file.display())
}

/// Stands in for a page that needs `assets/project.json`, and says why that file cannot be used.
pub(crate) fn unreadable_manifest(ui: &mut Ui, document: &Document) {
    widgets::card(ui, |ui| {
        ui.heading("The project's main file cannot be read");
        for problem in document.problems().iter().filter(|it| it.file.as_os_str() == MANIFEST) {
            explain(ui, problem, true);
        }
        ui.label(
            "The editor leaves that file as it is. Mend it in a text editor, and it reloads here by itself.",
        );
    });
}
