//! The Class tab, and hosting a class.

use std::path::Path;
use std::sync::Arc;

use egui::{Key, Modifiers};
use pokelenny_editor::platform::Links;
use pokelenny_pack::{Pack, QuestionResult, ResponseCount, Results};
use pokelenny_pipeline::diagnostic::Diagnostic;
use pokelenny_pipeline::files::Store;

use crate::desk::{CTRL, Desk, RIVERS};
use crate::pocket::Pocket;

/// The file of a player who said "nay" to these prompts, and "yes" to all the others.
pub(crate) fn results(pack: &Pack, name: &str, id: &str, missed: &[&str]) -> Vec<u8> {
    let result = |opponent, question: &pokelenny_pack::Question| {
        let is_right = !missed.contains(&question.prompt.as_str());
        let mut result = QuestionResult::new(question, opponent, 1, (!is_right).into());
        result.responses.push(ResponseCount::new(
            vec![if is_right { "yes" } else { "nay" }.into()],
            is_right,
            1,
        ));
        result
    };
    let questions = pack
        .opponents()
        .flat_map(|(_, opponent)| opponent.questions.iter().map(move |it| result(opponent, it)));
    let mut results = Results::new(pack, name, 1, 50, questions.collect());
    results.player_id = id.to_owned();
    results.to_bytes()
}

/// Seven players' files, two of them Sam's, and a damaged one. All disagree with one key, and Kit misses most.
fn class() -> (Desk, Arc<Pocket>) {
    let (mut desk, pocket) = Desk::in_memory();
    let pack = pokelenny_pipeline::build(desk.document().project()).pack.expect("a sound project");
    let hand_in =
        |name: &str, bytes: &[u8]| pocket.store.write(&Path::new("/in").join(name), bytes).expect("room");
    for (index, name) in ["Ann", "Bo", "Cy", "Di", "Sam", "Sam", "Kit"].into_iter().enumerate() {
        let missed = ["Ada asks 2?", "Ben asks 1?", "Ben asks 2?", "Ben asks 3?", "Ada asks 3?"];
        let missed = &missed[..[1, 1, 1, 1, 2, 2, 5][index]];
        hand_in(&format!("{index}.json"), &results(&pack, name, &format!("id-{index}"), missed));
    }
    hand_in("torn.json", br#"{"format": 2, "proj"#);
    desk.click("Class");
    desk.drop_file("/in");
    (desk, pocket)
}

#[test]
fn a_folder_of_results_leads_with_what_to_do_and_names_the_bad_file() {
    let (desk, _pocket) = class();
    for words in
        ["Players (7)", "torn.json is damaged", "Check these keys first", "strongest players said", "Kit"]
    {
        assert!(desk.shows(words), "{words}");
    }
}

#[test]
fn results_that_are_dropped_on_any_tab_are_not_taken_for_questions() {
    let (mut desk, _pocket) = class();
    desk.choose("Files ▾", "Start again with no results");
    desk.click("Opponents");
    desk.drop_file("/in/3.json");
    assert!(desk.shows("Players (1)"));
}

#[test]
fn a_question_leads_to_its_form_where_a_new_key_regrades_the_class() {
    let (mut desk, _pocket) = class();
    desk.click("Ada asks 2?");
    assert!(desk.shows("The class: 0 of 7 right at first try") && desk.text_of("Question") == "Ada asks 2?");
    desk.click("Make it the key: nay");
    assert!(desk.shows("The class: 7 of 7") && desk.opponent("Ada").questions[1].answer == "nay");
    desk.press(CTRL, Key::Z);
    assert!(desk.shows("The class: 0 of 7"));
    desk.choose("Kind of question", "Typed answer");
    desk.click("Accept it: nay");
    assert_eq!(desk.opponent("Ada").questions[1].body().task.summary().key, ["yes", "nay"]);
    desk.click("Class");
    assert!(!desk.shows("Check these keys first"));
}

#[test]
fn players_are_merged_and_renamed_and_stay_so_outside_the_project() {
    let (mut desk, pocket) = class();
    desk.click("Sam (2) has another player's name: merge or rename them");
    desk.choose("Merge with", "Sam");
    assert!(desk.shows("Players (6)"));
    desk.fill("Player's name", "Samira");
    desk.press(Modifiers::NONE, Key::Enter);
    assert!(!desk.document().is_unsaved());

    let mut desk = Desk::on(&pocket);
    desk.click("Rivers");
    desk.click("Class");
    desk.click("Players (6)");
    assert!(desk.shows("Samira"));
    desk.click("Undo the last renaming");
    desk.click("Undo the last merge");
    assert!(desk.shows("Players (7)") && !desk.shows("Samira"));
}

#[test]
fn the_report_is_saved_and_what_was_missed_becomes_a_game() {
    let (mut desk, pocket) = class();
    pocket.answer("/pocket/class");
    desk.click("Save the report…");
    assert!(String::from_utf8(pocket.read("/pocket/class.html")).unwrap().contains("Kit"));
    desk.click("OK");
    desk.click("Make a game of what they missed");
    desk.click("Open it");
    assert_eq!(desk.document().project().root(), Path::new(&format!("{RIVERS} review")));
    let questions = desk.document().project().opponents().flat_map(|it| &it.questions);
    let prompts = Vec::from_iter(questions.map(|it| it.prompt.clone()));
    assert!(prompts.len() == 3 && prompts.contains(&"Ben asks 1?".to_owned()), "{prompts:?}");
}

#[test]
fn hosting_saves_shows_only_the_pupils_link_and_goes_on_until_it_is_stopped() {
    let (mut desk, pocket) = Desk::in_memory();
    let is_running = || Arc::strong_count(&pocket.server) > 1;
    let mut links = Links::default();
    (links.join, links.teacher) =
        ("http://school.test:8642/".into(), "http://school.test:8642/secret".into());
    *pocket.server.lock().unwrap() = Some(Ok(links));
    desk.fill("Name", "Adelaide");
    desk.choose("Hand out", "Host for my class…");
    assert!(desk.shows("http://school.test:8642/") && desk.shows("QR code") && !desk.shows("secret"));
    desk.click("Keep hosting");
    assert!(is_running() && !desk.document().is_unsaved());
    desk.click("● Hosting Rivers");
    desk.click("Stop hosting");
    assert!(!is_running());

    desk.choose("Hand out", "Host for my class…");
    *pocket.server.lock().unwrap() =
        Some(Err(Diagnostic::error("no-server", "server", "it ended", "host again")));
    desk.settle();
    assert!(desk.shows("The class server has stopped") && !is_running());
}
