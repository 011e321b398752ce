//! The program, as scripts see it.

use std::fs;
use std::path::Path;
use std::process::Command;

use serde_json::{Value, json};

use crate::yard::{self, ADA, contents};

pub(crate) const BANK: &str =
    "Question,A,B,Answer\nRed or blue?,Red,Blue,A\nCat or dog?,Cat,Dog,B\nUp or down?,Up,Down,A\n";

pub(crate) struct Ran {
    pub(crate) status: i32,
    out: String,
    pub(crate) messages: String,
}

impl Ran {
    pub(crate) fn lines(&self) -> Vec<Value> {
        self.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }
}

pub(crate) fn run(folder: &Path, arguments: &str) -> Ran {
    let program = env!("CARGO_BIN_EXE_pokelenny-pipeline");
    let output =
        Command::new(program).current_dir(folder).args(arguments.split_whitespace()).output().unwrap();
    let [out, messages] = [output.stdout, output.stderr].map(|it| String::from_utf8(it).unwrap());
    Ran { status: output.status.code().unwrap(), out, messages }
}

pub(crate) fn succeed(folder: &Path, arguments: &str) -> Ran {
    let ran = run(folder, arguments);
    assert_eq!(ran.status, 0, "{arguments}: {}", ran.messages);
    ran
}

#[test]
fn a_bank_becomes_a_project_and_a_pack_with_the_same_questions() {
    let folder = tempfile::tempdir().unwrap();
    let folder = folder.path();
    fs::write(folder.join("bank.csv"), BANK).unwrap();
    assert_eq!(succeed(folder, "new game --from bank.csv").out, "");
    assert_eq!(succeed(folder, "build game -o game.pack").out, "");
    let [bank, project, pack] =
        ["bank.csv", "game", "game.pack"].map(|it| succeed(folder, &format!("questions {it}")).lines());
    assert_eq!(
        bank[1],
        json!({
            "prompt": "Cat or dog?", "choices": ["Cat", "Dog"], "answer": "Dog", "explanation": "", "kind": "single",
            "topic": "", "key": ["Dog"], "shuffle": "all", "pictures": 0, "formulas": 0,
        })
    );
    assert_eq!((&project[1]["answer"], &project[1]["map"]), (&json!("Dog"), &json!(1)));
    assert!(project[1]["id"].is_string() && project[1]["opponent"].is_string());
    assert_eq!(project, pack);
}

#[test]
fn the_template_is_a_bank_and_overwrites_nothing() {
    let folder = tempfile::tempdir().unwrap();
    succeed(folder.path(), "template -o quiz.xlsx");
    assert_eq!(succeed(folder.path(), "questions quiz.xlsx").lines().len(), 10);
    assert_eq!(
        ["quiz.xlsx", "quiz.csv"].map(|it| run(folder.path(), &format!("template -o {it}")).status),
        [1, 2]
    );
}

#[test]
fn the_same_project_gives_the_same_bytes_wherever_it_is() {
    let [first, second] = [yard::folder(), yard::folder()].map(|folder| {
        succeed(folder.path(), "build -o out/game.pack");
        fs::read(folder.path().join("out/game.pack")).unwrap()
    });
    assert!(first == second);
}

#[test]
fn inspect_prints_the_layout_and_tmx_writes_the_stitched_world() {
    let folder = yard::folder();
    succeed(folder.path(), "build -o game.pack --tmx out/world.tmx");
    let layout = &succeed(folder.path(), "inspect game.pack").lines()[0];
    let head = ["title", "width", "segment_height", "spawn"].map(|key| layout[key].clone());
    assert_eq!(head, [json!("The Yard"), json!(9), json!(7), json!([4, 2])]);
    assert_eq!(layout["maps"][1]["walkable"][5], "#.##.#.##");
    assert_eq!(layout["maps"][1]["opponents"], json!([{"id": "cy", "name": "Zoë", "x": 1, "y": 5}]));
    let world = tiled::Loader::new().load_tmx_map(folder.path().join("out/world.tmx")).unwrap();
    assert_eq!((world.width, world.height), (9, 14));
}

#[test]
fn check_prints_json_lines_and_an_error_stops_the_build() {
    let (project, folder) = yard::open();
    assert_eq!(succeed(folder.path(), "check --json").out, "");
    yard::with(&project, ADA, "\"answer\": \"4\"", "\"answer\": \"\"").save(&project).unwrap();
    let ran = run(&folder.path().join("maps"), "check .. --json");
    let problem = &ran.lines()[0];
    let fields = ["severity", "code", "line", "subject"].map(|key| problem[key].clone());
    assert_eq!(
        (ran.status, fields),
        (1, [json!("error"), json!("missing-key"), json!(27), json!("question:ada-1")])
    );
    assert_eq!(Path::new(problem["file"].as_str().unwrap()), Path::new("..").join(ADA));
    let ran = run(folder.path(), "build -o game.pack");
    assert!(ran.status == 1 && ran.messages.contains(problem["hint"].as_str().unwrap()));
    assert!(!folder.path().join("game.pack").exists());
}

#[test]
fn every_export_comes_back_without_changing_a_byte() {
    let (folder, elsewhere) = (yard::folder(), tempfile::tempdir().unwrap());
    let before = contents(folder.path());
    for name in ["a.csv", "a.xlsx", "a.gift", "a.xml"] {
        succeed(folder.path(), &format!("export -o {name}"));
        assert!(succeed(folder.path(), &format!("import {name}")).messages.contains("9 unchanged"), "{name}");
        fs::rename(folder.path().join(name), elsewhere.path().join(name)).unwrap();
    }
    assert!(contents(folder.path()) == before);
}

#[test]
fn import_and_arrange_leave_a_project_that_builds() {
    let folder = yard::folder();
    fs::write(folder.path().join("bank.csv"), BANK).unwrap();
    succeed(folder.path(), "import bank.csv");
    fs::write(folder.path().join("assets/quiz.json"), r#"{"opponents_per_map": 3}"#).unwrap();
    assert_eq!(run(folder.path(), "check").status, 1);
    succeed(folder.path(), "arrange --everyone");
    assert!(
        succeed(folder.path(), "build -o game.pack").messages.contains("2 maps, 4 opponents, 12 questions")
    );
}

#[test]
fn imports_that_start_together_all_arrive() {
    let folder = yard::folder();
    let folder = folder.path();
    std::thread::scope(|scope| {
        for bank in ["a", "b", "c"] {
            fs::write(folder.join(bank), BANK.replace('?', &format!(" ({bank})?"))).unwrap();
            scope.spawn(move || succeed(folder, &format!("import {bank}")));
        }
    });
    assert!(succeed(folder, "build -o game.pack").messages.contains("6 opponents, 18 questions"));
}

#[test]
fn a_command_that_fails_says_why_and_changes_nothing() {
    let folder = yard::folder();
    fs::write(folder.path().join("empty.csv"), "Question,A,B,Answer\n").unwrap();
    let before = contents(folder.path());
    let failures = [
        ("import empty.csv", 1, "empty.csv"),
        ("questions absent.csv", 1, "missing-file"),
        ("new", 1, "pokelenny-pipeline import"),
        ("new other --map empty.csv", 1, "empty.csv"),
        ("new other --font empty.csv", 1, "bad-font"),
        ("check maps", 1, "no-project"),
        ("inspect empty.csv", 1, "not a PokéLenny pack"),
        ("build -o assets/project.json", 1, "overwrite"),
        ("build -o game.pack --tmx maps/yard.tmx", 1, "overwrite"),
        ("build -o maps", 1, "unwritable-file"),
        ("export -o questions.pdf", 2, ".xlsx"),
        ("build", 2, "--output"),
    ];
    for (arguments, status, words) in failures {
        let ran = run(folder.path(), arguments);
        assert!(ran.status == status && ran.messages.contains(words), "{arguments}: {}", ran.messages);
        assert!(ran.out.is_empty() && contents(folder.path()) == before, "{arguments}");
    }
}

#[test]
fn every_command_has_an_example_and_a_version() {
    let help = succeed(Path::new("."), "--help").out;
    let listed = help.lines().skip_while(|it| *it != "Commands:").skip(1).take_while(|it| !it.is_empty());
    let commands: Vec<_> =
        listed.filter_map(|it| it.split_whitespace().next()).filter(|it| *it != "help").collect();
    assert!(commands.len() >= 8, "{help}");
    for command in commands.into_iter().chain([""]) {
        let help = succeed(Path::new("."), &format!("{command} --help")).out;
        assert!(
            help.contains(&format!("  pokelenny-pipeline {command}")) && help.contains("Example"),
            "{command}"
        );
        assert!(
            succeed(Path::new("."), &format!("{command} --version")).out.contains(env!("CARGO_PKG_VERSION"))
        );
    }
}
