//! The numbers of the quiz run.

use egui::Ui;
use pokelenny_pack::{Goal, QuizRules};

use super::form::{Form, section};
use crate::widgets;

pub(super) fn show(ui: &mut Ui, form: &Form<'_>, rules: &mut QuizRules) {
    section(ui, "Encounters", |ui| {
        form.number(ui, "max_hp", "HP at the start, and at most", &mut rules.max_hp, " HP");
        form.number(ui, "wrong_answer_hp", "A wrong answer costs", &mut rules.wrong_answer_hp, " HP");
        form.number(
            ui,
            "questions_per_encounter",
            "Questions in an encounter",
            &mut rules.questions_per_encounter,
            "",
        );
        form.number(
            ui,
            "right_answers_to_win",
            "Right answers to win it",
            &mut rules.right_answers_to_win,
            "",
        );
    });
    section(ui, "Levels", |ui| {
        form.number(ui, "xp_rate_start", "A right answer pays, at level 1", &mut rules.xp_rate_start, " XP");
        form.number(ui, "xp_rate_step", "Each level adds to that rate", &mut rules.xp_rate_step, " XP");
        form.number(ui, "xp_rate_cap", "The rate stops at", &mut rules.xp_rate_cap, " XP");
        form.number(ui, "rates_per_level", "The next level takes", &mut rules.rates_per_level, " × rate");
        if rules.faults().is_empty() {
            let [second, third, fourth] = [2, 3, 4].map(|level| rules.threshold(level));
            widgets::hint(
                ui,
                format!(
                    "Level 2 comes at {second} XP, level 3 at {third} and level 4 at {fourth}, if the game has that many maps."
                ),
            );
        }
    });
    section(ui, "Rewards", |ui| {
        form.number(
            ui,
            "perfect_rates",
            "A Perfect Kill pays a further",
            &mut rules.perfect_rates,
            " × rate",
        );
        form.number(ui, "perfect_hp", "A Perfect Kill heals", &mut rules.perfect_hp, " HP");
        form.number(
            ui,
            "bonus_one_in",
            "Bonus question: one opponent in (0 for none)",
            &mut rules.bonus_one_in,
            "",
        );
        form.number(ui, "bonus_rates", "A bonus question pays a further", &mut rules.bonus_rates, " × rate");
        form.number(ui, "bonus_hp", "A bonus question heals", &mut rules.bonus_hp, " HP");
    });
    section(ui, "The journey", |ui| {
        form.number(
            ui,
            "opponents_per_map",
            "Opponents on every map but the last",
            &mut rules.opponents_per_map,
            "",
        );
        widgets::caption(ui, "Under Classic");
        ui.radio_value(&mut rules.goal, Goal::LastMap, "Defeating the last map's opponents wins");
        ui.radio_value(&mut rules.goal, Goal::EveryOpponent, "Every opponent has to be defeated");
    });
}
