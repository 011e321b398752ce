//! Reading question banks, from that crate's own benchmark.

use pokelenny_tasks::{Result, output};
use serde_json::{Map, Value};

use super::row::Row;
use crate::workspace::bench;

pub(super) fn rows(profile: &str) -> Result<Vec<Row>> {
    let readers: Map<String, Value> =
        serde_json::from_str(&output(&mut bench("pokelenny-banks", "readers", profile))?)?;
    let word = readers
        .get("Word")
        .and_then(|it| it["seconds"].as_f64())
        .ok_or("the benchmark timed no Word test")?;
    let worst = |key: &str| {
        let figures = readers.iter().map(|(name, it)| (name, it[key].as_f64().unwrap_or(f64::INFINITY)));
        figures.max_by(|a, b| a.1.total_cmp(&b.1)).ok_or("the benchmark timed no reader")
    };
    let ((slowest, time), (largest, memory)) = (worst("time_ratio")?, worst("memory_ratio")?);
    Ok(vec![
        Row {
            measure: "Reading a Word test of 1,000 questions",
            target: "at most 1 s",
            figure: format!("{word:.2} s"),
            holds: word <= 1.0,
        },
        Row {
            measure: "Reading a bank of ten times the size, in the worst of the formats",
            target: "at most 12× the time and memory",
            figure: format!("{time:.1}× the time ({slowest}), {memory:.1}× the memory ({largest})"),
            holds: time <= 12.0 && memory <= 12.0,
        },
    ])
}
