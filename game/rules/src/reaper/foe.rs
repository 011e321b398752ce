//! The enemy of a level.

use pokelenny_pack::reaper::{Condition, Enemy, Span};
use rand::seq::{IndexedRandom, IteratorRandom};

use super::Rulebook;
use crate::rng::Rng;

/// A kind of enemy, grown to a level.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Foe {
    /// Its name, art, lines, and the stats that do not grow.
    pub kind: Enemy,
    /// Whether it is a boss.
    pub is_boss: bool,
    /// HP left.
    pub hp: u64,
    /// HP at the start of the fight.
    pub max_hp: u64,
    /// Multiplies the damage that it deals.
    pub atk_percent: u64,
    /// The targets that it sets.
    pub targets: Span,
    /// A boss's bonus condition.
    pub condition: Option<Condition>,
    /// Whether an accepted expression has broken that condition.
    pub condition_broken: bool,
}

impl Foe {
    /// Draws the enemy of `level`, which is not of the `previous` kind if there is another.
    pub(super) fn draw(book: &Rulebook, level: u32, previous: Option<&Enemy>, rng: &mut Rng) -> Self {
        if level.is_multiple_of(book.boss_every) {
            let kind = &book.bosses[(level / book.boss_every - 1) as usize % book.bosses.len()];
            return Self::new(book, level, kind, book.conditions.choose(rng));
        }
        let other = previous.and_then(|it| book.enemies.iter().filter(|kind| kind.id != it.id).choose(rng));
        Self::new(book, level, other.unwrap_or(&book.enemies[0]), None)
    }

    pub(super) fn new(book: &Rulebook, level: u32, kind: &Enemy, condition: Option<&Condition>) -> Self {
        let (growth, steps) = (&book.growth, level - 1);
        let hp = compound(kind.hp, growth.hp_percent, steps);
        let shift = growth.targets_step.saturating_mul(steps).min(growth.targets_cap);
        Self {
            kind: kind.clone(),
            is_boss: level.is_multiple_of(book.boss_every),
            hp,
            max_hp: hp,
            atk_percent: compound(kind.atk_percent, growth.atk_percent, steps),
            targets: Span { min: kind.targets.min + shift, max: kind.targets.max + shift },
            condition: condition.cloned(),
            condition_broken: false,
        }
    }

    /// The bonus condition, while it can still pay.
    pub fn open_condition(&self) -> Option<&Condition> {
        self.condition.as_ref().filter(|_| !self.condition_broken)
    }
}

/// `base` after `steps` rises of `percent`, up to the largest number.
///
/// It squares by itself because `powi` may round differently from one platform to another.
fn compound(base: u32, percent: u32, steps: u32) -> u64 {
    let (mut value, mut factor) = (f64::from(base), f64::from(100 + percent) / 100.0);
    for bit in 0..u32::BITS {
        if steps >> bit & 1 == 1 {
            value *= factor;
        }
        factor *= factor;
    }
    value.round() as u64
}
