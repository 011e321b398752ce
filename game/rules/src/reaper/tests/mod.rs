mod balance;
mod data;
mod dealing;
mod lines;
mod padding;
mod saves;
mod shop;
mod turns;

use pokelenny_pack::reaper::ReaperRules;

use super::*;

const SHIPPED: &str = include_str!("../../../../../assets/reaper.json");
const DEAL: Deal = Deal { target: 14, operands: [2, 3, 4, 5, 8, 9], is_strict: true };

fn shipped() -> ReaperRules {
    serde_json::from_str(SHIPPED).unwrap()
}

/// Round numbers that do not move when the game is tuned: every enemy has 40 HP, deals 10 and gives 20 s.
fn plain() -> ReaperRules {
    let mut rules = shipped();
    (rules.player.hp, rules.player.damage_per_point) = (100, 3);
    rules.enemy_roll_percent = [100, 100].into();
    (rules.growth.hp_percent, rules.growth.atk_percent) = (10, 10);
    (rules.shop.hp.gain, rules.shop.heal, rules.shop.atk.gain, rules.shop.def.gain) = (20, 30, 20, 25);
    rules.coins.boss = 3;
    for enemy in rules.enemies.iter_mut().chain(&mut rules.bosses) {
        (enemy.hp, enemy.damage, enemy.atk_percent, enemy.def_percent, enemy.seconds) =
            (40, 10, 100, 100, 20);
    }
    rules
}

fn start(rules: &ReaperRules) -> Run {
    Run::new(Rulebook::new(rules).unwrap(), Mode::Timed, 1)
}

/// Begins a turn with [`DEAL`], and has `lines` accepted.
fn solve(run: &mut Run, lines: &[&str]) {
    run.apply(Command::Deal).unwrap();
    run.fight.turn.deal = Some(DEAL);
    for line in lines {
        run.apply(Command::Submit(line)).unwrap();
    }
}

fn end_turn(run: &mut Run, command: Command<'_>) -> Clash {
    match run.apply(command) {
        Ok(Event::Clashed(clash)) => *clash,
        other => panic!("no clash: {other:?}"),
    }
}

/// Fells the enemy in one turn with `line`.
fn win(run: &mut Run, line: &str) -> Payout {
    (run.fight.foe.hp, run.fight.foe.atk_percent) = (1, 1);
    solve(run, &[line]);
    end_turn(run, Command::Strike).payout.unwrap()
}

fn advance_to(run: &mut Run, level: u32) {
    while run.level() < level {
        win(run, "5+9");
        run.apply(Command::NextLevel).unwrap();
    }
}
