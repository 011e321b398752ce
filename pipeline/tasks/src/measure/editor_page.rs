//! The size of the editor's page, and its speed in headless Chromium.

use std::fmt::Write;
use std::path::Path;
use std::time::{Duration, Instant};
use std::{fs, thread};

use pokelenny_tasks::{Browser, EditorPage, Result};

use super::row::{Row, medians};
use super::web::SETTLE;
use crate::web_editor;
use crate::workspace::Workspace;

/// How long an open project is left alone before it counts as idle, and then for how long it is watched.
const IDLE: [Duration; 2] = [Duration::from_secs(10), Duration::from_secs(20)];

pub(super) fn rows(workspace: &Workspace, scratch: &Path) -> Result<Vec<Row>> {
    web_editor::install(workspace, Some(scratch.to_owned()))?;
    let path = scratch.join(EditorPage::FILE_NAME);
    let megabytes = fs::metadata(&path)?.len() as f64 / 1e6;
    eprintln!("Making games in the editor's page");
    let [start, game] = medians(|| Ok(make_a_game(&path)?.1))?;
    let idle = 100.0 * idle(make_a_game(&path)?.0)?;
    let row = |measure, target, figure: f64, most, unit| Row {
        measure,
        target,
        figure: format!("{figure:.2}{unit}"),
        holds: figure <= most,
    };
    Ok(vec![
        row("The editor's page", "at most 12 MB", megabytes, 12.0, " MB"),
        row("That page opened → its start screen", "at most 3 s", start, 3.0, " s"),
        row("A 300-question sheet dropped on it → a play-test", "at most 2 s", game, 2.0, " s"),
        row("That page idle, with the project open", "under 2% of a core", idle, 2.0, "%"),
    ])
}

/// The page in a play-test, with the seconds to its start screen and those from the drop.
fn make_a_game(path: &Path) -> Result<(EditorPage, [f64; 2])> {
    let (browser, sheet) = (Browser::launch(&[])?, sheet()?);
    thread::sleep(SETTLE);
    let began = Instant::now();
    let mut page = EditorPage::open(browser, path)?;
    let start = began.elapsed().as_secs_f64();
    thread::sleep(SETTLE);
    let began = Instant::now();
    page.drop_files(&[("sums.csv", sheet.as_bytes())])?;
    page.browser.click(EditorPage::CREATE_AND_PLAY)?;
    page.wait_for("Overworld")?;
    Ok((page, [start, began.elapsed().as_secs_f64()]))
}

/// The share of a core that all the browser's processes use.
fn idle(mut page: EditorPage) -> Result<f64> {
    page.browser.press("F5")?;
    thread::sleep(IDLE[0]);
    let before = page.browser.cpu_seconds()?;
    thread::sleep(IDLE[1]);
    Ok((page.browser.cpu_seconds()? - before) / IDLE[1].as_secs_f64())
}

/// Ten topics of thirty questions.
fn sheet() -> Result<String> {
    let mut sheet = "topic,question,answer,wrong 1,wrong 2,wrong 3,explanation\n".to_owned();
    for (table, times) in (11..21).flat_map(|table| (2..32).map(move |times| (table, times))) {
        let [key, low, high, far] = [0, -table, table, 10].map(|off| table * times + off);
        let why = format!("Take {times} tens and add {times} times {}.", table - 10);
        writeln!(
            sheet,
            "The {table} times table,What is {times} times {table}?,{key},{low},{high},{far},{why}"
        )?;
    }
    Ok(sheet)
}
