//! Rows of numbers and text that know their key in the file, so that each can show its own fault.

use egui::{Align, Label, Response, RichText, Ui};
use pokelenny_pack::reaper::Span;
use pokelenny_pipeline::project::{Ids, Project};

use crate::{theme, widgets};

/// A value that makes no sense.
pub(super) struct Fault {
    pub(super) key: String,
    must_be: String,
}

/// The faults of the quiz rules, and of Reaper mode if it is on.
pub(super) fn faults(project: &Project) -> Vec<Fault> {
    let quiz = project.quiz().into_iter().flat_map(|it| it.faults());
    let quiz =
        quiz.map(|(key, _, range)| (key.to_owned(), format!("from {} to {}", range.start(), range.end())));
    let reaper = project.reaper().filter(|_| project.manifest().is_some_and(|it| it.reaper));
    quiz.chain(reaper.into_iter().flat_map(|it| it.faults()))
        .map(|(key, must_be)| Fault { key, must_be })
        .collect()
}

/// A card with a heading.
pub(super) fn section(ui: &mut Ui, title: &str, contents: impl FnOnce(&mut Ui)) {
    widgets::card(ui, |ui| {
        ui.heading(title);
        contents(ui);
    });
}

pub(super) struct Form<'a> {
    /// For new enemies and conditions.
    pub(super) ids: &'a Ids,
    pub(super) faults: &'a [Fault],
    /// The key of a problem that has just been clicked.
    pub(super) wanted: Option<&'a str>,
}

impl Form<'_> {
    pub(super) fn number(&self, ui: &mut Ui, key: &str, label: &str, value: &mut u32, unit: &str) {
        self.row(ui, key, label, |ui| widgets::number(ui, label, value, unit));
    }

    pub(super) fn span(&self, ui: &mut Ui, key: &str, label: &str, span: &mut Span, unit: &str) {
        self.row(ui, key, label, |ui| {
            let lowest = widgets::number(ui, &format!("{label}, lowest"), &mut span.min, unit);
            ui.label("to");
            widgets::number(ui, &format!("{label}, highest"), &mut span.max, unit);
            lowest
        });
    }

    pub(super) fn text(&self, ui: &mut Ui, key: &str, label: &str, text: &mut String) {
        let response = widgets::Field::new(label, key).show(ui, text);
        self.check(ui, key, &response);
    }

    /// A label, with `controls` in a column of their own.
    pub(super) fn row(
        &self,
        ui: &mut Ui,
        key: &str,
        label: &str,
        controls: impl FnOnce(&mut Ui) -> Response,
    ) {
        let width = (ui.available_width() - 210.0).clamp(110.0, 330.0);
        let row = ui.push_id(key, |ui| {
            ui.horizontal(|ui| {
                ui.allocate_ui_with_layout([width, 26.0].into(), *ui.layout(), |ui| {
                    ui.set_width(width);
                    ui.add(Label::new(label).wrap());
                });
                controls(ui)
            })
        });
        self.check(ui, key, &row.inner.inner);
    }

    /// Shows the fault of `key`, if it has one, and goes to `response` if that problem was clicked.
    pub(super) fn check(&self, ui: &mut Ui, key: &str, response: &Response) {
        if self.wanted == Some(key) {
            response.scroll_to_me(Some(Align::Center));
            widgets::focus_shown(ui.ctx(), response.id);
        }
        for fault in self.faults.iter().filter(|it| it.key == key) {
            let text = RichText::new(format!("This has to be {}.", fault.must_be)).color(theme::RED);
            widgets::callout(ui, theme::RED, |ui| ui.add(Label::new(text).wrap()));
        }
    }

    /// Whether `key`, or anything in it, has a fault.
    pub(super) fn has_fault_in(&self, key: &str) -> bool {
        self.faults.iter().any(|it| it.key.starts_with(key))
    }
}
