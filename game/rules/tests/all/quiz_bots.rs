//! Bots on a world of the shipped size.

use std::sync::Arc;

use pokelenny_pack::{Preset, ThingKind};
use pokelenny_rules::quiz::{Bots, estimate, simulate};

use crate::quiz_world::{furnished, pack, place};

#[test]
fn bots_win_at_the_documented_rates_and_are_never_stuck() {
    let mut pack = pack(&[[10; 28].as_slice(), &[3]].concat());
    pack.quiz = Default::default();
    let pack = Arc::new(pack);
    for (accuracy, percent) in [(0.70, 0), (0.80, 8), (0.85, 72), (0.90, 99)] {
        let summary = simulate(&pack, accuracy, 400, 1);
        assert_eq!(summary.stuck, 0);
        assert!((summary.won / 4).abs_diff(percent) <= 5, "at {accuracy}: {summary:?}");
    }
}

#[test]
fn a_bot_that_cannot_get_on_is_reported_as_stuck() {
    let mut walled_in = pack(&[1, 1]);
    walled_in.world.crossings.clear();
    assert_eq!(simulate(&Arc::new(walled_in), 1.0, 3, 1).stuck, 3);
    let mut immortal = pack(&[1]);
    immortal.quiz.wrong_answer_hp = 0;
    assert_eq!(simulate(&Arc::new(immortal), 0.0, 3, 1).stuck, 3);
}

#[test]
fn a_slow_bot_is_not_stuck_and_one_that_is_cut_short_says_so() {
    let mut pack = pack(&[1]);
    pack.quiz.preset = Preset::Classroom;
    let pack = Arc::new(pack);
    let slow = simulate(&pack, 0.03, 10, 1);
    assert!(slow.won == 10 && slow.median_answers > 200, "{slow:?}");
    let hopeless = simulate(&pack, 1e-9, 1, 1);
    assert_eq!((hopeless.stuck, hopeless.unfinished), (0, 1));
}

#[test]
fn a_bot_that_learns_needs_each_answer_shown_once() {
    let mut bots = Bots::new(0.0);
    (bots.learns, bots.preset) = (1.0, Some(Preset::Classroom));
    let mut pack = pack(&[4]);
    pack.quiz.wrong_answer_hp = 0;
    let summary = bots.play(&Arc::new(pack), 5, 1, |_, _, _| {});
    // A pool has five questions, so the second encounter has one that is known, and the third all.
    assert_eq!((summary.won, summary.median_answers), (5, 4 * 9));
    assert_eq!(summary.median_steps_between_opponents, 1);
}

#[test]
fn learners_finish_and_care_outscores_guessing() {
    for (preset, buckets) in [(Preset::Classroom, [10, 10, 10]), (Preset::Mastery, [7, 3, 9])] {
        let mut pack = furnished(&buckets);
        (pack.quiz.preset, pack.quiz.bonus_one_in) = (preset, 20);
        let pack = Arc::new(pack);
        let [guessing, learner, careful] = [0.25, 0.6, 0.9].map(|accuracy| simulate(&pack, accuracy, 20, 1));
        assert_eq!([guessing.won, learner.won, careful.won], [20; 3], "{preset:?}");
        let scores = [guessing.median_xp, learner.median_xp, careful.median_xp];
        assert!(scores.is_sorted() && 2 * scores[2] > 3 * scores[0], "{preset:?}: {scores:?}");
    }
}

#[test]
fn a_bot_fights_a_duellist_who_is_in_its_way_until_it_wins() {
    let mut pack = pack(&[1, 1]);
    (pack.quiz.preset, pack.world.crossings) = (Preset::Classroom, vec![1]);
    place(&mut pack, 0, ThingKind::Duellist, [1, 5]);
    assert_eq!(simulate(&Arc::new(pack), 0.15, 10, 1).won, 10);
}

#[test]
fn an_estimate_grows_as_fewer_answers_are_right() {
    let pack = Arc::new(pack(&[10, 10, 10]));
    let [weak, sure] = [0.5, 1.0].map(|accuracy| estimate(&pack, Preset::Classroom, accuracy));
    assert_eq!((sure.answers, sure.minutes, weak.finished_percent), (90, 27, 100));
    assert!((160..200).contains(&weak.answers), "two encounters each, on average: {weak:?}");
    assert_eq!(estimate(&pack, Preset::Classic, 0.5).finished_percent, 0);
}
