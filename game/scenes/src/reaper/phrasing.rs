//! Numbers and rules, put into words.

use pokelenny_pack::reaper::{Condition, Operator, Parity};

use crate::ui::grouped;

/// A percentage as a multiplier: `1.25`.
pub(super) fn factor(percent: u64) -> String {
    format!("{}.{:02}", grouped(percent / 100), percent % 100)
}

/// `1 coin`, `2 coins`.
pub(super) fn count(number: u64, noun: &str) -> String {
    format!("{} {noun}{}", grouped(number), if number == 1 { "" } else { "s" })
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
    let signs = |operators: &[Operator], joint: &str| {
        let verb = |it: &Operator| {
            format!("{} ({})", ["add", "subtract", "multiply", "divide"][*it as usize], it.sign())
        };
        operators.iter().map(verb).collect::<Vec<_>>().join(joint)
    };
    let parts = [
        (!condition.forbid.is_empty()).then(|| format!("never {}", signs(&condition.forbid, " or "))),
        (!condition.require.is_empty()).then(|| format!("always {}", signs(&condition.require, " and "))),
        (condition.operands == Parity::Odd).then(|| "use odd numbers only".to_owned()),
        (condition.operands == Parity::Even).then(|| "use even numbers only".to_owned()),
    ];
    parts.into_iter().flatten().collect::<Vec<_>>().join(", ")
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
