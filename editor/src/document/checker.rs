//! Checks and compiles the project in the background, so that typing never waits for it.

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use pokelenny_pack::Pack;
use pokelenny_pipeline::diagnostic::{Diagnostic, Subject};
use pokelenny_pipeline::project::Project;
use pokelenny_pipeline::{build_draft, check};

use crate::platform::{Job, Platform, Worker};

/// Diagnostics, errors first, with the index of the worst for each file and for each question.
#[derive(Default)]
pub(super) struct Problems {
    pub(super) all: Vec<Diagnostic>,
    pub(super) by_file: BTreeMap<PathBuf, usize>,
    pub(super) by_question: BTreeMap<String, usize>,
}

impl Problems {
    fn new(all: Vec<Diagnostic>) -> Self {
        let mut problems = Self::default();
        for (index, problem) in all.iter().enumerate().rev() {
            problems.by_file.insert(problem.file.clone(), index);
            for subject in problem.subjects() {
                if let Subject::Question(id) = subject {
                    problems.by_question.insert(id.clone(), index);
                }
            }
        }
        Self { all, ..problems }
    }
}

enum Finding {
    Problems(Problems),
    Draft(Option<Arc<Pack>>),
}

struct Check;

impl Job for Check {
    /// Each with its revision.
    type Order = (u64, Project);
    type News = (u64, Finding);

    fn step(&mut self, order: Option<Self::Order>, report: &dyn Fn(Self::News)) -> Option<Duration> {
        let (revision, project) = order?;
        // A finished pack's fonts are cut down to its text, and so would lack whatever is typed next.
        report((revision, Finding::Draft(build_draft(&project).ok().map(Arc::new))));
        report((revision, Finding::Problems(Problems::new(check(&project)))));
        None
    }
}

pub(super) struct Checker {
    worker: Worker<Check>,
    pub(super) problems: Problems,
    /// The revision that `problems` are about.
    pub(super) checked: u64,
    pub(super) draft: Option<Arc<Pack>>,
    /// The revision that `draft` was made from.
    pub(super) drafted: u64,
}

impl Checker {
    pub(super) fn start(platform: &dyn Platform, ctx: &egui::Context) -> Self {
        let worker = Worker::start(platform, ctx, Check);
        Self { worker, problems: Problems::default(), checked: 0, draft: None, drafted: 0 }
    }

    pub(super) fn request(&self, revision: u64, project: &Project) {
        self.worker.order((revision, project.clone()));
    }

    /// Takes in what has been found so far.
    pub(super) fn poll(&mut self) {
        for (revision, finding) in self.worker.news() {
            match finding {
                Finding::Problems(problems) => (self.checked, self.problems) = (revision, problems),
                Finding::Draft(draft) => (self.drafted, self.draft) = (revision, draft),
            }
        }
    }

    /// Finishes the last request.
    pub(super) fn settle(&mut self) {
        self.worker.step_now(|_| {});
        self.poll();
    }
}
