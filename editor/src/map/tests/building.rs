//! Terrains, props and selections, with the tiles that every new project has.

use super::*;

impl Bench {
    /// Every layer's gids on the first map, as the project holds them.
    fn gids(&mut self) -> Vec<Vec<u32>> {
        let canvas = Target::Map(0).open(self.document().project()).unwrap();
        canvas.layers().iter().map(|it| it.gids.clone()).collect()
    }

    /// The corner and the size of the prop on a cell.
    fn prop_at(&mut self, x: u32, y: u32) -> Option<([u32; 2], [u32; 2])> {
        let Level { kit, canvas, .. } = self.level();
        kit.prop_at(canvas, Pos::new(x, y)).map(|(corner, block)| (corner.into(), block.size))
    }

    /// Places a cottage of 5 × 4 with its corner on (4, 4).
    fn with_cottage() -> Self {
        let mut bench = Self::meadow();
        bench.key(Action::Use(Tool::Props));
        bench.press("Tiled cottage");
        bench.drag(&[[6, 6]]);
        assert_eq!(bench.prop_at(5, 7), Some(([4, 4], [5, 4])));
        bench.document().save().unwrap();
        bench
    }
}

#[test]
fn water_is_painted_with_its_banks_and_rubbed_out_without_a_trace() {
    let mut bench = Bench::meadow();
    let before = bench.gids();
    bench.key(Action::Use(Tool::Terrain));
    bench.press("Water");
    bench.drag(&[[5, 5], [9, 5]]);
    assert_eq!([3, 4, 10, 11].map(|x| bench.is_walkable(x, 6)), [true, false, false, true]);
    let points = [[5, 5], [9, 5]].map(|cell| bench.point(cell));
    bench.drag_points(PointerButton::Secondary, &points);
    assert_eq!(bench.gids(), before);
    bench.document().undo();
    bench.assert_one_undo_restores_all();
}

#[test]
fn a_river_clears_away_a_bush_and_leaves_a_house() {
    let mut bench = Bench::with_cottage();
    bench.press("Bush");
    bench.drag(&[[12, 8]]);
    bench.key(Action::Use(Tool::Terrain));
    bench.press("Water");
    assert!(bench.prop_at(12, 8).is_some());
    bench.drag(&[[5, 7], [13, 7]]);
    assert_eq!((bench.prop_at(12, 8), bench.prop_at(5, 7).is_some()), (None, true));
}

#[test]
fn a_prop_is_moved_with_its_roof_and_its_walls() {
    let mut bench = Bench::with_cottage();
    bench.key(Action::Use(Tool::Move));
    bench.drag(&[[5, 6], [9, 7], [13, 8]]);
    assert_eq!((bench.prop_at(5, 6), bench.prop_at(13, 8)), (None, Some(([12, 6], [5, 4]))));
    assert!(bench.is_walkable(5, 7) && !bench.is_walkable(13, 9));
    bench.assert_one_undo_restores_all();
}

#[test]
fn neither_the_eraser_nor_a_stamp_cuts_a_roof_off() {
    let mut bench = Bench::with_cottage();
    let bare = Bench::meadow().gids();
    bench.key(Action::Use(Tool::Eraser));
    bench.drag(&[[0, 4], [6, 4]]);
    assert_eq!(bench.gids(), bare);
    bench.assert_one_undo_restores_all();
    bench.key(Action::Use(Tool::Stamp));
    bench.press("World");
    bench.drag(&[[5, 7]]);
    assert_eq!(bench.gids().concat().iter().zip(bare.concat()).filter(|(a, b)| **a != *b).count(), 1);
}

#[test]
fn a_prop_is_found_by_its_name_and_typing_it_picks_no_tool() {
    let mut bench = Bench::meadow();
    bench.key(Action::Use(Tool::Props));
    bench.harness.get_by_label("Find a prop").focus();
    bench.harness.run_steps(2);
    bench.key(Action::Use(Tool::Eraser));
    bench.send(Event::Text("PINE".to_owned()));
    assert_eq!(["Pine", "Bush"].map(|it| bench.harness.query_by_label(it).is_some()), [true, false]);
}

#[test]
fn a_small_prop_does_not_replace_a_house() {
    let mut bench = Bench::with_cottage();
    bench.press("Bush");
    bench.drag(&[[5, 7]]);
    assert!(!bench.document().is_unsaved());
}

#[test]
fn a_selection_is_moved_copied_and_flipped_through_all_its_layers() {
    let mut bench = Bench::with_cottage();
    bench.key(Action::Use(Tool::Select));
    bench.drag(&[[3, 3], [9, 8]]);
    bench.drag(&[[3, 3], [3, 1]]);
    assert_eq!((bench.prop_at(5, 7), bench.prop_at(5, 5)), (None, Some(([4, 2], [5, 4]))));
    bench.send(Event::Copy);
    bench.send(Event::Paste(String::new()));
    bench.drag(&[[14, 8]]);
    assert_eq!(bench.prop_at(13, 8), Some(([12, 6], [5, 4])));
    // The cottage's shadow, which can be walked on, goes from its right to its left.
    assert_eq!([12, 16].map(|x| bench.is_walkable(x, 9)), [false, true]);
    bench.key(Action::FlipAcross);
    assert_eq!([12, 16].map(|x| bench.is_walkable(x, 9)), [true, false]);
    bench.key(Action::Delete);
    assert_eq!((bench.prop_at(13, 8), bench.prop_at(5, 5).is_some()), (None, true));
    assert!((0..3).all(|_| bench.document().undo()));
    bench.assert_one_undo_restores_all();
}

#[test]
fn a_copy_is_not_pasted_on_a_map_that_lacks_its_layers() {
    let mut bench = Bench::with_cottage();
    bench.key(Action::SelectAll);
    bench.send(Event::Copy);
    bench.document().edit("test", |project| Target::Map(0).change(project, |it| it.rename_layer(0, "Earth")));
    bench.harness.run_steps(2);
    bench.send(Event::Paste(String::new()));
    assert!(format!("{:?}", bench.document().notices.pop()).contains("no layer named Ground"));
}
