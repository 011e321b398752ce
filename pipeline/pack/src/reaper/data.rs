//! The types of Reaper mode's data.

use serde::{Deserialize, Serialize};

/// The enemies, scaling, shop and bonus conditions of Reaper mode.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct ReaperRules {
    /// Who the player is.
    pub player: Player,
    /// The image behind a fight.
    pub backdrop: String,
    /// The range from which operands are dealt.
    pub operands: Span,
    /// The range of the random multiplier on an enemy's damage.
    pub enemy_roll_percent: Span,
    /// How enemies grow with the level.
    pub growth: Growth,
    /// Every level that is a multiple of this has a boss.
    pub boss_every: u32,
    /// What a cleared level pays.
    pub coins: Coins,
    /// What coins buy.
    pub shop: Shop,
    /// Ordinary enemies. Level 1 has the first, and later levels draw among them.
    pub enemies: Vec<Enemy>,
    /// Bosses, in the order in which they come round.
    pub bosses: Vec<Enemy>,
    /// The bonus conditions, of which each boss draws one.
    pub conditions: Vec<Condition>,
    /// Whether padding and pausing earn nothing. Data that lacks it plays as it did before there was a choice.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub strict: bool,
}

impl ReaperRules {
    /// The keys of [`Pack::images`](crate::Pack::images) that the mode draws.
    pub fn images(&self) -> Vec<&str> {
        let enemies = self.enemies.iter().chain(&self.bosses).map(|enemy| enemy.art.as_str());
        let mut images: Vec<&str> = enemies.chain([self.player.art.as_str(), &self.backdrop]).collect();
        images.sort_unstable();
        images.dedup();
        images
    }
}

/// The whole numbers from `min` to `max`, both included. Files write it as `[min, max]`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "[u32; 2]", into = "[u32; 2]")]
pub struct Span {
    /// The lowest.
    pub min: u32,
    /// The highest.
    pub max: u32,
}

impl Span {
    /// The same numbers as a range.
    pub fn range(self) -> std::ops::RangeInclusive<u32> {
        self.min..=self.max
    }
}

impl From<[u32; 2]> for Span {
    fn from([min, max]: [u32; 2]) -> Self {
        Self { min, max }
    }
}

impl From<Span> for [u32; 2] {
    fn from(span: Span) -> Self {
        [span.min, span.max]
    }
}

/// The Reaper. Atk and Def start at 100%, and Luck at 0%.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Player {
    /// The name over the HP bar.
    pub name: String,
    /// The figure, facing right.
    pub art: String,
    /// HP at the start.
    pub hp: u32,
    /// Base damage for each point of a turn's expressions.
    pub damage_per_point: u32,
    /// The time multiplier with the whole time left. It falls to 100% with none.
    pub early_strike_percent: u32,
    /// The multiplier of a critical hit.
    pub critical_percent: u32,
    /// Remarks in the shop, taken in turn.
    #[serde(default)]
    pub shop_lines: Vec<String>,
    /// Remarks at the end of a game.
    #[serde(default)]
    pub game_over_lines: Vec<String>,
}

/// What each level adds to an enemy.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Growth {
    /// Compound growth of HP.
    pub hp_percent: u32,
    /// Compound growth of Atk.
    pub atk_percent: u32,
    /// What is added to both ends of the range of targets.
    pub targets_step: u32,
    /// The most that is ever added to them.
    pub targets_cap: u32,
}

/// Upgrade Coins for a cleared level.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Coins {
    /// For an ordinary enemy.
    pub enemy: u32,
    /// For a boss.
    pub boss: u32,
    /// Further coins for keeping a boss's bonus condition.
    pub condition: u32,
}

/// Something that the shop sells.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Upgrade {
    /// Raises the maximum of HP, and heals.
    Hp,
    /// Raises Atk, in percentage points.
    Atk,
    /// Raises Def, in percentage points.
    Def,
    /// Raises the chance of a critical hit, in percentage points.
    Luck,
    /// The Golden Stopwatch: adds seconds to every later turn.
    Time,
}

impl Upgrade {
    /// All of them, in the shop's order.
    pub const ALL: [Self; 5] = [Self::Hp, Self::Atk, Self::Def, Self::Luck, Self::Time];

    /// Its key in the shop's data.
    pub fn key(self) -> &'static str {
        match self {
            Self::Hp => "hp",
            Self::Atk => "atk",
            Self::Def => "def",
            Self::Luck => "luck",
            Self::Time => "time",
        }
    }
}

/// The offer for each [`Upgrade`], by which it can be indexed.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[expect(missing_docs, reason = "the offers are named after their upgrades")]
#[non_exhaustive]
pub struct Shop {
    pub hp: Offer,
    pub atk: Offer,
    pub def: Offer,
    pub luck: Offer,
    pub time: Offer,
    /// HP healed by a purchase of HP, up to the new maximum.
    pub heal: u32,
}

impl std::ops::Index<Upgrade> for Shop {
    type Output = Offer;

    fn index(&self, upgrade: Upgrade) -> &Offer {
        [&self.hp, &self.atk, &self.def, &self.luck, &self.time][upgrade as usize]
    }
}

impl std::ops::IndexMut<Upgrade> for Shop {
    fn index_mut(&mut self, upgrade: Upgrade) -> &mut Offer {
        match upgrade {
            Upgrade::Hp => &mut self.hp,
            Upgrade::Atk => &mut self.atk,
            Upgrade::Def => &mut self.def,
            Upgrade::Luck => &mut self.luck,
            Upgrade::Time => &mut self.time,
        }
    }
}

/// The terms on which an upgrade is sold.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Offer {
    /// The name that the player sees.
    pub name: String,
    /// What a purchase adds to the stat.
    pub gain: u32,
    /// Coins for the first purchase.
    pub price: u32,
    /// What each purchase adds to the price of the next.
    pub price_step: u32,
}

/// A kind of enemy, with its stats as they would be at level 1.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Enemy {
    /// Permanent id.
    pub id: String,
    /// The name that the player sees.
    pub name: String,
    /// The figure, facing left.
    pub art: String,
    /// Said before the fight; may be empty.
    #[serde(default)]
    pub greeting: String,
    /// Said when defeated; may be empty.
    #[serde(default)]
    pub parting: String,
    /// HP.
    pub hp: u32,
    /// Base damage.
    pub damage: u32,
    /// Multiplies the damage that it deals.
    pub atk_percent: u32,
    /// Divides the damage that it takes.
    pub def_percent: u32,
    /// The length of a turn.
    pub seconds: u32,
    /// The targets that it sets.
    pub targets: Span,
}

/// An operator of the calculator. Files write it as `"+"`, `"-"`, `"*"` or `"/"`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Operator {
    #[serde(rename = "+")]
    Add,
    #[serde(rename = "-", alias = "−")]
    Subtract,
    #[serde(rename = "*", alias = "×", alias = "x")]
    Multiply,
    #[serde(rename = "/", alias = "÷")]
    Divide,
}

impl Operator {
    /// All of them, in the calculator's order.
    pub const ALL: [Self; 4] = [Self::Add, Self::Subtract, Self::Multiply, Self::Divide];

    /// The sign that the player sees.
    pub fn sign(self) -> char {
        ['+', '−', '×', '÷'][self as usize]
    }
}

/// Which operands a bonus condition allows.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Parity {
    #[default]
    Any,
    Odd,
    Even,
}

/// An optional constraint on every expression of a boss fight.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Condition {
    /// Permanent id.
    pub id: String,
    /// The name that the player sees.
    pub name: String,
    /// Operators that no expression may have.
    #[serde(default)]
    pub forbid: Vec<Operator>,
    /// Operators that every expression must have.
    #[serde(default)]
    pub require: Vec<Operator>,
    /// The operands that expressions may have.
    #[serde(default)]
    pub operands: Parity,
}

impl Condition {
    /// Whether an expression that is written with these operands and operators keeps it.
    pub fn allows(&self, operands: &[u32], operators: &[Operator]) -> bool {
        let fits = |operand: &u32| match self.operands {
            Parity::Any => true,
            Parity::Odd => !operand.is_multiple_of(2),
            Parity::Even => operand.is_multiple_of(2),
        };
        operands.iter().all(fits)
            && self.require.iter().all(|it| operators.contains(it))
            && !self.forbid.iter().any(|it| operators.contains(it))
    }
}
