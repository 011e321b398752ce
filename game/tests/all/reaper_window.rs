//! Reaper mode in its window. The tests learn each deal by resuming the save and dealing it themselves.

use pokelenny_pack::Pack;
use pokelenny_pack::reaper::{Operator, Upgrade};
use pokelenny_rules::reaper::{Command, Deal, Rulebook, Run, Token, tokens};

use crate::driver::{OWN_PACK, Window, shipped_pack, xdotool};

/// The game in this `place` of the save, unless it is over.
fn saved_run(window: &Window, place: &str) -> Option<Run> {
    let saved: Option<_> = serde_json::from_value(window.save()["reaper"][place].take()).unwrap();
    Some(Run::restore(Rulebook::new(shipped_pack().reaper.as_ref()?)?, &saved?))
}

fn next_deal(window: &Window, place: &str) -> Deal {
    let mut run = saved_run(window, place).unwrap();
    run.apply(Command::Deal).unwrap();
    run.turn().deal.unwrap()
}

fn begin(window: &Window) {
    window.press(&["Down", "Return"], "Reaper menu");
    window.press(&["Return"], "Name");
    xdotool(&["type", "Robin B"]);
    window.press(&["Return"], "Reaper help");
    window.press(&["Return"], "Reaper enemy");
}

/// Begins a turn, and types that many of its solutions.
fn solve(window: &Window, count: usize) -> Deal {
    let deal = next_deal(window, "timed");
    window.press(&["Return"], "Reaper turn");
    for solution in deal.solutions().take(count) {
        let line =
            solution.to_string().replace('×', "x").replace('÷', "/").replace('−', "-").replace(' ', "");
        xdotool(&["type", &line]);
        xdotool(&["key", "KP_Enter"]);
    }
    window.expect_saved(|save| save["reaper"]["timed"]["accepted"].as_array().unwrap().len() == count);
    deal
}

#[test]
#[ignore = "needs a display and xdotool"]
fn a_game_wins_a_fight_buys_an_upgrade_and_is_lost() {
    let data = tempfile::tempdir().unwrap();
    let window = Window::open(data.path());
    begin(&window);
    solve(&window, 3);
    window.press(&["Return"], "Reaper outcome");
    // The second press must not leave the shop.
    window.press(&["Return", "Return"], "Reaper shop");
    window.press(&["2", "Return"], "Reaper enemy");
    let run = saved_run(&window, "timed").unwrap();
    assert_eq!((run.level(), run.bought(Upgrade::Atk), run.coins()), (2, 1, 0));

    while saved_run(&window, "timed").is_some() {
        solve(&window, 0);
        // The first warns, and the second gives up the turn.
        window.press(&["Return", "Return"], "Reaper outcome");
    }
    window.press(&["Return"], "Reaper game over");
    let best = &window.save()["reaper_scores"][0];
    assert_eq!((&best["name"], &best["level"]), (&"Robin B".into(), &1.into()));
}

#[test]
#[ignore = "needs a display and xdotool"]
fn a_kill_keeps_the_points_and_the_clock_but_not_the_deal() {
    let data = tempfile::tempdir().unwrap();
    let window = Window::open(data.path());
    begin(&window);
    let seen = solve(&window, 1);
    window.expect_saved(|save| save["reaper"]["timed"]["spent_millis"].as_u64() >= Some(2_000));
    drop(window);

    let window = Window::open(data.path());
    window.press(&["Down", "Return"], "Reaper menu");
    window.press(&["Return"], "Reaper enemy");
    assert_ne!(next_deal(&window, "timed"), seen);
    window.press(&["Return"], "Reaper turn");
    window.press(&["Escape"], "Reaper pause");
    let run = saved_run(&window, "timed").unwrap();
    assert_eq!(run.turn().kept_points, u64::from(seen.solutions().next().unwrap().points()));
    assert!(run.turn().spent_millis >= 2_000);
}

/// Clicks the calculator's key in this column and row.
fn tap(column: usize, row: usize) {
    xdotool(&["mousemove", &(88 + 136 * column).to_string(), &(578 + 77 * row).to_string(), "click", "1"]);
}

#[test]
#[ignore = "needs a display and xdotool"]
fn a_practice_fight_is_won_with_the_mouse_and_earns_no_score() {
    let data = tempfile::tempdir().unwrap();
    let window = Window::open(data.path());
    window.press(&["Down", "Return"], "Reaper menu");
    window.click(640, 595, "Reaper help");
    window.click(640, 713, "Reaper enemy");
    let deal = next_deal(&window, "practice");
    window.click(640, 735, "Reaper turn");
    for solution in deal.solutions().take(3) {
        for token in tokens(&solution.to_string()).unwrap() {
            match token {
                Token::Number(it) => tap(deal.operands().binary_search(&it).unwrap(), 0),
                Token::Operator(it) => tap(Operator::ALL.binary_search(&it).unwrap(), 1),
                Token::Open => tap(4, 1),
                Token::Close => tap(5, 1),
            }
        }
        tap(5, 2);
    }
    window.click(1060, 750, "Reaper outcome");
    window.click(1120, 690, "Reaper shop");
    xdotool(&["mousemove", "150", "570", "click", "1"]);
    window.expect_saved(|save| save["reaper"]["practice"]["bought"]["hp"] == 1);
    assert_eq!(window.save()["reaper_scores"], serde_json::json!([]));

    window.press(&["Escape"], "Reaper pause");
    window.press(&["Down", "Right", "Return"], "Title");
    window.press(&["Down", "Return"], "Reaper menu");
    window.press(&["Down", "Down", "Return"], "Confirm");
    window.press(&["Return"], "Reaper menu");
    assert_eq!(window.save()["reaper"]["practice"]["bought"]["hp"], 1, "a hurried Enter keeps the game");
    window.press(&["Return"], "Confirm");
    window.press(&["Right", "Return"], "Reaper enemy");
    assert_eq!(saved_run(&window, "practice").unwrap().bought(Upgrade::Hp), 0);
}

#[test]
#[ignore = "needs a display and xdotool"]
fn a_line_that_makes_the_target_counts_when_time_runs_out() {
    let (data, mut pack) = (tempfile::tempdir().unwrap(), Pack::clone(&shipped_pack()));
    let enemy = &mut pack.reaper.as_mut().unwrap().enemies[0];
    (enemy.seconds, enemy.damage) = (4, 1);
    std::fs::write(data.path().join(OWN_PACK), pack.to_bytes().unwrap()).unwrap();
    let window = Window::open(data.path());
    begin(&window);
    let way = next_deal(&window, "timed").solutions().next().unwrap().to_string();
    window.press(&["Return"], "Reaper turn");
    xdotool(&["type", &format!("({}", way.replace('×', "x").replace('÷', "/").replace('−', "-"))]);
    window.expect("Reaper outcome");
    assert!(window.save()["reaper"]["timed"]["damage_dealt"].as_u64() > Some(0));
}
