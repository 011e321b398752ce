//! Maps that differ, and changing what a map is made of.

use pokelenny_pack::ThingKind;
use pokelenny_pipeline::map::edit::Cutting;
use pokelenny_pipeline::project::ThingEntry;
use pokelenny_pipeline::things;

use super::*;

fn is_open(project: &Project, map: usize, x: u32, y: u32) -> bool {
    media::layout(project, map).unwrap().world.as_ref().unwrap().is_walkable(Pos::new(x, y))
}

#[track_caller]
fn assert_no_errors(project: &Project) {
    let errors = Vec::from_iter(pokelenny_pipeline::check(project).into_iter().filter(|it| it.is_error()));
    assert_eq!(errors, []);
}

#[test]
fn painting_is_for_this_map_or_for_all() {
    let mut bench = Bench::new().and_another();
    bench.press("Stamp");
    bench.press("Ground");
    bench.choose(&[[1, 0]]);
    bench.drag(&[[5, 0]]);
    bench.press("All maps");
    bench.drag(&[[5, 1]]);
    let project = bench.document().project();
    assert_eq!(
        [0, 1].map(|map| [0, 1].map(|y| is_open(project, map, 5, y))),
        [[false, false], [true, false]]
    );

    // Once it is saved, Tiled shows both strokes in the painted map's own file.
    bench.document().save().unwrap();
    let project = bench.document().project();
    let painted = project.read(Path::new(project.maps()[0].painted.as_ref().unwrap())).unwrap();
    assert_eq!(String::from_utf8_lossy(&painted).matches("1,1,1,1,1,2").count(), 2);

    bench.press("This map");
    bench.key(Action::Use(Tool::Move));
    bench.press("Back to the base map");
    assert_eq!([0, 1].map(|y| bench.is_walkable(5, y)), [true, false]);
}

#[test]
fn a_map_with_a_file_of_its_own_no_longer_follows_the_base_map() {
    let mut bench = Bench::new().and_another();
    bench.key(Action::OwnCopy);
    bench
        .document()
        .edit("test", |project| Target::Base.change(project, |it| it.paint(0, &[(Pos::new(5, 0), 2)])));
    assert_eq!([0, 1].map(|map| is_open(bench.document().project(), map, 5, 0)), [true, false]);
}

#[test]
fn growing_keeps_everybody_on_their_ground() {
    let mut bench = Bench::new().and_another();
    bench.press("Walls");
    bench.drag(&[[0, 1]]);
    bench.document().edit("test", |project| reshape::resize(project, Target::Base, [9, 7], [2, 1]));
    bench.harness.run_steps(2);
    assert_eq!((bench.place(), bench.level().ground.spawn), (Some([5, 4]), Pos::new(3, 2)));
    assert_eq!([0, 1].map(|map| is_open(bench.document().project(), map, 2, 2)), [false, true]);
}

#[test]
fn no_resize_of_the_town_strands_anybody() {
    let mut bench = Bench::of(|project, _| {
        let mut boss = ThingEntry::default();
        boss.kind = ThingKind::Boss;
        things::add(project, 0, boss).unwrap();
    });
    for (size, shift) in
        [([20, 20], [0, 0]), ([20, 20], [-20, -20]), ([12, 40], [-14, 0]), ([60, 12], [10, -28])]
    {
        let mut project = bench.document().project().clone();
        reshape::resize(&mut project, Target::Base, size, shift).unwrap();
        assert_no_errors(&project);
    }
    let mut project = bench.document().project().clone();
    assert!(reshape::resize(&mut project, Target::Base, [1, 1], [0, 0]).is_err());
}

#[test]
fn a_new_tileset_is_ready_to_paint_with_on_a_painted_map() {
    let mut bench = Bench::new().and_another();
    bench.press("Walls");
    bench.drag(&[[0, 1]]);
    let picture = bench.document().project().read(Path::new("maps/tiles.png")).unwrap();
    let mut cutting = Cutting::default();
    (cutting.name, cutting.size, cutting.tile) = ("Mine".to_owned(), [512, 512], [256, 256]);
    let source = (Path::new("/photos/Mine.PNG"), picture);
    bench.document().edit("test", |project| reshape::add_tileset(project, Target::Base, source, cutting));
    bench.harness.run_steps(3);
    bench.drag(&[[0, 0]]);
    let first = bench.level().palettes[1].swatches[0].gid;
    assert!(bench.rows(0)[0].starts_with(&first.to_string()));
}

#[test]
fn what_a_map_takes_for_walls_is_picked() {
    let fence =
        r#"<objectgroup name="Fences"><object x="64" y="0" width="16" height="32"/></objectgroup></map>"#;
    let mut bench = Bench::on(&tmx(false).replace("</map>", fence));
    bench.press("Walls");
    assert!(bench.is_walkable(4, 1));
    bench.press("What counts as a wall");
    bench.press("The layer \"fences\"");
    assert!(!bench.is_walkable(4, 1));
    bench.assert_one_undo_restores_all();
}
