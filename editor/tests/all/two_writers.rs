//! The editor beside an import, a second editor and Tiled.

use std::path::Path;

use egui::Key;
use pokelenny_pipeline::bank::{self, Options};
use pokelenny_pipeline::files::Store;
use pokelenny_pipeline::project::Project;

use crate::desk::{CTRL, Desk, RIVERS};
use crate::files::sheet;
use crate::pocket::Pocket;

/// Changes the project as another program would.
fn elsewhere(pocket: &Pocket, edit: impl FnOnce(&mut Project)) {
    let saved = pocket.project(RIVERS);
    let mut project = saved.clone();
    edit(&mut project);
    project.save(&saved).expect("a free project");
}

/// Gives Ada a fourth question, and adds Gus.
fn import(project: &mut Project) {
    let (path, text) = (Path::new("more.csv"), sheet(&["Gus"]) + "Ada asks 4?,yes,nay,A,,Ada\n");
    let bank = bank::read(path, text.as_bytes(), &Options::default()).expect("a plain sheet");
    pokelenny_pipeline::import(project, path, &bank.items).expect("an import");
}

/// Each opponent's name and number of questions, in the order of the maps.
fn saved_cast(pocket: &Pocket) -> Vec<String> {
    let project = pocket.project(RIVERS);
    let placed = project.in_order().filter(|(map, _)| map.is_some());
    placed.map(|(_, it)| format!("{} {}", it.name, it.questions.len())).collect()
}

fn put(pocket: &Pocket, name: &str, bytes: &[u8]) {
    pocket.store.write(&Path::new(RIVERS).join(name), bytes).expect("a free name");
}

fn has(pocket: &Pocket, name: impl AsRef<Path>) -> bool {
    pocket.store.exists(&Path::new(RIVERS).join(name))
}

#[test]
fn a_save_keeps_what_an_import_wrote_to_the_same_files_and_so_does_undo() {
    let (mut desk, pocket) = Desk::in_memory();
    desk.fill("Name", "Adelaide");
    desk.click("Project");
    desk.fill("Title", "Lakes");
    elsewhere(&pocket, import);
    desk.press(CTRL, Key::S);
    assert_eq!(saved_cast(&pocket), ["Adelaide 4", "Ben 3", "Gus 3"]);
    assert_eq!(pocket.project(RIVERS).manifest().unwrap().title, "Lakes");
    while desk.document().undo() {}
    desk.press(CTRL, Key::S);
    assert_eq!(saved_cast(&pocket), ["Ada 4", "Ben 3", "Gus 3"]);
}

#[test]
fn two_editors_keep_each_others_work_and_ask_only_about_the_same_field() {
    let (mut first, pocket) = Desk::in_memory();
    let mut second = Desk::on(&pocket);
    second.click("Rivers");
    first.fill("Name", "Adelaide");
    first.fill("Role", "Pilot");
    second.fill("Name", "Adeline");
    second.fill("Question", "Reworded?");
    first.press(CTRL, Key::S);
    second.press(CTRL, Key::S);
    assert_eq!(saved_cast(&pocket)[0], "Adelaide 3");
    second.click("Keep mine");
    second.press(CTRL, Key::S);
    pocket.work();
    first.settle();
    assert_eq!(["Name", "Role", "Question"].map(|it| first.text_of(it)), ["Adeline", "Pilot", "Reworded?"]);
}

#[test]
fn a_save_is_refused_while_another_program_writes() {
    let (mut desk, pocket) = Desk::in_memory();
    desk.fill("Name", "Adelaide");
    let lock = pocket.store.lock(Path::new(RIVERS)).unwrap();
    desk.press(CTRL, Key::S);
    assert!(desk.shows("Another program is changing this project"));
    drop(lock);
    assert_eq!(saved_cast(&pocket)[0], "Ada 3");
    desk.click("OK");
    desk.press(CTRL, Key::S);
    assert_eq!(saved_cast(&pocket)[0], "Adelaide 3");
}

#[test]
fn undo_never_deletes_a_tileset_that_tiled_added() {
    let (mut desk, pocket) = Desk::in_memory();
    let map = pocket.read(&format!("{RIVERS}/maps/town.tmx"));
    let ending = |end: &[u8]| [&map, end].concat();
    desk.document().edit("paint", |it| it.set_file(Path::new("maps/town.tmx"), Some(ending(b"\n").into())));
    desk.press(CTRL, Key::S);
    let tileset = ["maps/cave.tsx", "maps/cave.png"];
    tileset.iter().for_each(|name| put(&pocket, name, b"from Tiled"));
    put(&pocket, "maps/town.tmx", &ending(b"<!-- cave -->"));
    desk.document().reload();
    while desk.document().undo() {
        desk.press(CTRL, Key::S);
        assert!(tileset.iter().all(|name| has(&pocket, name)));
    }
    assert!(pocket.read(&format!("{RIVERS}/maps/town.tmx")) == map);
}

#[test]
fn a_deleted_opponent_goes_but_not_a_file_that_takes_their_name() {
    let (mut desk, pocket) = Desk::in_memory();
    let ada = desk.opponent("Ada");
    let path = desk.document().project().opponent_path(&ada.id).unwrap().to_owned();
    desk.click("Delete opponent");
    desk.press(CTRL, Key::S);
    assert!(!has(&pocket, &path));
    elsewhere(&pocket, |project| project.insert_opponent(&ada).unwrap());
    desk.document().reload();
    assert!(desk.document().undo() && desk.document().redo());
    desk.press(CTRL, Key::S);
    assert!(has(&pocket, &path));
}

#[test]
fn a_font_that_the_designer_put_there_outlives_its_use() {
    let (mut desk, pocket) = Desk::in_memory();
    put(&pocket, "assets/fonts/mine.ttf", dejavu::serif::regular());
    elsewhere(&pocket, |project| {
        project.edit_manifest(|it| it.font = Some("fonts/mine.ttf".into())).unwrap()
    });
    desk.document().reload();
    desk.click("Project");
    desk.click("Use the built-in font");
    desk.press(CTRL, Key::S);
    assert!(
        pocket.project(RIVERS).manifest().unwrap().font.is_none() && has(&pocket, "assets/fonts/mine.ttf")
    );
}

#[test]
fn a_new_project_from_a_corrected_sheet_offers_to_update_the_old_one() {
    let (_, pocket) = Desk::in_memory();
    let id = pocket.project(RIVERS).manifest().unwrap().id.clone();
    let mut desk = Desk::on(&pocket);
    pocket.offer("/pocket/rivers.csv", sheet(&["Ada", "Ben", "Gus"]));
    desk.click("Choose a file…");
    desk.click("Update that project…");
    desk.click("Import");
    desk.press(CTRL, Key::S);
    assert_eq!(saved_cast(&pocket), ["Ada 3", "Ben 3", "Gus 3"]);
    assert_eq!(pocket.project(RIVERS).manifest().unwrap().id, id);
}
