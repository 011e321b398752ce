//! Edits change what they say, and nothing else.

use super::fixtures::*;
use super::*;

#[test]
fn painting_works_in_every_encoding() {
    for (name, folder) in encodings() {
        assert_eq!(folder.canvas().layers()[0].gids, GIDS, "{name}");
        let stroke = [(at(2, 0), 1), (at(2, 0), 0x4000_0007), (at(1, 1), 0), (at(9, 9), 1)];
        let painted = folder.edited(|it| it.paint(0, &stroke));
        assert_eq!(painted.canvas().layers()[0].gids, [1, 2, 0x4000_0007, GIDS[3], 0, 8], "{name}");
        let restored = painted.edited(|it| it.paint(0, &[(at(2, 0), 0), (at(1, 1), GIDS[4])]));
        let plain = |folder: &Folder| folder.text(MAP).replace("\\/", "/").replace(r#" gid="0""#, "");
        assert_eq!(plain(&restored), plain(&folder), "{name}");
    }
}

#[test]
fn an_edit_that_changes_nothing_changes_no_byte() {
    for (name, folder) in all() {
        assert_eq!(folder.edited(|it| it.paint(0, &[(at(0, 0), it.gid(0, at(0, 0)))])), folder, "{name}");
        assert_eq!(folder.edited(|it| it.set_blocks(1, it.blocks(1))), folder, "{name}");
    }
}

#[test]
fn painting_csv_touches_only_its_numbers() {
    let more = r#"<!-- a note --><unknown a='1'><b/></unknown>"#;
    assert_eq!(simple("1,1 1,1", more).edited(|it| it.paint(0, &[(at(0, 1), 8)])), simple("1,1 8,1", more));
    let commented = simple("1,1", "").replacing("1,1", "1,<!-- 5 -->1");
    assert_eq!(commented.edited(|it| it.paint(0, &[(at(1, 0), 8)])).canvas().layers()[0].gids, [1, 8]);
}

#[test]
fn painting_an_infinite_layer_adds_chunks() {
    for (name, folder) in encodings().into_iter().filter(|(name, _)| name.starts_with("infinite")) {
        let once = folder.edited(|it| it.paint(1, &[(at(0, 0), 4)]));
        let twice = once.edited(|it| it.paint(1, &[(at(1, 0), 5), (at(2, 1), 6), (at(0, 1), 7)])).canvas();
        assert_eq!(
            (twice.origin(), &twice.layers()[1].gids[..]),
            ([-2, -1], &[4, 5, 0, 7, 0, 6][..]),
            "{name}"
        );
    }
}

#[test]
fn a_new_layer_can_be_painted() {
    for (name, folder) in encodings() {
        let added = folder.edited(|it| it.add_layer("Collision", false));
        let walled = added.edited(|it| it.paint(it.layers().len() - 1, &[(at(2, 1), 1)]));
        assert_eq!(walled.ground(), [".#.", "..#"], "{name}");
    }
    assert_eq!(
        simple("1", &layer("", "1").repeat(63)).canvas().add_layer("More", true).unwrap_err().code,
        "limit"
    );
}

#[test]
fn the_spawn_is_added_once_and_then_moved() {
    for (name, folder) in encodings() {
        let added = folder.edited(|it| it.move_spawn(at(2, 1)));
        assert_eq!(added.world().spawn, at(2, 1), "{name}");
        let moved = added.edited(|it| it.move_spawn(at(0, 0)));
        assert_eq!((moved.world().spawn, moved.text(MAP).matches("spawn").count()), (at(0, 0), 1), "{name}");
    }
}

#[test]
fn a_new_spawn_takes_the_maps_next_ids() {
    let added = tileset_homes().swap_remove(1).1.edited(|it| it.move_spawn(at(3, 0)));
    let map: serde_json::Value = serde_json::from_str(&added.text(MAP)).unwrap();
    let layer = &map["layers"][1];
    assert_eq!(
        [&layer["id"], &map["nextlayerid"], &layer["objects"][0]["id"], &map["nextobjectid"]],
        [7, 8, 9, 10]
    );
}

#[test]
fn a_moved_spawn_keeps_all_but_its_place() {
    let moved = templated().edited(|it| it.move_spawn(at(0, 2)));
    assert_eq!(moved, templated().replacing(r#"x="16" y="16""#, r#"x="0" y="24""#));
    let placeless = simple("1,1 1,1", r#"<objectgroup><object name="start"/></objectgroup>"#);
    assert_eq!(placeless.edited(|it| it.move_spawn(at(1, 1))).world().spawn, at(1, 1));
}

#[test]
fn a_tiles_collision_toggles_wherever_its_tileset_is() {
    for (name, mut folder) in tileset_homes() {
        let steps =
            [(4, true, ".###"), (2, false, "..##"), (3, false, "...#"), (1, true, "#..#"), (3, true, "#.##")];
        for (gid, blocks, expected) in steps.into_iter().chain([(4, false, "#.#."), (2, true, "###.")]) {
            folder = folder.edited(|it| it.set_blocks(gid, blocks));
            assert_eq!(folder.ground(), [expected], "{name}");
        }
    }
}

#[test]
fn a_new_property_joins_what_the_tile_has() {
    for tile in [r#"<tile id="0"/>"#, r#"<tile id="0"><properties/></tile>"#, ANIMATION, ""] {
        let folder = cut(SMALL, &format!("{tile}<wangsets/>"), "1,2").edited(|it| it.set_blocks(1, true));
        assert_eq!(folder.ground(), ["#."], "{tile}");
        let text = folder.text(MAP);
        assert!(text.contains("</tile><wangsets/>") && text.matches("<tile ").count() == 1, "{text}");
    }
}

#[test]
fn palettes_list_each_tile_with_its_picture() {
    let canvas = collection().canvas();
    let [sheet, things] = &canvas.palettes()[..] else { panic!("two palettes") };
    assert_eq!((sheet.columns, sheet.swatches.len(), sheet.swatches[5].rect), (4, 8, [8, 8, 8, 8]));
    assert_eq!(Vec::from_iter(things.swatches.iter().map(|it| it.gid)), [9, 49]);
    assert_eq!(canvas.image(&things.swatches[1]).unwrap().height, 20);
}

#[test]
fn layers_know_their_place_in_the_world() {
    let more =
        layer(r#"name="Collision""#, "0") + &layer(r#"visible="0""#, "0") + &layer(r#"name="Above""#, "0");
    let canvas = simple("1", &more).canvas();
    assert_eq!(Vec::from_iter(canvas.layers().iter().map(|it| it.drawn)), [Some(0), None, None, Some(1)]);
}
