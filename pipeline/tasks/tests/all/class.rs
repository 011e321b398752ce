//! Real browsers, and the real class server on loopback.

use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Child, Command, Stdio};

use pokelenny_tasks::Result;
use serde_json::{Value, json};

use crate::pupil::{Pupil, built, rivers};

/// It stops when its standard input is dropped.
fn serve(folder: &Path, address: &str) -> Result<(Child, String, String)> {
    let mut command = Command::new(built("pokelenny-class"));
    command.args(["game", "--data", "class.sqlite", "--attached", "--listen", address]).current_dir(folder);
    let mut server = command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null()).spawn()?;
    let line = server.stdout.take().and_then(|it| BufReader::new(it).lines().next()).ok_or("no links")??;
    let links: Value = serde_json::from_str(&line)?;
    let [join, teacher] = ["join", "teacher"].map(|it| links[it].as_str().unwrap_or_default().to_owned());
    Ok((server, join, teacher))
}

fn enter(pupil: &mut Pupil, label: &str, text: &str) -> Result<()> {
    pupil.sees("#join label", label)?;
    pupil.browser.call("Input.insertText", json!({ "text": text }))?;
    pupil.browser.press("Enter")
}

/// Joins as a new pupil, and gives their code.
fn join(pupil: &mut Pupil, name: &str) -> Result<Value> {
    enter(pupil, "Your name", name)?;
    let code = pupil.sees("#join strong", "-")?;
    pupil.presses(&["Play"]).map(|()| code)
}

#[test]
#[ignore = "needs Chromium, `cargo web-runtime` and the class server built"]
fn three_browsers_play_through_a_killed_server_and_nothing_is_lost_or_counted_twice() -> Result<()> {
    let folder = tempfile::tempdir()?;
    rivers(&folder.path().join("game"))?;
    let (mut server, link, teachers) = serve(folder.path(), "127.0.0.1:0")?;
    let (mut pupils, mut codes) = (Vec::new(), Vec::new());
    for name in ["Zoë", "<b>Al</b>", "Sam"] {
        let mut pupil = Pupil::new("document", &[])?;
        pupil.visit(&link)?;
        codes.push(join(&mut pupil, name)?);
        pupil.starts()?;
        pupil.answers(&["Nile"])?;
        pupils.push(pupil);
    }
    let mut teacher = Pupil::new("document", &[])?;
    teacher.visit(&teachers)?;
    teacher.sees("#roster h2", "Playing now: 3 of 3")?;
    teacher.sees("#roster strong", "<b>Al</b>")?;

    server.kill()?;
    server.wait()?;
    for (pupil, choice) in pupils.iter_mut().zip(["Nile", "Niger", "Niger"]) {
        pupil.answers(&[choice])?;
    }
    teacher.browser.wait_until("!document.getElementById('offline').hidden")?;
    let (_server, ..) = serve(folder.path(), link.trim_start_matches("http://").trim_end_matches('/'))?;
    let attempts = "fetch(`${location}/class.json`).then(it => it.json()).then(it => it.players.map(it => it.score.attempts))";
    teacher.sees("#controls b", "4")?;
    teacher.browser.wait_until("[...document.querySelectorAll('.grid td.wrong')].length === 2")?;
    assert_eq!(teacher.browser.evaluate(attempts)?, json!([2, 2, 2]));

    pupils[0].browser.evaluate("new Promise(it => setTimeout(it, 3500))")?;
    // Zoë goes on at Sam's computer, in the middle of her battle, and Sam's run is still there afterwards.
    let shared = &mut pupils[2];
    shared.visit(&link)?;
    shared.presses(&["I have a code"])?;
    enter(shared, "Your code", codes[0].as_str().unwrap_or_default())?;
    shared.presses(&["Continue: Zoë"])?;
    shared.sees("#game *", "Question 3 of 3")?;
    shared.answers(&["Nile"])?;
    teacher.sees("#controls b", "5")?;
    shared.visit(&link)?;
    shared.presses(&["Play on as Sam", "Our class"])?;
    shared.sees("#game *", "1.  Zoë")?;
    assert_eq!(teacher.browser.evaluate(attempts)?, json!([2, 2, 3]));
    Ok(())
}
