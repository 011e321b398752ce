//! The end of a turn, at which the two damages meet.

use super::Expression;

/// Every number of a turn's end, in the order in which the rules apply them.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Clash {
    /// The turn's last target.
    pub target: u32,
    /// A short way to make it, if the player found none.
    pub solution: Option<Expression>,
    /// The enemy's random multiplier.
    pub roll_percent: u64,
    /// Its base damage, times that multiplier, times its Atk.
    pub enemy_damage: u64,
    /// The points of the accepted expressions.
    pub points: u64,
    /// The player's base damage.
    pub base_damage: u64,
    /// The player's time multiplier.
    pub time_percent: u64,
    /// Whether it is a critical hit.
    pub critical: bool,
    /// The base damage, times Atk, the time multiplier and any critical hit.
    pub player_damage: u64,
    /// Who dealt less, and what that cost them.
    pub hurt: Hurt,
    /// What the level paid, if the enemy fell.
    pub payout: Option<Payout>,
}

/// The HP that a clash took: the difference of the damages, divided by the loser's Def, and at least 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hurt {
    /// The damages were equal.
    Nobody,
    /// The player dealt less.
    Player(u64),
    /// The enemy dealt less.
    Enemy(u64),
}

/// The coins for a cleared level.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Payout {
    /// For the enemy.
    pub coins: u32,
    /// For keeping its bonus condition.
    pub bonus: u32,
}
