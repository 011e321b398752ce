//! The catalog of seeds: whole games as logs of commands, each with the state that it has to lead to.
//!
//! A log is a file of `command => state` lines in `tests/fixtures/catalog`, played on content that never
//! changes. A released log is never rewritten. To add one, write its commands alone and run this test with
//! `FILL_CATALOG=1`, which fills in the states that are missing.

mod quiz;
mod reaper;

use std::fmt::Write;
use std::fs;
use std::path::Path;

/// Plays the log called `name`. `play` is given a command's first word and its rest, and tells the state.
fn replay(name: &str, mut play: impl FnMut(&str, &str) -> String) {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("tests/fixtures/catalog/{name}.log"));
    let log = fs::read_to_string(&path).unwrap_or_else(|error| panic!("{}: {error}", path.display()));
    assert!(log.lines().count() > 3, "{name}.log has lost its commands");
    let is_filling = std::env::var_os("FILL_CATALOG").is_some();
    let mut filled = String::new();
    for (number, line) in (1..).zip(log.lines()) {
        if line.starts_with('#') {
            writeln!(filled, "{line}").unwrap();
            continue;
        }
        let (command, expected) = line.split_once(" => ").unwrap_or((line, ""));
        let (verb, rest) = command.split_once(' ').unwrap_or((command, ""));
        let state = play(verb, rest.trim());
        if !(is_filling && expected.is_empty()) {
            assert_eq!(state, expected, "{name}.log:{number}: {command}");
        }
        writeln!(filled, "{command:<16} => {state}").unwrap();
    }
    if is_filling {
        fs::write(path, filled).unwrap();
    }
}

#[test]
fn quiz_runs_go_as_they_did() {
    for name in ["quiz-victory", "quiz-death", "quiz-rematches", "quiz-saves-1", "quiz-bots"] {
        replay(name, quiz::player(quiz::classic()));
    }
}

#[test]
fn quiz_runs_of_every_kind_go_as_they_did() {
    for name in ["kinds-victory", "kinds-death", "kinds-saves-2", "kinds-bots"] {
        replay(name, quiz::player(quiz::of_every_kind()));
    }
}

#[test]
fn reaper_runs_go_as_they_did() {
    for name in ["reaper-timed", "reaper-practice", "reaper-death", "reaper-saves-1", "reaper-bots"] {
        replay(name, reaper::player());
    }
}
