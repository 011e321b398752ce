use pokelenny_pack::reaper::Upgrade;

use super::*;

#[test]
fn damage_is_points_times_atk_times_the_time_multiplier() {
    let mut run = start(&plain());
    run.fight.player.bought.insert(Upgrade::Atk, 1);
    solve(&mut run, &["5+9", "2*(3+4)"]);
    run.apply(Command::Elapse(10_000)).unwrap();
    let clash = end_turn(&mut run, Command::Strike);
    assert_eq!((clash.points, clash.base_damage, clash.time_percent), (8, 24, 125));
    assert_eq!((clash.player_damage, clash.enemy_damage, clash.hurt), (36, 10, Hurt::Enemy(26)));
    assert_eq!((run.hp(), run.foe().hp, run.phase()), (100, 14, Phase::Ready));
    assert_eq!(run.score(), Some(Score { levels: 0, damage: 26 }));
}

#[test]
fn the_time_multiplier_falls_from_one_and_a_half_to_one() {
    let mut run = start(&plain());
    solve(&mut run, &["2*3+8"]);
    assert_eq!(run.time_percent(), 150);
    assert_eq!(run.apply(Command::Elapse(19_999)), Ok(Event::Elapsed));
    let clash = end_turn(&mut run, Command::Elapse(1));
    assert_eq!((clash.time_percent, clash.player_damage, clash.solution), (100, 15, None));
    assert_eq!(run.apply(Command::Submit("5+9")), Err(Refusal::WrongPhase));
}

#[test]
fn a_missed_turn_deals_nothing_and_shows_a_solution() {
    let mut run = start(&plain());
    solve(&mut run, &[]);
    let clash = end_turn(&mut run, Command::Elapse(u32::MAX));
    assert_eq!((clash.player_damage, clash.hurt, run.hp()), (0, Hurt::Player(10), 90));
    assert_eq!(clash.solution.unwrap().to_string(), "9 + 5");
}

#[test]
fn only_the_side_that_dealt_less_is_hurt_and_its_own_def_reduces_that() {
    let hurt = |enemy_damage| {
        let mut run = start(&plain());
        (run.fight.foe.kind.damage, run.fight.foe.kind.def_percent) = (enemy_damage, 200);
        run.fight.player.bought.insert(Upgrade::Def, 1);
        solve(&mut run, &["2*3+8"]);
        (end_turn(&mut run, Command::Elapse(20_000)).hurt, run.hp(), run.foe().hp)
    };
    assert_eq!(hurt(5), (Hurt::Enemy(5), 100, 35));
    assert_eq!(hurt(15), (Hurt::Nobody, 100, 40));
    assert_eq!(hurt(25), (Hurt::Player(8), 92, 40));
}

#[test]
fn enemy_damage_is_its_base_times_a_roll_times_its_atk() {
    let mut rules = plain();
    (rules.enemy_roll_percent, rules.player.hp) = ([80, 120].into(), 10_000);
    let mut run = start(&rules);
    run.fight.foe.atk_percent = 200;
    let damages = std::collections::BTreeSet::from_iter((0..200).map(|_| {
        solve(&mut run, &[]);
        end_turn(&mut run, Command::Strike).enemy_damage
    }));
    assert_eq!(damages, (16..=24).collect());
    assert_eq!(run.threat(), [16, 24]);
}

#[test]
fn luck_is_the_chance_of_double_damage() {
    let criticals = |upgrades| {
        let mut run = start(&plain());
        run.fight.player.bought.insert(Upgrade::Luck, upgrades);
        run.fight.foe.hp = u64::MAX;
        let clashes = (0..1_000).map(|_| {
            solve(&mut run, &["2*3+8"]);
            end_turn(&mut run, Command::Elapse(20_000))
        });
        clashes
            .inspect(|it| assert_eq!(it.player_damage, 15 << u8::from(it.critical)))
            .filter(|it| it.critical)
            .count()
    };
    assert_eq!((criticals(0), criticals(50)), (0, 1_000));
    assert!((160..240).contains(&criticals(10)));
}

#[test]
fn the_game_ends_at_no_hp() {
    let mut run = start(&plain());
    advance_to(&mut run, 3);
    run.fight.player.hp = 3;
    solve(&mut run, &[]);
    end_turn(&mut run, Command::Strike);
    assert_eq!((run.phase(), run.hp(), run.score().unwrap().levels), (Phase::GameOver, 0, 2));
    assert_eq!(run.apply(Command::Deal), Err(Refusal::WrongPhase));
}

#[test]
fn scores_are_ordered_by_levels_and_then_by_damage() {
    assert!(Score { levels: 3, damage: 1 } > Score { levels: 2, damage: 900 });
    assert!(Score { levels: 3, damage: 2 } > Score { levels: 3, damage: 1 });
}

#[test]
fn a_refusal_changes_nothing() {
    let mut run = start(&plain());
    solve(&mut run, &["5+9"]);
    let before = (run.save(), run.turn().clone());
    for command in [Command::Submit("9+5"), Command::Submit("2+3"), Command::Deal, Command::NextLevel] {
        assert!(run.apply(command).is_err());
        assert_eq!((run.save(), run.turn().clone()), before);
    }
}

#[test]
fn a_pause_keeps_time_and_points_and_deals_afresh() {
    let mut run = start(&plain());
    solve(&mut run, &["5+9"]);
    run.apply(Command::Elapse(7_000)).unwrap();
    run.apply(Command::Pause).unwrap();
    assert_eq!((run.turn().deal, run.apply(Command::Elapse(1))), (None, Err(Refusal::WrongPhase)));
    run.apply(Command::Deal).unwrap();
    assert_ne!(run.turn().deal, Some(DEAL));
    assert_eq!((run.millis_left(), run.turn().points()), (Some(13_000), 3));
}

#[test]
fn a_second_deals_points_replace_the_first_ones_only_by_beating_them() {
    let mut run = start(&plain());
    solve(&mut run, &["2*3+8"]);
    run.apply(Command::Pause).unwrap();
    solve(&mut run, &["5+9"]);
    assert_eq!(run.turn().points(), 5);
    let mut run = Run::restore(Rulebook::new(&plain()).unwrap(), &run.save());
    solve(&mut run, &["5+9"]);
    assert_eq!(run.turn().points(), 5, "quitting is no better");
    run.apply(Command::Submit("2*(3+4)")).unwrap();
    assert_eq!(end_turn(&mut run, Command::Strike).points, 8);
    assert_eq!(run.turn().points(), 0);
}

#[test]
fn practice_has_no_timer_and_no_score() {
    let mut run = Run::new(Rulebook::new(&plain()).unwrap(), Mode::Practice, 1);
    solve(&mut run, &["2*3+8"]);
    assert_eq!(run.apply(Command::Elapse(u32::MAX)), Ok(Event::Elapsed));
    assert_eq!((run.millis_left(), run.score()), (None, None));
    assert_eq!(end_turn(&mut run, Command::Strike).player_damage, 15);
}

#[test]
fn enemies_grow_and_every_fifth_is_a_boss_with_a_condition() {
    let mut run = start(&plain());
    assert_eq!(run.foe().kind.id, "man");
    for level in 2..=30 {
        let previous = run.foe().kind.id.clone();
        advance_to(&mut run, level);
        let (foe, is_boss) = (run.foe(), level % 5 == 0);
        assert_eq!((foe.is_boss, foe.condition.is_some()), (is_boss, is_boss));
        assert_eq!(run.book().bosses.contains(&foe.kind), is_boss);
        assert_ne!(foe.kind.id, previous);
        if level == 3 {
            assert_eq!((foe.max_hp, foe.atk_percent), (48, 121));
        }
    }
}

#[test]
fn levels_never_run_out_and_numbers_never_overflow() {
    let mut run = start(&shipped());
    (run.level, run.fight.foe.hp, run.coins, run.damage_dealt) = (u32::MAX - 1, 0, u64::MAX, u64::MAX);
    run.fight.player.bought = Upgrade::ALL.map(|upgrade| (upgrade, u32::MAX)).into();
    run.apply(Command::Buy(Upgrade::Atk)).unwrap();
    for _ in 0..2 {
        run.apply(Command::NextLevel).unwrap();
        assert_eq!((run.level(), run.foe().max_hp), (u32::MAX, u64::MAX));
        win(&mut run, "5+9");
    }
    run.apply(Command::NextLevel).unwrap();
    solve(&mut run, &["5+9"]);
    end_turn(&mut run, Command::Strike);
    assert_eq!(run.phase(), Phase::GameOver);
}
