//! The tools that change tiles.

use super::*;

#[test]
fn a_fast_stroke_has_no_gaps_and_is_one_step_that_escape_calls_off() {
    let mut bench = Bench::new();
    bench.press("Stamp");
    bench.press("Ground");
    bench.choose(&[[0, 1]]);
    bench.drag(&[[0, 0], [4, 0], [4, 2]]);
    assert_eq!(bench.rows(0), ["555551", "111151", "133151", GROUND[3], GROUND[4]]);
    bench.assert_one_undo_restores_all();

    let point = bench.point([0, 0]);
    bench.button(PointerButton::Primary, point, true);
    assert_eq!(bench.level().canvas.gid(0, Pos::new(0, 0)), 5);
    bench.harness.press_key(Key::Escape);
    bench.button(PointerButton::Primary, point, false);
    assert_eq!((bench.level().canvas.gid(0, Pos::new(0, 0)), bench.document().is_unsaved()), (1, false));
}

#[test]
fn a_stamp_is_flipped() {
    let mut bench = Bench::new();
    bench.press("Stamp");
    bench.press("Ground");
    bench.choose(&[[0, 1], [1, 1]]);
    bench.key(Action::FlipAcross);
    bench.drag(&[[0, 0]]);
    assert_eq!([0, 1].map(|x| bench.level().canvas.gid(0, Pos::new(x, 0))), [6, 5].map(|it| it | 1 << 31));
}

#[test]
fn layers_are_ordered_hidden_renamed_and_deleted() {
    let mut bench = Bench::new();
    let layers = |bench: &mut Bench| {
        Vec::from_iter(bench.level().canvas.layers().iter().map(|it| format!("{} {}", it.name, it.visible)))
    };
    bench.press("Stamp");
    bench.press("Ground");
    bench.key(Action::RaiseLayer);
    bench.press("Hide Details");
    assert_eq!(layers(&mut bench), ["Details false", "Ground true"]);
    bench.key(Action::RenameLayer);
    bench.send(Event::Text("Roofs above".to_owned()));
    bench.harness.press_key(Key::Enter);
    bench.harness.run_steps(3);
    assert!(bench.level().canvas.layers()[0].above);
    bench.key(Action::DeleteLayer);
    assert_eq!(layers(&mut bench), ["Ground true"]);
    assert!((0..3).all(|_| bench.document().undo()));
    bench.assert_one_undo_restores_all();
}

#[test]
fn no_two_actions_share_their_keys() {
    let keys = Vec::from_iter(Action::all().map(|it| it.about().keys));
    assert!(keys.iter().enumerate().all(|(index, it)| !keys[..index].contains(it)));
}

#[test]
fn a_stamp_of_several_tiles_is_laid_whole_and_side_by_side() {
    let mut bench = Bench::new();
    bench.press("Stamp");
    bench.press("Details");
    bench.choose(&[[3, 1], [2, 0]]);
    bench.drag(&[[1, 2], [2, 2], [5, 2]]);
    assert_eq!(bench.rows(1), ["000000", "000040", "034343", "078787", "000000"]);
    assert_eq!(bench.rows(0), GROUND);
}

#[test]
fn until_a_layer_is_chosen_tiles_go_where_the_map_keeps_their_like() {
    let mut bench = Bench::new();
    bench.press("Stamp");
    for (swatch, layer) in [([3, 0], 1), ([2, 0], 0), ([0, 2], 1)] {
        bench.choose(&[swatch]);
        assert_eq!(bench.tab().view.layer, layer, "{swatch:?}");
    }
}

#[test]
fn a_rectangle_and_a_fill_repeat_the_stamp() {
    let mut bench = Bench::new();
    bench.press("Rectangle");
    bench.press("Ground");
    bench.choose(&[[0, 1], [1, 1]]);
    bench.drag(&[[5, 1], [3, -1]]);
    assert_eq!(bench.rows(0)[..3], ["111565", "111565", GROUND[2]]);
    bench.assert_one_undo_restores_all();
    bench.press("Fill");
    bench.drag(&[[1, 3]]);
    assert_eq!(bench.rows(0), ["111111", "111111", "156111", "156112", "111121"]);
    bench.assert_one_undo_restores_all();
}

#[test]
fn the_eraser_empties_cells_or_with_shift_a_rectangle() {
    let mut bench = Bench::new();
    bench.harness.press_key(Key::E);
    bench.harness.run_steps(3);
    bench.drag(&[[0, 0], [1, 1]]);
    assert_eq!(bench.rows(0)[..2], ["011111", "101111"]);
    bench.harness.input_mut().modifiers = Modifiers::SHIFT;
    bench.drag(&[[4, 0], [5, 1]]);
    assert_eq!(bench.rows(0)[..2], ["011100", "101100"]);
}

#[test]
fn erasing_the_edge_of_an_infinite_map_leaves_everybody_on_their_ground() {
    let mut bench = Bench::on(&tmx(true));
    bench.press("Eraser");
    bench.drag(&[[0, 0], [0, 4]]);
    assert_eq!((bench.rows(0)[2].as_str(), bench.place()), ("33111", Some([2, 3])));
    bench.assert_one_undo_restores_all();
}

#[test]
fn the_picker_takes_what_shows_with_its_layer() {
    let mut bench = Bench::new();
    bench.press("Picker");
    bench.drag(&[[4, 1]]);
    assert_eq!(bench.tab().view.tool, Tool::Stamp);
    bench.drag(&[[0, 0]]);
    assert_eq!(bench.rows(1)[0], "400000");
    let corners = [[0, 2], [2, 2]].map(|cell| bench.point(cell));
    bench.drag_points(PointerButton::Secondary, &corners);
    bench.drag(&[[4, 0]]);
    assert_eq!(bench.rows(0)[0], "111133");
}

#[test]
fn a_wall_blocks_one_cell_and_can_be_removed() {
    let mut bench = Bench::new();
    bench.press("Walls");
    bench.drag(&[[3, 1], [5, 1]]);
    assert_eq!([2, 3, 4, 5].map(|x| bench.is_walkable(x, 1)), [true, false, false, false]);
    assert_eq!(bench.level().pack.world.layers.len(), 2, "a wall is not drawn");
    bench.drag(&[[4, 1]]);
    assert_eq!([3, 4].map(|x| bench.is_walkable(x, 1)), [false, true]);
    bench.document().undo();
    bench.assert_one_undo_restores_all();
}

#[test]
fn a_tiles_collision_is_toggled_on_the_map_or_in_the_palette() {
    let mut bench = Bench::new();
    bench.press("Walls");
    bench.press("Every tile like it");
    bench.drag(&[[5, 3]]);
    assert!(bench.is_walkable(5, 3) && bench.is_walkable(4, 4));
    bench.assert_one_undo_restores_all();
    bench.press("Stamp");
    bench.choose(&[[2, 0]]);
    bench.press("Blocks");
    assert!(!bench.is_walkable(1, 2) && !bench.is_walkable(2, 3));
}

#[test]
fn a_new_layer_is_the_one_that_is_painted() {
    let mut bench = Bench::new();
    bench.press("Stamp");
    bench.press("Add a layer");
    bench.drag(&[[0, 0]]);
    assert_eq!(bench.rows(2)[0], "100000");
    bench.press("Dim the others");
    let opacities: Vec<_> =
        bench.level().dimmed_but(2).world.layers.iter().map(|it| it.color[3] == 1.0).collect();
    assert_eq!(opacities, [false, false, true]);
}
