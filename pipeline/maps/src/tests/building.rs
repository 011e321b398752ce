//! Terrains, props and regions.

use std::collections::BTreeSet;

use serde_json::json;

use super::super::edit::{Dab, Flip, Kit};
use super::fixtures::*;
use super::*;

/// The gid of plain ground. Below it, gid `n` is a road and gid `16 + n` water, with the corners `n` in binary:
/// 1 top left, 2 top right, 4 bottom left, 8 bottom right.
const GRASS: u32 = 33;
/// A house of 2 × 2 tiles whose lower row blocks, and beside it in the tileset a stone that blocks.
const HOUSE: [u32; 4] = [41, 42, 49, 50];
const STONE: u32 = 51;

fn corners(bits: u32) -> [u32; 8] {
    [0, bits >> 1 & 1, 0, bits >> 3 & 1, 0, bits >> 2 & 1, 0, bits & 1]
}

fn wang_set(name: &str, tiles: impl Iterator<Item = (u32, [u32; 8])>) -> String {
    let tile = |(gid, pattern): (u32, [u32; 8])| {
        format!(r#"<wangtile tileid="{}" wangid="{}"/>"#, gid - 1, pattern.map(|it| it.to_string()).join(","))
    };
    let layer = r#"<properties><property name="layer" value="Ground"/></properties>"#;
    format!(
        r#"<wangset name="{name}">{layer}<wangcolor name=""/>{}</wangset>"#,
        String::from_iter(tiles.map(tile))
    )
}

/// A lawn of 8 × 6 with the layers Ground, World and Above.
fn lawn(sets: &str, has_names: bool) -> Folder {
    let tile = |(index, gid): (usize, u32)| {
        let (prop, layer) =
            (if gid == STONE { "stone" } else { "house" }, if index < 2 { "Above" } else { "World" });
        let names =
            format!(r#"<property name="prop" value="{prop}"/><property name="layer" value="{layer}"/>"#);
        let collides = format!(r#"<property name="collides" value="{}"/>"#, index >= 2);
        format!(
            r#"<tile id="{}"><properties>{collides}{}</properties></tile>"#,
            gid - 1,
            if has_names { &names } else { "" }
        )
    };
    let tiles = String::from_iter(HOUSE.into_iter().chain([STONE]).enumerate().map(tile));
    let rows = |gid: u32| vec![vec![gid.to_string(); 8].join(","); 6].join(" ");
    let upper = layer(r#"name="World""#, &rows(0)) + &layer(r#"name="Above""#, &rows(0));
    cut(SMALL, &format!("{tiles}<wangsets>{sets}</wangsets>"), &rows(GRASS))
        .replacing("<layer ", r#"<layer name="Ground""#)
        .replacing("</map>", &format!("{upper}</map>"))
}

fn town() -> (Canvas, Kit) {
    let set = |name, first| wang_set(name, (1..16).map(|bits| (first + bits, corners(bits))));
    let canvas = lawn(&(set("road", 0) + &set("water", 16)), true).canvas();
    let kit = Kit::of(&canvas);
    (canvas, kit)
}

fn cells<const N: usize>(cells: [[u32; 2]; N]) -> BTreeSet<Pos> {
    cells.into_iter().map(Pos::from).collect()
}

fn row(canvas: &Canvas, layer: usize, y: u32) -> Vec<u32> {
    (0..canvas.size()[0]).map(|x| canvas.gid(layer, at(x, y))).collect()
}

#[test]
fn a_terrain_gets_its_edges_and_leaves_plain_ground_when_cleared() {
    let (mut canvas, kit) = town();
    let (before, road) = (canvas.layers().to_vec(), &kit.terrains()[0]);
    assert_eq!((road.name.as_str(), road.layer, road.sample), ("road", 0, [8, 4, 2, 1]));
    for x in [1, 2] {
        canvas.dab(&kit.lay(&canvas, road, &cells([[x, 1]])));
    }
    assert_eq!(
        [0, 1, 2].map(|y| row(&canvas, 0, y)[..5].to_vec()),
        [[8, 12, 12, 4, 33], [10, 15, 15, 5, 33], [2, 3, 3, 1, 33]]
    );
    canvas.dab(&kit.clear(&canvas, road, &cells([[1, 1], [2, 1]])));
    assert_eq!(canvas.layers(), before);
}

#[test]
fn a_road_through_water_gives_the_water_its_banks() {
    let (mut canvas, kit) = town();
    let everywhere = (0..48).map(|it| at(it % 8, it / 8)).collect();
    canvas.dab(&kit.lay(&canvas, &kit.terrains()[1], &everywhere));
    canvas.dab(&kit.lay(&canvas, &kit.terrains()[0], &(0..6).map(|y| at(3, y)).collect()));
    assert_eq!(row(&canvas, 0, 2), [31, 16 + 5, 10, 15, 5, 16 + 10, 31, 31]);
}

#[test]
fn water_that_is_cut_gets_a_bank_along_the_cut() {
    let (mut canvas, kit) = town();
    canvas.dab(&kit.lay(&canvas, &kit.terrains()[1], &(0..48).map(|it| at(it % 8, it / 8)).collect()));
    assert_eq!(kit.hem(&canvas, [[3, 0], [4, 5]]), []);
    canvas.dab(&kit.lift(&kit.copy(&canvas, at(3, 0), at(4, 5)), [3, 0]));
    canvas.dab(&kit.hem(&canvas, [[3, 0], [4, 5]]));
    assert_eq!(row(&canvas, 0, 0), [31, 31, 16 + 5, GRASS, GRASS, 16 + 10, 31, 31]);
}

#[test]
fn a_flipped_terrain_is_painted_on_as_it_looks() {
    let (mut canvas, kit) = town();
    // Mirrored, the tile with its top left corner covered has its top right one covered.
    canvas.dab(&[Dab { layer: 0, pos: at(1, 1), gid: Flip::Horizontal.gid(1) }]);
    canvas.dab(&kit.lay(&canvas, &kit.terrains()[0], &cells([[0, 2]])));
    assert_eq!(canvas.gid(0, at(1, 1)), 2 + 4);
}

#[test]
fn a_set_of_edges_joins_only_the_cells_that_are_painted() {
    let edges = |bits: u32| [bits & 1, 0, bits >> 1 & 1, 0, bits >> 2 & 1, 0, bits >> 3 & 1, 0];
    let mut canvas = lawn(&wang_set("fence", (1..16).map(|bits| (bits, edges(bits)))), true).canvas();
    let kit = Kit::of(&canvas);
    canvas.dab(&kit.lay(&canvas, &kit.terrains()[0], &cells([[1, 1], [2, 1]])));
    canvas.dab(&kit.lay(&canvas, &kit.terrains()[0], &cells([[2, 2]])));
    assert_eq!([1, 2].map(|y| row(&canvas, 0, y)[..4].to_vec()), [[33, 2, 8 + 4, 33], [33, 33, 1, 33]]);
}

#[test]
fn terrains_are_read_from_json() {
    let mut tileset = json_tileset();
    let tiles =
        [8, 4, 2, 1].into_iter().zip(3..).map(|(bits, id)| json!({ "tileid": id, "wangid": corners(bits) }));
    tileset["wangsets"] =
        json!([{ "name": "set", "colors": [{ "name": "sand" }], "wangtiles": Vec::from_iter(tiles) }]);
    let canvas =
        Folder::new(json_map([1, 1], json!([tileset]), json!([json_layer([1, 1], json!([1]))]))).canvas();
    let found = Vec::from_iter(Kit::of(&canvas).terrains().iter().map(|it| (it.name.clone(), it.sample)));
    assert_eq!(found, [("sand".to_owned(), [4, 5, 6, 7])]);
}

#[test]
fn a_prop_is_placed_and_lifted_with_all_its_layers_and_walls_even_when_flipped() {
    let (mut canvas, kit) = town();
    let (before, house) = (canvas.layers().to_vec(), kit.props(&canvas).remove(0));
    assert_eq!((house.name.as_str(), house.block.size), ("house", [2, 2]));
    for (block, roof) in
        [(house.block.clone(), 41), (house.block.flipped(Flip::Horizontal), 0x8000_0000 | 42)]
    {
        canvas.dab(&kit.place(&canvas, &block, [3, 2]).unwrap());
        assert_eq!(
            (canvas.gid(2, at(3, 2)), canvas.is_walled(at(3, 2)), canvas.is_walled(at(4, 3))),
            (roof, false, true)
        );
        assert_eq!(kit.prop_at(&canvas, at(4, 2)), Some((at(3, 2), block.clone())));
        canvas.dab(&kit.lift(&block, [3, 2]));
        assert_eq!(canvas.layers(), before);
    }
}

#[test]
fn nothing_cuts_a_prop() {
    let (mut canvas, kit) = town();
    let [house, stone] = [0, 1].map(|index| kit.props(&canvas).remove(index).block);
    canvas.dab(&kit.place(&canvas, &house, [3, 2]).unwrap());
    // The stone lies beside the house on the map as it does in the tileset, and is still no part of it.
    canvas.dab(&kit.place(&canvas, &stone, [5, 3]).unwrap());
    assert_eq!(kit.place(&canvas, &stone, [3, 3]), None);
    assert_eq!([at(3, 2), at(5, 3)].map(|it| kit.weed(&canvas, [it].into_iter()).len()), [0, 1]);
    assert_eq!(kit.lift_props(&canvas, [at(3, 2), at(4, 3)].into_iter()).len(), 4);
    assert_eq!(kit.copy(&canvas, at(4, 2), at(5, 3)).tiles.iter().filter(|it| it.layer > 0).count(), 1);
    assert_eq!(kit.copy(&canvas, at(3, 2), at(4, 3)).tiles.len(), 4 + 4);
    canvas.dab(&kit.without_cutting(&canvas, vec![Dab { layer: 2, pos: at(3, 2), gid: 0 }]));
    assert_eq!((row(&canvas, 2, 2), row(&canvas, 1, 3)), (vec![0; 8], vec![0, 0, 0, 0, 0, STONE, 0, 0]));
}

#[test]
fn where_the_tileset_names_no_props_they_are_found_on_the_map() {
    let (named, kit) = town();
    let house = kit.props(&named).remove(0).block;
    let mut canvas = lawn("", false).canvas();
    canvas.dab(&Vec::from_iter(house.at([-1, 0]).chain(house.at([3, 2]))));
    let found = Kit::of(&canvas).props(&canvas);
    assert_eq!(Vec::from_iter(found.into_iter().map(|it| it.block)), [house]);
}

#[test]
fn dabs_on_several_layers_are_committed_together_and_again() {
    for (name, folder) in encodings() {
        let folder = folder.edited(|it| it.add_layer("More", true));
        let mut canvas = folder.canvas();
        let top = canvas.layers().len() - 1;
        for dab in [Dab { layer: 0, pos: at(2, 0), gid: 6 }, Dab { layer: top, pos: at(1, 1), gid: 7 }] {
            canvas.dab(&[dab, Dab { pos: at(9, 9), ..dab }]);
            let written = folder.edited(|_| canvas.commit()).canvas();
            assert!(written.layers().iter().zip(canvas.layers()).all(|(a, b)| a.gids == b.gids), "{name}");
        }
    }
}
