//! The tab, driven by its labels, with no window.

#![expect(clippy::disallowed_methods, clippy::disallowed_types, reason = "the project is on a real disk")]

use std::fs;
use std::time::{Duration, Instant};

use egui::accesskit::Role;
use egui::{Event, Key, vec2};
use egui_kittest::Harness;
use egui_kittest::kittest::Queryable;
use pokelenny_pack::reaper::{Operator, Parity, ReaperRules};
use pokelenny_pack::{Goal, Preset};
use pokelenny_pipeline::project::REAPER;
use pokelenny_pipeline::starter::{self, Recipe};
use tempfile::TempDir;

use super::RulesTab;
use crate::document::Document;
use crate::theme;

struct Bench {
    harness: Harness<'static, (RulesTab, Document)>,
    _folder: TempDir,
}

impl Bench {
    fn new() -> Self {
        Self::with_reaper_file(|text| text)
    }

    fn with_reaper_file(edit: impl FnOnce(String) -> String) -> Self {
        let folder = tempfile::tempdir().unwrap();
        let root = folder.path().join("game");
        starter::create(&root, &Recipe::default()).unwrap();
        fs::write(root.join(REAPER), edit(fs::read_to_string(root.join(REAPER)).unwrap())).unwrap();
        let document = Document::open(&root, folder.path(), &egui::Context::default()).unwrap();
        let mut is_styled = false;
        let show = move |ctx: &egui::Context, (tab, document): &mut (RulesTab, Document)| {
            // Fonts take effect on the pass after they are set.
            if !std::mem::replace(&mut is_styled, true) {
                return theme::apply(ctx);
            }
            egui::CentralPanel::default().show(ctx, |ui| tab.show(ui, document));
        };
        let builder = Harness::builder().with_size(vec2(1200.0, 1400.0));
        let mut harness = builder.build_state(show, (RulesTab::default(), document));
        harness.run_steps(2);
        Self { harness, _folder: folder }
    }

    fn document(&mut self) -> &mut Document {
        &mut self.harness.state_mut().1
    }

    fn reaper(&mut self) -> ReaperRules {
        self.document().project().reaper().unwrap().clone()
    }

    fn press(&mut self, label: &str) {
        self.harness.get_by_label(label).click();
        self.harness.run_steps(3);
        self.document().end_gesture();
    }

    fn enter(&mut self, label: &str, number: u32) {
        self.harness.get_by_role_and_label(Role::SpinButton, label).focus();
        self.harness.run_steps(2);
        self.type_over(number);
    }

    fn type_over(&mut self, number: u32) {
        self.harness.input_mut().events.push(Event::Text(number.to_string()));
        self.harness.run_steps(2);
        self.harness.press_key(Key::Enter);
        self.harness.run_steps(3);
        self.document().end_gesture();
    }

    fn shows(&self, text: &str) -> bool {
        self.harness.query_all_by_label_contains(text).next().is_some()
    }

    fn wait_for(&mut self, text: &str) {
        self.document().settle();
        self.harness.step();
        let start = Instant::now();
        while !self.shows(text) {
            assert!(start.elapsed() < Duration::from_secs(300), "the bots never finish");
            std::thread::sleep(Duration::from_millis(50));
            self.harness.step();
        }
    }
}

#[test]
fn a_quiz_number_is_edited_and_undone() {
    let mut bench = Bench::new();
    bench.press("Advanced");
    bench.enter("A wrong answer costs", 25);
    bench.press("Defeating the last map's opponents wins");
    let rules = bench.document().project().quiz().unwrap().clone();
    assert_eq!((rules.wrong_answer_hp, rules.goal), (25, Goal::LastMap));
    assert!(bench.document().undo() && bench.document().undo());
    assert!(!bench.document().is_unsaved());
}

#[test]
fn it_opens_on_the_presets_with_how_long_each_takes() {
    let mut bench = Bench::new();
    assert!(!bench.shows("A wrong answer costs"));
    bench.press("Mastery");
    bench.press("Players may choose Classic");
    assert_eq!(bench.document().project().quiz().unwrap().presets(), [Preset::Mastery, Preset::Classic]);
    bench.wait_for("Mastery at 90%: ");
    let draft = bench.document().draft().unwrap().clone();
    let it = pokelenny_rules::quiz::estimate(&draft, Preset::Classroom, 0.5);
    assert!(
        bench
            .shows(&format!("Classroom at 50%: {} minutes, {} answers, 100% finish", it.minutes, it.answers))
    );
}

#[test]
fn the_switch_leaves_reaper_mode_out_and_keeps_its_numbers() {
    let mut bench = Bench::new();
    let before = bench.reaper();
    bench.press("Reaper mode");
    bench.press("Include Reaper mode in the game");
    bench.document().settle();
    assert!(bench.document().draft().unwrap().reaper.is_none() && !bench.shows("Numbers dealt"));
    bench.press("Include Reaper mode in the game");
    assert!(bench.reaper() == before && !bench.document().is_unsaved());
}

#[test]
fn enemies_are_added_edited_moved_and_deleted() {
    let mut bench = Bench::new();
    let before = bench.reaper();
    bench.press("Enemies");
    bench.press("Add boss");
    bench.enter("Time for a turn", 40);
    bench.press("Move earlier");
    let rules = bench.reaper();
    let boss = &rules.bosses[before.bosses.len() - 1];
    assert_eq!((boss.name.as_str(), boss.seconds, rules.faults()), ("New boss", 40, Vec::new()));
    bench.press("Delete boss");
    assert_eq!(bench.reaper(), before);
}

#[test]
fn conditions_and_the_shop_are_edited() {
    let mut bench = Bench::new();
    bench.press("Enemies");
    bench.press("Add condition");
    for label in ["Never use ÷", "Always use ×", "Even", "Shop"] {
        bench.press(label);
    }
    bench.enter("First price of Luck", 3);
    let mut rules = bench.reaper();
    let condition = rules.conditions.pop().unwrap();
    assert_eq!((condition.forbid, condition.require), (vec![], vec![Operator::Multiply]));
    assert_eq!((condition.operands, rules.shop.luck.price), (Parity::Even, 3));
    assert!(bench.shows("It costs 3, then 4, then 5 coins."));
}

#[test]
fn a_problem_leads_to_its_number_which_is_left_alone_until_it_is_mended() {
    let mut bench =
        Bench::with_reaper_file(|text| text.replace("\"def_percent\": 125", "\"def_percent\": 99999"));
    bench.document().selection.rule = Some("bosses[2].def_percent".to_owned());
    bench.harness.run_steps(3);
    assert!(bench.shows("This has to be from 1 to 10000") && bench.shows("The bots will play once"));
    assert!(!bench.document().is_unsaved());
    bench.type_over(130);
    assert_eq!(bench.reaper().bosses[2].def_percent, 130);
    assert!(!bench.shows("This has to be"));
}

#[test]
fn a_file_that_cannot_be_read_is_left_alone() {
    let mut bench = Bench::with_reaper_file(|_| "{".to_owned());
    bench.press("Shop");
    assert!(bench.shows("assets/reaper.json cannot be read") && !bench.document().is_unsaved());
}

#[test]
fn the_plots_follow_the_rules() {
    let mut bench = Bench::new();
    bench.press("Classic");
    bench.press("Advanced");
    bench.enter("A wrong answer costs", 0);
    bench.wait_for("Bots played");
    assert!(bench.shows("A player who answers 30% right wins"));
    bench.enter("A wrong answer costs", 100);
    bench.wait_for("Bots played");
    assert!(bench.shows("A player who answers") && !bench.shows("answers 30% right"));

    bench.press("Enemies");
    bench.enter("Base damage", 9_000);
    bench.wait_for("Bots played");
    assert!(bench.shows("reaches level 1, a steady one (8 s) 1, a quick one (4 s) 1."));
}
