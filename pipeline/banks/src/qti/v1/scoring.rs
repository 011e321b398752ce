//! The key of an item: what the conditions that give marks ask of each response.

use pokelenny_pack::Number;
use roxmltree::Node;

use crate::credit::{self, Answer};
use crate::draft::Field;
use crate::markup::Markup;
use crate::qti::nodes::{self, all, attribute, is, value};
use crate::reason::Reason;

/// More than an item at every limit needs.
const MOST_CONDITIONS: usize = 3_000;

pub(super) struct Scoring<'a, 'b> {
    conditions: Vec<Condition<'a, 'b>>,
    /// Whether there is one response, so that a test is of that whatever id it gives.
    has_one_response: bool,
}

struct Condition<'a, 'b> {
    node: Node<'a, 'b>,
    marks: f64,
    /// Whether it sets the marks for a whole answer, rather than adding those of a part.
    is_whole: bool,
    /// The comparisons that must hold. Those under a `not` name what is wrong, and are not among them.
    tests: Vec<Node<'a, 'b>>,
}

impl<'a, 'b> Condition<'a, 'b> {
    fn of(node: Node<'a, 'b>) -> Self {
        let action = |it| attribute(it, "action").to_lowercase();
        // D2L counts the wrong responses too, in a variable of their own.
        let scores = || {
            all(node, "setvar").filter(|it| !attribute(*it, "varname").to_lowercase().contains("incorrect"))
        };
        let signed =
            |it| Some(credit::percent(value(it))? * if action(it) == "subtract" { -1.0 } else { 1.0 });
        // Blackboard gives no number, and only names the condition or its feedback.
        let is_named_right =
            links(node).chain([attribute(node, "title")]).any(|it| it.eq_ignore_ascii_case("correct"));
        let marks =
            scores().filter_map(signed).reduce(f64::max).unwrap_or(if is_named_right { 100.0 } else { 0.0 });
        let holds = |it: &Node| {
            nodes::name(*it).starts_with("var")
                && !value(*it).is_empty()
                && !it.ancestors().take_while(|it| *it != node).any(|it| is(it, "not"))
        };
        let tests = node.descendants().filter(holds).take(credit::MOST_ANSWERS).collect();
        Self { node, marks, is_whole: scores().all(|it| action(it) != "add"), tests }
    }
}

/// The ids of the feedback that `condition` shows.
fn links<'a>(condition: Node<'a, '_>) -> impl Iterator<Item = &'a str> {
    all(condition, "displayfeedback").map(|it| attribute(it, "linkrefid"))
}

impl<'a, 'b> Scoring<'a, 'b> {
    pub(super) fn of(item: Node<'a, 'b>, responses: usize) -> Self {
        let conditions = all(item, "respcondition").take(MOST_CONDITIONS).map(Condition::of).collect();
        Self { conditions, has_one_response: responses == 1 }
    }

    /// Each condition that gives marks for the response `id`, with its tests of that.
    fn earning(&self, id: &str) -> Vec<(&Condition<'a, 'b>, Vec<Node<'a, 'b>>)> {
        let is_its = |test: &Node| self.has_one_response || attribute(*test, "respident") == id;
        let earning = self.conditions.iter().filter(|it| it.marks > 0.0);
        let tested = earning.map(|it| (it, it.tests.iter().copied().filter(is_its).collect::<Vec<_>>()));
        tested.filter(|it| !it.1.is_empty()).collect()
    }

    /// The tests by which the response `id` earns the most.
    pub(super) fn best(&self, id: &str) -> Vec<Node<'a, 'b>> {
        let earning = self.earning(id);
        let most = earning.iter().map(|it| it.0.marks).fold(0.0, f64::max);
        earning.into_iter().filter(|it| it.0.marks >= most).flat_map(|it| it.1).collect()
    }

    /// The choices that must all be ticked, in the order in which they are tested.
    pub(super) fn ticked(&self, id: &str) -> Vec<&'a str> {
        let earning = self.earning(id);
        let most = earning.iter().map(|it| it.0.marks).fold(0.0, f64::max);
        let is_pattern =
            |it: &Condition| it.is_whole && it.marks >= most && all(it.node, "varequal").nth(1).is_some();
        match earning.iter().find(|it| is_pattern(it.0)) {
            Some((_, tests)) => tests.iter().map(|it| value(*it)).collect(),
            None => earning.iter().flat_map(|it| &it.1).map(|it| value(*it)).collect(),
        }
    }

    /// The number that the response `id` must be, given exactly or between two bounds.
    pub(super) fn number(&self, id: &str) -> Result<Number, Reason> {
        let tests = self.best(id);
        let bound = |test: Node, start: &str| {
            let is_other = |it: &&Node| it.parent() == test.parent() && nodes::name(**it).starts_with(start);
            let why = "it accepts every number above or below a bound";
            tests.iter().find(is_other).map(|it| value(*it)).ok_or(Reason::Malformed(why, "give both bounds"))
        };
        let mut answers = Vec::new();
        for &test in tests.iter().take(credit::MOST_ANSWERS) {
            let text = match nodes::name(test).as_str() {
                "vargt" | "vargte" | "varlt" | "varlte" => {
                    format!("{}..{}", bound(test, "vargt")?, bound(test, "varlt")?)
                }
                _ => Number::standard(value(test)).unwrap_or_else(|| value(test).to_owned()),
            };
            answers.push(Answer::new(Field::new(text, Markup::Plain), true));
        }
        if answers.is_empty() { Err(Reason::NoKey) } else { credit::number(&answers) }
    }

    /// The ids of the feedback that a right answer gets: that of the whole, and then that of its choices.
    pub(super) fn feedback(&self) -> Vec<&'a str> {
        let (earning, others): (Vec<_>, Vec<_>) = self.conditions.iter().partition(|it| it.marks > 0.0);
        let most = earning.iter().map(|it| it.marks).fold(0.0, f64::max);
        let best: Vec<_> = earning.into_iter().filter(|it| it.marks >= most).collect();
        let right: Vec<_> =
            best.iter().flat_map(|it| &it.tests).take(credit::MOST_ANSWERS).map(|it| value(*it)).collect();
        let is_right = |it: &&Condition| matches!(it.tests[..], [test] if right.contains(&value(test)));
        best.iter()
            .copied()
            .chain(others.into_iter().filter(is_right))
            .flat_map(|it| links(it.node))
            .take(64)
            .collect()
    }
}
