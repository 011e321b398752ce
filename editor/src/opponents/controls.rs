//! The controls that several of an opponent's places share.

use egui::Ui;
use pokelenny_pipeline::project::OpponentFile;

use super::actions;
use crate::document::Document;
use crate::widgets::Field;

/// Gives whether one was clicked.
pub(super) fn opponent_buttons(ui: &mut Ui, document: &mut Document, id: &str) -> bool {
    let [delete, duplicate] = ["Delete opponent", "Duplicate opponent"].map(|name| ui.button(name).clicked());
    if delete {
        actions::delete_opponent(document, id);
    } else if duplicate {
        actions::duplicate_opponent(ui.ctx(), document, id);
    }
    delete || duplicate
}

/// A field for one `part` of an opponent.
pub(super) fn text(
    ui: &mut Ui,
    document: &mut Document,
    id: &str,
    field: Field,
    part: fn(&mut OpponentFile) -> &mut String,
) {
    let Some(mut opponent) = document.project().opponent(id).cloned() else { return };
    let label = format!("change the {}", field.name().to_lowercase());
    if field.show(ui, part(&mut opponent)).changed() {
        document.edit(&label, |project| project.edit_opponent(id, |it| *it = opponent));
    }
}
