//! The commands, flags and JSON fields of release 0.1.0, which scripts rely on. Lines are only ever added here.

use pokelenny_pack::Pack;
use serde_json::Value;

use crate::commands::{lines, run};
use crate::driver::{pokelenny, shipped_pack};

/// Whether `line` has each of `fields`, of the type that `is_of_type` tells.
fn has(line: &Value, fields: &str, is_of_type: fn(&Value) -> bool) -> bool {
    fields.split_whitespace().all(|field| is_of_type(&line[field]))
}

/// Status 1 is for a pack that is not there, after the arguments were taken; wrong usage has status 2.
#[test]
fn every_command_takes_its_flags() {
    let purchases = ["hp", "atk", "def", "luck", "time", "none"];
    let purchases = purchases.map(|it| format!("simulate reaper --pace 0.1 --runs 1 --buy {it}"));
    let commands = [
        "--seed 18446744073709551615",
        "simulate quiz --accuracy 0 --runs 1",
        "simulate quiz --accuracy 1 --runs 1 --trace",
        "simulate reaper --pace 600 --runs 1",
        "snapshot --map 1 -o map.png",
        "snapshot --map 1 --output map.png",
    ];
    for command in commands.into_iter().chain(purchases.iter().map(String::as_str)) {
        let shared = "--pack absent.pack --data-dir absent";
        for arguments in [format!("{shared} {command}"), format!("{command} {shared}")] {
            assert_eq!(run(&arguments).status.code(), Some(1), "{arguments}");
        }
    }
    for command in ["", "simulate ", "simulate quiz ", "simulate reaper ", "snapshot "] {
        for flag in ["-h", "--help", "-V", "--version"] {
            assert!(run(&format!("{command}{flag}")).status.success(), "{command}{flag}");
        }
    }
}

#[test]
fn summaries_have_their_fields() {
    let quiz = lines("simulate quiz --accuracy 0 --runs 1 --seed 1").remove(0);
    assert!(has(&quiz, "runs won died stuck median_level", Value::is_u64), "{quiz}");
    let reaper = lines("simulate reaper --pace 14 --runs 1 --seed 1").remove(0);
    let counts = "runs median_level max_level median_turns_per_fight unfinished";
    assert!(has(&reaper, counts, Value::is_u64) && has(&reaper, "mean_level", Value::is_f64), "{reaper}");
}

#[test]
fn a_trace_has_its_events_and_their_fields() {
    let (folder, mut pack) = (tempfile::tempdir().unwrap(), Pack::clone(&shipped_pack()));
    pack.maps.truncate(2);
    pack.quiz.rates_per_level = 1_000;
    std::fs::write(folder.path().join("short.pack"), pack.to_bytes().unwrap()).unwrap();
    let arguments = "--pack short.pack --seed 1 simulate quiz --accuracy 0.7 --runs 30 --trace";
    let output = pokelenny().current_dir(&folder).args(arguments.split(' ')).output().unwrap();
    let trace: Vec<Value> =
        serde_json::Deserializer::from_slice(&output.stdout).into_iter().flatten().collect();
    assert!(trace.iter().all(|line| has(line, "run hp xp level", Value::is_u64)));
    let events = [
        ("encounter", "opponent", "map", ""),
        ("answer", "", "", "correct bonus"),
        ("result", "", "", "defeated perfect"),
        ("top_up", "", "", ""),
        ("level_up", "", "", ""),
        ("game_over", "", "", ""),
        ("victory", "", "", ""),
    ];
    for (event, texts, counts, flags) in events {
        let line = trace.iter().find(|line| line["event"] == event).unwrap_or_else(|| panic!("no {event}"));
        assert!(has(line, texts, Value::is_string) && has(line, counts, Value::is_u64), "{line}");
        assert!(has(line, flags, Value::is_boolean), "{line}");
    }
}
