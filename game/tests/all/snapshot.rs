//! The game's renderer against Tiled's, from a map file to a picture.

use std::fs;
use std::path::Path;
use std::process::Command;

use image::{Rgba, RgbaImage};
use pokelenny_pipeline::build;
use pokelenny_pipeline::starter::{self, Recipe};

use crate::driver::pokelenny;

fn layer(attributes: &str, [width, height]: [u32; 2], gid: impl Fn(u32, u32) -> u32) -> String {
    let csv = Vec::from_iter((0..width * height).map(|index| gid(index % width, index / width).to_string()))
        .join(",");
    format!(
        r#"<layer {attributes} width="{width}" height="{height}"><data encoding="csv">{csv}</data></layer>"#
    )
}

/// Small tiles with a margin, a transparent colour and an animation from gid 1; large, moved ones from gid 100.
fn map(order: &str, [width, height]: [u32; 2], layers: &str) -> String {
    format!(
        r#"<map version="1.8" orientation="orthogonal" renderorder="{order}" width="{width}" height="{height}"
 tilewidth="10" tileheight="6">
<tileset firstgid="1" name="small" tilewidth="10" tileheight="6" margin="1" spacing="2">
 <image source="tiles.png" trans="0c0c80"/>
 <tile id="2"><animation><frame tileid="7" duration="90"/><frame tileid="8" duration="90"/></animation></tile>
</tileset>
<tileset firstgid="100" name="large" tilewidth="14" tileheight="22">
 <tileoffset x="-3" y="2"/><image source="tiles.png"/>
</tileset>
{layers}</map>"#
    )
}

fn run(command: &mut Command, folder: &Path) -> RgbaImage {
    let output = command.current_dir(folder).env("QT_QPA_PLATFORM", "offscreen").output().unwrap();
    assert!(output.status.success(), "{output:?}");
    image::open(folder.join("out.png")).unwrap().into_rgba8()
}

/// Blending rounds differently, so a channel may be off by `tolerance`.
fn assert_drawn_alike(map: &str, tolerance: u8) {
    let folder = tempfile::tempdir().unwrap();
    let (folder, mut recipe) = (folder.path(), Recipe::default());
    let tiles = RgbaImage::from_fn(64, 64, |x, y| Rgba([x as u8 * 4, y as u8 * 4, 128, 255]));
    tiles.save(folder.join("tiles.png")).unwrap();
    fs::write(recipe.map.insert(folder.join("map.tmx")), map).unwrap();
    let pack = build(&starter::create(&folder.join("game"), &recipe).unwrap().project).pack.unwrap();
    fs::write(folder.join("game.pack"), pack.to_bytes().unwrap()).unwrap();

    let ours = run(pokelenny().args("--pack game.pack snapshot --map 1 -o out.png".split(' ')), folder);
    let theirs = run(Command::new("tmxrasterizer").args(["--no-smoothing", "map.tmx", "out.png"]), folder);
    for (x, y, pixel) in ours.enumerate_pixels() {
        let other = theirs[(x, y)];
        let is_alike =
            (0..4).all(|it| pixel[it].abs_diff(other[it]) <= tolerance) || pixel[3] | other[3] == 0;
        assert!(is_alike, "at ({x}, {y}): {pixel:?}, but Tiled has {other:?}, for {map}");
    }
}

#[test]
#[ignore = "needs a display and tmxrasterizer"]
fn flipped_and_overlapping_tiles_are_drawn_as_tiled_draws_them() {
    let size = [8, 12];
    let ground = layer("", size, |x, y| u32::from(y < 10) * (x << 29 | (1 + (x + y) % 9)));
    let trees = layer("", size, |x, y| u32::from((4..6).contains(&y)) * (x << 29 | (100 + x)));
    for order in ["right-down", "left-up"] {
        assert_drawn_alike(&map(order, size, &format!("{ground}{trees}")), 0);
    }
}

#[test]
#[ignore = "needs a display and tmxrasterizer"]
fn groups_offsets_opacity_and_tint_are_drawn_as_tiled_draws_them() {
    let size = [6, 6];
    let ground = layer("", size, |_, y| u32::from(y < 3) * 9);
    let glass = layer(r##"offsety="2" opacity="0.75" tintcolor="#80ffc0""##, size, |x, _| 1 + x);
    let hidden = layer(r#"visible="0""#, size, |_, _| 4);
    let layers = format!(r#"{ground}<group offsetx="3" opacity="0.8">{glass}</group>{hidden}"#);
    assert_drawn_alike(&map("right-down", size, &layers), 3);
}

#[test]
#[ignore = "needs a display and tmxrasterizer"]
fn a_map_that_is_all_edge_still_makes_a_game() {
    assert_drawn_alike(&map("right-down", [2, 2], &layer("", [2, 2], |_, _| 2)), 0);
}
