//! Classroom and mastery.

use pokelenny_pack::{Pos, Preset};
use pokelenny_rules::quiz::{Phase, Run};

use crate::quiz_saves::after_edit;
use crate::quiz_world::{answer, challenge, drawn, fight, go_south, pack, play, proceed, start};

fn under(preset: Preset, buckets: &[u32]) -> Run {
    let mut pack = pack(buckets);
    (pack.quiz.also_offer, pack.quiz.wrong_answer_hp) = (vec![preset], 25);
    start(pack).under(preset)
}

#[test]
fn a_fall_leads_back_to_the_entrance_and_keeps_everything_but_the_encounter() {
    let mut run = under(Preset::Classroom, &[1, 3]);
    fight(&mut run, 0, "+++");
    go_south(&mut run);
    fight(&mut run, 0, "++-");
    fight(&mut run, 1, "+--");
    assert_eq!(fight(&mut run, 2, "-"), [Phase::Fallen]);
    assert_eq!((run.map(), run.pos(), run.hp(), run.level(), run.xp()), (1, Pos::new(2, 0), 100, 2, 285));
    assert_eq!((run.statistics().falls, run.live(1).count(), run.encounter()), (1, 2, None));
}

#[test]
fn a_win_stands_though_its_last_answer_takes_the_last_hp() {
    let mut run = under(Preset::Classroom, &[3]);
    fight(&mut run, 0, "---");
    assert!(matches!(fight(&mut run, 1, "++-")[..], [Phase::Result(it), Phase::Fallen] if it.defeated));
}

#[test]
fn a_rematch_pays_only_past_the_best_so_far() {
    for (preset, paid) in [(Preset::Classroom, [10, 10, 30]), (Preset::Classic, [10, 20, 50])] {
        let mut pack = pack(&[2]);
        pack.quiz.preset = preset;
        let mut run = start(pack);
        let xp = ["+--", "-+-", "+++"].map(|answers| {
            fight(&mut run, 0, answers);
            run = after_edit(&run, |_| {});
            run.xp()
        });
        assert_eq!(xp, paid, "{preset:?}");
    }
}

#[test]
fn classroom_takes_every_opponent_whatever_the_goal() {
    let mut pack = pack(&[2, 1]);
    pack.quiz.rates_per_level = 6;
    let mut run = start(pack).under(Preset::Classroom);
    fight(&mut run, 0, "+++");
    go_south(&mut run);
    assert!(!fight(&mut run, 0, "+++").contains(&Phase::Victory));
}

#[test]
fn a_map_of_any_size_asks_for_four_fifths_of_what_it_pays() {
    let mut pack = pack(&[2, 7, 1]);
    pack.quiz.any_map_size = true;
    let mut run = start(pack);
    assert_eq!(run.next_threshold(), Some(48));
    assert!(fight(&mut run, 0, "+++").contains(&Phase::LevelUp));
    assert_eq!(run.next_threshold(), Some(48 + 252));
}

#[test]
fn mastery_brings_misses_back_and_ends_only_when_all_are_mastered() {
    let mut run = under(Preset::Mastery, &[2]);
    challenge(&mut run, 0);
    let missed = drawn(&run).remove(2);
    play(&mut run, "++-");
    assert_eq!(run.unmastered(), 3, "the miss, and two that were not asked");

    challenge(&mut run, 1);
    play(&mut run, "+++");
    run = after_edit(&run, |_| {});
    let (index, round, question) = run.round().unwrap();
    assert_eq!((index, round.is_back, &question.id, run.offer().xp), (3, true, &missed, 5));
    assert!(
        matches!(play(&mut run, "++-")[..], [Phase::Result(it)] if !it.defeated),
        "the last one holds out"
    );

    challenge(&mut run, 1);
    assert_eq!((run.unmastered(), run.encounter().unwrap().rounds.len()), (3, 3));
    play(&mut run, "++");
    answer(&mut run, true);
    assert!(matches!(proceed(&mut run), Phase::Result(it) if it.defeated));
    assert_eq!(proceed(&mut run), Phase::Victory);
    assert_eq!(run.results().questions.iter().filter(|it| it.attempts > it.misses).count(), 10);
}

#[test]
fn a_save_keeps_its_preset_while_the_game_offers_it() {
    let run = under(Preset::Classroom, &[1]);
    assert_eq!(after_edit(&run, |_| {}).preset(), Preset::Classroom);
    assert_eq!(after_edit(&run, |pack| pack.quiz.also_offer.clear()).preset(), Preset::Classic);
}

#[test]
fn results_say_which_response_came_last_and_follow_a_new_name() {
    let mut pack = pack(&[1]);
    pack.maps[0].opponents[0].questions.truncate(1);
    let mut run = start(pack);
    challenge(&mut run, 0);
    let latest = [false, true, true].map(|rightly| {
        answer(&mut run, rightly);
        proceed(&mut run);
        run.rename(&format!("{}!", run.name()));
        run.results().questions[0].latest
    });
    assert_eq!(latest, [Some(0), Some(1), Some(1)]);
}
