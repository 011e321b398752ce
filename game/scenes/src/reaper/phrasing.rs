//! Numbers and rules, put into words.

use pokelenny_pack::reaper::{Condition, Operator, Parity};
use pokelenny_words::tr;

use crate::ui::grouped;

/// A percentage as a multiplier: `1.25`.
pub(super) fn factor(percent: u64) -> String {
    format!("{}{}{:02}", grouped(percent / 100), tr!("language-decimal"), percent % 100)
}

/// `19–35`, or one number if both are the same.
pub(super) fn range([least, most]: [u64; 2]) -> String {
    if least == most { grouped(least) } else { format!("{}–{}", grouped(least), grouped(most)) }
}

/// `text` with spaces at which no line breaks.
pub(super) fn unbroken(text: &str) -> String {
    text.replace(' ', "\u{a0}")
}

/// What a condition asks. It is worked out from the constraint, so no edit can make it untrue.
pub(super) fn demand(condition: &Condition) -> String {
    let verb = |it: &Operator| match it {
        Operator::Add => tr!("demand-add"),
        Operator::Subtract => tr!("demand-subtract"),
        Operator::Multiply => tr!("demand-multiply"),
        Operator::Divide => tr!("demand-divide"),
    };
    let [forbidden, required] =
        [&condition.forbid, &condition.require].map(|it| it.iter().map(verb).map(str::to_owned));
    let parts = [
        forbidden
            .reduce(|first, second| tr!("demand-or", first, second))
            .map(|operations| tr!("demand-never", operations)),
        required
            .reduce(|first, second| tr!("demand-and", first, second))
            .map(|operations| tr!("demand-always", operations)),
        (condition.operands == Parity::Odd).then(|| tr!("demand-odd").to_owned()),
        (condition.operands == Parity::Even).then(|| tr!("demand-even").to_owned()),
    ];
    parts.into_iter().flatten().reduce(|first, second| tr!("demand-list", first, second)).unwrap_or_default()
}

/// One of `lines`, which are taken in turn.
pub(super) fn remark(lines: &[String], turn: u32) -> &str {
    lines.get(turn as usize % lines.len().max(1)).map_or("", String::as_str)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_demand_names_every_constraint() {
        let mut condition = Condition::default();
        condition.forbid = vec![Operator::Add, Operator::Subtract];
        (condition.require, condition.operands) = (vec![Operator::Divide], Parity::Even);
        assert_eq!(
            demand(&condition),
            "never add (+) or subtract (−), always divide (÷), use even numbers only"
        );
    }
}
