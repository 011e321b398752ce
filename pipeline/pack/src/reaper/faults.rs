//! The checks of Reaper mode's data.

use std::cell::LazyCell;
use std::collections::BTreeSet;
use std::ops::RangeInclusive;

use super::recipe::{Reach, TOP_TARGET};
use super::{Condition, Enemy, Parity, ReaperRules, Span, Upgrade};
use crate::{is_safe_id, limits};

const MOST: u32 = 10_000;
/// The most enemies, bosses or conditions.
const LIST_LEN: usize = 100;
const OPERANDS: RangeInclusive<u32> = 2..=50;
/// Any three of this many numbers leave two that differ by 1, with which one solution becomes three.
const FEWEST_OPERANDS: u32 = 8;

impl ReaperRules {
    /// Each value that makes no sense: the path of its key, and what it has to be.
    ///
    /// Where there is none, every turn of every level can be dealt.
    pub fn faults(&self) -> Vec<(String, String)> {
        let mut faults = Faults::default();
        faults.player(self);
        faults.economy(self);
        faults.span("enemy_roll_percent", self.enemy_roll_percent, 1..=1_000);
        faults.number("growth.hp_percent", self.growth.hp_percent, 0..=100);
        faults.number("growth.atk_percent", self.growth.atk_percent, 1..=100);
        faults.number("growth.targets_step", self.growth.targets_step, 0..=100);
        faults.number("growth.targets_cap", self.growth.targets_cap, 0..=TOP_TARGET);
        faults.number("boss_every", self.boss_every, 2..=100);

        let reach = faults.operands(self.operands).then(|| Reach::new(self.operands));
        let mut ids = BTreeSet::new();
        for (list, enemies) in [("enemies", &self.enemies), ("bosses", &self.bosses)] {
            faults.list(list, enemies.len(), 1);
            for (index, enemy) in enemies.iter().take(LIST_LEN).enumerate() {
                let key = format!("{list}[{index}]");
                faults.id(&key, &enemy.id, &mut ids);
                faults.enemy(&key, enemy);
                faults.targets(&format!("{key}.targets"), enemy.targets, self, reach.as_ref());
            }
        }
        ids.clear();
        faults.list("conditions", self.conditions.len(), 0);
        for (index, condition) in self.conditions.iter().take(LIST_LEN).enumerate() {
            let key = format!("conditions[{index}]");
            faults.id(&key, &condition.id, &mut ids);
            faults.condition(&key, condition, self, reach.as_ref());
        }
        faults.0
    }

    /// For each of `duels`, what its targets have to be, unless all can be dealt. The rules have no fault.
    pub fn duel_faults(&self, duels: &[Span]) -> Vec<Option<String>> {
        let reach = LazyCell::new(|| Reach::new(self.operands));
        let fault = |&targets: &Span| {
            let mut faults = Faults::default();
            if faults.span("", targets, 1..=TOP_TARGET) {
                faults.dealt("", targets, 0, self.operands, &reach);
            }
            faults.0.pop().map(|(_, must_be)| must_be)
        };
        duels.iter().map(fault).collect()
    }
}

/// Each amount by which the targets are raised at some level.
fn shifts(rules: &ReaperRules) -> impl Iterator<Item = u32> {
    let step = rules.growth.targets_step;
    let cap = if step == 0 { 0 } else { rules.growth.targets_cap.min(TOP_TARGET) };
    (0..cap).step_by(step.max(1) as usize).chain([cap])
}

fn is_within(span: Span, range: &RangeInclusive<u32>) -> bool {
    span.min <= span.max && range.contains(&span.min) && range.contains(&span.max)
}

#[derive(Default)]
struct Faults(Vec<(String, String)>);

impl Faults {
    fn require(&mut self, holds: bool, key: &str, must_be: impl FnOnce() -> String) -> bool {
        if !holds {
            self.0.push((key.to_owned(), must_be()));
        }
        holds
    }

    fn number(&mut self, key: &str, value: u32, range: RangeInclusive<u32>) {
        self.require(range.contains(&value), key, || {
            format!("from {} to {}, not {value}", range.start(), range.end())
        });
    }

    fn span(&mut self, key: &str, span: Span, range: RangeInclusive<u32>) -> bool {
        self.require(is_within(span, &range), key, || {
            format!("two numbers from {} to {}, the lower first", range.start(), range.end())
        })
    }

    fn list(&mut self, key: &str, len: usize, fewest: usize) {
        self.require((fewest..=LIST_LEN).contains(&len), key, || format!("a list of {fewest} to {LIST_LEN}"));
    }

    fn name(&mut self, owner: &str, name: &str) {
        let fits = !name.trim().is_empty() && name.chars().count() <= limits::NAME_CHARS;
        self.require(fits, &format!("{owner}.name"), || format!("1 to {} characters", limits::NAME_CHARS));
    }

    fn line(&mut self, key: &str, line: &str) {
        let fits = line.chars().count() <= limits::LINE_CHARS;
        self.require(fits, key, || format!("at most {} characters", limits::LINE_CHARS));
    }

    fn id<'a>(&mut self, owner: &str, id: &'a str, taken: &mut BTreeSet<&'a str>) {
        self.require(is_safe_id(id) && taken.insert(id), &format!("{owner}.id"), || {
            "an id of its own, made of small letters, digits, - and _".to_owned()
        });
    }

    fn player(&mut self, ReaperRules { player, .. }: &ReaperRules) {
        self.name("player", &player.name);
        self.number("player.hp", player.hp, 1..=MOST);
        self.number("player.damage_per_point", player.damage_per_point, 1..=MOST);
        self.number("player.early_strike_percent", player.early_strike_percent, 100..=1_000);
        self.number("player.critical_percent", player.critical_percent, 100..=1_000);
        for (list, lines) in
            [("shop_lines", &player.shop_lines), ("game_over_lines", &player.game_over_lines)]
        {
            for (index, line) in lines.iter().enumerate() {
                self.line(&format!("player.{list}[{index}]"), line);
            }
        }
    }

    fn economy(&mut self, ReaperRules { coins, shop, .. }: &ReaperRules) {
        self.number("coins.enemy", coins.enemy, 0..=MOST);
        self.number("coins.boss", coins.boss, 0..=MOST);
        self.number("coins.condition", coins.condition, 0..=MOST);
        self.number("shop.heal", shop.heal, 0..=MOST);
        for upgrade in Upgrade::ALL {
            let (key, offer) = (format!("shop.{}", upgrade.key()), &shop[upgrade]);
            let most = if matches!(upgrade, Upgrade::Luck | Upgrade::Time) { 100 } else { MOST };
            self.name(&key, &offer.name);
            self.number(&format!("{key}.gain"), offer.gain, 1..=most);
            self.number(&format!("{key}.price"), offer.price, 1..=MOST);
            self.number(&format!("{key}.price_step"), offer.price_step, 1..=MOST);
        }
    }

    fn operands(&mut self, operands: Span) -> bool {
        self.span("operands", operands, OPERANDS)
            && self.require(operands.max - operands.min + 1 >= FEWEST_OPERANDS, "operands", || {
                format!("a range of at least {FEWEST_OPERANDS} numbers, such as [2, 9], to deal six from")
            })
    }

    fn enemy(&mut self, key: &str, enemy: &Enemy) {
        self.name(key, &enemy.name);
        self.line(&format!("{key}.greeting"), &enemy.greeting);
        self.line(&format!("{key}.parting"), &enemy.parting);
        self.number(&format!("{key}.hp"), enemy.hp, 1..=MOST);
        self.number(&format!("{key}.damage"), enemy.damage, 1..=MOST);
        self.number(&format!("{key}.atk_percent"), enemy.atk_percent, 1..=MOST);
        self.number(&format!("{key}.def_percent"), enemy.def_percent, 1..=MOST);
        self.number(&format!("{key}.seconds"), enemy.seconds, limits::TURN_SECONDS);
    }

    fn targets(&mut self, key: &str, targets: Span, rules: &ReaperRules, reach: Option<&Reach>) {
        let (true, Some(reach)) = (self.span(key, targets, 1..=TOP_TARGET), reach) else { return };
        self.dealt(key, targets, shifts(rules).last().unwrap_or(0), rules.operands, reach);
    }

    fn dealt(&mut self, key: &str, targets: Span, growth: u32, Span { min, max }: Span, reach: &Reach) {
        let Some(missing) = (targets.min..=targets.max + growth).find(|&it| !reach.has(it, None)) else {
            return;
        };
        let grown = if missing > targets.max { ", to which growth.targets_cap raises it," } else { "" };
        self.require(false, key, || {
            format!(
                "a range that can be dealt: {missing}{grown} cannot be made from three operands of {min} to \
                 {max} (narrow the targets or widen the operands)"
            )
        });
    }

    fn condition(&mut self, key: &str, condition: &Condition, rules: &ReaperRules, reach: Option<&Reach>) {
        self.name(key, &condition.name);
        let Condition { forbid, require, operands, .. } = condition;
        let constrains = !forbid.is_empty() || !require.is_empty() || *operands != Parity::Any;
        let sensible = self.require(constrains && forbid.len() + require.len() <= 4, key, || {
            "a constraint: up to four operators in forbid and require, or odd or even operands".to_owned()
        });
        let (true, Some(reach)) = (sensible, reach) else { return };
        let kept: Vec<u32> = (1..=TOP_TARGET).filter(|&it| reach.has(it, Some(condition))).collect();
        let has_one =
            |min: u32, max: u32| kept.get(kept.partition_point(|&it| it < min)).is_some_and(|&it| it <= max);
        let bosses = rules.bosses.iter().take(LIST_LEN).filter(|it| is_within(it.targets, &(1..=TOP_TARGET)));
        for Enemy { name, targets, .. } in bosses {
            let Some(shift) = shifts(rules).find(|it| !has_one(targets.min + it, targets.max + it)) else {
                continue;
            };
            let (min, max) = (targets.min + shift, targets.max + shift);
            self.require(false, key, || {
                format!(
                    "possible to keep: no three operands keep it and make a target of {name} ({min} to {max})"
                )
            });
            return;
        }
    }
}
