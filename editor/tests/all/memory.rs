//! The whole editor on a platform with no disk and no threads.

use std::path::Path;

use egui::Key;
use pokelenny_pack::Pack;
use pokelenny_rules::quiz;

use crate::desk::{CTRL, Desk, RIVERS};

#[test]
fn a_bank_is_made_a_project_edited_saved_built_and_played() {
    let (mut desk, pocket) = Desk::in_memory();
    desk.fill("Question", "Is the Nile wet?");
    desk.press(CTRL, Key::S);
    assert!(pocket.project(RIVERS).opponents().any(|it| it.questions[0].prompt == "Is the Nile wet?"));
    pocket.answer("/pocket/class.pack");
    desk.click("Hand out");
    desk.click("Build pack…");
    let pack = Pack::from_bytes(&pocket.read("/pocket/class.pack")).unwrap();
    assert!(pack.opponents().any(|(_, it)| it.questions[0].prompt == "Is the Nile wet?"));
    assert_eq!(quiz::simulate(&pack.into(), 1.0, 1, 7).won, 1);
    assert!(!Path::new("/pocket").exists() && !Path::new("/data/recent.json").exists());
}

#[test]
fn recovery_and_the_bots_run_between_frames() {
    let (mut desk, pocket) = Desk::in_memory();
    desk.fill("Name", "Adelaide");
    desk.click("Rules and balance");
    desk.click("Advanced");
    assert!(desk.shows("Bots are playing: 0 of"));
    (0..2).for_each(|_| pocket.work());
    desk.settle();
    assert!(desk.shows("Bots are playing") && !desk.shows("Bots are playing: 0 of"));
    let mut next = Desk::on(&pocket);
    next.click("Rivers");
    assert!(next.shows("The opponent Adelaide"));
}
