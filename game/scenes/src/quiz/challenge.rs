//! The dialog in which an opponent offers a duel.

use macroquad::prelude::*;
use pokelenny_pack::Picture;
use pokelenny_words::tr;

use super::rival::Offer;
use crate::ui::{Block, Layout, Ui};

const PADDING: f32 = 20.0;
const BUTTONS: f32 = 44.0;

/// Returns whether the player accepts, once they have decided.
pub(super) fn show(ui: &mut Ui, offer: &Offer) -> Option<bool> {
    let opponent = &offer.rival;
    let separator = if opponent.role.is_empty() { "" } else { " · " };
    let heading = format!("{}{separator}{}", opponent.name, opponent.role);
    let mut blocks = vec![Block::Strong(heading), Block::Text(opponent.greeting.clone())];
    blocks.extend(offer.terms.clone().map(|terms| Block::Item(Picture::Sword, terms)));
    let (width, margin) = ((ui.screen.w - 20.0).min(820.0), if ui.is_narrow() { 0.0 } else { 190.0 });
    let content = ui.blocks_height(&blocks, width - margin - 2.0 * PADDING);
    let height = (content + BUTTONS + 2.0 * PADDING).min(ui.screen.h * if ui.is_short() { 0.9 } else { 0.7 });
    let rise = (height + 10.0) * ui.progress(ui.focus.age, 0.2);
    let panel = Rect { y: ui.screen.h - rise, ..ui.screen.centered(width, height) };
    let sprite = ui.likeness(opponent);
    if ui.is_narrow() {
        ui.stand(&sprite, Rect::new(panel.right() - 170.0, panel.y - 150.0, 160.0, 220.0), WHITE);
    }
    ui.panel(Picture::Panel, panel);
    let mut rest = panel.inset(PADDING);
    if !ui.is_narrow() {
        let column = rest.cut_right(margin);
        let feet = vec2(column.center().x + 8.0, column.bottom() + 2.0);
        ui.shadow(feet, 110.0);
        ui.stand(&sprite, Rect::new(feet.x - 90.0, feet.y - 250.0, 180.0, 250.0), WHITE);
    }
    let buttons = Rect { w: rest.w.min(420.0), ..rest.cut_bottom(BUTTONS) };
    ui.scrolled(rest, content, |ui, rect| ui.blocks(&blocks, rect));
    if !offer.is_ready {
        return (ui.button(tr!("back"), buttons.cell(2, 1, 8.0, 0)) || ui.cancelled()).then_some(false);
    }
    let accepted = ui.button(tr!("challenge-accept"), buttons.cell(2, 1, 8.0, 0));
    let declined = ui.button(tr!("not-now"), buttons.cell(2, 1, 8.0, 1)) || ui.cancelled();
    (accepted || declined).then_some(accepted)
}
