//! The page with gamepads, fingers, notches, zoom and a battery. Chromium emulates each.

use pokelenny_tasks::Result;
use serde_json::json;

use crate::page::Game;
use crate::seven_kinds;

const A: usize = 0;
/// The direction pad's buttons, with the way that each leads.
const WAYS: [(usize, [i64; 2]); 4] = [(12, [0, -1]), (13, [0, 1]), (14, [-1, 0]), (15, [1, 0])];

fn push(game: &mut Game, button: usize) -> Result<()> {
    game.browser.evaluate(&format!("pad.buttons[{button}].pressed = true"))?;
    game.browser.wait_until("!blocking_event_loop")?;
    game.browser.evaluate("new Promise(requestAnimationFrame)")?;
    game.browser.evaluate(&format!("pad.buttons[{button}].pressed = false"))?;
    game.settle()
}

/// Steers the focus to the control with `words` in its name, by where it is, and presses it.
fn choose(game: &mut Game, words: &str) -> Result<()> {
    for _ in 0..20 {
        let [x, y] = game.place(words)?;
        let offset = game.browser.evaluate(&format!(
            "(it => [{x} < it.left ? -1 : +({x} > it.right), {y} < it.top ? -1 : +({y} > it.bottom)])
             (document.activeElement.getBoundingClientRect())"
        ))?;
        let way = match serde_json::from_value::<[i64; 2]>(offset)? {
            [0, 0] => return push(game, A),
            [x, 0] => [x, 0],
            [_, y] => [0, y],
        };
        push(game, WAYS.iter().find(|it| it.1 == way).ok_or("no such way")?.0)?;
    }
    Err(format!("the gamepad does not reach {words:?}").into())
}

#[test]
#[ignore = "needs Chromium and `cargo web-runtime`"]
fn a_gamepad_alone_picks_ticks_and_types() -> Result<()> {
    let mut game = Game::new()?;
    game.prepare(
        "pad = {axes: [0, 0], buttons: Array.from({length: 17}, () => ({pressed: false}))};
         navigator.getGamepads = () => [null, pad]",
    );
    game.browser.resize(800, 600)?;
    game.open_at_seven_kinds()?;
    game.browser.evaluate("dispatchEvent(new Event('gamepadconnected'))")?;
    push(&mut game, A)?;
    for choices in
        [&["A, l"][..], &[", 2", ", 4", "Answer"], &["é", "t", "é", "Answer"], &["−", "4", "0", "Answer"]]
    {
        game.browser.wait_for_screen("Question")?;
        choices.iter().try_for_each(|words| choose(&mut game, words))?;
        game.browser.wait_for_screen("Feedback")?;
        push(&mut game, A)?;
    }
    assert_eq!(seven_kinds::verdicts(&game.save()?), [true; 4]);
    Ok(())
}

#[test]
#[ignore = "needs Chromium and `cargo web-runtime`"]
fn touches_that_overlap_all_count_and_the_game_keeps_clear_of_a_notch() -> Result<()> {
    let mut game = Game::new()?;
    game.browser.resize(844, 390)?;
    game.browser
        .call("Emulation.setSafeAreaInsetsOverride", json!({"insets": {"left": 47, "bottom": 21}}))?;
    game.open()?;
    game.browser.wait_for_screen("Title")?;
    let edges =
        game.browser.evaluate("(it => [it.left, it.right, it.bottom])(canvas.getBoundingClientRect())")?;
    assert_eq!(edges, json!([47, 844, 369]));
    for (button, screen) in [
        ("Reaper mode", "Reaper menu"),
        ("Practice", "Reaper help"),
        ("Got it", "Reaper enemy"),
        ("Fight", "Reaper turn"),
    ] {
        game.go_on(button, screen)?;
    }
    let [first, second] =
        [(1, game.place("(")?), (2, game.place("×")?)].map(|(id, [x, y])| json!({"id": id, "x": x, "y": y}));
    let steps = [
        ("touchStart", json!([first])),
        ("touchStart", json!([first, second])),
        ("touchEnd", json!([first])),
    ];
    for (kind, points) in steps.into_iter().chain([("touchEnd", json!([]))]) {
        game.browser.call("Input.dispatchTouchEvent", json!({"type": kind, "touchPoints": points}))?;
    }
    game.browser
        .wait_until("[...document.querySelectorAll('#before p')].some(it => it.textContent === '( ×')")
}

#[test]
#[ignore = "needs Chromium and `cargo web-runtime`"]
fn zooming_enlarges_the_game_and_outlasts_a_reload() -> Result<()> {
    let mut game = Game::new()?;
    game.open()?;
    game.browser.wait_for_screen("Title")?;
    let pixels = "document.querySelector('#before button').offsetHeight * devicePixelRatio";
    let usual = game.browser.evaluate(pixels)?;
    let zoomed = json!({"width": 853, "height": 533, "deviceScaleFactor": 1.5, "mobile": false});
    game.browser.call("Emulation.setDeviceMetricsOverride", zoomed)?;
    // Until a frame has followed, the old layout would pass.
    game.browser.wait_until("localStorage['pokelenny/zoom']")?;
    game.settle()?;
    let is_larger =
        format!("document.querySelector('#before button') && Math.abs({pixels} / {usual} - 1.5) < 0.05");
    game.browser.wait_until(&is_larger)?;
    game.browser.reload()?;
    game.browser.wait_until(&is_larger)
}

#[test]
#[ignore = "needs Chromium and `cargo web-runtime`"]
fn settings_show_what_the_system_asks_for_and_whether_the_screen_is_full() -> Result<()> {
    let mut game = Game::new()?;
    let features = json!([{"name": "prefers-reduced-motion", "value": "reduce"}, {"name": "prefers-contrast", "value": "more"}]);
    game.browser.call("Emulation.setEmulatedMedia", json!({"features": features}))?;
    game.prepare("navigator.storage.persist = async () => window.isAsked = true");
    game.open()?;
    game.browser.wait_for_screen("Title")?;
    game.go_on("Settings", "Settings")?;
    let shows =
        |words: &str| format!("document.getElementById('before').textContent.includes({})", json!(words));
    game.browser.wait_until(&shows("Reduced motion, SystemHigh contrast, System"))?;
    game.tap_on("Full screen, Off")?;
    game.browser.wait_until(&format!("document.fullscreenElement && {}", shows("Full screen, On")))?;
    game.browser.evaluate("document.exitFullscreen()")?;
    game.browser.wait_until(&shows("Full screen, Off"))?;
    game.tap_on("Music")?;
    game.browser.wait_until("window.isAsked")
}

#[test]
#[ignore = "needs Chromium and `cargo web-runtime`"]
fn a_question_being_read_draws_nothing_until_it_is_answered() -> Result<()> {
    let mut game = Game::new()?;
    game.open_at_seven_kinds()?;
    game.go_on("Continue", "Question")?;
    game.browser.wait_until("blocking_event_loop")?;
    game.browser.evaluate("drawn = 0; gl.useProgram = new Proxy(gl.useProgram, {apply: (...call) => (drawn++, Reflect.apply(...call))})")?;
    game.settle()?;
    assert_eq!(game.browser.evaluate("drawn")?, 0);
    game.browser.press("a")?;
    game.browser.wait_for_screen("Feedback")?;
    game.browser.wait_until("drawn > 0")
}
