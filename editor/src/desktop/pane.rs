//! The [`Surface`] of a desktop's window.

use std::io::Write;
use std::sync::Arc;
use std::time::Duration;

use egui::PlatformOutput;
use macroquad::input::utils::register_input_subscriber;
use macroquad::input::{KeyCode, get_dropped_files, is_key_down, is_key_pressed};
use macroquad::miniquad::window::{set_ime_enabled, set_ime_position};

use super::alarm::Alarm;
use super::computer::Desktop;
use super::display::Display;
use super::input::Input;
use crate::platform::{Happening, Surface};

pub(super) struct Pane {
    pub(super) desktop: Arc<Desktop>,
    display: Option<Display>,
    input: Input,
    subscriber: usize,
    alarm: Alarm,
    /// Whether a field has the keyboard, once the window has been told.
    is_typing: Option<bool>,
    #[cfg(target_os = "macos")]
    composing: super::composing::Composing,
}

impl Pane {
    /// For the open window whose title is `title`.
    pub(super) fn attach(ctx: &egui::Context, title: &str) -> Self {
        let (display, strokes) = Display::attach(title).unzip();
        Self {
            desktop: Arc::new(Desktop::new(display.clone())),
            input: Input::new(strokes.flatten()),
            subscriber: register_input_subscriber(),
            alarm: Alarm::new(ctx, display.clone()),
            is_typing: None,
            #[cfg(target_os = "macos")]
            composing: super::composing::Composing::attach(),
            display,
        }
    }

    /// An input method is on only in a field, since it would swallow shortcuts and the keys that walk.
    fn point_at(&mut self, cursor: Option<egui::Pos2>) {
        if self.is_typing.replace(cursor.is_some()) != Some(cursor.is_some()) {
            set_ime_enabled(cursor.is_some());
        }
        cursor.into_iter().for_each(|it| set_ime_position(it.x as i32, it.y as i32));
        #[cfg(target_os = "macos")]
        self.composing.point_at(cursor.map(|it| it / self.scale()));
    }
}

impl Surface for Pane {
    fn collect(&mut self) -> Vec<Happening> {
        // macroquad's own UI empties the clipboard at the start of each frame in which Ctrl+C or Ctrl+X is down.
        let down = |keys: [KeyCode; 2]| keys.into_iter().any(|key| is_key_down(key) || is_key_pressed(key));
        if down([KeyCode::LeftControl, KeyCode::RightControl]) && down([KeyCode::C, KeyCode::X]) {
            self.desktop.restore_clipboard();
        }
        let mut happenings = Vec::new();
        #[cfg(target_os = "macos")]
        happenings.extend(self.composing.events().into_iter().map(Happening::Input));
        happenings.extend(self.input.collect(self.subscriber));
        let dropped = get_dropped_files().into_iter().filter_map(|it| it.path);
        happenings.extend(
            dropped.chain(self.display.iter().flat_map(Display::take_dropped)).map(Happening::Dropped),
        );
        happenings
    }

    fn scale(&self) -> f32 {
        self.display.as_ref().map_or_else(macroquad::miniquad::window::dpi_scale, Display::scale)
    }

    fn present(&mut self, output: &PlatformOutput, pixels_per_point: f32, pause: Duration) {
        self.point_at(output.ime.map(|it| it.cursor_rect.left_bottom() * pixels_per_point));
        #[cfg(target_os = "macos")]
        let pause = pause.min(self.composing.patience());
        self.alarm.set(pause);
    }

    fn set_title(&mut self, title: &str) {
        self.display.iter().for_each(|it| it.set_title(title));
    }

    fn set_playing(&mut self, is_playing: bool) {
        self.point_at(None);
        self.display.iter().for_each(|it| it.mute(is_playing));
    }

    fn announce(&mut self, line: &str) {
        if std::env::var_os("POKELENNY_ANNOUNCE").is_some() {
            // A listener that has gone away is no reason to stop.
            let _ = writeln!(std::io::stdout(), "{line}");
        }
    }
}
