//! Signs, bosses and duellists.

use std::sync::Arc;

use pokelenny_pack::Pos;
use pokelenny_rules::quiz::Direction::{North, South};
use pokelenny_rules::quiz::{Command, Event, Phase, Refusal, Run};
use pokelenny_rules::reaper;

use crate::quiz_saves::after_edit;
use crate::quiz_world::{approach, challenge, drawn, fight, furnished, play, proceed, start, walk};

const SIGN: Pos = Pos::new(3, 0);
const DUELLIST: Pos = Pos::new(0, 3);
const BOSS: Pos = Pos::new(3, 4);

fn accept(run: &mut Run, place: Pos) -> Result<Event, Refusal> {
    let direction = approach(run, place);
    run.apply(Command::Challenge(direction))
}

#[test]
fn a_sign_on_a_wall_is_read_for_nothing_and_remembered() {
    let mut run = start(furnished(&[1]));
    assert_eq!(accept(&mut run, SIGN), Err(Refusal::Nobody));
    assert_eq!(run.apply(Command::Step(North)), Err(Refusal::Thing(0)));
    assert_eq!((run.lessons().count(), run.apply(Command::Read(North))), (0, Ok(Event::Read(0))));
    let resumed = after_edit(&run, |pack| pack.maps[0].things.reverse());
    assert_eq!(Vec::from_iter(resumed.lessons().map(|(_, it)| it.place)), [SIGN]);
    assert_eq!(resumed.xp(), 0);
}

#[test]
fn a_boss_waits_holds_the_gate_asks_the_misses_first_and_falls_to_two_in_three() {
    let mut run = start(furnished(&[2, 1]));
    assert_eq!(accept(&mut run, BOSS), Err(Refusal::TooSoon(2)));
    fight(&mut run, 0, "+++");
    challenge(&mut run, 1);
    let missed = drawn(&run).remove(1);
    play(&mut run, "+-+");
    let mut route = run.route_across(South).unwrap();
    route.pop();
    walk(&mut run, &route);
    assert_eq!((run.level(), run.apply(Command::Step(South))), (2, Err(Refusal::Guarded)));

    assert_eq!(accept(&mut run, BOSS), Ok(Event::Encounter));
    assert_eq!((run.round().unwrap().2.id.clone(), run.hits_needed()), (missed, 4));
    play(&mut run, "+-+");
    let resumed = after_edit(&run, |_| {});
    assert_eq!((resumed.encounter(), resumed.boss_encountered()), (run.encounter(), run.boss_encountered()));
    assert!(matches!(play(&mut run, "-+-")[..], [Phase::Result(it)] if !it.defeated));
    accept(&mut run, BOSS).unwrap();
    play(&mut run, "++--++");
    assert!(run.is_open(1) && run.boss(0).is_none());
    assert_eq!(run.statistics().defeated, 2, "a boss is no part of the Collection");
}

#[test]
fn the_last_boss_holds_the_victory_and_asks_no_more_than_there_is() {
    let mut run = start(furnished(&[1]));
    assert!(!fight(&mut run, 0, "+++").contains(&Phase::Victory));
    assert_eq!((run.quarry(), run.boss_terms()), (vec![BOSS], [5, 4]));
    accept(&mut run, BOSS).unwrap();
    assert!(play(&mut run, "++++-").contains(&Phase::Victory) && !run.is_over(), "the duellist is left");
    duel(&mut run, 2);
    assert_eq!((proceed(&mut run), run.is_over()), (Phase::Walking, true));
}

#[test]
fn a_play_test_beside_a_boss_can_challenge_it() {
    let mut run = Run::starting_beside(Arc::new(furnished(&[2, 2])), "", 1, Some(BOSS), 0);
    assert!(run.is_open(1));
    assert_eq!(accept(&mut run, BOSS), Ok(Event::Encounter));
}

/// Plays the duel out with this many ways a turn, and settles it.
fn duel(run: &mut Run, ways: usize) -> Phase {
    assert_eq!(accept(run, DUELLIST), Ok(Event::Entered(Phase::Duel)));
    assert_eq!(run.apply(Command::Proceed), Err(Refusal::NotNow), "a duel cannot be left");
    while run.fight(reaper::Command::Deal).is_ok() {
        let (_, fight) = run.duel().unwrap();
        let deal = fight.turn().deal.unwrap();
        assert!((40..=45).contains(&deal.target()) && fight.millis_left() == Some(12_000));
        deal.solutions().take(ways).for_each(|it| drop(run.fight(reaper::Command::Submit(&it.to_string()))));
        run.fight(reaper::Command::Strike).unwrap();
        *run = after_edit(run, |_| {});
    }
    assert_eq!(run.fight(reaper::Command::NextLevel), Err(reaper::Refusal::WrongPhase));
    proceed(run)
}

#[test]
fn a_lost_duel_costs_a_wrong_answer_and_a_won_one_pays_three_right_ones() {
    let mut run = start(furnished(&[10]));
    assert!(matches!(duel(&mut run, 0), Phase::Duelled(it) if !it.defeated));
    assert_eq!((proceed(&mut run), run.hp(), run.xp()), (Phase::Walking, 90, 0));
    assert!(matches!(duel(&mut run, 2), Phase::Duelled(it) if it.defeated));
    assert_eq!((proceed(&mut run), run.hp(), run.xp()), (Phase::Walking, 90, 30));
    assert!(run.thing_at(0, DUELLIST).is_none());
}

#[test]
fn an_untimed_duel_has_no_clock_even_when_resumed() {
    let mut run = start(furnished(&[1]));
    let direction = approach(&mut run, DUELLIST);
    assert_eq!(run.apply(Command::ChallengeUntimed(direction)), Ok(Event::Entered(Phase::Duel)));
    let mut resumed = after_edit(&run, |_| {});
    resumed.fight(reaper::Command::Deal).unwrap();
    let (_, fight) = resumed.duel().unwrap();
    assert_eq!((fight.phase(), fight.millis_left()), (reaper::Phase::Solving, None));
}

#[test]
fn a_duel_with_a_deleted_duellist_ends_at_no_cost() {
    let mut run = start(furnished(&[1]));
    accept(&mut run, DUELLIST).unwrap();
    let resumed = after_edit(&run, |pack| pack.maps[0].things.clear());
    assert_eq!((resumed.phase(), resumed.hp()), (Phase::Walking, 100));
}
