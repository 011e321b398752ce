//! The calculator: the target, the display, the timer and the keys.

use macroquad::prelude::*;
use pokelenny_pack::reaper::Operator;
use pokelenny_pack::{Picture, Sound};
use pokelenny_rules::reaper::{Deal, Expression, Flaw, Run, Token, tokens};
use pokelenny_words::tr;

use super::line::{Edit, Line};
use super::phrasing;
use super::sizes::GAP;
use crate::refusal;
use crate::ui::{Layout, Style, Ui, color};

/// The last seconds of a turn, which tick and show red.
pub(super) const HURRY_SECONDS: u64 = 5;
/// How long a key stays down after a press.
const PRESS_SECONDS: f32 = 0.14;

/// A key of the calculator.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Key {
    Edit(Edit),
    Enter,
}

/// The line, and what the calculator has to say about it.
#[derive(Default)]
pub(super) struct Calculator {
    pub(super) line: Line,
    /// The answer to the last press, until the next.
    verdict: Option<(Picture, String)>,
    /// The last key pressed, and the seconds since.
    pressed: Option<(Key, f32)>,
}

impl Calculator {
    /// Says that something went well.
    pub(super) fn accept(&mut self, text: String) {
        self.verdict = Some((Picture::Check, text));
    }

    /// Says why something did not happen.
    pub(super) fn refuse(&mut self, ui: &mut Ui, text: String) {
        ui.play(Sound::Refuse);
        self.verdict = Some((Picture::Cross, text));
    }

    /// Draws it and edits the line. Returns whether Enter was pressed.
    pub(super) fn show(&mut self, ui: &mut Ui, run: &Run, rect: Rect) -> bool {
        ui.panel(Picture::PanelDark, rect);
        let mut rest = rect.inset(if ui.is_short() { 8.0 } else { 13.0 });
        let mut top = rest.cut_top(if ui.is_short() { 74.0 } else { 92.0 });
        let plate = top.cut_left((rect.w * 0.26).min(128.0));
        ui.together(|ui| target(ui, run.turn().deal, plate));
        top.cut_left(GAP);
        self.display(ui, run, top);
        let strip = rest.cut_top(if ui.is_short() { 22.0 } else { 34.0 });
        ui.aside(|ui| ui.together(|ui| timer(ui, run, strip)));
        let key = ui.unmirrored(rest, |ui, grid| self.keys(ui, run.turn().deal, grid)).or_else(|| typed(ui));
        self.pressed = key.map(|key| (key, 0.0)).or(self.pressed.map(|(key, age)| (key, age + ui.dt)));
        if let Some(Key::Edit(edit)) = key {
            self.verdict = None;
            match self.line.edit(edit) {
                Ok(()) => ui.play(Sound::Key),
                Err(flaw) => self.refuse(ui, refusal::flaw(flaw)),
            }
        }
        key == Some(Key::Enter)
    }

    fn display(&self, ui: &mut Ui, run: &Run, rect: Rect) {
        let refused = matches!(self.verdict, Some((Picture::Cross, _)));
        ui.panel(if refused { Picture::ButtonWrong } else { Picture::ButtonRight }, rect);
        let mut rest = rect.centered(rect.w - if rect.w < 300.0 { 20.0 } else { 28.0 }, rect.h - 14.0);
        let mut below = rest.cut_bottom(if rest.w < 200.0 { 48.0 } else { 34.0 });
        let (icon, status) = match &self.verdict {
            Some((icon, text)) => (Some(*icon), text.clone()),
            None => self.status(run),
        };
        if let Some(icon) = icon {
            ui.icon(icon, below.cut_left(28.0).center() - vec2(3.0, 0.0), 22.0);
        }
        let shade = if refused || icon == Some(Picture::Alert) { color::DARK_RED } else { color::DARK_GREEN };
        ui.label(&status, Style::new(ui.reading(16.0), shade).bold(), below);
        ui.unmirrored(rest, |ui, rest| self.draw_line(ui, rest));
    }

    fn draw_line(&self, ui: &mut Ui, rest: Rect) {
        let [before, after] = self.line.halves();
        let whole = format!("{before}{after}");
        let mut style = Style::new(if rest.h < 36.0 { 20.0 } else { 28.0 }, color::INK).bold();
        while style.size > 16.0 && ui.text_width(&whole, style) > rest.w - 4.0 {
            style.size -= 4.0;
        }
        let cursor = ui.text_width(&before, style);
        let scroll = (cursor + 4.0 - rest.w).max(0.0);
        let left = rest.x - scroll;
        ui.clipped(rest, |ui| ui.line(&whole, style, left, rest.center().y));
        ui.tell(&whole, rest);
        if ui.shows_cursor() || self.is_down(|_| true) {
            ui.fill(Rect { x: left + cursor, ..rest.centered(2.0, style.size + 2.0) }, color::INK);
        }
    }

    /// What the line comes to so far.
    fn status(&self, run: &Run) -> (Option<Picture>, String) {
        let Some(deal) = run.turn().deal else { return (None, String::new()) };
        let text = self.line.text();
        let breaks =
            |it: &Expression| run.foe().open_condition().is_some_and(|condition| !it.keeps(condition));
        match (run.turn().judge(&text), deal.preview(&text)) {
            (Ok(it), _) if breaks(&it.expression) => {
                (Some(Picture::Alert), tr!("calculator-breaks", target = it.target))
            }
            (Ok(it), _) => (
                Some(Picture::Star),
                tr!("calculator-worth", target = it.target, count = it.expression.points()),
            ),
            (Err(flaw @ (Flaw::Repeat | Flaw::Padding)), _) => (Some(Picture::Alert), refusal::flaw(flaw)),
            (_, Ok(value)) => (None, format!("= {value}")),
            (_, Err(Flaw::Empty)) => (None, tr!("calculator-prompt", target = deal.target())),
            (_, Err(flaw)) => (Some(Picture::Alert), refusal::flaw(flaw)),
        }
    }

    /// The keys are for the pointer and the gamepad: the keyboard types, and its arrows move the cursor.
    fn keys(&self, ui: &mut Ui, deal: Option<Deal>, grid: Rect) -> Option<Key> {
        let cell = |index| grid.cell(Deal::OPERANDS, 3, GAP, index);
        let on_line = tokens(&self.line.text()).unwrap_or_default();
        let mut pressed = None;
        for index in 0..Deal::OPERANDS {
            let Some(operand) = deal.map(|it| it.operands()[index]) else {
                ui.panel(Picture::PanelGold, cell(index));
                continue;
            };
            let is_used = on_line.contains(&Token::Number(operand));
            let frame = if is_used { Picture::PanelDark } else { Picture::ButtonFocus };
            let key = Key::Edit(Edit::Operand(operand));
            pressed = pressed.or(self.key(ui, key, &operand.to_string(), frame, cell(index)));
            if is_used {
                ui.fill(cell(index).centered(40.0, 2.0), color::MIST);
            }
        }
        let signs =
            Operator::ALL.map(Operator::sign).into_iter().chain(['(', ')']).map(|it| (it, Edit::Type(it)));
        let edits = [('←', Edit::Left), ('→', Edit::Right), ('⌫', Edit::Undo), ('C', Edit::Clear)];
        for ((label, edit), index) in signs.chain(edits).zip(Deal::OPERANDS..) {
            pressed =
                pressed.or(self.key(ui, Key::Edit(edit), &label.to_string(), Picture::Button, cell(index)));
        }
        pressed.or(self.key(
            ui,
            Key::Enter,
            tr!("calculator-enter"),
            Picture::ButtonRight,
            cell(16).combine_with(cell(17)),
        ))
    }

    fn key(&self, ui: &mut Ui, key: Key, label: &str, frame: Picture, rect: Rect) -> Option<Key> {
        let is_down = self.is_down(|it| it == key);
        let face = if is_down { rect.inset(2.0) } else { rect };
        ui.tinted_panel(frame, face, if is_down { color::MIST } else { WHITE });
        let shade = if frame == Picture::PanelDark { color::MIST } else { color::INK };
        ui.label(
            label,
            Style::new(if key == Key::Enter { 20.0 } else { 24.0 }, shade).bold().centered(),
            face,
        );
        let is_pressed = ui.screen_key(rect.inset(-GAP / 2.0));
        match key {
            Key::Edit(Edit::Left) => ui.name(tr!("calculator-left")),
            Key::Edit(Edit::Right) => ui.name(tr!("calculator-right")),
            Key::Edit(Edit::Undo) => ui.name(tr!("name-delete")),
            Key::Edit(Edit::Clear) => ui.name(tr!("calculator-clear")),
            _ => {}
        }
        is_pressed.then_some(key)
    }

    fn is_down(&self, wanted: impl Fn(Key) -> bool) -> bool {
        self.pressed.is_some_and(|(key, age)| wanted(key) && age < PRESS_SECONDS)
    }
}

/// Takes the key that the keyboard or its keypad pressed. Characters come first, so every layout works.
fn typed(ui: &mut Ui) -> Option<Key> {
    if ui.input.is_pad {
        return ui.input.take_key(&[KeyCode::Backspace]).then_some(Key::Edit(Edit::Undo));
    }
    let edit = match (ui.input.character.take(), ui.input.key) {
        (Some('='), _) | (_, Some(KeyCode::Enter | KeyCode::KpEnter)) => None,
        (Some(' '), _) => return None,
        (Some('c' | 'C'), _) => Some(Edit::Clear),
        (Some(character), _) => Some(Edit::Type(character)),
        (_, Some(KeyCode::Left)) => Some(Edit::Left),
        (_, Some(KeyCode::Right)) => Some(Edit::Right),
        (_, Some(KeyCode::Home | KeyCode::Up)) => Some(Edit::Home),
        (_, Some(KeyCode::End | KeyCode::Down)) => Some(Edit::End),
        (_, Some(KeyCode::Backspace)) => Some(Edit::Backspace),
        (_, Some(KeyCode::Delete)) => Some(Edit::Delete),
        _ => return None,
    };
    ui.input.key = None;
    Some(edit.map_or(Key::Enter, Key::Edit))
}

fn target(ui: &mut Ui, deal: Option<Deal>, rect: Rect) {
    ui.panel(Picture::PanelGold, rect);
    let mut rest = rect.inset(if rect.w < 100.0 { 6.0 } else { 9.0 });
    ui.brief(tr!("calculator-target"), Style::new(12.0, color::INK).bold().centered(), rest.cut_top(18.0));
    let number = deal.map_or("?".to_owned(), |it| it.target().to_string());
    let size = (rest.h * 0.9).min(if number.len() > 2 { 38.0 } else { 50.0 });
    ui.label(&number, Style::new(size, color::DARK_RED).bold().centered(), rest.inset(-3.0));
}

fn timer(ui: &mut Ui, run: &Run, mut rect: Rect) {
    let style = Style::new(16.0, color::PAPER).bold().right();
    let Some((left, whole)) = run.millis_left().zip(run.turn_millis()) else {
        let words = if run.is_duel() { tr!("calculator-untimed") } else { tr!("calculator-practice") };
        return ui.brief(words, Style::new(15.0, color::MIST).centered(), rect);
    };
    let is_urgent = left <= HURRY_SECONDS * 1_000;
    let shudder = if is_urgent { (ui.time * 40.0).sin() * 1.5 } else { 0.0 };
    ui.icon(Picture::Stopwatch, rect.cut_left(26.0).center() + vec2(shudder, 0.0), 24.0);
    let seconds = tr!("seconds", number = left.div_ceil(1_000));
    let width = (ui.text_width(&seconds, style) + 2.0).max(50.0);
    ui.label(&seconds, style, rect.cut_left(width));
    let bonus = format!("×{}", phrasing::factor(run.time_percent()));
    ui.label(&bonus, Style::new(16.0, color::GOLD).bold().right(), rect.cut_right(60.0));
    let shade = if is_urgent { color::RED } else { color::SKY };
    ui.bar(rect.centered(rect.w - 16.0, 16.0), left as f32 / whole as f32, shade);
}
