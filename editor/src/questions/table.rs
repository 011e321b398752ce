//! The searchable table of every question, with the form beside it. Only the rows in view are laid out.

use std::rc::Rc;

use egui::{
    Align, CentralPanel, Frame, Id, Key, Label, Layout, Margin, Modifiers, RichText, ScrollArea, Sense,
    SidePanel, TopBottomPanel, Ui,
};
use egui_extras::{Column, TableBuilder, TableRow};
use pokelenny_pipeline::count;
use pokelenny_pipeline::project::{OpponentFile, Project, QuestionEntry};

use super::form::Form;
use super::player_view::PlayerView;
use super::search::Query;
use super::{actions, kinds, outline};
use crate::command::{Command, Purpose};
use crate::document::{Document, Tab};
use crate::widgets::{self, Field};
use crate::{problems, theme};

const SEARCH: &str = "Search";

struct Row {
    /// The number of the map, from 1.
    map: Option<usize>,
    opponent: Rc<str>,
    question: usize,
}

/// What the rows were found for.
#[derive(Clone, Default, PartialEq, Eq)]
struct Filter {
    words: String,
    only_problems: bool,
}

#[derive(Default)]
pub(crate) struct Table {
    filter: Filter,
    rows: Vec<Row>,
    /// The filter, the number of questions, and the revisions of the project and its problems, for `rows`.
    found_for: (Filter, usize, [u64; 2]),
}

impl Table {
    /// The id of the search field.
    pub(crate) fn search_id() -> Id {
        Field::id(SEARCH, "")
    }

    pub(crate) fn show(&mut self, ui: &mut Ui, document: &mut Document, form: &mut Form) {
        self.refresh(ui, document);
        let stepped = self.step(ui, document);
        let side = SidePanel::right("question").frame(widgets::sidebar()).default_width(470.0);
        side.width_range(380.0..=(ui.available_width() / 2.0).max(380.0)).show_inside(ui, |ui| {
            // In a low window the form needs the room, and the preview follows it.
            let is_pinned = ui.available_height() > PlayerView::height(ui.available_width()) + 380.0;
            let has_question = document.selection.question.is_some();
            if has_question && is_pinned {
                let below = TopBottomPanel::bottom("player view")
                    .frame(Frame::new().inner_margin(Margin { top: 8, ..Margin::ZERO }));
                below.show_inside(ui, |ui| form.player_view.show(ui, document));
            }
            ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
                editor(ui, document, form);
                if has_question && !is_pinned {
                    form.player_view.show(ui, document);
                }
            });
        });
        CentralPanel::default().frame(widgets::desk()).show_inside(ui, |ui| {
            widgets::card(ui, |ui| {
                self.toolbar(ui);
                self.table(ui, document, stepped);
            });
        });
    }

    /// While a question is being typed its row stays, even if it has stopped matching.
    fn refresh(&mut self, ui: &Ui, document: &Document) {
        let project = document.project();
        let total = project.opponents().map(|it| it.questions.len()).sum();
        let now = (self.filter.clone(), total, [document.revision(), document.checked_revision()]);
        let typing = ui.input(|input| input.events.iter().any(|event| matches!(event, egui::Event::Text(_))))
            || ui.memory(|memory| memory.focused()).is_some_and(|id| id != Self::search_id());
        let same_rows = (&now.0, now.1) == (&self.found_for.0, self.found_for.1);
        if now != self.found_for && !(typing && same_rows) {
            self.rows = find(document, &self.filter);
            self.found_for = now;
        }
    }

    /// Moves the selection with the keyboard, and gives the row that it moved to.
    fn step(&self, ui: &Ui, document: &mut Document) -> Option<usize> {
        let in_form = ui.memory(|memory| memory.focused()).is_some_and(|id| id != Self::search_id());
        let keys = [(Key::PageUp, -1), (Key::PageDown, 1), (Key::ArrowUp, -1), (Key::ArrowDown, 1)];
        let usable = &keys[..if in_form { 2 } else { 4 }];
        let &(_, step) = usable.iter().find(|(key, _)| widgets::pressed(ui, Modifiers::NONE, *key))?;
        let now = actions::selected(document.project(), &document.selection).and_then(|(opponent, index)| {
            self.rows.iter().position(|row| *row.opponent == opponent.id && row.question == index)
        });
        let next = now.map_or(Some(0), |now| now.checked_add_signed(step))?;
        select(document, self.rows.get(next)?);
        Some(next)
    }

    fn toolbar(&mut self, ui: &mut Ui) {
        ui.horizontal(|ui| {
            widgets::from_right(ui, |ui| {
                for (name, purpose) in [("Export…", Purpose::Export), ("Import…", Purpose::Import)] {
                    if ui.button(name).clicked() {
                        Command::Pick(purpose).send(ui.ctx());
                    }
                }
                let search = Field::new(SEARCH, "")
                    .bare()
                    .example("Search questions, answers, topics, kinds and names");
                ui.vertical(|ui| search.show(ui, &mut self.filter.words));
            });
        });
        ui.horizontal(|ui| {
            ui.checkbox(&mut self.filter.only_problems, "Only those with problems");
            let found = format!("{} of {}", self.rows.len(), count(self.found_for.1, "question"));
            widgets::from_right(ui, |ui| widgets::hint(ui, found));
        });
        if self.filter != self.found_for.0 {
            ui.ctx().request_repaint();
        }
    }

    fn table(&self, ui: &mut Ui, document: &mut Document, reveal: Option<usize>) {
        let project = document.project().clone();
        let width = ui.available_width() - 218.0;
        let mut table = TableBuilder::new(ui)
            .striped(true)
            .sense(Sense::CLICK)
            .auto_shrink(false)
            .max_scroll_height(f32::INFINITY)
            .cell_layout(Layout::left_to_right(Align::Center))
            .column(Column::exact(36.0))
            .columns(Column::exact(width * 0.21).clip(true), 1)
            .column(Column::exact(100.0).clip(true))
            .column(Column::exact(width * 0.53).clip(true))
            .column(Column::exact(width * 0.26).clip(true))
            .column(Column::remainder().clip(true));
        if let Some(row) = reveal {
            table = table.scroll_to_row(row, None);
        }
        let table = table.header(24.0, |mut header| {
            for title in ["Map", "Opponent", "Kind", "Asks", "Right answer", ""] {
                header.col(|ui| drop(widgets::caption(ui, title)));
            }
        });
        table.body(|body| {
            body.rows(22.0, self.rows.len(), |mut cells| {
                let row = &self.rows[cells.index()];
                if table_row(&mut cells, document, &project, row) == Some(true) {
                    select(document, row);
                }
            });
        });
    }
}

fn find(document: &Document, filter: &Filter) -> Vec<Row> {
    let (project, query) = (document.project(), Query::new(&filter.words));
    let mut rows = Vec::new();
    for (map, opponent) in project.in_order() {
        let id: Rc<str> = opponent.id.as_str().into();
        for (question, entry) in opponent.questions.iter().enumerate() {
            let is_wanted = !filter.only_problems || document.question_problem(&entry.id).is_some();
            if is_wanted && (filter.words.is_empty() || matches(&query, opponent, entry)) {
                rows.push(Row { map: map.map(|index| index + 1), opponent: id.clone(), question });
            }
        }
    }
    rows
}

fn matches(query: &Query, opponent: &OpponentFile, entry: &QuestionEntry) -> bool {
    let body = entry.body();
    let (summary, own) = (body.task.summary(), [body.prompt.plain(), body.explanation.plain()]);
    let texts =
        [&opponent.name, &entry.topic].into_iter().chain(&own).chain(&summary.choices).chain(&summary.stems);
    query.matches(texts.map(String::as_str).chain([kinds::about(body.task.kind()).0]))
}

/// Gives whether it was clicked; nothing if its question has just gone.
fn table_row(cells: &mut TableRow, document: &Document, project: &Project, row: &Row) -> Option<bool> {
    let opponent = project.opponent(&row.opponent)?;
    let question = opponent.questions.get(row.question)?;
    let selection = &document.selection;
    cells.set_selected(
        selection.question.as_ref() == Some(&question.id)
            && selection.opponent.as_ref() == Some(&opponent.id),
    );
    let body = question.body();
    let map = row.map.map_or("–".to_owned(), |number| number.to_string());
    let (sign, color) = document.question_problem(&question.id).map_or(("", theme::INK), problems::sign);
    for (text, color) in [
        (map.as_str(), theme::MUTED),
        (&opponent.name, theme::MUTED),
        (kinds::about(body.task.kind()).0, theme::MUTED),
        (&body.prompt.plain(), theme::INK),
        (&outline::key(&body.task), theme::GREEN),
        (sign, color),
    ] {
        let text = RichText::new(text.replace('\n', " ")).size(13.0).color(color);
        cells.col(|ui| drop(ui.add(Label::new(text).truncate())));
    }
    Some(cells.response().clicked())
}

fn select(document: &mut Document, row: &Row) {
    let project = document.project().clone();
    let question = project.opponent(&row.opponent).and_then(|it| it.questions.get(row.question));
    document.selection.question = question.map(|it| it.id.clone());
    document.selection.pick_opponent(&project, &row.opponent);
}

fn editor(ui: &mut Ui, document: &mut Document, form: &mut Form) {
    let project = document.project().clone();
    let Some((OpponentFile { name, .. }, _)) = actions::selected(&project, &document.selection) else {
        widgets::hint(ui, "Click a question to edit it here.");
        return;
    };
    if ui.link(format!("Asked by {name}")).on_hover_text("Go to this opponent").clicked() {
        document.selection.tab = Tab::Opponents;
    }
    form.show(ui, document);
}
