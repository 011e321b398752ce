//! The camera, the overlays and a map that cannot be shown.

use super::*;

#[test]
fn the_view_zooms_about_the_pointer_pans_and_fits_again() {
    let mut bench = Bench::new();
    let (before, anchor) = (bench.tab().view.camera.rect([0, 0]), bench.point([4, 1]));
    bench.send(Event::PointerMoved(anchor));
    bench.send(Event::MouseWheel {
        unit: MouseWheelUnit::Point,
        delta: vec2(0.0, 50.0),
        modifiers: Modifiers::NONE,
    });
    assert!(bench.tab().view.camera.rect([0, 0]).width() > before.width());
    assert!(bench.point([4, 1]).distance(anchor) < 0.1);
    bench.drag_points(PointerButton::Middle, &[anchor, anchor + vec2(-40.0, 25.0)]);
    assert!(bench.point([4, 1]).distance(anchor + vec2(-40.0, 25.0)) < 0.1);
    bench.press("Fit");
    assert_eq!(bench.tab().view.camera.rect([0, 0]), before);
    assert!(!bench.document().is_unsaved());
}

#[test]
fn a_problems_tile_is_brought_to_the_middle() {
    let mut bench = Bench::new();
    bench.document().selection.tile = Some(Pos::new(5, 4));
    bench.harness.run_steps(2);
    assert!(bench.point([5, 4]).distance(bench.tab().view.camera.screen.center()) < 0.1);
}

#[test]
fn a_wall_across_the_way_is_flagged_before_the_stroke_ends() {
    let mut bench = Bench::new().and_another();
    bench.press("Walls");
    assert_eq!(bench.complaint(), None);
    let points = [[0, 2], [5, 2]].map(|cell| bench.point(cell));
    bench.button(PointerButton::Primary, points[0], true);
    bench.send(Event::PointerMoved(points[1]));
    assert_eq!(bench.complaint().as_deref(), Some("The way to the next map is blocked"));
    let cut_off = (0..30).filter(|&it| bench.tab().view.reach.is_cut_off(it)).count();
    assert_eq!(cut_off, 12 - 2, "the open cells of the two rows beyond it");
    bench.button(PointerButton::Primary, points[1], false);
    bench.assert_one_undo_restores_all();
    assert_eq!(bench.complaint(), None);
}

#[test]
fn an_opponent_who_is_walled_in_is_named() {
    let mut bench = Bench::new();
    bench.press("Walls");
    bench.drag(&[[2, 3], [3, 2], [4, 3], [3, 4]]);
    assert!(bench.complaint().is_some_and(|it| it.ends_with(" cannot be reached")));
}

#[test]
fn the_overview_leads_to_any_map() {
    let mut bench = Bench::new().and_another();
    bench.key(Action::Overview);
    let name = bench.document().project().maps()[1].name.clone();
    bench.press(&format!("Open 2. {name}"));
    assert_eq!((bench.level().which.map, bench.tab().view.shows_world), (Some(1), false));
}

#[test]
fn a_map_that_cannot_be_read_says_why_until_it_is_mended() {
    let mut bench = Bench::on(&tmx(false).replace("tiles.png", "gone.png"));
    bench.harness.get_by_label_contains("Put \"gone.png\" beside the map");
    let image = bench.document().project().read(Path::new("maps/tiles.png")).ok();
    bench.document().edit("test", |it| it.set_file(Path::new("maps/gone.png"), image));
    bench.harness.run_steps(2);
    assert_eq!(bench.level().ground.width, 6);
}
