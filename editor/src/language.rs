//! The menu of the languages that a game's own words can be in.

use egui::Ui;
use pokelenny_pipeline::language::{self, SHIPPED};

use crate::document::Document;
use crate::widgets;

/// The editor's own text is not shaped, so the names are in English.
fn name(tag: &str) -> &str {
    SHIPPED.iter().find(|it| it.tag == tag).map_or(tag, |it| it.name)
}

/// The Project tab's card.
pub(crate) fn card(ui: &mut Ui, document: &mut Document) {
    let (project, platform) = (document.project().clone(), document.platform.clone());
    let (current, offered) = (language::of(&project), language::offered(&project));
    ui.heading("Language");
    ui.horizontal_wrapped(|ui| {
        if let Some(tag) =
            widgets::menu(ui, "Language of the game", &current, offered.iter().map(|it| (it, name(it))))
        {
            document.edit("change the language", |project| {
                language::set(project, tag).map(|()| platform.add_fonts(project))
            });
        }
        if ui.button("Change its words…").clicked()
            && let Some(path) = document.edit("add a file of words", language::own_file)
        {
            document.tell(format!("Save, and then change any line of {} in a text editor", path.display()));
        }
    });
    widgets::hint(
        ui,
        "For menus, messages and the lines that came with the opponents. All but English are model-translated.",
    );
}
