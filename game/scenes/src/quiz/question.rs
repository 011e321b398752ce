//! The prompt, its choices, and the feedback. Long text first shrinks, and then scrolls.

use macroquad::prelude::*;
use pokelenny_pack::Picture;
use pokelenny_rules::quiz::Reward;

use super::bout::Bout;
use crate::ui::{Layout, Style, Ui, color};

const SIZES: [f32; 3] = [20.0, 18.5, 17.0];
const GAP: f32 = 8.0;
/// The room in a choice for its letter or mark, and the margin on its other side.
const BADGE: f32 = 52.0;
const MARGIN: f32 = 14.0;
const ROOMY_CHOICE: f32 = 84.0;
const BONUS_STRIP: f32 = 34.0;
/// The margin inside the feedback's box.
const INSET: f32 = 11.0;
const KEYS: [[KeyCode; 3]; 6] = {
    use KeyCode::{A, B, C, D, E, F, Key1, Key2, Key3, Key4, Key5, Key6, Kp1, Kp2, Kp3, Kp4, Kp5, Kp6};
    [[A, Key1, Kp1], [B, Key2, Kp2], [C, Key3, Kp3], [D, Key4, Kp4], [E, Key5, Kp5], [F, Key6, Kp6]]
};

/// The measured layout of one question.
pub(super) struct QuestionPanel {
    size: f32,
    columns: usize,
    rows: usize,
    prompt: f32,
    choice: f32,
    feedback: f32,
}

impl QuestionPanel {
    /// The layout with the largest text that fits `width` × `height` with its feedback, else the smallest.
    pub(super) fn fit(ui: &mut Ui, bout: &Bout, width: f32, height: f32) -> Self {
        let [larger @ .., smallest] = SIZES;
        let fitting = larger
            .into_iter()
            .map(|size| Self::measure(ui, bout, size, width))
            .find(|it| it.height() <= height);
        fitting.unwrap_or_else(|| Self::measure(ui, bout, smallest, width))
    }

    fn measure(ui: &mut Ui, bout: &Bout, size: f32, width: f32) -> Self {
        let choices = &bout.question.choices;
        let is_short = choices.iter().all(|it| it.chars().count() <= if ui.is_narrow() { 10 } else { 110 });
        let columns = if is_short { 2 } else { 1 };
        let rows = choices.len().div_ceil(columns);
        let mut panel =
            Self { size: ui.reading(size), columns, rows, prompt: 0.0, choice: 0.0, feedback: 0.0 };
        panel.prompt = ui.text_height(&bout.question.prompt, panel.style(0.0), width) + 1.5 * GAP;
        panel.prompt += if bout.bonus.is_some() { BONUS_STRIP } else { 0.0 };
        let words = (width + GAP) / columns as f32 - GAP - BADGE - MARGIN;
        let tallest =
            choices.iter().map(|it| ui.text_height(it, panel.style(2.0), words)).fold(0.0, f32::max);
        panel.choice = (tallest + 16.0).max(44.0);
        let explanation = ui.text_height(&bout.question.explanation, panel.style(3.0), width - 3.0 * INSET);
        panel.feedback = panel.style(2.0).line_height() + explanation + 2.0 * INSET;
        panel
    }

    fn style(&self, smaller_by: f32) -> Style {
        Style::new(self.size - smaller_by, color::INK)
    }

    /// The height needed once the feedback shows.
    pub(super) fn height(&self) -> f32 {
        self.prompt + self.rows as f32 * (self.choice + GAP) + self.feedback
    }

    /// Draws into `view`, and returns the position picked.
    pub(super) fn draw(&self, ui: &mut Ui, bout: &Bout, view: Rect) -> Option<usize> {
        // Until the feedback needs it, the choices share the spare room.
        let rows = self.rows as f32;
        let roomy = ((view.h - self.prompt + GAP) / rows - GAP).min(ROOMY_CHOICE).max(self.choice);
        let tight = ((view.h - self.prompt - self.feedback) / rows - GAP).clamp(self.choice, roomy);
        let shown = if bout.picked.is_none() {
            0.0
        } else if ui.is_covered {
            1.0
        } else {
            ui.progress(ui.focus.age, 0.25)
        };
        let grid = rows * (roomy + (tight - roomy) * shown + GAP) - GAP;
        let height = if bout.picked.is_some() { self.height() } else { self.height() - self.feedback - GAP };
        if bout.picked.is_some() && ui.focus.age <= ui.dt {
            ui.focus.scroll = height - self.feedback;
        }
        ui.scrolled(view, height, |ui, mut rest| {
            self.prompt(ui, bout, rest.cut_top(self.prompt));
            let grid = rest.cut_top(grid);
            let mut picked = None;
            for position in 0..bout.order.len() {
                if self.choice(ui, bout, position, grid.cell(self.columns, self.rows, GAP, position)) {
                    picked = Some(position);
                }
            }
            rest.cut_top(GAP);
            ui.clipped(view, |ui| self.feedback(ui, bout, Rect { h: self.feedback, ..rest }));
            picked
        })
    }

    fn prompt(&self, ui: &mut Ui, bout: &Bout, mut rect: Rect) {
        if let Some(Reward { xp, hp }) = bout.bonus {
            let strip = Rect { h: BONUS_STRIP - 6.0, ..rect.cut_top(BONUS_STRIP) };
            ui.fill(strip, color::DARK_RED);
            let offer = format!("★ BONUS QUESTION: +{xp} XP and +{hp} HP ★");
            ui.label(&offer, Style::new(17.0, color::GOLD).bold().centered(), strip);
        }
        ui.paragraph(&bout.question.prompt, Style::new(self.size, ground_ink(bout)), rect);
    }

    fn choice(&self, ui: &mut Ui, bout: &Bout, position: usize, mut rect: Rect) -> bool {
        let is_key = bout.order[position] == bout.question.answer;
        let (mut style, mut pressed, mut mark) = (self.style(2.0), false, None);
        let mut badge_color = color::NAVY;
        match bout.picked {
            None => {
                let response = ui.control(rect);
                pressed = response.pressed || ui.input.take_key(&KEYS[position]);
                let frame = if response.focused { Picture::ButtonFocus } else { Picture::Button };
                ui.panel(frame, rect.inset(if response.focused { -3.0 } else { 0.0 }));
                badge_color = if response.focused { color::DARK_RED } else { color::NAVY };
            }
            Some(picked) if is_key || picked == position => {
                ui.panel(if is_key { Picture::ButtonRight } else { Picture::ButtonWrong }, rect);
                mark = Some(if is_key { Picture::Check } else { Picture::Cross });
            }
            Some(_) => {
                ui.tinted_panel(Picture::Button, rect, WHITE.with_alpha(0.14));
                style.color = ground_ink(bout).with_alpha(0.75);
            }
        }
        let badge = rect.cut_left(BADGE).centered(28.0, 28.0).offset(vec2(2.0, 0.0));
        if let Some(icon) = mark {
            ui.icon(icon, badge.center(), 32.0);
        } else {
            ui.fill(badge, badge_color);
            let letter = char::from(b'A' + position as u8).to_string();
            ui.label(&letter, Style::new(17.0, color::PAPER).bold().centered(), badge);
        }
        rect.cut_right(MARGIN - 0.5);
        ui.label(&bout.question.choices[bout.order[position]], style, rect);
        pressed
    }

    fn feedback(&self, ui: &mut Ui, bout: &Bout, rect: Rect) {
        let Some(picked) = bout.picked else { return };
        let (verdict, shade) = match bout.order[picked] == bout.question.answer {
            true => ("Right! A direct hit.", color::DARK_GREEN),
            false => ("Missed! The right answer is ticked.", color::DARK_RED),
        };
        ui.panel(Picture::Button, rect);
        let mut rest =
            rect.centered(rect.w - 3.0 * INSET + 0.5, rect.h - 2.0 * INSET).offset(vec2(0.0, -1.0));
        let heading = Style::new(self.size - 2.0, shade).bold();
        ui.label(verdict, heading, rest.cut_top(heading.line_height()));
        ui.paragraph(&bout.question.explanation, self.style(3.0), rest);
    }
}

/// The colour of text that lies directly on the panel, which is gold for the bonus and otherwise dark.
fn ground_ink(bout: &Bout) -> Color {
    if bout.bonus.is_some() { color::INK } else { color::PAPER }
}
