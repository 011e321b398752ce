//! One fight: turns against one enemy, until either side has no HP.

use std::cmp::Ordering;
use std::sync::Arc;

use pokelenny_pack::reaper::Upgrade;
use rand::RngExt;

use super::fighter::Fighter;
use super::{Clash, Command, Deal, Event, Expression, Foe, Hurt, Mode, Refusal, Rulebook, Turn};
use crate::rng::Rng;

/// A fight knows nothing of levels, coins or scores, and borrows its chance from the run that holds it.
#[derive(Clone, Debug)]
pub(crate) struct Fight {
    pub(super) book: Arc<Rulebook>,
    pub(super) mode: Mode,
    pub(super) player: Fighter,
    pub(super) foe: Foe,
    pub(super) turn: Turn,
}

impl Fight {
    /// A fight that is ready for its first turn. `book` has to be able to deal the targets of `foe`.
    pub(crate) fn new(book: Arc<Rulebook>, mode: Mode, player: Fighter, foe: Foe) -> Self {
        Self { book, mode, player, foe, turn: Turn::default() }
    }

    /// Carries out one of a turn's commands. A refusal changes nothing.
    pub(crate) fn apply(&mut self, command: Command<'_>, rng: &mut Rng) -> Result<Event, Refusal> {
        match (command, self.turn.deal) {
            (Command::Deal, None) if self.player.hp > 0 && self.foe.hp > 0 => {
                let deal = self.book.deal(self.foe.targets, self.foe.open_condition(), rng);
                self.turn.deal = Some(deal.expect("a rulebook's checks cover the targets of every level"));
                if self.book.strict {
                    // Adding one deal's points to another's would pay for pausing after the easy ones.
                    self.turn.kept_points = self.turn.points();
                    self.turn.accepted.clear();
                }
                Ok(Event::Dealt)
            }
            (Command::Elapse(millis), Some(deal)) => Ok(self.elapse(millis, deal, rng)),
            (Command::Submit(line), Some(_)) => self.submit(line),
            (Command::Strike, Some(deal)) => Ok(self.clash(deal, rng)),
            (Command::Pause, Some(_)) => {
                self.turn.deal = None;
                Ok(Event::Paused)
            }
            _ => Err(Refusal::WrongPhase),
        }
    }

    fn elapse(&mut self, millis: u32, deal: Deal, rng: &mut Rng) -> Event {
        let Some(left) = self.millis_left() else { return Event::Elapsed };
        self.turn.spent_millis += left.min(millis.into());
        if u64::from(millis) < left { Event::Elapsed } else { self.clash(deal, rng) }
    }

    fn submit(&mut self, line: &str) -> Result<Event, Refusal> {
        let accepted = self.turn.judge(line)?;
        let broke_condition = self.foe.open_condition().is_some_and(|it| !accepted.expression.keeps(it));
        let points = accepted.expression.points();
        self.foe.condition_broken |= broke_condition;
        self.turn.accepted.push(accepted);
        Ok(Event::Accepted { points, broke_condition })
    }

    pub(crate) fn stat(&self, upgrade: Upgrade) -> u64 {
        self.player.stat(&self.book, upgrade, 0)
    }

    pub(crate) fn turn_millis(&self) -> Option<u64> {
        let seconds = u64::from(self.foe.kind.seconds) + self.stat(Upgrade::Time);
        (self.mode == Mode::Timed).then_some(seconds * 1_000)
    }

    pub(crate) fn millis_left(&self) -> Option<u64> {
        Some(self.turn_millis()?.saturating_sub(self.turn.spent_millis))
    }

    pub(crate) fn time_percent(&self) -> u64 {
        let most = u64::from(self.book.player.early_strike_percent - 100);
        let times = self.millis_left().zip(self.turn_millis());
        100 + times.map_or(0, |(left, all)| (most * left + all / 2) / all)
    }

    pub(crate) fn damage_now(&self) -> u64 {
        scale(self.base_damage(), &[self.stat(Upgrade::Atk), self.time_percent()])
    }

    pub(crate) fn threat(&self) -> [u64; 2] {
        let roll = self.book.enemy_roll_percent;
        [roll.min, roll.max].map(|roll| self.enemy_damage(roll.into()))
    }

    fn base_damage(&self) -> u64 {
        self.turn.points() * u64::from(self.book.player.damage_per_point)
    }

    fn enemy_damage(&self, roll_percent: u64) -> u64 {
        scale(self.foe.kind.damage.into(), &[roll_percent, self.foe.atk_percent])
    }

    fn clash(&mut self, deal: Deal, rng: &mut Rng) -> Event {
        let roll_percent = rng.random_range(self.book.enemy_roll_percent.range()).into();
        let enemy_damage = self.enemy_damage(roll_percent);
        let points = self.turn.points();
        let critical = rng.random_range(0..100) < self.stat(Upgrade::Luck) && points > 0;
        let critical_percent = if critical { self.book.player.critical_percent } else { 100 };
        let player_damage = scale(self.damage_now(), &[critical_percent.into()]);
        let (base_damage, time_percent) = (self.base_damage(), self.time_percent());
        let keeps = |it: &Expression| self.foe.open_condition().is_none_or(|condition| it.keeps(condition));
        let solution = (points == 0).then(|| deal.solutions().find(keeps)).flatten();

        let hurt = self.offset(player_damage, enemy_damage);
        self.turn = Turn::default();
        Event::Clashed(Box::new(Clash {
            target: deal.target,
            solution,
            roll_percent,
            enemy_damage,
            points,
            base_damage,
            time_percent,
            critical,
            player_damage,
            hurt,
            payout: None,
        }))
    }

    fn offset(&mut self, player_damage: u64, enemy_damage: u64) -> Hurt {
        let difference = u128::from(player_damage.abs_diff(enemy_damage));
        let reduced = |def_percent: u64| {
            let def_percent = u128::from(def_percent);
            u64::try_from((difference * 100 + def_percent / 2) / def_percent).unwrap_or(u64::MAX).max(1)
        };
        match player_damage.cmp(&enemy_damage) {
            Ordering::Equal => Hurt::Nobody,
            Ordering::Less => {
                let lost = reduced(self.stat(Upgrade::Def));
                self.player.hp = self.player.hp.saturating_sub(lost);
                Hurt::Player(lost)
            }
            Ordering::Greater => {
                let lost = reduced(self.foe.kind.def_percent.into());
                self.foe.hp = self.foe.hp.saturating_sub(lost);
                Hurt::Enemy(lost)
            }
        }
    }
}

/// The product of `value` and `percents`, rounded. It stops at the largest number, and never overflows.
fn scale(value: u64, percents: &[u64]) -> u64 {
    let divisor = 100_u128.pow(percents.len() as u32);
    let product = percents.iter().fold(u128::from(value), |product, &it| product.saturating_mul(it.into()));
    u64::try_from(product.saturating_add(divisor / 2) / divisor).unwrap_or(u64::MAX)
}
