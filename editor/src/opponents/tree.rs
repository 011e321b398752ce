//! The tree of maps with their buckets of opponents. Only the rows in view are laid out.

use std::collections::{BTreeSet, HashSet};

use egui::{Align2, FontId, Id, Rect, ScrollArea, Ui, vec2};
use pokelenny_pipeline::project::{MapEntry, Project, ThingEntry};

use super::{actions, controls};
use crate::document::{Document, Selection};
use crate::figures::{self, Pose};
use crate::widgets::{self, Dragged, dropped, is_in_lower_half};
use crate::{problems, questions, theme, things};

const ROW_HEIGHT: f32 = 30.0;
/// A project of up to this many opponents opens with every map unfolded.
const FEW: usize = 20;

#[derive(Clone, Copy)]
enum Row<'a> {
    Map(usize),
    /// With the index of their map and their place in its bucket.
    Opponent(&'a str, Option<(usize, usize)>),
    Thing(&'a ThingEntry),
    /// The heading over opponents whom no map lists.
    Homeless,
}

#[derive(Default)]
pub(crate) struct Tree {
    /// The ids of the maps whose opponents are listed.
    open: BTreeSet<String>,
    /// The map and opponent that were last brought into view.
    revealed: (Option<String>, Option<String>),
    /// Those whom no map lists, and the revision at which that was so.
    homeless: (Vec<String>, u64),
    scroll: f32,
}

impl Tree {
    pub(crate) fn show(&mut self, ui: &mut Ui, document: &mut Document) {
        toolbar(ui, document);
        let project = document.project().clone();
        let is_first_frame = self.homeless.1 == 0;
        if is_first_frame && project.opponents().nth(FEW).is_none() {
            self.open.extend(project.maps().iter().map(|map| map.id.clone()));
        }
        if self.homeless.1 != document.revision() {
            self.homeless = (homeless(&project), document.revision());
        }
        let Selection { map, opponent, .. } = document.selection.clone();
        let moved = std::mem::replace(&mut self.revealed, (map.clone(), opponent.clone())) != self.revealed;
        self.open.extend(map.filter(|_| moved));

        let homeless = self.homeless.0.clone();
        let rows = self.rows(&project, &homeless);
        let mut area = ScrollArea::vertical().auto_shrink(false).drag_to_scroll(false);
        if let Some(index) =
            rows.iter().position(|&row| moved && is_selected(row, &project, &document.selection))
        {
            let top = index as f32 * ROW_HEIGHT;
            area = area
                .vertical_scroll_offset(self.scroll.max(top + ROW_HEIGHT - ui.available_height()).min(top));
        }
        ui.spacing_mut().item_spacing.y = 0.0;
        let shown = area.show_rows(ui, ROW_HEIGHT, rows.len(), |ui, range| {
            scroll_at_edges(ui);
            for &row in &rows[range] {
                match row {
                    Row::Map(index) => self.map_row(ui, document, &project, index),
                    Row::Opponent(id, slot) => opponent_row(ui, document, &project, id, slot),
                    Row::Thing(thing) => thing_row(ui, document, &project, thing),
                    Row::Homeless => {
                        drop(ui.add_sized([ui.available_width(), ROW_HEIGHT], homeless_heading()))
                    }
                }
            }
        });
        self.scroll = shown.state.offset.y;
    }

    fn rows<'a>(&self, project: &'a Project, homeless: &'a [String]) -> Vec<Row<'a>> {
        let mut rows = Vec::new();
        for (index, map) in project.maps().iter().enumerate() {
            rows.push(Row::Map(index));
            if self.open.contains(&map.id) {
                rows.extend(
                    map.opponents.iter().enumerate().map(|(at, id)| Row::Opponent(id, Some((index, at)))),
                );
                rows.extend(map.things.iter().map(Row::Thing));
            }
        }
        rows.extend(homeless.first().map(|_| Row::Homeless));
        rows.extend(homeless.iter().map(|id| Row::Opponent(id, None)));
        rows
    }

    fn map_row(&mut self, ui: &mut Ui, document: &mut Document, project: &Project, index: usize) {
        let map = &project.maps()[index];
        let (count, is_right) = bucket(project, index);
        let title = format!("{}. {}", index + 1, widgets::or(&map.name, "Unnamed map"));
        let selected = is_selected(Row::Map(index), project, &document.selection);
        let id = Id::new(("map row", index));
        let response = widgets::list_row(ui, id, &format!("{title}, {count}"), ROW_HEIGHT, selected);
        let (rect, painter) = (response.rect, ui.painter());
        let arrow = if self.open.contains(&map.id) { "▾" } else { "▸" };
        painter.text(
            rect.left_center() + vec2(12.0, 0.0),
            Align2::CENTER_CENTER,
            arrow,
            theme::bold(15.0),
            theme::MUTED,
        );
        let color = if is_right { theme::GREEN } else { theme::RED };
        let text = if is_right { count } else { format!("! {count}") };
        let right = rect.right_center() - vec2(6.0, 0.0);
        let badge = painter.text(right, Align2::RIGHT_CENTER, text, theme::bold(12.0), color);
        let name = rect.with_min_x(rect.left() + 24.0).with_max_x(badge.left() - 4.0);
        widgets::paint_line(ui, name, &title, theme::bold(13.0), theme::INK);

        if response.clicked() {
            let on_arrow = response.interact_pointer_pos().is_some_and(|pos| pos.x < name.left());
            if !(on_arrow || selected) {
                document.selection.pick_map(&map.id);
                self.open.insert(map.id.clone());
            } else if !self.open.remove(&map.id) {
                self.open.insert(map.id.clone());
            }
        }
        widgets::draggable(&response, &title, || Dragged::Map(map.id.clone()));
        match dropped(ui, &response, |it| !matches!(it, Dragged::Question(_)), |_| false) {
            Some(Dragged::Map(id)) => actions::move_map(document, &id, index),
            Some(Dragged::Opponent(id)) => actions::move_opponent(document, &id, index, usize::MAX),
            _ => {}
        }
    }
}

/// A map's bucket as "9/10", and whether the rules allow that many.
pub(super) fn bucket(project: &Project, index: usize) -> (String, bool) {
    let count = project.maps()[index].opponents.len();
    if project.quiz().is_some_and(|it| it.any_map_size) {
        return (count.to_string(), count > 0);
    }
    let size = project.quiz().map_or(0, |rules| rules.opponents_per_map as usize);
    let is_last = index + 1 == project.maps().len();
    (format!("{count}/{size}"), count == size || is_last && (1..size).contains(&count))
}

fn homeless(project: &Project) -> Vec<String> {
    let listed: HashSet<_> = project.maps().iter().flat_map(|map: &MapEntry| &map.opponents).collect();
    project.opponents().filter(|it| !listed.contains(&it.id)).map(|it| it.id.clone()).collect()
}

fn homeless_heading() -> egui::Label {
    egui::Label::new(egui::RichText::new("Not on any map").font(theme::bold(13.0)).color(theme::RED))
}

fn is_selected(row: Row, project: &Project, selection: &Selection) -> bool {
    let is_picked = |thing: &ThingEntry| Some(&thing.id) == selection.thing.as_ref();
    match (row, &selection.opponent) {
        (Row::Map(index), None) => {
            let map = &project.maps()[index];
            Some(&map.id) == selection.map.as_ref() && !map.things.iter().any(is_picked)
        }
        (Row::Thing(thing), _) => is_picked(thing),
        (Row::Opponent(id, _), Some(selected)) => id == selected,
        _ => false,
    }
}

fn toolbar(ui: &mut Ui, document: &mut Document) {
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = 5.0;
        ui.spacing_mut().button_padding.x = 7.0;
        let mut button = |text, name, tip| {
            widgets::named(ui.button(text), egui::WidgetType::Button, name).on_hover_text(tip).clicked()
        };
        let clicks = [
            button("+ Opponent", "Add opponent", "Add an opponent to the selected map (Ctrl+Shift+Enter)"),
            button("+ Map", "Add map", "Add a map at the end"),
            button("Rebalance", "Rebalance", "Share the opponents out evenly, keeping topics apart"),
        ];
        match clicks {
            [true, ..] => actions::add_opponent(ui.ctx(), document),
            [_, true, _] => actions::add_map(ui.ctx(), document),
            [.., true] => actions::rebalance(document),
            _ => {}
        }
    });
    ui.add_space(2.0);
}

fn opponent_row(
    ui: &mut Ui,
    document: &mut Document,
    project: &Project,
    id: &str,
    slot: Option<(usize, usize)>,
) {
    let row_id = Id::new(("opponent row", id, slot));
    let Some(opponent) = project.opponent(id) else { return missing_row(ui, document, row_id, id) };
    let name = widgets::or(&opponent.name, "Unnamed opponent");
    let selected = is_selected(Row::Opponent(id, slot), project, &document.selection);
    let response = widgets::list_row(ui, row_id, name, ROW_HEIGHT, selected);
    let rect = response.rect;
    let figure = Rect::from_min_size(rect.min + vec2(22.0, 2.0), Pose::Standing.size());
    figures::paint(ui.painter(), document, &opponent.look, Pose::Standing, figure);
    let (sign, color) = document.opponent_problem(id).map_or(("", theme::MUTED), problems::sign);
    let count = format!("{sign} {}", opponent.questions.len());
    let right = rect.right_center() - vec2(6.0, 0.0);
    let count = ui.painter().text(right, Align2::RIGHT_CENTER, count, FontId::proportional(12.0), color);
    let text = rect.with_min_x(figure.right() + 8.0).with_max_x(count.left());
    widgets::paint_line(ui, text, name, FontId::proportional(14.0), theme::INK);

    if response.clicked() || response.secondary_clicked() {
        document.selection.pick_opponent(project, id);
    }
    response.context_menu(|ui| {
        if controls::opponent_buttons(ui, document, id) {
            ui.close_menu();
        }
    });
    widgets::draggable(&response, name, || Dragged::Opponent(id.to_owned()));
    let is_opponent = |it: &Dragged| matches!(it, Dragged::Opponent(_));
    match (dropped(ui, &response, |it| !matches!(it, Dragged::Map(_)), is_opponent), slot) {
        (Some(Dragged::Question(question)), _) => questions::actions::hand_over(document, &question, id),
        (Some(Dragged::Opponent(moved)), Some((map, at))) => {
            actions::move_opponent(document, &moved, map, at + usize::from(is_in_lower_half(ui, rect)));
        }
        _ => {}
    }
}

fn thing_row(ui: &mut Ui, document: &mut Document, project: &Project, thing: &ThingEntry) {
    let (name, selected) =
        (things::title(thing), is_selected(Row::Thing(thing), project, &document.selection));
    let label = format!("{}: {name}", things::kind_name(thing.kind));
    let response = widgets::list_row(ui, Id::new(("thing row", &thing.id)), &label, ROW_HEIGHT, selected);
    let (rect, painter, small) = (response.rect, ui.painter(), FontId::proportional(12.0));
    let icon = rect.left_center() + vec2(30.0, 0.0);
    painter.text(
        icon,
        Align2::CENTER_CENTER,
        things::kind_icon(thing.kind),
        theme::icons(18.0),
        theme::AMBER,
    );
    let right = rect.right_center() - vec2(6.0, 0.0);
    let kind = painter.text(right, Align2::RIGHT_CENTER, thing.kind.name(), small, theme::MUTED);
    let text = rect.with_min_x(icon.x + 16.0).with_max_x(kind.left() - 4.0);
    widgets::paint_line(ui, text, &name, FontId::proportional(14.0), theme::INK);
    if response.clicked() {
        document.selection.pick_thing(project, &thing.id);
    }
}

/// A map lists an id whose file is gone or does not parse.
fn missing_row(ui: &mut Ui, document: &mut Document, row_id: Id, id: &str) {
    let response = widgets::list_row(ui, row_id, id, ROW_HEIGHT, false);
    let text = response.rect.with_min_x(response.rect.left() + 22.0);
    widgets::paint_line(ui, text, &format!("✖ {id}"), FontId::proportional(14.0), theme::RED);
    let tip = "This opponent's file is missing or cannot be read: see Problems. Right-click to take them off the map.";
    response.on_hover_text(tip).context_menu(|ui| {
        if ui.button("Take off the map").clicked() {
            actions::delete_opponent(document, id);
        }
    });
}

/// A drag near the top or the bottom reaches the rows beyond.
fn scroll_at_edges(ui: &Ui) {
    let view = ui.clip_rect();
    let pointer = ui.ctx().pointer_interact_pos().filter(|&pos| view.contains(pos));
    if let Some(pos) = pointer.filter(|_| egui::DragAndDrop::has_payload_of_type::<Dragged>(ui.ctx())) {
        let depth = (view.top() + 16.0 - pos.y).max(0.0) - (pos.y + 16.0 - view.bottom()).max(0.0);
        let step = depth * 40.0 * ui.input(|input| input.stable_dt.min(0.1));
        if step != 0.0 {
            ui.scroll_with_delta_animation(vec2(0.0, step), egui::style::ScrollAnimation::none());
            ui.ctx().request_repaint();
        }
    }
}
