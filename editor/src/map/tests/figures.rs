//! Moving opponents, things, the start and the exit.

use pokelenny_pack::ThingKind;
use pokelenny_pack::reaper::Span;

use super::super::level::State;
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
    bench.document().edit("test", arrange::add_map);
    let revision = bench.document().revision();
    for (cell, why) in
        [([5, 3], "blocked"), ([1, 1], "start"), ([0, 4], "crossing"), ([2, -1], "off the map")]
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
    assert_eq!(bench.level().ground.spawn, Pos::new(0, 3));
    bench.assert_one_undo_restores_all();
}

#[test]
fn the_exit_is_dragged_and_given_back_to_the_edge() {
    let mut bench = Bench::new().and_another();
    assert_eq!(bench.level().cast.ways_out.len(), 4);
    bench.drag(&[[0, 4], [5, 1]]);
    assert_eq!(bench.level().cast.ways_out, [Pos::new(5, 2)], "it slides to the wall");
    bench.press("Use the open edge as exit");
    assert_eq!(bench.level().cast.ways_out.len(), 4);
}

#[test]
fn a_sign_is_placed_written_moved_and_deleted() {
    let mut bench = Bench::new();
    bench.press("Things");
    bench.drag(&[[4, 1]]);
    for text in ["Rivers", "They flow downhill."] {
        bench.send(Event::Text(text.to_owned()));
        bench.harness.press_key(Key::Enter);
        bench.harness.run_steps(3);
    }
    bench.press("Add a page");
    bench.send(Event::Text("Most end in the sea.".to_owned()));
    bench.press("Move page 2 earlier");
    bench.drag(&[[4, 1], [5, 3]]);
    let sign = bench.document().project().maps()[0].things[0].clone();
    assert_eq!(
        (sign.kind, sign.name.as_str(), sign.place),
        (ThingKind::Sign, "Rivers", Some(Pos::new(5, 3)))
    );
    assert_eq!(sign.pages, ["Most end in the sea.", "They flow downhill."]);
    bench.key(Action::Delete);
    assert_eq!(bench.document().project().maps()[0].things, []);
}

#[test]
fn a_duellist_has_its_numbers_and_a_map_one_boss() {
    let mut bench = Bench::new();
    for (button, cell) in [("Place a boss", [0, 3]), ("Place a duellist", [4, 1])] {
        bench.press("Things");
        bench.press(button);
        bench.drag(&[cell]);
    }
    bench.harness.get_by_label("Highest target").focus();
    bench.harness.run_steps(2);
    bench.send(Event::Text("45".to_owned()));
    bench.harness.press_key(Key::Enter);
    bench.harness.run_steps(3);
    assert_eq!(bench.document().project().maps()[0].things[1].targets, Some(Span { min: 10, max: 45 }));
    bench.press("Things");
    assert!(bench.harness.get_by_label("Place a boss").is_disabled());
}

#[test]
fn a_map_with_a_closed_border_is_given_an_exit() {
    let mut bench = Bench::new().and_another();
    bench.press("Walls");
    bench.drag(&[[0, 4], [3, 4]]);
    // The ways are known once the level has been opened again, which a designer would wait a moment for.
    bench.level().state = State::Spoilt;
    bench.press("Move");
    bench.press("Mark an exit");
    assert_eq!((bench.level().cast.ways_out.clone(), bench.complaint()), (vec![Pos::new(2, 3)], None));
}
