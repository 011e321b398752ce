//! What the form of every kind is built from: fields that take formatting and show their own faults, and
//! lists of them.

use egui::{Id, Key, Modifiers, RichText as Caption, Ui, WidgetType, vec2};
use pokelenny_pack::{Fault, Gap, Number, Part, RichText, Typed};
use pokelenny_pipeline::project::Project;

use super::writing::colouring;
use super::writing::format::{Format, Selected};
use crate::widgets::{self, Field};
use crate::{attach, theme};

/// How the designer is writing in the selected question.
#[derive(Default)]
pub(super) struct Pen {
    /// The id of that question.
    pub(super) question: String,
    /// Whether what is typed stays exactly those characters. Any formatting ends that.
    pub(super) is_literal: bool,
    /// The rich field that had the focus last.
    pub(super) field: Option<Id>,
    /// What is to be done to its selection.
    pub(super) format: Option<Format>,
    /// The answers for the next gaps to be marked, the first last.
    pub(super) spare_gaps: Vec<Gap>,
}

/// A list that always ends in a blank row, until it is full.
pub(super) struct Rows {
    /// What one is called, as in "Choice".
    pub(super) noun: &'static str,
    /// How many are shown at least, and at most.
    pub(super) count: std::ops::RangeInclusive<usize>,
}

/// One pass over a question's fields.
pub(super) struct Fields<'a> {
    pub(super) project: &'a Project,
    pub(super) pen: &'a mut Pen,
    pub(super) faults: &'a [Fault],
    /// Begins the name of every field, while they are those of a gap.
    pub(super) prefix: String,
    /// Completes "Undo …" for whatever has changed.
    pub(super) label: &'static str,
    /// Whether Enter has left a field, so that the next takes the focus.
    is_moving_on: bool,
    /// Whether Enter passes over the fields that are being shown.
    is_spare: bool,
}

impl<'a> Fields<'a> {
    pub(super) fn new(project: &'a Project, pen: &'a mut Pen, faults: &'a [Fault]) -> Self {
        let (prefix, label) = (String::new(), "edit the question");
        Self { project, pen, faults, prefix, label, is_moving_on: false, is_spare: false }
    }

    /// What the control `name` is called here.
    pub(super) fn name(&self, name: &str) -> String {
        if self.prefix.is_empty() {
            name.to_owned()
        } else {
            format!("{}: {}", self.prefix, name.to_lowercase())
        }
    }

    /// A field with no caption.
    pub(super) fn field(&self, name: &str) -> Field {
        Field::new(&self.name(name), &self.pen.question).bare()
    }

    pub(super) fn plain(&mut self, ui: &mut Ui, field: Field, text: &mut String) {
        if !self.is_spare && std::mem::take(&mut self.is_moving_on) {
            widgets::focus(ui.ctx(), field.id);
        }
        self.is_moving_on |= is_entered(ui, field.id);
        field.show(ui, text);
    }

    /// A field that formatting works on.
    pub(super) fn rich(&mut self, ui: &mut Ui, mut field: Field, text: &mut RichText) {
        let literal = text.as_literal().filter(|_| self.pen.is_literal);
        let mut shown = literal.unwrap_or_else(|| text.markup().to_owned());
        if ui.memory(|memory| memory.has_focus(field.id)) {
            self.pen.field = Some(field.id);
        }
        let is_formatted = self.pen.field == Some(field.id) && self.format(ui, field.id, &mut shown);
        if !self.pen.is_literal {
            let project = self.project.clone();
            field = field.coloured(move |text| colouring::job(&project, text));
        }
        let before = shown.clone();
        self.plain(ui, field, &mut shown);
        if is_formatted || shown != before {
            *text =
                if self.pen.is_literal { RichText::literal(&shown) } else { RichText::from_markup(shown) };
        }
        for error in colouring::formula_errors(self.project, text) {
            complain(ui, &error.message);
        }
    }

    /// Does what the pen has been asked to, and gives whether there was anything.
    fn format(&mut self, ui: &Ui, id: Id, text: &mut String) -> bool {
        let mut selected = Selected::new(text, widgets::selection(ui.ctx(), id));
        let is_next_line = !self.pen.is_literal && selected.is_in_block() && is_entered(ui, id);
        let Some(format) = self.pen.format.take().or(is_next_line.then_some(Format::NextLine)) else {
            return false;
        };
        if std::mem::take(&mut self.pen.is_literal) {
            selected = selected.escaped();
        }
        self.label = match format {
            Format::Gap => {
                let answer = RichText::from_markup(selected.inside.trim()).plain();
                let is_number = Number::standard(&answer).is_some();
                self.pen.spare_gaps.push(if is_number {
                    Gap::Number(Number::new(answer))
                } else {
                    Gap::Typed(Typed::new([answer]))
                });
                "make a gap"
            }
            Format::Picture(_) => attach::ADD_PICTURE,
            _ => "format the text",
        };
        selected.apply(&format);
        *text = selected.text();
        widgets::select(ui.ctx(), id, selected.range());
        true
    }

    /// Says what is wrong with `part`. A gap's faults are said of the gap as a whole.
    pub(super) fn faults(&self, ui: &mut Ui, part: Part) {
        for fault in self.faults.iter().filter(|it| it.part == part && self.prefix.is_empty()) {
            complain(ui, &format!("{fault}: {}", fault.hint()));
        }
    }

    /// Shows each of `entries` with `row`, which is given its index, and a button that removes it. Faults are
    /// counted from `first`. Gives the index of the one that was removed.
    pub(super) fn list<T: Clone + Default + PartialEq>(
        &mut self,
        ui: &mut Ui,
        Rows { noun, count }: Rows,
        (first, entries): (usize, &mut Vec<T>),
        mut row: impl FnMut(&mut Self, &mut Ui, usize, &mut T),
    ) -> Option<usize> {
        let filled = entries.iter().rposition(|it| *it != T::default()).map_or(0, |last| last + 1);
        let mut rows = entries.clone();
        rows.resize((filled + 1).clamp(*count.start(), *count.end()).max(entries.len()), T::default());
        let (before, mut removed) = (rows.clone(), None);
        for (index, entry) in rows.iter_mut().enumerate() {
            // Enter in the first blank row passes over the others.
            self.is_spare = index > filled;
            ui.horizontal_top(|ui| {
                ui.allocate_ui(vec2(ui.available_width() - 30.0, 0.0), |ui| {
                    ui.set_width(ui.available_width());
                    row(self, ui, index, entry);
                });
                let name = self.name(&format!("Remove {} {}", noun.to_lowercase(), index + 1));
                if index < entries.len() && small_button(ui, "✕", &name) {
                    (removed, self.label) = (Some(index), "remove the row");
                }
            });
            if index < entries.len() {
                self.faults(ui, Part::Entry(first + index));
            }
        }
        self.is_spare = false;
        if let Some(index) = removed {
            entries.remove(index);
        } else if rows != before {
            while rows.pop_if(|it| *it == T::default()).is_some() {}
            *entries = rows;
        }
        removed
    }

    /// The rich field of a row of a list, in the rest of that row's width.
    pub(super) fn entry(&mut self, ui: &mut Ui, name: &str, example: &str, text: &mut RichText) {
        let field = self.field(name).rows(1).example(example);
        ui.vertical(|ui| self.rich(ui, field, text));
    }
}

/// A title that sits close over what it names.
pub(super) fn heading(ui: &mut Ui, text: &str) {
    widgets::caption(ui, text);
    ui.add_space(-4.0);
}

/// A button with no frame. Tab passes over it, so that it leads from one field straight to the next.
pub(super) fn small_button(ui: &mut Ui, symbol: &str, name: &str) -> bool {
    let button = ui.add_sized([22.0, 26.0], egui::Button::new(symbol).frame(false).sense(egui::Sense::CLICK));
    widgets::named(button, WidgetType::Button, name).on_hover_text(name).clicked()
}

fn complain(ui: &mut Ui, clause: &str) {
    ui.add_space(-4.0);
    let text = Caption::new(format!("✖ {}", widgets::sentence(clause))).size(12.5).color(theme::RED);
    ui.add(egui::Label::new(text).wrap());
}

/// Takes an Enter that was pressed in the field `id`.
fn is_entered(ui: &Ui, id: Id) -> bool {
    ui.memory(|memory| memory.has_focus(id)) && widgets::pressed(ui, Modifiers::NONE, Key::Enter)
}
