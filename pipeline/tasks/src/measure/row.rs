//! A measured figure, and ways to take one.

use std::time::Duration;

use pokelenny_tasks::Result;

/// How often each timing is taken. The median is reported.
const TRIES: usize = 5;

/// How long a question is left before it counts as still, and then for how long it is watched.
pub(super) const READING: Duration = Duration::from_secs(4);

/// A line of the table.
pub(super) struct Row {
    pub(super) measure: &'static str,
    pub(super) target: &'static str,
    pub(super) figure: String,
    pub(super) holds: bool,
}

impl Row {
    /// The row for a still screen, from the shares of a core that it and walking use.
    pub(super) fn at_rest(measure: &'static str, still: f64, walking: f64) -> Self {
        let [share, still_percent, walking_percent] = [still / walking, still, walking].map(|it| 100.0 * it);
        let figure = format!("{share:.1}% ({still_percent:.1}% of a core against {walking_percent:.0}%)");
        Self { measure, target: "at most 10% of the CPU of walking", figure, holds: share <= 10.0 }
    }
}

/// The median of each of the figures that `measure` gives.
pub(super) fn medians<const N: usize>(mut measure: impl FnMut() -> Result<[f64; N]>) -> Result<[f64; N]> {
    let tries = (0..TRIES).map(|_| measure()).collect::<Result<Vec<_>>>()?;
    Ok(std::array::from_fn(|index| {
        let mut figures: Vec<f64> = tries.iter().map(|it| it[index]).collect();
        figures.sort_by(f64::total_cmp);
        figures[TRIES / 2]
    }))
}

/// The numbers under `keys` in a JSON object.
pub(super) fn numbers<const N: usize>(json: &str, keys: [&str; N]) -> Result<[f64; N]> {
    let object: serde_json::Value = serde_json::from_str(json)?;
    let mut numbers = [0.0; N];
    for (number, key) in numbers.iter_mut().zip(keys) {
        *number = object[key].as_f64().ok_or_else(|| format!("no `{key}` in {json}"))?;
    }
    Ok(numbers)
}

/// The number that first follows `label` in what a benchmark printed.
pub(super) fn number_after(report: &str, label: &str) -> Result<f64> {
    let (_, rest) = report.split_once(label).ok_or_else(|| format!("the benchmark printed no `{label}`"))?;
    Ok(rest.trim_start().split([' ', '×']).next().unwrap_or_default().parse()?)
}
