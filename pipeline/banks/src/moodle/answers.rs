//! A task's answers in the terms that Moodle XML and GIFT share.

use pokelenny_pack::{Multiple, Number, RichText, Typed};

use crate::loss::Loss;

/// Each choice with its share of the marks. Moodle imports only the shares in its own list, which has those for
/// up to ten right choices.
pub(crate) fn weights(task: &Multiple) -> impl Iterator<Item = (&RichText, String)> {
    let count = task.key.len();
    task.choices.iter().enumerate().map(move |(index, choice)| {
        let share = match task.key.iter().position(|&it| it == index) {
            None => -100.0,
            Some(_) if count <= 10 => 100.0 / count as f64,
            Some(nth) if nth + count < 20 => 10.0,
            Some(_) => 5.0,
        };
        (choice, format!("{share:.5}").trim_end_matches('0').trim_end_matches('.').to_owned())
    })
}

/// The accepted answers, in which Moodle takes a bare `*` for a wildcard.
pub(crate) fn accepted(task: &Typed) -> impl Iterator<Item = String> {
    task.accepted.iter().map(|it| if task.wildcards { it.clone() } else { it.replace('*', "\\*") })
}

/// The value and the tolerance, with only the signs that Moodle reads in a number.
pub(crate) fn decimals(task: &Number, losses: &mut Vec<Loss>) -> [String; 2] {
    let is_plain = |text: &str| text.parse::<f64>().is_ok() && !text.starts_with('+');
    let standard = |text: &str| match text.trim() {
        "" => "0".to_owned(),
        text if is_plain(text) => text.to_owned(),
        text => Number::standard(text).unwrap_or(text.to_owned()),
    };
    let rounded = |text: &str| match text.split_once('/') {
        Some((above, below)) => Some(above.parse::<f64>().ok()? / below.parse::<f64>().ok()?),
        None => text.parse().ok(),
    };
    let written = [standard(&task.value), standard(&task.tolerance)];
    match written.each_ref().map(|it| rounded(it)) {
        _ if task.value.trim().is_empty() => Default::default(),
        [Some(value), Some(tolerance)] if written.iter().any(|it| it.contains('/')) => {
            losses.push(Loss::ENDLESS_NUMBER);
            [value, tolerance.max(value.abs() / 1000.0)].map(|it| it.to_string())
        }
        _ => written,
    }
}

/// The characters of `text`, if Moodle's plain format keeps all of it. That trims what it reads.
pub(crate) fn literal(text: &RichText) -> Option<String> {
    text.as_literal().filter(|it| !it.starts_with(char::is_whitespace))
}
