//! The commands, flags and JSON fields of release 0.1.0, which scripts rely on. Lines are only ever added here.

use std::fs;
use std::path::Path;

use pokelenny_pack::Results;
use pokelenny_pipeline::web::Runtime;
use serde_json::{Value, json};

use crate::commands::{run, succeed};
use crate::yard::{self, ADA};

const BANK: &str = "Question,A,B,Answer\nRed?,Red,Blue,A\nCat?,Cat,Dog,A\nDown?,Up,Down,B\n";
const READING: &str =
    "--encoding utf-8 --key letter --columns question,choice,choice,key --header-row 1 --separator ,";
const RESULTS: &str = include_str!("../../pack/tests/fixtures/results-v1.json");

/// Fails unless `value` has every field of `example`, with the same type, at every depth.
#[track_caller]
fn assert_like(value: &Value, example: &Value) {
    fn is_like(value: &Value, example: &Value) -> bool {
        match (value, example) {
            (Value::Object(fields), Value::Object(examples)) => {
                examples.iter().all(|(key, example)| fields.get(key).is_some_and(|it| is_like(it, example)))
            }
            (Value::Array(items), Value::Array(examples)) => {
                !items.is_empty() && items.iter().all(|it| is_like(it, &examples[0]))
            }
            (Value::Number(number), Value::Number(_)) => number.is_u64(),
            _ => std::mem::discriminant(value) == std::mem::discriminant(example),
        }
    }
    assert!(is_like(value, example), "{value} is not like {example}");
}

#[test]
fn every_command_takes_its_flags() {
    let folder = yard::folder();
    let runtime = Runtime::new(b"\0asm\x01\0\0\0", "</head><body>".into(), String::new()).unwrap();
    let files = [
        ("bank.csv", BANK.as_bytes()),
        ("own.ttf", dejavu::serif::regular()),
        ("own.runtime", &runtime.to_bytes().unwrap()),
        ("in/zoe.json", RESULTS.as_bytes()),
    ];
    fs::create_dir(folder.path().join("in")).unwrap();
    files.iter().for_each(|(name, bytes)| fs::write(folder.path().join(name), bytes).unwrap());
    let lines = [
        "new one --from bank.csv --from bank.csv --map maps/yard.tmx --title T --font own.ttf --no-reaper READING",
        "import bank.csv",
        "import bank.csv . READING",
        "arrange",
        "arrange . --everyone",
        "export -o out.csv",
        "export -o out.gift",
        "export . --output out.xlsx",
        "questions",
        "questions bank.csv READING",
        "questions out.xlsx --sheet 1",
        "import out.xlsx --sheet 1",
        "new two --from out.xlsx --sheet 1 --map maps/yard.tmx",
        "check",
        "check . --json",
        "build -o out.pack",
        "build . --output out.pack --tmx out.tmx",
        "inspect out.pack",
        "web -o out.html --runtime own.runtime",
        "web . --output out.html --runtime own.runtime",
        "report in -o class.csv",
        "report in/zoe.json in/zoe.json --output class.xlsx",
        "help new",
    ];
    for line in lines {
        succeed(folder.path(), &line.replace("READING", READING));
    }
    for command in
        ["", "new", "import", "arrange", "questions", "export", "check", "build", "inspect", "web", "report"]
    {
        for flag in ["-h", "--help", "-V", "--version"] {
            succeed(folder.path(), &format!("{command} {flag}"));
        }
    }
}

/// Status 1 is for a file that is not there, after the arguments were taken; wrong usage has status 2.
#[test]
fn every_value_of_a_flag_is_taken() {
    let values = [
        ("--key", "letter position index text"),
        ("--columns", "ignore - skip question prompt choice option wrong key answer right correct KEY"),
        ("--columns", "explanation opponent category id type picture -,question"),
        ("--separator", "tab \\t ; |"),
        ("--header-row", "0 7"),
        ("--encoding", "UTF8 utf-8-sig utf8bom utf-16 utf16le utf-16be windows-1252 ansi latin1 MacRoman"),
        ("--encoding", "shift_jis cp932 cp936 cp949 koi8-r"),
    ];
    for (flag, values) in values {
        for value in values.split(' ') {
            let ran = run(Path::new("."), &format!("questions absent.csv {flag} {value}"));
            assert_eq!(ran.status, 1, "{flag} {value}: {}", ran.messages);
        }
    }
    assert_eq!(run(Path::new("."), "web absent -o absent.html").status, 1);
}

#[test]
fn questions_and_inspect_print_their_fields() {
    let folder = yard::folder();
    let first_line = |arguments| succeed(folder.path(), arguments).lines().remove(0);
    fs::write(folder.path().join("bank.csv"), BANK).unwrap();
    succeed(folder.path(), "build -o game.pack");
    for arguments in ["questions bank.csv", "questions .", "questions game.pack"] {
        assert_like(
            &first_line(arguments),
            &json!({"prompt": "", "choices": [""], "answer": "", "explanation": ""}),
        );
    }
    for arguments in ["questions .", "questions game.pack"] {
        let home = json!({"id": "", "opponent": "", "opponent_id": "", "map": 1, "map_name": ""});
        assert_like(&first_line(arguments), &home);
    }
    let map = json!({"name": "", "walkable": [""], "opponents": [{"id": "", "name": "", "x": 1, "y": 1}]});
    let layout =
        json!({"title": "", "width": 1, "segment_height": 1, "spawn": [1], "crossings": [1], "maps": [map]});
    assert_like(&first_line("inspect game.pack"), &layout);

    let stray = fs::read_to_string(folder.path().join(ADA)).unwrap().replace("\"ada", "\"stray");
    fs::write(folder.path().join("assets/opponents/stray.json"), stray).unwrap();
    let last_line = succeed(folder.path(), "questions").lines().pop().unwrap();
    assert_like(&last_line, &json!({"map": null, "map_name": null}));
}

#[test]
fn check_prints_its_fields() {
    let folder = yard::folder();
    let ada = fs::read_to_string(folder.path().join(ADA)).unwrap();
    fs::write(folder.path().join(ADA), ada.replace("\"answer\": \"4\"", "\"answer\": \"\"")).unwrap();
    let problem = run(folder.path(), "check --json").lines().remove(0);
    let example =
        json!({"severity": "", "code": "", "file": "", "message": "", "hint": "", "line": 1, "subject": ""});
    assert_like(&problem, &example);
    assert_eq!(
        ["severity", "code", "subject"].map(|key| &problem[key]),
        ["error", "missing-key", "question:ada-1"]
    );
}

#[test]
fn subjects_and_severities_keep_their_names() {
    use pokelenny_pipeline::diagnostic::{Severity, Subject};

    let named =
        [Subject::Map, Subject::Opponent, Subject::Question, Subject::Rule].map(|it| it("a".to_owned()));
    assert_eq!(json!(named), json!(["map:a", "opponent:a", "question:a", "rule:a"]));
    assert_eq!(json!((Subject::Tile([1, 2].into()), Severity::Warning)), json!(["tile:1,2", "warning"]));
}

#[test]
fn a_results_file_has_its_fields() {
    let written = Results::from_bytes(RESULTS.as_bytes()).unwrap().to_bytes();
    assert_like(&serde_json::from_slice(&written).unwrap(), &serde_json::from_str(RESULTS).unwrap());
}
