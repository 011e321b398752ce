//! JSON: Open Trivia DB, guests' episodes, and lists of questions with like field names.

use pokelenny_files::diagnostic::Diagnostic;
use pokelenny_pack::limits;
use serde_json::{Map, Value};

use super::collector::{Collector, too_many_questions};
use super::draft::{Draft, Field};
use super::heading::{self, Heading, Hint};
use super::item::Item;
use super::keyed::{self, Keyed};
use super::label::Label;
use super::markup::Markup;
use super::options::{KeyStyle, Options};
use super::reason::Reason;
use super::sheet::Type;
use super::{printed, trivia};

/// Values in a file. In memory each takes some fifty times the two bytes that can write it.
const MOST_VALUES: usize = 30 * limits::QUESTIONS;
const MOST_OBJECTS: usize = 6 * limits::QUESTIONS;

/// Whether `text` begins as JSON does. GIFT may begin with `[html]` or `{=`.
pub(super) fn is_json(text: &str) -> bool {
    let mut chars = after_comments(text).chars().filter(|it| !it.is_whitespace());
    matches!(
        (chars.next(), chars.next()),
        (Some('{'), Some('"' | '}' | '\'')) | (Some('['), Some('{' | '[' | ']' | '"'))
    )
}

fn after_comments(text: &str) -> &str {
    let mut rest = text.trim_start();
    while rest.starts_with("//") {
        rest = rest.split_once('\n').map_or("", |it| it.1).trim_start();
    }
    rest
}

pub(super) fn read(text: &str, options: &Options, out: &mut Collector) -> Result<(), Diagnostic> {
    let json = after_comments(text);
    let lines_before = text[..text.len() - json.len()].matches('\n').count();
    let lines = object_lines(json, lines_before + 1).ok_or_else(|| too_many_questions(out.path))?;
    let mut walk = Walk { lines: lines.into_iter(), questions: Vec::new(), hint: Hint::EitherBase };
    // A stream of values also reads one object a line, as `questions` prints them.
    for value in serde_json::Deserializer::from_str(json).into_iter::<Value>().take(MOST_OBJECTS) {
        let value = value.map_err(|error| {
            let hint = "mend it there; a comma after the last item and a missing quote are the usual causes";
            out.error("bad-json", &format!("is not valid JSON: {error}"), hint)
                .at_line(lines_before + error.line())
        })?;
        walk.visit(&value, &Item::default());
        if walk.questions.len() > limits::QUESTIONS {
            return Err(too_many_questions(out.path));
        }
    }
    let verdict = keyed::judge(&walk.questions, options.key, walk.hint, out)?;
    keyed::collect(walk.questions, &verdict, out)
}

/// The line of each object in the order in which they open; `None` if there are too many values to parse.
fn object_lines(json: &str, mut line: usize) -> Option<Vec<usize>> {
    let (mut lines, mut values, mut in_string, mut escaped) = (Vec::new(), 0, false, false);
    for byte in json.bytes() {
        match byte {
            b'\n' => line += 1,
            _ if escaped => escaped = false,
            b'\\' => escaped = true,
            b'"' => in_string = !in_string,
            _ if in_string => {}
            b'{' => lines.push(line),
            b',' | b'[' => values += 1,
            _ => {}
        }
        if values > MOST_VALUES || lines.len() > MOST_OBJECTS {
            return None;
        }
    }
    Some(lines)
}

struct Walk {
    lines: std::vec::IntoIter<usize>,
    questions: Vec<Keyed>,
    hint: Hint,
}

impl Walk {
    /// Finds the questions in `value`. `around` has the opponent and category of the enclosing episode.
    fn visit(&mut self, value: &Value, around: &Item) {
        match value {
            _ if self.questions.len() > limits::QUESTIONS => {}
            Value::Array(values) => values.iter().for_each(|it| self.visit(it, around)),
            Value::Object(object) => {
                let line = self.lines.next().unwrap_or(1);
                let fields = Fields::of(object);
                let mut item = Item {
                    opponent: fields.name(Heading::Opponent).or_else(|| around.opponent.clone()),
                    opponent_role: around.opponent_role.clone(),
                    category: fields.name(Heading::Category).or_else(|| around.category.clone()),
                    line,
                    ..Item::default()
                };
                if fields.is_question() {
                    self.questions.push(fields.question(object, item));
                    self.lines.by_ref().take(objects_in(value) - 1).for_each(drop);
                    return;
                }
                if fields.get(Heading::Opponent).is_some() {
                    item.opponent_role = fields.name(Heading::Text);
                    self.hint = Hint::Style(KeyStyle::Text);
                }
                object.values().for_each(|it| self.visit(it, &item));
            }
            _ => {}
        }
    }
}

fn objects_in(value: &Value) -> usize {
    match value {
        Value::Array(values) => values.iter().map(objects_in).sum(),
        Value::Object(object) => 1 + object.values().map(objects_in).sum::<usize>(),
        _ => 0,
    }
}

/// An object's fields by what their names mean.
struct Fields<'a>(Vec<(Heading, &'a Value)>);

impl<'a> Fields<'a> {
    fn of(object: &'a Map<String, Value>) -> Self {
        Self(object.iter().filter_map(|(name, value)| Some((heading::of(name)?, value))).collect())
    }

    fn find(&self, wanted: impl Fn(Heading) -> bool) -> Option<&'a Value> {
        self.0.iter().find(|it| wanted(it.0)).map(|it| it.1)
    }

    fn get(&self, heading: Heading) -> Option<&'a Value> {
        self.find(|it| it == heading)
    }

    /// A short text. Each question of an episode gets a copy, so its length is bounded.
    fn name(&self, heading: Heading) -> Option<String> {
        let text = self.get(heading).and_then(Value::as_str)?;
        Some(text.chars().take(limits::CHOICE_CHARS).collect()).filter(|it: &String| !it.trim().is_empty())
    }

    /// The choices, whether in one list or in a field each. A list of `answers` is one of choices too.
    fn choices(&self, wanted: impl Fn(Heading) -> bool) -> Vec<&'a Value> {
        let entries = |&(heading, value): &(Heading, &'a Value)| match value {
            Value::Array(values) => values.iter().map(|it| (None, it)).collect(),
            Value::Object(object)
                if matches!(heading, Heading::Choice(None) | Heading::Answer | Heading::Wrong) =>
            {
                object.iter().take(64).map(|(name, it)| (heading::label(name), it)).collect()
            }
            _ => match heading {
                Heading::Answer => Vec::new(),
                Heading::Choice(label) => vec![(label, value)],
                _ => vec![(None, value)],
            },
        };
        let labelled: Vec<_> = self.0.iter().filter(|it| wanted(it.0)).flat_map(entries).take(64).collect();
        in_label_order(&labelled).unwrap_or_else(|| labelled.iter().map(|it| it.1).collect())
    }

    fn key(&self) -> Option<&'a Value> {
        let has_choices = self.find(|it| matches!(it, Heading::Choice(_))).is_some();
        let answer = self.get(Heading::Answer).filter(|it| has_choices || !(it.is_array() || it.is_object()));
        self.find(|it| matches!(it, Heading::Key(_))).or(answer)
    }

    fn is_question(&self) -> bool {
        let holds_questions = self.get(Heading::Question).is_some_and(Value::is_array);
        let has_answers = self
            .find(|it| matches!(it, Heading::Choice(_) | Heading::Wrong | Heading::Answer))
            .or(self.key());
        !holds_questions
            && (self.get(Heading::Question).is_some_and(Value::is_string)
                || has_answers.is_some_and(|it| it.is_array() || self.get(Heading::Text).is_some()))
    }

    fn question(&self, object: &Map<String, Value>, item: Item) -> Keyed {
        let prompt = self.get(Heading::Question).or(self.get(Heading::Text)).map(text).unwrap_or_default();
        let explanation =
            Field::new(self.get(Heading::Explanation).map(text).unwrap_or_default(), Markup::Undeclared);
        let mut draft =
            Draft { prompt: Field::new(prompt, Markup::Undeclared), explanation, item, ..Draft::default() };
        if let Some(Value::String(source)) =
            self.get(Heading::Picture).filter(|it| text(it).contains(['.', '/']))
        {
            draft.show_picture(source.trim(), None);
        }
        // A `code` with no space or bracket is as likely the question's own number, such as `Q-17`.
        let code = object.get("code").or(object.get("snippet")).map(text);
        draft.code = code.filter(|it| it.contains([' ', '\n', '(', '[', '=', ';', '<'])).unwrap_or_default();
        if let Some(task) = printed::task(object, &mut draft) {
            return Keyed::task(draft, task);
        }
        let keys: Vec<String> = match self.key() {
            Some(Value::Array(keys)) => keys.iter().take(64).map(text).collect(),
            key => vec![key.map(text).unwrap_or_default()],
        };
        let fields =
            |texts: &[String], markup| texts.iter().map(|it| Field::new(it, markup)).collect::<Vec<_>>();
        // A list of keys may as well be an order, or one for each gap.
        if keys.len() > 1 && !self.is_choice() {
            let why = "it has a list of keys, but is not of a type with choices to tick";
            return Keyed::task(draft, Err(Reason::Malformed(why, "write it in a sheet, or in Moodle XML")));
        }
        if self.get(Heading::Wrong).is_some() {
            let wrong = self.choices(|it| it == Heading::Wrong).into_iter().map(text);
            let mut choices: Vec<String> = keys.iter().cloned().chain(wrong).collect();
            trivia::decode(&mut draft, &mut choices);
            let ((right, wrong), markup) = (choices.split_at(keys.len()), draft.prompt.markup);
            return Keyed::by_right(draft, fields(right, markup), fields(wrong, markup));
        }
        let mut values = self.choices(|it| matches!(it, Heading::Choice(_)));
        if values.is_empty() {
            values = self.choices(|it| it == Heading::Answer);
        }
        // Without its choices it would be taken for a question whose key is typed.
        let is_unread = |(name, value): (&String, &Value)| {
            heading::of(name).is_none()
                && value.as_array().is_some_and(|it| it.iter().any(|it| keys.contains(&text(it))))
        };
        if values.is_empty() && (keys.len() > 1 || object.iter().any(is_unread)) {
            let why = Reason::Malformed(
                "its choices were not found",
                "put them in a list that is called \"choices\"",
            );
            return Keyed::task(draft, Err(why));
        }
        let choices = fields(&values.iter().map(|it| text(it)).collect::<Vec<_>>(), Markup::Undeclared);
        match (0..values.len()).filter(|&it| is_marked_right(values[it])).collect::<Vec<_>>() {
            marked if marked.is_empty() => {
                Keyed::by_key(draft, choices, Field::new(keys.join("\n"), Markup::Undeclared))
            }
            marked => Keyed::marked(draft, choices, marked),
        }
    }

    /// Whether its type, if it has one, is that of a question with choices.
    fn is_choice(&self) -> bool {
        self.name(Heading::Type).and_then(|it| Type::of(&it)).is_none_or(Type::is_choice)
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

/// Whether a choice is written as `{"text": "Paris", "correct": true}`.
fn is_marked_right(choice: &Value) -> bool {
    let mark = choice.as_object().and_then(|it| Fields::of(it).find(|it| matches!(it, Heading::Key(_))));
    mark == Some(&Value::Bool(true))
}

fn text(value: &Value) -> String {
    match value {
        Value::String(text) => text.clone(),
        Value::Number(number) => number.to_string(),
        Value::Bool(true) => "True".to_owned(),
        Value::Bool(false) => "False".to_owned(),
        Value::Object(object) => {
            let inner = Fields::of(object)
                .find(|it| matches!(it, Heading::Text | Heading::Answer | Heading::Choice(None)));
            inner.map(text).unwrap_or_default()
        }
        Value::Null | Value::Array(_) => String::new(),
    }
}
