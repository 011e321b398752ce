//! A question of any kind in plain text, for lists.

use pokelenny_pack::{Body, Kind, Task};

/// What is right.
pub(crate) fn key(task: &Task) -> String {
    let summary = task.summary();
    match task {
        Task::Number(it) if !it.tolerance.trim().is_empty() => {
            format!("{} ± {} {}", it.value, it.tolerance, it.unit)
        }
        Task::Number(it) => format!("{} {}", it.value, it.unit),
        Task::Match(_) => {
            Vec::from_iter(summary.stems.iter().zip(&summary.key).map(|(stem, it)| format!("{stem} → {it}")))
                .join(", ")
        }
        Task::Order(_) => summary.key.join(" → "),
        Task::Typed(_) => summary.key.join(" or "),
        _ => summary.key.join(", "),
    }
}

/// The choices, one to a line, with a tick on each right one, or else what is right.
pub(crate) fn answers(Body { task, .. }: &Body) -> String {
    if !matches!(task.kind(), Kind::Single | Kind::Multiple) {
        return format!("✔ {}", key(task));
    }
    let summary = task.summary();
    let mark = |choice: &String| format!("{} {choice}", if summary.key.contains(choice) { "✔" } else { "○" });
    Vec::from_iter(summary.choices.iter().map(mark)).join("\n")
}
