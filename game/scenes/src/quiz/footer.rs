//! The row below a question: its buttons, and why a response was not taken.

use macroquad::prelude::*;
use pokelenny_pack::Picture;
use pokelenny_words::tr;

use crate::ui::{Layout, Style, Ui, color};

pub(super) const FOOTER: f32 = 50.0;
/// The width of a button, where the row is wide.
pub(super) const BUTTON: f32 = 170.0;

/// The place of the button that leads on.
pub(super) fn onward(ui: &Ui, mut row: Rect) -> Rect {
    if ui.is_narrow() { row } else { row.cut_right(BUTTON) }
}

/// Draws the Answer button, and if the answer `is_typed` the one for the on-screen keyboard. Returns whether the
/// player answers.
pub(super) fn show(ui: &mut Ui, is_typed: bool, mut row: Rect) -> bool {
    let has_switch = is_typed && ui.hidden == 0.0 && !ui.has_pad;
    let answer = if has_switch {
        row.cut_right(if ui.is_narrow() { row.w * 0.55 } else { BUTTON })
    } else {
        onward(ui, row)
    };
    // While nothing has the focus, Enter answers. A press leaves the focus where the player was working.
    let (before, index) = (ui.focus.current, ui.focus.next());
    ui.focus.current.get_or_insert(index);
    let answers = ui.button(tr!("answer-button"), answer);
    row.cut_right(8.0);
    let label = if ui.typing.wants_keys { tr!("answer-hide-keys") } else { tr!("answer-show-keys") };
    let switches = has_switch && ui.button(label, row.cut_right(BUTTON.min(row.w)));
    ui.typing.wants_keys ^= switches;
    if answers || switches || (before.is_none() && ui.focus.current == Some(index)) {
        ui.focus.current = before;
    }
    answers
}

pub(super) fn note(ui: &mut Ui, text: &str, rect: Rect) {
    let style = Style::new(ui.reading(17.0).min(24.0), color::INK).bold();
    let width = if ui.is_narrow() { rect.w } else { (ui.text_width(text, style) + 64.0).min(rect.w) };
    let mut rest = Rect { w: width, ..rect };
    ui.panel(Picture::PanelGold, rest);
    ui.icon(Picture::Alert, rest.cut_left(44.0).center() + vec2(3.0, 0.0), 22.0);
    ui.label(text, style, Rect { w: rest.w - 12.0, ..rest.centered(rest.w, rest.h - 10.0) });
}
