//! A question on the game's own battle screen.

use egui::{
    Align2, Color32, CursorIcon, FontId, Pos2, Rect, Response, Sense, Ui, Vec2, WidgetType, pos2, vec2,
};

use super::actions;
use crate::document::Document;
use crate::stage::BattleShot;
use crate::{theme, widgets};

/// That of the game's window.
const SHAPE: Vec2 = vec2(1.0, 0.625);

#[derive(Default)]
pub(crate) struct PlayerView {
    answered: bool,
    enlarged: bool,
}

impl PlayerView {
    /// The height of its picture at this width.
    pub(crate) fn height(width: f32) -> f32 {
        SHAPE.y * width
    }

    pub(crate) fn show(&mut self, ui: &mut Ui, document: &Document) {
        self.show_shot(ui, selected(document), document.is_checking());
    }

    /// Shows any question. With no `shot`, it says what it lacks, unless one `is_coming`.
    pub(crate) fn show_shot(&mut self, ui: &mut Ui, shot: Option<BattleShot>, is_coming: bool) {
        ui.horizontal(|ui| {
            widgets::caption(ui, "As players see it");
            widgets::from_right(ui, |ui| ui.checkbox(&mut self.answered, "After answering"));
        });
        let picture = self.picture(ui, shot.clone(), is_coming).on_hover_cursor(CursorIcon::PointingHand);
        let picture = widgets::named(picture, WidgetType::Button, "Enlarge the preview");
        self.enlarged |= picture.on_hover_text("Click to enlarge").clicked();
        if self.enlarged {
            let width = (ui.ctx().screen_rect().height() - 190.0) / SHAPE.y;
            let (closed, escaped) = widgets::dialog(&ui.ctx().clone(), "Preview", width, |ui| {
                self.picture(ui, shot, is_coming).clicked() | widgets::buttons(ui, true, &["Close"]).is_some()
            });
            self.enlarged = !(closed || escaped);
        }
    }

    fn picture(&self, ui: &mut Ui, shot: Option<BattleShot>, is_coming: bool) -> Response {
        let (rect, response) = ui.allocate_exact_size((SHAPE * ui.available_width()).floor(), Sense::CLICK);
        ui.painter().rect_filled(rect, 0, theme::NAVY);
        if let Some(mut shot) = shot {
            shot.size = (rect.size() * ui.pixels_per_point()).round();
            shot.answered = self.answered && shot.body.faults().is_empty();
            let whole = Rect::from_min_max(Pos2::ZERO, pos2(1.0, 1.0));
            ui.painter().image(shot.request(ui.ctx()), rect, whole, Color32::WHITE);
        } else if !is_coming {
            let text = "The preview needs a question, a map\nand an opponent who stands on it.";
            ui.painter().text(
                rect.center(),
                Align2::CENTER_CENTER,
                text,
                FontId::proportional(13.0),
                theme::PAPER,
            );
        }
        response
    }
}

/// The question comes from its file, not from the draft pack, so that it shows while it is unfinished.
fn selected(document: &Document) -> Option<BattleShot> {
    let (file, index) = actions::selected(document.project(), &document.selection)?;
    let pack = document.draft()?;
    let (map, opponent) = pack.opponents().find(|(_, it)| it.id == file.id)?;
    Some(BattleShot::new(document.project(), pack, map, opponent, file.questions[index].body()))
}
