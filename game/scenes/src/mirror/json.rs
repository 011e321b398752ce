//! A mirror as JSON, for a page. `mirror.js` describes the shape.

use pokelenny_pack::{Block, Inline, RichText};
use serde_json::{Value, json};

use super::element::{Element, Role};
use super::view::{Mirror, id};
use super::{formula, spoken};
use crate::ui::State;

impl Mirror {
    /// It as JSON, with each element as an HTML tag, its attributes and its children.
    pub fn to_json(&self) -> String {
        let elements: Vec<_> = self.elements.iter().map(element).collect();
        json!({
            "number": self.number, "name": self.name, "title": self.title, "elements": elements,
            "focus": self.focus.map(id), "movesFocus": self.moves_focus, "news": self.news, "speech": self.speech,
        })
        .to_string()
    }
}

fn element(element: &Element) -> Value {
    let (tag, attributes) = match element.role {
        Role::Text if element.rich.is_some() => ("div", json!({})),
        Role::Text => ("p", json!({})),
        Role::Heading => ("h2", json!({})),
        Role::Field => ("input", json!({})),
        Role::Button(State::Plain) => ("button", json!({})),
        Role::Button(State::Checked(is)) => ("button", json!({"role": "checkbox", "aria-checked": is})),
        Role::Button(State::Pressed(is)) => ("button", json!({"aria-pressed": is})),
        Role::Button(State::Current) => ("button", json!({"aria-current": true})),
    };
    let children = element.rich.as_ref().map_or_else(|| vec![json!(element.words)], rich);
    let area = [element.area.x, element.area.y, element.area.w, element.area.h].map(|it| it as i32);
    json!({"id": element.handle.map(id), "area": area, "node": [tag, attributes, children]})
}

fn node(tag: &str, children: impl IntoIterator<Item = Value>) -> Value {
    json!([tag, {}, Value::from_iter(children)])
}

fn rich(text: &RichText) -> Vec<Value> {
    let line = |tag, line: &[Inline]| node(tag, line.iter().map(inline));
    let block = |block: &Block| match block {
        Block::Code(code) => line("pre", code),
        Block::List { numbered, items } => {
            node(if *numbered { "ol" } else { "ul" }, items.iter().map(|it| line("li", it)))
        }
        Block::Table(rows) => {
            node("table", rows.iter().map(|row| node("tr", row.iter().map(|it| line("td", it)))))
        }
        other => node("p", other.lines().into_iter().flatten().map(inline)),
    };
    text.blocks().iter().map(block).collect()
}

fn inline(inline: &Inline) -> Value {
    match inline {
        // Few screen readers say that text is raised, so 10²³ would be read as 1023.
        Inline::Text { style, .. } if style.raised || style.lowered => {
            json!(RichText::from_blocks(&[Block::Text(vec![inline.clone()])]).plain())
        }
        Inline::Text { text, style } => {
            let tags =
                [(style.code, "code"), (style.italic, "em"), (style.underline, "u"), (style.bold, "strong")];
            tags.into_iter()
                .filter(|(is_on, _)| *is_on)
                .fold(json!(text), |inner, (_, tag)| node(tag, [inner]))
        }
        Inline::Formula { tex, .. } => json!(formula::readable(tex)),
        Inline::Picture { alt, .. } => {
            json!(["span", {"role": "img", "aria-label": spoken::picture(alt)}, []])
        }
        _ => json!(spoken::gap()),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn rich_text_keeps_its_structure() {
        let text = RichText::from_markup("<b>Not</b> 10<sup>23</sup><ol><li>one</li></ol>");
        let expected =
            json!([["p", {}, [["strong", {}, ["Not"]], " 10", "²³"]], ["ol", {}, [["li", {}, ["one"]]]]]);
        assert_eq!(json!(rich(&text)), expected);
    }
}
