//! A player who walks the world, clears the maps in order, and is right with a fixed probability.

use std::sync::Arc;

use pokelenny_pack::Pack;
use rand::{RngExt, SeedableRng};
use serde::Serialize;

use super::{Command, Direction, Event, History, Phase, Refusal, Run};
use crate::median::median;
use crate::rng::Rng;

/// Where wrong answers cost nothing, a hopeless bot would fight for ever; past this it counts as stuck.
const ENCOUNTERS_PER_OPPONENT: usize = 200;

/// How a number of bot runs ended.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Summary {
    /// Runs played.
    pub runs: u32,
    /// Runs that met the goal.
    pub won: u32,
    /// Runs that ran out of HP.
    pub died: u32,
    /// Runs that could do neither.
    pub stuck: u32,
    /// The median of the levels reached.
    pub median_level: u32,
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
    mut trace: impl FnMut(u32, Event, &Run),
) -> Summary {
    let mut rng = Rng::seed_from_u64(seed);
    let mut summary = Summary { runs, ..Summary::default() };
    let mut levels = Vec::new();
    for number in 1..=runs {
        let run = Run::new(Arc::clone(pack), "Bot", History::default(), rng.random());
        let trace = |event, run: &Run| trace(number, event, run);
        let mut bot = Bot { run, accuracy, rng: Rng::seed_from_u64(rng.random()), trace };
        match bot.play() {
            Some(Phase::Victory) => summary.won += 1,
            Some(_) => summary.died += 1,
            None => summary.stuck += 1,
        }
        levels.push(bot.run.level());
    }
    summary.median_level = median(&mut levels);
    summary
}

struct Bot<T> {
    run: Run,
    accuracy: f64,
    rng: Rng,
    trace: T,
}

impl<T: FnMut(Event, &Run)> Bot<T> {
    /// The phase in which the run ended, unless it got stuck.
    fn play(&mut self) -> Option<Phase> {
        let mut walks_left = self.run.pack().opponents().count() * ENCOUNTERS_PER_OPPONENT;
        loop {
            match self.run.phase() {
                phase @ (Phase::Victory | Phase::GameOver) => return Some(phase),
                Phase::Walking => {
                    walks_left = walks_left.checked_sub(1)?;
                    self.walk()?;
                }
                Phase::Asking => self.answer()?,
                _ => self.apply(Command::Proceed).ok()?,
            }
        }
    }

    /// Challenges the nearest opponent, or goes south if the map has none.
    fn walk(&mut self) -> Option<()> {
        let route = match self.run.live(self.run.map()).next() {
            Some(_) => self.run.route_to_opponent(),
            None => self.run.route_across(Direction::South),
        };
        route?.into_iter().try_for_each(|direction| match self.apply(Command::Step(direction)) {
            Err(Refusal::Occupied(_)) => self.apply(Command::Challenge(direction)).ok(),
            stepped => stepped.ok(),
        })
    }

    fn answer(&mut self) -> Option<()> {
        let (_, round, question) = self.run.round()?;
        let slip = usize::from(self.rng.random::<f64>() >= self.accuracy);
        self.apply(Command::Answer((round.key(question) + slip) % round.order.len())).ok()
    }

    fn apply(&mut self, command: Command) -> Result<(), Refusal> {
        let event = self.run.apply(command)?;
        (self.trace)(event, &self.run);
        Ok(())
    }
}
