//! Making elements of what was drawn: a control takes the texts that lie on it for its name.

use macroquad::prelude::Rect;
use pokelenny_pack::RichText;

use super::spoken;
use crate::ui::{Handle, Item, Kind, State, Words};

/// Signs that point the way, and are no part of a name.
const ORNAMENTS: [char; 9] = ['◀', '▶', '▼', '▾', '→', '←', '★', '·', ' '];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Role {
    Text,
    Heading,
    Button(State),
    Field,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Element {
    pub(crate) role: Role,
    pub(crate) handle: Option<Handle>,
    /// All that it says, as plain words.
    pub(crate) words: String,
    /// Its text, where that has a structure of its own.
    pub(crate) rich: Option<RichText>,
    /// Whether it is a part of a question.
    pub(crate) is_content: bool,
    pub(crate) is_aside: bool,
    /// In the window's pixels.
    pub(crate) area: Rect,
}

/// The elements of a screen that drew `items` with `scale` pixels in a unit, in the order of reading.
pub(super) fn of(items: &[Item], scale: f32) -> Vec<Element> {
    let items: Vec<_> = items.iter().filter(|it| !it.scope.is_unspoken).collect();
    let mut families = vec![Vec::new(); items.len()];
    for (index, item) in items.iter().enumerate() {
        families[owner(&items, index)].push(*item);
    }
    let element = |(head, family): (&&Item, Vec<&Item>)| element(head, family, scale);
    let mut elements: Vec<_> = items.iter().zip(families).filter_map(element).collect();
    // What a screen is about comes before the plates around it, though it is drawn over them.
    elements.sort_by_key(|it| it.is_aside);
    elements
}

/// The index of the item that the one at `index` is a part of, which may be itself.
fn owner(items: &[&Item], index: usize) -> usize {
    let item = items[index];
    if matches!(item.kind, Kind::Pressable(..) | Kind::Heading) {
        return index;
    }
    let lies_on = |other: &Item| {
        let is_alongside =
            other.scope.scrolls == item.scope.scrolls && matches!(other.kind, Kind::Pressable(..));
        // A passage has its gaps within it, and is no name for the one that is at its middle.
        is_alongside && other.rect.contains(item.rect.center()) && other.rect.w + 1.0 >= item.rect.w
    };
    let control = (0..items.len()).filter(|&it| lies_on(items[it])).min_by_key(|it| it.abs_diff(index));
    let first_of_group =
        || items.iter().position(|it| it.scope.group.is_some() && it.scope.group == item.scope.group);
    control.or_else(first_of_group).unwrap_or(index)
}

fn element<'a>(head: &'a Item, mut family: Vec<&'a Item>, scale: f32) -> Option<Element> {
    let has_field = family.iter().any(|it| it.kind == Kind::Field);
    let (role, handle) = match head.kind {
        Kind::Pressable(handle, _) if has_field => (Role::Field, Some(handle)),
        Kind::Pressable(handle, state) => (Role::Button(state), Some(handle)),
        Kind::Field => (Role::Field, None),
        Kind::Heading => (Role::Heading, None),
        Kind::Text => (Role::Text, None),
    };
    let Rect { x, y, w, h } = family.iter().map(|it| it.rect).reduce(Rect::combine_with)?;
    let is_content = family.iter().any(|it| matches!(it.words, Words::Rich(_)));
    if handle.is_some() && head.words != Words::Plain(String::new()) {
        family = vec![head];
    }
    let rich = match family[..] {
        [Item { words: Words::Rich(text), .. }] if role == Role::Text => Some(text.clone()),
        _ => None,
    };
    let parts: Vec<_> = in_reading_order(family).into_iter().map(said).filter(|it| !it.is_empty()).collect();
    let area = Rect::new(x * scale, y * scale, w * scale, h * scale);
    let is_aside = head.scope.is_aside;
    let element = Element { role, handle, words: joined(&parts), rich, is_content, is_aside, area };
    (handle.is_some() || !parts.is_empty()).then_some(element)
}

fn said(item: &Item) -> String {
    match &item.words {
        Words::Plain(text) => text.trim_matches(ORNAMENTS).to_owned(),
        Words::Rich(text) => spoken::text(text),
    }
}

/// `parts` with a pause between each and the next.
fn joined(parts: &[String]) -> String {
    let mut whole = String::new();
    for part in parts {
        if !whole.is_empty() {
            whole += if whole.ends_with([':', '.', '!', '?', '：']) { " " } else { ", " };
        }
        whole += part;
    }
    whole
}

/// Line by line, and along each line in the direction of the game's language.
fn in_reading_order(items: Vec<&Item>) -> Vec<&Item> {
    let precedes = |a: Rect, b: Rect| match (a.center().y - b.center().y).abs() < a.h.max(b.h) / 2.0 {
        true => a.center().x != b.center().x && (a.center().x < b.center().x) != pokelenny_words::is_rtl(),
        false => a.y < b.y,
    };
    let mut sorted: Vec<&Item> = Vec::new();
    for item in items {
        let place = sorted.iter().position(|it| precedes(item.rect, it.rect)).unwrap_or(sorted.len());
        sorted.insert(place, item);
    }
    sorted
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ui::Scope;

    fn item(kind: Kind, words: &str, [x, y, w]: [f32; 3], scope: Scope) -> Item {
        let (words, rect) = (Words::Plain(words.to_owned()), Rect::new(x, y, w, 20.0));
        Item { kind, words, scope, rect, clip: rect, size: None, overflows: false }
    }

    #[test]
    fn texts_name_the_control_that_they_lie_on_and_plates_come_last() {
        let (plain, button) = (Scope::default(), Kind::Pressable(Handle::Control(0), State::Plain));
        let plate = Scope { is_aside: true, group: Some(0), ..plain };
        let items = [
            item(Kind::Text, "90/100", [50.0, 0.0, 40.0], plate),
            item(Kind::Text, "HP", [0.0, 0.0, 40.0], plate),
            item(
                Kind::Text,
                "Scrolled under the button",
                [0.0, 50.0, 100.0],
                Scope { scrolls: true, ..plain },
            ),
            item(Kind::Text, "Paris", [40.0, 50.0, 60.0], plain),
            item(button, "", [0.0, 50.0, 200.0], plain),
            item(Kind::Text, "A", [5.0, 50.0, 20.0], plain),
            item(Kind::Text, "▶", [0.0, 90.0, 20.0], plain),
            item(Kind::Text, "more", [0.0, 90.0, 20.0], Scope { is_unspoken: true, ..plain }),
        ];
        let elements: Vec<_> = of(&items, 1.0).into_iter().map(|it| (it.role, it.words)).collect();
        let expected = [
            (Role::Text, "Scrolled under the button"),
            (Role::Button(State::Plain), "A, Paris"),
            (Role::Text, "HP, 90/100"),
        ];
        assert_eq!(elements, expected.map(|(role, words)| (role, words.to_owned())));
    }
}
