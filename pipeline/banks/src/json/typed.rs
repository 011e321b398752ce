//! Questions whose type says that they have no choices to pick: answers to type, numbers, gaps, pairs and orders.

use pokelenny_pack::{Gap, Gaps, Kind, Order, Task};
use serde_json::Value;

use super::fields::{Fields, MOST, text};
use crate::credit::{self, Answer};
use crate::draft::{Draft, Field, GAP};
use crate::heading::Heading;
use crate::keyed::open_task;
use crate::markup::Markup;
use crate::reason::Reason;
use crate::sheet::Type;
use crate::{answer, blanks};

/// The task of a question of the type `said`; `None` if it is one with choices after all.
pub(super) fn task(
    said: Option<Type>,
    fields: &Fields,
    keys: &[String],
    draft: &mut Draft,
) -> Option<Result<Task, Reason>> {
    if let Some(pairs) = pairs(fields, said == Some(Type::Exactly(Kind::Match))) {
        return Some(Ok(credit::matching(draft, &pairs)));
    }
    let has_choices = !fields.listed(|it| matches!(it, Heading::Choice(_) | Heading::Wrong)).is_empty();
    let accepted = fields
        .other(&["accepted", "acceptedanswers", "acceptableanswers", "accept"])
        .and_then(Value::as_array);
    // With no key, a list of `answers` has those that are right.
    let listed = fields.listed(|it| it == Heading::Answer);
    if has_choices || (!listed.is_empty() && !keys.is_empty()) {
        return None;
    }
    let is_right = |it: &&Value| it.as_object().is_none_or(|it| Fields::of(it).mark() == Some(true));
    let is_picked = listed.iter().any(|it| !is_right(it));
    let right: Vec<&Value> =
        listed.into_iter().chain(accepted.into_iter().flatten().take(MOST)).filter(is_right).collect();
    let texts: Vec<_> = keys.iter().cloned().chain(right.iter().map(|it| text(it))).collect();
    let fields_of =
        |texts: &[String]| texts.iter().map(|it| Field::new(it, Markup::Undeclared)).collect::<Vec<_>>();
    Some(match said {
        Some(Type::Exactly(Kind::Number)) => number(keys, &right, fields, draft),
        _ if is_picked => return None,
        Some(Type::Exactly(Kind::Order))
            if keys.len() > 1 && keys.iter().any(|it| it.parse::<u8>().is_err()) =>
        {
            Ok(Order::new(fields_of(keys).iter().map(|it| draft.rich(it)).collect()).into())
        }
        Some(Type::Exactly(Kind::Gaps)) if texts.len() > 1 && blanks_in(&draft.prompt.text).count() > 2 => {
            gaps(&texts, draft)
        }
        Some(Type::Exactly(Kind::Typed | Kind::Gaps) | Type::Short) | None
            if said.is_some() || accepted.is_some() =>
        {
            match &fields_of(&texts)[..] {
                [] => Err(Reason::NoKey),
                [only] => {
                    open_task(draft, only, (said == Some(Type::Exactly(Kind::Typed))).then_some(Kind::Typed))
                }
                several => answer::typed(several.iter().map(|it| draft.rich(it)))
                    .and_then(|it| blanks::typed(it.accepted, false))
                    .map(Task::from),
            }
        }
        _ => return None,
    })
}

/// The stretches of `prompt` around its blanks.
fn blanks_in(prompt: &str) -> impl Iterator<Item = &str> {
    let count = prompt.split("__").count();
    let stretches = prompt.split("__").map(|it| it.trim_start_matches('_')).enumerate();
    stretches.filter(move |(index, it)| !it.is_empty() || [0, count - 1].contains(index)).map(|it| it.1)
}

fn gaps(answers: &[String], draft: &mut Draft) -> Result<Task, Reason> {
    let stretches: Vec<_> = blanks_in(&draft.prompt.text).collect();
    if stretches.len() != answers.len() + 1 {
        return Err(Reason::Malformed(
            "its blanks and its answers differ in number",
            "give each blank one answer",
        ));
    }
    draft.prompt.text = stretches.join(GAP);
    let gaps = answers.iter().map(|it| blanks::typed([it], false).map(Gap::Typed));
    Ok(Gaps::new(gaps.collect::<Result<_, _>>()?).into())
}

/// A number from its key, or from answers that each have a value or a range.
fn number(keys: &[String], right: &[&Value], fields: &Fields, draft: &mut Draft) -> Result<Task, Reason> {
    let margin = fields.get(Heading::Tolerance).map(|it| format!(":{}", text(it))).unwrap_or_default();
    let written = |answer: &&Value| match answer["range"].as_array().map(Vec::as_slice) {
        Some([low, high]) => format!("{}..{}", text(low), text(high)),
        _ => text(answer) + &margin,
    };
    let mut texts: Vec<_> =
        keys.iter().map(|it| format!("{it}{margin}")).chain(right.iter().map(written)).collect();
    let start = |text: &String| credit::percent(text.split("..").next()?.split(':').next()?);
    let first = texts.first().map(start).ok_or(Reason::NoKey)?;
    // 3.14 and 3.1416 are one answer, rounded in two ways.
    let is_near = |it: &String| {
        first.zip(start(it)).is_some_and(|(first, it)| (first - it).abs() <= first.abs() / 1000.0)
    };
    let answers = |texts: &[String]| {
        texts.iter().map(|it| Answer::new(Field::new(it, Markup::Plain), true)).collect::<Vec<_>>()
    };
    if credit::number(&answers(&texts)).is_err() && texts.iter().all(is_near) {
        texts.truncate(1);
        draft
            .item
            .doubts
            .push("of several numbers that are nearly the same, only the first is accepted".to_owned());
    }
    let mut number = credit::number(&answers(&texts))?;
    number.unit = fields.other(&["units"]).map(text).unwrap_or_default();
    Ok(number.into())
}

/// The pairs in a list of them, or in a map from each stem to its partner.
fn pairs(fields: &Fields, is_said: bool) -> Option<Vec<(Field, Field)>> {
    let said =
        [fields.key(), fields.get(Heading::Answer), fields.get(Heading::Choice(None))].into_iter().flatten();
    let field = |text: String| Field::new(text, Markup::Undeclared);
    let pair = |value: &Value| {
        let sides: Vec<_> = match value {
            Value::Array(sides) => sides.iter().take(3).collect(),
            _ => value.as_object()?.iter().filter(|it| it.0 != "id").map(|it| it.1).take(3).collect(),
        };
        let [Value::String(stem), partner] = sides[..] else { return None };
        Some((field(stem.clone()), field(text(partner)))).filter(|_| !partner.is_boolean())
    };
    // Where the file has the two sides in lists of their own, its key may only be their labels.
    let is_label = |it: &(Field, Field)| crate::label::Label::of(&it.0.text).is_some();
    let read = |value: &Value| match value {
        Value::Array(pairs) => pairs.iter().take(MOST).map(pair).collect::<Option<Vec<_>>>(),
        Value::Object(map) => {
            Some(map.iter().take(MOST).map(|it| (field(it.0.clone()), field(text(it.1)))).collect())
        }
        _ => None,
    };
    let values = fields
        .other(&["pairs", "matches", "correctpairs", "correctmatches"])
        .into_iter()
        .chain(said.filter(|_| is_said));
    values.filter_map(read).find(|it| !it.iter().all(is_label))
}
