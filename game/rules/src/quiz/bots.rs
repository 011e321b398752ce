//! Many bots' runs, summed up.

use std::sync::Arc;

use pokelenny_pack::{Pack, Preset};
use rand::{RngExt, SeedableRng};
use serde::Serialize;

use super::bot::{Bot, Effort, End};
use super::{Event, History, Run};
use crate::median::median;
use crate::rng::Rng;

/// How a number of bot runs ended.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Summary {
    /// Runs played.
    pub runs: u32,
    /// Runs that met the goal.
    pub won: u32,
    /// Runs that ended in Game Over.
    pub died: u32,
    /// Runs that could never do either.
    pub stuck: u32,
    /// The median of the levels reached.
    pub median_level: u32,
    /// Runs that could have gone on, and were cut short after very many challenges that defeated nobody.
    pub unfinished: u32,
    /// The median of the answers given in a run.
    pub median_answers: u32,
    /// The median of the steps from one opponent to the next. Rematches are left out.
    pub median_steps_between_opponents: u32,
    /// The median score.
    pub median_xp: u32,
    /// The median of the times that HP ran out and the run went on.
    pub median_falls: u32,
}

/// A kind of player.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Bots {
    /// The probability of a right answer to a question that they do not know.
    pub accuracy: f64,
    /// The probability that they know a question once they have been shown its answer.
    pub learns: f64,
    /// What they play under, if not the pack's usual preset.
    pub preset: Option<Preset>,
}

impl Bots {
    /// Bots that learn nothing.
    pub fn new(accuracy: f64) -> Self {
        Self { accuracy, learns: 0.0, preset: None }
    }

    /// Plays `runs` runs, and tells `trace` of every event: the run's number from 1, and its state afterwards.
    pub fn play(
        self,
        pack: &Arc<Pack>,
        runs: u32,
        seed: u64,
        trace: impl FnMut(u32, Event, &Run),
    ) -> Summary {
        let mut summary = Summary { runs, ..Summary::default() };
        let (mut figures, mut walks) = ([const { Vec::new() }; 4], Vec::new());
        self.each(pack, runs, seed, trace, |end, run, effort| {
            *match end {
                End::Won => &mut summary.won,
                End::Died => &mut summary.died,
                End::Stuck => &mut summary.stuck,
                End::CutShort => &mut summary.unfinished,
            } += 1;
            let (it, xp) = (run.statistics(), run.xp().try_into().unwrap_or(u32::MAX));
            let own = [run.level(), it.right.saturating_add(it.wrong), xp, it.falls];
            figures.iter_mut().zip(own).for_each(|(all, figure)| all.push(figure));
            walks.extend(&effort.walks);
        });
        [summary.median_level, summary.median_answers, summary.median_xp, summary.median_falls] =
            figures.map(|mut all| median(&mut all));
        summary.median_steps_between_opponents = median(&mut walks);
        summary
    }

    /// Plays `runs` runs, and shows each to `ended`.
    pub(super) fn each(
        self,
        pack: &Arc<Pack>,
        runs: u32,
        seed: u64,
        mut trace: impl FnMut(u32, Event, &Run),
        mut ended: impl FnMut(End, &Run, &Effort),
    ) {
        let mut rng = Rng::seed_from_u64(seed);
        let preset = self.preset.unwrap_or(pack.quiz.preset);
        let fresh = Run::new(Arc::clone(pack), "Bot", History::default(), 0).under(preset);
        for number in 1..=runs {
            let run = Run { rng: Rng::seed_from_u64(rng.random()), ..fresh.clone() };
            let trace = |event, run: &Run| trace(number, event, run);
            let mut bot = Bot::new(run, self.accuracy, self.learns, Rng::seed_from_u64(rng.random()), trace);
            ended(bot.play(), &bot.run, &bot.effort);
        }
    }
}

/// Plays `runs` runs, answering rightly with probability `accuracy`.
pub fn simulate(pack: &Arc<Pack>, accuracy: f64, runs: u32, seed: u64) -> Summary {
    simulate_traced(pack, accuracy, runs, seed, |_, _, _| {})
}

/// As [`simulate`], and tells `trace` of every event: the run's number from 1, and its state afterwards.
pub fn simulate_traced(
    pack: &Arc<Pack>,
    accuracy: f64,
    runs: u32,
    seed: u64,
    trace: impl FnMut(u32, Event, &Run),
) -> Summary {
    Bots::new(accuracy).play(pack, runs, seed, trace)
}
