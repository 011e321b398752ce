//! Bot runs in the background, at each of a range of skills.

use std::ops::Range;
use std::sync::Arc;
use std::time::Duration;

use crate::document::Document;
use crate::platform::{Job, Platform, Worker};

/// Runs at each skill.
pub(super) const RUNS: usize = 100;
const REPORT_EVERY: Duration = Duration::from_millis(100);

/// How one run ended.
#[derive(Clone, Copy)]
pub(super) struct Outcome {
    pub(super) level: u32,
    pub(super) won: bool,
    /// The length of its median fight.
    pub(super) turns: u32,
}

/// Plays one run, given a skill and a seed.
type Bot = Box<dyn Fn(f64, u64) -> Outcome + Send>;

struct Study {
    platform: Arc<dyn Platform>,
    skills: &'static [f64],
    play: Bot,
    /// The runs that are left. The skills take turns, so a rough curve comes at once.
    runs: Range<usize>,
}

impl Job for Study {
    type Order = ();
    /// Outcomes, each with the index of its skill.
    type News = Vec<(usize, Outcome)>;

    fn step(&mut self, _: Option<()>, report: &dyn Fn(Self::News)) -> Option<Duration> {
        let (due, mut outcomes) = (self.platform.now() + REPORT_EVERY, Vec::new());
        while self.platform.now() < due
            && let Some(run) = self.runs.next()
        {
            let (seed, skill) = (run / self.skills.len(), run % self.skills.len());
            outcomes.push((skill, (self.play)(self.skills[skill], seed as u64)));
        }
        report(outcomes);
        (!self.runs.is_empty()).then_some(Duration::ZERO)
    }
}

/// A study in progress. Dropping it stops the bots.
pub(super) struct Sweep {
    /// Each skill, with its outcomes so far.
    samples: Vec<(f64, Vec<Outcome>)>,
    worker: Worker<Study>,
}

impl Sweep {
    pub(super) fn start(ctx: &egui::Context, document: &Document, skills: &'static [f64], play: Bot) -> Self {
        let study = Study { platform: document.platform.clone(), skills, play, runs: 0..RUNS * skills.len() };
        let worker = Worker::start(&*document.platform, ctx, study);
        Self { samples: skills.iter().map(|&skill| (skill, Vec::new())).collect(), worker }
    }

    /// Takes in the runs that have ended.
    pub(super) fn poll(&mut self) {
        for (index, outcome) in self.worker.news().flatten() {
            self.samples[index].1.push(outcome);
        }
    }

    /// The runs that every skill has had.
    pub(super) fn runs(&self) -> usize {
        self.samples.last().map_or(0, |(_, outcomes)| outcomes.len())
    }

    /// Each skill with the percentage of its runs that were won.
    pub(super) fn win_rates(&self) -> Vec<[f64; 2]> {
        self.curve(|outcomes| {
            100.0 * outcomes.iter().filter(|it| it.won).count() as f64 / outcomes.len() as f64
        })
    }

    /// Each skill with the value of `measure` that this `share` of its runs do not pass.
    pub(super) fn quantiles(&self, share: f64, measure: fn(&Outcome) -> u32) -> Vec<[f64; 2]> {
        self.curve(|outcomes| {
            let mut values: Vec<u32> = outcomes.iter().map(measure).collect();
            values.sort_unstable();
            values[((values.len() - 1) as f64 * share) as usize].into()
        })
    }

    fn curve(&self, value: impl Fn(&[Outcome]) -> f64) -> Vec<[f64; 2]> {
        let sampled = self.samples.iter().filter(|(_, outcomes)| !outcomes.is_empty());
        sampled.map(|(skill, outcomes)| [*skill, value(outcomes)]).collect()
    }
}
