//! The page's size, and its speed in headless Chromium.

use std::fs;
use std::path::Path;
use std::process::Command;
use std::thread;
use std::time::{Duration, Instant};

use pokelenny_tasks::{Browser, Result, output};

use super::row::{Row, medians};
use crate::web_runtime;
use crate::workspace::Workspace;

/// Chromium goes on starting itself for a while after it first answers.
const SETTLE: Duration = Duration::from_secs(2);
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
/// Leaves only WebGL to SwiftShader. Otherwise Chromium copies the canvas to the screen through it too.
const SOFTWARE_COMPOSITOR: &str = "--disable-gpu-compositing";

pub(super) fn rows(workspace: &Workspace, profile: &str, scratch: &Path) -> Result<Vec<Row>> {
    let [pipeline] = workspace.build(profile, ["pokelenny-pipeline"])?;
    web_runtime::install(workspace, Some(workspace.built(profile)))?;
    let page = scratch.join("game.html");
    output(Command::new(pipeline).arg("web").arg(&workspace.root).arg("-o").arg(&page))?;
    let megabytes = fs::metadata(&page)?.len() as f64 / 1e6;
    eprintln!("Playing the page in Chromium");
    let [seconds, rate] = medians(|| play(&page, &[]))?;
    let [plain_seconds, plain_rate] = medians(|| play(&page, &[SOFTWARE_COMPOSITOR]))?;
    let least = scratch.join("one-picture.html");
    fs::write(&least, ONE_PICTURE)?;
    let mut browser = Browser::launch(&[])?;
    browser.open(&least)?;
    thread::sleep(SETTLE);
    let [least_rate] = medians(|| Ok([frame_rate(&mut browser)?]))?;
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
            figure: format!("{seconds:.2} s ({plain_seconds:.2} s with `{SOFTWARE_COMPOSITOR}`)"),
            holds: seconds <= 1.8,
        },
        Row {
            measure: "Overworld there, 1280×800",
            target: "at least 45 frames a second",
            figure: format!(
                "{rate:.0} ({plain_rate:.0} with that flag; a page that only stretches one picture reaches {least_rate:.0})"
            ),
            holds: rate >= 45.0,
        },
    ])
}

/// The seconds until a first-time player can walk, and then the frames a second while they do.
fn play(page: &Path, flags: &[&str]) -> Result<[f64; 2]> {
    let mut browser = Browser::launch(flags)?;
    thread::sleep(SETTLE);
    let began = Instant::now();
    browser.open(page)?;
    browser.start_run("")?;
    let seconds = began.elapsed().as_secs_f64();
    let keys = ["ArrowDown", "ArrowUp", "ArrowDown", "ArrowUp"];
    let mut frames = 0.0;
    for key in keys {
        browser.set_key(key, true)?;
        frames += frame_rate(&mut browser)?;
        browser.set_key(key, false)?;
    }
    browser.wait_for_screen("Overworld")?;
    Ok([seconds, frames / keys.len() as f64])
}

fn frame_rate(browser: &mut Browser) -> Result<f64> {
    Ok(browser.evaluate(FRAMES_IN_A_SECOND)?.as_f64().ok_or("no frames were counted")?)
}
