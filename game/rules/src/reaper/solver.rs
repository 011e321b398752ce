//! The distinct solutions of a deal, shortest first.

use std::cell::OnceCell;
use std::collections::BTreeSet;

use pokelenny_pack::reaper::Operator::{self, Add, Divide, Multiply, Subtract};

use super::form::Form;
use super::{Deal, Expression, Fraction};

/// A set of a deal's operands, one bit each.
type Hand = usize;
const HANDS: usize = 1 << Deal::OPERANDS;

impl Deal {
    /// The distinct expressions that make the target, shortest first. Each is found only when asked for.
    ///
    /// Those that multiply or divide a zero are left out, and under strict rules all that are padded.
    pub fn solutions(&self) -> impl Iterator<Item = Expression> + use<> {
        self.solutions_up_to(Self::OPERANDS)
    }

    pub(super) fn solutions_up_to(&self, operands: usize) -> impl Iterator<Item = Expression> + use<> {
        let solver = Solver { operands: self.operands, made: [const { OnceCell::new() }; HANDS] };
        let (deal, target) = (*self, self.target.into());
        let mut seen = BTreeSet::new();
        (2..=operands)
            .flat_map(|size| (0..HANDS).filter(move |hand| hand.count_ones() as usize == size))
            .flat_map(move |hand| {
                let mut found = Vec::new();
                solver.find(hand, target, &mut |expression| found.push(expression));
                found
            })
            .filter(move |expression| seen.insert(Form::of(expression)))
            .filter(move |expression| deal.counted(expression.clone()).as_ref() == Some(expression))
    }
}

struct Solver {
    operands: [u32; Deal::OPERANDS],
    /// By hand, all that it makes. Only hands of up to three operands are ever listed.
    made: [OnceCell<Vec<(Fraction, Expression)>>; HANDS],
}

impl Solver {
    /// Visits the expressions that make `target` from all of `hand`.
    ///
    /// It lists what the smaller part of the hand makes, and works out what the larger part has to make.
    fn find(&self, hand: Hand, target: Fraction, visit: &mut dyn FnMut(Expression)) {
        if let Some(operand) = self.single(hand) {
            if target == operand.into() {
                visit(Expression::operand(operand));
            }
            return;
        }
        for (small, large) in splits(hand) {
            for (value, part) in self.made(small) {
                let mut seek = |needed: Option<Fraction>, operator: Operator, part_first: bool| {
                    let multiplies = matches!(operator, Multiply | Divide);
                    if let Some(needed) = needed.filter(|it| !(multiplies && it.is_zero())) {
                        self.find(large, needed, &mut |rest| {
                            let part = part.clone();
                            visit(if part_first {
                                part.join(operator, rest)
                            } else {
                                rest.join(operator, part)
                            });
                        });
                    }
                };
                seek(target.apply(Subtract, *value), Add, false);
                seek(target.apply(Add, *value), Subtract, false);
                seek(value.apply(Subtract, target), Subtract, true);
                seek(target.apply(Divide, *value), Multiply, false);
                seek(target.apply(Multiply, *value), Divide, false);
                seek(value.apply(Divide, target), Divide, true);
            }
        }
    }

    fn made(&self, hand: Hand) -> &[(Fraction, Expression)] {
        self.made[hand].get_or_init(|| {
            let mut made = Vec::from_iter(self.single(hand).map(|it| (it.into(), Expression::operand(it))));
            for (small, large) in splits(hand) {
                for a in self.made(small) {
                    for b in self.made(large) {
                        let joins = Operator::ALL.map(|it| (b, it, a)).into_iter();
                        let joins = joins.chain([(a, Subtract, b), (a, Divide, b)]);
                        made.extend(joins.filter_map(|(left, operator, right)| {
                            Some((
                                left.0.apply(operator, right.0)?,
                                left.1.clone().join(operator, right.1.clone()),
                            ))
                        }));
                    }
                }
            }
            made
        })
    }

    fn single(&self, hand: Hand) -> Option<u32> {
        hand.is_power_of_two().then(|| self.operands[hand.trailing_zeros() as usize])
    }
}

/// Each way to part a hand in two, with the smaller part first.
fn splits(hand: Hand) -> impl Iterator<Item = (Hand, Hand)> {
    std::iter::successors(Some(hand), move |part| Some((part - 1) & hand).filter(|&next| next != 0))
        .map(move |part| (part, hand ^ part))
        .filter(|(small, large)| (small.count_ones(), small) < (large.count_ones(), large))
}
