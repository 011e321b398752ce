//! `report` and `review`, on a class that played the yard.

use std::fs;
use std::path::Path;

use serde_json::{Value, json};
use tempfile::TempDir;

use crate::commands::{run, succeed};
use crate::yard::{self, ADA};

/// The yard, with a folder `in` of results. Both Sams said 10 for 3 × 3, and Al had that right.
fn handed_in() -> TempDir {
    let folder = yard::folder();
    fs::create_dir(folder.path().join("in")).unwrap();
    for (id, name, nine) in [("a", "Al", "9"), ("b", "Sam", "10"), ("c", "Sam", "10")] {
        let question = |id: &str, given: &str, right: bool| {
            let responses = json!([{ "parts": [given], "right": right, "count": 1 }]);
            json!({ "id": id, "prompt": id, "opponent": "Ada", "attempts": 1, "misses": u8::from(!right), "responses": responses })
        };
        let questions = [question("ada-1", "4", true), question("ada-2", nine, nine == "9")];
        let file = json!({
            "format": 2, "project": "yard", "title": "Yard", "player": name, "player_id": id, "level": 1, "xp": 10,
            "questions": questions,
        });
        fs::write(folder.path().join(format!("in/{id}.json")), file.to_string()).unwrap();
    }
    folder
}

fn rows(folder: &Path, arguments: &[&str]) -> Value {
    let mut command = std::process::Command::new(env!("CARGO_BIN_EXE_pokelenny-pipeline"));
    command.current_dir(folder).args(["report", "in", "-o", "in/class.json"]).args(arguments);
    assert!(command.output().unwrap().status.success());
    let report: Value = serde_json::from_slice(&fs::read(folder.join("in/class.json")).unwrap()).unwrap();
    assert_eq!(report["left_out"], json!([]));
    report["players"].as_array().unwrap().iter().map(|it| json!([it["name"], it["marks"][1]])).collect()
}

#[test]
fn a_corrected_key_regrades_the_past() {
    let folder = handed_in();
    let (folder, ada) = (folder.path(), folder.path().join(ADA));
    fs::write(&ada, fs::read_to_string(&ada).unwrap().replace(r#""answer": "9""#, r#""answer": "10""#))
        .unwrap();
    assert_eq!(rows(folder, &[]), json!([["Al", "right"], ["Sam", "wrong"], ["Sam (2)", "wrong"]]));
    assert_eq!(
        rows(folder, &["--project", "."]),
        json!([["Al", "wrong"], ["Sam", "right"], ["Sam (2)", "right"]])
    );
}

#[test]
fn namesakes_are_merged_or_renamed() {
    let folder = handed_in();
    assert_eq!(rows(folder.path(), &["--merge", "sam=Sam (2)"]), json!([["Al", "right"], ["Sam", "wrong"]]));
    assert_eq!(rows(folder.path(), &["--rename", "Sam (2)=Bo"])[1], json!(["Bo", "wrong"]));
    assert!(run(folder.path(), "report in/a.json -o a.csv --merge Al=Zed").messages.contains("Al=Zed"));
}

#[test]
fn a_bad_file_is_named_and_stops_only_a_sheet() {
    let folder = handed_in();
    let folder = folder.path();
    fs::write(folder.join("in/cut.json"), "{").unwrap();
    assert_eq!((run(folder, "report in -o class.csv").status, folder.join("class.csv").exists()), (1, false));
    for output in ["class.csv --skip-bad", "class.html"] {
        let messages = succeed(folder, &format!("report in -o {output}")).messages;
        assert!(messages.contains("cut.json") && messages.contains("3 players"), "{messages}");
    }
    assert!(fs::read_to_string(folder.join("class.html")).unwrap().contains("cut.json is damaged"));
    assert!(run(folder, "report in -o in/a.json").messages.contains("one of the players' files"));
}

#[test]
fn a_review_asks_what_was_missed_until_it_is_mastered() {
    let folder = handed_in();
    let folder = folder.path();
    succeed(folder, "review in --project . -o again");
    succeed(folder, "build again -o again.pack");
    let ids =
        Vec::from_iter(succeed(folder, "questions again.pack").lines().iter().map(|it| it["id"].clone()));
    assert!(ids.len() == 3 && ids.contains(&json!("ada-2")), "{ids:?}");
    assert!(
        fs::read_to_string(folder.join("again/assets/quiz.json")).unwrap().contains(r#""preset": "mastery""#)
    );
    assert!(run(folder, "review in/a.json --project . -o none").messages.contains("missed none"));
}
