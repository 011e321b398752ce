//! The rules' refusals, in the player's language.

use pokelenny_rules::reaper::Flaw;
use pokelenny_rules::{quiz, reaper};
use pokelenny_words::tr;

pub(crate) fn quiz(refusal: quiz::Refusal) -> String {
    use quiz::Refusal;
    match refusal {
        Refusal::Wall => tr!("refusal-wall"),
        Refusal::Occupied(_) => tr!("refusal-occupied"),
        Refusal::Locked => tr!("refusal-locked"),
        Refusal::Guarded => tr!("refusal-guarded"),
        Refusal::Nobody => tr!("refusal-nobody"),
        Refusal::NoSuchChoice => tr!("refusal-no-such-choice"),
        Refusal::Unfinished => tr!("refusal-unfinished"),
        Refusal::NotANumber => tr!("refusal-not-a-number"),
        Refusal::TooLong => tr!("refusal-too-long"),
        _ => tr!("not-now"),
    }
    .to_owned()
}

pub(crate) fn reaper(refusal: reaper::Refusal) -> String {
    use reaper::Refusal;
    match refusal {
        Refusal::Flawed(it) => flaw(it),
        Refusal::Short(count) => tr!("shop-short", count),
        Refusal::Useless => tr!("shop-useless").to_owned(),
        _ => tr!("not-now").to_owned(),
    }
}

pub(crate) fn flaw(flaw: Flaw) -> String {
    match flaw {
        Flaw::Empty => tr!("flaw-empty").to_owned(),
        Flaw::TooLong => tr!("flaw-too-long").to_owned(),
        Flaw::Character(key) => tr!("flaw-character", key = key.to_string()),
        Flaw::Unbalanced => tr!("flaw-unbalanced").to_owned(),
        Flaw::MissingOperand => tr!("flaw-operand").to_owned(),
        Flaw::MissingOperator => tr!("flaw-operator").to_owned(),
        Flaw::NotDealt(number) => tr!("flaw-not-dealt", number),
        Flaw::UsedTwice(number) => tr!("flaw-used-twice", number),
        Flaw::DivisionByZero => tr!("flaw-zero").to_owned(),
        Flaw::WrongValue { value, target } => tr!("flaw-wrong-value", value = value.to_string(), target),
        Flaw::Padding => tr!("flaw-padding").to_owned(),
        Flaw::Repeat => tr!("flaw-repeat").to_owned(),
        _ => tr!("not-now").to_owned(),
    }
}
