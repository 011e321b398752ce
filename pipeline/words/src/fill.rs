//! Filling in a language's templates.

use pokelenny_pack::Language;

use crate::english::{ENGLISH, Message};
use crate::marks::{CASE, CLOSE, MARKS, OPEN};
use crate::value::Value;

/// Unicode's first-strong isolate, which keeps a name or a sum in its own direction.
const ISOLATE: [char; 2] = ['\u{2068}', '\u{2069}'];
const LEFTWARD_ISOLATE: char = '\u{2067}';

/// The template of `message`, and whether it is the language's own.
pub(crate) fn template<'a>(language: &'a Language, message: &Message) -> (&'a str, bool) {
    language.messages.get(message.id).map_or((message.template, false), |it| (it, true))
}

/// The message `id` in `language`, for a caller that cannot use [`tr!`](crate::tr). An unknown one is empty.
pub fn say(language: &Language, id: &str, values: &[(&str, Value)]) -> String {
    let found = ENGLISH.binary_search_by_key(&id, |it| it.id);
    found.map(|at| fill(language, &ENGLISH[at], values)).unwrap_or_default()
}

/// Whether `language` is written from right to left.
pub fn runs_leftwards(language: &Language) -> bool {
    language.messages.get("language-direction").is_some_and(|it| it == "rtl")
}

/// The messages whose ids begin with `prefix`, each with `{name}` where a variable goes.
pub fn outlines(language: &Language, prefix: &str) -> Vec<(&'static str, String)> {
    let outline = |message: &Message| {
        let holes: Vec<_> = message.variables.iter().map(|name| format!("{{{name}}}")).collect();
        let values: Vec<_> =
            message.variables.iter().zip(&holes).map(|(it, hole)| (*it, Value::Text(hole))).collect();
        (message.id, fill(language, message, &values))
    };
    ENGLISH.iter().filter(|it| it.id.starts_with(prefix)).map(outline).collect()
}

pub(crate) fn grouped(language: &Language, number: u64) -> String {
    let (digits, mut text) = (number.to_string(), String::new());
    for (index, digit) in digits.chars().enumerate() {
        if index > 0 && (digits.len() - index).is_multiple_of(3) {
            text += language.messages.get("language-thousands").map_or(",", String::as_str);
        }
        text.push(digit);
    }
    text
}

/// A choice that is being read.
struct Choice<'a> {
    value: Option<Value<'a>>,
    /// Whether no more of its cases can be taken.
    is_settled: bool,
    is_showing: bool,
}

/// Any template gives some text, since a pack may come from another version.
pub(crate) fn fill(language: &Language, message: &Message, values: &[(&str, Value)]) -> String {
    let (template, is_own) = template(language, message);
    let fits = |value, key: &str| match value {
        Some(Value::Text(text)) => text == key,
        Some(Value::Number(number)) if key.parse() == Ok(number) => true,
        Some(Value::Number(number)) if is_own => language.plural(number) == key,
        Some(Value::Number(number)) => number == 1 && key == "one",
        None => false,
    };
    let (mut text, mut choices, mut before) = (String::new(), Vec::<Choice>::new(), None);
    for piece in template.split_inclusive(MARKS) {
        let (words, after) =
            (piece.trim_end_matches(MARKS), piece.chars().last().filter(|it| MARKS.contains(it)));
        let is_showing = choices.last().is_none_or(|it| it.is_showing);
        match (before, choices.last_mut()) {
            (Some(OPEN), _) => {
                let value = values.iter().find(|(name, _)| *name == words).map(|(_, value)| *value);
                if let Some(value) = value.filter(|_| is_showing && after == Some(CLOSE)) {
                    write(language, value, &mut text);
                }
                choices.push(Choice { value, is_settled: !is_showing, is_showing: false });
            }
            (Some(CASE), Some(choice)) => {
                choice.is_showing = !choice.is_settled && (words.is_empty() || fits(choice.value, words));
                choice.is_settled |= choice.is_showing;
            }
            _ if is_showing => text += words,
            _ => {}
        }
        if after == Some(CLOSE) {
            choices.pop();
        }
        before = after;
    }
    text
}

fn write(language: &Language, value: Value, text: &mut String) {
    match value {
        Value::Number(number) => *text += &grouped(language, number),
        Value::Text(words) if runs_leftwards(language) => {
            // A value that is itself a message may have no letter outside its own isolates to give its direction.
            let opening = if words.contains(ISOLATE[1]) { LEFTWARD_ISOLATE } else { ISOLATE[0] };
            text.extend([opening].into_iter().chain(words.chars()).chain([ISOLATE[1]]));
        }
        Value::Text(words) => *text += words,
    }
}
