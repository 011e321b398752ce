//! Moodle XML, and what it shares with GIFT: credit in percent, and paths of categories.

use pokelenny_files::diagnostic::Diagnostic;
use pokelenny_pack::limits;

use super::cleaning::truth;
use super::collector::Collector;
use super::draft::{Draft, Field};
use super::item::Item;
use super::markup::Markup;
use super::reason::Reason;
use super::xml::{Element, Token, Tokens};

/// The one answer that earns full credit, given each one's credit in percent.
pub(super) fn full_credit(credits: &[f64]) -> Result<usize, Reason> {
    let mut full = (0..credits.len()).filter(|&it| credits[it] >= 99.9);
    match (full.next(), full.next()) {
        (Some(index), None) => Ok(index),
        _ if credits.iter().filter(|&&it| it > 0.0).count() > 1 => Err(Reason::SeveralRight),
        _ => Err(Reason::NoKey),
    }
}

/// The last name in a path such as `$course$/top/Science/Plants`, where `//` is a slash within a name.
pub(super) fn category(path: &str) -> Option<String> {
    let path = path.trim().replace("//", "\0");
    let name = path.rsplit('/').next()?.trim().replace('\0', "/");
    let is_root = name == "top" || (name.starts_with('$') && name.ends_with('$'));
    (!is_root).then(|| name.chars().take(limits::CHOICE_CHARS).collect())
}

/// The markup that Moodle means by a format's name.
pub(super) fn markup(format: &str) -> Option<Markup> {
    match format {
        "html" => Some(Markup::Html),
        "plain" | "plain_text" => Some(Markup::Plain),
        "moodle" | "moodle_auto_format" | "markdown" => Some(Markup::Undeclared),
        _ => None,
    }
}

pub(super) fn read(text: &str, out: &mut Collector) -> Result<(), Diagnostic> {
    let mut tokens = Tokens::new(out.path, text);
    let mut current = None;
    while let Some(token) = tokens.next()? {
        let Token::Open(element) = token else { continue };
        if element.name() != "question" {
            continue;
        }
        let kind = element.attribute("type").unwrap_or_default().trim().to_lowercase();
        let line = tokens.line();
        let question = Node::read(&element, &mut tokens, &mut 0)?;
        if kind == "category" {
            current = question.child("category").and_then(|it| category(&it.field(Markup::Plain).text));
        } else {
            let item = Item { category: current.clone(), line, ..Item::default() };
            let (draft, answer) = draft(&kind, &question, item);
            out.add(draft, answer)?;
        }
    }
    Ok(())
}

fn draft(kind: &str, question: &Node, item: Item) -> (Draft, Result<usize, Reason>) {
    let mut prompt =
        question.child("questiontext").map(|it| it.field(Markup::Undeclared)).unwrap_or_default();
    if prompt.markup == Markup::Undeclared
        && prompt.text.trim_start().starts_with("<p")
        && prompt.text.contains("</p>")
    {
        prompt.markup = Markup::Html;
    }
    // Answers and feedback without a format of their own have the question's.
    let field = |node: &Node| node.field(prompt.markup);
    // Moodle passes over a wrong answer that was left blank.
    let is_used = |node: &&Node| node.credit > 0.0 || !field(node).text.trim().is_empty();
    let answers: Vec<&Node> =
        question.children.iter().filter(|it| it.name == "answer").filter(is_used).collect();
    let answer = match kind {
        "multichoice" | "multichoiceset" | "truefalse" => {
            full_credit(&answers.iter().map(|it| it.credit).collect::<Vec<_>>())
        }
        "shortanswer" => Err(Reason::kind("a short-answer question")),
        "numerical" | "calculated" | "calculatedsimple" | "calculatedmulti" => {
            Err(Reason::kind("a numeric question"))
        }
        "matching" | "match" | "ddmatch" => Err(Reason::kind("a matching question")),
        "essay" => Err(Reason::kind("an essay question")),
        "description" => Err(Reason::kind("a description, not a question")),
        _ => Err(Reason::Kind(format!("a question of the type {}", super::cleaning::excerpt(kind)))),
    };
    let mut choices: Vec<Field> = answers.iter().map(|it| field(it)).collect();
    for choice in choices.iter_mut().filter(|_| kind == "truefalse") {
        if let Some((pair, side)) = truth(choice.text.trim()) {
            pair[side].clone_into(&mut choice.text);
        }
    }
    let feedback = answer.as_ref().ok().and_then(|&index| answers[index].child("feedback"));
    let explanations = [question.child("generalfeedback"), feedback].into_iter().flatten().map(field);
    let explanation = explanations.into_iter().find(|it| !it.text.trim().is_empty()).unwrap_or_default();
    let has_picture = question.child("image").is_some_and(|it| !it.text.trim().is_empty());
    (Draft { prompt, choices, explanation, has_picture, item }, answer)
}

/// An element of one question.
#[derive(Default)]
struct Node {
    name: String,
    markup: Option<Markup>,
    credit: f64,
    text: String,
    children: Vec<Node>,
}

impl Node {
    /// Elements kept for a question, which is far more than any usable one has.
    const MOST: usize = 2_000;

    /// Reads up to the end of `element`. `Tokens` bounds the depth of this recursion.
    fn read(element: &Element, tokens: &mut Tokens, count: &mut usize) -> Result<Self, Diagnostic> {
        let credit = element.attribute("fraction").and_then(|it| it.trim().replace(',', ".").parse().ok());
        let markup = element.attribute("format").and_then(|it| markup(&it.trim().to_lowercase()));
        let mut node = Self {
            name: element.name().to_owned(),
            markup,
            credit: credit.unwrap_or(0.0),
            ..Self::default()
        };
        let (depth, is_text) = (tokens.depth(), node.name == "text");
        let mut open = Vec::new();
        while let Some(token) = tokens.next()? {
            match token {
                Token::Text(text) => node.text.push_str(&text),
                Token::Close if tokens.depth() < depth => break,
                // HTML that was written without CDATA is put back together.
                Token::Close => node.text.push_str(&format!("</{}>", open.pop().unwrap_or_default())),
                Token::Open(inner) if is_text => {
                    node.text.push_str(&format!("<{}>", inner.name()));
                    node.markup = Some(Markup::Html);
                    open.push(inner.name().to_owned());
                }
                Token::Open(inner) => {
                    let child = Self::read(&inner, tokens, count)?;
                    *count += 1;
                    if *count <= Self::MOST {
                        node.children.push(child);
                    }
                }
            }
        }
        Ok(node)
    }

    fn child(&self, name: &str) -> Option<&Self> {
        self.children.iter().find(|it| it.name == name)
    }

    fn field(&self, inherited: Markup) -> Field {
        let text = self.child("text").unwrap_or(self);
        Field::new(text.text.as_str(), text.markup.or(self.markup).unwrap_or(inherited))
    }
}
