//! Moving opponents and the spawn.

use super::*;

#[test]
fn an_opponent_is_dragged_by_their_feet_or_their_head() {
    let mut bench = Bench::new();
    for path in [[[3, 3], [4, 3], [4, 2]], [[3, 2], [3, 1], [4, 1]]] {
        bench.drag(&path);
        assert_eq!(bench.place(), Some([4, 2]));
        bench.assert_one_undo_restores_all();
    }
}

#[test]
fn nobody_is_dropped_where_they_cannot_stand() {
    let mut bench = Bench::new();
    bench.document().edit("test", pokelenny_pipeline::arrange::add_map);
    let revision = bench.document().revision();
    for (cell, why) in
        [([5, 3], "blocked"), ([1, 1], "spawn"), ([0, 0], "crossing"), ([2, -1], "off the map")]
    {
        bench.drag(&[[3, 3], cell]);
        assert_eq!(bench.document().revision(), revision);
        assert!(format!("{:?}", bench.document().notices.pop()).contains(why), "{why}");
    }
}

#[test]
fn escape_puts_a_carried_figure_back() {
    let mut bench = Bench::new();
    let (from, to) = (bench.point([3, 3]), bench.point([4, 2]));
    bench.button(PointerButton::Primary, from, true);
    bench.harness.press_key(Key::Escape);
    bench.button(PointerButton::Primary, to, false);
    assert_eq!(bench.place(), Some([3, 3]));
}

#[test]
fn an_opponent_without_a_place_gets_one_by_a_click_a_drop_or_auto_place() {
    let mut bench = Bench::new();
    let id = bench.opponent.clone();
    let unplace =
        |bench: &mut Bench| bench.document().edit("test", |it| it.edit_opponent(&id, |it| it.place = None));
    unplace(&mut bench);
    bench.drag(&[[4, 2]]);
    assert_eq!(bench.place(), Some([4, 2]));

    bench.button(PointerButton::Primary, Pos2::new(2.0, 2.0), true);
    egui::DragAndDrop::set_payload(&bench.harness.ctx, Dragged::Opponent(id.clone()));
    let point = bench.point([0, 2]);
    bench.button(PointerButton::Primary, point, false);
    assert_eq!(bench.place(), Some([0, 2]));

    unplace(&mut bench);
    bench.press("Auto-place");
    assert!(bench.place().is_some_and(|[x, y]| bench.is_walkable(x, y)));
}

#[test]
fn the_spawn_is_dragged() {
    let mut bench = Bench::new();
    bench.drag(&[[1, 1], [0, 3]]);
    assert_eq!(bench.base().world().spawn, Pos::new(0, 3));
    bench.assert_one_undo_restores_all();
}
