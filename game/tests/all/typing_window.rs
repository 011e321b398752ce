//! Typing a name in the window, with the Compose key, the clipboard and an input method.

use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::path::Path;
use std::process::{Child, Command, Stdio};

use crate::driver::{Window, xdotool};
use crate::kinds_window::Layout;

/// Another program, for as long as this lives.
struct Program(Child);

impl Drop for Program {
    fn drop(&mut self) {
        drop(self.0.kill());
        drop(self.0.wait());
    }
}

fn at_name<'a>(data: &'a Path, method: &str) -> Window<'a> {
    let window = Window::start_with(data, &[("XMODIFIERS", method)]);
    window.expect("Title");
    window.press(&["Return"], "Name");
    window
}

fn expect_name(window: &Window, keys: &str, name: &str) {
    window.press(&keys.split(' ').collect::<Vec<_>>(), "How to play");
    window.press(&["Return"], "Overworld");
    window.expect_saved(|save| save.to_string().contains(&format!("\"{name}\"")));
}

/// Fcitx, typing Korean and talking to nothing but the display.
fn fcitx(home: &Path) -> Program {
    let profile = "[Groups/0]\nName=Default\nDefault Layout=us\nDefaultIM=hangul\n\
        [Groups/0/Items/0]\nName=keyboard-us\n[Groups/0/Items/1]\nName=hangul\n[GroupOrder]\n0=Default\n";
    fs::create_dir(home.join("fcitx5")).unwrap();
    fs::write(home.join("fcitx5/profile"), profile).unwrap();
    fs::write(home.join("fcitx5/config"), "[Behavior]\nActiveByDefault=True\n").unwrap();
    let mut command = Command::new("fcitx5");
    command.args(["--disable=all", "--enable=keyboard,xcb,xim,hangul"]).env("XMODIFIERS", "@im=fcitx");
    let mut child =
        command.env("HOME", home).env("XDG_CONFIG_HOME", home).stderr(Stdio::piped()).spawn().unwrap();
    let mut log = BufReader::new(child.stderr.take().unwrap()).lines().map_while(Result::ok);
    let program = Program(child);
    assert!(log.any(|line| line.contains("Loaded addon xim")));
    std::thread::spawn(move || log.count());
    program
}

#[test]
#[ignore = "needs a display, xdotool and setxkbmap"]
fn the_compose_key_composes_even_where_the_named_method_is_missing() {
    let (data, _layout) = (tempfile::tempdir().unwrap(), Layout::set(&["us", "-option", "compose:menu"]));
    let window = at_name(data.path(), "@im=missing");
    expect_name(&window, "Multi_key slash L u c Multi_key o e x BackSpace Return", "Łucœ");
}

#[test]
#[ignore = "needs a display, xdotool and xclip"]
fn what_is_pasted_goes_in_at_the_caret_on_one_line() {
    let data = tempfile::tempdir().unwrap();
    let window = at_name(data.path(), "");
    let mut xclip = Command::new("xclip");
    xclip.args(["-quiet", "-selection", "clipboard"]).stdin(Stdio::piped()).stderr(Stdio::piped());
    let mut xclip = Program(xclip.spawn().unwrap());
    xclip.0.stdin.take().unwrap().write_all("Zoë\tЯ\n".as_bytes()).unwrap();
    // It speaks once the clipboard is its own.
    BufReader::new(xclip.0.stderr.as_mut().unwrap()).read_line(&mut String::new()).unwrap();
    expect_name(&window, "A B Left ctrl+v End shift+Insert Return", "AZoë ЯBZoë Я");
}

#[test]
#[ignore = "needs a display, xdotool, fcitx5 and fcitx5-hangul"]
fn an_input_method_types_in_a_field_and_nowhere_else_and_may_quit() {
    let data = tempfile::tempdir().unwrap();
    let fcitx = fcitx(data.path());
    let window = at_name(data.path(), "@im=fcitx");
    // The method takes the Backspace, which removes only the last letter of a syllable.
    expect_name(&window, "g k s r m r BackSpace f Return", "한글");
    window.press(&["c"], "Collection");
    drop(fcitx);
    window.press(&["Escape"], "Overworld");
    xdotool(&["key", "Left"]);
    window.press(&["Escape"], "Pause");
}
