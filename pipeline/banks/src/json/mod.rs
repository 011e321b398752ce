//! JSON: Open Trivia DB, guests' episodes, and home-made lists of questions or of terms, at any depth.

mod fields;
mod languages;
mod parse;
mod question;
mod typed;

use pokelenny_files::diagnostic::Diagnostic;
use pokelenny_pack::limits;
use serde_json::{Map, Value};

pub(crate) use parse::{is_json, values};

use crate::cleaning::fold;
use crate::collector::{Collector, too_many_questions};
use crate::draft::{Draft, Field};
use crate::heading::{self, Heading, Hint};
use crate::item::Item;
use crate::keyed;
use crate::markup::Markup;
use crate::options::{KeyStyle, Options};
use crate::source::Source;
use crate::terms::{self, Card, Side};
use fields::Fields;

/// Names of a list that say nothing of its topic.
const NO_TOPICS: &str = "data results items list quiz quizzes bank test tests set sets rounds cards episodes";

pub(crate) fn read(text: &str, options: &Options, out: &mut Collector) -> Result<(), Diagnostic> {
    let (mut values, mut lines) = values(text, out)?;
    // In a list of words, the languages are the two sides.
    let says_terms = options.pairs.is_some() || options.reverse;
    if !says_terms {
        languages::pick(&mut values, &mut lines, options.language.as_deref(), out);
    }
    let mut walk = Walk { lines: lines.into_iter(), found: Vec::new(), hint: Hint::EitherBase, says_terms };
    values.iter().for_each(|it| walk.visit(it, &Item::default()));
    if walk.found.len() > limits::QUESTIONS {
        return Err(too_many_questions(out.path));
    }
    let share_lines = walk.found.windows(2).any(|it| it[0].item.line == it[1].item.line);
    let (mut questions, mut cards) = (Vec::new(), Vec::new());
    for Found { mut item, content } in walk.found {
        match content {
            Content::Question(object) => {
                if share_lines {
                    item.source = Source::of(item.line, &serde_json::to_string(object).unwrap_or_default());
                }
                questions.push(question::read(object, item));
            }
            Content::Card(sides) => {
                item.source = Source::of_row(item.line, sides);
                let [term, definition] = sides.map(|it| Field::new(it, Markup::Undeclared));
                cards.push(Card::new(
                    Draft { item, prompt: term.clone(), ..Draft::default() },
                    &term,
                    &definition,
                ));
            }
        }
    }
    let verdict = keyed::judge(&questions, options.key, walk.hint, out)?;
    keyed::collect(questions, &verdict, out)?;
    terms::ask(cards, options, out)
}

struct Found<'a> {
    /// Its line, and the opponent and topic that it or what is around it names.
    item: Item,
    content: Content<'a>,
}

enum Content<'a> {
    Question(&'a Map<String, Value>),
    Card([&'a str; 2]),
}

struct Walk<'a> {
    lines: std::vec::IntoIter<usize>,
    found: Vec<Found<'a>>,
    hint: Hint,
    says_terms: bool,
}

impl<'a> Walk<'a> {
    /// Finds the questions in `value`. `around` has the opponent and topic of what holds it.
    fn visit(&mut self, value: &'a Value, around: &Item) {
        let object = match value {
            _ if self.found.len() > limits::QUESTIONS => return,
            Value::Array(values) => return values.iter().for_each(|it| self.visit(it, around)),
            Value::Object(object) => object,
            _ => return,
        };
        let fields = Fields::of(object);
        let mut item = Item {
            opponent: fields.name(Heading::Opponent).or_else(|| around.opponent.clone()),
            opponent_role: around.opponent_role.clone(),
            category: fields.name(Heading::Category).or_else(|| around.category.clone()),
            line: self.lines.next().unwrap_or(1),
            ..Item::default()
        };
        let contents = self.contents(object, &fields);
        if !contents.is_empty() {
            self.found.extend(contents.into_iter().map(|content| Found { item: item.clone(), content }));
            return self.lines.by_ref().take(parse::objects_in(value) - 1).for_each(drop);
        }
        if fields.get(Heading::Opponent).is_some() {
            item.opponent_role = fields.name(Heading::Text);
            self.hint = Hint::Style(KeyStyle::Text);
        } else if fields.get(Heading::Category).is_none() && item.opponent.is_none() {
            item.category = fields.title().or(item.category);
        }
        self.visit_fields(object, &item);
    }

    /// What `object` itself asks: a question, a card, or a card in each field.
    fn contents(&self, object: &'a Map<String, Value>, fields: &Fields<'a>) -> Vec<Content<'a>> {
        let texts = || object.iter().filter_map(|(name, it)| Some((name.as_str(), it.as_str()?)));
        let card = |sides: [usize; 2]| Content::Card(sides.map(|at| texts().nth(at).map_or("", |it| it.1)));
        if fields.is_question() {
            let sides = [fields.get(Heading::Question), fields.key()].map(|it| it.and_then(Value::as_str));
            return match sides {
                [Some(term), Some(answer)] if self.says_terms && fields.choices().is_empty() => {
                    vec![Content::Card([term, answer])]
                }
                _ => vec![Content::Question(object)],
            };
        }
        let is_sure = |sides: &[usize; 2]| {
            self.says_terms || texts().nth(sides[0]).is_some_and(|it| Side::of(it.0) == Some(Side::Term))
        };
        match Side::pair(texts().take(32).map(|it| it.0)).filter(is_sure) {
            Some(sides) => vec![card(sides)],
            None if !self.says_terms || texts().count() < object.len() => Vec::new(),
            None if object.len() == 2 => vec![card([0, 1])],
            None => texts().take(limits::QUESTIONS + 1).map(|it| Content::Card(it.into())).collect(),
        }
    }

    /// Where several fields each hold questions, as in `{"Rivers": […], "Deserts": […]}`, their names are topics.
    fn visit_fields(&mut self, object: &'a Map<String, Value>, item: &Item) {
        let mut lists = Vec::new();
        for (name, value) in object {
            let start = self.found.len();
            self.visit(value, item);
            let is_one = |it: &Found| matches!(it.content, Content::Question(it) if value.as_object().is_some_and(|own| std::ptr::eq(own, it)));
            if self.found.get(start).is_some_and(|it| !is_one(it)) {
                lists.push((name, start..self.found.len()));
            }
        }
        let has_several = lists.len() > 1;
        for (name, range) in lists.into_iter().filter(|it| has_several && is_topic(it.0)) {
            let unnamed = self.found[range].iter_mut().filter(|it| it.item.category == item.category);
            unnamed.for_each(|it| it.item.category = Some(name.replace('_', " ")));
        }
    }
}

fn is_topic(name: &str) -> bool {
    let is_type = crate::sheet::Type::of(name).is_some();
    name.len() <= limits::CHOICE_CHARS
        && name.contains(char::is_alphabetic)
        && !is_type
        && heading::of(name) != Some(Heading::Question)
        && !NO_TOPICS.split(' ').any(|it| it == fold(name))
}
