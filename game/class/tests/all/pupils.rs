use serde_json::json;

use crate::school::{Device, School, agent, answer};

#[test]
fn answers_are_graded_by_the_server_and_counted_once() {
    let school = School::new(6);
    let server = school.serve();
    let al = server.pupil("Al");
    let mut claimed = answer(2, 1, 3);
    claimed["right"] = json!(true);
    assert_eq!(al.play(&server, &json!({ "answers": [answer(1, 0, 0), claimed] })).1["received"], 2);
    let again = al.play(&server, &json!({ "answers": [answer(1, 0, 0), answer(2, 1, 3), answer(3, 1, 0)] }));
    assert_eq!(again.1["received"], 3);
    let player = &server.report()["players"][0];
    assert_eq!((&player["score"]["attempts"], &player["marks"]), (&json!(3), &json!(["right", "learnt"])));
}

#[test]
fn what_answers_no_question_is_refused_and_holds_up_nothing() {
    let school = School::new(6);
    let server = school.serve();
    let [mut other_words, mut no_such_choice] = [answer(2, 0, 0), answer(3, 0, 0)];
    (other_words["parts"], no_such_choice["response"]) = (json!(["Thames"]), json!({ "choice": 9 }));
    let answers = [answer(1, 99, 0), other_words, no_such_choice, answer(4, 0, 1)];
    let (_, receipt) = server.pupil("Al").play(&server, &json!({ "answers": answers }));
    assert_eq!((&receipt["received"], &receipt["refused_answers"]), (&json!(4), &json!(3)));
    assert_eq!(server.report()["score"]["attempts"], 1);
}

#[test]
fn a_score_has_to_be_one_that_the_answers_could_earn() {
    let school = School::new(6);
    let server = school.serve();
    let al = server.pupil("Al");
    let claim = |xp: u32, answers| {
        let progress = json!({
            "finished": false, "best_level": 1, "best_xp": xp, "seconds": 30, "map": 1,
            "reaper_levels": 0, "reaper_damage": 0,
        });
        let score = json!({ "level": 1, "xp": xp, "progress": progress });
        al.play(&server, &json!({ "answers": answers, "score": score })).1["refused_score"].clone()
    };
    assert_eq!(claim(20, [answer(1, 0, 0), answer(2, 1, 0)]), false);
    assert_eq!(claim(90_000, [answer(3, 2, 0), answer(4, 3, 0)]), true);
    let player = &server.report()["players"][0];
    assert_eq!((&player["progress"]["best_xp"], &player["score"]["attempts"]), (&json!(20), &json!(4)));
}

#[test]
fn joining_twice_takes_one_seat_and_a_code_resumes_elsewhere() {
    let school = School::new(6);
    let server = school.serve();
    let (phone, laptop) = (Device::new(), Device::new());
    let seat = phone.join(&server, json!({ "name": " Zoë \n Li\u{202e}" })).1;
    assert_eq!((&seat["name"], &phone.join(&server, json!({ "name": "Zoë" })).1), (&json!("Zoë Li"), &seat));
    phone.play(&server, &json!({ "answers": [answer(1, 0, 0)], "save": { "answers": 5, "text": "ahead" } }));

    assert_eq!(laptop.join(&server, json!({ "code": "0000-0000" })).1["error"], "unknown-code");
    let code = seat["code"].as_str().unwrap().to_lowercase().replace('-', " ");
    assert_eq!(laptop.join(&server, json!({ "code": code })).1["id"], seat["id"]);
    laptop
        .play(&server, &json!({ "answers": [answer(1, 1, 0)], "save": { "answers": 2, "text": "behind" } }));
    assert_eq!(laptop.join(&server, json!({})).1["save"], "ahead");
    let report = server.report();
    assert_eq!((report["players"].as_array().unwrap().len(), &report["score"]["attempts"]), (1, &json!(2)));
}

#[test]
fn only_a_token_that_has_joined_can_write() {
    let school = School::new(6);
    let server = school.serve();
    server.pupil("Al");
    assert_eq!(Device::new().play(&server, &json!({ "answers": [answer(1, 0, 0)] })).0, 401);
    assert_eq!(server.report()["score"]["attempts"], 0);
}

#[test]
fn the_page_is_compressed_and_is_not_sent_twice() {
    let school = School::new(6);
    let server = school.serve();
    let first = agent().get(&server.join).header("Accept-Encoding", "gzip, br").call().unwrap();
    assert_eq!(first.headers()["content-encoding"], "gzip");
    let again = agent().get(&server.join).header("If-None-Match", &first.headers()["etag"]).call().unwrap();
    assert_eq!(again.status(), 304);
}
