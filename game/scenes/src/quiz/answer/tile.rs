//! A choice, an item or a partner: rich text on a button.

use macroquad::prelude::*;
use pokelenny_pack::{Picture, RichText};
use pokelenny_words::tr;

use super::page::{GAP, Page};
use crate::ui::{Layout, Style, Ui, color};

/// The room for a letter or a mark, and the margin on a side without one.
pub(super) const BADGE: f32 = 52.0;
pub(super) const MARGIN: f32 = 14.0;
/// Tiles up to this tall are all made as tall as the tallest.
const EVEN_HEIGHT: f32 = 66.0;
const ROOMY_HEIGHT: f32 = 84.0;
const CHOSEN: Color = Color::from_hex(0xa8dcff);
const LETTERS: [KeyCode; 12] = {
    use KeyCode::{A, B, C, D, E, F, G, H, I, J, K, L};
    [A, B, C, D, E, F, G, H, I, J, K, L]
};
const DIGITS: [KeyCode; 9] = {
    use KeyCode::{Key1, Key2, Key3, Key4, Key5, Key6, Key7, Key8, Key9};
    [Key1, Key2, Key3, Key4, Key5, Key6, Key7, Key8, Key9]
};

/// What a tile has to say for itself. Right and wrong each have a sign as well as a colour.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Face {
    Plain,
    /// Ticked, picked up or put in place.
    Chosen,
    Right,
    Wrong,
    /// Of no account.
    Faded,
}

impl Face {
    pub(super) fn marked(is_right: bool) -> Self {
        if is_right { Self::Right } else { Self::Wrong }
    }

    fn sign(self) -> Option<Picture> {
        match self {
            Self::Right => Some(Picture::Check),
            Self::Wrong => Some(Picture::Cross),
            _ => None,
        }
    }

    /// Draws its sign in the middle of `rect`, and says what that means.
    pub(super) fn draw_sign(self, ui: &mut Ui, rect: Rect, size: f32) {
        if let Some(sign) = self.sign() {
            ui.icon(sign, rect.center(), size);
            ui.tell(if self == Self::Right { tr!("mirror-right") } else { tr!("mirror-wrong") }, rect);
        }
    }

    pub(super) fn draw(self, ui: &mut Ui, rect: Rect) {
        let (frame, tint) = match self {
            Self::Plain => (Picture::Button, WHITE),
            Self::Chosen => (Picture::Button, CHOSEN),
            Self::Right => (Picture::ButtonRight, WHITE),
            Self::Wrong => (Picture::ButtonWrong, WHITE),
            Self::Faded => (Picture::Button, WHITE.with_alpha(0.14)),
        };
        ui.tinted_panel(frame, rect, tint);
    }
}

pub(super) struct Tile<'a> {
    pub(super) text: &'a RichText,
    pub(super) face: Face,
    /// Its letter or number, if it has one. A mark takes its place.
    pub(super) badge: String,
    pub(super) is_focused: bool,
    /// Room on the right that the caller draws in.
    pub(super) tail: f32,
}

impl<'a> Tile<'a> {
    pub(super) fn new(text: &'a RichText, face: Face) -> Self {
        Self { text, face, badge: String::new(), is_focused: false, tail: MARGIN }
    }

    /// The tile at this position among its like, with its letter.
    pub(super) fn lettered(text: &'a RichText, face: Face, position: usize) -> Self {
        Self { badge: ('A'..='Z').nth(position).unwrap_or('?').into(), ..Self::new(text, face) }
    }

    fn lead(&self) -> f32 {
        if self.badge.is_empty() && self.face.sign().is_none() { MARGIN } else { BADGE }
    }

    pub(super) fn height(&self, ui: &mut Ui, page: &Page, width: f32) -> f32 {
        let words = ui.rich_size(page.small(self.text), page.on_tile(), width - self.lead() - self.tail);
        (words.y + 16.0).max(page.row())
    }

    /// Returns the room of its tail.
    pub(super) fn draw(&self, ui: &mut Ui, page: &mut Page, rect: Rect) -> Rect {
        page.first_right = page.first_right.or((self.face == Face::Right).then_some(rect.y));
        ui.together(|ui| self.draw_parts(ui, page, rect))
    }

    fn draw_parts(&self, ui: &mut Ui, page: &mut Page, mut rect: Rect) -> Rect {
        match (self.is_focused, self.face) {
            (false, face) => face.draw(ui, rect),
            (true, face) => {
                ui.panel(Picture::ButtonFocus, rect.inset(-3.0));
                if face == Face::Chosen {
                    face.draw(ui, rect.inset(2.0));
                }
            }
        }
        let badge = rect.cut_left(self.lead()).centered(28.0, 28.0).offset(vec2(2.0, 0.0));
        self.face.draw_sign(ui, badge, 32.0);
        if self.face.sign().is_none() && !self.badge.is_empty() {
            ui.fill(badge, if self.is_focused { color::DARK_RED } else { color::NAVY });
            ui.label(&self.badge, Style::new(17.0, color::PAPER).bold().centered(), badge);
        }
        let mut style = page.on_tile();
        if self.face == Face::Faded && !self.is_focused {
            style.color = page.ink.with_alpha(0.75);
        }
        let tail = rect.cut_right(self.tail - 0.5);
        page.caption(ui, self.text, style, rect);
        tail
    }
}

/// The places of `tiles`, row by row from the top of `rect`, and their height in all. They share `spare` height.
pub(super) fn grid(
    ui: &mut Ui,
    page: &Page,
    tiles: &[Tile],
    columns: usize,
    spare: f32,
    mut rect: Rect,
) -> (Vec<Rect>, f32) {
    let (top, width) = (rect.y, rect.cell(columns, 1, GAP, 0).w);
    let mut tallest = |row: &[Tile]| row.iter().map(|it| it.height(ui, page, width)).fold(0.0, f32::max);
    let heights: Vec<f32> = tiles.chunks(columns).map(&mut tallest).collect();
    let even = heights.iter().fold(0.0, |most, it| it.max(most)).min(EVEN_HEIGHT);
    let mut places = Vec::new();
    for height in &heights {
        let height = height.max(even);
        let row = rect.cut_top((height + spare / heights.len() as f32).min(ROOMY_HEIGHT).max(height));
        places.extend((0..columns).map(|column| row.cell(columns, 1, GAP, column)));
        rect.cut_top(GAP);
    }
    places.truncate(tiles.len());
    (places, rect.y - top)
}

/// Takes the key of one of `count` lettered tiles: its letter, or its number.
///
/// The character comes first, since A is elsewhere on a French keyboard. The key's place serves where the
/// character is no help, as on a Greek one.
pub(super) fn take_shortcut(ui: &mut Ui, count: usize) -> Option<usize> {
    let by_place = |keys: &[KeyCode]| keys.iter().position(|&it| Some(it) == ui.input.key);
    let position = match ui.input.character.map(|it| it.to_ascii_uppercase()) {
        Some(letter @ 'A'..='Z') => letter as usize - 'A' as usize,
        Some(digit @ '1'..='9') => digit as usize - '1' as usize,
        _ => by_place(&LETTERS).or_else(|| by_place(&DIGITS))?,
    };
    (position < count && ui.input.take_key_or_character()).then_some(position)
}
