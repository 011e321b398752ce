//! What is wrong with one frame.

use macroquad::prelude::Rect;

use crate::ui::{FINGER, Item, Kind, Layout, Words};

/// Sizes are in points.
#[derive(Clone, Copy)]
pub(super) struct Limits {
    pub(super) target: f32,
    pub(super) question_text: f32,
    pub(super) other_text: f32,
    /// Whether a word may be split over two lines, as it must be when it is wider than the screen.
    pub(super) splits_words: bool,
}

impl Limits {
    pub(super) const PHONE: Self =
        Self { target: FINGER, question_text: 16.0, other_text: 12.0, splits_words: false };
}

fn holds(outer: Rect, inner: Rect) -> bool {
    let outer = outer.inset(-1.0);
    outer.contains(inner.point()) && outer.contains(inner.point() + inner.size())
}

/// The faults among `items`, on a `screen` that has this many `points` in a unit.
pub(super) fn of(items: &[Item], screen: Rect, points: f32, limits: Limits) -> Vec<String> {
    let mut faults = Vec::new();
    let shown = |item: &Item| item.rect.intersect(item.clip).map(|it| it.inset(1.0)).filter(|it| it.h > 0.0);
    for (index, item) in items.iter().enumerate() {
        let (words, least) = match &item.words {
            Words::Rich(text) => (text.plain(), limits.question_text),
            Words::Plain(text) if item.kind == Kind::Field => (text.clone(), limits.question_text),
            Words::Plain(text) => (text.clone(), limits.other_text),
        };
        let is_pressable = matches!(item.kind, Kind::Pressable(..));
        let mut fault = |is: bool, what: &str| {
            let name = if is_pressable { format!("{:?}", item.kind) } else { format!("{words:?}") };
            faults.extend(is.then(|| format!("{name} {what}")));
        };
        if !is_pressable && (item.size.is_none() || words.is_empty()) {
            continue;
        }
        // What scrolls has a bar beside it, and a tab that says that there is more.
        let across = Rect { y: item.clip.y, h: 0.0, ..item.rect };
        let is_in_view = holds(item.clip, if item.scope.scrolls { across } else { item.rect });
        fault(!is_in_view || !holds(screen, item.clip.inset(4.0)), "is cut off");
        if is_pressable {
            fault(
                item.rect.size().min_element() * points < limits.target - 0.05,
                "is too small for a finger",
            );
            let others = items[..index].iter().filter(|it| matches!(it.kind, Kind::Pressable(..)));
            let overlaps = |other: Rect| shown(item).is_some_and(|it| it.overlaps(&other));
            fault(others.filter_map(shown).any(overlaps), "overlaps another");
        } else {
            fault(item.size.is_some_and(|size| size * points < least - 0.05), "is too small to read");
            fault(item.overflows && !limits.splits_words, "has too little room");
        }
    }
    faults
}
