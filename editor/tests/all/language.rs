//! The Project tab's language.

use std::path::Path;

use egui::Key;
use pokelenny_pipeline::language;

use crate::desk::{CTRL, Desk};
use crate::files::Sandbox;

#[test]
fn a_language_is_chosen_given_a_file_and_undone() {
    let sandbox = Sandbox::new();
    let mut desk = Desk::open(&sandbox);
    desk.click("Project");
    desk.choose("Language of the game", "German");
    desk.click("Change its words…");
    let project = desk.document().project();
    assert!(language::of(project) == "de" && project.contains(Path::new("assets/languages/de.ftl")));
    (0..2).for_each(|_| desk.press(CTRL, Key::Z));
    assert_eq!(language::of(desk.document().project()), "en");
}
