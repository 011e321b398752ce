//! News and failures that have to be read before going on.

use egui::{Context, ScrollArea, Ui};
use pokelenny_pipeline::count;
use pokelenny_pipeline::diagnostic::Diagnostic;

use crate::command::{Command, Purpose};
use crate::problems;
use crate::widgets::{self, buttons, dialog};

/// Longer lists are cut to this many lines.
pub(super) const MOST_LINES: usize = 6;

pub(super) struct Message {
    pub(super) title: String,
    text: String,
    problems: Vec<Diagnostic>,
    /// A button beside "OK".
    offer: Option<(&'static str, Command)>,
}

impl Message {
    pub(super) fn new(title: &str, text: String) -> Self {
        Self { title: title.to_owned(), text, problems: Vec::new(), offer: None }
    }

    pub(super) fn failure(title: &str, problems: impl IntoIterator<Item = Diagnostic>) -> Self {
        Self { problems: problems.into_iter().collect(), ..Self::new(title, String::new()) }
    }

    /// The same message, under a list of `problems`.
    pub(super) fn with(self, problems: Vec<Diagnostic>) -> Self {
        Self { problems, ..self }
    }

    /// The same message, with a button of this `name` beside "OK".
    pub(super) fn offering(self, name: &'static str, command: Command) -> Self {
        Self { offer: Some((name, command)), ..self }
    }

    pub(super) fn not_saved(error: Diagnostic) -> Self {
        Self {
            text: "Your work is still here. Mend the cause and save again, or save a copy elsewhere."
                .to_owned(),
            offer: Some(("Save a copy…", Command::Pick(Purpose::SaveCopy))),
            ..Self::failure("Could not save", [error])
        }
    }

    pub(super) fn needs_desktop() -> Self {
        let text = "Hosting a class and working beside Tiled need the desktop editor. Save a copy, and open it there.\n\n\
            From here, you can hand the game out as a web page or a SCORM package.";
        Self::new("That needs the desktop editor", text.to_owned()).offering("Save a copy", Command::Save)
    }

    /// Gives whether it was dismissed.
    pub(super) fn show(&self, ctx: &Context) -> bool {
        let mut is_mended = false;
        let (clicked, escaped) = dialog(ctx, &self.title, 540.0, |ui| {
            ScrollArea::vertical().max_height(340.0).show(ui, |ui| {
                for problem in self.problems.iter().take(MOST_LINES) {
                    problems::explain(ui, problem, true);
                    is_mended |= problems::mend_button(ui, problem);
                }
                more(ui, self.problems.len(), "problem");
            });
            if !self.text.is_empty() {
                ui.label(&self.text);
            }
            let names: Vec<_> = ["OK"].into_iter().chain(self.offer.as_ref().map(|it| it.0)).collect();
            buttons(ui, true, &names)
        });
        self.offer.iter().filter(|_| clicked == Some(1)).for_each(|(_, it)| it.clone().send(ctx));
        clicked.is_some() || escaped || is_mended
    }
}

/// Counts what a list of `total` leaves out.
pub(super) fn more(ui: &mut Ui, total: usize, noun: &str) {
    if total > MOST_LINES {
        widgets::hint(ui, format!("…and {}", count(total - MOST_LINES, &format!("more {noun}"))));
    }
}
