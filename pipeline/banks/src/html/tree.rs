//! HTML's tokens as a tree of bounded depth. As in a browser, a tag need not be closed.

use std::ops::Range;

use html5gum::{DefaultEmitter, StartTag, Token, Tokenizer};

/// How deep elements may nest: a formula at its own limit, inside a table, inside what Word wraps around it.
const MOST_DEPTH: usize = 200;

const EMPTY: &[&str] =
    &["area", "base", "br", "col", "embed", "hr", "img", "input", "link", "meta", "source", "track", "wbr"];

pub(super) enum Node {
    Text(String),
    Element(Element),
}

#[derive(Default)]
pub(super) struct Element {
    /// In small letters, and without a prefix such as `m:`.
    pub(super) name: String,
    tag: StartTag<usize>,
    pub(super) children: Vec<Node>,
}

impl Element {
    pub(super) fn attribute(&self, name: &str) -> Option<&str> {
        self.tag.attributes.get(name.as_bytes()).and_then(|it| str::from_utf8(it).ok())
    }

    /// The value that its `style` attribute gives `property`, in small letters.
    pub(super) fn style(&self, property: &str) -> Option<String> {
        let mut rules = self.attribute("style")?.rsplit(';').filter_map(|it| it.split_once(':'));
        let value = rules.find(|it| it.0.trim().eq_ignore_ascii_case(property))?.1;
        Some(value.to_ascii_lowercase().replace("!important", "").trim().to_owned())
    }

    /// Where it stands in the source, its tags included.
    pub(super) fn span(&self) -> Range<usize> {
        self.tag.span.start..self.tag.span.end
    }

    pub(super) fn has_class(&self, classes: &[&str]) -> bool {
        self.attribute("class").is_some_and(|it| it.split_whitespace().any(|it| classes.contains(&it)))
    }

    pub(super) fn elements(&self) -> impl Iterator<Item = &Self> + Clone {
        self.children.iter().filter_map(|it| if let Node::Element(it) = it { Some(it) } else { None })
    }

    /// All the text within it.
    pub(super) fn text(&self) -> String {
        let text = |node: &Node| match node {
            Node::Text(text) => text.clone(),
            Node::Element(element) => element.text(),
        };
        self.children.iter().map(text).collect()
    }
}

/// An element with no name that holds all of `html`; `None` if that nests too deep.
pub(super) fn parse(html: &str) -> Option<Element> {
    let mut emitter = DefaultEmitter::<usize>::new_with_span();
    emitter.naively_switch_states(true);
    let mut open = vec![Element::default()];
    for Ok(token) in Tokenizer::new_with_emitter(html, emitter) {
        match token {
            Token::StartTag(tag) => {
                let name = local_name(&tag.name);
                close_implied(&mut open, &name);
                let is_empty = tag.self_closing || EMPTY.contains(&name.as_str());
                open.push(Element { name, tag, children: Vec::new() });
                if open.len() > MOST_DEPTH {
                    return None;
                } else if is_empty {
                    close_from(open.len() - 1, &mut open);
                }
            }
            Token::EndTag(tag) => {
                let name = local_name(&tag.name);
                if let Some(index) = open.iter().rposition(|it| it.name == name) {
                    open[index].tag.span.end = tag.span.end;
                    close_from(index, &mut open);
                } else if name == "br" {
                    open.last_mut()?.children.push(Node::Element(Element { name, ..Element::default() }));
                }
            }
            Token::String(text) => {
                open.last_mut()?.children.push(Node::Text(String::from_utf8_lossy(&text).into()))
            }
            _ => {}
        }
    }
    close_from(1, &mut open);
    open.pop()
}

/// Word's `<o:p>` is no paragraph, so only MathML's usual prefixes are taken off.
fn local_name(name: &[u8]) -> String {
    let name = name.strip_prefix(b"m:").or(name.strip_prefix(b"mml:")).unwrap_or(name);
    String::from_utf8_lossy(name).into()
}

/// Closes the item, cell or paragraph that a new element called `name` ends.
fn close_implied(open: &mut Vec<Element>, name: &str) {
    let (ended, within): (&[&str], &[&str]) = match name {
        "li" | "dt" | "dd" => (&["li", "dt", "dd"], &["ul", "ol", "dl", "table"]),
        "td" | "th" => (&["td", "th"], &["table"]),
        "tr" => (&["tr"], &["table"]),
        "p" | "div" | "ul" | "ol" | "pre" | "table" => (&["p"], &["li", "table"]),
        _ => return,
    };
    let is = |element: &Element, names: &[&str]| names.contains(&element.name.as_str());
    if let Some(index) = open.iter().rposition(|it| is(it, ended) || is(it, within))
        && is(&open[index], ended)
    {
        close_from(index, open);
    }
}

/// Closes the element at `index` and those within it. The root stays open.
fn close_from(index: usize, open: &mut Vec<Element>) {
    while open.len() > index.max(1)
        && let Some(element) = open.pop()
        && let Some(parent) = open.last_mut()
    {
        parent.children.push(Node::Element(element));
    }
}
