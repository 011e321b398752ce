//! Picking one choice, or ticking several.

use std::collections::BTreeSet;

use macroquad::prelude::*;
use pokelenny_pack::{Deal, Inline, Multiple, Response, RichText, Single, Sound};
use pokelenny_words::tr;

use super::page::{GAP, Page};
use super::tile::{BADGE, Face, MARGIN, Tile, grid, take_shortcut};
use super::way::Way;
use crate::ui::{Layout, State, Style, Ui, color};

/// The room for a tick box.
const BOX: f32 = 44.0;
/// The word that takes its place in the feedback.
const TAG: Style = Style::new(13.0, color::INK).bold().right();

pub(super) struct Choosing {
    /// Each choice with its index, in the order shown.
    choices: Vec<(usize, RichText)>,
    key: BTreeSet<usize>,
    picked: BTreeSet<usize>,
    takes_several: bool,
    /// The characters in the longest choice.
    longest: usize,
}

impl Choosing {
    pub(super) fn one(task: &Single, deal: &Deal, given: Option<&Response>) -> Self {
        Self::new(&task.choices, task.key.into_iter().collect(), deal, given)
    }

    pub(super) fn several(task: &Multiple, deal: &Deal, given: Option<&Response>) -> Self {
        Self { takes_several: true, ..Self::new(&task.choices, task.key.clone(), deal, given) }
    }

    fn new(choices: &[RichText], key: BTreeSet<usize>, deal: &Deal, given: Option<&Response>) -> Self {
        let picked = match given {
            Some(Response::Choice(index)) => BTreeSet::from([*index]),
            Some(Response::Choices(ticked)) => ticked.clone(),
            _ => BTreeSet::new(),
        };
        let length = |inline: &Inline| match inline {
            Inline::Text { text, .. } => text.chars().count(),
            Inline::Formula { tex, .. } => tex.len() / 2,
            _ => 0,
        };
        let longest = choices.iter().map(|it| it.inlines().iter().map(length).sum()).max().unwrap_or(0);
        let choices = deal.offered.iter().map(|&index| (index, choices[index].clone())).collect();
        Self { choices, key, picked, takes_several: false, longest }
    }

    /// The tiles, with the `face` of each index, and their places and height.
    fn lay_out(
        &self,
        ui: &mut Ui,
        page: &Page,
        face: impl Fn(&usize) -> Face,
        rect: Rect,
    ) -> (Vec<(Tile<'_>, Rect)>, f32) {
        let tail = match (self.takes_several, page.marks) {
            (false, _) => MARGIN,
            (true, None) => BOX,
            (true, Some(_)) => {
                let tags = [tr!("answer-tag-yours"), tr!("answer-tag-missed")];
                tags.map(|it| ui.text_width(it, TAG) + 16.0).into_iter().fold(0.0, f32::max)
            }
        };
        let columns = match (rect.w < 660.0, self.longest) {
            (true, longest) => {
                let letters = ((rect.w - GAP) / 2.0 - BADGE - tail) / (0.55 * page.on_tile().size);
                1 + usize::from(longest as f32 <= letters)
            }
            (false, ..=14) if self.choices.len() > 6 => 3,
            (false, longest) => 1 + usize::from(longest <= 110),
        };
        let choices = self.choices.iter().enumerate();
        let tiles: Vec<_> = choices
            .map(|(at, (index, text))| Tile { tail, ..Tile::lettered(text, face(index), at) })
            .collect();
        let (places, height) = grid(ui, page, &tiles, columns, page.spare, rect);
        (tiles.into_iter().zip(places).collect(), height)
    }
}

impl Way for Choosing {
    fn response(&self) -> Option<Response> {
        match self.takes_several {
            true => Some(Response::Choices(self.picked.clone())),
            false => self.picked.first().copied().map(Response::Choice),
        }
    }

    fn hint(&self) -> &'static str {
        if self.takes_several { tr!("hint-several") } else { "" }
    }

    fn legend(&self) -> &'static str {
        if self.takes_several { tr!("legend-several") } else { tr!("legend-one") }
    }

    fn ask(&mut self, ui: &mut Ui, page: &mut Page, rect: Rect) -> f32 {
        let mut pressed = take_shortcut(ui, self.choices.len());
        if pressed.is_some() {
            ui.focus.current = None;
        }
        let face = |index: &usize| if self.picked.contains(index) { Face::Chosen } else { Face::Plain };
        let (tiles, height) = self.lay_out(ui, page, face, rect);
        for (position, (tile, place)) in tiles.into_iter().enumerate() {
            let control = ui.control(place);
            pressed = pressed.or(control.pressed.then_some(position));
            let is_ticked = tile.face == Face::Chosen;
            let tail = Tile { is_focused: control.focused, ..tile }.draw(ui, page, place);
            if self.takes_several {
                ui.state(State::Checked(is_ticked));
                ui.unspoken(|ui| tick_box(ui, tail.centered(24.0, 24.0).offset(vec2(-3.0, -1.0)), is_ticked));
            }
        }
        if let Some((index, _)) = pressed.map(|position| &self.choices[position]) {
            if !self.takes_several {
                (self.picked, page.submits) = (BTreeSet::from([*index]), true);
            } else {
                _ = self.picked.remove(index) || self.picked.insert(*index);
                ui.play(Sound::Key);
            }
        }
        height
    }

    fn mark(&mut self, ui: &mut Ui, page: &mut Page, rect: Rect) -> f32 {
        let face = |index: &usize| match (self.key.contains(index), self.picked.contains(index)) {
            (false, false) => Face::Faded,
            (is_key, _) => Face::marked(is_key),
        };
        let (tiles, height) = self.lay_out(ui, page, face, rect);
        for ((tile, place), (index, _)) in tiles.into_iter().zip(&self.choices) {
            let tail = tile.draw(ui, page, place);
            if self.takes_several && tile.face != Face::Faded {
                let (word, shade) = match self.picked.contains(index) {
                    true => (tr!("answer-tag-yours"), color::INK),
                    false => (tr!("answer-tag-missed"), color::DARK_RED),
                };
                ui.label(word, Style::new(TAG.size, shade).bold().right(), Rect { w: tail.w - 10.0, ..tail });
            }
        }
        height
    }
}

fn tick_box(ui: &mut Ui, rect: Rect, is_ticked: bool) {
    ui.fill(rect, color::NAVY);
    if is_ticked {
        ui.label("✔", Style::new(19.0, color::PAPER).centered(), rect);
    } else {
        ui.fill(rect.inset(ui.crisp(2.0)), color::PAPER);
    }
}
