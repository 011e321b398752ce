//! Comparisons with Tiled's own reader and renderer.

use std::process::Command;

use super::copies::{bundled, stitched};
use super::fixtures::*;
use super::render::render;
use super::*;

/// Tiled's picture of a folder's map, without its objects.
fn rasterize(name: &str, folder: &Folder) -> RgbaImage {
    let root = tempfile::tempdir().unwrap();
    // Tiled tells the format by the name.
    let map = if folder.text(MAP).starts_with('{') { "maps/map.json" } else { MAP };
    folder.clone().with(map, folder.text(MAP)).write_to(root.path());
    let mut command = Command::new("tmxrasterizer");
    command.current_dir(root.path()).env("QT_QPA_PLATFORM", "offscreen");
    command.args(["--no-smoothing", "--hide-layer", "Opponents", "--hide-layer", "Spawn", map, "out.png"]);
    let output = command.output().unwrap();
    assert!(output.status.success(), "{name}: {}", String::from_utf8_lossy(&output.stderr));
    image::open(root.path().join("out.png")).unwrap().into_rgba8()
}

/// The top left corner of what is not transparent.
fn corner(picture: &RgbaImage) -> [u32; 2] {
    let drawn = picture.enumerate_pixels().filter(|(.., pixel)| pixel[3] > 0);
    drawn.fold([u32::MAX; 2], |[left, top], (x, y, _)| [left.min(x), top.min(y)])
}

/// Tiled pads its picture for chunks and layer offsets, so the two are first lined up.
#[track_caller]
fn assert_alike(name: &str, ours: &RgbaImage, theirs: &RgbaImage, padding: [u32; 2]) {
    for (x, y, pixel) in ours.enumerate_pixels() {
        let other = theirs[(x + padding[0], y + padding[1])];
        let is_alike = (0..4).all(|it| pixel[it].abs_diff(other[it]) <= 2) || pixel[3] | other[3] == 0;
        assert!(is_alike, "{name} at ({x}, {y}): {pixel:?}, but Tiled has {other:?}");
    }
}

#[track_caller]
fn assert_tiled_agrees(name: &str, folder: &Folder) {
    let (world, theirs) = (folder.world(), rasterize(name, folder));
    let ours = render(&world);
    let padding = [0, 1].map(|axis| match name.starts_with("infinite") {
        true => corner(&theirs)[axis] - corner(&ours)[axis],
        false => world.layers.iter().map(|it| -it.offset[axis] as u32).max().unwrap_or(0),
    });
    assert_alike(name, &ours, &theirs, padding);
}

#[test]
#[ignore = "needs tmxrasterizer"]
fn maps_are_drawn_as_tiled_draws_them() {
    for (name, folder) in [encodings(), tileset_homes(), drawings()].concat() {
        assert_tiled_agrees(&name, &folder);
    }
}

#[test]
#[ignore = "needs tmxrasterizer"]
fn tiled_opens_bundles_and_stitched_maps() {
    for (name, folder) in [tileset_homes(), drawings()].concat() {
        assert_tiled_agrees(&name, &bundled(&folder));
        assert_tiled_agrees(&name, &folder.clone().with(MAP, stitched(&folder, MAP)));
    }
}

#[test]
#[ignore = "needs tmxrasterizer"]
fn tiled_opens_edited_maps() {
    for (name, folder) in [encodings(), tileset_homes()].concat() {
        let edited = folder
            .edited(|it| it.paint(it.layers().len() - 1, &[(at(0, 0), 7), (at(2, 1), 0x4000_0006)]))
            .edited(|it| it.add_layer("Details", true))
            .edited(|it| it.paint(it.layers().len() - 1, &[(at(1, 0), 5)]))
            .edited(|it| it.move_spawn(at(0, 0)))
            .edited(|it| it.set_blocks(3, false))
            .edited(|it| it.set_blocks(4, true));
        assert_tiled_agrees(&name, &edited);
    }
}
