//! The lines that `questions` prints, read as a bank. They hold a plain view of each question.

use pokelenny_pack::{Kind, Matching, Multiple, Number, Order, RichText, Shuffle, Single, Task, Typed};
use serde_json::{Map, Value};

use crate::credit::MOST_ANSWERS;
use crate::draft::{Draft, Field};
use crate::markup::Markup;
use crate::reason::Reason;

const USE_EXPORT: &str = "write the questions with `export`, and import that file";

/// The task of `line`, if `questions` printed it.
pub(super) fn task(line: &Map<String, Value>, draft: &mut Draft) -> Option<Result<Task, Reason>> {
    let name = line.get("kind").filter(|_| line.contains_key("formulas"))?;
    let kind = Kind::ALL.iter().copied().find(|it| name == it.name())?;
    let texts = |name| -> Vec<&str> {
        let values = line.get(name).and_then(Value::as_array).into_iter().flatten();
        values.filter_map(Value::as_str).take(MOST_ANSWERS).collect()
    };
    let (choices, key) = (texts("choices"), texts("key"));
    let right: Vec<usize> = (0..choices.len()).filter(|&it| key.contains(&choices[it])).collect();
    (draft.prompt.markup, draft.explanation.markup) = (Markup::Plain, Markup::Plain);
    draft.shuffle = (line.get("shuffle")? == "never").then_some(Shuffle::Never);
    let mut rich = |texts: &[&str]| -> Vec<RichText> {
        texts.iter().map(|it| draft.rich(&Field::new(*it, Markup::Plain))).collect()
    };
    Some(Ok(match kind {
        _ if line.get("pictures")? != 0 => {
            return Some(Err(Reason::Malformed("its pictures were not printed", USE_EXPORT)));
        }
        Kind::Single if right.len() > 1 => return Some(Err(Reason::SeveralRight)),
        Kind::Single => Single::new(rich(&choices), right.first().copied()).into(),
        Kind::Multiple => Multiple::new(rich(&choices), right).into(),
        Kind::Typed => Typed::new(key).into(),
        Kind::Number => {
            let mut number = Number::new(*key.first()?);
            number.tolerance =
                line.get("tolerance").filter(|it| *it != 0).map(Value::to_string).unwrap_or_default();
            number.unit = line.get("unit").and_then(Value::as_str).unwrap_or_default().into();
            number.into()
        }
        Kind::Order => Order::new(rich(&key)).into(),
        Kind::Match if texts("stems").len() == key.len() => {
            let mut matching = Matching::new(rich(&texts("stems")).into_iter().zip(rich(&key)));
            matching.decoys =
                rich(&choices.iter().copied().filter(|it| !key.contains(it)).collect::<Vec<_>>());
            matching.into()
        }
        _ => {
            return Some(Err(Reason::Malformed(
                "what was printed of it is not enough to ask it",
                USE_EXPORT,
            )));
        }
    }))
}
