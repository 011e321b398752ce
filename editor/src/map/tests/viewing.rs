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
fn the_overlays_show_blocked_and_unreachable_ground_and_crossings() {
    let mut bench = Bench::new();
    bench.press("Blocked");
    bench.press("Unreachable");
    let shown: Shown = bench.tab().view.overlays.shown;
    let marks = [(overlay::BLOCKED, '#'), (overlay::UNREACHABLE, '?'), (overlay::CROSSING, 'x')];
    let mark = |tint: &Color32| {
        marks.iter().find(|it| it.0.gamma_multiply(overlay::OPACITY) == *tint).map_or('.', |it| it.1)
    };
    let tints = overlay::tints(bench.base().world(), &[Pos::new(4, 0), Pos::new(5, 1)], shown);
    let rows: Vec<String> = tints.chunks(6).map(|row| row.iter().map(mark).collect()).collect();
    assert_eq!(rows, ["xxxx.?", "......", "......", ".....#", "xxxx#?"]);
}

#[test]
fn a_map_that_cannot_be_read_says_why_until_it_is_mended() {
    let mut bench = Bench::on(&tmx(false).replace("tiles.png", "gone.png"));
    bench.harness.get_by_label_contains("Put \"gone.png\" beside the map");
    let image = bench.document().project().read(Path::new("maps/tiles.png")).ok();
    bench.document().edit("test", |it| it.set_file(Path::new("maps/gone.png"), image));
    bench.harness.run_steps(2);
    assert_eq!(bench.base().world().width, 6);
}
