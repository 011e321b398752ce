use pokelenny_pipeline::files::Disk;
use pokelenny_pipeline::project::{Ids, Writer};
use serde_json::{Value, json};

use crate::school::{Device, School, Server, answer, get};

fn change(server: &Server, change: &Value) {
    assert_eq!(Device::new().post(&format!("{}/change", server.teacher), &change.to_string()).0, 204);
}

fn rows(server: &Server) -> Value {
    server.report()["players"].as_array().unwrap().iter().map(|it| json!([it["name"], it["marks"]])).collect()
}

#[test]
fn no_route_gives_results_without_the_teachers_key() {
    let school = School::new(6);
    let server = school.serve();
    let (al, key) = (server.pupil("Al"), server.teacher.rsplit('/').next().unwrap());
    assert_eq!(key.len(), 32);
    let projectors = server.projector.rsplit('/').next().unwrap();
    for wrong in [&key[1..], projectors, &al.token, "..", &format!("{key}x")] {
        for route in ["", "/live", "/class.json", "/class.xlsx"] {
            assert_eq!(get(&format!("{}teacher/{wrong}{route}", server.join)).0, 404, "{wrong}{route}");
        }
        for route in ["change", "reload"] {
            assert_eq!(
                al.post(&format!("{}teacher/{wrong}/{route}", server.join), r#"{"change":"delete"}"#).0,
                404
            );
        }
    }
    assert_eq!(get(&format!("{}projector/{}/live", server.join, al.token)).0, 404);
    assert!(!get(&server.projector).1.contains(key) && !get(&server.join).1.contains(key));
    assert_eq!(rows(&server), json!([["Al", []]]));
}

#[test]
fn a_name_stays_text_in_every_page_and_sheet() {
    let school = School::new(6);
    let server = school.serve();
    let progress = json!({
        "finished": false, "best_level": 1, "best_xp": 10, "seconds": 9, "map": 1, "reaper_levels": 0, "reaper_damage": 0,
    });
    let play =
        json!({ "answers": [answer(1, 0, 0)], "score": { "level": 1, "xp": 10, "progress": progress } });
    server.pupil("=1<img src=x>\"'); DROP TABLE players").play(&server, &play);
    change(&server, &json!({ "change": "board", "on": true }));
    for page in [&server.teacher, &server.projector] {
        for text in [get(page).1, get(&format!("{page}/live")).1] {
            assert!(text.contains("&lt;img src=x&gt;&quot;") && !text.contains("<img"), "{page}");
        }
    }
    assert!(get(&format!("{}/class.csv", server.teacher)).1.contains("\"'=1<img"));

    change(&server, &json!({ "change": "board", "on": false }));
    assert!(!get(&server.projector).1.contains("img src"));
    assert_eq!(server.pupil("Bo").play(&server, &json!({})).1["board"]["quiz"], json!([]));
}

#[test]
fn players_are_renamed_merged_and_removed() {
    let school = School::new(6);
    let server = school.serve();
    let devices = ["Sam", "Sam", "Cy"].map(|name| server.pupil(name));
    for (choice, device) in [1, 0, 0].into_iter().zip(&devices) {
        device.play(&server, &json!({ "answers": [answer(1, 0, choice)] }));
    }
    assert_eq!(rows(&server), json!([["Cy", ["right"]], ["Sam", ["wrong"]], ["Sam (2)", ["right"]]]));
    change(&server, &json!({ "change": "merge", "player": 2, "into": 1 }));
    change(&server, &json!({ "change": "rename", "player": 1, "name": "Sam Lee" }));
    change(&server, &json!({ "change": "remove", "player": 3 }));
    assert_eq!(devices[1].play(&server, &json!({ "answers": [answer(2, 1, 0)] })).1["name"], "Sam Lee");
    assert_eq!(devices[2].play(&server, &json!({})).0, 401);
    assert_eq!(rows(&server), json!([["Sam Lee", ["learnt", "right"]]]));
}

#[test]
fn closed_joining_keeps_out_only_new_players() {
    let school = School::new(6);
    let server = school.serve();
    let code = Device::new().join(&server, json!({ "name": "Al" })).1["code"].clone();
    change(&server, &json!({ "change": "joining", "on": false }));
    assert_eq!(Device::new().join(&server, json!({ "name": "Bo" })).1["error"], "closed");
    assert_eq!(Device::new().join(&server, json!({ "code": code })).1["name"], "Al");
}

#[test]
fn deleted_data_is_gone_from_the_disk() {
    let school = School::new(6);
    let server = school.serve();
    let play = json!({ "answers": [answer(1, 0, 0)], "save": { "answers": 1, "text": "Wilhelmina's run" } });
    server.pupil("Wilhelmina").play(&server, &play);
    change(&server, &json!({ "change": "delete" }));
    assert_eq!(rows(&server), json!([]));
    drop(server);
    for file in ["class.sqlite", "class.sqlite-wal"] {
        assert!(!String::from_utf8_lossy(&std::fs::read(school.path(file)).unwrap()).contains("Wilhelmina"));
    }
}

#[test]
fn a_corrected_game_regrades_the_past_and_still_understands_old_pages() {
    let school = School::new(6);
    let server = school.serve();
    let al = server.pupil("Al");
    let before = al.play(&server, &json!({ "answers": [answer(1, 0, 1)] })).1["edition"].clone();

    let writer = Writer::open(std::sync::Arc::new(Disk), &school.path("game"), Ids::random()).unwrap();
    let mut project = writer.project().clone();
    for id in Vec::from_iter(project.opponents().map(|it| it.id.clone())) {
        let correct = |it: &mut pokelenny_pipeline::project::QuestionEntry| {
            it.choices.reverse();
            it.answer = "Niger".to_owned();
        };
        project.edit_opponent(&id, |it| it.questions.iter_mut().for_each(correct)).unwrap();
    }
    writer.save(&project).unwrap();
    assert_eq!(al.post(&format!("{}/reload", server.teacher), "{}").0, 204);

    let late = al.play(&server, &json!({ "answers": [answer(2, 1, 1), answer(3, 2, 0)] })).1;
    assert_ne!(late["edition"], before);
    let marks = server.report()["players"][0]["marks"].clone();
    let count = |mark: &str| marks.as_array().unwrap().iter().filter(|it| *it == mark).count();
    assert_eq!((count("right"), count("wrong")), (2, 1));
}
