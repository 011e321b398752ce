//! The Rules and balance tab: the presets, and the numbers of both games beside plots of how bots fare under them.

mod enemies;
mod form;
mod plots;
mod presets;
mod quiz;
mod reaper;
mod sweep;
#[cfg(test)]
mod tests;

use egui::{CentralPanel, ScrollArea, SidePanel, TopBottomPanel, Ui};
use pokelenny_pipeline::project::{QUIZ, REAPER};

use self::form::{Fault, Form};
use self::plots::Plots;
use self::presets::Presets;
use crate::document::Document;
use crate::{theme, widgets};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
enum Page {
    #[default]
    Presets,
    Quiz,
    Reaper,
    Enemies,
    Shop,
}

impl Page {
    const ALL: [(Self, &str); 5] = [
        (Self::Presets, "How it plays"),
        (Self::Quiz, "Advanced"),
        (Self::Reaper, "Reaper mode"),
        (Self::Enemies, "Enemies"),
        (Self::Shop, "Shop"),
    ];

    /// Where the rule with this key is edited.
    fn of(key: &str) -> Self {
        match key.split(['.', '[']).next().unwrap_or(key) {
            "enemies" | "bosses" | "conditions" => Self::Enemies,
            "shop" | "coins" => Self::Shop,
            "player" | "growth" | "operands" | "enemy_roll_percent" | "boss_every" => Self::Reaper,
            _ => Self::Quiz,
        }
    }
}

/// What the tab remembers between frames.
#[derive(Default)]
pub(crate) struct RulesTab {
    page: Page,
    roster: enemies::Roster,
    /// The faults of both games' rules, and the revision that they were found at.
    faults: (Vec<Fault>, u64),
    plots: Plots,
    presets: Presets,
}

impl RulesTab {
    pub(crate) fn show(&mut self, ui: &mut Ui, document: &mut Document) {
        let wanted = document.selection.rule.take();
        if let Some(key) = &wanted {
            self.page = Page::of(key);
            self.roster.pick(key);
        }
        if self.faults.1 != document.revision() {
            self.faults = (form::faults(document.project()), document.revision());
        }
        if self.page != Page::Presets {
            let width = (ui.available_width() * 0.38).clamp(280.0, 620.0);
            let panel = SidePanel::right("balance").frame(widgets::sidebar()).resizable(false);
            panel.exact_width(width).show_inside(ui, |ui| {
                let is_quiz = self.page == Page::Quiz;
                let is_sound = self.faults.0.iter().all(|it| (Page::of(&it.key) == Page::Quiz) != is_quiz);
                self.plots.show(ui, document, is_quiz, is_sound);
            });
        }
        TopBottomPanel::top("rule pages").frame(widgets::desk()).show_inside(ui, |ui| {
            ui.horizontal(|ui| Page::ALL.map(|(page, name)| ui.selectable_value(&mut self.page, page, name)));
        });
        CentralPanel::default().frame(widgets::desk()).show_inside(ui, |ui| {
            let area = ScrollArea::vertical().id_salt(self.page).auto_shrink(false);
            area.show(ui, |ui| self.page(ui, document, wanted.as_deref()));
        });
    }

    fn page(&mut self, ui: &mut Ui, document: &mut Document, wanted: Option<&str>) {
        let ids = document.project().ids().clone();
        let form = Form { ids: &ids, faults: &self.faults.0, wanted };
        if matches!(self.page, Page::Presets | Page::Quiz) {
            let Some(mut rules) = document.project().quiz().cloned() else { return unreadable(ui, QUIZ) };
            match self.page {
                Page::Presets => self.presets.show(ui, document, &mut rules),
                _ => quiz::show(ui, &form, &mut rules),
            }
            if document.project().quiz() != Some(&rules) {
                document.edit("change the quiz rules", |project| project.edit_quiz(|it| *it = rules));
            }
            return;
        }
        if !reaper_switch(ui, document, self.page == Page::Reaper) {
            return;
        }
        let Some(mut rules) = document.project().reaper().cloned() else { return unreadable(ui, REAPER) };
        match self.page {
            Page::Enemies => self.roster.show(ui, &form, document, &mut rules),
            Page::Shop => reaper::shop(ui, &form, &mut rules),
            _ => reaper::general(ui, &form, &mut rules),
        }
        if document.project().reaper() != Some(&rules) {
            document.edit("change Reaper mode", |project| project.edit_reaper(|it| *it = rules));
        }
    }
}

/// The switch, which shows on every Reaper page while it is off. Returns whether it is on.
fn reaper_switch(ui: &mut Ui, document: &mut Document, is_its_page: bool) -> bool {
    let mut is_on = document.project().manifest().is_some_and(|it| it.reaper);
    if is_its_page || !is_on {
        widgets::card(ui, |ui| {
            if ui.checkbox(&mut is_on, "Include Reaper mode in the game").changed() {
                document.edit("switch Reaper mode", |project| project.edit_manifest(|it| it.reaper = is_on));
            }
            widgets::hint(
                ui,
                "An endless arithmetic duel, on the title screen. Leaving it out keeps its numbers.",
            );
        });
    }
    is_on
}

fn unreadable(ui: &mut Ui, file: &str) {
    let text = format!("{file} cannot be read, so it is left as it is. Problems says how to mend it.");
    widgets::callout(ui, theme::RED, |ui| ui.label(text));
}
