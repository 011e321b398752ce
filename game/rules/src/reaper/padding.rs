//! The core of an expression: what is left without the parts that change nothing.

use pokelenny_pack::reaper::Operator::{self, Add, Divide, Multiply, Subtract};

use super::expression::{Expression, Node, binding};
use super::form::Form;
use super::fraction::Fraction;

/// A term of a sum or a factor of a product. Its value is never negative.
#[derive(Clone)]
struct Part {
    expression: Expression,
    value: Fraction,
    /// Whether it is subtracted, or divided by.
    is_inverse: bool,
}

impl Expression {
    /// The same without terms that add up to 0 and factors that multiply to 1 or −1, at any depth. It has to
    /// have a positive value. One that has no such parts stays as it was written.
    pub(super) fn core(self) -> Self {
        let core = reduce(&self).map(|it| it.expression);
        core.filter(|it| it.points() < self.points()).unwrap_or(self)
    }
}

/// The core of the magnitude of `expression`, marked as inverse if its value is negative.
fn reduce(expression: &Expression) -> Option<Part> {
    let Node::Joined(joined) = &expression.0 else {
        return Some(Part { expression: expression.clone(), value: expression.value()?, is_inverse: false });
    };
    let is_sum = binding(joined.1) == binding(Add);
    let operators = if is_sum { [Add, Subtract] } else { [Multiply, Divide] };
    let is_negative = expression.value()?.is_negative();
    let mut parts = Vec::new();
    for (written, is_inverse) in flatten(expression, operators) {
        let reduced = reduce(written)?;
        let is_inverse = is_inverse ^ (is_sum && reduced.is_inverse != is_negative);
        // Without its padding, a term may turn out to be a sum, and a factor a product.
        for (inner, flips) in flatten(&reduced.expression, operators) {
            parts.push(Part {
                expression: inner.clone(),
                value: inner.value()?,
                is_inverse: is_inverse ^ flips,
            });
        }
    }
    // Of two cores of one size, the same is chosen in whatever order the parts were written.
    parts.sort_by_cached_key(|it| (it.is_inverse, Form::of(&it.expression)));
    let whole = join(&parts, usize::MAX, operators)?;
    let subsets =
        (1..(1 << parts.len()) - 1).filter(|&kept| value(&parts, kept, operators) == Some(whole.value));
    let core =
        subsets.filter_map(|kept| join(&parts, kept, operators)).min_by_key(|it| it.expression.points());
    Some(Part { is_inverse: is_negative, ..core.unwrap_or(whole) })
}

/// What `expression` joins with these operators, each with whether the second one applies to it.
fn flatten(expression: &Expression, operators: [Operator; 2]) -> Vec<(&Expression, bool)> {
    match &expression.0 {
        Node::Joined(joined) if operators.contains(&joined.1) => {
            let (left, flips) = (flatten(&joined.0, operators), joined.1 == operators[1]);
            let right =
                flatten(&joined.2, operators).into_iter().map(|(it, is_inverse)| (it, is_inverse ^ flips));
            left.into_iter().chain(right).collect()
        }
        _ => vec![(expression, false)],
    }
}

/// The first of the `parts` whose bits are in `kept`, and the rest. An expression cannot begin with an inverse.
fn chosen(parts: &[Part], kept: usize) -> Option<(&Part, impl Iterator<Item = &Part>)> {
    let mut chosen =
        parts.iter().enumerate().filter(move |(index, _)| kept >> index & 1 == 1).map(|(_, it)| it);
    Some((chosen.next().filter(|it| !it.is_inverse)?, chosen))
}

fn value(parts: &[Part], kept: usize, operators: [Operator; 2]) -> Option<Fraction> {
    let (first, mut rest) = chosen(parts, kept)?;
    rest.try_fold(first.value, |value, it| value.apply(operators[usize::from(it.is_inverse)], it.value))
}

fn join(parts: &[Part], kept: usize, operators: [Operator; 2]) -> Option<Part> {
    let (first, rest) = chosen(parts, kept)?;
    let expression = rest.fold(first.expression.clone(), |left, it| {
        left.join(operators[usize::from(it.is_inverse)], it.expression.clone())
    });
    Some(Part { expression, value: value(parts, kept, operators)?, is_inverse: false })
}
