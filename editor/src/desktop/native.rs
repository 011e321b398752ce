//! The window on Windows and macOS, whose keys miniquad reports well enough.

use std::path::PathBuf;
use std::sync::mpsc::Receiver;

use pokelenny_system::Window;

use super::keyboard::Stroke;

#[derive(Clone)]
pub(crate) struct Display(Window);

impl Display {
    pub(crate) fn attach(title: &str) -> Option<(Self, Option<Receiver<Stroke>>)> {
        Some((Self(Window::attach(title)?), None))
    }

    pub(crate) fn scale(&self) -> f32 {
        self.0.scale()
    }

    pub(crate) fn wake(&self) {
        self.0.wake();
    }

    pub(crate) fn set_title(&self, title: &str) {
        self.0.set_title(title);
    }

    pub(crate) fn take_dropped(&self) -> Vec<PathBuf> {
        self.0.take_dropped()
    }

    /// Waking is no movement of the pointer here, so a game does not mind it.
    pub(crate) fn mute(&self, _muted: bool) {}

    /// No event lies unhandled here.
    pub(crate) fn nudge(&self) {}

    /// The system answers for the clipboard here.
    pub(crate) fn owns_clipboard(&self) -> bool {
        false
    }
}
