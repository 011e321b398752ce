//! An item as a task. Platforms name their types differently, so its shape decides wherever it can.

use pokelenny_pack::{Gap, Order, RichText, Task};
use roxmltree::Node;

use super::material;
use super::presentation::{Presentation, Response};
use super::scoring::Scoring;
use crate::credit::{self, Answer};
use crate::draft::{Draft, Field};
use crate::markup::Markup;
use crate::package::Package;
use crate::qti::nodes::{self, all, attribute, flag, is, value};
use crate::reason::Reason;
use crate::{answer, blanks};

/// The fields in which an export keeps what QTI has no words for. Platforms pass over them.
pub(in crate::qti) const OWN_ID: &str = "pokelenny_id";
pub(in crate::qti) const OWN_OPPONENT: &str = "pokelenny_opponent";
/// Before a response's id, for an answer as a sheet has it.
pub(in crate::qti) const OWN_PREFIX: &str = "pokelenny_";

/// The entry under `label` in the metadata of an item or a bank.
pub(in crate::qti) fn metadata<'a>(node: Node<'a, '_>, label: &str) -> Option<&'a str> {
    let own = node.children().filter(|it| is(*it, "itemmetadata") || is(*it, "qtimetadata"));
    own.flat_map(|it| it.descendants()).find_map(|it| match it {
        _ if is(it, label) => Some(value(it)),
        _ if is(it, "fieldlabel") && value(it) == label => it.next_sibling_element().map(value),
        _ => None,
    })
}

pub(in crate::qti) fn item(node: Node, package: &mut Package) -> (Draft, Result<Task, Reason>) {
    let labels = ["question_type", "bbmd_questiontype", "qmd_questiontype", "cc_profile", "qmd_itemtype"];
    let said = labels.iter().find_map(|it| metadata(node, it)).unwrap_or_default().to_lowercase();
    let (shown, opponent) = (Presentation::of(node), metadata(node, OWN_OPPONENT));
    let scoring = Scoring::of(node, shown.responses.len());
    let mut draft = Draft { exported: opponent.is_some(), ..package.draft() };
    (draft.item.id, draft.item.opponent) = (metadata(node, OWN_ID).map(Into::into), opponent.map(Into::into));
    let mut reader = Reader { node, said, scoring, package, draft };
    reader.draft.explanation = reader.explanation();
    let task = reader.task(&shown);
    (reader.draft, task)
}

struct Reader<'a, 'b, 'p, 'z> {
    node: Node<'a, 'b>,
    /// Its type, in small letters.
    said: String,
    scoring: Scoring<'a, 'b>,
    package: &'p mut Package<'z>,
    draft: Draft,
}

impl Reader<'_, '_, '_, '_> {
    fn says(&self, words: &[&str]) -> bool {
        words.iter().any(|it| self.said.contains(it))
    }

    /// `field` with its pictures.
    fn complete(&mut self, field: Field) -> Field {
        let is_exact = self.draft.exported && field.markup == Markup::Plain;
        self.package.field(field.text, if is_exact { Markup::Exact } else { field.markup })
    }

    fn text(&mut self, node: Node) -> Field {
        let loose = || Field::new(value(node), Markup::Undeclared);
        self.complete(
            Some(material::joined(material::within(node)))
                .filter(|it| !it.text.is_empty())
                .unwrap_or_else(loose),
        )
    }

    fn explanation(&mut self) -> Field {
        let feedback: Vec<_> = all(self.node, "itemfeedback").take(credit::MOST_ANSWERS).collect();
        let general = ["general_fb", "general", "solution", attribute(self.node, "label")];
        for id in general.into_iter().chain(self.scoring.feedback()).filter(|it| !it.is_empty()) {
            let found = feedback.iter().find(|it| attribute(**it, "ident") == id).map(|it| self.text(*it));
            if let Some(text) = found.filter(|it| self.draft.exported || credit::explains(it)) {
                return text;
            }
        }
        Field::default()
    }

    fn task(&mut self, shown: &Presentation) -> Result<Task, Reason> {
        let responses = &shown.responses[..];
        self.draft.prompt = self.complete(shown.prompt(&[]));
        let is_named = |it: &Response| blanks::names(&self.draft.prompt.text, it.name());
        match responses {
            _ if self.says(&["essay", "long answer", "short response"]) => Err(Reason::essay()),
            _ if self.says(&["calculated", "arithmetic"]) => Err(Reason::calculated()),
            _ if self.says(&["upload", "file response"]) => Err(Reason::kind("a file to hand in")),
            _ if responses.iter().any(Response::is_on_picture) => {
                Err(Reason::kind("a place to pick on a picture"))
            }
            [] if self.said.is_empty() || self.says(&["text_only"]) => Err(Reason::Description),
            [] => Err(Reason::of_type(&self.said)),
            _ if !self.says(&["match"]) && responses.iter().all(is_named) => {
                let gaps = responses.iter().map(|it| Ok((it.name(), self.gap(it)?)));
                let gaps = gaps.collect::<Result<Vec<_>, Reason>>()?;
                blanks::named(&mut self.draft, &gaps)
            }
            [list] if !list.labels.is_empty() => {
                self.draft.prompt = self.complete(shown.prompt(&list.stem));
                if list.has_cardinality("ordered") { self.order(list) } else { self.choice(list) }
            }
            _ if self.says(&["match", "categor"]) || share_choices(responses) => self.matching(shown),
            _ if responses.iter().any(|it| !it.labels.is_empty() && it.has_cardinality("multiple")) => {
                Err(Reason::Malformed("it has several parts to tick", "make each part a question of its own"))
            }
            _ => {
                let gaps = responses.iter().map(|it| self.gap(it)).collect::<Result<Vec<_>, _>>()?;
                if !matches!(&gaps[..], [_] if self.draft.exported) {
                    self.draft.prompt = self.complete(shown.gapped());
                }
                Ok(blanks::in_place(&mut self.draft, gaps))
            }
        }
    }

    /// Each of the choices of `list`, and whether it is right.
    fn choices(&mut self, list: &Response, several: bool) -> Vec<(Field, bool)> {
        let right = match several {
            true => self.scoring.ticked(list.id),
            false => self.scoring.best(list.id).into_iter().map(value).collect(),
        };
        // Blackboard's key is `true` where its choice is `True`.
        let is_exact = list.labels.iter().any(|it| right.contains(&attribute(*it, "ident")));
        let names = |id: &str| right.iter().any(|it| *it == id || (!is_exact && it.eq_ignore_ascii_case(id)));
        list.labels.iter().map(|&it| (self.text(it), names(attribute(it, "ident")))).collect()
    }

    fn choice(&mut self, list: &Response) -> Result<Task, Reason> {
        let several = list.has_cardinality("multiple") || self.says(&["multiple_answers", "multiple answer"]);
        let answers: Vec<_> =
            self.choices(list, several).into_iter().map(|it| Answer::new(it.0, it.1)).collect();
        self.draft.shuffle = self.draft.exported.then(|| list.shuffle());
        credit::choice(&mut self.draft, &answers, Some(several), list.shuffle())
    }

    fn order(&mut self, list: &Response) -> Result<Task, Reason> {
        let mut tests = self.scoring.best(list.id);
        tests.sort_by_key(|it| attribute(*it, "index").parse::<usize>().ok());
        let mut left = list.labels.clone();
        let mut take =
            |test| Some(left.remove(left.iter().position(|it| attribute(*it, "ident") == value(test))?));
        let labels = tests.into_iter().map(&mut take).collect::<Option<Vec<_>>>();
        let labels = labels.filter(|_| left.is_empty()).ok_or(Reason::Malformed(
            "its key does not put all its items in order",
            "give each item its place",
        ))?;
        let fields: Vec<_> = labels.into_iter().map(|it| self.text(it)).collect();
        Ok(Order::new(fields.iter().map(|it| self.draft.rich(it)).collect()).into())
    }

    /// Each list is a stem with its partner. One in which several are ticked is a group, and the partner of each.
    fn matching(&mut self, shown: &Presentation) -> Result<Task, Reason> {
        let (mut rows, mut unused) = (Vec::new(), None::<Vec<(Field, bool)>>);
        let are_groups =
            shown.responses.iter().any(|it| it.has_cardinality("multiple") || is(it.node, "response_grp"));
        for list in &shown.responses {
            let stem = self.complete(material::joined(list.stem.clone()));
            let mut choices = self.choices(list, are_groups);
            for (choice, partner) in choices.iter_mut().zip(&shown.partners) {
                choice.0 = self.complete(partner.clone());
            }
            match &choices.iter().filter(|it| it.1).map(|it| it.0.clone()).collect::<Vec<_>>()[..] {
                members if are_groups => rows.extend(members.iter().map(|it| (it.clone(), stem.clone()))),
                [partner] => rows.push((stem.clone(), partner.clone())),
                [] if stem.is_blank() => {}
                [] => return Err(Reason::Malformed("one of its stems has no partner", "give each stem one")),
                _ => return Err(Reason::SeveralRight),
            }
            rows.extend((are_groups && !choices.iter().any(|it| it.1)).then(|| (Field::default(), stem)));
            let unused = unused.get_or_insert_with(|| choices.clone());
            for (kept, choice) in unused.iter_mut().zip(&choices) {
                kept.1 |= choice.1 && kept.0.text == choice.0.text;
            }
        }
        let decoys = unused.into_iter().flatten().filter(|it| !it.1 && !are_groups);
        rows.extend(decoys.map(|it| (Field::default(), it.0)));
        Ok(credit::matching(&mut self.draft, &rows))
    }

    fn gap(&mut self, response: &Response) -> Result<Gap, Reason> {
        if let Some(written) = metadata(self.node, &format!("{OWN_PREFIX}{}", response.id)) {
            return answer::Answer::new(&RichText::from_markup(written), None, true).gap();
        }
        let has =
            |name, wanted: &[&str]| response.labels.iter().any(|it| wanted.contains(&attribute(*it, name)));
        let tests = self.scoring.best(response.id);
        if has("scoring_algorithm", &["TextRegex"]) {
            Err(Reason::Malformed("its answer is a regular expression", "list the answers that it accepts"))
        } else if response.labels.is_empty() {
            if response.is_numeric() || tests.iter().any(|it| nodes::name(*it).starts_with("vargt")) {
                return self.scoring.number(response.id).map(Gap::Number);
            }
            let case_counts = tests.iter().any(|it| flag(*it, "case") == Some(true));
            blanks::typed(tests.into_iter().map(value), case_counts).map(Gap::Typed)
        } else if self.says(&["multiple_blanks"]) && !has("answer_type", &["dropdown", "wordbank"]) {
            // Canvas lists what a blank accepts as if they were choices, and scores only the first.
            let answers: Vec<_> = response.labels.iter().map(|it| self.text(*it).text).collect();
            blanks::typed(answers, false).map(Gap::Typed)
        } else {
            let choices = self.choices(response, false);
            blanks::list(&mut self.draft, choices, response.shuffle())
        }
    }
}

/// Whether `lists` each have a stem, and all offer the same choices.
fn share_choices(lists: &[Response]) -> bool {
    let texts = |list: &Response| -> Vec<String> {
        list.labels.iter().map(|it| material::joined(material::within(*it)).text).collect()
    };
    lists.iter().all(|it| !it.stem.is_empty() && !it.labels.is_empty() && !it.has_cardinality("multiple"))
        && lists.windows(2).all(|it| texts(&it[0]) == texts(&it[1]))
}
