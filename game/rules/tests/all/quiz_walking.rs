//! Walls, opponents and crossings.

use std::sync::Arc;

use pokelenny_pack::{Pos, World};
use pokelenny_rules::quiz::Direction::{East, North, South};
use pokelenny_rules::quiz::{Command, Event, Refusal, Run};

use crate::quiz_world::{fight, go_south, pack, start, walk};

fn walk_to(run: &mut Run, x: u32, y: u32) {
    let route = run.route(|pos| pos == Pos::new(x, y)).unwrap();
    walk(run, &route);
}

#[test]
fn an_opponent_blocks_its_tile_until_defeated() {
    let mut run = start(pack(&[3, 1]));
    assert_eq!(run.apply(Command::Step(South)), Err(Refusal::Occupied(0)));
    assert_eq!(run.apply(Command::Step(East)), Ok(Event::Moved), "a challenge can be declined");
    fight(&mut run, 1, "++-");
    assert_eq!(run.apply(Command::Step(South)), Ok(Event::Moved));
}

#[test]
fn a_crossing_is_locked_until_the_level_opens_it() {
    let mut run = start(pack(&[10, 1]));
    walk_to(&mut run, 2, 5);
    let refusal = run.apply(Command::Step(South)).unwrap_err();
    assert_eq!(refusal.to_string(), "Area locked — Level Up to continue");
    (0..4).for_each(|opponent| drop(fight(&mut run, opponent, "+++")));
    walk_to(&mut run, 2, 5);
    assert_eq!(run.apply(Command::Step(South)), Ok(Event::Crossed));
    assert_eq!((run.map(), run.pos()), (1, Pos::new(2, 0)));
    assert_eq!(run.apply(Command::Step(North)), Ok(Event::Crossed));
    assert_eq!((run.map(), run.pos()), (0, Pos::new(2, 5)));
}

#[test]
fn every_other_edge_is_a_wall() {
    let mut run = start(pack(&[1, 1]));
    fight(&mut run, 0, "+++");
    for (x, y, direction) in [(11, 5, South), (11, 3, East), (1, 0, North)] {
        walk_to(&mut run, x, y);
        assert_eq!(run.apply(Command::Step(direction)), Err(Refusal::Wall));
    }
}

#[test]
fn a_one_map_project_has_no_crossing() {
    let mut run = start(pack(&[1]));
    walk_to(&mut run, 2, 5);
    assert_eq!(run.apply(Command::Step(South)), Err(Refusal::Wall));
}

#[test]
fn a_play_test_starts_beside_its_opponent_at_that_level() {
    let run = Run::starting_at(Arc::new(pack(&[2, 2, 5])), "", 2, Some(4), 0);
    assert_eq!((run.map(), run.level(), run.xp(), run.pos()), (2, 3, 600, Pos::new(5, 3)));
}

#[test]
fn a_play_test_starts_neither_in_a_gate_nor_in_a_pocket() {
    let mut pack = pack(&[1, 1]);
    pack.maps[0].opponents[0].place = Pos::new(2, 4);
    pack.maps[1].opponents[0].place = Pos::new(11, 4);
    let pack = Arc::new(pack);
    let start = |map| Run::starting_at(Arc::clone(&pack), "", map, Some(0), 0).pos();
    assert_eq!([start(0), start(1)], [Pos::new(3, 4), Pos::new(10, 4)]);
}

#[test]
fn an_exit_leads_through_a_closed_border_to_a_map_of_another_size() {
    let (mut pack, mut room) = (pack(&[1, 1]), World::default());
    (room.width, room.height) = (3, 4);
    room.walkable = "###......###".chars().map(|tile| tile == '.').collect();
    (pack.layouts, pack.maps[1].layout) = (vec![room], Some(0));
    pack.maps[0].crossings = Some(vec![[Pos::new(7, 4), Pos::new(2, 1)].into()]);
    let mut run = start(pack);
    fight(&mut run, 0, "+++");
    walk_to(&mut run, 2, 5);
    assert_eq!(run.apply(Command::Step(South)), Err(Refusal::Wall), "the base map's gate is no way");
    go_south(&mut run);
    assert_eq!((run.map(), run.pos()), (1, Pos::new(2, 1)));
    assert_eq!(run.apply(Command::Step(East)), Err(Refusal::Wall));
    assert_eq!(run.route_to_opponent().map(|it| it.len()), Some(2));
    assert_eq!(run.apply(Command::Step(North)), Ok(Event::Crossed));
    assert_eq!((run.map(), run.pos()), (0, Pos::new(7, 4)));
}
