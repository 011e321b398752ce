//! Typing, painting and play-testing in the editor, from its own benchmark.

use pokelenny_tasks::{Result, output};

use super::row::{Row, number_after};
use crate::display::Display;
use crate::workspace::bench;

pub(super) fn rows(profile: &str) -> Result<Vec<Row>> {
    let display = Display::open()?;
    let report = output(bench("pokelenny-editor", "editor", profile).env("DISPLAY", &display.name))?;
    eprint!("{report}");
    let figure = |label| number_after(&report, label);
    let row = |measure, target, milliseconds: f64, most| Row {
        measure,
        target,
        figure: format!("{milliseconds:.*} ms", usize::from(most < 10.0)),
        holds: milliseconds <= most,
    };
    let painting = figure("a frame of painting, all in view")?.max(figure("a frame of painting, close up")?);
    let playing = figure("from a key in a question to the play-test")?
        .max(figure("from a dab of terrain to the play-test")?);
    Ok(vec![
        row(
            "Editor: a keystroke → the preview",
            "at most 100 ms",
            figure("from a key to the preview")?,
            100.0,
        ),
        row("Editor: our CPU for a frame of painting a 256 × 256 map", "at most 4 ms", painting, 4.0),
        row("Editor: an edit → the play-test", "at most 100 ms", playing, 100.0),
    ])
}
