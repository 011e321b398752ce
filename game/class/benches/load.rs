//! Loads the real server on loopback, and prints one JSON object. It takes about two minutes, and needs Linux.
//!
//! `cargo web-runtime && cargo bench -p pokelenny-class`
#![expect(clippy::unwrap_used, reason = "it shares the tests' helpers")]

#[expect(dead_code, reason = "the tests use the rest")]
#[path = "../tests/all/school.rs"]
mod school;

use std::path::Path;
use std::time::{Duration, Instant};
use std::{fs, thread};

use pokelenny_pipeline::web::Runtime;
use serde_json::{Value, json};

use school::{Device, School, Server, agent, answer, get};

const QUESTIONS: usize = 300;
const PLAYERS: usize = 1_000;
/// What a page sends of a game of this size, at most.
const SAVE_BYTES: usize = 16_000;

fn main() {
    let school = School::new(QUESTIONS);
    let program = Path::new(env!("CARGO_BIN_EXE_pokelenny-class"));
    fs::copy(program.with_file_name(Runtime::FILE_NAME), school.path("runtime")).unwrap();
    let server = school.serve();
    let devices: Vec<_> = (0..PLAYERS).map(|it| server.pupil(&format!("Pupil {it}"))).collect();
    // The worst time for the server: everybody has answered everything, so the live report is at its largest.
    for (player, device) in devices.iter().enumerate() {
        for half in [0..QUESTIONS / 2, QUESTIONS / 2..QUESTIONS] {
            let answers = Vec::from_iter(half.map(|it| answer(it + 1, it, choice(player, it))));
            assert_eq!(device.play(&server, &json!({ "answers": answers })).0, 200);
        }
    }
    assert_eq!(server.report()["score"]["attempts"], PLAYERS * QUESTIONS);
    let report = seconds(|| assert_eq!(get(&format!("{}/class.html", server.teacher)).0, 200));
    let (pages, page_bytes) = load_pages(&server);

    let usual = lesson(&server, &devices, Duration::from_secs(5), 30, 1);
    let megabytes = peak_megabytes(&server);
    let pauses = [1_000, 500, 250, 125].map(Duration::from_millis);
    let faster =
        Vec::from_iter((2..).zip(pauses).map(|(round, pause)| lesson(&server, &devices, pause, 10, round)));
    let figures = json!({
        "p99_ms": usual["p99"], "megabytes": megabytes, "usual": usual, "faster": faster,
        "report_s": report, "pages_s": pages, "page_mb": page_bytes as f64 / 1e6,
    });
    println!("{figures}");
}

fn choice(player: usize, question: usize) -> usize {
    (player * 7 + question * 13 + player * question % 11) % (10 - player % 6) % 4
}

fn seconds(work: impl FnOnce()) -> f64 {
    let start = Instant::now();
    work();
    start.elapsed().as_secs_f64()
}

/// How long 35 players take to get the page at once, and its size as it is sent.
fn load_pages(server: &Server) -> (f64, usize) {
    let load = || {
        let mut response = agent().get(&server.join).header("Accept-Encoding", "gzip").call().unwrap();
        assert_eq!(response.headers()["content-encoding"], "gzip");
        response.body_mut().with_config().read_to_vec().unwrap().len()
    };
    (seconds(|| thread::scope(|scope| (0..35).for_each(|_| drop(scope.spawn(load))))), load())
}

/// Everybody answers once a `pause`, while the teacher's page is open. An answer is timed from when it was due.
fn lesson(server: &Server, devices: &[Device], pause: Duration, seconds: u64, round: usize) -> Value {
    let (start, save) = (Instant::now() + Duration::from_secs(1), "x".repeat(SAVE_BYTES));
    let end = start + Duration::from_secs(seconds);
    let pupil = |player: usize| {
        let mut waits = Vec::new();
        let dues = (0..).map(|turn| start + pause * turn + pause.mul_f64(player as f64 / PLAYERS as f64));
        for (turn, due) in dues.take_while(|&due| due.max(Instant::now()) < end).enumerate() {
            thread::sleep(due.saturating_duration_since(Instant::now()));
            let number = round * 1_000 + turn;
            let progress = json!({
                "finished": false, "best_level": 1, "best_xp": 10, "seconds": number, "map": 1,
                "reaper_levels": 0, "reaper_damage": 0,
            });
            let body = json!({
                "answers": [answer(number, turn, choice(player, turn))],
                "score": { "level": 1, "xp": 10, "progress": progress },
                "save": { "answers": number, "text": format!("{number}{save}") },
            });
            assert_eq!(devices[player].play(server, &body).1["received"], number);
            waits.push(due.elapsed());
        }
        waits
    };
    let mut waits: Vec<_> = thread::scope(|scope| {
        let pupils = Vec::from_iter((0..PLAYERS).map(|player| scope.spawn(move || pupil(player))));
        while Instant::now() < end {
            assert_eq!(get(&format!("{}/live", server.teacher)).0, 200);
            thread::sleep(Duration::from_secs(2));
        }
        pupils.into_iter().flat_map(|it| it.join().unwrap()).collect()
    });
    waits.sort();
    let milliseconds = |share: f64| waits[(waits.len() as f64 * share) as usize].as_secs_f64() * 1e3;
    json!({
        "offered": PLAYERS as f64 / pause.as_secs_f64(), "answered": waits.len() as u64 / seconds,
        "median": milliseconds(0.5), "p99": milliseconds(0.99),
    })
}

fn peak_megabytes(server: &Server) -> f64 {
    let status = fs::read_to_string(format!("/proc/{}/status", server.process.id())).unwrap();
    let kibibytes = status.lines().find_map(|it| it.strip_prefix("VmHWM:")).unwrap().trim_end_matches("kB");
    kibibytes.trim().parse::<f64>().unwrap() * 1024.0 / 1e6
}
