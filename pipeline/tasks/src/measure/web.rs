//! The page's size, and its speed in headless Chromium.

use std::fs;
use std::path::Path;
use std::process::Command;
use std::thread;
use std::time::{Duration, Instant};

use pokelenny_tasks::{Browser, Result, output};

use super::row::{READING, Row, medians};
use crate::web_runtime;
use crate::workspace::Workspace;

/// Chromium goes on starting itself for a while after it first answers.
pub(super) const SETTLE: Duration = Duration::from_secs(2);
/// The game draws once for each animation frame.
const FRAMES_IN_A_SECOND: &str = "new Promise((resolve) => requestAnimationFrame((began) => {
    let frames = 0;
    const count = (now) => {
        frames += 1;
        if (now - began < 1000) requestAnimationFrame(count); else resolve(1000 * frames / (now - began));
    };
    requestAnimationFrame(count);
}))";

/// Shows what the browser itself costs.
const ONE_PICTURE: &str = concat!("<body><script>", include_str!("one_picture.js"), "</script>");

pub(super) fn rows(workspace: &Workspace, profile: &str, scratch: &Path) -> Result<Vec<Row>> {
    let [pipeline] = workspace.build(profile, ["pokelenny-pipeline"])?;
    web_runtime::install(workspace, Some(workspace.built(profile)))?;
    let page = scratch.join("game.html");
    output(Command::new(pipeline).arg("web").arg(&workspace.root).arg("-o").arg(&page))?;
    let megabytes = fs::metadata(&page)?.len() as f64 / 1e6;
    eprintln!("Playing the page in Chromium");
    let least = scratch.join("one-picture.html");
    fs::write(&least, ONE_PICTURE)?;
    // They take turns, so that a busy moment on the computer falls on both.
    let [seconds, rate, least_rate, share] = medians(|| {
        let ([seconds, rate], least_rate) = (play(&page)?, stretch(&least)?);
        Ok([seconds, rate, least_rate, 100.0 * rate / least_rate])
    })?;
    let [still, walking] = read(&page)?;
    Ok(vec![
        Row {
            measure: "The shipped game as one page",
            target: "at most 4 MB",
            figure: format!("{megabytes:.2} MB"),
            holds: megabytes <= 4.0,
        },
        Row {
            measure: "Page opened → walkable, headless Chromium, software GL",
            target: "at most 1.8 s",
            figure: format!("{seconds:.2} s"),
            holds: seconds <= 1.8,
        },
        Row {
            measure: "Overworld there, 1280×800",
            target: "at least 45 frames a second",
            figure: format!("{rate:.0}"),
            holds: rate >= 45.0,
        },
        Row {
            measure: "The same, beside a page that only stretches one picture",
            target: "at least 90% of its frame rate",
            figure: format!("{share:.0}% of its {least_rate:.0}"),
            holds: share >= 90.0,
        },
        Row::at_rest("A question being read in the page", still, walking),
    ])
}

/// The seconds until a first-time player can walk, and then the frames a second while they do.
fn play(page: &Path) -> Result<[f64; 2]> {
    let mut browser = Browser::launch(&[])?;
    thread::sleep(SETTLE);
    let began = Instant::now();
    browser.open(page)?;
    browser.enter_world("")?;
    Ok([began.elapsed().as_secs_f64(), walk(&mut browser)?])
}

/// Walks south and north for four seconds, and gives the frames in each.
fn walk(browser: &mut Browser) -> Result<f64> {
    let keys = ["ArrowDown", "ArrowUp", "ArrowDown", "ArrowUp"];
    let mut frames = 0.0;
    for key in keys {
        browser.set_key(key, true)?;
        frames += frame_rate(browser)?;
        browser.set_key(key, false)?;
    }
    browser.wait_for_screen("Overworld")?;
    Ok(frames / keys.len() as f64)
}

fn stretch(page: &Path) -> Result<f64> {
    let mut browser = Browser::launch(&[])?;
    browser.open(page)?;
    thread::sleep(SETTLE);
    Ok((frame_rate(&mut browser)? + frame_rate(&mut browser)?) / 2.0)
}

/// The shares of a core that the browser uses while a question is read, and while the player walks.
fn read(page: &Path) -> Result<[f64; 2]> {
    let mut browser = Browser::launch(&[])?;
    browser.open(page)?;
    browser.start_run("")?;
    let load = |browser: &mut Browser, action: fn(&mut Browser) -> Result<f64>| -> Result<f64> {
        let (began, before) = (Instant::now(), browser.cpu_seconds()?);
        action(browser)?;
        Ok((browser.cpu_seconds()? - before) / began.elapsed().as_secs_f64())
    };
    let walking = load(&mut browser, walk)?;
    browser.press("g")?;
    browser.wait_for_screen("Places")?;
    browser.evaluate(
        "[...document.querySelectorAll('#game button')].find(it => !it.textContent.includes('Sign')).click()",
    )?;
    browser.wait_for_screen("Challenge")?;
    browser.press("Enter")?;
    browser.wait_for_screen("Question")?;
    thread::sleep(READING);
    let wait = |_: &mut Browser| {
        thread::sleep(READING);
        Ok(0.0)
    };
    Ok([load(&mut browser, wait)?, walking])
}

fn frame_rate(browser: &mut Browser) -> Result<f64> {
    Ok(browser.evaluate(FRAMES_IN_A_SECOND)?.as_f64().ok_or("no frames were counted")?)
}
