//! Bundles and stitched maps.

use super::super::bundle::bundle_from;
use super::super::{Standing, stitched_tmx};
use super::fixtures::*;
use super::render::render;
use super::*;

/// The bundle of a folder's map, as a folder that holds nothing else.
pub(super) fn bundled(folder: &Folder) -> Folder {
    let bundle = bundle_from(folder, Path::new(MAP)).unwrap();
    assert_eq!(bundle.map, "map.tmx");
    Folder(bundle.files.into_iter().map(|(name, bytes)| (Path::new("maps").join(name), bytes)).collect())
}

#[test]
fn a_bundle_holds_all_that_its_map_needs() {
    for (name, folder) in all() {
        let copy = bundled(&folder);
        assert_eq!(copy.world(), folder.world(), "{name}");
        assert_eq!(copy.problems("stale-path"), [], "{name}");
    }
}

#[test]
fn a_bundle_changes_only_paths() {
    let stale = simple("1", "<!-- kept -->").replacing("tiles.png", r"C:\art\tiles.png");
    assert_eq!(bundled(&stale), simple("1", "<!-- kept -->"));
    assert_eq!(bundle_from(&stale, Path::new(MAP)).unwrap().warnings[0].code, "stale-path");
}

#[test]
fn a_bundles_names_are_plain_and_distinct() {
    let paths = ["../../a/x.png", "../b/X.PNG", "../CON.png", "../c/..x", "../d/a&amp;b 'c'.png"];
    let tile = |(id, path)| format!(r#"<tile id="{id}"><image source="{path}"/></tile>"#);
    let tiles: String = paths.iter().enumerate().map(tile).collect();
    let mut folder = Folder::new(tmx(
        [5, 1],
        &format!(r#"<tileset firstgid="1">{tiles}</tileset>{}"#, layer("", "1,2,3,4,5")),
    ));
    for (size, path) in (1..).zip(paths) {
        folder = folder.with(path[3..].replace("&amp;", "&"), png(&pattern(size, size)));
    }
    let names =
        Vec::from_iter(bundle_from(&folder, Path::new(MAP)).unwrap().files.into_iter().map(|it| it.0));
    assert_eq!(names, ["x.png", "X-2.PNG", "CON-file.png", "-.x", "a-b--c-.png", "map.tmx"]);
    assert_eq!(bundled(&folder).world(), folder.world());
}

#[test]
fn a_bundle_takes_an_image_layers_file_only_if_it_is_an_image() {
    let layers = ["sky.png", "../diary.txt", "gone.png"]
        .map(|it| format!(r#"<imagelayer><image source="{it}"/></imagelayer>"#));
    let folder =
        simple("1", &layers.concat()).with("maps/sky.png", png(&pattern(1, 1))).with("diary.txt", "private");
    let names = Vec::from_iter(bundled(&folder).0.into_keys());
    assert_eq!(names, [MAP, "maps/sky.png", "maps/tiles.png"].map(PathBuf::from));
}

#[test]
fn a_broken_map_is_not_bundled() {
    assert_eq!(bundle_from(&simple("1,2,9", ""), Path::new(MAP)).unwrap_err()[0].code, "unknown-tile");
}

pub(super) fn stitched(folder: &Folder, out: &str) -> Vec<u8> {
    let opponents = [Standing { segment: 2, name: "Ann <\"A\"> & Co", place: at(0, 0) }];
    stitched_tmx(folder, Path::new(MAP), 3, &opponents, Path::new(out)).unwrap()
}

#[test]
fn a_stitched_map_is_its_segments_one_below_another() {
    for (name, folder) in all() {
        let (one, out) = (folder.world(), "out/deep/world.tmx");
        let loaded = load(&folder.clone().with(out, stitched(&folder, out)), Path::new(out));
        assert!(loaded.diagnostics.iter().all(|it| it.code != "stale-path"), "{name}");
        let three = loaded.world.unwrap();
        assert_eq!((three.walkable.clone(), three.spawn), (one.walkable.repeat(3), one.spawn), "{name}");
        assert!(render(&three).ends_with(&render(&one)), "{name}");
    }
}

#[test]
fn a_stitched_map_shows_its_opponents() {
    let text = String::from_utf8(stitched(&simple("1 1", ""), "world.tmx")).unwrap();
    assert!(
        text.contains(r#"name="Ann &lt;&quot;A&quot;&gt; &amp; Co" type="opponent" x="0" y="32""#),
        "{text}"
    );
    assert!(text.contains(r#"source="maps/tiles.png""#), "{text}");
}
