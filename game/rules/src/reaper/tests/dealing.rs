use std::collections::BTreeSet;

use pokelenny_pack::reaper::{Condition, Operator, Recipe};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use rand::SeedableRng;

use super::super::form::Form;
use super::*;

/// Every expression with all of `operands`, in every order and grouping. It shares nothing with the solver.
fn every_expression(operands: &[u32]) -> Vec<Expression> {
    if let [operand] = operands {
        return vec![Expression::operand(*operand)];
    }
    let mut all = Vec::new();
    for chosen in 1..(1 << operands.len()) - 1 {
        let rights = every_expression(&pick(operands, !chosen));
        for left in every_expression(&pick(operands, chosen)) {
            for (right, operator) in rights.iter().flat_map(|right| Operator::ALL.map(|it| (right, it))) {
                all.push(left.clone().join(operator, right.clone()));
            }
        }
    }
    all
}

fn pick(operands: &[u32], chosen: u32) -> Vec<u32> {
    (0..operands.len()).filter(|index| chosen >> index & 1 == 1).map(|index| operands[index]).collect()
}

fn brute_force(deal: Deal, size: u32) -> impl Iterator<Item = Expression> {
    (0..64_u32)
        .filter(move |chosen| chosen.count_ones() == size)
        .flat_map(move |chosen| every_expression(&pick(&deal.operands, chosen)))
        .filter(move |it| it.value() == Some(deal.target.into()))
        .filter(move |it| deal.counted(it.clone()).as_ref() == Some(it))
}

fn assert_guarantee(deal: Deal, condition: Option<&Condition>) {
    assert!(deal.operands.is_sorted_by(|a, b| a < b), "{deal:?}");
    let mut short = brute_force(deal, 2).chain(brute_force(deal, 3));
    assert!(short.any(|it| condition.is_none_or(|condition| it.keeps(condition))), "{deal:?} {condition:?}");
    let mut forms = BTreeSet::new();
    let mut ways = (2..=6).flat_map(|size| brute_force(deal, size)).filter(|it| forms.insert(Form::of(it)));
    assert!(ways.nth(2).is_some(), "{deal:?}");
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 100, rng_seed: RngSeed::Fixed(5), ..ProptestConfig::default() })]

    #[test]
    fn every_shipped_deal_keeps_the_guarantee(seed: u64, level in 1..=80_u32) {
        let book = Rulebook::new(&shipped()).unwrap();
        let mut rng = crate::rng::Rng::seed_from_u64(seed);
        for level in [level, level * book.boss_every] {
            let foe = Foe::draw(&book, level, Some(&book.enemies[1]), &mut rng);
            let deal = book.deal(foe.targets, foe.condition.as_ref(), &mut rng).unwrap();
            prop_assert!(foe.targets.range().contains(&deal.target));
            prop_assert!(deal.operands.iter().all(|it| book.operands.range().contains(it)));
            assert_guarantee(deal, foe.condition.as_ref());
        }
    }

    #[test]
    fn whatever_passes_the_checks_can_be_dealt(seed: u64, low in 2..15_u32, more in 5..16_u32, target in 1..400_u32) {
        let mut rules = shipped();
        (rules.operands, rules.growth.targets_step) = ([low, low + more].into(), 0);
        rules.conditions = vec![rules.conditions[seed as usize % rules.conditions.len()].clone()];
        for enemy in rules.enemies.iter_mut().chain(&mut rules.bosses) {
            enemy.targets = [target, target + 1].into();
        }
        if let Some(book) = Rulebook::new(&rules) {
            let mut rng = crate::rng::Rng::seed_from_u64(seed);
            let deal = book.deal(book.enemies[0].targets, book.conditions.first(), &mut rng);
            assert_guarantee(deal.unwrap(), book.conditions.first());
        }
    }
}

#[test]
fn the_last_resort_keeps_the_guarantee_for_every_recipe_of_the_narrowest_range() {
    let mut rules = shipped();
    (rules.operands, rules.growth.targets_step, rules.conditions) = ([2, 9].into(), 0, Vec::new());
    rules.strict = false;
    let (book, mut rng) = (Rulebook::new(&rules).unwrap(), crate::rng::Rng::seed_from_u64(1));
    Recipe::for_each(rules.operands, |target, recipe| {
        let deal = book.build(target, &recipe, &mut rng).unwrap();
        assert_eq!(deal.solutions().take(3).filter(|it| deal.check(&it.to_string()).is_ok()).count(), 3);
    });
}

#[test]
fn the_solver_finds_what_brute_force_finds_shortest_first() {
    let found: Vec<_> = DEAL.solutions_up_to(4).collect();
    assert!(found.is_sorted_by_key(Expression::points));
    let expected: BTreeSet<_> =
        (2..=4).flat_map(|size| brute_force(DEAL, size)).map(|it| Form::of(&it)).collect();
    assert_eq!(found.len(), expected.len());
    assert_eq!(found.iter().map(Form::of).collect::<BTreeSet<_>>(), expected);
    assert!(DEAL.solutions().all(|it| DEAL.check(&it.to_string()).is_ok()));
}
