//! How the game's own bots fare under the rules as they stand.

use std::sync::Arc;

use egui::{Color32, Context, Ui};
use egui_plot::{Line, LineStyle, Plot, Points};
use pokelenny_pack::Pack;
use pokelenny_pack::reaper::ReaperRules;
use pokelenny_rules::reaper::{Buying, Rulebook};
use pokelenny_rules::{quiz, reaper};

use super::sweep::{Outcome, RUNS, Sweep};
use crate::document::Document;
use crate::{theme, widgets};

/// Right answers, in percent.
const ACCURACIES: &[f64] = &[30.0, 40.0, 50.0, 60.0, 65.0, 70.0, 75.0, 80.0, 85.0, 90.0, 95.0, 100.0];
/// Seconds to find an easy expression.
const PACES: &[f64] = &[3.0, 4.0, 6.0, 8.0, 10.0, 12.0, 14.0, 17.0, 20.0];
/// A grid line is at full strength only when the next is as far as the end of this range.
const FAINT_GRID: std::ops::RangeInclusive<f32> = 8.0..=10_000.0;

/// Each game's sweep, with what it was started from.
#[derive(Default)]
pub(super) struct Plots {
    quiz: Option<(Arc<Pack>, Sweep)>,
    reaper: Option<(ReaperRules, Sweep)>,
}

impl Plots {
    /// Shows the plots of one game. Its rules can be played only if they are `sound`.
    pub(super) fn show(&mut self, ui: &mut Ui, document: &Document, is_quiz: bool, is_sound: bool) {
        ui.heading("Balance");
        if !is_sound {
            widgets::callout(ui, theme::AMBER, |ui| {
                ui.label("The bots will play once every value makes sense.")
            });
            return;
        }
        let sweep = if is_quiz { self.quiz(ui.ctx(), document) } else { self.reaper(ui.ctx(), document) };
        let Some(sweep) = sweep else {
            let is_coming = is_quiz && document.is_checking();
            widgets::hint(
                ui,
                if is_coming { "Fetching the bots…" } else { "There is no game for the bots to play." },
            );
            return;
        };
        sweep.poll();
        match sweep.runs() {
            RUNS => widgets::hint(ui, format!("Bots played {RUNS} runs for each dot.")),
            runs => widgets::hint(ui, format!("Bots are playing: {runs} of {RUNS} runs for each dot.")),
        };
        if is_quiz { quiz_plots(ui, sweep) } else { reaper_plots(ui, sweep) }
    }

    fn quiz(&mut self, ctx: &Context, document: &Document) -> Option<&mut Sweep> {
        let draft = document.draft().filter(|_| document.project().quiz().is_some())?;
        self.quiz.take_if(|(pack, _)| !Arc::ptr_eq(pack, draft));
        let (_, sweep) = self.quiz.get_or_insert_with(|| {
            let pack = Arc::clone(draft);
            let play = move |percent: f64, seed| {
                let summary = quiz::simulate(&pack, percent / 100.0, 1, seed);
                Outcome { level: summary.median_level, won: summary.won == 1, turns: 0 }
            };
            (Arc::clone(draft), Sweep::start(ctx, document, ACCURACIES, Box::new(play)))
        });
        Some(sweep)
    }

    fn reaper(&mut self, ctx: &Context, document: &Document) -> Option<&mut Sweep> {
        let project = document.project();
        let rules = project.reaper().filter(|_| project.manifest().is_some_and(|it| it.reaper))?;
        if self.reaper.as_ref().is_none_or(|(played, _)| played != rules) {
            let book = Rulebook::new(rules)?;
            let play = move |pace, seed| {
                let summary = reaper::simulate(&book, pace, Buying::Mix, 1, seed);
                Outcome { level: summary.median_level, won: false, turns: summary.median_turns_per_fight }
            };
            self.reaper = Some((rules.clone(), Sweep::start(ctx, document, PACES, Box::new(play))));
        }
        self.reaper.as_mut().map(|(_, sweep)| sweep)
    }
}

fn quiz_plots(ui: &mut Ui, sweep: &Sweep) {
    let rates = sweep.win_rates();
    let even = rates.iter().find(|[_, won]| *won >= 50.0);
    let finding = even
        .map_or("Even a player who is always right seldom wins.".to_owned(), |[accuracy, _]| {
            format!("A player who answers {accuracy}% right wins at least half the time.")
        });
    conclude(ui, sweep, &finding);
    let chart = Chart { axis: "Right answers (%)", skills: ACCURACIES, height: chart_height(ui) };
    chart.show(ui, "Win rate (%)", 100.0, theme::GREEN, vec![rates]);
    chart.show(ui, "Level reached (dashes: 8 runs in 10)", 3.0, theme::BLUE, spread(sweep, |it| it.level));
}

fn reaper_plots(ui: &mut Ui, sweep: &Sweep) {
    let levels = spread(sweep, |it| it.level);
    let at = |pace: f64| levels[0].iter().find(|it| it[0] == pace).map_or(0.0, |it| it[1]);
    let [slow, steady, quick] = [14.0, 8.0, 4.0].map(at);
    let finding = format!(
        "A slow player (14 s) reaches level {slow}, a steady one (8 s) {steady}, a quick one (4 s) {quick}."
    );
    conclude(ui, sweep, &finding);
    let chart = Chart { axis: "Pace (seconds to find an easy sum)", skills: PACES, height: chart_height(ui) };
    chart.show(ui, "Level reached (dashes: 8 runs in 10)", 10.0, theme::BLUE, levels);
    chart.show(ui, "Turns in a fight", 6.0, theme::AMBER, vec![sweep.quantiles(0.5, |it| it.turns)]);
}

/// The median, and the bounds of the middle eight tenths.
fn spread(sweep: &Sweep, measure: fn(&Outcome) -> u32) -> Vec<Vec<[f64; 2]>> {
    [0.5, 0.1, 0.9].map(|share| sweep.quantiles(share, measure)).into()
}

fn conclude(ui: &mut Ui, sweep: &Sweep, finding: &str) {
    widgets::callout(ui, theme::BLUE, |ui| {
        ui.set_min_height(36.0);
        ui.label(if sweep.runs() == 0 { "…" } else { finding });
    });
}

/// What each of two charts can have.
fn chart_height(ui: &Ui) -> f32 {
    (ui.available_height() / 2.0 - 30.0).clamp(60.0, 360.0)
}

/// What the two charts of a game share.
struct Chart {
    axis: &'static str,
    skills: &'static [f64],
    height: f32,
}

impl Chart {
    /// Draws the first of `curves` with dots and the others dashed, on an axis from 0 to at least `top`.
    fn show(&self, ui: &mut Ui, title: &str, top: f64, color: Color32, curves: Vec<Vec<[f64; 2]>>) {
        widgets::caption(ui, title);
        let plot =
            Plot::new((title, self.axis)).height(self.height).x_axis_label(self.axis).y_axis_min_width(30.0);
        let plot = plot.allow_drag(false).allow_zoom(false).allow_scroll(false).allow_boxed_zoom(false);
        let plot =
            self.skills.iter().fold(plot, |plot, &skill| plot.include_x(skill)).include_y(0.0).include_y(top);
        let plot = plot.x_grid_spacer(round_marks).y_grid_spacer(round_marks).grid_spacing(FAINT_GRID);
        plot.label_formatter(|_, at| format!("{:.0} at {:.0}", at.y, at.x)).show(ui, |plot| {
            for (index, curve) in curves.into_iter().enumerate() {
                if index == 0 {
                    plot.points(Points::new("", curve.clone()).color(color).radius(3.5));
                    plot.line(Line::new("", curve).color(color).width(2.0));
                } else {
                    plot.line(
                        Line::new("", curve)
                            .color(color.gamma_multiply(0.6))
                            .style(LineStyle::dashed_loose()),
                    );
                }
            }
        });
    }
}

/// Up to about seven marks at round whole numbers. egui's own are fractions of a level on a short axis.
fn round_marks(input: egui_plot::GridInput) -> Vec<egui_plot::GridMark> {
    let (low, high) = input.bounds;
    let steps = (0..12).flat_map(|power| [1.0, 2.0, 5.0].map(|it| it * 10_f64.powi(power)));
    let Some(step) = steps.into_iter().find(|step| (high - low) / step <= 8.0) else { return Vec::new() };
    let values = ((low / step).ceil() as i64..=(high / step).floor() as i64).map(|index| index as f64 * step);
    // egui fades a mark by the distance to the next of its size, so each claims to be far from it.
    values.map(|value| egui_plot::GridMark { value, step_size: high - low }).collect()
}
