//! Where one can walk, start and cross.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::super::{crossings, tiles_to_clear};
use super::fixtures::*;
use super::*;

#[test]
fn a_tile_blocks_by_its_property_or_its_shape_and_an_empty_cell_does_not() {
    assert_eq!(simple("1,2,3,0,2147483650", "").ground(), [".##.#"]);
    assert_eq!(
        simple("1,2", "").replacing(r#"type="bool" value="true""#, r#"value="True""#).ground(),
        [".#"]
    );
    assert_eq!(simple("1,2", "").replacing(r#"value="true""#, r#"value="false""#).ground(), [".."]);
}

#[test]
fn any_tile_on_a_collision_layer_blocks_and_is_not_drawn() {
    let grouped = format!(r#"<group name="Collision">{}</group>"#, layer("", "0,4"));
    for more in
        [layer(r#"name="collision""#, "0,4"), layer(r#"name="COLLISIONS" visible="0""#, "0,4"), grouped]
    {
        let folder = simple("1,1", &more);
        assert_eq!((folder.ground(), folder.world().layers.len()), (vec![".#".to_owned()], 1), "{more}");
    }
}

#[test]
fn a_map_in_which_nothing_blocks_gets_a_warning() {
    assert_eq!(simple("1,1", "").problems("no-collision").len(), 1);
    assert_eq!(simple("1,2", "").load().diagnostics, []);
}

#[test]
fn a_layer_above_the_player_never_blocks() {
    let is_above = |more: String| {
        let world = simple("1,1", &more).world();
        assert_eq!(world.layers[1].above, world.walkable[1]);
        world.layers[1].above
    };
    let named = |name: &str| layer(&format!(r#"name="{name}""#), "0,2");
    let with_property = |name, value| {
        let property =
            format!(r#"<properties><property name="above" type="bool" value="{value}"/></properties>"#);
        named(name).replace("<data", &format!("{property}<data"))
    };
    assert!(["Above Player", "OVER", "roofs_above", "over-2"].map(named).into_iter().all(is_above));
    assert!(!["Overworld", "Cover", "Clover"].map(named).into_iter().any(is_above));
    assert!(is_above(with_property("Roofs", true)) && !is_above(with_property("Bridge over river", false)));
    assert!(is_above(format!(r#"<group name="Above">{}</group>"#, named("Roofs"))));
}

fn spawn(objects: &str) -> Pos {
    simple("1,1,1,1 1,1,1,1 1,1,1,1", &format!("<objectgroup>{objects}</objectgroup>")).world().spawn
}

#[test]
fn the_spawn_is_found_by_name_type_or_class() {
    for label in [r#"name="Spawn Point""#, r#"type="PlayerStart""#, r#"class="start""#] {
        assert_eq!(
            spawn(&format!(r#"<object x="1" y="1"/><object {label} x="24" y="9"><point/></object>"#)),
            at(3, 1)
        );
    }
}

#[test]
fn the_players_spawn_wins_over_others() {
    let others = r#"<object name="restart_sign"/><object name="enemy spawn"/>"#;
    assert_eq!(spawn(&format!(r#"{others}<object name="spawn" x="9" y="9"/>"#)), at(1, 1));
    assert_eq!(
        spawn(r#"<object name="rat" type="spawn"/><object name="Player" type="spawn" y="9"/>"#),
        at(0, 1)
    );
}

#[test]
fn a_shape_marks_the_tile_under_its_middle() {
    for shape in ["", "<ellipse/>"] {
        assert_eq!(
            spawn(&format!(r#"<object name="spawn" x="7" y="7" width="10" height="10">{shape}</object>"#)),
            at(1, 1)
        );
    }
}

#[test]
fn a_tile_object_is_anchored_at_its_bottom_left() {
    for size in [r#"width="8" height="8""#, r#"width="16" height="16""#, ""] {
        assert_eq!(
            spawn(&format!(r#"<object name="spawn" gid="1" x="8" y="16" {size}/>"#)),
            at(1, 1),
            "{size}"
        );
    }
    let object =
        r#"<objectgroup offsetx="8"><object name="spawn" gid="1" width="8" height="8"/></objectgroup>"#;
    let aligned =
        simple("1,1,1 1,1,1", object).replacing("tilecount", r#"objectalignment="topleft" tilecount"#);
    assert_eq!(aligned.world().spawn, at(1, 0));
}

#[test]
fn a_tile_object_takes_its_tiles_class() {
    let folder = simple("1,1 1,1", r#"<objectgroup><object gid="2" x="0" y="16"/></objectgroup>"#);
    assert_eq!(folder.replacing(r#"<tile id="1""#, r#"<tile id="1" type="Spawn""#).world().spawn, at(0, 1));
}

#[test]
fn a_template_of_either_format_gives_its_defaults() {
    assert_eq!(templated().world().spawn, at(2, 1));
    let json = r#"{"type": "template", "object": {"type": "start", "width": 8, "height": 8}}"#;
    assert_eq!(templated().with("maps/parts/hero.tx", json).world().spawn, at(2, 2));
    assert_eq!(templated().replacing(r#"x="16""#, r#"type="chest" x="16""#).world().spawn, at(1, 0));
}

#[test]
fn without_an_object_the_spawn_is_in_the_largest_area_nearest_the_top_centre() {
    assert_eq!(simple("1,2,1,2,2 2,2,2,2,2 2,1,1,1,1", "").world().spawn, at(2, 2));
}

#[test]
fn a_spawn_on_a_wall_or_off_the_map_moves_to_the_nearest_ground() {
    for x in [20, 4000] {
        let folder =
            simple("1,1,2", &format!(r#"<objectgroup><object name="spawn" x="{x}"/></objectgroup>"#));
        assert_eq!((folder.world().spawn, folder.problems("spawn-blocked").len()), (at(1, 0), 1));
    }
    assert!(simple("2,2", "").problems("no-ground")[0].is_error());
}

#[test]
fn a_crossing_has_both_ends_connected_to_the_spawn() {
    assert_eq!(simple("1,1,1,2,1 1,1,1,2,1 1,2,1,2,1", "").world().crossings, [0, 2]);
    assert_eq!(simple("1,1,2 1,1,1 2,2,1", "").world().crossings, [0_u32; 0]);
}

#[test]
fn the_tiles_to_clear_are_the_thinnest_part_of_the_wall() {
    assert_eq!(tiles_to_clear(&simple("1,1,1 1,1,1 2,2,1 2,2,2 1,1,1", "").world()), [at(2, 3)]);
    assert_eq!(tiles_to_clear(&simple("1 1", "").world()), []);
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 60, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn no_fewer_tiles_would_give_a_crossing(walkable in prop::collection::vec(prop::bool::weighted(0.45), 16), start in 0..16_u32) {
        let mut world = World::default();
        (world.width, world.height, world.walkable, world.spawn) = (4, 4, walkable, at(start % 4, start / 4));
        world.walkable[start as usize] = true;
        world.crossings = crossings::find(&world);
        let crosses = |cleared: u16| {
            let mut world = world.clone();
            world.walkable.iter_mut().enumerate().for_each(|(index, open)| *open |= cleared >> index & 1 == 1);
            !crossings::find(&world).is_empty()
        };
        let tiles = tiles_to_clear(&world);
        prop_assert!(crosses(tiles.iter().map(|it| 1 << (it.y * 4 + it.x)).sum()));
        prop_assert!(!(0..=u16::MAX).filter(|it| it.count_ones() as usize + 1 == tiles.len()).any(crosses));
    }
}

#[test]
fn what_old_versions_and_text_editors_put_before_a_map_is_passed_over() {
    let clean = simple("1,2", "");
    let doctype = r#"<!DOCTYPE map SYSTEM "http://mapeditor.org/dtd/1.0/map.dtd"><map"#;
    for text in [clean.text(MAP).replacen("<map", doctype, 1), format!("\u{feff}\r\n {}", clean.text(MAP))] {
        assert_eq!(clean.clone().with(MAP, text).world(), clean.world());
    }
}
