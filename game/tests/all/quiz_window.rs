//! The quiz run in its window. The tests learn the way and the answers by resuming the save themselves.

use pokelenny_pack::Results;
use pokelenny_rules::quiz::{Direction, History, Phase, Run};

use crate::driver::{Window, keys, shipped_pack, xdotool};

fn saved_run(window: &Window) -> Run {
    let saved = serde_json::from_value(window.save()["quiz"].take()).unwrap();
    Run::restore(shipped_pack(), &saved, History::default())
}

fn begin(window: &Window, name: &str) {
    window.press(&["Return"], "Name");
    xdotool(&["type", name]);
    window.press(&["Return"], "How to play");
    window.press(&["Return"], "Overworld");
}

fn challenge_nearest(window: &Window) {
    let run = saved_run(window);
    window.press(&keys(run.route_to_opponent()), "Challenge");
    window.press(&["Return"], "Transition");
    window.expect("Question");
}

/// Plays until the overworld or Game Over, and returns the screens that followed feedback and results.
fn fight(window: &Window, rightly: bool) -> Vec<String> {
    let mut screens = vec!["Question".to_owned()];
    while !["Overworld", "Game over"].contains(&screens[screens.len() - 1].as_str()) {
        let run = saved_run(window);
        if let Some((_, round, question)) = run.round().filter(|_| run.phase() == Phase::Asking) {
            let position = (round.key(question) + usize::from(!rightly)) % round.order.len();
            window.press(&[&(position + 1).to_string()], "Feedback");
        }
        xdotool(&["key", "Return"]);
        screens.push(window.next());
    }
    screens
}

#[test]
#[ignore = "needs a display and xdotool"]
fn a_run_goes_from_the_title_through_the_gate_to_game_over() {
    let data = tempfile::tempdir().unwrap();
    let window = Window::open(data.path());
    begin(&window, "Robin");

    window.press(
        &keys(saved_run(&window).route_across(Direction::South)),
        "Area locked — Level Up to continue",
    );
    window.expect_saved(|save| save["quiz"]["pos"][1] == 39);

    let mut screens = Vec::new();
    while saved_run(&window).level() == 1 {
        challenge_nearest(&window);
        screens.extend(fight(&window, true));
    }
    assert_eq!(screens.iter().filter(|screen| *screen == "Level up").count(), 1);

    xdotool(&[&["key"], &keys(saved_run(&window).route_across(Direction::South))[..]].concat());
    window.expect_saved(|save| save["quiz"]["map"] == shipped_pack().maps[1].id);

    while saved_run(&window).phase() != Phase::GameOver {
        challenge_nearest(&window);
        fight(&window, false);
    }
    window.press(&["Return"], "Review");
    window.press(&["Escape"], "Game over");
    window.press(&["Down", "Return"], "Saved as");
    window.press(&["Left", "Return"], "Saved as");
    let offered = |name: &str| std::fs::read(data.path().join(format!("PokéLenny-Robin-{name}"))).unwrap();
    let results = Results::from_bytes(&offered("results.json")).unwrap();
    let misses: u32 = results.questions.iter().map(|question| question.misses).sum();
    assert_eq!((results.player.as_str(), results.level, misses), ("Robin", 2, 10));
    assert!(offered("card.png").starts_with(b"\x89PNG"));

    window.press(&["Down", "Right", "Return"], "Title");
    drop(window);
    let window = Window::open(data.path());
    window.press(&["Return"], "Game over");
    window.press(&["Left", "Return"], "Confirm");
    window.press(&["Return"], "Game over");
    assert_eq!(saved_run(&window).level(), 2, "the finished run stays until it is replaced");
    window.press(&["Return"], "Confirm");
    window.press(&["Right", "Return"], "Overworld");
    let run = saved_run(&window);
    assert_eq!((run.map(), run.level(), run.xp(), run.hp()), (0, 1, 0, 100));
    assert_eq!(window.save()["quiz_scores"][0]["level"], 2);
}

#[test]
#[ignore = "needs a display and xdotool"]
fn a_killed_game_resumes_at_its_question_even_from_a_damaged_save() {
    let data = tempfile::tempdir().unwrap();
    let window = Window::open(data.path());
    begin(&window, "Robin");
    challenge_nearest(&window);
    window.press(&["1"], "Feedback");
    window.press(&["Return"], "Question");
    let before = window.save()["quiz"].take();
    drop(window);

    std::fs::write(data.path().join("pokelenny/save.json"), "{\"format\": 1, \"na").unwrap();
    let window = Window::start(data.path());
    window.expect("Notice");
    window.press(&["Return"], "Title");
    window.press(&["Return"], "Question");
    assert_eq!(window.save()["quiz"], before);
    assert!(data.path().join("pokelenny/save.damaged-1.json").exists());
}

#[test]
#[ignore = "needs a display and xdotool"]
fn the_mouse_alone_walks_fights_and_pauses() {
    let data = tempfile::tempdir().unwrap();
    let window = Window::open(data.path());
    window.click(560, 510, "Name");
    xdotool(&["mousemove", "640", "360", "click", "1"]);
    window.click(450, 640, "How to play");
    window.click(640, 615, "Overworld");
    window.click(496, 440, "Challenge");
    // The dialog slides in, so its button is clicked until it is there.
    window.click_until(250, 730, "Transition");
    window.expect("Question");
    window.click(300, 520, "Feedback");
    window.click(40, 165, "Pause");
    let run = saved_run(&window);
    assert_eq!((run.name(), run.statistics().right + run.statistics().wrong), ("D", 1));
}

#[test]
#[ignore = "needs a display and xdotool"]
fn a_second_press_or_a_held_key_does_not_reach_the_next_screen() {
    let data = tempfile::tempdir().unwrap();
    let window = Window::open(data.path());
    begin(&window, "Robin");
    challenge_nearest(&window);
    // The second click lands on a choice.
    window.press(&["Escape"], "Pause");
    xdotool(&["mousemove", "500", "350", "click", "1", "mousemove", "300", "520", "click", "1"]);
    assert_eq!(window.next(), "Question");
    window.press(&["1", "Return"], "Feedback");
    xdotool(&["key", "Return", "1", "keydown", "Down"]);
    assert_eq!(window.next(), "Question");
    window.press(&["Escape"], "Pause");
    std::thread::sleep(std::time::Duration::from_millis(500));
    xdotool(&["keyup", "Down", "key", "Return"]);
    assert_eq!(window.next(), "Question", "the held key has not moved the focus off Resume");
    let run = saved_run(&window);
    assert_eq!((run.phase(), run.statistics().right + run.statistics().wrong), (Phase::Asking, 1));
}
