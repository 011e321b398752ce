//! The form for the selected question.

use egui::{
    Align2, Button, Color32, Id, Key, Modifiers, Sense, Stroke, Ui, Vec2, WidgetInfo, WidgetType, vec2,
};
use pokelenny_pipeline::diagnostic::Subject;
use pokelenny_pipeline::project::{OpponentFile, Project};

use super::actions::{self, prompt_id};
use super::draft::Draft;
use super::player_view::PlayerView;
use super::search;
use crate::document::Document;
use crate::widgets::{self, Field};
use crate::{problems, theme};

const KEY_KEYS: [Key; 6] = [Key::Num1, Key::Num2, Key::Num3, Key::Num4, Key::Num5, Key::Num6];
/// "Move to" lists this many opponents; typing a name finds the rest.
const MOST_OPPONENTS: usize = 9;
const FIND: &str = "Find an opponent";

#[derive(Default)]
pub(crate) struct Form {
    /// The id of the question last shown, and where its key was.
    key: Option<(String, usize)>,
    /// What "Move to" is searching for.
    destination: String,
    pub(crate) player_view: PlayerView,
}

impl Form {
    pub(crate) fn show(&mut self, ui: &mut Ui, document: &mut Document) {
        if widgets::pressed(ui, Modifiers::COMMAND, Key::Enter) {
            actions::add(ui.ctx(), document);
        }
        let project = document.project().clone();
        let Some((opponent, index)) = actions::selected(&project, &document.selection) else {
            widgets::hint(
                ui,
                "This opponent has no questions yet. Add one, or move one here from another opponent.",
            );
            return;
        };
        let question = &opponent.questions[index];
        let id = &question.id;
        let last_key = self.key.take().filter(|(owner, _)| owner == id).map(|(_, key)| key);
        let before = Draft::of(question, last_key);
        let mut draft = before.clone();
        let label = fields(ui, id, &mut draft);
        self.key = draft.key.map(|key| (id.clone(), key));
        if draft != before {
            let write = |it: &mut OpponentFile| draft.write(&mut it.questions[index]);
            document.edit(label, |project| project.edit_opponent(&opponent.id, write));
        }
        ui.add_space(2.0);
        ui.horizontal_wrapped(|ui| {
            if ui.button("Duplicate question").clicked() {
                actions::duplicate(ui.ctx(), document, index);
            }
            if let Some(to) = self.move_menu(ui, &project, &opponent.id) {
                actions::hand_over(document, id, &to);
            }
            if ui.button("Delete question").clicked() {
                actions::delete(document, index);
            }
        });
        // Nobody needs telling that a question which they have only just added is empty.
        if !(question.prompt.is_empty() && question.choices.is_empty()) {
            problems::about(ui, document, &Subject::Question(id.clone()));
        }
    }

    /// Gives the id of the opponent who was picked.
    fn move_menu(&mut self, ui: &mut Ui, project: &Project, owner: &str) -> Option<String> {
        let menu = ui.menu_button("Move to…", |ui| {
            ui.set_width(300.0);
            let field = Field::new(FIND, "").bare().example("Type a name");
            let field = field.show(ui, &mut self.destination);
            let entered = field.lost_focus()
                && !self.destination.is_empty()
                && ui.input(|input| input.key_pressed(Key::Enter));
            let query = search::Query::new(&self.destination);
            // Neighbours come first, since a question usually moves within its map.
            let (before, after) = project.maps().split_at(project.map_of(owner).unwrap_or(0));
            let ids = after.iter().chain(before).flat_map(|map| &map.opponents).filter(|id| *id != owner);
            let found =
                ids.filter_map(|id| project.opponent(id)).filter(|it| query.matches([it.name.as_str()]));
            let mut picked = None;
            for (place, opponent) in found.take(MOST_OPPONENTS).enumerate() {
                let count = pokelenny_pipeline::count(opponent.questions.len(), "question");
                let button = Button::new(&opponent.name).shortcut_text(count).truncate();
                let name = format!("Move to {}", opponent.name);
                if widgets::named(ui.add(button), WidgetType::Button, &name).clicked()
                    || entered && place == 0
                {
                    picked = Some(opponent.id.clone());
                    ui.close_menu();
                }
            }
            picked
        });
        if menu.response.clicked() {
            self.destination.clear();
            widgets::focus(ui.ctx(), Field::id(FIND, ""));
        }
        menu.inner.flatten()
    }
}

/// Shows the fields, and gives the undo label of whatever changed.
fn fields(ui: &mut Ui, id: &str, draft: &mut Draft) -> &'static str {
    let names: Vec<_> = (1..=draft.choices.len()).map(|number| format!("Choice {number}")).collect();
    // Enter in the first blank choice skips the others.
    let filled = draft.choices.iter().rposition(|it| !it.is_empty()).map_or(0, |last| last + 1);
    let focused = names.iter().position(|name| ui.memory(|memory| memory.has_focus(Field::id(name, id))));
    let reachable =
        names.iter().take(filled.max(focused.unwrap_or(0)).max(1) + 1).map(|name| Field::id(name, id));
    let order: Vec<Id> =
        [prompt_id(id)].into_iter().chain(reachable).chain([Field::id("Explanation", id)]).collect();
    widgets::enter_moves_on(ui, &order);

    let mut label = "edit the question";
    Field::new("Question", id).rows(2).example("What do you want to ask?").show(ui, &mut draft.prompt);
    widgets::caption(ui, "Choices: tick the right one (Ctrl+1 to 6)");
    ui.add_space(-4.0);
    let mut removed = None;
    for (index, name) in names.iter().enumerate() {
        ui.horizontal_top(|ui| {
            let shortcut =
                KEY_KEYS.get(index).is_some_and(|&key| widgets::pressed(ui, Modifiers::COMMAND, key));
            if tick(ui, name, draft.key == Some(index)) || shortcut {
                (draft.key, label) = (Some(index), "change the right choice");
            }
            let example = if index < 2 { name } else { "Another choice (optional)" };
            ui.allocate_ui(vec2(ui.available_width() - 32.0, 0.0), |ui| {
                Field::new(name, id).bare().rows(1).example(example).show(ui, &mut draft.choices[index]);
            });
            let remove = Button::new("✕").frame(false).sense(Sense::CLICK);
            let remove = ui
                .scope(|ui| {
                    if index >= filled {
                        ui.set_invisible();
                    }
                    ui.add_sized([22.0, 26.0], remove).on_hover_text("Remove this choice")
                })
                .inner;
            if widgets::named(remove, WidgetType::Button, &format!("Remove choice {}", index + 1)).clicked() {
                (removed, label) = (Some(index), "remove the choice");
            }
        });
    }
    removed.into_iter().for_each(|index| draft.remove_choice(index));
    let explanation =
        Field::new("Explanation", id).rows(2).example("Why it is right. Shown after the answer.");
    explanation.show(ui, &mut draft.explanation);
    label
}

/// Tab passes over it, so that it leads from one choice straight to the next.
fn tick(ui: &mut Ui, choice: &str, right: bool) -> bool {
    let (rect, response) = ui.allocate_exact_size(Vec2::splat(26.0), Sense::CLICK);
    let (painter, centre) = (ui.painter(), rect.center());
    if right {
        painter.circle_filled(centre, 12.0, theme::GREEN);
        painter.text(centre, Align2::CENTER_CENTER, "✔", theme::bold(14.0), Color32::WHITE);
    } else {
        let color = if response.hovered() { theme::GREEN } else { theme::MUTED };
        painter.circle(centre, 10.5, Color32::WHITE, Stroke::new(1.5, color));
    }
    response.widget_info(|| {
        WidgetInfo::selected(WidgetType::RadioButton, true, right, format!("{choice} is right"))
    });
    response.clicked()
}
