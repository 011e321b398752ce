//! The tree of maps, and an opponent's or a map's page.

use egui::Key;

use crate::desk::{CTRL, Desk};
use crate::files::Sandbox;

#[test]
fn an_opponent_is_added_named_and_dressed() {
    let sandbox = Sandbox::new();
    let mut desk = Desk::open(&sandbox);
    desk.click("Add opponent");
    desk.type_in("Zoë\nRiver guide");
    assert!(desk.shows("1. North, 3/2"));
    desk.click("Look and lines");
    desk.fill("Greeting", "Hello there");
    ["Hair: mohawk", "Clothes colour: teal", "Accessory: crown"].into_iter().for_each(|it| desk.click(it));
    let zoe = desk.opponent("Zoë");
    assert_eq!([zoe.role, zoe.greeting], ["River guide", "Hello there"]);
    assert_eq!(
        [zoe.look.hair, zoe.look.clothes_color, zoe.look.accessory.unwrap()],
        ["mohawk", "teal", "crown"]
    );
}

#[test]
fn opponents_are_dragged_duplicated_deleted_and_rebalanced() {
    let sandbox = Sandbox::new();
    let mut desk = Desk::open(&sandbox);
    desk.drag("Ada", "3. South, 2/2");
    desk.drag("Finn", "Cleo");
    assert_eq!(desk.maps(), ["North: Ben", "Middle: Finn Cleo Dev", "South: Eve Ada"]);
    desk.click("Duplicate opponent");
    desk.type_in("Gus");
    desk.click("Dev");
    desk.click("Delete opponent");
    desk.click("Rebalance");
    assert_eq!(desk.maps(), ["North: Ben Finn", "Middle: Gus Cleo", "South: Eve Ada"]);
    assert!(desk.document().problems().iter().all(|it| !it.is_error()));
}

#[test]
fn maps_are_added_renamed_themed_reordered_and_deleted() {
    let sandbox = Sandbox::new();
    let mut desk = Desk::open(&sandbox);
    desk.click("Add map");
    desk.type_in("Far Side");
    desk.click("Snow");
    desk.click("Move earlier");
    desk.drag("1. North, 2/2", "2. Middle, 2/2");
    assert_eq!(desk.maps(), ["Middle: Cleo Dev", "North: Ada Ben", "Far Side: ", "South: Eve Finn"]);
    assert_eq!(desk.document().project().maps()[2].theme, "snow");
    desk.click("2. North, 2/2");
    desk.click("Delete map");
    assert_eq!(desk.maps()[0], "Middle: Cleo Dev Ada Ben");
}

#[test]
fn a_portrait_is_copied_in_and_goes_with_its_last_use() {
    let sandbox = Sandbox::new();
    let before = sandbox.bytes();
    let mut desk = Desk::open(&sandbox);
    desk.click("Look and lines");
    desk.click("Choose a portrait…");
    desk.pick(&sandbox.write("notes.png", "no picture"));
    assert!(desk.shows("Could not add the portrait") && !desk.document().is_unsaved());
    desk.click("OK");
    desk.click("Choose a portrait…");
    desk.pick(&sandbox.root().join("assets/art/gate.png"));
    desk.press(CTRL, Key::S);
    assert!(sandbox.root().join("assets").join(desk.opponent("Ada").portrait.unwrap()).exists());
    desk.click("Remove portrait");
    desk.press(CTRL, Key::S);
    assert!(sandbox.bytes() == before);
}

#[test]
fn a_portrait_is_cropped_to_its_frame_in_one_step() {
    let (mut desk, pocket) = Desk::in_memory();
    let halves = |x, _| image::Rgb(if x < 100 { [255_u8, 0, 0] } else { [0, 0, 255] });
    let mut png = std::io::Cursor::new(Vec::new());
    image::RgbImage::from_fn(200, 100, halves).write_to(&mut png, image::ImageFormat::Png).unwrap();
    pocket.offer("/pocket/photo.png", png.into_inner());
    desk.choose("Look and lines", "Choose a portrait…");
    desk.settle();
    let whole = desk.opponent("Ada").portrait;
    desk.click("Crop…");
    desk.drag("Crop frame", "Cancel");
    (0..20).for_each(|_| desk.press(egui::Modifiers::NONE, Key::ArrowRight));
    desk.click("Crop");
    let name = desk.opponent("Ada").portrait.unwrap();
    let part = pokelenny_pipeline::media::image(desk.document().project(), &name).unwrap();
    assert!(part.width.abs_diff(80) <= 1 && part.height.abs_diff(80) <= 1);
    assert!(part.rgba.chunks(4).all(|it| it == [0, 0, 255, 255]));
    desk.press(CTRL, Key::Z);
    assert_eq!(desk.opponent("Ada").portrait, whole);
}

#[test]
fn the_project_tab_sets_the_title_the_font_and_the_players_look() {
    let sandbox = Sandbox::new();
    let mut desk = Desk::open(&sandbox);
    desk.click("Project");
    desk.fill("Title", "Lakes");
    desk.click("Hair: afro");
    desk.click("Choose a font…");
    desk.pick(&sandbox.write("serif.ttf", dejavu::serif::regular()));
    assert_eq!(desk.editor().title(), "* Lakes – PokéLenny Editor");
    desk.click("● Save");
    assert_eq!(desk.editor().title(), "Lakes – PokéLenny Editor");
    let pack = pokelenny_pipeline::build(&sandbox.saved()).pack.unwrap();
    assert_eq!(pack.player.hair, "afro");
    assert!(pack.font.is_some());
}
