//! The commands and refusals that need no window.

use std::process::Output;

use serde_json::Value;

use crate::driver::{pokelenny, shipped_pack};

pub(crate) fn run(arguments: &str) -> Output {
    let mut command = pokelenny();
    command.args(arguments.split(' ')).env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY").output().unwrap()
}

pub(crate) fn lines(arguments: &str) -> Vec<Value> {
    let output = run(arguments);
    assert!(output.status.success() && output.stderr.is_empty(), "{output:?}");
    String::from_utf8(output.stdout)
        .unwrap()
        .lines()
        .map(|line| serde_json::from_str(line).unwrap())
        .collect()
}

/// The message of a run that fails as it should: with status 1, and no panic.
fn refusal(output: &Output) -> String {
    let message = String::from_utf8_lossy(&output.stderr).into_owned();
    assert!(output.status.code() == Some(1) && !message.contains("panicked"), "{output:?}");
    message
}

#[test]
fn bots_walk_the_shipped_world_and_are_never_stuck() {
    let summary = lines("simulate quiz --accuracy 1 --runs 3").remove(0);
    let start =
        r#"{"runs":3,"won":3,"died":0,"stuck":0,"median_level":29,"unfinished":0,"median_answers":849,"#;
    assert!(summary.to_string().starts_with(start), "{summary}");
    let relaxed = lines("simulate quiz --preset classroom --accuracy 0 --learns 0.5 --runs 1").remove(0);
    assert!(relaxed["won"] == 1 && relaxed["median_falls"].as_u64() > Some(0), "{relaxed}");
    assert_eq!(lines("simulate quiz --accuracy 0 --runs 2")[0]["died"], 2);
}

#[test]
fn reaper_bots_get_further_with_upgrades_than_without() {
    let [mix, none] = ["", " --buy none"]
        .map(|buy| lines(&format!("--seed 1 simulate reaper --pace 8 --runs 9{buy}")).remove(0));
    assert_eq!(mix["runs"], 9);
    assert!(
        mix["max_level"].as_u64() >= mix["median_level"].as_u64() && mix["median_turns_per_fight"].is_u64()
    );
    assert!(mix["median_level"].as_u64() > none["median_level"].as_u64(), "{mix} {none}");
    for usage in ["--pace 0", "--pace NaN", "--pace 8 --buy hats"] {
        assert_eq!(run(&format!("simulate reaper --runs 1 {usage}")).status.code(), Some(2), "{usage}");
    }
}

#[test]
fn a_trace_is_repeatable_and_gives_the_state_after_each_event() {
    let mut trace = lines("--seed 5 simulate quiz --accuracy 0 --runs 1 --trace");
    assert_eq!(trace, lines("simulate quiz --accuracy 0 --runs 1 --trace --seed 5"));
    trace.retain(|line| line["event"] != "read");
    let events: Vec<_> = trace.iter().map(|line| line["event"].as_str().unwrap()).collect();
    assert_eq!(events[..5], ["encounter", "answer", "answer", "answer", "result"]);
    assert_eq!(events[15..], ["encounter", "answer", "game_over"]);
    assert!(trace[0]["map"] == 1 && trace[0]["run"] == 1 && trace[0]["opponent"].is_string());
    assert!(trace[1]["hp"] == 90 && trace[1]["correct"] == false && trace[4]["defeated"] == false);
}

#[test]
fn a_missing_damaged_or_newer_pack_gets_a_plain_message() {
    let folder = tempfile::tempdir().unwrap();
    let (path, good) = (folder.path().join("game.pack"), shipped_pack().to_bytes().unwrap());
    let open = || refusal(&pokelenny().arg("--pack").arg(&path).output().unwrap());
    assert!(open().contains("game.pack: cannot be read"));
    let newer = [&good[..8], &[9], &good[9..]].concat();
    for (bytes, words) in [(&good[..999], "is damaged"), (&newer, "newer"), (b"a,b", "not a PokéLenny pack")]
    {
        std::fs::write(&path, bytes).unwrap();
        assert!(open().contains(words));
    }
}

#[test]
#[cfg(target_os = "linux")]
fn no_display_gets_a_plain_message() {
    assert!(refusal(&run("--seed 1")).contains("no display"));
}

#[test]
fn wrong_usage_exits_with_2_and_a_map_that_is_not_there_with_1() {
    assert_eq!(run("simulate quiz --accuracy 85 --runs 1").status.code(), Some(2));
    assert!(refusal(&run("snapshot --map 30 -o map.png")).contains("from 1 to 29"));
}
