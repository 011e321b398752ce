//! Maps that differ, and the things on them.

use std::path::Path;

use pokelenny_pack::reaper::Span;
use pokelenny_pack::{Crossing, Pack, Pos, Thing, ThingKind};
use pokelenny_pipeline::diagnostic::Subject;
use pokelenny_pipeline::layouts::{self, Scope};
use pokelenny_pipeline::map::End;
use pokelenny_pipeline::project::{MANIFEST, Project, REAPER, ThingEntry};
use pokelenny_pipeline::{arrange, build, build_draft, check, starter, stitch, things};

use crate::yard::{self, MAP, codes, put, text, with};

#[track_caller]
fn built(project: &Project) -> Pack {
    let built = build(project);
    assert_eq!(built.diagnostics, []);
    Pack::from_bytes(&built.pack.unwrap().to_bytes().unwrap()).unwrap()
}

fn paint(project: &mut Project, map: usize, scope: Scope, [x, y]: [u32; 2], gid: u32) {
    let canvas = layouts::open(project, map, scope).unwrap();
    let walls = canvas.layers().iter().rposition(|it| it.collision).unwrap();
    layouts::write(project, map, canvas.paint(walls, &[(Pos::new(x, y), gid)]).unwrap()).unwrap();
}

fn thing(kind: ThingKind, place: Option<[u32; 2]>) -> ThingEntry {
    let mut thing = ThingEntry::default();
    (thing.kind, thing.place, thing.pages) = (kind, place.map(Pos::from), vec!["Read <b>me</b>".to_owned()]);
    thing
}

fn with_duel_rules(project: &mut Project) {
    put(project, REAPER, std::fs::read(yard::repository().join(REAPER)).unwrap());
}

/// The yard's map with other walls, a row to a word.
fn room(project: &Project, rows: &str) -> Vec<u8> {
    let map = text(project, MAP);
    let tileset = &map[map.find("<tileset").unwrap()..map.find("<layer").unwrap()];
    let gids: Vec<_> =
        rows.chars().filter(|&it| it != ' ').map(|it| if it == '#' { "1" } else { "0" }).collect();
    let size = format!(r#"width="{}" height="{}""#, rows.find(' ').unwrap(), rows.split(' ').count());
    let layer =
        format!(r#"<layer name="Collision" {size}><data encoding="csv">{}</data></layer>"#, gids.join(","));
    format!(r#"<map {size} tilewidth="16" tileheight="16">{tileset}{layer}</map>"#).into_bytes()
}

#[test]
fn a_map_is_painted_over_alone_and_still_follows_the_base_map() {
    let (mut project, _folder) = yard::open();
    paint(&mut project, 1, Scope::ThisMap, [7, 3], 1);
    paint(&mut project, 0, Scope::AllMaps, [7, 2], 1);
    let pack = built(&project);
    let open = |map| [[7, 3], [7, 2]].map(|it| pack.layout(map).is_walkable(it.into()));
    assert_eq!([open(0), open(1)], [[true, false], [false, false]]);
    assert_eq!(project.manifest().unwrap().format, 2);
    layouts::refresh(&mut project).unwrap();
    assert_eq!(built(&project), pack);
    layouts::reset(&mut project, 1).unwrap();
    assert_eq!(
        (built(&project).layouts.len(), project.paths().filter(|it| it.starts_with("maps")).count()),
        (0, 1)
    );
}

#[test]
fn a_painting_that_bars_the_way_or_walls_somebody_in_is_an_error_of_that_map() {
    let (yard, _folder) = yard::open();
    let (mut barred, mut walled) = (yard.clone(), yard.clone());
    paint(&mut barred, 0, Scope::ThisMap, [4, 4], 1);
    let problem = check(&barred).remove(0);
    let tile = Subject::MapTile(yard.maps()[0].id.clone(), Pos::new(4, 4));
    assert_eq!((problem.code, problem.subject.clone()), ("no-crossing", Some(tile)));
    paint(&mut walled, 1, Scope::ThisMap, [1, 4], 1);
    assert_eq!(codes(&check(&walled)), ["unreachable"]);
    assert!(build_draft(&barred).is_ok() && build_draft(&walled).is_ok());
}

#[test]
fn a_map_of_another_size_is_entered_by_its_opening_or_by_its_entrance() {
    let (mut project, _folder) = yard::open();
    let open = room(&project, "#.### #...# #...# #...# #####");
    layouts::give_own(&mut project, 1, open).unwrap();
    let ways = |project: &Project| Vec::from_iter(built(project).crossings(0));
    assert_eq!(ways(&project), [Crossing { from: Pos::new(4, 6), to: Pos::new(1, 0) }]);

    let closed = room(&project, "##### #...# #...# #...# #####");
    layouts::give_own(&mut project, 1, closed).unwrap();
    assert_eq!(codes(&check(&project)), ["no-crossing"]);
    let change = layouts::open(&project, 1, Scope::ThisMap).unwrap().move_end(End::Entrance, Pos::new(2, 3));
    layouts::mark(&mut project, 1, change.unwrap()).unwrap();
    assert_eq!(ways(&project), [Crossing { from: Pos::new(4, 6), to: Pos::new(2, 1) }]);
    let world = stitch(&project, &built(&project), Path::new("world.tmx")).unwrap();
    assert!(String::from_utf8(world).unwrap().contains(r#"width="9" height="12""#));
}

#[test]
fn a_draft_whose_own_file_is_missing_still_plays() {
    let (mut project, _folder) = yard::open();
    project.edit_manifest(|it| it.maps[1].file = Some("maps/gone.tmx".to_owned())).unwrap();
    assert_eq!(codes(&check(&project)), ["missing-file"]);
    assert_eq!(build_draft(&project).unwrap().maps.len(), 2);
}

#[test]
fn things_get_ids_places_and_figures_and_reach_the_pack() {
    let (mut project, _folder) = yard::open();
    with_duel_rules(&mut project);
    for (map, &kind) in [0, 1, 1, 1].into_iter().zip(ThingKind::ALL) {
        things::add(&mut project, map, thing(kind, None)).unwrap();
    }
    let pack = built(&project);
    assert!(pack.things().map(|(_, it)| it.kind).eq(ThingKind::ALL.iter().copied()));
    assert!(pack.reaper.is_none() && pack.duel_rules().is_some() && pack.images.contains_key(Thing::SIGN));
    assert_eq!(pack.maps[0].things[0].pages[0].plain(), "Read me");
}

#[test]
fn a_signs_formulas_and_pictures_are_prepared() {
    let mut project = yard::of_every_kind();
    let mut sign = thing(ThingKind::Sign, Some([0, 2]));
    put(
        &mut project,
        "assets/pictures/dot.svg",
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>"#,
    );
    sign.pages = vec![r#"\(q^7\) <img src="pictures/dot.svg">"#.to_owned()];
    things::add(&mut project, 0, sign).unwrap();
    let pack = build(&project).pack.unwrap();
    assert!(pack.formula("q^7", false).is_some() && pack.illustrations.contains_key("pictures/dot.svg"));
}

#[test]
fn each_fault_of_a_thing_is_named_and_its_draft_plays() {
    let (mut yard, _folder) = yard::open();
    with_duel_rules(&mut yard);
    let changed = |mut thing: ThingEntry, change: fn(&mut ThingEntry)| {
        change(&mut thing);
        thing
    };
    let cases = [
        (vec![thing(ThingKind::Guide, Some([0, 2]))], "bad-place"),
        (vec![thing(ThingKind::Sign, Some([0, 6]))], "unreachable"),
        (vec![thing(ThingKind::Sign, Some([4, 4]))], "unreachable"),
        (vec![thing(ThingKind::Boss, Some([7, 2])), thing(ThingKind::Boss, Some([6, 3]))], "two-bosses"),
        (vec![changed(thing(ThingKind::Sign, None), |it| it.pages.clear())], "empty-sign"),
        (vec![changed(thing(ThingKind::Sign, None), |it| it.id = "cy".to_owned())], "duplicate-id"),
        (vec![changed(thing(ThingKind::Duellist, None), |it| it.seconds = Some(0))], "bad-duel"),
        (
            vec![changed(thing(ThingKind::Duellist, None), |it| it.targets = Some(Span { min: 9, max: 3 }))],
            "bad-duel",
        ),
    ];
    for (entries, code) in cases {
        let mut project = yard.clone();
        entries.into_iter().for_each(|it| drop(things::add(&mut project, 0, it).unwrap()));
        let problems = check(&project);
        assert_eq!(codes(&problems), [code]);
        assert!(
            matches!(problems[0].subject, Some(Subject::Thing(_))) && problems[0].line.is_some(),
            "{code}"
        );
        build_draft(&project).unwrap();
    }
}

#[test]
fn a_boss_may_hold_the_only_way_on_and_arranging_moves_a_sign_out_of_it() {
    let (mut project, _folder) = yard::open();
    let id = things::add(&mut project, 0, thing(ThingKind::Boss, Some([4, 4]))).unwrap();
    built(&project);
    things::edit(&mut project, &id, |it| it.kind = ThingKind::Sign).unwrap();
    arrange::rebalance(&mut project).unwrap();
    assert_ne!(built(&project).maps[0].things[0].place, Pos::new(4, 4));
}

#[test]
fn an_object_of_the_base_map_is_a_thing_on_every_map_from_format_2() {
    let (yard, _folder) = yard::open();
    let text = r#"<properties><property name="text">One&#10;---&#10;Two</property></properties>"#;
    let object = format!(
        r#"<objectgroup><object id="9" class="guide" x="120" y="56">{text}</object></objectgroup></map>"#
    );
    let old = with(&yard, MAP, "</map>", &object);
    assert_eq!((codes(&check(&old)), build(&old).pack.unwrap().things().count()), (vec!["old-format"], 0));
    let pack = built(&with(&old, MANIFEST, r#""format": 1"#, r#""format": 2"#));
    let guides: Vec<_> = pack.things().map(|(map, it)| (map, it.place, it.pages.len())).collect();
    assert_eq!(guides, [(0, Pos::new(7, 3), 2), (1, Pos::new(7, 3), 2)]);
}

#[test]
fn a_small_closed_room_holds_a_full_map_of_opponents() {
    let (project, folder) = yard::open();
    let rows = ["########"].into_iter().chain(["#......#"; 6]).chain(["########"]);
    let path = folder.path().join("maps/room.tmx");
    std::fs::write(&path, room(&project, &Vec::from_iter(rows).join(" "))).unwrap();
    let mut recipe = starter::Recipe::default();
    (recipe.map, recipe.banks) = (Some(path), vec![("bank.csv".into(), yard::items(0..90))]);
    let pack = build(&starter::create(&folder.path().join("game"), &recipe).unwrap().project).pack.unwrap();
    assert_eq!(Vec::from_iter(pack.maps.iter().map(|it| it.opponents.len())), [10; 3]);
}
