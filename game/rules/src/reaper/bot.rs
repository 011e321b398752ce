//! A player who finds expressions shortest first at a given pace, and types them in.

use std::sync::Arc;

use pokelenny_pack::reaper::Upgrade;
use rand::{RngExt, SeedableRng};
use serde::Serialize;

use super::{Command, Event, Mode, Phase, Refusal, Rulebook, Run};
use crate::median::median;
use crate::rng::Rng;

/// Odd data can make a fight all but endless; past this many turns a run counts as unfinished.
const TURNS_PER_RUN: u32 = 5_000;

/// How a bot spends its coins.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Buying {
    /// On whatever helps most for its price.
    Mix,
    /// On one upgrade alone.
    Only(Upgrade),
    /// Not at all.
    Nothing,
}

/// How far a number of bot runs got.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Summary {
    /// Runs played.
    pub runs: u32,
    /// The median of the levels reached.
    pub median_level: u32,
    /// The highest level reached.
    pub max_level: u32,
    /// The median length of all their fights.
    pub median_turns_per_fight: u32,
    /// The mean of the levels reached.
    pub mean_level: f64,
    /// Runs that were stopped while the bot still lived.
    pub unfinished: u32,
}

/// Plays `runs` timed runs.
///
/// The bot takes `pace × (1 + k/4) × max(1, log10 n)` seconds, times a random 0.5 to 1.5, over the k-th
/// expression (from 0) for a target n. It pays no heed to bonus conditions, and keeps one only by chance.
pub fn simulate(book: &Arc<Rulebook>, pace: f64, buying: Buying, runs: u32, seed: u64) -> Summary {
    simulate_watched(book, pace, buying, runs, seed, |_| {})
}

/// As [`simulate`], and tells `starting` the number of each run, from 1.
pub fn simulate_watched(
    book: &Arc<Rulebook>,
    pace: f64,
    buying: Buying,
    runs: u32,
    seed: u64,
    mut starting: impl FnMut(u32),
) -> Summary {
    let mut rng = Rng::seed_from_u64(seed);
    let mut summary = Summary { runs, ..Summary::default() };
    let (mut levels, mut fights) = (Vec::new(), Vec::new());
    for number in 1..=runs {
        starting(number);
        let run = Run::new(Arc::clone(book), Mode::Timed, rng.random());
        let mut bot = Bot { run, pace, buying, rng: Rng::seed_from_u64(rng.random()) };
        let played = bot.play(&mut fights);
        debug_assert_eq!(played, Ok(()), "the solver and the judge agree");
        summary.unfinished += u32::from(bot.run.phase() != Phase::GameOver);
        levels.push(bot.run.level());
    }
    summary.median_level = median(&mut levels);
    summary.max_level = levels.iter().copied().max().unwrap_or(0);
    summary.median_turns_per_fight = median(&mut fights);
    summary.mean_level = levels.iter().copied().map(f64::from).sum::<f64>() / f64::from(runs.max(1));
    summary
}

struct Bot {
    run: Run,
    pace: f64,
    buying: Buying,
    rng: Rng,
}

impl Bot {
    /// Plays to the end, and adds the length of each fight to `fights`.
    fn play(&mut self, fights: &mut Vec<u32>) -> Result<(), Refusal> {
        let mut turns = 0;
        for _ in 0..TURNS_PER_RUN {
            self.take_turn()?;
            turns += 1;
            match self.run.phase() {
                Phase::Shop => {
                    fights.push(std::mem::take(&mut turns));
                    while self.next_purchase().is_some_and(|it| self.run.apply(Command::Buy(it)).is_ok()) {}
                    self.run.apply(Command::NextLevel)?;
                }
                Phase::GameOver => break,
                Phase::Ready | Phase::Solving => {}
            }
        }
        fights.push(turns);
        Ok(())
    }

    fn take_turn(&mut self) -> Result<(), Refusal> {
        self.run.apply(Command::Deal)?;
        let deal = self.run.turn().deal.ok_or(Refusal::WrongPhase)?;
        let mut solutions = deal.solutions();
        let first_millis = 1_000.0 * self.pace * f64::from(deal.target()).log10().max(1.0);
        for found in 0_u32.. {
            let usual_millis = first_millis * (1.0 + f64::from(found) / 4.0);
            if found > 0 && !self.is_worth_looking(usual_millis) {
                break;
            }
            let millis = usual_millis * self.rng.random_range(0.5..1.5);
            if let Event::Clashed(_) = self.run.apply(Command::Elapse(millis as u32))? {
                return Ok(());
            }
            let Some(expression) = solutions.next() else { break };
            self.run.apply(Command::Submit(&expression.to_string()))?;
        }
        self.run.apply(Command::Strike).map(drop)
    }

    /// Whether one more expression is likely to add more than the falling time multiplier takes away.
    fn is_worth_looking(&self, usual_millis: f64) -> bool {
        let turn = self.run.turn();
        let left = self.run.millis_left().unwrap_or(0) as f64;
        let chance = (left / usual_millis - 0.5).clamp(0.0, 1.0);
        let left_then = (1.0 - usual_millis * (0.5 + chance / 2.0) / left).max(0.0);
        let (points, now) = (turn.points() as f64, self.run.time_percent() as f64);
        let more = turn.accepted.last().map_or(0, |it| it.expression.points());
        let if_found = (points + f64::from(more)) * (100.0 + (now - 100.0) * left_then);
        chance * if_found + (1.0 - chance) * points * 100.0 > points * now
    }

    /// What it wants next. If that is too dear, it saves up.
    fn next_purchase(&self) -> Option<Upgrade> {
        match self.buying {
            Buying::Nothing => None,
            Buying::Only(upgrade) => Some(upgrade),
            Buying::Mix => {
                let value = |&upgrade: &Upgrade| self.benefit(upgrade) / self.run.price(upgrade) as f64;
                Upgrade::ALL.into_iter().max_by(|a, b| value(a).total_cmp(&value(b)))
            }
        }
    }

    /// Roughly the share by which a purchase makes it stronger.
    fn benefit(&self, upgrade: Upgrade) -> f64 {
        /// Lasting longer is worth less than hitting harder, which also cancels the enemy's damage.
        const ENDURANCE: f64 = 0.25;
        let run = &self.run;
        let (before, after) = (run.stat(upgrade) as f64, run.stat_after(upgrade) as f64);
        match upgrade {
            Upgrade::Hp => ENDURANCE * (run.hp_after_upgrade() - run.hp()) as f64 / run.hp() as f64,
            Upgrade::Def => ENDURANCE * (after - before) / before,
            Upgrade::Atk => (after - before) / before,
            Upgrade::Luck => (after - before) / (100.0 + before),
            Upgrade::Time => (after - before) / (f64::from(run.foe().kind.seconds) + before),
        }
    }
}
