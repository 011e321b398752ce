//! The three ways to play, in plain words, each with how long this game then takes.

use std::sync::Arc;

use egui::{Frame, Grid, RichText, Stroke, Ui};
use pokelenny_pack::{Pack, Preset, QuizRules};
use pokelenny_rules::quiz::{self, Estimate};

use crate::document::Document;
use crate::platform::Chore;
use crate::{theme, widgets};

/// Right answers, in percent.
const ACCURACIES: [u8; 3] = [50, 70, 90];

/// For each preset, at each accuracy.
type Estimates = Vec<[Estimate; 3]>;

#[derive(Default)]
pub(super) struct Presets {
    /// The last that have come. They stay while newer ones are worked out.
    estimates: Estimates,
    /// The game that the newest are about.
    study: Option<(Arc<Pack>, Chore<Estimates>)>,
}

/// Whom it is for, and what it does.
fn about(preset: Preset) -> [&'static str; 2] {
    match preset {
        Preset::Classroom => [
            "Everybody finishes",
            "At 0 HP the player goes back to the map's entrance and keeps all that they have won. Winning takes every opponent.",
        ],
        Preset::Mastery => [
            "For revision",
            "As Classroom, but a missed question comes back until it has been answered rightly.",
        ],
        _ => [
            "One life",
            "At 0 HP the run is over, and the next starts from the first map. Only strong players finish a long game.",
        ],
    }
}

impl Presets {
    pub(super) fn show(&mut self, ui: &mut Ui, document: &Document, rules: &mut QuizRules) {
        self.catch_up(ui, document);
        ui.heading("What happens when a player gets things wrong?");
        ui.columns(Preset::ALL.len(), |columns| {
            for (index, (ui, &preset)) in columns.iter_mut().zip(Preset::ALL).enumerate() {
                card(ui, rules, preset, self.estimates.get(index));
            }
        });
        widgets::hint(
            ui,
            "These figures are the middle ones of bots' runs through this game, up to the win or the Game Over. The minutes \
             allow for reading and walking. The numbers behind the rules are under Advanced.",
        );
    }

    fn catch_up(&mut self, ui: &Ui, document: &Document) {
        let Some(draft) = document.draft() else { return self.estimates.clear() };
        if self.study.as_ref().is_none_or(|(pack, _)| !Arc::ptr_eq(pack, draft)) {
            let pack = Arc::clone(draft);
            let estimate = move || {
                let of = |&preset: &Preset| {
                    ACCURACIES.map(|it| quiz::estimate(&pack, preset, f64::from(it) / 100.0))
                };
                Preset::ALL.iter().map(of).collect()
            };
            self.study = Some((Arc::clone(draft), Chore::start(&*document.platform, ui.ctx(), estimate)));
        }
        if let Some(estimates) = self.study.as_ref().and_then(|it| it.1.take()) {
            self.estimates = estimates;
        }
    }
}

fn card(ui: &mut Ui, rules: &mut QuizRules, preset: Preset, estimates: Option<&[Estimate; 3]>) {
    let (name, [purpose, effect], is_chosen) =
        (widgets::sentence(preset.name()), about(preset), rules.preset == preset);
    let stroke = Stroke::new(2.0, if is_chosen { theme::BLUE } else { theme::LINE });
    let frame = Frame::new().fill(theme::PAPER).stroke(stroke).corner_radius(10).inner_margin(14);
    frame.show(ui, |ui| {
        ui.vertical(|ui| {
            ui.set_width(ui.available_width());
            ui.horizontal(|ui| {
                ui.radio_value(&mut rules.preset, preset, RichText::new(&name).font(theme::bold(18.0)));
                widgets::from_right(ui, |ui| widgets::badge(ui, purpose, theme::BLUE));
            });
            ui.scope(|ui| {
                ui.set_min_height(68.0);
                ui.label(effect);
            });
            table(ui, &name, estimates);
            let mut is_offered = is_chosen || rules.also_offer.contains(&preset);
            let offer = egui::Checkbox::new(&mut is_offered, format!("Players may choose {name}"));
            if ui.add_enabled(!is_chosen, offer).changed() {
                rules.also_offer.retain(|it| *it != preset);
                rules.also_offer.extend(is_offered.then_some(preset));
            }
        });
    });
}

fn table(ui: &mut Ui, name: &str, estimates: Option<&[Estimate; 3]>) {
    let width = (ui.available_width() - 24.0) / 4.0;
    Grid::new(name).striped(true).min_col_width(width).show(ui, |ui| {
        ["Right", "Minutes", "Answers", "Finish"].into_iter().for_each(|it| _ = widgets::caption(ui, it));
        ui.end_row();
        for (index, accuracy) in ACCURACIES.into_iter().enumerate() {
            ui.label(RichText::new(format!("{accuracy}%")).font(theme::bold(14.0)));
            if let Some(it) = estimates.map(|it| &it[index]) {
                let spoken = format!(
                    "{name} at {accuracy}%: {} minutes, {} answers, {}% finish",
                    it.minutes, it.answers, it.finished_percent
                );
                widgets::named(ui.label(it.minutes.to_string()), egui::WidgetType::Label, &spoken);
                ui.label(it.answers.to_string());
                let color = if it.finished_percent < 50 { theme::RED } else { theme::GREEN };
                ui.label(RichText::new(format!("{}%", it.finished_percent)).color(color));
            } else {
                ui.label("…");
            }
            ui.end_row();
        }
    });
}
