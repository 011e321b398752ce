//! Typing in the editor, from its own benchmark.

use pokelenny_tasks::{Result, output};

use super::row::{Row, number_after};
use crate::display::Display;
use crate::workspace::bench;

pub(super) fn rows(profile: &str) -> Result<Vec<Row>> {
    let display = Display::open()?;
    let report = output(bench("pokelenny-editor", "editor", profile).env("DISPLAY", &display.name))?;
    eprint!("{report}");
    let milliseconds = number_after(&report, "from a key to the preview")?;
    Ok(vec![Row {
        measure: "Editor: a keystroke → the preview",
        target: "at most 100 ms",
        figure: format!("{milliseconds:.0} ms"),
        holds: milliseconds <= 100.0,
    }])
}
