//! Controls that take the focus, and scrolling.

use macroquad::prelude::*;
use pokelenny_pack::{Picture, Sound};
use pokelenny_words::tr;

use super::record::{Handle, Kind, Scope, State, Words};
use super::{Focus, Layout, Style, Ui, color};

const SCROLL_STEP: f32 = 48.0;
const SCROLL_BAR: f32 = 7.0;
/// The size of the tab that says that there is more below.
const MORE: Vec2 = vec2(92.0, 28.0);

/// The state of one control.
#[derive(Clone, Copy)]
pub(crate) struct Response {
    pub(crate) focused: bool,
    pub(crate) pressed: bool,
}

impl Ui {
    /// Runs `draw` with `focus`, and then moves the focus by any key that nothing else took.
    pub(crate) fn with_focus<T>(&mut self, focus: &mut Focus, draw: impl FnOnce(&mut Self) -> T) -> T {
        std::mem::swap(&mut self.focus, focus);
        self.focus.controls.clear();
        (self.focus.targets, self.focus.overhang) = (0, 0.0);
        self.focus.age += self.dt;
        match self.input.focused.take() {
            Some(Handle::Control(index)) => {
                self.focus.target = None;
                self.focus.move_to(index);
            }
            Some(Handle::Target(index)) => self.focus.target = Some(index),
            None if self.input.is_press() => self.focus.target = None,
            None => {}
        }
        let result = draw(self);
        self.navigate();
        std::mem::swap(&mut self.focus, focus);
        result
    }

    fn navigate(&mut self) {
        let (count, focus) = (self.focus.controls.len(), &mut self.focus);
        focus.moved = false;
        if count == 0 {
            return;
        }
        focus.current = focus.current.map(|index| index.min(count - 1));
        let next = match self.input.key {
            Some(KeyCode::Up) => focus.neighbour(Vec2::NEG_Y),
            Some(KeyCode::Down) => focus.neighbour(Vec2::Y),
            Some(KeyCode::Left) => focus.neighbour(Vec2::NEG_X),
            Some(KeyCode::Right) => focus.neighbour(Vec2::X),
            Some(KeyCode::Tab) => {
                let step = if self.input.shift { count - 1 } else { 1 };
                Some(focus.current.map_or(0, |index| (index + step) % count))
            }
            _ => None,
        };
        if next.is_some() && next != focus.current {
            (focus.current, focus.moved) = (next, true);
            self.play(Sound::Cursor);
        }
    }

    /// Makes `rect` a control that takes the focus.
    pub(crate) fn control(&mut self, rect: Rect) -> Response {
        let index = self.focus.controls.len();
        self.focus.controls.push(self.as_seen(rect).offset(vec2(0.0, self.focus.overhang)));
        let clicked = self.pressable(Handle::Control(index), rect);
        // A nudge of the mouse must not take Enter and Space from somebody who is typing.
        let hover = self.input.hover.filter(|_| !self.typing.is_under_way());
        if clicked || hover.is_some_and(|point| rect.contains(point) && self.clip.contains(point)) {
            self.focus.current = Some(index);
        }
        let focused = self.focus.current == Some(index);
        Response { focused, pressed: clicked || (focused && self.input.take_confirm()) }
    }

    /// Makes `rect` something that the pointer and the mirror press, and the arrow keys pass by. Its action needs a
    /// key of its own. Call it once `rect` has been drawn on. Returns whether it was pressed.
    pub(crate) fn target(&mut self, rect: Rect) -> bool {
        let index = self.focus.targets;
        self.focus.targets += 1;
        if self.focus.target == Some(index) {
            self.ring(rect);
        }
        self.pressable(Handle::Target(index), rect)
    }

    /// A key on the screen. It is a target, since a keyboard has keys of its own, but a control for a gamepad.
    pub(crate) fn screen_key(&mut self, rect: Rect) -> bool {
        if !self.has_pad {
            return self.target(rect);
        }
        let response = self.control(rect);
        if response.focused {
            self.ring(rect);
        }
        response.pressed
    }

    /// Shows that `rect` has the focus, on a ground of any colour.
    fn ring(&mut self, rect: Rect) {
        for (margin, width, shade) in [(-2.0, 6.0, color::INK), (-0.5, 3.0, color::PAPER)] {
            let mut rest = rect.inset(margin);
            for side in
                [rest.cut_top(width), rest.cut_bottom(width), rest.cut_left(width), rest.cut_right(width)]
            {
                self.fill(side, shade);
            }
        }
    }

    fn pressable(&mut self, handle: Handle, rect: Rect) -> bool {
        self.note(Kind::Pressable(handle, State::Plain), rect, || Words::Plain(String::new()));
        self.clicked(rect) | self.input.pressed.take_if(|it| *it == handle).is_some()
    }

    /// Whether the control that is drawn next, in `rect`, is about to be pressed by the pointer or in the mirror.
    pub(crate) fn is_pointed_at(&self, rect: Rect) -> bool {
        self.input.pressed == Some(Handle::Control(self.focus.next()))
            || self.input.click.is_some_and(|point| rect.contains(point) && self.clip.contains(point))
    }

    /// Takes a click on the visible part of `rect`.
    pub(crate) fn clicked(&mut self, rect: Rect) -> bool {
        self.input.click.take_if(|point| rect.contains(*point) && self.clip.contains(*point)).is_some()
    }

    /// Takes Escape.
    pub(crate) fn cancelled(&mut self) -> bool {
        let cancelled = self.input.take_key(&[KeyCode::Escape]);
        if cancelled {
            self.play(Sound::Cancel);
        }
        cancelled
    }

    /// Shows content of this `height` in `view`, scrolling if it is taller. The bar lies just right of `view`.
    pub(crate) fn scrolled<T>(
        &mut self,
        view: Rect,
        height: f32,
        draw: impl FnOnce(&mut Self, Rect) -> T,
    ) -> T {
        let hidden = height - view.h;
        if hidden <= 0.5 {
            let result = draw(self, Rect { h: height, ..view });
            self.focus.reveal = None;
            return result;
        }
        self.focus.scroll = self.focus.scroll.clamp(0.0, hidden);
        let (scroll, first) = (self.focus.scroll, self.focus.controls.len());
        let more = (hidden - scroll > MORE.y / 2.0)
            .then(|| Rect { y: view.bottom() - MORE.y, ..view.centered(MORE.x, MORE.y) });
        if more.is_some_and(|it| self.clicked(it.inset(-8.0))) {
            self.input.key = Some(KeyCode::PageDown);
        }
        // The frame of a control with the focus reaches a little past its sides.
        let window = view.centered(view.w + 8.0, view.h);
        let (content, scope) =
            (Rect { y: view.y - scroll, h: height, ..view }, Scope { scrolls: true, ..self.record.scope });
        let result = self.clipped(window, |ui| ui.scoped(scope, |ui| draw(ui, content)));
        self.focus.overhang = hidden - scroll;
        if let Some(more) = more {
            self.panel(Picture::PanelDark, more);
            self.unspoken(|ui| ui.label(tr!("more"), Style::new(13.0, color::GOLD).bold().centered(), more));
        }
        let track = Rect::new(view.right() + 4.0, view.y, SCROLL_BAR, view.h);
        let length = (view.h * view.h / height).max(24.0);
        self.fill(track, color::SLATE.with_alpha(0.25));
        self.fill(Rect { y: view.y + (view.h - length) * scroll / hidden, h: length, ..track }, color::SKY);
        self.focus.scroll = self.wanted_scroll(view, track.inset(-8.0), hidden, first).clamp(0.0, hidden);
        result
    }

    /// Where the player wants the scrolling area, whose controls begin at index `first`.
    fn wanted_scroll(&mut self, view: Rect, track: Rect, hidden: f32, first: usize) -> f32 {
        let (Focus { scroll, current, controls, moved, reveal, .. }, input) =
            (&mut self.focus, &mut self.input);
        let on_track = input
            .click
            .take_if(|it| track.contains(*it))
            .or(input.drag.filter(|it| track.contains(it.from)).map(|it| it.at));
        if let Some(point) = on_track {
            return (point.y - view.y - 12.0) / (view.h - 24.0) * hidden;
        }
        let focused = current.filter(|&it| *moved && it >= first).and_then(|it| controls.get(it).copied());
        if let Some(rect) = reveal.take().or(focused) {
            return *scroll + (rect.bottom() + MORE.y - view.bottom()).max(0.0).min(rect.y - view.y);
        }
        let mut by = -input.wheel * SCROLL_STEP
            - input.drag.filter(|it| view.contains(it.from)).map_or(0.0, |it| it.by.y);
        for (sign, page, arrow, has_room) in [
            (-1.0, KeyCode::PageUp, KeyCode::Up, *scroll > 0.0),
            (1.0, KeyCode::PageDown, KeyCode::Down, *scroll < hidden),
        ] {
            if input.take_key(&[page]) {
                by += sign * view.h * 0.85;
            } else if has_room && controls.len() == first && input.take_key(&[arrow]) {
                by += sign * SCROLL_STEP;
            }
        }
        *scroll + by
    }
}
