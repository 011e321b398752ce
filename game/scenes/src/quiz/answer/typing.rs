//! Typing a word, a phrase or a number.

use macroquad::prelude::*;
use pokelenny_pack::{Number, Response, RichText, limits};
use pokelenny_words::tr;

use super::comparison::{self, Row};
use super::keys::Keys;
use super::page::{GAP, Page};
use super::way::Way;
use crate::entry::Entry;
use crate::ui::{Field, Layout, Ui};

pub(super) struct Typing {
    field: Field,
    /// The right answer, as it is shown.
    key: RichText,
    unit: String,
    keys: Keys,
}

/// The field for an answer or a gap, holding `text`.
pub(super) fn field(text: &str, label: &str, is_number: bool) -> Field {
    let mut field = Field::new(Entry::new(text, "", ""), label, limits::CHOICE_CHARS);
    field.is_number = is_number;
    field
}

impl Typing {
    pub(super) fn words(key: &str, given: Option<&Response>) -> Self {
        let text = if let Some(Response::Text(text)) = given { text } else { "" };
        let (field, key) = (field(text, tr!("answer-yours"), false), RichText::literal(key));
        Self { field, key, unit: String::new(), keys: Keys::default() }
    }

    pub(super) fn number(task: &Number, given: Option<&Response>) -> Self {
        let is_exact = Number::standard(&task.tolerance).is_none_or(|it| it == "0");
        let margin = if is_exact { String::new() } else { format!(" ± {}", task.tolerance.trim()) };
        // A word joiner keeps m/s on one line.
        let key = format!("{}{margin} {}", task.value.trim(), task.unit.trim().replace('/', "/\u{2060}"));
        let mut typing = Self { unit: task.unit.trim().to_owned(), ..Self::words(key.trim_end(), given) };
        typing.field.is_number = true;
        typing
    }
}

impl Way for Typing {
    fn response(&self) -> Option<Response> {
        Some(Response::Text(self.field.text().to_owned()))
    }

    fn hint(&self) -> &'static str {
        if self.field.is_number { tr!("hint-number") } else { tr!("hint-typed") }
    }

    fn is_typed(&self) -> bool {
        true
    }

    fn ask(&mut self, ui: &mut Ui, page: &mut Page, rect: Rect) -> f32 {
        let style = page.on_ground(0.0).bold();
        let unit = if self.unit.is_empty() { 0.0 } else { ui.text_width(&self.unit, style) + 2.0 * GAP };
        let unit = unit.min(rect.w / 2.0);
        let width = (if self.field.is_number { 300.0 } else { 560.0 } + unit).min(rect.w);
        let mut place = Rect { y: rect.y, ..rect.centered(width, page.row() + 8.0) };
        let beside = place.cut_right(unit);
        if unit > 0.0 {
            ui.label(&self.unit, style, Rect { x: beside.x + 1.5 * GAP, w: unit - GAP, ..beside });
        }
        let index = ui.focus.next();
        let has_focus = *ui.focus.current.get_or_insert(index) == index;
        if self.field.edit(ui, place, page.size + 2.0, has_focus) {
            ui.focus.current = Some(index);
        }
        page.submits |= ui.control(place).pressed;
        place.h + 1.5 * GAP
    }

    fn dock(&mut self, ui: &mut Ui, page: &mut Page, rect: Rect) -> f32 {
        self.keys.show(ui, page, &mut self.field, rect)
    }

    fn mark(&mut self, ui: &mut Ui, page: &mut Page, rect: Rect) -> f32 {
        let text = self.field.text().trim();
        let unit = if text.contains(&self.unit) { "" } else { &self.unit };
        let given = RichText::literal(format!("{text} {unit}").trim_end());
        let row = Row { stem: None, given: &given, correction: (!page.is_right(0)).then_some(&self.key) };
        comparison::show(ui, page, &[row], 0.0, rect)
    }
}
