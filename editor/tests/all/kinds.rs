//! Writing a question of each kind.

use std::sync::Arc;

use egui::Key;
use pokelenny_pack::{Gap, Gaps, Matching, Multiple, Number, Order, RichText, Shuffle, Single, Task, Typed};

use crate::desk::{CTRL, Desk, RIVERS};
use crate::pocket::Pocket;

fn text(text: &str) -> RichText {
    RichText::literal(text)
}

/// A new question of `kind`, with `keys` typed from its prompt on.
fn begun(kind: &str, keys: &str) -> (Desk, Arc<Pocket>) {
    let (mut desk, pocket) = Desk::in_memory();
    desk.click("Add question");
    desk.choose("Kind of question", kind);
    desk.fill("Question", keys);
    (desk, pocket)
}

/// Saves, and finds `task` in the pack that the saved project builds.
fn assert_builds((mut desk, pocket): (Desk, Arc<Pocket>), task: impl Into<Task>) {
    desk.press(CTRL, Key::S);
    let built = pokelenny_pipeline::build(&pocket.project(RIVERS));
    let pack = built.pack.unwrap_or_else(|| panic!("{:#?}", built.diagnostics));
    assert_eq!(pack.maps[0].opponents[0].questions[3].body().task, task.into());
}

#[test]
fn a_single_choice_keeps_a_catch_all_last_until_told_otherwise() {
    let (mut desk, pocket) = begun("Single choice", "Which is dry?\nNile\nRhine\nNone of the above");
    assert!(desk.shows("No choice is marked as right"));
    desk.click("Choice 3 is right");
    assert_eq!(desk.body().shuffle(), Shuffle::KeepLast);
    desk.choose("Shuffle", "Keep this order");
    let mut task = Single::new(["Nile", "Rhine", "None of the above"].map(text).into(), 2);
    task.shuffle = Shuffle::Never;
    assert_builds((desk, pocket), task);
}

#[test]
fn a_multiple_choice_keeps_its_ticks_on_their_choices() {
    let (mut desk, pocket) = begun("Multiple choice", "Which flow?\nAlps\nNile\nSahara\nRhine");
    [Key::Num2, Key::Num3, Key::Num4, Key::Num3].into_iter().for_each(|key| desk.press(CTRL, key));
    desk.click("Remove choice 1");
    assert_builds((desk, pocket), Multiple::new(["Nile", "Sahara", "Rhine"].map(text).into(), [0, 2]));
}

#[test]
fn a_typed_answer_has_spellings_and_settings() {
    let (mut desk, pocket) = begun("Typed answer", "Which city?");
    assert!(desk.shows("It has no answer"));
    desk.type_in("\nCairo\nAl Q*\n\nOn the Nile.");
    desk.click("Capitals must match");
    desk.click("* stands for anything");
    assert_eq!(desk.body().explanation, text("On the Nile."));
    let mut task = Typed::new(["Cairo", "Al Q*"]);
    (task.case_counts, task.wildcards) = (true, true);
    assert_builds((desk, pocket), task);
}

#[test]
fn a_number_says_at_once_what_is_no_number() {
    let (mut desk, pocket) = begun("Number", "How long?\n6650 km\n50\nkm");
    assert!(desk.shows("✖ \"6650 km\" is not plainly one number"));
    desk.fill("Answer", "6650");
    let mut task = Number::new("6650");
    (task.tolerance, task.unit) = ("50".into(), "km".into());
    assert_builds((desk, pocket), task);
}

#[test]
fn items_are_put_in_order_one_step_at_a_time() {
    let (mut desk, pocket) = begun("Put in order", "Downstream\nMouth\nSource\nMeander");
    ["Move item 2 up", "Move item 2 down", "Move item 1 down"].into_iter().for_each(|it| desk.click(it));
    desk.press(CTRL, Key::Z);
    assert_builds((desk, pocket), Order::new(["Source", "Meander", "Mouth"].map(text).into()));
}

#[test]
fn pairs_and_a_decoy_are_written_from_the_keyboard() {
    let (mut desk, pocket) = begun("Match pairs", "Which city?\nNile\nCairo\nSeine");
    assert!(desk.shows("The partner is empty"));
    desk.type_in("\nParis\n\n\nRome");
    let mut task = Matching::new([("Nile", "Cairo"), ("Seine", "Paris")].map(|it| (text(it.0), text(it.1))));
    task.decoys.push(text("Rome"));
    assert_builds((desk, pocket), task);
}

#[test]
fn selected_words_become_gaps_of_each_sort() {
    let (mut desk, pocket) = begun("Fill the gaps", "The Nile runs 6650 km north to Cairo.");
    for word in ["Cairo", "Nile", "north", "6650"] {
        desk.select("Question", word);
        desk.click("Gap");
    }
    desk.choose("Gap 1: kind", "Picked from a list");
    desk.fill("Gap 1: choice 2", "Rhine");
    desk.select("Question", "<gap> to");
    desk.type_in("to");
    assert_eq!(desk.text_of("Question"), "The <gap> runs <gap> km to <gap>.");
    let list = Single::new(["Nile", "Rhine"].map(text).into(), 0);
    let gaps = vec![Gap::Single(list), Gap::Number(Number::new("6650")), Gap::Typed(Typed::new(["Cairo"]))];
    assert_builds((desk, pocket), Gaps::new(gaps));
}

#[test]
fn a_removed_gap_gives_its_word_back() {
    let (mut desk, _) = begun("Fill the gaps", "The Nile is long.");
    desk.select("Question", "Nile");
    desk.press(CTRL, Key::G);
    assert_eq!(desk.text_of("Gap 1: answer 1"), "Nile");
    desk.click("Remove gap 1");
    assert_eq!(desk.text_of("Question"), "The Nile is long.");
}

#[test]
fn a_change_of_kind_keeps_what_it_can_and_is_one_step() {
    let (mut desk, _) = Desk::in_memory();
    desk.choose("Kind of question", "Put in order");
    assert_eq!(
        ["Question", "Item 2", "Explanation"].map(|it| desk.text_of(it)),
        ["Ada asks 1?", "nay", "Because."]
    );
    desk.press(CTRL, Key::Z);
    assert!(!desk.document().is_unsaved());
    desk.choose("Kind of question", "Typed answer");
    assert_eq!(desk.text_of("Answer 1"), "yes");
}

#[test]
fn the_table_finds_a_question_by_its_kind_its_topic_or_a_stem() {
    let (mut desk, _) = begun("Match pairs", "Which city?\nNile\nCairo\nSeine\nParis");
    desk.fill("Topic", "Capitals");
    desk.press(CTRL, Key::F);
    desk.type_in("match capitals seine");
    assert!(desk.shows("1 of 7 questions") && desk.shows("Nile → Cairo, Seine → Paris"));
}

#[test]
fn the_template_comes_in_with_every_kind_and_goes_out_as_moodle_xml_or_gift() {
    let (_, pocket) = Desk::in_memory();
    let mut desk = Desk::on(&pocket);
    pocket.answer("/pocket/template");
    desk.click("Template workbook…");
    desk.click("OK");
    desk.click("Rivers");
    desk.drop_file("/pocket/template.xlsx");
    assert!(!desk.shows("skipped") && desk.shows("Multiple choice: ") && desk.shows("Number: "));
    desk.click("Import");
    for (file, has_losses) in [("/pocket/out.xml", false), ("/pocket/out.gift", true)] {
        pocket.answer(file);
        desk.choose("File", "Export questions…");
        assert_eq!(desk.shows("GIFT"), has_losses);
        desk.click("OK");
    }
    assert!(String::from_utf8(pocket.read("/pocket/out.xml")).unwrap().contains("type=\"ordering\""));
}
