//! Changing a map's size, its layers and its tilesets, in every format.

use super::super::edit::{Cutting, Kit};
use super::fixtures::*;
use super::*;

fn names(folder: &Folder) -> Vec<String> {
    folder.canvas().layers().iter().map(|it| it.name.clone()).collect()
}

#[test]
fn resizing_moves_tiles_and_objects_together_and_lays_plain_ground() {
    for (name, folder) in encodings() {
        let folder = folder.edited(|it| it.move_spawn(at(0, 0)));
        let ground = Kit::of(&folder.canvas()).bare(0, at(0, 0));
        let grown = folder.edited(|it| it.resize(&Kit::of(it), [4, 3], [1, 1]));
        let gids = grown.canvas().layers()[0].gids.clone();
        assert_eq!((gids[0], &gids[5..8], &gids[9..]), (ground, &GIDS[..3], &GIDS[3..]), "{name}");
        assert_eq!(grown.world().spawn, at(1, 1), "{name}");
        let back = grown.edited(|it| it.resize(&Kit::of(it), [3, 2], [-1, -1]));
        assert_eq!(
            (&back.canvas().layers()[0].gids[..], back.world().spawn),
            (&GIDS[..], at(0, 0)),
            "{name}"
        );
    }
}

#[test]
fn a_size_past_the_limits_is_refused() {
    let canvas = simple("1", "").canvas();
    for size in [[0, 5], [5, 1_025]] {
        assert_eq!(canvas.resize(&Kit::of(&canvas), size, [0; 2]).unwrap_err().code, "limit");
    }
}

#[test]
fn a_blank_map_has_the_layers_and_nothing_on_them() {
    for (name, folder) in encodings() {
        let folder = folder.edited(|it| it.move_spawn(at(0, 0)));
        let blank = folder.edited(|it| it.blank(&Kit::of(it), [5, 4]));
        assert_eq!((blank.ground(), names(&blank)), (vec![".....".to_owned(); 4], names(&folder)), "{name}");
        assert!(
            !blank.canvas().layers()[0].gids.contains(&0) && !blank.text(MAP).contains("\"spawn\""),
            "{name}"
        );
    }
}

#[test]
fn layers_are_renamed_swapped_hidden_and_removed() {
    for (name, folder) in encodings().into_iter().filter(|it| !it.0.starts_with("infinite")) {
        let odd = "\"Roofs\" & <more>";
        let two = folder.edited(|it| it.add_layer("New", true)).edited(|it| it.rename_layer(1, odd));
        let swapped = two.edited(|it| it.swap_layers(0, 1));
        assert_eq!(names(&swapped), [odd, "Ground"], "{name}");
        let hidden = swapped.edited(|it| it.show_layer(1, false));
        assert_eq!((hidden.world().layers.len(), hidden.canvas().layers()[1].visible), (1, false), "{name}");
        assert_eq!(hidden.edited(|it| it.show_layer(1, true)).world().layers.len(), 2, "{name}");
        for (map, index) in [(&two, 1), (&swapped, 0)] {
            assert_eq!(map.edited(|it| it.remove_layer(index)).canvas().layers()[0].gids, GIDS, "{name}");
        }
        assert!(folder.canvas().remove_layer(0).is_err());
    }
}

#[test]
fn showing_a_layer_shows_its_group() {
    let folder = simple("1", &format!(r#"<group visible="0">{}</group>"#, layer("", "1")));
    assert_eq!(folder.edited(|it| it.show_layer(1, true)).world().layers.len(), 2);
}

#[test]
fn a_picture_becomes_a_tileset_whose_tiles_fit_the_cells() {
    let (name, source) = ("Mine & yours".to_owned(), "mine.png".to_owned());
    let cutting = Cutting { name, source, size: [50, 16], tile: [16, 16], margin: 0, spacing: 1 };
    for (name, folder) in tileset_homes() {
        let added = folder.with("maps/mine.png", png(&pattern(50, 16))).edited(|it| it.add_tileset(&cutting));
        let palette = added.canvas().palettes().remove(1);
        let last = palette.swatches[2];
        assert_eq!(
            (palette.name.as_str(), last.gid, last.rect),
            ("Mine & yours", 11, [34, 0, 16, 16]),
            "{name}"
        );
        let world = added.edited(|it| it.paint(0, &[(at(0, 0), 11)])).world();
        assert_eq!(world.tiles[0].frames[0].rect[2..], [8, 8], "{name}");
    }
    for (size, tile) in [([50, 16], [99, 99]), ([8_000; 2], [1, 1])] {
        assert!(simple("1", "").canvas().add_tileset(&Cutting { size, tile, ..cutting.clone() }).is_err());
    }
}
