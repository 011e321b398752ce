//! The dealer, and its guarantee of solutions.

use std::collections::BTreeMap;
use std::sync::Arc;

use pokelenny_pack::reaper::{Condition, ReaperRules, Recipe, Span};
use rand::Rng;
use rand::seq::{IndexedRandom, IteratorRandom};

use super::Deal;

/// The distinct solutions that every deal has.
const WAYS: usize = 3;
/// The dealer looks for them only among expressions that a player could find in time.
const SHORT: usize = 4;
/// Random deals that are tried before one is built.
const ATTEMPTS: usize = 3;

/// Data that has passed its checks, ready to deal from. It dereferences to the data.
#[derive(Debug)]
pub struct Rulebook {
    rules: ReaperRules,
    recipes: BTreeMap<u32, Vec<Recipe>>,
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
        if !rules.faults().is_empty() {
            return None;
        }
        let highest = rules.enemies.iter().chain(&rules.bosses).map(|enemy| enemy.targets.max).max()?;
        let mut recipes = BTreeMap::<u32, Vec<Recipe>>::new();
        Recipe::for_each(rules.operands, |made, recipe| {
            if made <= highest + rules.growth.targets_cap {
                recipes.entry(made).or_default().push(recipe);
            }
        });
        Some(Arc::new(Self { rules: rules.clone(), recipes }))
    }

    /// Deals one of `targets`, with three solutions or more, of which one has at most three operands and
    /// keeps `condition`. That is possible for the targets of every [`Foe`](super::Foe) of this book.
    pub fn deal(&self, targets: Span, condition: Option<&Condition>, rng: &mut impl Rng) -> Option<Deal> {
        let keeps = |recipe: &&Recipe| condition.is_none_or(|it| recipe.keeps(it));
        let (&target, recipes) = (self.recipes.range(targets.min..))
            .take_while(|&(&target, _)| target <= targets.max)
            .filter(|(_, recipes)| recipes.iter().any(|it| keeps(&it)))
            .choose(rng)?;
        let recipes: Vec<&Recipe> = recipes.iter().filter(keeps).collect();
        for _ in 0..ATTEMPTS {
            let deal = self.fill(target, recipes.choose(rng)?.operands().to_vec(), rng)?;
            // The target among the operands would look like an answer, and is none.
            if !deal.operands.contains(&target) && deal.solutions_up_to(SHORT).nth(WAYS - 1).is_some() {
                return Some(deal);
            }
        }
        self.build(target, recipes.choose(rng)?, rng)
    }

    /// Adds two operands that differ by 1: the recipe times their difference, and over it, are two more ways.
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
        Some(Deal { target, operands: operands.try_into().ok()? })
    }
}
