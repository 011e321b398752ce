//! An object as a question.

use pokelenny_pack::{Block, Inline, Kind, RichText};
use serde_json::{Map, Value};

use super::fields::{Fields, MOST, flag, text};
use super::typed;
use crate::draft::{Draft, Field};
use crate::heading::{self, Heading};
use crate::item::Item;
use crate::keyed::Keyed;
use crate::label::Label;
use crate::markup::Markup;
use crate::reason::Reason;
use crate::sheet::Type;
use crate::{credit, printed, trivia};

pub(super) fn read(object: &Map<String, Value>, item: Item) -> Keyed {
    let fields = Fields::of(object);
    let mut draft = draft(object, &fields, item);
    if let Some(task) = printed::task(object, &mut draft) {
        return Keyed::task(draft, task);
    }
    let name = fields.name(Heading::Type).unwrap_or_default();
    let (said, keys, values) = (Type::of(&name), keys(&fields), fields.choices());
    if let Some(task) = typed::task(said, &fields, &keys, &mut draft) {
        return Keyed::task(draft, task);
    } else if said == Some(Type::Keyless) && (keys.is_empty() || values.is_empty()) {
        return Keyed::task(draft, Err(Reason::of_type(&name)));
    }
    let kind = (said == Some(Type::Exactly(Kind::Multiple))).then_some(Kind::Multiple);
    if fields.get(Heading::Wrong).is_some() {
        let wrong = fields.listed(|it| it == Heading::Wrong).into_iter().map(text);
        let mut choices: Vec<String> = keys.iter().cloned().chain(wrong).collect();
        trivia::decode(&mut draft, &mut choices);
        let mut right: Vec<_> = choices.into_iter().map(|it| Field::new(it, draft.prompt.markup)).collect();
        let wrong = right.split_off(keys.len());
        return Keyed::by_right(draft, right, wrong).of_kind(kind);
    }
    // Without its choices it would be taken for a question whose key is typed.
    if values.is_empty() && (keys.len() > 1 || fields.hides(&keys)) {
        let why =
            Reason::Malformed("its choices were not found", "put them in a list that is called \"choices\"");
        return Keyed::task(draft, Err(why));
    } else if let Some((choices, right)) = flagged_by_name(&fields) {
        return Keyed::marked(draft, choices, right).of_kind(kind);
    }
    let choices: Vec<_> = values.iter().map(|it| choice(it, &mut draft)).collect();
    let objects: Vec<_> = values.iter().map(|it| it.as_object().map(Fields::of)).collect();
    let is_marked =
        |&it: &usize| objects[it].as_ref().map_or(values[it][1] == true, |it| it.mark() == Some(true));
    let mut right: Vec<_> = (0..values.len()).filter(is_marked).collect();
    if right.is_empty() {
        right = if keys.is_empty() { by_score(&values) } else { by_id(&values, &keys) }.unwrap_or_default();
    }
    let feedback = right.iter().filter_map(|&it| objects[it].as_ref()?.get(Heading::Explanation));
    if let Some(feedback) =
        feedback.map(field).find(credit::explains).filter(|_| draft.explanation.is_blank())
    {
        draft.explanation = feedback;
    }
    let key = Field::new(keys.join("\n"), Markup::Undeclared);
    match said {
        Some(Type::Exactly(Kind::Order)) if keys.is_empty() => Keyed::task(draft, Err(Reason::NoKey)),
        Some(Type::Exactly(Kind::Order)) if right.is_empty() => Keyed::in_order(draft, choices, &key),
        Some(Type::Exactly(Kind::Order)) => Keyed::marked(draft, choices, right).of_kind(Some(Kind::Order)),
        // A list of keys may as well be one for each gap.
        Some(said) if keys.len() > 1 && !said.is_choice() => {
            let why = "it has a list of keys, but is not of a type with choices to tick";
            Keyed::task(draft, Err(Reason::Malformed(why, "write it in a sheet, or in Moodle XML")))
        }
        _ if right.is_empty() => Keyed::by_key(draft, choices, key).of_kind(kind),
        _ => Keyed::marked(draft, choices, right).of_kind(kind),
    }
}

fn field(value: &Value) -> Field {
    Field::new(text(value), Markup::Undeclared)
}

fn draft(object: &Map<String, Value>, fields: &Fields, item: Item) -> Draft {
    let [prompt, explanation] =
        [fields.prompt(), fields.get(Heading::Explanation)].map(|it| it.map(field).unwrap_or_default());
    let mut draft = Draft { prompt, explanation, item, ..Draft::default() };
    if let Some(source) = picture(fields) {
        draft.show_picture(source, None);
    }
    // A `code` with no space or bracket is as likely the question's own number, such as `Q-17`.
    let code = object.get("code").or(object.get("snippet"));
    draft.code =
        code.map(text).filter(|it| it.contains([' ', '\n', '(', '[', '=', ';', '<'])).unwrap_or_default();
    if let Some(passage) = fields
        .find(|it| it == Heading::Passage)
        .filter(|it| Some(*it) != code && text(it).contains([' ', '。']))
    {
        draft.passage = draft.rich(&field(passage));
    }
    draft
}

fn picture<'a>(fields: &Fields<'a>) -> Option<&'a str> {
    let value = fields.get(Heading::Picture)?;
    let source = ["url", "src"].iter().find_map(|it| value.get(it)).unwrap_or(value).as_str()?;
    Some(source.trim()).filter(|it| it.contains(['.', '/']))
}

/// A choice, with any code or picture that it has.
fn choice(value: &Value, draft: &mut Draft) -> Field {
    let Some(object) = value.as_object() else { return field(value) };
    let code =
        object.get("code").and_then(Value::as_str).filter(|it| Label::of(it).is_none() && !it.is_empty());
    let code = code.map(|it| Block::Code(vec![Inline::plain(it)]));
    let picture = picture(&Fields::of(object)).map(|it| Block::Text(vec![draft.picture(it, None, "")]));
    if code.is_none() && picture.is_none() {
        return field(value);
    }
    let blocks: Vec<_> = draft.rich(&field(value)).blocks().into_iter().chain(code).chain(picture).collect();
    Field::new(RichText::from_blocks(&blocks).markup(), Markup::Rich)
}

/// What the key lists. It may be a flag for each choice, in a list or by their labels.
fn keys(fields: &Fields) -> Vec<String> {
    let letter = |index: usize| ('A'..='L').nth(index).map(|it| format!("({it})"));
    match fields.key().or(fields.other(&["correctorder", "order", "sequence"]).filter(|it| it.is_array())) {
        Some(Value::Array(flags)) if flags.len() > 1 && flags.iter().all(Value::is_boolean) => {
            (0..flags.len()).filter(|&it| flags[it] == true).filter_map(letter).collect()
        }
        Some(Value::Array(keys)) => keys.iter().take(MOST).map(text).collect(),
        Some(Value::Object(flags)) if flags.len() > 1 && flags.values().all(|it| flag(it).is_some()) => {
            let label = |name: &str| heading::label(name.trim_end_matches("_correct"))?.index();
            flags.iter().filter(|it| flag(it.1) == Some(true)).filter_map(|it| letter(label(it.0)?)).collect()
        }
        key => key.map(text).into_iter().filter(|it| !it.is_empty()).collect(),
    }
}

/// The choices of `{"Nile": true, "Gobi": false}`, and the right ones.
fn flagged_by_name(fields: &Fields) -> Option<(Vec<Field>, Vec<usize>)> {
    let map = fields.find(|it| matches!(it, Heading::Choice(None) | Heading::Answer))?.as_object()?;
    let right = map.values().take(MOST).enumerate().filter(|it| *it.1 == true).map(|it| it.0);
    let choices = map.keys().take(MOST).map(|it| Field::new(it, Markup::Undeclared));
    (map.values().all(Value::is_boolean) && fields.key().is_none())
        .then(|| (choices.collect(), right.collect()))
}

/// The choices that `keys` name by an id of their own, which need not be their position.
fn by_id(choices: &[&Value], keys: &[String]) -> Option<Vec<usize>> {
    let names = ["id", "key", "label", "letter", "value", "optionId", "option_id", "_id"];
    names.iter().find_map(|name| {
        let ids: Vec<_> = choices.iter().map(|it| it.get(name).map(text)).collect::<Option<_>>()?;
        keys.iter().map(|key| ids.iter().position(|it| it == key)).collect()
    })
}

/// The one choice that scores. Where several do, it is a quiz of personality, which has no key.
fn by_score(choices: &[&Value]) -> Option<Vec<usize>> {
    let scores =
        |it: &usize| ["score", "points", "weight"].iter().any(|name| choices[*it][name].as_f64() > Some(0.0));
    Some((0..choices.len()).filter(scores).collect::<Vec<_>>()).filter(|it| it.len() == 1)
}
