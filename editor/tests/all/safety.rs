//! Nothing is ever lost.

use std::fs;

use egui::{Key, Modifiers};

use crate::desk::{CTRL, Desk};
use crate::files::{Sandbox, replace_in};

#[test]
fn a_save_touches_only_what_changed() {
    let sandbox = Sandbox::new();
    replace_in(&sandbox.file_of("Ben"), "\n", "\r\n");
    let (before, ada) = (sandbox.bytes(), sandbox.file_of("Ada"));
    let mut desk = Desk::open(&sandbox);
    for page in ["Ben", "Look and lines", "All questions", "Map", "Rules and balance", "Project", "Opponents"]
    {
        desk.click(page);
    }
    desk.press(CTRL, Key::S);
    assert!(sandbox.bytes() == before);
    desk.click("Ada");
    desk.fill("Role", "Pilot");
    desk.press(CTRL, Key::S);
    let changed = sandbox.bytes().into_iter().filter(|(path, bytes)| before.get(path) != Some(bytes));
    assert_eq!(changed.map(|(path, _)| path).collect::<Vec<_>>(), [ada]);
}

#[test]
fn quitting_asks_about_unsaved_work() {
    for (answer, quits, role) in
        [("Cancel", false, false), ("Discard changes", true, false), ("Save changes", true, true)]
    {
        let sandbox = Sandbox::new();
        let mut desk = Desk::open(&sandbox);
        desk.fill("Role", "Pilot");
        desk.press(CTRL, Key::Q);
        desk.click(answer);
        assert_eq!(desk.editor().has_quit(), quits);
        assert_eq!(sandbox.saved().opponents().any(|it| it.role == "Pilot"), role);
        assert!(!quits || !Desk::open(&sandbox).shows("Restore"));
    }
}

#[test]
fn work_that_was_never_saved_is_offered_until_it_is_restored() {
    let sandbox = Sandbox::new();
    Desk::open(&sandbox).fill("Name", "Adelaide");
    assert!(Desk::open(&sandbox).shows("The opponent Adelaide"));
    let mut desk = Desk::open(&sandbox);
    desk.click("Restore");
    assert_eq!(desk.text_of("Name"), "Adelaide");
    desk.press(CTRL, Key::S);
    drop(desk);
    assert!(!Desk::open(&sandbox).shows("Restore"));
}

#[test]
fn restored_work_asks_before_it_replaces_a_newer_file() {
    let sandbox = Sandbox::new();
    Desk::open(&sandbox).fill("Name", "Adelaide");
    replace_in(&sandbox.file_of("Ada"), "Ada asks 1?", "Written later?");
    let mut desk = Desk::open(&sandbox);
    desk.click("Restore");
    desk.click("Use theirs");
    assert_eq!(desk.text_of("Question"), "Written later?");
}

#[test]
fn an_outside_change_reloads_by_itself_and_leaves_edits_alone() {
    let sandbox = Sandbox::new();
    let mut desk = Desk::open(&sandbox);
    desk.fill("Role", "Pilot");
    replace_in(&sandbox.file_of("Ben"), "\"Ben\"", "\"Benedict\"");
    desk.wait_for("Benedict");
    assert_eq!(desk.text_of("Role"), "Pilot");
    desk.press(CTRL, Key::Z);
    assert!(desk.shows("Benedict") && !desk.document().is_unsaved());
}

#[test]
fn a_clash_asks_and_undo_leads_to_the_other_version() {
    for (answer, first, second) in [("Keep mine", "Mine?", "Theirs?"), ("Use theirs", "Theirs?", "Mine?")] {
        let sandbox = Sandbox::new();
        let mut desk = Desk::open(&sandbox);
        desk.fill("Question", "Mine?");
        replace_in(&sandbox.file_of("Ada"), "Ada asks 1?", "Theirs?");
        let theirs = sandbox.bytes();
        desk.press(CTRL, Key::S);
        desk.press(Modifiers::NONE, Key::Enter);
        assert!(sandbox.bytes() == theirs, "neither a save nor more typing settles it");
        desk.click(answer);
        assert_eq!(desk.text_of("Question"), first);
        desk.press(CTRL, Key::Z);
        assert_eq!(desk.text_of("Question"), second);
    }
}

#[test]
fn a_failed_save_says_so_keeps_the_work_and_offers_a_copy() {
    let sandbox = Sandbox::new();
    let (before, ada) = (sandbox.bytes(), sandbox.file_of("Ada"));
    let mut permissions = fs::metadata(&ada).unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(&ada, permissions).unwrap();
    let mut desk = Desk::open(&sandbox);
    desk.fill("Name", "Adelaide");
    desk.press(CTRL, Key::Q);
    desk.click("Save changes");
    assert!(desk.shows("Could not save") && !desk.editor().has_quit() && sandbox.bytes() == before);
    desk.click("Save a copy…");
    desk.pick(&sandbox.path("rescued.copy"));
    let copy = pokelenny_pipeline::project::Project::open(&sandbox.path("rescued.copy")).unwrap();
    assert_eq!(pokelenny_pipeline::build(&copy).pack.unwrap().maps[0].opponents[0].name, "Adelaide");
}

#[test]
fn a_broken_project_opens_and_saves_and_its_unreadable_file_is_kept() {
    let sandbox = Sandbox::new();
    let ben = sandbox.file_of("Ben");
    fs::write(&ben, "{ \"name\": ").unwrap();
    let mut desk = Desk::open(&sandbox);
    assert!(desk.document().problems().iter().any(|it| it.code == "bad-json"));
    desk.fill("Name", "Adelaide");
    desk.click("Rebalance");
    assert!(desk.shows("Could not rebalance"));
    desk.click("OK");
    desk.press(CTRL, Key::S);
    assert!(sandbox.saved().opponents().any(|it| it.name == "Adelaide"));
    assert_eq!(fs::read_to_string(ben).unwrap(), "{ \"name\": ");
}

#[test]
fn every_tab_bears_an_unreadable_main_file_and_recovers_with_it() {
    let sandbox = Sandbox::new();
    let manifest = sandbox.root().join("assets/project.json");
    replace_in(&manifest, "\"title\":", "\"title\";;");
    let mut desk = Desk::open(&sandbox);
    for label in
        ["Add opponent", "OK", "All questions", "Map", "Rules and balance", "▶ Play", "OK", "Project"]
    {
        desk.click(label);
    }
    assert!(desk.shows("main file cannot be read") && !desk.document().is_unsaved());
    replace_in(&manifest, ";;", ":");
    desk.wait_for("The player");
}

#[test]
fn a_newer_project_is_refused() {
    let sandbox = Sandbox::new();
    replace_in(&sandbox.root().join("assets/project.json"), "\"format\": 1", "\"format\": 99");
    let mut desk = Desk::open(&sandbox);
    assert!(desk.shows("newer PokéLenny") && desk.editor().document().is_none());
}

#[test]
fn a_wrong_folder_or_a_cancelled_new_project_leaves_the_open_one() {
    let sandbox = Sandbox::new();
    let mut desk = Desk::open(&sandbox);
    desk.fill("Name", "Adelaide");
    desk.press(CTRL, Key::N);
    desk.click("Cancel");
    desk.press(CTRL, Key::O);
    desk.pick(&sandbox.path("data"));
    desk.click("🗀  Open");
    assert!(desk.shows("There is no project here"));
    desk.click("OK");
    assert_eq!(desk.text_of("Name"), "Adelaide");
}
