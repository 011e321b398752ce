//! Maps that were made for other games.

use serde_json::json;

use super::super::{End, Wall, adopt};
use super::fixtures::*;
use super::render::render;
use super::*;

const FIELD: &str = "1,1,1,1,1 1,1,1,1,1 1,1,1,1,1 1,1,1,1,1";

fn adopted_with(folder: &Folder, walls: Option<&[String]>) -> (Folder, Vec<Diagnostic>) {
    let bundle = adopt(folder, Path::new(MAP), walls).unwrap();
    let files = bundle.files.into_iter().map(|(name, bytes)| (Path::new("maps").join(name), bytes));
    (Folder(files.collect()), bundle.warnings)
}

fn adopted(folder: &Folder) -> Folder {
    adopted_with(folder, None).0
}

fn with_objects(layer: &str, objects: &str) -> Folder {
    simple(FIELD, &format!(r#"<objectgroup name="{layer}">{objects}</objectgroup>"#))
}

#[test]
fn a_shape_blocks_the_centres_that_it_covers_and_a_thin_wall_its_tiles() {
    let shapes = [
        (r#"x="6" y="7" width="19" height="10">"#, "..... .##.. ..... ....."),
        (r#"x="8" y="9" width="24" height="2">"#, "..... .###. ..... ....."),
        (r#"x="24" y="8" width="16" height="8" rotation="90">"#, "..... ..#.. ..#.. ....."),
        (r#"x="9" y="1" width="22" height="22"><ellipse/>"#, "..#.. .###. ..#.. ....."),
        (r#"x="8" y="8"><polygon points="0,0 18,0 0,18"/>"#, "..... .##.. .#... ....."),
        (r#"x="8" y="8"><polygon points="0,0 24,0 24,2 0,2"/>"#, "..... .###. ..... ....."),
        (r#"x="8" y="9"><polyline points="0,0 19,0 19,14"/>"#, "..... .###. ...#. ....."),
    ];
    for (shape, ground) in shapes {
        let folder = with_objects("Obstacles", &format!("<object {shape}</object>"));
        assert_eq!(adopted(&folder).ground().join(" "), ground, "{shape}");
        assert!(!folder.world().walkable.contains(&false), "a map that was not adopted keeps its walls");
    }
}

#[test]
fn walls_are_known_by_names_classes_and_properties() {
    let object = |labels: &str| {
        with_objects("Things", &format!(r#"<object x="8" y="8" width="8" height="8" {labels}</object>"#))
    };
    let tiles = |name: &str| {
        simple(FIELD, &layer(&format!(r#"name="{name}""#), "0,0,0,0,0 0,4,0,0,0 0,0,0,0,0 0,0,0,0,0"))
    };
    let property = |name: &str, value: &str| {
        format!(r#"<properties><property name="{name}" value="{value}"/></properties>"#)
    };
    let of_tile = |property: String| {
        tiles("Rocks").replacing("</tileset>", &format!(r#"<tile id="3">{property}</tile></tileset>"#))
    };
    let project = json!({"propertyTypes": [{"name": "Rock", "members": [{"name": "solid", "value": true}]}]});
    let blocked = [
        object(r#"name="Wall 3">"#),
        object(r#"class="blocker">"#),
        object(&format!(">{}", property("isSolid", "true"))),
        object(r#"type="rock">"#).with("game.tiled-project", project.to_string()),
        tiles("fence_blocking"),
        tiles("MapCollision"),
        of_tile(property("blocked", "")),
        with_objects("Things", r#"<object gid="2" x="8" y="16" width="8" height="16"/>"#),
    ];
    for (index, folder) in blocked.iter().enumerate() {
        let (copy, notes) = adopted_with(folder, None);
        assert_eq!(copy.ground().join(" "), "..... .#... ..... .....", "case {index}");
        assert_eq!(notes[0].code, "walls-taken");
    }
    let open = [
        object(r#"name="wallet">"#),
        tiles("flowers_nonblocking"),
        tiles("no collision"),
        of_tile(property("solid", "false")),
    ];
    assert!(open.iter().all(|it| !adopted(it).world().walkable.contains(&false)));
}

#[test]
fn the_designer_can_pick_other_walls() {
    let folder =
        with_objects("Things", r#"<object name="wall" x="1" y="9"/><object name="Pond" x="9" y="9"/>"#);
    let picked = |name: &str| adopted_with(&folder, Some(&[name.to_owned()])).0;
    let second_rows = ["POND", "layer:things", "none"].map(|it| picked(it).ground().remove(1));
    assert_eq!(second_rows, [".#...", "##...", "....."]);
    assert!(picked("pond").canvas().wall_choices().contains(&(Wall::Object("pond".into()), true)));
    let refusal = adopt(&folder, Path::new(MAP), Some(&["lake".to_owned()])).unwrap_err();
    assert!(refusal[0].code == "unknown-wall" && refusal[0].hint.contains("object:pond"));
}

#[test]
fn walls_and_ends_can_be_set_in_every_format() {
    for (name, folder) in [encodings(), tileset_homes()].concat() {
        let ground = Wall::Layer("ground".into());
        let listed = folder
            .edited(|it| it.set_walls(&[Wall::Empty]))
            .edited(|it| it.set_walls(&[ground, Wall::TileObjects]));
        assert!(!listed.canvas().wall_choices().contains(&(Wall::Empty, true)), "{name}");
        let spawn = folder.world().spawn;
        let marked = folder.edited(|it| it.move_end(End::Entrance, spawn));
        assert_eq!(marked.load().entrance, Some(spawn), "{name}");
        assert_eq!(marked.edited(|it| it.remove_end(End::Entrance)).load().entrance, None, "{name}");
    }
}

#[test]
fn the_spawn_is_known_as_other_games_mark_it() {
    let by_property = r#"<properties><property name="type" value="start"/></properties>"#;
    let folders = [
        with_objects(
            "Things",
            r#"<object name="coin"/><object name="Player" x="8" y="16" width="8" height="8"/>"#,
        ),
        with_objects("Things", &format!(r#"<object x="9" y="17">{by_property}</object>"#)),
        with_objects("Spawn", r#"<object x="8" y="16"><polygon points="0,0 6,0 0,6"/></object>"#),
    ];
    for folder in folders {
        assert_eq!((folder.world().spawn, adopted(&folder).world().spawn), (at(2, 0), at(1, 2)));
    }
}

#[test]
fn a_closed_room_gets_an_exit_and_an_entrance_and_nothing_outside_is_ground() {
    let (void, wall, floor) = ("0,0,0,0,0,0,0,0,0", "0,0,2,2,2,2,2,0,0", "0,0,2,1,1,1,2,0,0");
    let (copy, notes) =
        adopted_with(&simple(&[void, wall, floor, floor, floor, wall, void].join(" "), ""), None);
    assert_eq!(copy.world().walkable.iter().filter(|&&it| it).count(), 9);
    assert_eq!((copy.load().entrance, copy.load().exit), (Some(at(4, 2)), Some(at(4, 4))));
    assert_eq!(Vec::from_iter(notes.iter().map(|it| it.code)), ["walls-taken", "closed-border"]);
    let moved = copy.edited(|it| it.move_end(End::Exit, at(3, 2)));
    assert_eq!(moved.load().exit, Some(at(3, 4)), "an exit lies against the wall");
}

#[test]
fn a_map_that_needs_nothing_settled_is_copied_as_it_is() {
    let folder = simple("1,2 1,1", "");
    assert_eq!(adopted_with(&folder, None), (folder, Vec::new()));
}

#[test]
fn things_that_cannot_be_played_are_left_out() {
    let sign = |text: &str| {
        let property = format!(r#"<properties><property name="Text" value="{text}"/></properties>"#);
        adopted(&with_objects(
            "Things",
            &format!(r#"<object id="7" type="Sign" x="9" y="9">{property}</object>"#),
        ))
    };
    let things = sign("Hello").load().things;
    assert_eq!(
        (things[0].id, things[0].pos, things[0].properties["text"].as_str()),
        (7, Some(at(1, 1)), "Hello")
    );
    assert_eq!(sign("").load().things, []);
}

#[test]
fn scenery_is_drawn_in_its_place() {
    let more = r#"<imagelayer offsetx="3" offsety="5"><image source="rug.png"/></imagelayer>
        <objectgroup><object gid="4" x="21" y="19" width="8" height="8"/></objectgroup>"#;
    let picture = render(&simple(FIELD, more).with("maps/rug.png", png(&pattern(13, 10))).world());
    assert_eq!([picture[(3, 5)], picture[(15, 14)]], [pixel(0, 0), pixel(12, 9)]);
    assert_eq!([picture[(21, 11)], picture[(28, 18)]], [pixel(24, 0), pixel(31, 7)]);
}

#[test]
fn a_path_may_differ_in_case_and_in_the_form_of_its_accents() {
    let folder = simple("1,2", "").replacing("tiles.png", "ART\\caf\u{e9}.PNG");
    let folder = folder.with("maps/art/Cafe\u{301}.png", png(&pattern(32, 16)));
    assert_eq!(folder.world(), simple("1,2", "").world());
    assert_eq!(adopted(&folder).problems("stale-path"), []);
}
