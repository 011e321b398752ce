use pokelenny_pack::reaper::Upgrade;

use super::*;

fn shop_with(coins: u64) -> Run {
    let mut run = start(&plain());
    win(&mut run, "5+9");
    run.coins = coins;
    run
}

fn boss_with(condition: &str) -> Run {
    let mut run = start(&plain());
    advance_to(&mut run, 5);
    run.fight.foe.condition = run.fight.book.conditions.iter().find(|it| it.id == condition).cloned();
    run
}

#[test]
fn a_level_pays_one_coin_and_opens_the_shop() {
    let mut run = start(&plain());
    assert_eq!(run.apply(Command::Buy(Upgrade::Hp)), Err(Refusal::WrongPhase));
    assert_eq!(win(&mut run, "5+9"), Payout { coins: 1, bonus: 0 });
    assert_eq!((run.phase(), run.coins(), run.score().unwrap().levels), (Phase::Shop, 1, 1));
}

#[test]
fn a_kept_condition_pays_five_more() {
    for (condition, kept, broken) in [
        ("no-plus", "9*2-4", "5+9"),
        ("no-minus", "5+9", "9*2-4"),
        ("no-times", "5+9", "2*3+8"),
        ("divide", "8/2+9+4-3", "5+9"),
        ("multiply", "2*3+8", "5+9"),
        ("odd", "5+9", "2*3+8"),
        ("even", "2+4+8", "2*3+8"),
    ] {
        assert_eq!(win(&mut boss_with(condition), kept), Payout { coins: 3, bonus: 5 }, "{condition}");
        assert_eq!(win(&mut boss_with(condition), broken), Payout { coins: 3, bonus: 0 }, "{condition}");
    }
}

#[test]
fn a_condition_has_to_be_kept_throughout_the_fight() {
    let mut run = boss_with("no-plus");
    solve(&mut run, &[]);
    assert_eq!(run.apply(Command::Submit("5+9")), Ok(Event::Accepted { points: 3, broke_condition: true }));
    end_turn(&mut run, Command::Strike);
    assert_eq!(win(&mut run, "9*2-4").bonus, 0);
}

#[test]
fn the_solution_of_a_missed_turn_keeps_the_condition() {
    let mut run = boss_with("no-plus");
    solve(&mut run, &[]);
    assert!(!end_turn(&mut run, Command::Strike).solution.unwrap().to_string().contains('+'));
}

#[test]
fn each_purchase_raises_its_stat_and_its_price() {
    let steps = [(100, 120), (100, 120), (100, 125), (0, 2), (0, 1)];
    for (upgrade, (before, after)) in Upgrade::ALL.into_iter().zip(steps) {
        let mut run = shop_with(50);
        let price = run.price(upgrade);
        assert_eq!((run.stat(upgrade), run.stat_after(upgrade)), (before, after));
        assert_eq!(run.apply(Command::Buy(upgrade)), Ok(Event::Bought(upgrade)));
        assert_eq!((run.stat(upgrade), run.coins()), (after, 50 - price));
        assert!(run.price(upgrade) > price);
    }
}

#[test]
fn hp_heals_up_to_the_new_maximum() {
    for (before, after) in [(10, 40), (100, 120)] {
        let mut run = shop_with(9);
        run.fight.player.hp = before;
        run.apply(Command::Buy(Upgrade::Hp)).unwrap();
        assert_eq!(run.hp(), after);
    }
}

#[test]
fn the_stopwatch_adds_a_second_to_every_later_turn() {
    let mut run = shop_with(9);
    run.apply(Command::Buy(Upgrade::Time)).unwrap();
    run.apply(Command::NextLevel).unwrap();
    advance_to(&mut run, 4);
    assert_eq!(run.millis_left(), Some(21_000));
}

#[test]
fn the_shop_gives_no_credit_and_sells_nothing_useless() {
    let mut run = shop_with(0);
    assert_eq!(run.apply(Command::Buy(Upgrade::Atk)), Err(Refusal::Short(run.price(Upgrade::Atk))));
    (run.coins, run.fight.mode) = (999, Mode::Practice);
    run.fight.player.bought.insert(Upgrade::Luck, 50);
    assert_eq!(run.apply(Command::Buy(Upgrade::Luck)), Err(Refusal::Useless));
    assert_eq!(run.apply(Command::Buy(Upgrade::Time)), Err(Refusal::Useless));
}
