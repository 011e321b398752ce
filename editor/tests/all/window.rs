//! The program itself: its window under real keys and mouse, and its command line.

use std::io::Write;
use std::process::{Command, Stdio};

use pokelenny_pack::Pos;

use crate::driver::{Window, wait_until, xdotool};
use crate::files::Sandbox;

// Points of the 1280 × 800 window.
const ADD_OPPONENT: &str = "60 70";
const THIRD_OPPONENT: &str = "120 198";
const MAP_TAB: &str = "465 23";
const MIDDLE_OF_MAP: &str = "630 407";
const UPPER_MAP: &str = "700 250";
const LOWER_MAP: &str = "700 560";

/// Nine tiles square and all open, so that the middle of the view is tile (4, 4). The lower rows differ.
fn lawn() -> String {
    let cells = [["1"; 45].join(","), ["2"; 36].join(",")].join(",");
    format!(
        r#"<map orientation="orthogonal" width="9" height="9" tilewidth="16" tileheight="16">
 <tileset firstgid="1" name="tiles" tilewidth="16" tileheight="16"><image source="tiles.png"/></tileset>
 <layer name="Ground" width="9" height="9"><data encoding="csv">{cells}</data></layer></map>"#
    )
}

fn sandbox_with_lawn() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("game/maps/town.tmx", lawn());
    let (saved, mut project) = (sandbox.saved(), sandbox.saved());
    for (index, opponent) in saved.in_order().map(|(_, it)| it).enumerate() {
        let place = Some(Pos::new(1, 2 + index as u32));
        project.edit_opponent(&opponent.id, |it| it.place = place).expect("an opponent");
    }
    project.save(&saved).expect("a writable project");
    sandbox
}

fn clipboard() -> String {
    let output = Command::new("xclip").args(["-o", "-selection", "clipboard"]).output();
    String::from_utf8_lossy(&output.expect("xclip is installed").stdout).into_owned()
}

/// xclip stays to serve the text, and ends when something else is copied.
fn set_clipboard(text: &str) {
    let mut command = Command::new("xclip");
    command
        .args(["-selection", "clipboard"])
        .stdin(Stdio::piped())
        .stdout(Stdio::null())
        .stderr(Stdio::null());
    let mut xclip = command.spawn().expect("xclip is installed");
    xclip.stdin.take().expect("a pipe").write_all(text.as_bytes()).expect("xclip reads");
    xclip.wait().expect("xclip ends");
    wait_until("the text is on the clipboard", || clipboard() == text);
}

fn layout(arguments: &[&str]) {
    assert!(Command::new("setxkbmap").args(arguments).status().expect("setxkbmap is installed").success());
}

/// Saves, once the editor shows that there is something to save.
fn save(window: &Window) {
    window.expect_title(r"^\* Rivers");
    xdotool("key ctrl+s");
    window.expect_title("^Rivers");
}

#[test]
#[ignore = "needs a display, xdotool and xclip"]
fn an_opponent_is_written_placed_saved_and_met() {
    let sandbox = sandbox_with_lawn();
    let window = Window::open(&sandbox.root(), &sandbox.path("data"));
    set_clipboard("crème\r\nbrûlée\r\n");
    xdotool(&format!("mousemove {ADD_OPPONENT} click 1"));
    window.expect_title(r"^\* Rivers");

    layout(&["us", "-variant", "intl"]);
    xdotool("key Z o dead_diaeresis e KP_Enter ctrl+v Return C a f dead_acute e space ctrl+v question");
    xdotool("key Tab o u i Tab n o n ctrl+1 shift+Tab ctrl+a ctrl+c");
    wait_until("the choice is copied", || clipboard() == "oui");
    layout(&["us"]);
    save(&window);

    xdotool(&format!("mousemove {MAP_TAB} click 1"));
    xdotool(&format!("mousemove {THIRD_OPPONENT} mousedown 1 mousemove 200 300"));
    xdotool(&format!("sleep 0.2 mousemove {MIDDLE_OF_MAP} sleep 0.2 mouseup 1"));
    save(&window);
    let project = sandbox.saved();
    let zoe = project.opponents().find(|it| it.name == "Zoë").expect("the new opponent");
    assert_eq!((zoe.role.as_str(), zoe.place), ("crème brûlée", Some(Pos::new(4, 4))));
    let question = &zoe.questions[0];
    assert_eq!((question.prompt.as_str(), question.answer.as_str()), ("Café crème\nbrûlée?", "oui"));
    assert_eq!(question.choices, ["oui", "non"]);

    let map = || std::fs::read_to_string(sandbox.path("game/maps/town.tmx")).unwrap();
    xdotool(&format!("key a b sleep 0.2 mousemove {LOWER_MAP} click 3 mousemove {UPPER_MAP} click 1"));
    save(&window);
    assert_eq!(map().matches('2').count(), lawn().matches('2').count() + 1);
    xdotool("key ctrl+z");
    save(&window);
    assert_eq!(map(), lawn());

    xdotool("key F5");
    window.expect("Overworld");
    xdotool("key Return");
    window.expect("Challenge");
    xdotool("key Return");
    window.expect("Question: Café crème");
    xdotool("key F5");
    window.expect_title("^Rivers");
}

#[test]
#[ignore = "needs a display and xdotool"]
fn work_outlives_a_kill() {
    let sandbox = Sandbox::new();
    let window = Window::open(&sandbox.root(), &sandbox.path("data"));
    xdotool(&format!("mousemove {ADD_OPPONENT} click 1"));
    let has_file = |mut entries: std::fs::ReadDir| {
        entries.any(|it| it.unwrap().path().extension() == Some("json".as_ref()))
    };
    wait_until("the work is kept", || sandbox.path("data/recovery").read_dir().is_ok_and(has_file));
    drop(window);

    let window = Window::open(&sandbox.root(), &sandbox.path("data"));
    wait_until("Enter has restored the work, and it is saved", || {
        xdotool("key Return ctrl+s");
        sandbox.saved().opponents().count() == 7
    });
    window.expect_title("^Rivers");
}

/// Sends what a window manager sends for the close button.
#[cfg(target_os = "linux")]
fn press_close_button() -> Result<(), Box<dyn std::error::Error>> {
    use x11rb::protocol::xproto::{ClientMessageEvent, ConnectionExt, EventMask};
    let found = Command::new("xdotool").args(["search", "--name", "Rivers"]).output()?.stdout;
    let (window, (connection, _)) = (String::from_utf8(found)?.trim().parse()?, x11rb::connect(None)?);
    let protocols = connection.intern_atom(false, b"WM_PROTOCOLS")?.reply()?.atom;
    let delete = connection.intern_atom(false, b"WM_DELETE_WINDOW")?.reply()?.atom;
    let message = ClientMessageEvent::new(32, window, protocols, [delete, 0, 0, 0, 0]);
    Ok(connection.send_event(false, window, EventMask::NO_EVENT, message)?.check()?)
}

#[test]
#[cfg(target_os = "linux")]
#[ignore = "needs a display and xdotool"]
fn the_close_button_wakes_the_editor_and_asks_about_unsaved_work() {
    let sandbox = Sandbox::new();
    let mut window = Window::open(&sandbox.root(), &sandbox.path("data"));
    xdotool(&format!("mousemove {ADD_OPPONENT} click 1"));
    window.expect_title(r"^\* Rivers");
    press_close_button().unwrap();
    wait_until("Enter has saved and closed it", || {
        xdotool("sleep 0.3 key Return");
        window.child.try_wait().unwrap().is_some()
    });
    assert_eq!(sandbox.saved().opponents().count(), 7);

    let mut window = Window::open(&sandbox.root(), &sandbox.path("data"));
    // Long enough for it to have fallen asleep.
    xdotool("sleep 3");
    press_close_button().unwrap();
    wait_until("it has closed", || window.child.try_wait().unwrap().is_some_and(|it| it.success()));
}

fn editor(argument: &str) -> (Option<i32>, String) {
    let mut command = Command::new(env!("CARGO_BIN_EXE_pokelenny-editor"));
    command.arg(argument).env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY");
    let output = command.output().expect("the editor is built");
    (output.status.code(), String::from_utf8_lossy(&[output.stdout, output.stderr].concat()).into_owned())
}

#[test]
fn it_has_help_with_an_example_and_a_version() {
    assert!(editor("--help").1.contains("Example:\n  pokelenny-editor my-game"));
    assert_eq!(editor("--version"), (Some(0), format!("pokelenny-editor {}\n", env!("CARGO_PKG_VERSION"))));
    assert_eq!(editor("--nonsense").0, Some(2));
}

#[test]
#[cfg(target_os = "linux")]
fn no_display_gets_a_plain_message() {
    let (status, said) = editor("my-game");
    assert_eq!(status, Some(1));
    assert!(said.contains("no display") && !said.contains("panicked"), "{said}");
}
