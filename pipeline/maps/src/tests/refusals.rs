//! Malformed and oversized files.

use serde_json::json;

use super::super::data::Compression;
use super::fixtures::*;
use super::*;

#[track_caller]
fn assert_refused(folder: &Folder, code: &str, words: &str) {
    let problems = folder.load().diagnostics;
    let fits = |it: &Diagnostic| it.is_error() && it.code == code && it.message.contains(words);
    assert!(problems.iter().any(fits), "{problems:?}");
}

fn one_tile() -> Folder {
    simple("1", "")
}

#[test]
fn other_orientations_are_named() {
    for orientation in ["isometric", "staggered", "hexagonal"] {
        assert_refused(&one_tile().replacing("orthogonal", orientation), "map-orientation", orientation);
    }
}

#[test]
fn what_is_no_map_is_refused() {
    for bytes in [Vec::new(), png(&pattern(1, 1)), b"[1]".to_vec(), b"{}".to_vec(), TILESET.into()] {
        assert_refused(&Folder::new(bytes), "bad-map", "not a Tiled map");
    }
}

#[test]
fn a_file_that_is_cut_off_anywhere_is_refused() {
    for (name, folder) in &tileset_homes()[..2] {
        let text = folder.text(MAP);
        for length in 0..text.trim_end().len() {
            assert_eq!(Folder::new(&text[..length]).problems("bad-map").len(), 1, "{name} at {length}");
        }
    }
}

#[test]
fn a_bad_value_is_named_with_its_line() {
    let problem = &simple("1", &format!("\n{}", layer(r#"opacity="NaN""#, "1"))).problems("bad-map")[0];
    assert_eq!(
        (problem.message.as_str(), problem.line),
        (r#"the layer's `opacity` cannot be "NaN""#, Some(10))
    );
    assert_refused(&one_tile().replacing(SMALL, r#"tilewidth="0" tileheight="8""#), "bad-map", "`tilewidth`");
    assert_eq!(Folder::new("{\n\"layers\": [\n,]}").problems("bad-map")[0].line, Some(3));
}

#[test]
fn layer_data_must_fill_its_layer() {
    assert_refused(&simple("1,1 1", ""), "bad-map", "3 of 4 tiles");
    assert_refused(&simple("1 1,1", ""), "bad-map", "more than the 2 tiles");
    assert_refused(&simple("1,x", ""), "bad-map", r#""x""#);
    assert_refused(&one_tile().replacing("csv", "rot13"), "bad-map", "rot13");
}

#[test]
fn a_layer_is_never_unpacked_past_its_size() {
    for (name, compression) in
        [("zlib", Compression::Zlib), ("gzip", Compression::Gzip), ("zstd", Compression::Zstd)]
    {
        let data = format!(r#""base64" compression="{name}">{}"#, compression.encode(&[0; 100_000]));
        assert_refused(&one_tile().replacing("\"csv\">\n1", &data), "bad-map", "more than the 1 tiles");
    }
}

#[test]
fn a_gid_that_no_tileset_has_is_an_error_at_its_tile() {
    let folder = simple("1,1 1,9", "");
    assert_refused(&folder, "unknown-tile", "tile 9 at (1, 1)");
    assert!(folder.load().world.is_some(), "the editor can still show it");
}

#[test]
fn sizes_past_the_limits_are_refused() {
    assert_refused(&Folder::new(tmx([1025, 1], "")), "limit", "1,024 × 1,024");
    assert_refused(
        &one_tile().replacing(r#"Ground" width="1""#, r#"" width="99999999999""#),
        "limit",
        "1,024",
    );
    assert_refused(&simple("1", &layer("", "1").repeat(64)), "limit", "65 tile layers");
    assert_refused(
        &one_tile().replacing(r#"tilecount="8""#, r#"tilecount="4000000000""#),
        "limit",
        "4000000000",
    );
    assert_refused(&simple("1", &TILESET.repeat(1000)), "limit", "1,000 tilesets");
    assert_refused(&simple("1", &"<a/>".repeat(500_000)), "limit", "500,000");
    let attributes: String = (0..60_000).map(|it| format!(r#" a{it}="""#)).collect();
    assert_refused(&simple("1", &format!("<a{attributes}/>")), "limit", "attributes");
}

#[test]
fn small_files_that_would_multiply_are_refused() {
    let template = format!(r#"<template><object name="{0}" type="{0}"/></template>"#, "é".repeat(200));
    let objects = r#"<object template="parts/hero.tx"/>"#.repeat(20_000) + "</objectgroup>";
    let copies = templated().with("maps/parts/hero.tx", template).replacing("</objectgroup>", &objects);
    assert_refused(&copies, "limit", "500,000");
    let row = |y: u32| Vec::from_iter((1..=400).map(|x| (y * 400 + x).to_string())).join(",");
    let specks = cut(r#"tilewidth="1" tileheight="1""#, "", &Vec::from_iter((0..400).map(row)).join(" "));
    assert_refused(&specks.with("maps/big.png", png(&RgbaImage::new(400, 400))), "limit", "131,072");
}

#[test]
fn sizes_at_the_limits_load() {
    assert_eq!(simple(&["1"; 1024].join(","), "").world().width, 1024);
    assert_eq!(simple("1", &layer("", "1").repeat(63)).world().layers.len(), 64);
}

#[test]
fn chunks_that_lie_far_apart_or_pile_up_are_refused() {
    let infinite = |chunks: &str| {
        let map = tmx([1, 1], &format!(r#"{TILESET}<layer><data encoding="csv">{chunks}</data></layer>"#));
        Folder::new(map).replacing(r#"infinite="0""#, r#"infinite="1""#)
    };
    let chunk = |x: i32, side| format!(r#"<chunk x="{x}" y="0" width="{side}" height="{side}">1</chunk>"#);
    assert_refused(&infinite(&(chunk(-600, 1) + &chunk(600, 1))), "limit", "1201 × 1");
    assert_refused(&infinite(&chunk(i32::MAX, 1)), "limit", "million");
    assert_refused(&infinite(&chunk(0, 1024).repeat(100)), "limit", "cells");
    assert_refused(&infinite(""), "bad-map", "no tiles");
}

#[test]
fn groups_nest_32_deep_and_no_deeper() {
    let in_xml =
        |depth| simple("1", &("<group>".repeat(depth) + &layer("", "1") + &"</group>".repeat(depth)));
    let in_json = |depth| {
        let groups = r#"{"type":"group","layers":["#.repeat(depth) + &"]}".repeat(depth);
        Folder::new(json_map([1, 1], json!([]), json!(["here"])).replace(r#""here""#, &groups))
    };
    assert_eq!((in_xml(32).world().layers.len(), in_json(32).world().width), (2, 1));
    for depth in [33, 100_000] {
        assert_refused(&in_xml(depth), "limit", "32");
        assert_refused(&in_json(depth), "limit", "32");
    }
}

#[test]
fn files_that_refer_to_themselves_are_refused() {
    let template = r#"<template><object template="hero.tx"/></template>"#;
    assert_refused(&templated().with("maps/parts/hero.tx", template), "bad-map", "itself");
    assert_refused(
        &simple("1", r#"<tileset firstgid="9" source="map.tmx"/>"#),
        "bad-map",
        "not a Tiled tileset",
    );
}

#[test]
fn entities_are_never_expanded() {
    let doctype =
        r#"<!DOCTYPE map [<!ENTITY a "aaaa"><!ENTITY b "&a;&a;&a;"><!ENTITY c SYSTEM "tiles.png">]><map"#;
    for (old, new) in [("Ground", "&b;"), ("\n1\n", "&c;")] {
        assert_refused(&one_tile().replacing("<map", doctype).replacing(old, new), "bad-map", "entity");
    }
}

/// The header of a GIF, which is enough to tell its size.
fn claiming(width: u16, height: u16) -> Vec<u8> {
    let frame = [0, 0, 0, b',', 0, 0, 0, 0, 1, 0, 1, 0, 0];
    [&b"GIF89a"[..], &width.to_le_bytes(), &height.to_le_bytes(), &frame].concat()
}

#[test]
fn images_are_measured_before_they_are_decoded() {
    assert_refused(&one_tile().with("maps/tiles.png", claiming(9000, 8)), "limit", "8,192");
    assert_refused(&one_tile().with("maps/tiles.png", "no image"), "bad-image", "cannot be read");
    assert_refused(
        &one_tile().with("maps/tiles.png", &png(&pattern(32, 16))[..80]),
        "bad-image",
        "cannot be read",
    );
    let two = collection().with("maps/things/wide.png", claiming(6000, 6000));
    assert_refused(&two.with("maps/things/tall.png", claiming(6000, 6000)), "limit", "256 MiB");
}

#[test]
fn a_problem_that_repeats_is_not_listed_without_end() {
    let tiles: String =
        (0..500).map(|id| format!(r#"<tile id="{id}"><image source="{id}.png"/></tile>"#)).collect();
    let folder = simple("1", &format!(r#"<tileset firstgid="9">{tiles}</tileset>"#));
    assert_eq!(folder.problems("missing-file").len(), 20);
}
