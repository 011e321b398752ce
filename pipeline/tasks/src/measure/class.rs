//! The class server under load, from its own benchmark.

use pokelenny_tasks::{Result, output};

use super::row::{Row, numbers};
use crate::web_runtime;
use crate::workspace::{Workspace, bench};

pub(super) fn rows(workspace: &Workspace, profile: &str) -> Result<Vec<Row>> {
    web_runtime::install(workspace, Some(workspace.built(profile)))?;
    let report = output(&mut bench("pokelenny-class", "load", profile))?;
    eprint!("{report}");
    let [p99, megabytes, pages, page, seconds] =
        numbers(&report, ["p99_ms", "megabytes", "pages_s", "page_mb", "report_s"])?;
    Ok(vec![
        Row {
            measure: "Class server: 1,000 players, each answering every 5 s, with the teacher's page open",
            target: "99% acknowledged in 50 ms, in at most 200 MB",
            figure: format!("{p99:.0} ms, in {megabytes:.0} MB"),
            holds: p99 <= 50.0 && megabytes <= 200.0,
        },
        Row {
            measure: "35 players load its page at once",
            target: "compressed, and within 5 s",
            figure: format!("{pages:.2} s, for {page:.2} MB each"),
            holds: pages <= 5.0,
        },
        Row {
            measure: "The report for 1,000 players and 300 questions",
            target: "at most 1 s",
            figure: format!("{seconds:.2} s"),
            holds: seconds <= 1.0,
        },
    ])
}
