//! The game against an empty window, on a display of their own.

use std::path::Path;
use std::process::Command;

use pokelenny_tasks::{Result, output};

use super::reading;
use super::row::{Row, medians, numbers};
use crate::display::Display;
use crate::workspace::Workspace;

/// Growth in megabytes that counts as flat: the run's history and the glyph atlas fill up, to a bound.
const FLAT: f64 = 5.0;

pub(super) fn rows(workspace: &Workspace, profile: &str, scratch: &Path) -> Result<Vec<Row>> {
    let [game, pipeline] = workspace.build(profile, ["pokelenny", "pokelenny-pipeline"])?;
    let [empty_window, autoplay] =
        workspace.build_examples(profile, "pokelenny", ["empty_window", "autoplay"])?;
    let pack = scratch.join("game.pack");
    output(Command::new(pipeline).arg("build").arg(&workspace.root).arg("-o").arg(&pack))?;

    eprintln!("Starting the game and an empty window");
    let display = Display::open()?;
    let [empty_start, empty_memory] = medians(|| display.start(&mut Command::new(&empty_window)))?;
    let [start, title] = medians(|| display.start(Command::new(&game).arg("--data-dir").arg(scratch)))?;

    let at_rest = reading::row(&display, Command::new(&game).arg("--data-dir").arg(scratch.join("reader")))?;

    let autoplay = |mode: &str| {
        let mut command = Command::new(&autoplay);
        command.arg(mode).arg(&pack).env("DISPLAY", &display.name);
        command
    };
    eprintln!("Timing frames");
    let frames = output(&mut autoplay("frames"))?;
    let [first, last] = numbers(&frames, ["first_map_ms", "last_map_ms"])?;
    eprintln!("Playing a whole run");
    let run = output(&mut autoplay("run"))?;
    let [halfway, end, peak] = numbers(&run, ["halfway_mb", "end_mb", "peak_mb"])?;

    let [title, halfway, end, peak] = [title, halfway, end, peak].map(|it| it - empty_memory);
    Ok(vec![
        Row {
            measure: "Desktop: start → title",
            target: "at most 0.3 s more than an empty macroquad window",
            figure: format!("{:+.2} s ({start:.2} s against {empty_start:.2} s)", start - empty_start),
            holds: start - empty_start <= 0.3,
        },
        Row {
            measure: "Desktop: memory",
            target: "at most 60 MB more than that window, and flat over a whole run",
            figure: format!(
                "over its {empty_memory:.0} MB: {title:+.0} at the title, {halfway:+.0} halfway, {end:+.0} at \
                 victory, {peak:+.0} at the peak"
            ),
            holds: title.max(peak) <= 60.0 && end - halfway <= FLAT,
        },
        Row {
            measure: "Desktop: our own CPU work in a frame",
            target: "at most 1 ms; map 29 within 10% of map 1",
            figure: format!(
                "{first:.3} ms on map 1; {last:.3} ms on map 29 ({:+.0}%)",
                100.0 * (last / first - 1.0)
            ),
            holds: first.max(last) <= 1.0 && last <= 1.1 * first,
        },
        at_rest,
    ])
}
