//! What an item shows, and where it takes responses.

use pokelenny_pack::Shuffle;
use roxmltree::Node;

use super::material;
use crate::credit::MOST_ANSWERS;
use crate::draft::{Field, GAP};
use crate::markup::Markup;
use crate::qti::nodes::{self, all, attribute, flag, is};

#[derive(Default)]
pub(super) struct Presentation<'a, 'b> {
    /// Its texts, and how many responses come before each.
    pieces: Vec<(usize, Field)>,
    pub(super) responses: Vec<Response<'a, 'b>>,
    /// The right-hand sides of Blackboard's pairs, which its choices stand for by their positions.
    pub(super) partners: Vec<Field>,
}

/// A list to pick from, or a box to type in.
pub(super) struct Response<'a, 'b> {
    pub(super) node: Node<'a, 'b>,
    pub(super) id: &'a str,
    /// The text that goes with a list.
    pub(super) stem: Vec<Field>,
    /// Its choices; none for a box.
    pub(super) labels: Vec<Node<'a, 'b>>,
}

impl<'a, 'b> Presentation<'a, 'b> {
    pub(super) fn of(item: Node<'a, 'b>) -> Self {
        let mut presentation = Self::default();
        item.children().filter(|it| is(*it, "presentation")).for_each(|it| presentation.walk(it));
        presentation
    }

    fn walk(&mut self, node: Node<'a, 'b>) {
        let has_rows = attribute(node, "class") == "RESPONSE_BLOCK";
        for child in node.children().filter(Node::is_element) {
            match nodes::name(child).as_str() {
                _ if self.responses.len() > MOST_ANSWERS => {}
                "material" => self.show(child),
                "response_lid" | "response_grp" | "response_xy" => {
                    self.respond(child, material::within(child))
                }
                "response_str" | "response_num" => self.boxes(child),
                _ if attribute(child, "class") == "RIGHT_MATCH_BLOCK" => {
                    let blocks = child.children().filter(Node::is_element).take(MOST_ANSWERS);
                    self.partners = blocks.map(|it| material::joined(material::within(it))).collect();
                }
                _ if has_rows && let Some(list) = child.children().find(|it| is(*it, "response_lid")) => {
                    self.respond(list, material::within(child));
                }
                _ => self.walk(child),
            }
        }
    }

    /// A box may have its sentence within it, around its label.
    fn boxes(&mut self, node: Node<'a, 'b>) {
        let label = all(node, "response_label").next().map_or(usize::MAX, |it| it.range().start);
        let (before, after): (Vec<_>, Vec<_>) = all(node, "material")
            .filter(|it| it.parent().is_none_or(|it| !is(it, "response_label")))
            .partition(|it| it.range().start < label);
        before.into_iter().for_each(|it| self.show(it));
        self.responses.push(Response { node, id: id(node), stem: Vec::new(), labels: Vec::new() });
        after.into_iter().for_each(|it| self.show(it));
    }

    fn show(&mut self, material: Node) {
        let count = self.responses.len();
        self.pieces.extend(material::within(material).into_iter().map(|it| (count, it)));
    }

    fn respond(&mut self, node: Node<'a, 'b>, stem: Vec<Field>) {
        let labels = all(node, "response_label").take(MOST_ANSWERS).collect();
        self.responses.push(Response { node, id: id(node), stem, labels });
    }

    /// Its texts, and then `more`.
    pub(super) fn prompt(&self, more: &[Field]) -> Field {
        material::joined(self.pieces.iter().map(|it| &it.1).chain(more).cloned().collect())
    }

    /// Its texts, with a gap for each response.
    pub(super) fn gapped(&self) -> Field {
        let mut pieces = Vec::new();
        for count in 0..=self.responses.len() {
            pieces.extend(self.pieces.iter().filter(|it| it.0 == count).map(|it| it.1.clone()));
            if let Some(response) = self.responses.get(count) {
                pieces.extend(response.stem.iter().cloned().chain([Field::new(GAP, Markup::Plain)]));
            }
        }
        material::joined(pieces)
    }
}

fn id<'a>(node: Node<'a, '_>) -> &'a str {
    [attribute(node, "ident"), attribute(node, "respident")]
        .into_iter()
        .find(|it| !it.is_empty())
        .unwrap_or("")
}

impl Response<'_, '_> {
    /// What a prompt calls it, in brackets.
    pub(super) fn name(&self) -> &str {
        self.id.strip_prefix("response_").unwrap_or(self.id)
    }

    pub(super) fn has_cardinality(&self, name: &str) -> bool {
        attribute(self.node, "rcardinality").eq_ignore_ascii_case(name)
    }

    pub(super) fn is_on_picture(&self) -> bool {
        is(self.node, "response_xy") || all(self.node, "render_hotspot").next().is_some()
    }

    pub(super) fn is_numeric(&self) -> bool {
        let takes_numbers =
            |it| ["decimal", "integer", "scientific"].contains(&&*attribute(it, "fibtype").to_lowercase());
        is(self.node, "response_num") || all(self.node, "render_fib").any(takes_numbers)
    }

    /// Canvas says nothing of shuffling in an item, so only a "No" keeps the order.
    pub(super) fn shuffle(&self) -> Shuffle {
        match self.labels.iter().position(|it| flag(*it, "rshuffle") == Some(false)) {
            _ if all(self.node, "render_choice").any(|it| flag(it, "shuffle") == Some(false)) => {
                Shuffle::Never
            }
            Some(fixed) if fixed + 1 == self.labels.len() => Shuffle::KeepLast,
            Some(_) => Shuffle::Never,
            None => Shuffle::All,
        }
    }
}
