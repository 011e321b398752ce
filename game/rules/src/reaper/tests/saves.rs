use pokelenny_pack::reaper::Upgrade;

use super::*;

fn reopen(run: &Run, rules: &ReaperRules) -> Run {
    let saved = serde_json::from_str(&serde_json::to_string(&run.save()).unwrap()).unwrap();
    Run::restore(Rulebook::new(rules).unwrap(), &saved)
}

fn in_a_boss_fight() -> Run {
    let mut run = start(&plain());
    advance_to(&mut run, 5);
    run.fight.foe.hp = 17;
    solve(&mut run, &["2*(3+4)"]);
    run.apply(Command::Elapse(4_000)).unwrap();
    run
}

#[test]
fn coming_back_is_the_same_as_a_pause() {
    let mut run = in_a_boss_fight();
    let mut restored = reopen(&run, &plain());
    run.apply(Command::Pause).unwrap();
    assert_eq!((restored.turn(), restored.foe()), (run.turn(), run.foe()));
    for command in [Command::Deal, Command::Strike] {
        assert_eq!(restored.apply(command), run.apply(command));
    }
    assert_eq!(restored.save(), run.save());
}

#[test]
fn a_deal_that_was_seen_does_not_come_back() {
    let mut run = start(&plain());
    run.apply(Command::Deal).unwrap();
    let mut restored = reopen(&run, &plain());
    restored.apply(Command::Deal).unwrap();
    assert_ne!(restored.turn().deal, run.turn().deal);
}

#[test]
fn a_save_follows_ids_when_the_data_is_reordered() {
    let (run, mut rules) = (in_a_boss_fight(), plain());
    rules.bosses.rotate_left(1);
    rules.conditions.rotate_left(1);
    assert_eq!(reopen(&run, &rules).foe(), run.foe());
}

#[test]
fn a_save_keeps_what_still_applies() {
    let (run, mut rules) = (in_a_boss_fight(), plain());
    rules.bosses.remove(0);
    (rules.player.hp, rules.bosses[0].seconds) = (60, 2);
    let mut restored = reopen(&run, &rules);
    assert_eq!((restored.level(), restored.hp(), restored.coins(), restored.foe().hp), (5, 60, 4, 17));
    assert_eq!(restored.foe().kind, rules.bosses[0]);
    restored.apply(Command::Deal).unwrap();
    assert_eq!(end_turn(&mut restored, Command::Elapse(0)).points, 5);
}

#[test]
fn a_save_of_the_first_format_opens() {
    let saved = r#"{"mode": "timed", "rng": {"s": [1, 2, 3, 4]}, "level": 10, "hp": 64, "coins": 2,
        "damage_dealt": 512, "bought": {"atk": 2, "time": 1}, "enemy": "manager", "enemy_hp": 30,
        "condition": "odd", "condition_broken": false, "spent_millis": 6000, "accepted": [["3 × 7", 21]]}"#;
    let run = Run::restore(Rulebook::new(&plain()).unwrap(), &serde_json::from_str(saved).unwrap());
    assert_eq!((run.phase(), run.hp(), run.stat(Upgrade::Atk)), (Phase::Ready, 64, 140));
    assert_eq!((run.millis_left(), run.turn().points()), (Some(15_000), 3));
    assert_eq!(run.foe().open_condition().unwrap().id, "odd");
}
