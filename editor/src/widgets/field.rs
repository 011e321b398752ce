//! Text fields: their captions, pastes and focus.

use std::ops::Range;

use egui::text::{CCursor, CCursorRange, LayoutJob};
use egui::{
    Event, Id, Key, KeyboardShortcut, Margin, Modifiers, Response, RichText, TextEdit, Ui, WidgetInfo,
    WidgetType,
};

use super::pieces::{caption, named};
use crate::theme;

type Colouring = Box<dyn Fn(&str) -> LayoutJob>;

/// A text field with a name.
pub(crate) struct Field {
    name: String,
    pub(crate) id: Id,
    example: String,
    /// `None` for one line; otherwise the rows that it starts with.
    rows: Option<usize>,
    captioned: bool,
    colouring: Option<Colouring>,
}

impl Field {
    /// A one-line field. `owner` tells it from the same field of another opponent or question.
    pub(crate) fn new(name: &str, owner: &str) -> Self {
        let (name, id) = (name.to_owned(), Self::id(name, owner));
        Self { name, id, example: String::new(), rows: None, captioned: true, colouring: None }
    }

    /// The id of the field, for giving it the focus.
    pub(crate) fn id(name: &str, owner: &str) -> Id {
        Id::new(("field", name, owner))
    }

    pub(crate) fn name(&self) -> &str {
        &self.name
    }

    /// Shown while it is empty.
    pub(crate) fn example(self, example: &str) -> Self {
        Self { example: example.to_owned(), ..self }
    }

    /// Wraps its text, and takes line breaks from Shift+Enter.
    pub(crate) fn rows(self, rows: usize) -> Self {
        Self { rows: Some(rows), ..self }
    }

    /// Shows its text as `colouring` lays it out.
    pub(crate) fn coloured(self, colouring: impl Fn(&str) -> LayoutJob + 'static) -> Self {
        Self { colouring: Some(Box::new(colouring)), ..self }
    }

    /// Leaves out the caption above it.
    pub(crate) fn bare(self) -> Self {
        Self { captioned: false, ..self }
    }

    pub(crate) fn show(self, ui: &mut Ui, text: &mut String) -> Response {
        if self.captioned {
            caption(ui, &self.name);
            ui.add_space(-4.0);
        }
        take_focus_if_wanted(ui, self.id);
        if ui.memory(|memory| memory.has_focus(self.id)) {
            ui.input_mut(|input| tidy_pastes(&mut input.events, self.rows.is_some()));
        }
        let edit = match self.rows {
            None => TextEdit::singleline(text),
            Some(rows) => {
                let line_break = KeyboardShortcut::new(Modifiers::SHIFT, Key::Enter);
                TextEdit::multiline(text).desired_rows(rows).return_key(line_break)
            }
        };
        let example = RichText::new(&self.example).color(theme::MUTED.gamma_multiply(0.7));
        let edit = edit.id(self.id).hint_text(example).margin(Margin::symmetric(8, 5));
        let mut layouter = self.colouring.map(|colouring| {
            move |ui: &Ui, text: &str, width| {
                let mut job = colouring(text);
                job.wrap.max_width = width;
                ui.fonts(|fonts| fonts.layout_job(job))
            }
        });
        let edit = if let Some(layouter) = &mut layouter { edit.layouter(layouter) } else { edit };
        let response = ui.add(edit.desired_width(f32::INFINITY));
        response.widget_info(|| WidgetInfo {
            label: Some(self.name.clone()),
            ..WidgetInfo::text_edit(true, &text, &text)
        });
        response
    }
}

/// A cell copied from a spreadsheet ends in a line break, and a one-line field cannot hold any. Tabs stay
/// only among several lines, where they indent code or part cells.
fn tidy_pastes(events: &mut [Event], keep_lines: bool) {
    for event in events {
        if let Event::Paste(text) = event {
            let lines: Vec<_> = text.trim_end_matches(['\r', '\n']).lines().collect();
            *text = if keep_lines && lines.len() > 1 {
                lines.join("\n")
            } else {
                lines.join(" ").replace('\t', " ")
            };
        }
    }
}

/// A number that is dragged or typed. One that is out of range is left alone, for its form to say so.
pub(crate) fn number(ui: &mut Ui, name: &str, value: &mut u32, unit: &str) -> Response {
    let response = ui.add_sized([76.0, 26.0], egui::DragValue::new(value).speed(0.2).suffix(unit));
    // egui selects the number after a click, but not after Tab.
    if response.gained_focus() {
        focus_shown(ui.ctx(), response.id);
    }
    named(response, WidgetType::DragValue, name)
}

/// Whether the keys are going into a field. A button that has the focus leaves them for shortcuts.
pub(crate) fn is_typing(ctx: &egui::Context) -> bool {
    ctx.memory(|memory| memory.focused()).is_some_and(|id| TextEdit::load_state(ctx, id).is_some())
}

/// A field that is to get the focus once it is shown, and the pass in which that was asked.
#[derive(Clone, Copy)]
struct Wanted(Id, u64);

/// Gives the [`Field`] `id` the focus when it is next shown, with its text selected so that typing replaces it.
pub(crate) fn focus(ctx: &egui::Context, id: Id) {
    let wanted = Wanted(id, ctx.cumulative_pass_nr());
    ctx.data_mut(|data| data.insert_temp(Id::NULL, wanted));
    ctx.request_repaint();
}

/// Like [`focus`], but at once, for any text or number widget that this pass shows.
pub(crate) fn focus_shown(ctx: &egui::Context, id: Id) {
    select(ctx, id, 0..usize::MAX / 2);
}

/// The characters that are selected in a field, or were when it had the focus; at first, its end.
pub(crate) fn selection(ctx: &egui::Context, id: Id) -> Range<usize> {
    let ends = TextEdit::load_state(ctx, id).and_then(|it| it.cursor.char_range()).map(|it| it.sorted());
    ends.map_or(usize::MAX..usize::MAX, |[start, end]| start.index..end.index)
}

/// Gives a field the focus, and selects these of its characters.
pub(crate) fn select(ctx: &egui::Context, id: Id, range: Range<usize>) {
    let mut state = TextEdit::load_state(ctx, id).unwrap_or_default();
    state.cursor.set_char_range(Some(CCursorRange::two(CCursor::new(range.start), CCursor::new(range.end))));
    state.store(ctx, id);
    ctx.memory_mut(|memory| memory.request_focus(id));
}

fn take_focus_if_wanted(ui: &Ui, id: Id) {
    /// A dialog is laid out unseen before it shows.
    const PASSES: u64 = 4;
    let (wanted, now) = (ui.data(|data| data.get_temp::<Wanted>(Id::NULL)), ui.ctx().cumulative_pass_nr());
    if !ui.is_enabled() || !wanted.is_some_and(|Wanted(field, asked)| field == id && now <= asked + PASSES) {
        return;
    }
    ui.data_mut(|data| data.remove::<Wanted>(Id::NULL));
    focus_shown(ui.ctx(), id);
    // The Enter or the space that pressed a button is not meant for the field.
    let pressed_button = |event: &Event| match event {
        Event::Text(text) => text == " ",
        _ => matches!(event, Event::Key { key: Key::Enter, .. }),
    };
    ui.input_mut(|input| input.events.retain(|event| !pressed_button(event)));
}

/// Lets Enter move the focus from each of `fields` to the next. Call it before they are shown.
pub(crate) fn enter_moves_on(ui: &Ui, fields: &[Id]) {
    let focused = ui.memory(|memory| memory.focused());
    let next = fields.iter().skip_while(|&&id| Some(id) != focused).nth(1);
    let plain_enter = |input: &mut egui::InputState| {
        input.modifiers.is_none() && input.consume_key(Modifiers::NONE, Key::Enter)
    };
    if let Some(&next) = next.filter(|_| ui.input_mut(plain_enter)) {
        focus(ui.ctx(), next);
    }
}
