//! The menu that gives a question to another opponent.

use egui::{Button, Key, Ui, WidgetType};
use pokelenny_pipeline::project::Project;

use super::search;
use crate::widgets::{self, Field};

/// "Move to" lists this many opponents; typing a name finds the rest.
const MOST_OPPONENTS: usize = 9;
const FIND: &str = "Find an opponent";

#[derive(Default)]
pub(super) struct MoveMenu {
    /// What it is searching for.
    destination: String,
}

impl MoveMenu {
    /// Gives the id of the opponent who was picked.
    pub(super) fn show(&mut self, ui: &mut Ui, project: &Project, owner: &str) -> Option<String> {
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
