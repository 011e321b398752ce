//! The dealer, and its guarantee of solutions.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use pokelenny_pack::Thing;
use pokelenny_pack::reaper::{Condition, ReaperRules, Recipe, Span};
use rand::Rng;
use rand::seq::{IndexedRandom, IteratorRandom, SliceRandom};

use super::Deal;

/// The distinct solutions that every deal has.
const WAYS: usize = 3;
/// The dealer looks for them only among expressions that a player could find in time.
const SHORT: usize = 4;
/// Random deals that are tried before one is built.
const ATTEMPTS: usize = 3;
/// Under strict rules: the targets that are tried before the dealer settles for padded ways.
const TARGETS: usize = 12;

/// Data that has passed its checks, ready to deal from. It dereferences to the data.
#[derive(Debug)]
pub struct Rulebook {
    rules: ReaperRules,
    recipes: BTreeMap<u32, Vec<Recipe>>,
    pub(super) is_duel: bool,
}

impl std::ops::Deref for Rulebook {
    type Target = ReaperRules;

    fn deref(&self) -> &ReaperRules {
        &self.rules
    }
}

impl Rulebook {
    /// Prepares `rules`, unless they have [faults](ReaperRules::faults).
    pub fn new(rules: &ReaperRules) -> Option<Arc<Self>> {
        rules.faults().is_empty().then(|| Self::prepare(rules.clone(), false))?
    }

    /// The rules of `player`'s fight with `duellist`, who has the strength of the first enemy.
    pub(crate) fn for_duel(rules: &ReaperRules, duellist: &Thing, player: &str) -> Option<Arc<Self>> {
        let (mut rules, mut enemy) = (rules.clone(), rules.enemies.first()?.clone());
        (enemy.name, enemy.targets, enemy.seconds) =
            (duellist.name.clone(), duellist.targets, duellist.seconds);
        (enemy.greeting, enemy.parting) = (String::new(), String::new());
        (rules.enemies, rules.bosses, rules.boss_every) = (vec![enemy], Vec::new(), u32::MAX);
        (rules.player.name, rules.strict) = (player.to_owned(), true);
        Self::prepare(rules, true)
    }

    fn prepare(rules: ReaperRules, is_duel: bool) -> Option<Arc<Self>> {
        let highest = rules.enemies.iter().chain(&rules.bosses).map(|enemy| enemy.targets.max).max()?;
        let mut recipes = BTreeMap::<u32, Vec<Recipe>>::new();
        Recipe::for_each(rules.operands, |made, recipe| {
            if made <= highest + rules.growth.targets_cap {
                recipes.entry(made).or_default().push(recipe);
            }
        });
        Some(Arc::new(Self { rules, recipes, is_duel }))
    }

    /// Deals one of `targets`, with three solutions or more, of which one has at most three operands and
    /// keeps `condition`. That is possible for the targets of every [`Foe`](super::Foe) of this book.
    pub fn deal(&self, targets: Span, condition: Option<&Condition>, rng: &mut impl Rng) -> Option<Deal> {
        let keeps = |recipe: &&Recipe| condition.is_none_or(|it| recipe.keeps(it));
        // The target among the operands would look like an answer, and is none.
        let is_fair = |deal: &Deal, operands| {
            !deal.operands.contains(&deal.target) && deal.solutions_up_to(operands).nth(WAYS - 1).is_some()
        };
        let mut targets_left = if self.strict { TARGETS } else { 0 };
        loop {
            let (&target, recipes) = (self.recipes.range(targets.min..))
                .take_while(|&(&target, _)| target <= targets.max)
                .filter(|(_, recipes)| recipes.iter().any(|it| keeps(&it)))
                .choose(rng)?;
            let recipes: Vec<&Recipe> = recipes.iter().filter(keeps).collect();
            for _ in 0..ATTEMPTS {
                let deal = self.fill(target, recipes.choose(rng)?.operands().to_vec(), rng)?;
                if is_fair(&deal, SHORT) {
                    return Some(deal);
                }
            }
            if targets_left == 0 {
                return self.build(target, recipes.choose(rng)?, rng);
            }
            targets_left -= 1;
            // A narrow range far from 0 has few short ways, so the later tries allow longer ones.
            let operands = if targets_left < TARGETS / 2 { Deal::OPERANDS } else { SHORT };
            let deal = self.split(target, recipes.choose(rng)?, rng)?;
            if is_fair(&deal, operands) {
                return Some(deal);
            }
        }
    }

    /// Adds an operand and two others, each of which it makes one of the recipe's with, by a sum or a difference.
    /// Writing that in the recipe's operand's place is another way. Where the range has none such, it adds any.
    fn split(&self, target: u32, recipe: &Recipe, rng: &mut impl Rng) -> Option<Deal> {
        let taken = recipe.operands();
        let is_free = |it: &u32| self.operands.range().contains(it) && *it != target && !taken.contains(it);
        let mut shared: Vec<u32> = self.operands.range().filter(is_free).collect();
        shared.shuffle(rng);
        let added = shared.into_iter().find_map(|shared| {
            let partners = taken.iter().flat_map(|it| [it + shared, it.abs_diff(shared)]);
            let partners: BTreeSet<u32> = partners.filter(|it| is_free(it) && *it != shared).collect();
            (partners.len() >= 2).then(|| [partners.into_iter().sample(rng, 2), vec![shared]].concat())
        });
        self.fill(target, [taken, &added.unwrap_or_default()].concat(), rng)
    }

    /// Adds two operands that differ by 1: the recipe times their difference, and over it, are two more ways,
    /// though padded ones.
    pub(super) fn build(&self, target: u32, recipe: &Recipe, rng: &mut impl Rng) -> Option<Deal> {
        let taken = recipe.operands();
        let is_free = |low: &u32| !taken.contains(low) && !taken.contains(&(low + 1));
        let low = (self.operands.min..self.operands.max).filter(is_free).choose(rng)?;
        self.fill(target, [taken, &[low, low + 1]].concat(), rng)
    }

    fn fill(&self, target: u32, mut operands: Vec<u32>, rng: &mut impl Rng) -> Option<Deal> {
        let free = self.operands.range().filter(|it| *it != target && !operands.contains(it));
        operands.extend(free.sample(rng, Deal::OPERANDS - operands.len()));
        operands.sort_unstable();
        Some(Deal { target, operands: operands.try_into().ok()?, is_strict: self.strict })
    }
}
