//! Saves that meet an edited pack.

use std::sync::Arc;

use pokelenny_pack::{Pack, Pos};
use pokelenny_rules::quiz::{Phase, Run};

use crate::quiz_world::{answer, challenge, drawn, fight, go_south, pack, proceed, start};

pub(crate) fn after_edit(run: &Run, edit: impl FnOnce(&mut Pack)) -> Run {
    let mut pack = Pack::clone(run.pack());
    edit(&mut pack);
    let (saved, history) =
        serde_json::from_str(&serde_json::to_string(&(run.save(), run.history())).unwrap()).unwrap();
    Run::restore(Arc::new(pack), &saved, history)
}

fn at_second_question() -> Run {
    let mut run = start(pack(&[10, 1]));
    fight(&mut run, 0, "++-");
    challenge(&mut run, 1);
    answer(&mut run, true);
    proceed(&mut run);
    run
}

#[test]
fn reordering_keeps_the_defeated_and_the_question() {
    let run = at_second_question();
    let resumed = after_edit(&run, |pack| {
        pack.maps[0].opponents.reverse();
        pack.maps[0].opponents.iter_mut().for_each(|opponent| opponent.questions.reverse());
    });
    assert!(resumed.is_defeated(0, 9) && !resumed.is_defeated(0, 0));
    assert_eq!((resumed.phase(), resumed.round().unwrap().0), (Phase::Asking, 1));
    assert_eq!(drawn(&resumed), drawn(&run));
}

#[test]
fn a_deleted_question_is_replaced_and_a_shortened_one_reshuffled() {
    let run = at_second_question();
    let asked = drawn(&run);
    let resumed = after_edit(&run, |pack| {
        let pool = &mut pack.maps[0].opponents[1].questions;
        pool.retain(|question| question.id != asked[1]);
        pool.iter_mut().for_each(|question| question.choices.truncate(2));
    });
    let (index, round, question) = resumed.round().unwrap();
    assert_eq!((index, round.order.len(), resumed.encounter().unwrap().right_answers()), (1, 2, 1));
    assert!(!asked.contains(&question.id));
}

#[test]
fn a_deleted_opponent_ends_the_encounter_and_keeps_the_xp() {
    let resumed = after_edit(&at_second_question(), |pack| drop(pack.maps[0].opponents.remove(1)));
    assert_eq!((resumed.phase(), resumed.xp(), resumed.hp()), (Phase::Walking, 30, 90));
}

#[test]
fn deleting_the_last_live_opponents_leaves_no_dead_end() {
    let resumed = after_edit(&at_second_question(), |pack| pack.maps[0].opponents.truncate(1));
    assert_eq!(resumed.phase(), Phase::Cleared(210));
}

#[test]
fn a_player_whose_ground_is_gone_returns_to_the_entrance_or_else_the_spawn() {
    let mut run = start(pack(&[1, 1, 1]));
    fight(&mut run, 0, "+++");
    go_south(&mut run);
    let walled = after_edit(&run, |pack| pack.world.walkable[..12].fill(false));
    assert_eq!((walled.map(), walled.pos()), (1, Pos::new(1, 1)));
    let shortened = after_edit(&run, |pack| pack.maps.truncate(1));
    assert_eq!((shortened.map(), shortened.level(), shortened.phase()), (0, 1, Phase::Victory));
    let moved_out_of_reach = after_edit(&run, |pack| pack.maps.swap(1, 2));
    assert_eq!((moved_out_of_reach.map(), moved_out_of_reach.pos()), (1, Pos::new(2, 0)));
}
