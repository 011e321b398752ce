//! Games with photographs and with formulas, from the pipeline's own benchmark, and long passages from the game's.

use pokelenny_tasks::{Result, output};

use super::row::{Row, numbers};
use crate::web_runtime;
use crate::workspace::{Workspace, bench};

pub(super) fn rows(workspace: &Workspace, profile: &str) -> Result<Vec<Row>> {
    web_runtime::install(workspace, Some(workspace.built(profile)))?;
    let report = output(&mut bench("pokelenny-pipeline", "rich", profile))?;
    let [photographs, page, first, again, formulas] =
        numbers(&report, ["photographs_mb", "page_mb", "first_s", "again_s", "formulas_s"])?;
    let report = output(&mut bench("pokelenny", "passage", profile))?;
    let [english, arabic, hindi, chinese] = numbers(&report, ["en_ms", "ar_ms", "hi_ms", "zh_ms"])?;
    Ok(vec![
        Row {
            measure: "30 questions with ten 12-megapixel photographs, as one page",
            target: "at most 5 MB",
            figure: format!("{page:.2} MB, from {photographs:.0} MB of photographs"),
            holds: page <= 5.0,
        },
        Row {
            measure: "`new` and `web` of that game; `web` again",
            target: "at most 5 s; 0.5 s",
            figure: format!("{first:.2} s; {again:.2} s"),
            holds: first <= 5.0 && again <= 0.5,
        },
        Row {
            measure: "`build` with 1,000 different formulas",
            target: "at most 2 s",
            figure: format!("{formulas:.2} s"),
            holds: formulas <= 2.0,
        },
        Row {
            measure: "Desktop: laying out a prompt of 4,000 characters, once",
            target: "at most 100 ms",
            figure: format!(
                "English {english:.0} ms, Arabic {arabic:.0}, Hindi {hindi:.0}, Chinese {chinese:.0}"
            ),
            holds: [english, arabic, hindi, chinese].iter().all(|it| *it <= 100.0),
        },
    ])
}
