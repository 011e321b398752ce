//! Each kind of question in the window.

use std::fs;
use std::path::Path;
use std::process::Command;

use pokelenny_pack::Pack;
use serde_json::{Value, json};

use crate::driver::{OWN_PACK, Window, shipped_pack, xdotool};
use crate::seven_kinds;

fn open(data: &Path) -> Window<'_> {
    let mut pack = Pack::clone(&shipped_pack());
    seven_kinds::fill(&mut pack);
    fs::create_dir(data.join(&pack.id)).unwrap();
    fs::write(data.join(OWN_PACK), pack.to_bytes().unwrap()).unwrap();
    fs::write(data.join(&pack.id).join("save.json"), seven_kinds::save(&pack).to_string()).unwrap();
    Window::open(data)
}

/// Gives the response that these keys make, and goes on to the next question.
fn answer(window: &Window, keys: &str) {
    window.press(&keys.split(' ').collect::<Vec<_>>(), "Feedback");
    window.press(&["Return"], "Question");
}

/// The X server's keyboard layout, for as long as this lives.
pub(crate) struct Layout;

impl Layout {
    pub(crate) fn set(arguments: &[&str]) -> Self {
        assert!(Command::new("setxkbmap").args(arguments).status().unwrap().success());
        Self
    }
}

impl Drop for Layout {
    fn drop(&mut self) {
        drop(Command::new("setxkbmap").args(["us", "-option", ""]).status());
    }
}

#[test]
#[ignore = "needs a display, xdotool and setxkbmap"]
fn the_keyboard_alone_answers_every_kind_and_a_kill_keeps_half_an_answer() {
    let (data, _layout) = (tempfile::tempdir().unwrap(), Layout::set(&["us", "-variant", "intl"]));
    let window = open(data.path());
    window.press(&["Return"], "Question");
    answer(&window, "l");
    answer(&window, "b c Return");
    // The second Enter must not spend the second try.
    window.press(&["e", "t", "e", "Return", "Return"], "Almost");
    // One é comes from a dead key, and one from its button.
    answer(&window, "BackSpace Home Delete dead_acute e End Tab Return Up Return");
    window.press(&["x", "Return"], "Type a number");
    answer(&window, "BackSpace minus 4 0 Return");
    answer(&window, "Down Return Down Down Return Up Return Up Return Up Return");
    xdotool(&["key", "a"]);
    window.expect_saved(|save| {
        save["quiz"]["encounter"]["rounds"][5]["response"] == json!({"pairs": {"1": 1}})
    });
    drop(window);

    let window = Window::open(data.path());
    window.press(&["Return"], "Question");
    answer(&window, "b Return");
    window.press(&["b", "g", "a", "s", "Return"], "Feedback");
    assert_eq!(seven_kinds::verdicts(&window.save()), [false, true, true, true, true, true, true]);
    window.press(&["Escape"], "Pause");
    window.press(&["Down", "Return"], "Review");
}

fn click(points: &[[u32; 2]]) {
    for [x, y] in points {
        xdotool(&["mousemove", &x.to_string(), &y.to_string(), "click", "1"]);
    }
}

/// Drags between two points, and waits until the response of that `round` is saved.
fn drag(window: &Window, round: usize, [from, to]: [&str; 2], response: &Value) {
    xdotool(&format!("mousemove {from} mousedown 1 mousemove {to} mouseup 1").split(' ').collect::<Vec<_>>());
    window.expect_saved(|save| save["quiz"]["encounter"]["rounds"][round]["response"] == *response);
}

#[test]
#[ignore = "needs a display and xdotool"]
fn the_mouse_alone_answers_every_kind() {
    let data = tempfile::tempdir().unwrap();
    let window = open(data.path());
    let answer = |points: &[[u32; 2]], next| {
        click(points);
        window.click(1140, 748, "Feedback");
        window.click(1140, 748, next);
    };
    window.click(640, 440, "Question");
    window.click(230, 473, "Feedback");
    window.click(1160, 320, "Question");
    answer(&[[950, 527], [330, 650]], "Question");
    // The first click shows the keyboard.
    answer(&[[900, 748], [640, 358], [484, 471], [640, 358]], "Question");
    answer(&[[755, 511], [601, 511], [679, 566]], "Question");
    drag(&window, 4, ["600 438", "600 620"], &json!({"order": [1, 0, 2]}));
    answer(&[[600, 438], [600, 520]], "Question");
    drag(&window, 5, ["950 565", "800 489"], &json!({"pairs": {"0": 0}}));
    answer(&[[330, 565]], "Question");
    answer(&[[950, 291], [525, 456], [216, 456], [292, 456]], "Result");
    assert_eq!(seven_kinds::verdicts(&window.save()), [true; 7]);
}
