//! Builds and bot runs, from the pipeline's own benchmark.

use pokelenny_tasks::{Result, output};

use super::row::{Row, number_after};
use crate::workspace::bench;

pub(super) fn rows(profile: &str) -> Result<Vec<Row>> {
    let report = output(&mut bench("pokelenny-pipeline", "build", profile))?;
    eprint!("{report}");
    let after = |label: &str| number_after(&report, label);
    let (build, bots) = (after("build: ")? / 1e3, after("at accuracy 0.9: ")?);
    let (time, memory) = (after("against 1×: ")?, after("the build time, ")?);
    Ok(vec![
        Row {
            measure: "`build` of the shipped project",
            target: "at most 0.3 s",
            figure: format!("{build:.2} s"),
            holds: build <= 0.3,
        },
        Row {
            measure: "`build` at ten times the opponents and maps",
            target: "at most 12× the time and memory",
            figure: format!("{time}× the time, {memory}× the memory"),
            holds: time.max(memory) <= 12.0,
        },
        Row {
            measure: "1,000 bot runs of the shipped project",
            target: "at most 5 s",
            figure: format!("{bots:.2} s"),
            holds: bots <= 5.0,
        },
    ])
}
