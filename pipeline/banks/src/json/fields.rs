//! An object's fields, by what their names mean.

use pokelenny_pack::limits;
use serde_json::{Map, Value};

use crate::cleaning::{fold, truth};
use crate::heading::{self, Heading, Hint};
use crate::label::Label;
use crate::options::KeyStyle;

/// More choices than these are not looked at.
pub(super) const MOST: usize = 64;

/// The field that holds what was written in the language that is read, and is part of the object around it.
pub(super) const TRANSLATION: &str = "translations";

pub(super) struct Fields<'a> {
    known: Vec<(Heading, &'a Value)>,
    /// The others, by their names in small letters and without spaces.
    others: Vec<(String, &'a Value)>,
}

impl<'a> Fields<'a> {
    pub(super) fn of(object: &'a Map<String, Value>) -> Self {
        let mut fields = Self { known: Vec::new(), others: Vec::new() };
        // In a series `a`, `b`, `c`, those letters are labels. Elsewhere they are short for words.
        let has_text = |letter: &str| {
            let value = object.get(letter).or_else(|| object.get(&letter.to_uppercase()));
            value.is_some_and(|it| !it.is_array() && !it.is_object())
        };
        let has_series = has_text("b") || (has_text("a") && has_text("c"));
        let translated = object.get(TRANSLATION).and_then(Value::as_object).into_iter().flatten();
        for (name, value) in translated.chain(object).take(4 * MOST) {
            match shortened(name, value)
                .filter(|_| !has_series || name.len() > 1)
                .or_else(|| heading::of(name))
            {
                Some(heading) => fields.known.push((heading, value)),
                None => fields.others.push((fold(name).replace(' ', ""), value)),
            }
        }
        fields
    }

    pub(super) fn find(&self, wanted: impl Fn(Heading) -> bool) -> Option<&'a Value> {
        self.known.iter().find(|it| wanted(it.0) && !it.1.is_null()).map(|it| it.1)
    }

    pub(super) fn get(&self, heading: Heading) -> Option<&'a Value> {
        self.find(|it| it == heading)
    }

    /// The first field with one of these names, which no sheet's header has.
    pub(super) fn other(&self, names: &[&str]) -> Option<&'a Value> {
        names.iter().find_map(|name| self.others.iter().find(|it| it.0 == *name)).map(|it| it.1)
    }

    /// Whether a list that is not understood holds one of `keys`, and so may be the choices.
    pub(super) fn hides(&self, keys: &[String]) -> bool {
        let lists = self.others.iter().filter_map(|it| it.1.as_array());
        lists.flat_map(|it| it.iter().take(MOST)).any(|it| keys.contains(&text(it)))
    }

    /// A short text. Each question of an episode gets a copy, so its length is bounded.
    pub(super) fn name(&self, heading: Heading) -> Option<String> {
        self.get(heading).and_then(|it| short(it.get("name").unwrap_or(it)))
    }

    /// What a quiz or a part of one is called.
    pub(super) fn title(&self) -> Option<String> {
        self.name(Heading::Text).or_else(|| self.other(&["name", "quiztitle", "quizname"]).and_then(short))
    }

    pub(super) fn prompt(&self) -> Option<&'a Value> {
        let is_text = |it: &&Value| it.is_string() || (it.is_object() && !text(it).is_empty());
        let questions = self.known.iter().filter(|it| it.0 == Heading::Question).map(|it| it.1);
        let texts = self.known.iter().filter(|it| it.0 == Heading::Text).map(|it| it.1);
        // Of a "title" and a "text", the longer is the question.
        questions.into_iter().find(is_text).or_else(|| texts.filter(is_text).max_by_key(|it| text(it).len()))
    }

    /// The choices, whether in one list or in a field each. A list of `answers` is one of choices too.
    pub(super) fn choices(&self) -> Vec<&'a Value> {
        let choices = self.listed(|it| matches!(it, Heading::Choice(_)));
        if choices.is_empty() { self.listed(|it| it == Heading::Answer) } else { choices }
    }

    pub(super) fn listed(&self, wanted: impl Fn(Heading) -> bool) -> Vec<&'a Value> {
        let entries = |&(heading, value): &(Heading, &'a Value)| match value {
            Value::Array(values) => values.iter().map(|it| (None, it)).collect(),
            Value::Object(object)
                if matches!(heading, Heading::Choice(None) | Heading::Answer | Heading::Wrong) =>
            {
                object.iter().take(MOST).map(|(name, it)| (heading::label(name), it)).collect()
            }
            _ => match heading {
                Heading::Answer => Vec::new(),
                Heading::Choice(label) => vec![(label, value)],
                _ => vec![(None, value)],
            },
        };
        let labelled: Vec<_> =
            self.known.iter().filter(|it| wanted(it.0)).flat_map(entries).take(MOST).collect();
        in_label_order(&labelled).unwrap_or_else(|| labelled.iter().map(|it| it.1).collect())
    }

    pub(super) fn key(&self) -> Option<&'a Value> {
        let has_choices = self.find(|it| matches!(it, Heading::Choice(_))).is_some();
        let mut answers =
            self.known.iter().filter(|it| it.0 == Heading::Answer && !it.1.is_null()).map(|it| it.1);
        let answer = answers.find(|it| has_choices || !(it.is_array() || it.is_object()));
        let truth =
            || self.other(&["istrue"]).filter(|_| !has_choices && self.get(Heading::Question).is_some());
        self.find(|it| matches!(it, Heading::Key(_))).or(answer).or_else(truth)
    }

    pub(super) fn is_question(&self) -> bool {
        let holds_questions = self.get(Heading::Question).is_some_and(Value::is_array);
        let answers = self.find(|it| matches!(it, Heading::Choice(_) | Heading::Wrong | Heading::Answer));
        let has_answers = answers.or(self.key()).or(self.other(&["pairs", "matches"]));
        // A quiz's own "options" are its settings.
        let is_quiz =
            || self.known.iter().map(|it| it.1).chain(self.others.iter().map(|it| it.1)).any(holds_prompts);
        !holds_questions
            && (self.get(Heading::Question).is_some_and(Value::is_string)
                || (has_answers.is_some_and(|it| it.is_array() || self.prompt().is_some()) && !is_quiz()))
    }

    /// Whether these, the fields of a choice, say that it is right.
    pub(super) fn mark(&self) -> Option<bool> {
        let flags =
            ["t", "ok", "true", "istrue", "valid", "isvalid", "isanswer", "checked", "fraction", "credit"];
        let answer = self.get(Heading::Answer).filter(|it| it.is_boolean());
        let keys = self
            .known
            .iter()
            .filter(|it| matches!(it.0, Heading::Key(hint) if hint != Hint::Style(KeyStyle::Text)))
            .map(|it| it.1);
        keys.chain(answer).chain(self.other(&flags)).find_map(flag)
    }
}

fn holds_prompts(value: &Value) -> bool {
    let first = value.get(0).and_then(Value::as_object);
    first.is_some_and(|it| it.keys().take(MOST).any(|it| heading::of(it) == Some(Heading::Question)))
}

/// What `value` says, if it is a yes or a no.
pub(super) fn flag(value: &Value) -> Option<bool> {
    match value {
        Value::Bool(flag) => Some(*flag),
        Value::Number(number) => number.as_f64().map(|it| it > 0.0),
        Value::String(text) if ["0", "1"].contains(&text.as_str()) => Some(text == "1"),
        Value::String(text) if text.len() > 1 => truth(text).map(|it| it.1 == 0),
        _ => None,
    }
}

/// The meaning of a name that was cut short. The same letter is a list of choices in one file and a key in another.
fn shortened(name: &str, value: &Value) -> Option<Heading> {
    let is_list = value.is_array() || value.is_object();
    Some(match name.to_ascii_lowercase().as_str() {
        "a" | "as" => Heading::Answer,
        "o" | "os" | "opts" | "ops" | "ch" | "c" | "alts" | "propositions" | "variants" if is_list => {
            Heading::Choice(None)
        }
        "c" | "k" | "ca" | "ci" | "cor" | "corr" | "sol" | "ra" => Heading::Key(Hint::None),
        "w" | "wa" if is_list => Heading::Wrong,
        "e" | "ex" | "exp" | "expl" | "fb" if value.is_string() => Heading::Explanation,
        "cat" => Heading::Category,
        _ => return None,
    })
}

fn short(value: &Value) -> Option<String> {
    Some(value.as_str()?.chars().take(limits::CHOICE_CHARS).collect())
        .filter(|it: &String| !it.trim().is_empty())
}

/// What `value` says, as a prompt, a choice or a key.
pub(super) fn text(value: &Value) -> String {
    match value {
        Value::String(text) => text.clone(),
        Value::Number(number) => number.to_string(),
        Value::Bool(true) => "True".to_owned(),
        Value::Bool(false) => "False".to_owned(),
        Value::Object(object) => {
            let fields = Fields::of(object);
            let says = |heading: Heading| fields.get(heading).filter(|it| !it.is_boolean() && !it.is_array());
            let answer_text = Heading::Key(Hint::Style(KeyStyle::Text));
            let named = [Heading::Text, Heading::Answer, Heading::Choice(None), answer_text]
                .map(says)
                .into_iter()
                .flatten();
            let others = ["label", "value", "name", "html", "description", "t"].map(|it| fields.other(&[it]));
            let texts: Vec<String> = named.chain(others.into_iter().flatten()).take(3).map(text).collect();
            // In `{"label": "A", "value": "Nile"}`, the letter only names the choice.
            let is_letter = |it: &&String| matches!(Label::of(it), Some(Label::Letter(_)));
            let is_named = texts.len() > 1 && says(Heading::Text).or(says(Heading::Answer)).is_none();
            texts
                .iter()
                .find(|it| !(is_named && is_letter(it)))
                .or(texts.first())
                .cloned()
                .unwrap_or_default()
        }
        // A choice with its flag, as in `["Nile", true]`.
        Value::Array(pair) if let [Value::String(text), Value::Bool(_)] = &pair[..] => text.clone(),
        Value::Null | Value::Array(_) => String::new(),
    }
}

/// Each choice in the place that its label gives it, if each has its own. An object's fields have no order.
fn in_label_order<'a>(choices: &[(Option<Label>, &'a Value)]) -> Option<Vec<&'a Value>> {
    let from_zero = choices.iter().any(|it| it.0 == Some(Label::Number(0)));
    let mut slots = Vec::new();
    for &(label, value) in choices {
        let slot = match label? {
            Label::Number(number) if from_zero => number,
            label => label.index()?,
        };
        slots.resize(slots.len().max(slot + 1), None);
        if slots[slot].replace(value).is_some() {
            return None;
        }
    }
    Some(slots.into_iter().map(|it| it.unwrap_or(&Value::Null)).collect())
}
