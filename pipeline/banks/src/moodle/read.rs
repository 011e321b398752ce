//! The questions of a Moodle XML file.

use pokelenny_files::diagnostic::Diagnostic;
use pokelenny_pack::{Order, Shuffle, Task};
use roxmltree::Node;

use super::xml::{self, flag, value};
use super::{gaps, names};
use crate::cleaning::{is_permanent_id, truth};
use crate::collector::Collector;
use crate::credit::{self, Answer, MOST_ANSWERS};
use crate::draft::{Draft, Field};
use crate::markup::Markup;
use crate::note::Note;
use crate::reason::Reason;
use crate::source::Source;
use crate::tree::{self, child, children};
use crate::{cloze, picture};

pub(crate) fn read(text: &str, out: &mut Collector) -> Result<(), Diagnostic> {
    let mended = tree::mended(text, text.find("<quiz").or(text.find("<question")).unwrap_or(0));
    let document = tree::parse(out.path, text, &mended)?;
    let (mut category, mut line, mut last) = (None, 1, 0..0);
    for node in document.descendants().filter(|it| it.tag_name().name() == "question") {
        if last.contains(&node.range().start) {
            continue;
        }
        line += mended[last.start..node.range().start].matches('\n').count();
        last = node.range();
        let kind = node.attribute("type").unwrap_or_default().trim().to_lowercase();
        if kind == "category" {
            category = value(node, "category").and_then(|it| names::category(&it));
            continue;
        }
        let question = Question::new(node);
        let mut draft = question.draft();
        (draft.item.category, draft.item.line) = (category.clone(), line);
        draft.item.source = Source::of(line, &mended[node.range()]);
        let task = question.task(&kind, &mut draft);
        out.add(draft, task)?;
    }
    Ok(())
}

struct Question<'a, 'b> {
    node: Node<'a, 'b>,
    /// The format of its prompt, which other texts have unless they name their own.
    format: Option<&'a str>,
    /// Only an export names an opponent, in an element that Moodle passes over.
    is_export: bool,
}

impl<'a, 'b> Question<'a, 'b> {
    fn new(node: Node<'a, 'b>) -> Self {
        let format = child(node, "questiontext").and_then(|it| it.attribute("format"));
        Self { node, format, is_export: child(node, "opponent").is_some() }
    }

    fn draft(&self) -> Draft {
        let node = self.node;
        let mut draft = Draft {
            prompt: self.field(child(node, "questiontext"), self.format),
            explanation: self.field(child(node, "generalfeedback"), self.format),
            exported: self.is_export,
            ..Draft::default()
        };
        draft.item.id = value(node, "idnumber").filter(|it| self.is_export || is_permanent_id(it));
        draft.item.opponent = value(node, "opponent");
        // Before Moodle 2, a question's one picture had elements of its own.
        if let Some(name) = value(node, "image") {
            let bytes = value(node, "image_base64").and_then(|it| picture::from_base64(&it));
            draft.show_picture(&name, bytes.map(Into::into));
        } else if child(node, "image").is_some_and(|it| it.first_element_child().is_some()) {
            draft.notes.insert(Note::Picture);
        }
        draft
    }

    fn task(&self, kind: &str, draft: &mut Draft) -> Result<Task, Reason> {
        let mut answers = self.answers();
        if !["ordering", "essay"].contains(&kind) {
            credit::explain(draft, &answers);
        }
        let shuffle = match flag(self.node, "shuffleanswers") {
            Some(false) if child(self.node, "keeplast").is_some() => Shuffle::KeepLast,
            Some(false) => Shuffle::Never,
            _ => Shuffle::All,
        };
        match kind {
            "multichoice" => {
                credit::choice(draft, &answers, flag(self.node, "single").map(|it| !it), shuffle)
            }
            "multichoiceset" | "oumultiresponse" => credit::choice(draft, &answers, Some(true), shuffle),
            "truefalse" => {
                for answer in &mut answers {
                    if let Some((pair, side)) = truth(&answer.text.text) {
                        pair[side].clone_into(&mut answer.text.text);
                    }
                }
                credit::choice(draft, &answers, Some(false), shuffle)
            }
            "shortanswer" => Ok(credit::typed(&answers, flag(self.node, "usecase") == Some(true))?.into()),
            "numerical" => self.number(answers),
            "matching" | "match" | "ddmatch" => Ok(credit::matching(draft, &self.pairs(kind == "ddmatch"))),
            "ordering" => Ok(ordering(draft, answers)),
            "order" => order(draft, self.pairs(false)),
            "gapselect" | "ddwtos" => gaps::task(draft, &self.options(kind == "ddwtos"), shuffle),
            "cloze" | "multianswer" => {
                let source = draft.prompt.text.clone();
                let fields;
                (draft.prompt.text, fields) = cloze::split(&source);
                cloze::task(draft, &fields)
            }
            "calculated" | "calculatedsimple" | "calculatedmulti" => Err(Reason::calculated()),
            "essay" => Err(Reason::essay()),
            "description" => Err(Reason::Description),
            "" => {
                Err(Reason::Malformed("it has no type", "give it one, as in <question type=\"multichoice\">"))
            }
            _ => Err(Reason::of_type(kind)),
        }
    }

    /// The text in `node` with its files, in the format that it names or else in `inherited`.
    fn field(&self, node: Option<Node>, inherited: Option<&str>) -> Field {
        let Some(node) = node else { return Field::default() };
        let text = xml::text(node);
        let format = child(node, "text").and_then(|it| it.attribute("format")).or(node.attribute("format"));
        let markup = match format.or(inherited).and_then(|it| names::markup(&it.trim().to_lowercase(), &text))
        {
            _ if xml::loose_html(node).is_some() => Markup::Html,
            Some(Markup::Plain) if self.is_export => Markup::Exact,
            markup => markup.unwrap_or_default(),
        };
        let file = |file: Node| {
            let folder = file.attribute("path").unwrap_or_default().trim_start_matches('/');
            Some((format!("{folder}{}", file.attribute("name")?), picture::from_base64(file.text()?)?.into()))
        };
        Field { text: text.trim().into(), markup, files: children(node, "file").filter_map(file).collect() }
    }

    fn answers(&self) -> Vec<Answer> {
        let answer = |node: Node| Answer {
            text: self.field(Some(node), self.format),
            credit: match value(node, "fraction").and_then(|it| credit::percent(&it)) {
                // The element of old files counts to 1.
                Some(share) => 100.0 * share,
                None => node.attribute("fraction").and_then(credit::percent).unwrap_or_default(),
            },
            feedback: self.field(child(node, "feedback"), self.format),
        };
        children(self.node, "answer").take(MOST_ANSWERS).map(answer).collect()
    }

    fn number(&self, mut answers: Vec<Answer>) -> Result<Task, Reason> {
        let usual = value(self.node, "tolerance");
        for (answer, node) in answers.iter_mut().zip(children(self.node, "answer")) {
            answer.text.text.extend(value(node, "tolerance").or(usual.clone()).map(|it| format!(":{it}")));
        }
        let mut number = credit::number(&answers)?;
        // The answer is in the unit whose multiplier is 1. Others are multiples of that.
        let is_base =
            |unit: &Node| value(*unit, "multiplier").is_none_or(|it| credit::percent(&it) == Some(1.0));
        let unit = child(self.node, "units").and_then(|it| children(it, "unit").find(is_base));
        number.unit = unit.and_then(|it| value(it, "unit_name")).unwrap_or_default();
        Ok(number.into())
    }

    /// Each stem and its partner, which stands in a menu and has no format unless it `is_dragged`.
    fn pairs(&self, is_dragged: bool) -> Vec<(Field, Field)> {
        let pair = |node: Node| {
            let partner = self.field(child(node, "answer"), self.format.filter(|_| is_dragged));
            (self.field(Some(node), self.format), partner)
        };
        children(self.node, "subquestion").take(MOST_ANSWERS).map(pair).collect()
    }

    /// The words for a prompt's gaps, each with its group. Those that are dragged may be raised, bold and so on.
    fn options(&self, are_dragged: bool) -> Vec<(Field, String)> {
        let (name, format) = if are_dragged { ("dragbox", Some("moodle")) } else { ("selectoption", None) };
        let option =
            |node: Node| (self.field(Some(node), format), value(node, "group").unwrap_or("1".into()));
        children(self.node, name).take(MOST_ANSWERS).map(option).collect()
    }
}

/// An item's `fraction` is its position. Where the fractions are not positions, the file's order is the key.
fn ordering(draft: &mut Draft, mut answers: Vec<Answer>) -> Task {
    answers.retain(|it| !it.text.is_blank());
    let mut sorted = answers.clone();
    sorted.sort_by(|a, b| a.credit.total_cmp(&b.credit));
    let are_positions = sorted.iter().zip(1..).all(|(it, position)| it.credit == f64::from(position));
    Order::new(if are_positions { sorted } else { answers }.iter().map(|it| draft.rich(&it.text)).collect())
        .into()
}

/// The older type, whose items each have a number. Moodle writes them in order, and people in either of two ways:
/// as each item's place, or as each place's item. Where those differ, only items that are numbers show which is meant.
fn order(draft: &mut Draft, items: Vec<(Field, Field)>) -> Result<Task, Reason> {
    let number = |index: usize| {
        items[index].1.text.parse::<usize>().ok()?.checked_sub(1).filter(|&it| it < items.len())
    };
    let by_item = (0..items.len()).map(|place| (0..items.len()).find(|&it| number(it) == Some(place)));
    let ways =
        by_item.collect::<Option<Vec<_>>>().zip((0..items.len()).map(number).collect::<Option<Vec<_>>>());
    let is_sorted = |order: &[usize]| {
        let values: Option<Vec<_>> = order.iter().map(|&it| credit::percent(&items[it].0.text)).collect();
        values.is_some_and(|it| it.is_sorted() || it.iter().rev().is_sorted())
    };
    let order = match ways {
        Some((first, second)) if first == second || (is_sorted(&first) && !is_sorted(&second)) => first,
        Some((first, second)) if is_sorted(&second) && !is_sorted(&first) => second,
        _ => {
            return Err(Reason::Malformed(
                "its numbers could be each item's place or each place's item, and those are different orders",
                "list the items in the right order, numbered from 1",
            ));
        }
    };
    Ok(Order::new(order.into_iter().map(|it| draft.rich(&items[it].0)).collect()).into())
}
