use std::fs;

use rusqlite::Connection;
use serde_json::json;

use crate::school::{Device, School, answer};

/// Why the server does not start. It must leave the database as it is.
fn refusal(school: &School) -> String {
    let before = fs::read(school.path("class.sqlite")).unwrap();
    let output = school.command().output().unwrap();
    assert!(output.status.code() == Some(1) && fs::read(school.path("class.sqlite")).unwrap() == before);
    String::from_utf8(output.stderr).unwrap()
}

/// Makes the database of the first release, for the school's game.
fn version_1(school: &School) -> Connection {
    let manifest = fs::read(school.path("game/assets/project.json")).unwrap();
    let project = serde_json::from_slice::<serde_json::Value>(&manifest).unwrap()["id"].clone();
    let database = Connection::open(school.path("class.sqlite")).unwrap();
    database.execute_batch(include_str!("../fixtures/class-v1.sql")).unwrap();
    database.execute("UPDATE class SET project = ?", [project.as_str()]).unwrap();
    database
}

#[test]
fn every_acknowledged_answer_survives_a_kill() {
    let school = School::new(6);
    let mut server = school.serve();
    let (al, key) = (server.pupil("Al"), server.teacher.rsplit('/').next().unwrap().to_owned());
    for number in 1..=4 {
        let answers = Vec::from_iter((1..=number).map(|it| answer(it, it, it % 2)));
        assert_eq!(al.play(&server, &json!({ "answers": answers })).1["received"], number);
        drop(server);
        server = school.serve();
        assert_eq!(server.report()["players"][0]["score"]["attempts"], number);
    }
    assert!(server.teacher.ends_with(&key));
}

#[test]
fn version_1_opens_whole() {
    let school = School::new(6);
    drop(version_1(&school));
    let server = school.serve();
    let seat = Device::new().join(&server, json!({ "code": "7K0M-1XQ2" })).1;
    assert_eq!((&seat["name"], &seat["save"]), (&json!("Zoë"), &json!("her run")));
    let report = server.report();
    let zoe = &report["players"][0];
    assert_eq!((&zoe["marks"], &zoe["progress"]["best_xp"]), (&json!(["learnt", "right"]), &json!(20)));
    assert_eq!(report["questions"][1]["prompt"], "Which sea does the Nile flow into?");
    assert!(server.teacher.ends_with("/teacher/the-teachers-key"));
}

#[test]
fn a_database_that_is_not_this_classs_is_refused_and_left_intact() {
    let school = School::new(6);
    let cases = [
        ("PRAGMA user_version = 2", "newer version"),
        ("UPDATE class SET project = 'trees'", "\"trees\""),
        ("PRAGMA application_id = 7", "another program"),
    ];
    for (change, expected) in cases {
        version_1(&school).execute_batch(change).unwrap();
        assert!(refusal(&school).contains(expected), "{change}");
        fs::remove_file(school.path("class.sqlite")).unwrap();
    }
    fs::write(school.path("class.sqlite"), "Name,Mark\n".repeat(99)).unwrap();
    assert!(refusal(&school).contains("not a database"));
}

#[test]
fn a_second_server_cannot_take_the_same_data() {
    let school = School::new(6);
    let _first = school.serve();
    assert!(String::from_utf8(school.command().output().unwrap().stderr).unwrap().contains("in use"));
}
