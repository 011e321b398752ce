use std::io::{Read, Write};
use std::net::TcpStream;

use serde_json::json;

use crate::school::{Device, School, answer};

#[test]
fn malformed_requests_are_refused_and_change_nothing() {
    let school = School::new(6);
    let server = school.serve();
    let al = server.pupil("Al");
    let too_many = json!({ "answers": vec![answer(1, 0, 0); 201] }).to_string();
    for body in ["", "{", "7", r#"{"answers": [{"number": -1}]}"#, &"[".repeat(100_000), &too_many] {
        assert_eq!(al.post(&format!("{}api/play", server.join), body).1["error"], "malformed");
    }
    for name in ["", " \u{200b} ", &"x".repeat(41)] {
        assert_eq!(Device::new().join(&server, json!({ "name": name })).1["error"], "bad-name");
    }
    assert_eq!(al.post(&format!("{}api/join", server.join), r#"{"token": "1", "name": "Bo"}"#).0, 400);
    let report = server.report();
    assert_eq!((report["players"].as_array().unwrap().len(), &report["score"]["attempts"]), (1, &json!(0)));
}

#[test]
fn an_oversized_request_is_refused_before_it_is_sent() {
    let school = School::new(6);
    let server = school.serve();
    let token = server.pupil("Al").token;
    let mut stream =
        TcpStream::connect(server.join.trim_start_matches("http://").trim_end_matches('/')).unwrap();
    let headers = format!("Host: a\r\nAuthorization: Bearer {token}\r\nContent-Type: application/json\r\n");
    write!(stream, "POST /api/play HTTP/1.1\r\n{headers}Content-Length: {}\r\n\r\n", (256 << 10) + 1)
        .unwrap();
    let mut status = [0; 12];
    stream.read_exact(&mut status).unwrap();
    assert_eq!(&status, b"HTTP/1.1 413");
}

#[test]
fn one_pupils_flood_and_idle_connections_keep_nobody_else_out() {
    let school = School::new(6);
    let server = school.serve();
    let (pest, al) = (server.pupil("Pest"), server.pupil("Al"));
    let address = server.join.trim_start_matches("http://").trim_end_matches('/');
    let _idle: Vec<_> = (0..100).map(|_| TcpStream::connect(address).unwrap()).collect();
    assert!((0..2_000).any(|_| pest.play(&server, &json!({})).0 == 429));
    assert_eq!(al.play(&server, &json!({ "answers": [answer(1, 0, 0)] })).1["received"], 1);
    server.pupil("Bo");
}
