//! The question form, the table and the problems.

use egui::{Event, Key, Modifiers};

use crate::desk::{CTRL, Desk};
use crate::files::{Sandbox, replace_in};

#[test]
fn a_question_is_written_from_the_keyboard_alone() {
    let sandbox = Sandbox::new();
    let mut desk = Desk::open(&sandbox);
    desk.press(CTRL, Key::Enter);
    desk.type_in("Où naît la Loire ?\nAlpes\nMassif central\nJura\n\nAu mont Gerbier.");
    desk.press(CTRL, Key::Num2);
    let question = desk.opponent("Ada").questions.remove(3);
    assert_eq!(question.choices, ["Alpes", "Massif central", "Jura"]);
    let texts = [question.prompt, question.answer, question.explanation];
    assert_eq!(texts, ["Où naît la Loire ?", "Massif central", "Au mont Gerbier."]);
    desk.press(Modifiers::NONE, Key::PageUp);
    assert_eq!(desk.text_of("Question"), "Ada asks 3?");
    desk.press(CTRL, Key::PageDown);
    assert_eq!(desk.text_of("Question"), "Ben asks 1?");
}

#[test]
fn the_key_stays_on_its_choice() {
    let sandbox = Sandbox::new();
    let mut desk = Desk::open(&sandbox);
    desk.fill("Choice 3", "perhaps");
    desk.click("Choice 2 is right");
    desk.fill("Choice 2", "never");
    desk.click("Remove choice 1");
    let question = desk.opponent("Ada").questions.remove(0);
    assert_eq!((question.key(), question.choices), (Some(0), vec!["never".to_owned(), "perhaps".to_owned()]));
}

#[test]
fn a_run_of_typing_is_one_step_and_a_paste_another() {
    let sandbox = Sandbox::new();
    let mut desk = Desk::open(&sandbox);
    desk.fill("Role", "Keeper of the ");
    desk.send(Event::Paste("old\r\nweir\r\n".to_owned()));
    desk.fill("Question", "Is it wet?");
    assert_eq!(desk.text_of("Role"), "Keeper of the old weir");
    desk.click("Finn");
    desk.press(CTRL, Key::Z);
    assert_eq!(desk.text_of("Question"), "Ada asks 1?", "undo shows what it undid");
    desk.press(CTRL, Key::Z);
    assert_eq!(desk.text_of("Role"), "Keeper of the ");
    desk.click("Undo");
    assert!(!desk.document().is_unsaved());
    desk.press(CTRL | Modifiers::SHIFT, Key::Z);
    assert_eq!(desk.text_of("Role"), "Keeper of the ");
}

#[test]
fn questions_move_by_menu_and_by_drag() {
    let sandbox = Sandbox::new();
    let mut desk = Desk::open(&sandbox);
    let id = desk.opponent("Ada").questions.remove(0).id;
    desk.click("Move to…");
    desk.type_in("fin\n");
    assert_eq!(desk.opponent("Finn").questions[3].id, id);
    desk.drag("2. Ada asks 3?", "1. Ada asks 2?");
    desk.drag("2. Ada asks 2?", "Ben");
    assert_eq!(desk.opponent("Ben").questions[3].prompt, "Ada asks 2?");
    desk.click("Duplicate question");
    let left = desk.opponent("Ada").questions;
    assert!(left.len() == 2 && left[0].prompt == left[1].prompt && left[0].id != left[1].id);
    desk.click("Delete question");
    assert_eq!(desk.opponent("Ada").questions, left[..1]);
}

#[test]
fn the_table_finds_a_question_and_edits_it() {
    let sandbox = Sandbox::new();
    let mut desk = Desk::open(&sandbox);
    desk.press(CTRL, Key::F);
    desk.type_in("2 DEV");
    assert!(desk.shows("1 of 18 questions"));
    desk.click("Dev asks 2?");
    desk.fill("Question", "Reworded?");
    assert_eq!(desk.opponent("Dev").questions[1].prompt, "Reworded?");
    assert!(desk.shows("Reworded?"), "its row stays while it is typed");
}

#[test]
fn a_problem_leads_to_its_question_and_goes_when_it_is_mended() {
    let sandbox = Sandbox::new();
    replace_in(&sandbox.file_of("Eve"), "\"Eve asks 2?\"", "\"\"");
    let mut desk = Desk::open(&sandbox);
    let message = desk.document().problems()[0].message.clone();
    assert!(desk.shows("Problems: 1 error"));
    desk.click(&message);
    assert_eq!([desk.text_of("Name"), desk.text_of("Question")], ["Eve", ""]);
    desk.fill("Question", "Mended?");
    assert!(desk.shows("Problems: none"));
}

#[test]
fn questions_copied_in_a_text_editor_get_ids_of_their_own() {
    let sandbox = Sandbox::new();
    let ids = |desk: &mut Desk| Vec::from_iter(desk.opponent("Ada").questions.into_iter().map(|it| it.id));
    let before = ids(&mut Desk::open(&sandbox));
    let ada = sandbox.file_of("Ada");
    replace_in(&ada, &before[1], &before[0]);
    replace_in(&ada, &format!("\"id\": \"{}\",", before[2]), "");
    let mut desk = Desk::open(&sandbox);
    assert!(desk.shows("Problems: 2 errors"));
    desk.click("Ben");
    desk.click("Give questions their own ids");
    assert_eq!(desk.document().problems(), []);
    assert_eq!(ids(&mut desk)[0], before[0]);
    assert!(!desk.shows("Give questions their own ids"));
}

#[test]
fn a_fix_is_a_button_that_does_it_or_goes_there() {
    let (mut desk, _) = Desk::in_memory();
    desk.click("Add map");
    desk.click("Rebalance the maps");
    assert!(desk.shows("Problems: none"));
    let ada = desk.opponent("Ada").id;
    desk.document().edit("misplace", |it| it.edit_opponent(&ada, |it| it.place = Some([9_999, 0].into())));
    desk.click("Ada");
    desk.click("Show on the map");
    assert!(desk.shows("Map view"));
}

#[test]
fn the_filter_shows_every_question_that_a_shared_warning_is_about() {
    let (mut desk, _) = Desk::in_memory();
    for id in ["Ada", "Ben"].map(|name| desk.opponent(name).id) {
        desk.document().edit("test", |project| {
            project.edit_opponent(&id, |it| it.questions.iter_mut().for_each(|it| it.explanation.clear()))
        });
    }
    desk.settle();
    assert!(desk.document().problems().iter().any(|it| it.message.starts_with("in 6 questions")));
    desk.choose("All questions", "Only those with problems");
    assert!(desk.shows("6 of 6 questions"));
}
