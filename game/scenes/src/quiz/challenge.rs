//! The dialog in which an opponent offers a duel.

use macroquad::prelude::*;
use pokelenny_pack::Picture;
use pokelenny_words::tr;

use super::rival::Offer;
use crate::ui::{Block, Layout, Ui};

const PADDING: f32 = 20.0;
const BUTTON: f32 = 44.0;
const GAP: f32 = 8.0;

/// What the player says to an offer.
#[derive(Clone, Copy)]
pub(super) enum Reply {
    Accept,
    AcceptUntimed,
    Decline,
}

/// Returns the player's reply, once they have decided.
pub(super) fn show(ui: &mut Ui, offer: &Offer) -> Option<Reply> {
    let opponent = &offer.rival;
    let separator = if opponent.role.is_empty() { "" } else { " · " };
    let heading = format!("{}{separator}{}", opponent.name, opponent.role);
    let mut blocks = vec![Block::Strong(heading), Block::Text(opponent.greeting.clone())];
    blocks.extend(offer.terms.clone().map(|terms| Block::Item(Picture::Sword, terms)));
    let (width, margin) = ((ui.screen.w - 20.0).min(820.0), if ui.is_narrow() { 0.0 } else { 190.0 });
    let content = ui.blocks_height(&blocks, width - margin - 2.0 * PADDING);
    let rows = if offer.is_timed && ui.is_narrow() { 2 } else { 1 };
    let footer = rows as f32 * (BUTTON + GAP) - GAP;
    let height = (content + footer + 2.0 * PADDING).min(ui.screen.h * if ui.is_short() { 0.9 } else { 0.7 });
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
    let footer =
        Rect { w: rest.w.min(if offer.is_timed { 560.0 } else { 420.0 }), ..rest.cut_bottom(footer) };
    ui.scrolled(rest, content, |ui, rect| ui.blocks(&blocks, rect));
    buttons(ui, offer, footer, rows).or_else(|| ui.cancelled().then_some(Reply::Decline))
}

fn buttons(ui: &mut Ui, offer: &Offer, footer: Rect, rows: usize) -> Option<Reply> {
    let (accept, decline) = ((tr!("challenge-accept"), Reply::Accept), (tr!("not-now"), Reply::Decline));
    let replies = match offer {
        Offer { is_ready: false, .. } => vec![(tr!("back"), Reply::Decline)],
        Offer { is_timed: true, .. } => {
            vec![accept, (tr!("challenge-untimed"), Reply::AcceptUntimed), decline]
        }
        _ => vec![accept, decline],
    };
    let columns = replies.len().div_ceil(rows).max(2);
    // A button that has the second row to itself fills it.
    let cell =
        |at| if at < columns { footer.cell(columns, rows, GAP, at) } else { footer.cell(1, rows, GAP, 1) };
    let pressed = replies.iter().enumerate().filter(|(at, (label, _))| ui.button(label, cell(*at)));
    pressed.fold(None, |_, (_, (_, reply))| Some(*reply))
}
