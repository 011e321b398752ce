//! A question's pictures, enlarged, with their alt text.

use macroquad::prelude::*;
use pokelenny_pack::Picture;
use pokelenny_words::tr;

use crate::game::Game;
use crate::screen::{Next, Screen};
use crate::ui::{Layout, Style, Ui, color};

const ZOOM: f32 = 2.5;
/// How far an arrow key moves a zoomed picture.
const STEP: f32 = 60.0;
const ARROWS: [(KeyCode, Vec2); 4] = [
    (KeyCode::Left, Vec2::X),
    (KeyCode::Right, Vec2::NEG_X),
    (KeyCode::Up, Vec2::Y),
    (KeyCode::Down, Vec2::NEG_Y),
];

pub(super) struct Viewer {
    /// Each picture's name and alt text. Never empty.
    pictures: Vec<(String, String)>,
    shown: usize,
    /// How far the picture is moved from the middle, while it is zoomed.
    pan: Option<Vec2>,
}

impl Viewer {
    /// Opens at the picture named `first`, if there are any pictures.
    pub(super) fn new(pictures: Vec<(String, String)>, first: Option<&String>) -> Option<Self> {
        let shown = pictures.iter().position(|(source, _)| Some(source) == first).unwrap_or(0);
        (!pictures.is_empty()).then_some(Self { pictures, shown, pan: None })
    }

    /// Draws the picture, which a tap zooms and a drag or the arrows move.
    fn picture(&mut self, ui: &mut Ui, view: Rect) {
        let source = &self.pictures[self.shown].0;
        let Some(whole) = ui.unseen(|ui| ui.illustration(source, view)) else { return };
        if let Some(point) = ui.input.click.filter(|_| ui.clicked(view)) {
            self.pan = self.pan.xor(Some((view.center() - point) * (ZOOM - 1.0)));
        }
        let room = self.pan.as_mut().map_or(view, |pan| {
            *pan += ui.input.drag.take_if(|it| view.contains(it.from)).map_or(Vec2::ZERO, |it| it.by);
            *pan += ARROWS
                .iter()
                .find(|(key, _)| ui.input.take_key(&[*key]))
                .map_or(Vec2::ZERO, |it| it.1 * STEP);
            let slack = ((whole.size() * ZOOM - view.size()) / 2.0).max(Vec2::ZERO);
            *pan = pan.clamp(-slack, slack);
            view.centered(whole.w * ZOOM, whole.h * ZOOM).offset(*pan)
        });
        ui.clipped(view, |ui| ui.illustration(source, room));
    }
}

impl Screen for Viewer {
    fn name(&self, _game: &Game) -> &'static str {
        "Picture"
    }

    fn is_overlay(&self) -> bool {
        false
    }

    fn frame(&mut self, ui: &mut Ui, _game: &mut Game) -> Next {
        ui.fill(ui.screen, color::NIGHT);
        ui.panel(Picture::PanelDark, ui.screen);
        let mut rest = ui.screen.inset(16.0);
        let count = if self.pictures.len() > 1 { 3 } else { 2 };
        let buttons = rest.cut_bottom(44.0).centered(rest.w.min(180.0 * count as f32), 44.0);
        let style = Style::new(ui.reading(17.0), color::PAPER).centered();
        let height = ui.text_height(&self.pictures[self.shown].1, style, rest.w);
        let caption = rest.cut_bottom(height.min(rest.h * 0.3) + 16.0);
        ui.entitle(tr!("mirror-picture"));
        ui.unmirrored(rest, |ui, view| self.picture(ui, view));
        let alt = &self.pictures[self.shown].1;
        ui.scrolled(caption.centered(caption.w, caption.h - 16.0), height, |ui, it| {
            ui.paragraph(alt, style, it)
        });
        let closes = ui.button(tr!("close"), buttons.cell(count, 1, 8.0, 0));
        if ui.button(
            if self.pan.is_some() { tr!("viewer-whole") } else { tr!("viewer-zoom") },
            buttons.cell(count, 1, 8.0, 1),
        ) {
            self.pan = self.pan.xor(Some(Vec2::ZERO));
        }
        if count == 3 && ui.button(tr!("next"), buttons.cell(count, 1, 8.0, 2)) {
            (self.shown, self.pan) = ((self.shown + 1) % self.pictures.len(), None);
        }
        Next::pop_if(closes || ui.cancelled())
    }
}
