//! What a Mac's dead keys and input methods compose, as egui's events.

use std::time::Duration;

use egui::{Event, ImeEvent};
use pokelenny_system::Composer;

pub(super) struct Composing {
    composer: Option<Composer>,
    /// What egui shows as not yet finished.
    shown: String,
}

impl Composing {
    pub(super) fn attach() -> Self {
        Self { composer: Composer::attach(), shown: String::new() }
    }

    pub(super) fn point_at(&self, cursor: Option<egui::Pos2>) {
        self.composer.iter().for_each(|it| it.point_at(cursor.map(|it| [it.x.into(), it.y.into()])));
    }

    /// How long the window may sleep. A click on a candidate does not wake it, nor does a dropped file.
    pub(super) fn patience(&self) -> Duration {
        Duration::from_millis(if self.shown.is_empty() { 1_000 } else { 50 })
    }

    pub(super) fn events(&mut self) -> Vec<Event> {
        let Some((text, is_finished)) = self.composer.as_ref().map(Composer::take) else { return Vec::new() };
        let before =
            std::mem::replace(&mut self.shown, if is_finished { String::new() } else { text.clone() });
        match (before.is_empty(), is_finished) {
            (true, true) => Vec::from_iter((!text.is_empty()).then_some(Event::Text(text))),
            (true, false) => [ImeEvent::Enabled, ImeEvent::Preedit(text)].map(Event::Ime).into(),
            (false, true) => vec![Event::Ime(ImeEvent::Commit(text))],
            (false, false) => Vec::from_iter((text != before).then_some(Event::Ime(ImeEvent::Preedit(text)))),
        }
    }
}
