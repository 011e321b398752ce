//! An item as a task.

use pokelenny_pack::{Gaps, Order, Shuffle, Task};
use roxmltree::Node;

use super::key::Key;
use super::page;
use crate::blanks;
use crate::credit::{self, Answer, MOST_ANSWERS};
use crate::draft::{Draft, Field};
use crate::markup::Markup;
use crate::package::Package;
use crate::qti::nodes::{self, all, attribute, flag, is};
use crate::reason::Reason;

pub(in crate::qti) fn item(node: Node, package: &mut Package) -> (Draft, Result<Task, Reason>) {
    let mut reader = Reader { node, draft: package.draft(), package };
    let body = all(node, "itembody").next().unwrap_or(node);
    let takes_response =
        |it: &Node| nodes::name(*it).ends_with("interaction") && !is(*it, "endattemptinteraction");
    let interactions: Vec<_> = body.descendants().filter(takes_response).take(MOST_ANSWERS).collect();
    reader.draft.prompt = reader.text(body);
    reader.draft.explanation = reader.explanation(&interactions);
    let task = reader.task(&interactions);
    (reader.draft, task)
}

struct Reader<'a, 'b, 'p, 'z> {
    node: Node<'a, 'b>,
    package: &'p mut Package<'z>,
    draft: Draft,
}

fn id<'a>(node: Node<'a, '_>) -> &'a str {
    attribute(node, "identifier")
}

impl<'a, 'b> Reader<'a, 'b, '_, '_> {
    fn text(&mut self, node: Node) -> Field {
        self.package.field(page::html(node), Markup::Html)
    }

    /// Which feedback is shown is up to the item's rules, but its id tells: that of a right choice, or such a word.
    fn explanation(&mut self, interactions: &[Node]) -> Field {
        let key = interactions.first().and_then(|it| Key::of(self.node, *it).ok());
        let right = key.map(|it| it.right()).unwrap_or_default();
        let is_feedback =
            |it: &Node| ["modalfeedback", "feedbackblock", "feedbackinline"].iter().any(|name| is(*it, name));
        let follows_right = |it: &Node| {
            let name = id(*it).to_lowercase();
            let has = |words: &[&str]| words.iter().any(|it| name.contains(it));
            let is_praise =
                has(&["correct", "right", "general", "solution"]) && !has(&["incorrect", "not", "part"]);
            attribute(*it, "showhide") != "hide" && (is_praise || right.contains(&id(*it)))
        };
        let found: Vec<_> =
            self.node.descendants().filter(is_feedback).filter(follows_right).take(16).collect();
        found.into_iter().map(|it| self.text(it)).find(credit::explains).unwrap_or_default()
    }

    fn task(&mut self, interactions: &[Node<'a, 'b>]) -> Result<Task, Reason> {
        let is_inline = |it: &Node| is(*it, "textentryinteraction") || is(*it, "inlinechoiceinteraction");
        match *interactions {
            _ if all(self.node, "templateprocessing").next().is_some() => Err(Reason::calculated()),
            [] => Err(Reason::Description),
            _ if interactions.iter().all(is_inline) => {
                let mut gaps = Vec::new();
                for &interaction in interactions {
                    let key = Key::of(self.node, interaction)?;
                    let words = self.choices(interaction, &["inlinechoice"], &key.right());
                    gaps.push(match words.is_empty() {
                        true => key.typed()?,
                        false => blanks::list(&mut self.draft, words, shuffle(interaction))?,
                    });
                }
                Ok(blanks::in_place(&mut self.draft, gaps))
            }
            [interaction] => self.block(interaction),
            _ => Err(Reason::Malformed("it has several parts", "make each part a question of its own")),
        }
    }

    fn block(&mut self, interaction: Node<'a, 'b>) -> Result<Task, Reason> {
        let key = Key::of(self.node, interaction);
        match nodes::name(interaction).as_str() {
            "choiceinteraction" | "hottextinteraction" => {
                let right = key.as_ref().map(Key::right).unwrap_or_default();
                let choices = self.choices(interaction, &["simplechoice", "hottext"], &right);
                let answers: Vec<_> = choices.into_iter().map(|it| Answer::new(it.0, it.1)).collect();
                let several =
                    key.is_ok_and(|it| it.takes_several()) && attribute(interaction, "maxchoices") != "1";
                credit::choice(&mut self.draft, &answers, Some(several), shuffle(interaction))
            }
            "orderinteraction" => {
                let items = key?.stated().into_iter().map(|it| self.named(interaction, it));
                let items = items.collect::<Result<Vec<_>, _>>()?;
                Ok(Order::new(items.iter().map(|it| self.draft.rich(it)).collect()).into())
            }
            "matchinteraction" | "associateinteraction" => self.matching(interaction, key?.pairs()),
            "gapmatchinteraction" => {
                let (pairs, mut gaps) = (key?.pairs(), Vec::new());
                for gap in all(interaction, "gap").take(MOST_ANSWERS).map(id) {
                    let ways = pairs.iter().flat_map(|&(first, second)| [(first, second), (second, first)]);
                    let right: Vec<_> = ways.filter(|it| it.1 == gap).map(|it| it.0).collect();
                    let words = self.choices(interaction, &["gaptext", "gapimg"], &right);
                    gaps.push(blanks::list(&mut self.draft, words, shuffle(interaction))?);
                }
                Ok(Gaps::new(gaps).into())
            }
            "sliderinteraction" => Ok(blanks::in_place(&mut self.draft, vec![key?.typed()?])),
            "extendedtextinteraction" => Err(Reason::essay()),
            "uploadinteraction" => Err(Reason::kind("a file to hand in")),
            _ => Err(Reason::of_type(interaction.tag_name().name())),
        }
    }

    /// The texts of the elements with one of these `names`, and whether each is among the `right` ids.
    fn choices(&mut self, interaction: Node, names: &[&str], right: &[&str]) -> Vec<(Field, bool)> {
        let choices = interaction.descendants().filter(|it| names.iter().any(|name| is(*it, name)));
        choices.take(MOST_ANSWERS).map(|it| (self.text(it), right.contains(&id(it)))).collect()
    }

    /// The text of the choice with the id `wanted`.
    fn named(&mut self, interaction: Node, wanted: &str) -> Result<Field, Reason> {
        let choice = interaction.descendants().find(|it| it.is_element() && id(*it) == wanted);
        Ok(self.text(choice.ok_or_else(|| Reason::UnknownKey(wanted.to_owned()))?))
    }

    /// A stem has one partner, so the side on which no id comes twice has the stems.
    fn matching(&mut self, interaction: Node, mut pairs: Vec<(&'a str, &'a str)>) -> Result<Task, Reason> {
        let repeats = |pairs: &[(&str, &str)]| {
            (1..pairs.len()).any(|at| pairs[..at].iter().any(|it| it.0 == pairs[at].0))
        };
        if repeats(&pairs) {
            pairs.iter_mut().for_each(|it| *it = (it.1, it.0));
        }
        if repeats(&pairs) {
            return Err(Reason::Malformed(
                "both sides of its pairs have several partners",
                "give each stem one",
            ));
        }
        let partner = pairs.first().ok_or(Reason::NoKey)?.1;
        let mut rows = Vec::new();
        for (stem, partner) in &pairs {
            rows.push((self.named(interaction, stem)?, self.named(interaction, partner)?));
        }
        let side = all(interaction, "simpleassociablechoice")
            .find(|it| id(*it) == partner)
            .and_then(|it| it.parent());
        let used: Vec<_> = pairs.iter().flat_map(|it| [it.0, it.1]).collect();
        let others = self.choices(side.unwrap_or(interaction), &["simpleassociablechoice"], &used);
        rows.extend(others.into_iter().filter(|it| !it.1).map(|it| (Field::default(), it.0)));
        Ok(credit::matching(&mut self.draft, &rows))
    }
}

fn shuffle(interaction: Node) -> Shuffle {
    let choices: Vec<_> = interaction.children().filter(|it| !id(*it).is_empty()).collect();
    match choices.iter().position(|it| flag(*it, "fixed") == Some(true)) {
        _ if flag(interaction, "shuffle") == Some(false) => Shuffle::Never,
        Some(fixed) if fixed + 1 == choices.len() => Shuffle::KeepLast,
        Some(_) => Shuffle::Never,
        None => Shuffle::All,
    }
}
