//! Projects that a browser keeps, and projects as zip files.

use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

use egui::Key;
use pokelenny_editor::platform::Keeping;
use pokelenny_pipeline::files::Store;
use pokelenny_pipeline::{build, zipped};

use crate::class::results;
use crate::desk::{CTRL, Desk, RIVERS};
use crate::files::sheet;
use crate::pocket::Pocket;

fn set(pocket: &Pocket, days: u64, trouble: Option<&str>) {
    let mut keeping = Keeping::default();
    (keeping.date, keeping.trouble) = (Duration::from_secs(days * 86_400), trouble.map(str::to_owned));
    *pocket.keeping.lock().expect("a sound lock") = Some(keeping);
}

fn in_a_browser() -> (Desk, Arc<Pocket>) {
    let pocket = Arc::new(Pocket::default());
    set(&pocket, 1, None);
    let mut desk = Desk::on(&pocket);
    pocket.offer("/given/rivers.csv", sheet(&["Ada", "Ben"]));
    desk.drop_file("/given/rivers.csv");
    desk.click("Create");
    (desk, pocket)
}

#[test]
fn each_key_is_kept_at_once_and_a_run_of_typing_is_still_one_step() {
    let (mut desk, pocket) = in_a_browser();
    let is_kept = |name: &str| pocket.project(RIVERS).opponents().any(|it| it.name == name);
    desk.fill("Name", "Ada the Brave");
    assert!(is_kept("Ada the Brave") && !desk.document().is_unsaved());
    desk.press(CTRL, Key::Z);
    assert!(is_kept("Ada"));
}

#[test]
fn the_last_copy_and_any_trouble_are_shown() {
    let (mut desk, pocket) = in_a_browser();
    assert!(desk.shows("Kept in this browser · No copy saved as a file yet"));
    pocket.answer("/out/rivers.zip");
    desk.click("Save a copy");
    assert!(zipped::is_project(&pocket.read("/out/rivers.zip")));
    set(&pocket, 4, Some("It is full."));
    desk.settle();
    assert!(desk.shows("Copy saved as a file 3 days ago") && !desk.shows("Kept in this browser"));
    assert!(desk.shows("Your work is not being kept. It is full."));
    desk.choose("Hand out", "Host for my class…");
    assert!(desk.shows("That needs the desktop editor"));
}

#[test]
fn results_outlast_their_files_and_go_with_their_project() {
    let (mut desk, pocket) = in_a_browser();
    let pack = build(desk.document().project()).pack.unwrap();
    for name in ["Ann", "Bo"] {
        pocket.offer("/given/results.json", results(&pack, name, name, &[]));
        desk.drop_file("/given/results.json");
    }
    pocket.store.remove(Path::new("/given/results.json")).unwrap();
    let mut desk = Desk::on(&pocket);
    desk.click("Rivers");
    desk.click("Class");
    assert!(desk.shows("Players (2)"));
    desk.choose("File", "All projects");
    desk.click("Delete Rivers");
    desk.click("Delete it");
    let left = Vec::from_iter(pocket.store.list(Path::new("/")).unwrap().into_iter().map(|it| it.path));
    assert_eq!(left, ["/data/recent.json", "/given/rivers.csv"].map(Path::new));
}

#[test]
fn deleting_one_copy_leaves_the_other_its_results() {
    let (mut desk, pocket) = in_a_browser();
    let pack = build(desk.document().project()).pack.unwrap();
    pocket.offer("/given/results.json", results(&pack, "Ann", "Ann", &[]));
    desk.drop_file("/given/results.json");
    desk.document().project().copy_to(&pocket.store, Path::new("/pocket/Streams")).unwrap();
    desk.choose("File", "All projects");
    desk.click("Delete Rivers");
    desk.click("Delete it");
    desk.drop_file("/pocket/Streams");
    desk.click("Class");
    assert!(desk.shows("Players (1)") && !pocket.store.exists(Path::new(RIVERS)));
}

#[test]
fn a_browser_lists_every_project_and_opening_a_copy_replaces_none() {
    let (mut desk, pocket) = in_a_browser();
    pocket.answer("/given/copy.zip");
    desk.click("Save a copy");
    (0..9).for_each(|_| desk.drop_file("/given/copy.zip"));
    assert_eq!(desk.document().project().root(), Path::new("/pocket/Rivers 10"));
    let listed: serde_json::Value = serde_json::from_slice(&pocket.read("/data/recent.json")).unwrap();
    assert_eq!(listed["projects"].as_array().unwrap().len(), 10);
}

#[test]
fn the_desktop_unpacks_a_zip_beside_itself_with_its_unsaved_edits() {
    let (mut desk, pocket) = Desk::in_memory();
    desk.fill("Name", "Adelaide");
    pocket.answer("/stick/copy");
    desk.choose("File", "Save as a zip…");
    let mut other = Desk::on(&pocket);
    other.drop_file("/stick/copy.zip");
    assert_eq!(other.document().project().root(), Path::new("/stick/Rivers"));
    assert_eq!(
        build(other.document().project()).pack.unwrap(),
        build(desk.document().project()).pack.unwrap()
    );
}

#[test]
fn the_example_makes_a_game_with_no_problem() {
    let mut desk = Desk::on(&Arc::new(Pocket::default()));
    desk.click("Try an example");
    desk.click("Create");
    assert_eq!(desk.document().project().opponents().flat_map(|it| &it.questions).count(), 12);
    assert_eq!(desk.document().problems(), []);
}
