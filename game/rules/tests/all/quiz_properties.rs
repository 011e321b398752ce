//! What holds whatever a player does.

use std::collections::BTreeSet;
use std::sync::Arc;

use pokelenny_pack::{Filling, Kind, Preset, Response};
use pokelenny_rules::quiz::{Action, Command, Direction, History, Run};
use pokelenny_rules::reaper;
use proptest::collection::{btree_map, btree_set};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::quiz_world::{asking, furnished, pack};

fn response() -> impl Strategy<Value = Response> {
    let text = || prop::sample::select(vec!["", "Bogota", "glacer", "3", "x"]).prop_map(str::to_owned);
    let filling = prop_oneof![(0..4_usize).prop_map(Filling::Choice), text().prop_map(Filling::Text)];
    prop_oneof![
        (0..4_usize).prop_map(Response::Choice),
        btree_set(0..5_usize, 0..3).prop_map(Response::Choices),
        text().prop_map(Response::Text),
        Just(vec![0, 1, 2, 3]).prop_shuffle().prop_map(Response::Order),
        btree_map(0..6_usize, 0..6_usize, 0..6).prop_map(Response::Pairs),
        btree_map(0..5_usize, filling, 0..5).prop_map(Response::Gaps),
    ]
}

/// An action, or `None` for the right answer, without which few runs would get anywhere.
fn action() -> impl Strategy<Value = Option<Action>> {
    let direction = || prop::sample::select(Direction::ALL.to_vec());
    let command = prop_oneof![
        6 => direction().prop_map(Command::Step),
        2 => Just(Command::Step(Direction::South)),
        3 => direction().prop_map(Command::Challenge),
        1 => (0..5_usize).prop_map(Command::Answer),
        1 => direction().prop_map(Command::Read),
        3 => Just(Command::Proceed),
    ];
    prop_oneof![
        15 => command.prop_map(|it| Some(Action::Command(it))),
        4 => response().prop_map(|it| Some(Action::Respond(it))),
        4 => response().prop_map(|it| Some(Action::Draft(it))),
        2 => Just(None),
    ]
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 36, rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

    #[test]
    fn random_play_breaks_no_rule(seed: u64, actions in prop::collection::vec(action(), 1_200)) {
        let mut pack = asking([pack, furnished][seed as usize % 2](&[2, 2, 2]), Kind::ALL);
        pack.quiz.preset = Preset::ALL[seed as usize % 3];
        (pack.quiz.bonus_one_in, pack.quiz.rates_per_level, pack.quiz.wrong_answer_hp) = (2, 5, 25);
        let pack = Arc::new(pack);
        let mut run = Run::new(Arc::clone(&pack), "Tester", History::default(), seed);
        let mut defeated = BTreeSet::new();
        for action in actions {
            let key = run.round().map_or(Response::Choice(0), |(_, it, _)| it.task().key(&it.deal));
            for command in [reaper::Command::Deal, reaper::Command::Strike] {
                drop(run.fight(command));
            }
            let before = run.save();
            if run.act(action.unwrap_or(Action::Respond(key))).is_err() {
                prop_assert_eq!(run.save(), before, "a refusal changes nothing");
                continue;
            }
            prop_assert!(run.hp() <= 100);
            prop_assert!(run.map() < run.level() as usize);
            prop_assert!(pack.world.is_walkable(run.pos()) && run.occupant(run.map(), run.pos()).is_none());
            prop_assert!(defeated.iter().all(|&(map, opponent)| run.is_defeated(map, opponent)));
            defeated.extend((0..6).map(|it| (it / 2, it % 2)).filter(|it| run.is_defeated(it.0, it.1)));

            let saved = serde_json::from_str(&serde_json::to_string(&run.save()).unwrap()).unwrap();
            let resumed = Run::restore(Arc::clone(&pack), &saved, run.history().clone());
            prop_assert_eq!(resumed.save(), run.save());
            prop_assert_eq!(resumed.encounter(), run.encounter());
        }
        for question in run.results().questions {
            let count = |right| question.responses.iter().filter(|it| it.right == right).map(|it| it.count).sum();
            prop_assert_eq!((count(true), count(false)), (question.attempts - question.misses, question.misses));
        }
    }
}
