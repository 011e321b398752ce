//! Stands in for the X11 module on systems that compose dead keys themselves.

use std::sync::mpsc::Receiver;

use crate::platform::keyboard::Stroke;

/// There is never one.
#[derive(Clone)]
pub(crate) enum Display {}

impl Display {
    pub(crate) fn attach(_title: &str) -> Option<(Self, Receiver<Stroke>)> {
        None
    }

    pub(crate) fn size(&self) -> egui::Vec2 {
        match *self {}
    }

    pub(crate) fn mute(&self, _muted: bool) {}

    pub(crate) fn wake(&self) {}

    pub(crate) fn nudge(&self) {}

    pub(crate) fn owns_clipboard(&self) -> bool {
        false
    }

    pub(crate) fn set_title(&self, _title: &str) {}
}
