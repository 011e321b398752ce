//! A player who walks the world, clears the maps in order, and is right with a fixed probability.

use std::sync::Arc;

use pokelenny_pack::{Filling, Grade, Pack, Response, grade};
use rand::{RngExt, SeedableRng};
use serde::Serialize;

use super::{Action, Command, Direction, Event, History, Phase, Refusal, Round, Run};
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
    let fresh = Run::new(Arc::clone(pack), "Bot", History::default(), 0);
    for number in 1..=runs {
        let run = Run { rng: Rng::seed_from_u64(rng.random()), ..fresh.clone() };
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
        let (_, round, _) = self.run.round()?;
        let key = round.task().key(&round.deal);
        let slip = (self.rng.random::<f64>() >= self.accuracy).then(|| wrong_response(round, &key)).flatten();
        self.act(Action::Respond(slip.unwrap_or(key))).ok()
    }

    fn apply(&mut self, command: Command) -> Result<(), Refusal> {
        self.act(Action::Command(command))
    }

    fn act(&mut self, action: Action) -> Result<(), Refusal> {
        let event = self.run.act(action)?;
        (self.trace)(event, &self.run);
        Ok(())
    }
}

/// A response to `round` that is plainly wrong, made by spoiling `key`.
fn wrong_response(round: &Round, key: &Response) -> Option<Response> {
    let offered = round.deal.offered.iter().copied();
    let texts = || ["0", "1e400", "?"].map(str::to_owned).into_iter();
    let tries: Vec<Response> = match key {
        Response::Choice(_) => offered.map(Response::Choice).collect(),
        Response::Choices(_) => offered.map(|it| Response::Choices([it].into())).collect(),
        Response::Order(_) => vec![Response::Order(offered.collect())],
        Response::Pairs(pairs) => {
            offered.map(|it| Response::Pairs(pairs.keys().map(|&stem| (stem, it)).collect())).collect()
        }
        Response::Gaps(gaps) => {
            let (&gap, list) = (round.deal.asked.first()?, round.deal.lists.first()?);
            let fillings = list.iter().copied().map(Filling::Choice).chain(texts().map(Filling::Text));
            fillings.map(|it| Response::Gaps(gaps.clone().into_iter().chain([(gap, it)]).collect())).collect()
        }
        _ => texts().map(Response::Text).collect(),
    };
    tries.into_iter().find(|it| grade(round.task(), it) == Grade::Wrong)
}
