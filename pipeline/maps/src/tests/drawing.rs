//! What a map looks like.

use super::fixtures::*;
use super::render::render;
use super::*;

#[test]
fn every_format_and_encoding_gives_the_same_tiles() {
    let expected = simple("1,2,0 2147483652,536870917,8", "").world();
    for (name, folder) in encodings() {
        let mut world = folder.world();
        world.layers.truncate(1);
        assert_eq!(world, expected, "{name}");
    }
}

#[test]
fn tilesets_of_either_format_load_under_maps_of_either() {
    let expected = simple("1,2,3,4", "").world();
    for (name, folder) in tileset_homes() {
        assert_eq!(folder.world(), expected, "{name}");
        assert_eq!(folder.load().files, Vec::from_iter(folder.0.keys().cloned()), "{name}");
    }
}

#[test]
fn files_that_the_tiled_crate_misreads_load() {
    let expected = simple("1,2", "").world();
    let external =
        tmx([2, 1], &format!(r#"<tileset firstgid="1" source="t.tsx"></tileset>{}"#, layer("", "1,2")));
    let doctype = r#"<!DOCTYPE map SYSTEM "map.dtd"><!-- old --><map"#;
    let colour = r#"<properties><property name="c" type="color" value=""/></properties><tileset"#;
    for folder in [
        simple("1,2", "")
            .replacing(r#" tilecount="8" columns="4""#, "")
            .replacing(r#" width="32" height="16""#, ""),
        Folder::new(external).with("maps/t.tsx", TILESET),
        simple("1,2", "").replacing("<map", doctype).replacing(r#"version="1.8" "#, ""),
        simple("1,2", "").replacing("<tileset", colour),
        simple("1.0,2.0", "").replacing("orthogonal", "Orthogonal"),
        simple("1,2", "").replacing("1,2", "<![CDATA[1,]]>&#10;2,"),
    ] {
        assert_eq!(folder.world(), expected, "{}", folder.text(MAP));
    }
}

#[test]
fn a_text_editors_encodings_and_line_ends_change_nothing() {
    for (name, folder) in &tileset_homes()[..2] {
        let text = folder.text(MAP).replace("Ground", "Pré").replace('\n', "\r\n");
        let utf16 = format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
        let latin = text.chars().map(|it| it as u8).collect();
        for bytes in [format!("\u{feff}{text}").into_bytes(), utf16, latin] {
            let saved = Folder::new(bytes);
            assert_eq!(saved.world(), folder.world(), "{name}");
            assert_eq!(saved.edited(|it| it.paint(0, &[(at(0, 0), 4)])).canvas().layers()[0].name, "Pré");
        }
    }
}

#[test]
fn flips_are_tileds() {
    let corner = |bits: u32| *render(&simple(&(bits << 29 | 1).to_string(), "").world()).get_pixel(1, 0);
    assert_eq!(
        [0b000, 0b100, 0b010, 0b001].map(corner),
        [pixel(1, 0), pixel(6, 0), pixel(1, 7), pixel(0, 1)]
    );
    assert_eq!(corner(0b101), pixel(0, 6), "a quarter turn clockwise");
}

#[test]
fn margin_and_spacing_are_passed_over() {
    let picture = render(&cut(&format!(r#"{SMALL} margin="3" spacing="2""#), "", "1,8").world());
    assert_eq!([picture[(0, 0)], picture[(8, 0)]], [pixel(3, 3), pixel(13, 13)]);
}

#[test]
fn the_transparent_colour_is_left_out() {
    let [red, green, blue, _] = pixel(2, 3).0;
    let folder =
        simple("1", "").replacing("source", &format!(r#"trans="{red:02x}{green:02x}{blue:02x}" source"#));
    let picture = render(&folder.world());
    assert_eq!([picture[(2, 3)][3], picture[(3, 3)][3]], [0, 255]);
}

#[test]
fn a_large_tile_stands_on_its_cell_and_is_moved_by_its_offset() {
    let world =
        cut(r#"tilewidth="16" tileheight="16""#, r#"<tileoffset x="3" y="-2"/>"#, "0,0,0 0,0,0 1,0,0")
            .world();
    assert_eq!(render(&world)[(3, 6)], pixel(0, 0));
}

#[test]
fn a_tile_that_is_drawn_at_the_grids_size_is_scaled() {
    let size = r#"tilewidth="16" tileheight="32" tilerendersize="grid""#;
    let stretched = &cut(size, "", "1").world().tiles[0];
    assert_eq!((&stretched.frames[0].rect[2..], stretched.offset), (&[8, 8][..], [0, 0]));
    let fitted = &cut(&format!(r#"{size} fillmode="preserve-aspect-fit""#), "", "1").world().tiles[0];
    assert_eq!((&fitted.frames[0].rect[2..], fitted.offset), (&[4, 8][..], [2, 0]));
}

#[test]
fn a_collection_has_an_image_or_a_part_of_one_for_each_tile() {
    let picture = render(&collection().world());
    assert_eq!([picture[(11, 11)], picture[(16, 4)]], [pixel(11, 0), pixel(0, 0)]);
    let part = collection().replacing(r#"id="40""#, r#"id="40" x="2" y="3" width="4" height="8""#);
    assert_eq!(render(&part.world())[(16, 16)], pixel(2, 3));
}

#[test]
fn an_animation_keeps_its_frames() {
    let world = cut(SMALL, ANIMATION, "1").world();
    assert_eq!(Vec::from_iter(world.tiles[0].frames.iter().map(|it| it.millis)), [100, 250]);
    assert_eq!(render(&world)[(0, 0)], pixel(8, 8));
}

#[test]
fn groups_pass_on_their_offset_opacity_tint_and_visibility() {
    let world = groups().world();
    assert_eq!(world.layers.len(), 2);
    assert_eq!(world.layers[1].offset, [3.0, -2.0]);
    assert_eq!(world.layers[1].color, [128.0 / 255.0, 1.0, 0.0, 0.4]);
}

#[test]
fn an_infinite_map_is_as_large_as_its_tiles() {
    let chunks = r#"<layer width="99" height="99"><data encoding="csv">
        <chunk x="-18" y="-4" width="2" height="2">0,0,0,2</chunk>
        <chunk x="-14" y="-2" width="2" height="2">1,0,0,0</chunk></data></layer>
        <objectgroup><object name="start" x="-110" y="-12"/></objectgroup>"#;
    let map = tmx([5000, 5000], &format!("{TILESET}{chunks}"));
    let folder = Folder::new(map).replacing(r#"infinite="0""#, r#"infinite="1""#);
    assert_eq!(folder.ground(), ["#...", "...."]);
    assert_eq!(folder.world().spawn, at(3, 1));
}

#[test]
fn the_atlas_holds_only_tiles_in_use_with_their_edges_repeated() {
    let world = simple("6,6,2147483654", &layer(r#"name="Collision""#, "0,0,1")).world();
    let [atlas] = &world.atlases[..] else { panic!("one atlas") };
    let expected = RgbaImage::from_fn(10, 10, |x, y| pixel(7 + x.clamp(1, 8), 7 + y.clamp(1, 8)));
    assert_eq!(*atlas.rgba, *expected.into_raw());
    assert_eq!(world.tiles[0].frames[0].rect, [1, 1, 8, 8]);
}

#[test]
fn tiles_that_overflow_an_atlas_go_on_to_the_next() {
    let size = r#"tilewidth="700" tileheight="1030""#;
    let folder = cut(size, "", "1,2,3").with("maps/big.png", png(&RgbaImage::new(2100, 1030)));
    let sizes = Vec::from_iter(folder.world().atlases.iter().map(|it| [it.width, it.height]));
    assert_eq!(sizes, [[1404, 1032], [702, 1032]]);
}

#[test]
fn what_is_not_drawn_is_named() {
    let more = r#"<imagelayer name="Sky"><image source="sky.png"/></imagelayer>
        <imagelayer name="Sketch" visible="0"/>
        <objectgroup name="Signs"><object><text>Hi</text></object></objectgroup>
        <objectgroup name="Barrels"><object gid="1" rotation="30"/></objectgroup>
        <objectgroup name="Collisions"><object width="8" height="8"/></objectgroup>"#;
    let more = format!(r#"{more}<group parallaxx="0.5">{}</group>"#, layer(r#"name="Hills""#, "1"));
    let warnings = simple("1", &more).problems("not-drawn");
    let names = Vec::from_iter(warnings.iter().filter_map(|it| it.message.split('"').nth(1)));
    assert_eq!(names, ["Sky", "Signs", "Barrels", "Collisions", "Hills"]);
    assert!(warnings.iter().all(|it| !it.is_error() && it.line.is_some()));
}

#[test]
fn a_path_from_another_machine_falls_back_to_the_file_beside_the_map() {
    for path in [
        "../old/tiles.png",
        "/home/ann/tiles.png",
        r"C:\Users\Ann\tiles.png",
        r"art\tiles.png",
        r"\\pc\x\tiles.png",
    ] {
        let folder = simple("1", "").replacing("tiles.png", path);
        assert_eq!(folder.world(), simple("1", "").world(), "{path}");
        assert_eq!(folder.problems("stale-path").len(), 1, "{path}");
    }
}

#[test]
fn a_backslashed_path_is_followed() {
    let folder = collection().replacing("things/", r"things\");
    assert_eq!(folder.world(), collection().world());
    assert_eq!(folder.problems("stale-path").len(), 2);
}

#[test]
fn each_missing_image_is_named_with_where_to_put_it() {
    let loaded = collection().replacing("things/", "gone/").load();
    assert!(loaded.world.is_none());
    let hints = Vec::from_iter(loaded.diagnostics.iter().map(|it| it.hint.as_str()));
    assert_eq!(
        hints,
        [r#"put "wide.png" beside the map, in maps"#, r#"put "tall.png" beside the map, in maps"#]
    );
}
