//! The dialogs that change what a map is made of.

use egui::{Key, Modifiers};
use pokelenny_pipeline::files::Source;
use pokelenny_pipeline::media;

use crate::desk::{CTRL, Desk};

const TOWN: [u32; 2] = [40, 40];

/// The size of each map, once it is known that all of them can be walked.
fn sizes(desk: &mut Desk) -> Vec<[u32; 2]> {
    let document = desk.document();
    let codes = ["no-crossing", "no-place", "bad-place", "unreachable"];
    assert_eq!(document.problems().iter().find(|it| codes.contains(&it.code)), None);
    let layout = |map| media::layout(document.project(), map).expect("a map").world.clone().expect("a world");
    (0..document.project().maps().len()).map(layout).map(|it| [it.width, it.height]).collect()
}

fn enter(desk: &mut Desk, number: &str, value: u32) {
    desk.click(number);
    desk.type_in(&format!("{value}\n"));
}

#[test]
fn a_blank_map_is_added_resized_and_undone_step_by_step() {
    let (mut desk, _) = Desk::in_memory();
    desk.click("Map");
    desk.click("New blank map…");
    desk.click("As another map, at the south end");
    enter(&mut desk, "Width", 12);
    desk.click("Create");
    desk.click("Add opponent");
    assert_eq!(sizes(&mut desk), [TOWN, TOWN, [12, 18]]);

    desk.press(Modifiers::SHIFT, Key::S);
    enter(&mut desk, "Height", 6);
    desk.click("Top left");
    desk.click("Resize");
    assert_eq!(sizes(&mut desk), [TOWN, TOWN, [12, 6]]);
    desk.press(CTRL, Key::Z);
    assert_eq!(sizes(&mut desk), [TOWN, TOWN, [12, 18]]);
    (0..2).for_each(|_| desk.press(CTRL, Key::Z));
    assert!(!desk.document().is_unsaved());
}

#[test]
fn a_picture_is_cut_into_a_tileset() {
    let (mut desk, pocket) = Desk::in_memory();
    let picture = desk.document().project().read("maps/tiles.png".as_ref()).unwrap();
    pocket.offer("/pocket/My tiles.png", &*picture);
    desk.click("Map");
    desk.press(Modifiers::SHIFT, Key::T);
    enter(&mut desk, "Tile width", 512);
    enter(&mut desk, "Tile height", 512);
    assert!(desk.shows("give 1 tile."));
    desk.click("Add");
    assert!(desk.shows("Tileset") && sizes(&mut desk) == [TOWN; 2]);
    desk.press(CTRL, Key::Z);
    assert!(!desk.document().is_unsaved());
}

#[test]
fn a_map_is_given_a_tiled_file_and_taken_back() {
    let (mut desk, pocket) = Desk::in_memory();
    let map = format!(
        r#"<map orientation="orthogonal" width="9" height="7" tilewidth="16" tileheight="16">
 <layer name="Ground" width="9" height="7"><data encoding="csv">{}</data></layer>
 <objectgroup name="walls"><object x="0" y="32" width="48" height="16"/></objectgroup></map>"#,
        ["0"; 63].join(",")
    );
    pocket.offer("/pocket/room.tmx", map);
    desk.click("Map");
    desk.click("Use a Tiled file…");
    assert!(desk.shows("the layer \"walls\""), "the designer is told what was taken for walls");
    desk.press(egui::Modifiers::NONE, Key::Escape);
    assert_eq!(sizes(&mut desk), [[9, 7], TOWN]);
    desk.click("Back to the base map");
    assert_eq!(sizes(&mut desk), [TOWN; 2]);
}

#[test]
fn where_tiled_cannot_be_started_the_file_is_named() {
    let (mut desk, _) = Desk::in_memory();
    desk.click("Map");
    desk.click("Open in Tiled");
    assert!(desk.shows("start it yourself and open /pocket/Rivers/maps/"));
}
