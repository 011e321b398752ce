//! Painted copies of the base map, and maps that share a pack.

use std::sync::Arc;

use super::super::{Layout, Library, stitched_world};
use super::fixtures::*;
use super::render::render;
use super::*;

const COPY: &str = "maps/copy.tmx";

impl Folder {
    /// The same with its copy made, or brought up to date.
    fn copied(&self) -> Self {
        let is_new = !self.0.contains_key(Path::new(COPY));
        self.clone().with(
            COPY,
            Library::default().painted_copy(self, Path::new(MAP), Path::new(COPY), is_new).unwrap(),
        )
    }

    fn copy_edited(&self, edit: impl FnOnce(&Canvas) -> Result<Change, Diagnostic>) -> Self {
        self.clone().with(COPY, edit(&Canvas::open(self, Path::new(COPY)).unwrap()).unwrap().bytes)
    }

    fn painted(&self) -> Loaded {
        Library::default().sketch(self, Layout { path: Path::new(COPY), base: Some(Path::new(MAP)) }).finish()
    }

    fn gids_of_copy(&self) -> Vec<Vec<u32>> {
        let canvas = Canvas::open(&self.copied(), Path::new(COPY)).unwrap();
        canvas.layers().iter().map(|it| it.gids.clone()).collect()
    }
}

#[test]
fn a_fresh_copy_is_the_base_map() {
    for (name, folder) in all() {
        assert_eq!(folder.copied().painted().world, Some(folder.world()), "{name}");
    }
}

#[test]
fn the_base_maps_changes_show_wherever_the_copy_was_left_alone() {
    let folder =
        simple("1,1,1,4", "").copied().copy_edited(|it| it.paint(0, &[(at(1, 0), 2), (at(3, 0), 0)]));
    let folder = folder.edited(|it| it.paint(0, &[(at(0, 0), 5), (at(1, 0), 5)]));
    assert_eq!(folder.gids_of_copy(), [[5, 2, 1, 0]]);
    assert_eq!(folder.painted().world, folder.copied().painted().world);
    assert_eq!(folder.copied(), folder.copied().copied());
}

#[test]
fn each_keeps_the_layers_and_objects_that_it_gained() {
    let folder = simple("1,1", "").copied().copy_edited(|it| it.add_layer("Own", true));
    let folder =
        folder.copy_edited(|it| it.paint(1, &[(at(0, 0), 6)])).edited(|it| it.add_layer("Shared", true));
    let folder = folder.edited(|it| it.paint(1, &[(at(1, 0), 7)])).edited(|it| it.move_spawn(at(0, 0)));
    assert_eq!(folder.gids_of_copy(), [[1, 1], [6, 0], [0, 7]]);
    assert_eq!(folder.painted().world.unwrap().spawn, at(0, 0));
    let moved =
        folder.copied().copy_edited(|it| it.move_spawn(at(1, 0))).edited(|it| it.paint(0, &[(at(0, 0), 4)]));
    assert_eq!(moved.painted().world.unwrap().spawn, at(1, 0));
}

#[test]
fn a_painting_follows_a_resize_and_a_renumbered_tileset() {
    let spawn = |x: u32| format!(r#"<objectgroup><object id="1" name="spawn" x="{x}" y="1"/></objectgroup>"#);
    let folder = simple("1,1", &spawn(1)).copied().copy_edited(|it| it.paint(0, &[(at(1, 0), 5)]));
    let grown = simple("14,11,11", &spawn(9)).replacing(r#"firstgid="1""#, r#"firstgid="11""#);
    assert_eq!(folder.with(MAP, grown.text(MAP)).gids_of_copy(), [[14, 11, 15]]);
}

#[test]
fn a_painting_over_another_map_altogether_is_set_aside() {
    let other = cut(SMALL, "", "1,2,3");
    let folder = other.clone().with(COPY, simple("1,1", "").copied().text(COPY));
    let loaded = folder.painted();
    assert_eq!(loaded.world, Some(other.world()));
    assert!(loaded.diagnostics.iter().any(|it| it.code == "stale-painting" && !it.is_error()));
}

#[test]
fn maps_share_their_tiles_and_a_coarser_one_is_scaled() {
    let coarse = cut(SMALL, "", "1").replacing(SMALL, r#"tilewidth="16" tileheight="16""#);
    let folder = coarse.clone().with(COPY, coarse.text(MAP)).with(MAP, simple("1,4", "").text(MAP));
    let folder = folder.with("maps/third.tmx", simple("4 1", "").text(MAP));
    let (library, layouts) = (
        Library::default(),
        [MAP, COPY, "maps/third.tmx"].map(|it| Layout { path: Path::new(it), base: None }),
    );
    let worlds = library.join(&layouts.map(|it| Arc::new(library.sketch(&folder, it)))).unwrap();
    assert_eq!(
        (worlds[0].tiles.len(), worlds[1].tile_size, &worlds[0].tiles[2].frames[0].rect[2..]),
        (3, [8, 8], &[8, 8][..])
    );

    let out = "maps/world.tmx";
    let stitched = stitched_world(&folder, &layouts, &[], Path::new(out)).unwrap();
    let whole = load(&folder.with(out, stitched), Path::new(out)).world.unwrap();
    assert_eq!((whole.width, whole.height, render(&whole)[(0, 16)]), (2, 4, pixel(24, 0)));
}
