//! Builds and bot runs, from the pipeline's own benchmark.

use pokelenny_tasks::{Result, output};

use super::row::Row;
use crate::workspace::cargo;

pub(super) fn rows(profile: &str) -> Result<Vec<Row>> {
    let bench =
        ["bench", "--locked", "--package", "pokelenny-pipeline", "--bench", "build", "--profile", profile];
    let report = output(cargo().args(bench))?;
    eprint!("{report}");
    let after = |label: &str| -> Result<f64> {
        let (_, rest) =
            report.split_once(label).ok_or_else(|| format!("the benchmark printed no `{label}`"))?;
        Ok(rest.split([' ', '×']).next().unwrap_or_default().parse()?)
    };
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
