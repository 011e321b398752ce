//! Making a project, importing, exporting and handing out.

use egui::Key;
use pokelenny_pack::Pack;

use crate::desk::{CTRL, Desk};
use crate::files::{Sandbox, replace_in, sheet};

#[test]
fn a_spreadsheet_becomes_a_project_that_the_start_screen_remembers() {
    let sandbox = Sandbox::empty();
    let mut desk = Desk::start_screen(&sandbox);
    desk.click("Choose a file…");
    desk.pick(&sandbox.write("river_facts.csv", sheet(&["Ada", "Ben"])));
    assert!(desk.shows("6 questions"));
    desk.fill("Folder", &sandbox.path("").display().to_string());
    desk.click("Create");
    assert!(sandbox.path("River facts/assets/project.json").exists());

    let mut desk = Desk::start_screen(&sandbox);
    desk.click("River facts");
    assert_eq!(desk.opponent("Ben").questions.len(), 3);
}

#[test]
fn an_empty_project_has_no_errors_and_overwrites_nothing() {
    let sandbox = Sandbox::new();
    let before = sandbox.bytes();
    let mut desk = Desk::start_screen(&sandbox);
    desk.click("New empty project…");
    desk.type_in("game");
    desk.fill("Folder", &sandbox.path("").display().to_string());
    desk.click("Create a separate game");
    assert!(desk.document().project().root().ends_with("game 2") && sandbox.bytes() == before);
    assert!(desk.document().problems().iter().all(|it| !it.is_error()));
}

#[test]
fn an_import_says_what_it_skips_and_is_one_step() {
    let sandbox = Sandbox::new();
    let mut desk = Desk::open(&sandbox);
    desk.press(CTRL, Key::I);
    desk.pick(&sandbox.write("more.csv", sheet(&["Ada", "Gus"]) + "Keyless?,yes,nay,,,Gus\n"));
    desk.wait_for("Adds 3 questions. Adds 1 opponent. The project already has 3 questions.");
    assert!(desk.shows("6 questions, 1 skipped") && desk.shows("Needs its key: Keyless?"));
    desk.click("Import");
    assert_eq!(desk.opponent("Gus").questions.len(), 3);
    desk.press(CTRL, Key::Z);
    assert!(!desk.document().is_unsaved());
}

#[test]
fn the_columns_of_an_unclear_sheet_can_be_assigned() {
    let sandbox = Sandbox::new();
    let mut desk = Desk::open(&sandbox);
    desk.press(CTRL, Key::I);
    desk.pick(&sandbox.write("odd.csv", "Sahara,Nile,Which is a river?\nAlps,Rhine,Which one flows?\n"));
    desk.click("Columns");
    desk.click("Header row menu");
    desk.click("None");
    for (column, role) in [("Column 1", "Choice"), ("Column 2", "Right choice"), ("Column 3", "Question")] {
        desk.click(column);
        desk.click(role);
    }
    desk.click("Import");
    let mut questions = desk.document().project().opponents().flat_map(|it| &it.questions);
    assert_eq!(questions.find(|it| it.prompt == "Which is a river?").unwrap().answer, "Nile");
}

#[test]
fn an_exported_sheet_comes_back_as_an_update() {
    let sandbox = Sandbox::new();
    let mut desk = Desk::open(&sandbox);
    let id = desk.opponent("Cleo").questions.remove(1).id;
    desk.click("File");
    desk.click("Export questions…");
    desk.pick(&sandbox.path("out.csv"));
    desk.click("OK");
    replace_in(&sandbox.path("out.csv"), "Cleo asks 2?", "Cleo wonders?");
    desk.press(CTRL, Key::I);
    desk.pick(&sandbox.path("out.csv"));
    desk.click("Import");
    let question = desk.opponent("Cleo").questions.remove(1);
    assert_eq!((question.id, question.prompt), (id, "Cleo wonders?".to_owned()));
}

#[test]
fn a_pack_has_the_unsaved_edits_and_is_refused_while_there_are_errors() {
    let sandbox = Sandbox::new();
    let mut desk = Desk::open(&sandbox);
    desk.fill("Name", "Adelaide");
    desk.click("Hand out");
    desk.click("Build pack…");
    desk.pick(&sandbox.path("class.pack"));
    let pack = Pack::from_bytes(&std::fs::read(sandbox.path("class.pack")).unwrap()).unwrap();
    assert_eq!(pack.maps[0].opponents[0].name, "Adelaide");
    desk.click("OK");
    desk.click("Add map");
    desk.click("Hand out");
    desk.click("Export web page…");
    assert!(desk.shows("Mend these before handing the game out"));
}
