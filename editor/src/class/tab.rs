//! The tab as a whole: its files, its summary and its pages.

use egui::{RichText, ScrollArea, Ui};
use pokelenny_pipeline::analysis::{Analysis, percent};
use pokelenny_pipeline::count;
use pokelenny_pipeline::diagnostic::Diagnostic;

use super::players::Players;
use super::{advice, grid, questions};
use crate::command::{Command, Purpose};
use crate::document::Document;
use crate::{theme, widgets};

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Page {
    #[default]
    Advice,
    Players,
    Questions,
    Grid,
}

#[derive(Default)]
pub(crate) struct ClassTab {
    page: Page,
    players: Players,
}

impl ClassTab {
    pub(crate) fn show(&mut self, ui: &mut Ui, document: &mut Document) {
        let Some(findings) = document.results.findings() else {
            return widgets::card(ui, |ui| welcome(ui, document.results.has_sources()));
        };
        let analysis = &findings.analysis;
        widgets::card(ui, |ui| {
            if analysis.players.is_empty() {
                welcome(ui, false);
            } else {
                summary(ui, document, analysis);
            }
            left_out(ui, document, &findings.left_out);
            if !analysis.players.is_empty() {
                ui.horizontal(|ui| self.pages(ui, analysis));
            }
        });
        ui.add_space(3.0);
        match self.page {
            _ if analysis.players.is_empty() => {}
            Page::Advice => {
                if let Some(player) = advice::show(ui, document, &findings) {
                    self.page = Page::Players;
                    self.players.select(player);
                }
            }
            Page::Players => self.players.show(ui, document, &findings),
            Page::Questions => widgets::card(ui, |ui| questions::show(ui, document, analysis)),
            Page::Grid => widgets::card(ui, |ui| grid::show(ui, document, analysis)),
        }
    }

    fn pages(&mut self, ui: &mut Ui, analysis: &Analysis) {
        for (page, name) in [
            (Page::Advice, "What to do".to_owned()),
            (Page::Players, format!("Players ({})", analysis.players.len())),
            (Page::Questions, format!("Questions ({})", analysis.questions.len())),
            (Page::Grid, "Players by questions".to_owned()),
        ] {
            ui.selectable_value(&mut self.page, page, RichText::new(name).font(theme::bold(14.0)));
        }
    }
}

const ADDING: [(&str, Purpose); 2] =
    [("Add a folder of results…", Purpose::ResultsFolder), ("Add a file or a zip…", Purpose::Results)];

fn welcome(ui: &mut Ui, is_reading: bool) {
    ui.heading("See what to teach next");
    if is_reading {
        ui.label("Reading the results…");
        return;
    }
    ui.label("1.  Hand the game out, and let your class play.");
    ui.label("2.  Each player saves their results from the game's menu, and hands in that file.");
    ui.label("3.  Drop the files here, or their folder, or the zip that your learning platform gives you.");
    ui.add_space(4.0);
    ui.horizontal(|ui| {
        let [(folder, of_folder), (file, of_file)] = ADDING;
        for (button, purpose) in [(widgets::primary(folder), of_folder), (egui::Button::new(file), of_file)] {
            if ui.add(button).clicked() {
                Command::Pick(purpose).send(ui.ctx());
            }
        }
    });
    widgets::hint(ui, "Names and answers stay on this computer, and are never put in the project.");
}

fn summary(ui: &mut Ui, document: &mut Document, analysis: &Analysis) {
    let progress = Vec::from_iter(analysis.players.iter().filter_map(|it| it.progress));
    let finished = progress.iter().filter(|it| it.finished).count();
    let figures = [
        Some((
            analysis.players.len().to_string(),
            if analysis.players.len() == 1 { "player" } else { "players" },
        )),
        (!progress.is_empty()).then(|| (finished.to_string(), "finished")),
        Some((percent(analysis.score.first_try()), "right at first try")),
        Some((percent(analysis.score.in_the_end()), "right in the end")),
    ];
    ui.horizontal(|ui| {
        for (figure, meaning) in figures.into_iter().flatten() {
            ui.vertical(|ui| {
                ui.spacing_mut().item_spacing.y = 0.0;
                ui.label(RichText::new(figure).font(theme::bold(24.0)).color(theme::NAVY));
                ui.label(RichText::new(meaning).size(12.5).color(theme::MUTED));
            });
            ui.add_space(14.0);
        }
        widgets::from_right(ui, |ui| actions(ui, document));
    });
}

fn actions(ui: &mut Ui, document: &mut Document) {
    if ui.add(widgets::primary("Make a game of what they missed")).clicked() {
        Command::Review.send(ui.ctx());
    }
    if ui.button("Save the report…").clicked() {
        Command::Pick(Purpose::Report).send(ui.ctx());
    }
    ui.menu_button("Files ▾", |ui| {
        ui.set_min_width(220.0);
        let clicked = |ui: &mut Ui, name: &str| ui.button(name).clicked().then(|| ui.close_menu()).is_some();
        for (name, purpose) in ADDING {
            if clicked(ui, name) {
                Command::Pick(purpose).send(ui.ctx());
            }
        }
        if clicked(ui, "Read them again") {
            document.results.read_again();
        }
        ui.separator();
        if clicked(ui, "Start again with no results") {
            document.results.clear();
            document.tell("The editor has forgotten the results. Their files are where they were.");
        }
    });
}

fn left_out(ui: &mut Ui, document: &mut Document, errors: &[Diagnostic]) {
    if errors.is_empty() {
        return;
    }
    widgets::callout(ui, theme::AMBER, |ui| {
        ui.spacing_mut().item_spacing.y = 2.0;
        ui.spacing_mut().interact_size.y = 18.0;
        ui.label(
            RichText::new(format!("⚠ {} could not be counted", count(errors.len(), "file")))
                .font(theme::bold(13.0)),
        );
        ScrollArea::vertical().id_salt("left out").max_height(62.0).min_scrolled_height(20.0).show(
            ui,
            |ui| {
                for error in errors {
                    ui.horizontal_wrapped(|ui| {
                        let name = error.file.file_name().unwrap_or_default().display();
                        widgets::hint(
                            ui,
                            format!("{name} {}. {}.", error.message, widgets::sentence(&error.hint)),
                        )
                        .on_hover_text(error.file.display().to_string());
                        if document.results.is_source(&error.file) && ui.link("Forget it").clicked() {
                            document.results.forget(&error.file);
                        }
                    });
                }
            },
        );
    });
}
