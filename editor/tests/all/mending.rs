//! Mending a bank in the preview of its import.

use std::io::Cursor;

use egui::{Event, Key, Modifiers};
use pokelenny_editor::platform::Pasted;
use pokelenny_pack::Kind;
use pokelenny_pipeline::media;
use pokelenny_pipeline::project::QuestionEntry;

use crate::desk::{CTRL, Desk};
use crate::pocket::Pocket;

const SHEET: &str = "Question,A,B,C,Answer,Picture
Which river flows through Cairo?,Nile,Congo,Niger,A,
Which river flows through Paris?,Loire,Seine,Rhine,B,
What do we call the mouth of a river that fans out?,Delta,Source,Bank,A,
Which sea does the Danube reach?,Red,Black,North,B,
";

fn question(desk: &mut Desk, words: &str) -> Option<QuestionEntry> {
    desk.document()
        .project()
        .opponents()
        .flat_map(|it| &it.questions)
        .find(|it| it.prompt.contains(words))
        .cloned()
}

/// Lets the background catch up.
fn wait(desk: &mut Desk, pocket: &Pocket) {
    pocket.work();
    desk.settle();
}

fn offer(desk: &mut Desk, pocket: &Pocket, text: &str) {
    pocket.offer("/pocket/more.csv", text);
    desk.drop_file("/pocket/more.csv");
    wait(desk, pocket);
}

#[test]
fn a_key_is_ticked_a_kind_changed_and_an_item_left_out_there_and_then() {
    let (mut desk, pocket) = Desk::in_memory();
    offer(&mut desk, &pocket, &SHEET.replace("North,B", "North,"));
    assert!(desk.shows("3 questions, 1 skipped") && desk.shows("No key found") && desk.shows("Black"));
    desk.press(CTRL, Key::Num2);
    desk.press(Modifiers::NONE, Key::PageDown);
    assert!(desk.shows("Key from its column"));
    desk.choose("Kind of question", "Typed answer");
    desk.press(Modifiers::NONE, Key::PageDown);
    desk.click("Leave it out");
    desk.press(Modifiers::NONE, Key::Escape);
    assert!(desk.shows("3 questions, 1 left out"), "a stray key must not throw the mending away");
    desk.click("Import");
    assert_eq!(question(&mut desk, "Danube").unwrap().answer, "Black");
    assert_eq!(question(&mut desk, "Cairo").unwrap().kind(), Kind::Typed);
    assert_eq!(question(&mut desk, "Paris"), None);
}

#[test]
fn a_missing_picture_is_added_once_and_serves_the_next_import_too() {
    let (mut desk, pocket) = Desk::in_memory();
    let sheet = SHEET.replace("Bank,A,", "Bank,A,delta.png");
    offer(&mut desk, &pocket, &sheet);
    pocket.offer("/photos/notes.png", "no picture");
    desk.click("Add the picture…");
    assert!(desk.shows("Could not add the picture"));
    desk.click("OK");
    let mut png = Cursor::new(Vec::new());
    image::RgbImage::new(8, 8).write_to(&mut png, image::ImageFormat::Png).unwrap();
    pocket.offer("/photos/scan.png", png.into_inner());
    desk.drop_file("/photos/scan.png");
    desk.click("Import");
    let body = question(&mut desk, "fans out").unwrap().body();
    assert!(
        media::pictures_of(&body).len() == 1
            && media::lacking_pictures(desk.document().project(), &body).is_empty()
    );
    offer(&mut desk, &pocket, &sheet);
    assert!(desk.shows("The project already has 4 questions.") && !desk.shows("to check"));
    desk.click("Cancel");
    pocket.offer("/pocket/renamed.csv", &sheet);
    desk.drop_file("/pocket/renamed.csv");
    wait(&mut desk, &pocket);
    assert!(desk.shows("The project already has 4 questions."));
}

#[test]
fn doubtful_matches_and_questions_that_are_gone_are_the_designers_to_decide() {
    let (mut desk, pocket) = Desk::in_memory();
    offer(&mut desk, &pocket, SHEET);
    desk.click("Import");
    let id = question(&mut desk, "Cairo").unwrap().id;
    let edition = SHEET
        .replace("Which river flows through Cairo?", "Egypt depends on the water of…")
        .replace("Which sea does the Danube reach?,Red,Black,North,B,\n", "");
    offer(&mut desk, &pocket, &edition);
    desk.click("Changes: 1 to decide, 1 gone");
    desk.click("Another question");
    wait(&mut desk, &pocket);
    assert!(desk.shows("Adds 1 question.") && desk.shows("Changes: 2 gone"));
    desk.click("The same question, reworded");
    wait(&mut desk, &pocket);
    desk.click("Remove “Which sea does the Danube reach?”");
    desk.click("Import");
    assert_eq!((question(&mut desk, "Egypt").unwrap().id, question(&mut desk, "Danube")), (id, None));
}

#[test]
fn pasted_text_becomes_a_project() {
    let pocket = std::sync::Arc::new(Pocket::default());
    let mut desk = Desk::on(&pocket);
    pocket.put_on_clipboard(Pasted::Text(SHEET.replace(',', "\t")));
    desk.send(Event::Paste(String::new()));
    desk.settle();
    wait(&mut desk, &pocket);
    assert!(desk.shows("4 questions") && desk.shows("1 opponent on 1 map"));
    desk.click("Your text");
    desk.fill("Pasted text", "Dear parents, the trip is on Monday.");
    assert!(desk.shows("0 questions"));
    desk.press(CTRL, Key::A);
    desk.send(Event::Paste(SHEET.to_owned()));
    desk.settle();
    desk.click("Create");
    assert_eq!(question(&mut desk, "Paris").unwrap().answer, "Seine");
}

#[test]
fn what_was_mended_for_a_new_project_goes_into_the_one_that_is_there() {
    let (_, pocket) = Desk::in_memory();
    let mut desk = Desk::on(&pocket);
    pocket.offer("/pocket/rivers.csv", SHEET.replace("North,B", "North,"));
    desk.drop_file("/pocket/rivers.csv");
    desk.click("Choice 2 is right");
    desk.click("Update that project…");
    desk.click("Import");
    assert_eq!(
        (question(&mut desk, "Danube").unwrap().answer.as_str(), desk.opponent("Ada").questions.len()),
        ("Black", 3)
    );
}

#[test]
fn a_list_of_terms_is_asked_in_the_way_that_is_chosen() {
    let (mut desk, pocket) = Desk::in_memory();
    offer(
        &mut desk,
        &pocket,
        "Term,Definition\nle fleuve,the river\nle lac,the lake\nla mer,the sea\nle pont,the bridge\n",
    );
    desk.choose("How pairs are asked", "Type the answer");
    desk.click("Ask the other way round");
    desk.click("Import");
    let task = question(&mut desk, "the lake").unwrap().body().task;
    assert_eq!((task.kind(), task.summary().key), (Kind::Typed, vec!["le lac".to_owned()]));
}

#[test]
fn a_test_with_no_keys_is_ticked_from_the_keyboard() {
    let (mut desk, pocket) = Desk::in_memory();
    let item =
        |number: usize| format!("{number}. What follows {number}?\nA) {}\nB) {}\n\n", number + 2, number + 1);
    offer(&mut desk, &pocket, &String::from_iter((1..=3).map(item)));
    assert!(desk.shows("0 questions, 3 skipped") && desk.shows("No question can be read yet."));
    for _ in 1..=3 {
        desk.press(CTRL, Key::Num2);
        desk.press(Modifiers::NONE, Key::PageDown);
    }
    desk.click("Import");
    assert_eq!(
        [1, 2, 3].map(|it| question(&mut desk, &format!("follows {it}")).unwrap().answer),
        ["2", "3", "4"]
    );
}
