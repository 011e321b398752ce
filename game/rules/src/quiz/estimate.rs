//! How long a game takes.

use std::sync::Arc;

use pokelenny_pack::{Pack, Preset};

use super::Bots;
use super::bot::End;
use crate::median::median;

// Seconds for each thing that a player does. They are assumptions: no people have been timed.
/// To read a question, answer it and read its feedback.
const ANSWER: f64 = 15.0;
/// To hear a challenge and see its result.
const CHALLENGE: f64 = 8.0;
const PAGE: f64 = 20.0;
const STEP: f64 = 0.3;

/// About how many opponents the bots meet between them, which bounds the work.
const MEETINGS: usize = 1_500;

/// What a run comes to for a typical player.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Estimate {
    /// Its length, to victory or Game Over.
    pub minutes: u32,
    /// The answers given in it.
    pub answers: u32,
    /// How many runs in a hundred are won.
    pub finished_percent: u32,
}

/// The medians of a few seeded bots that play `pack` under `preset`, and are right with probability `accuracy`.
pub fn estimate(pack: &Arc<Pack>, preset: Preset, accuracy: f64) -> Estimate {
    let runs = (MEETINGS / pack.opponents().count().max(1)).clamp(3, 50) as u32;
    let (mut minutes, mut answers, mut won) = (Vec::new(), Vec::new(), 0);
    let bots = Bots { preset: Some(preset), ..Bots::new(accuracy) };
    bots.each(
        pack,
        runs,
        1,
        |_, _, _| {},
        |end, run, effort| {
            let given = run.statistics().right.saturating_add(run.statistics().wrong);
            let deeds =
                [(given, ANSWER), (effort.challenges, CHALLENGE), (effort.pages, PAGE), (effort.steps, STEP)];
            let seconds: f64 = deeds.into_iter().map(|(count, each)| f64::from(count) * each).sum();
            minutes.push(((seconds + effort.duel_millis as f64 / 1e3) / 60.0).ceil() as u32);
            answers.push(given);
            won += u32::from(end == End::Won);
        },
    );
    Estimate {
        minutes: median(&mut minutes),
        answers: median(&mut answers),
        finished_percent: 100 * won / runs,
    }
}
