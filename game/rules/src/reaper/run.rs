//! One game of Reaper mode.

use std::sync::Arc;

use pokelenny_pack::reaper::Upgrade;
use rand::SeedableRng;

use super::fight::Fight;
use super::fighter::Fighter;
use super::{Command, Event, Foe, Hurt, Mode, Payout, Phase, Refusal, Rulebook, Turn};
use crate::rng::Rng;

/// How well a run went. Scores are ordered by levels cleared, then by damage dealt.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Score {
    /// Levels cleared.
    pub levels: u32,
    /// The damage that got through to enemies.
    pub damage: u64,
}

/// The whole state of a game. Only [`Run::apply`] changes it.
#[derive(Clone, Debug)]
pub struct Run {
    pub(super) rng: Rng,
    pub(super) level: u32,
    pub(super) coins: u64,
    pub(super) damage_dealt: u64,
    /// This level's fight. In the shop it is the one just won.
    pub(super) fight: Fight,
}

impl Run {
    /// A run that is ready for the first turn of level 1.
    pub fn new(book: Arc<Rulebook>, mode: Mode, seed: u64) -> Self {
        let mut rng = Rng::seed_from_u64(seed);
        let (player, foe) = (Fighter::new(&book), Foe::draw(&book, 1, None, &mut rng));
        Self { rng, level: 1, coins: 0, damage_dealt: 0, fight: Fight::new(book, mode, player, foe) }
    }

    /// Carries out a command. A refusal changes nothing.
    pub fn apply(&mut self, command: Command<'_>) -> Result<Event, Refusal> {
        match (command, self.phase()) {
            (Command::Buy(upgrade), Phase::Shop) => self.buy(upgrade),
            (Command::NextLevel, Phase::Shop) => {
                let Fight { book, foe, .. } = &mut self.fight;
                self.level = self.level.saturating_add(1);
                *foe = Foe::draw(book, self.level, Some(&foe.kind), &mut self.rng);
                Ok(Event::LevelBegan)
            }
            _ => {
                let mut event = self.fight.apply(command, &mut self.rng)?;
                if let Event::Clashed(clash) = &mut event
                    && let Hurt::Enemy(lost) = clash.hurt
                {
                    self.damage_dealt = self.damage_dealt.saturating_add(lost);
                    clash.payout = (self.foe().hp == 0 && !self.is_duel()).then(|| self.pay());
                }
                Ok(event)
            }
        }
    }

    fn pay(&mut self) -> Payout {
        let rates = &self.fight.book.coins;
        let coins = if self.fight.foe.is_boss { rates.boss } else { rates.enemy };
        let bonus = self.fight.foe.open_condition().map_or(0, |_| rates.condition);
        self.coins = self.coins.saturating_add(u64::from(coins + bonus));
        Payout { coins, bonus }
    }

    fn buy(&mut self, upgrade: Upgrade) -> Result<Event, Refusal> {
        self.can_buy(upgrade)?;
        if upgrade == Upgrade::Hp {
            self.fight.player.hp = self.hp_after_upgrade();
        }
        self.coins -= self.price(upgrade);
        self.fight.player.bought.insert(upgrade, self.bought(upgrade).saturating_add(1));
        Ok(Event::Bought(upgrade))
    }

    /// What the run is waiting for.
    pub fn phase(&self) -> Phase {
        match (self.fight.player.hp, self.fight.foe.hp, self.fight.turn.deal) {
            (0, _, _) => Phase::GameOver,
            (_, 0, _) => Phase::Shop,
            (_, _, None) => Phase::Ready,
            (_, _, Some(_)) => Phase::Solving,
        }
    }

    /// Whether it is one fight within a quiz run, with no coins, shop or next level.
    pub fn is_duel(&self) -> bool {
        self.fight.book.is_duel
    }

    /// Whether either side of this level's fight has fallen.
    pub fn is_decided(&self) -> bool {
        matches!(self.phase(), Phase::Shop | Phase::GameOver)
    }

    /// The data that it is played by.
    pub fn book(&self) -> &Arc<Rulebook> {
        &self.fight.book
    }

    /// Whether it is timed.
    pub fn mode(&self) -> Mode {
        self.fight.mode
    }

    /// The level, from 1. In the shop it is the one just cleared.
    pub fn level(&self) -> u32 {
        self.level
    }

    /// The player's HP.
    pub fn hp(&self) -> u64 {
        self.fight.player.hp
    }

    /// Upgrade Coins in hand.
    pub fn coins(&self) -> u64 {
        self.coins
    }

    /// The level's enemy.
    pub fn foe(&self) -> &Foe {
        &self.fight.foe
    }

    /// The turn in progress, or the one about to begin.
    pub fn turn(&self) -> &Turn {
        &self.fight.turn
    }

    /// The score so far. Practice has none.
    pub fn score(&self) -> Option<Score> {
        let levels = self.level - u32::from(self.fight.foe.hp > 0);
        (self.fight.mode == Mode::Timed).then_some(Score { levels, damage: self.damage_dealt })
    }

    /// The length of a turn against this enemy, unless there is no timer.
    pub fn turn_millis(&self) -> Option<u64> {
        self.fight.turn_millis()
    }

    /// What is left of the turn, unless there is no timer.
    pub fn millis_left(&self) -> Option<u64> {
        self.fight.millis_left()
    }

    /// The time multiplier of a strike at this moment.
    pub fn time_percent(&self) -> u64 {
        self.fight.time_percent()
    }

    /// What the accepted expressions would deal if the player struck now, without a critical hit.
    pub fn damage_now(&self) -> u64 {
        self.fight.damage_now()
    }

    /// The least and the most that the enemy can deal in a turn.
    pub fn threat(&self) -> [u64; 2] {
        self.fight.threat()
    }

    /// How many times an upgrade has been bought.
    pub fn bought(&self, upgrade: Upgrade) -> u32 {
        self.fight.player.bought(upgrade)
    }

    /// The stat that an upgrade raises: the maximum of HP, a percentage, or seconds added to a turn.
    pub fn stat(&self, upgrade: Upgrade) -> u64 {
        self.fight.stat(upgrade)
    }

    /// That stat after one more purchase.
    pub fn stat_after(&self, upgrade: Upgrade) -> u64 {
        self.fight.player.stat(self.book(), upgrade, 1)
    }

    /// The player's HP after one more purchase of HP.
    pub fn hp_after_upgrade(&self) -> u64 {
        (self.fight.player.hp + u64::from(self.fight.book.shop.heal)).min(self.stat_after(Upgrade::Hp))
    }

    /// The coins that the next purchase of an upgrade costs.
    pub fn price(&self, upgrade: Upgrade) -> u64 {
        let offer = &self.fight.book.shop[upgrade];
        u64::from(offer.price) + u64::from(offer.price_step) * u64::from(self.bought(upgrade))
    }

    /// Whether the shop would sell an upgrade for the coins in hand.
    pub fn can_buy(&self, upgrade: Upgrade) -> Result<(), Refusal> {
        let untimed = upgrade == Upgrade::Time && self.fight.mode == Mode::Practice;
        match self.price(upgrade).saturating_sub(self.coins) {
            _ if untimed || self.stat_after(upgrade) == self.stat(upgrade) => Err(Refusal::Useless),
            0 => Ok(()),
            short => Err(Refusal::Short(short)),
        }
    }
}
