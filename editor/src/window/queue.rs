//! Hands input to egui in batches that keep its order.

use std::collections::VecDeque;
use std::path::PathBuf;

use egui::{Event, Key, Modifiers};

use crate::platform::{Happening, is_character};

#[derive(Default)]
pub(super) struct Queue {
    /// Each event with the modifiers that were held at the time. Positions are in pixels.
    events: VecDeque<(Event, Modifiers)>,
    modifiers: Modifiers,
    pub(super) dropped: Vec<PathBuf>,
    /// Whether the last batch may have moved the focus, which takes egui one more pass.
    settling: bool,
}

impl Queue {
    pub(super) fn extend(&mut self, happenings: impl IntoIterator<Item = Happening>) {
        for happening in happenings {
            match happening {
                Happening::Input(event) => self.events.push_back((event, self.modifiers)),
                Happening::Held(modifiers) => self.modifiers = modifiers,
                Happening::Dropped(path) => self.dropped.push(path),
                Happening::FontLent | Happening::Return | Happening::HandOut => {}
            }
        }
    }

    /// Forgets what was meant for the game.
    pub(super) fn clear(&mut self) {
        self.events.clear();
    }

    pub(super) fn is_idle(&self) -> bool {
        self.events.is_empty() && !self.settling
    }

    /// The events of one egui pass, in points, and their modifiers. egui treats a pass's events as
    /// simultaneous, so on a slow frame `a`, Tab, `b` would put both letters in one field. Hence whatever
    /// may move the focus gets a pass of its own.
    pub(super) fn next_batch(&mut self, pixels_per_point: f32) -> (Vec<Event>, Modifiers) {
        if std::mem::take(&mut self.settling) || self.events.is_empty() {
            return (Vec::new(), self.events.front().map_or(self.modifiers, |(_, held)| *held));
        }
        let together = self.events.iter().take_while(|(event, _)| !stands_alone(event)).count();
        self.settling = together == 0;
        let (mut events, held): (Vec<_>, Vec<_>) = self.events.drain(..together.max(1)).unzip();
        for event in &mut events {
            if let Event::PointerMoved(pos) | Event::PointerButton { pos, .. } = event {
                *pos = *pos / pixels_per_point;
            }
        }
        (events, held.last().copied().unwrap_or_default())
    }
}

fn stands_alone(event: &Event) -> bool {
    match event {
        Event::Key { key, pressed: true, modifiers, .. } => {
            let edits_text = is_character(*key)
                || matches!(key, Key::Space | Key::Backspace | Key::ArrowLeft | Key::ArrowRight);
            modifiers.command || modifiers.alt || !edits_text
        }
        Event::PointerButton { .. } | Event::Copy | Event::Cut | Event::Paste(_) | Event::Ime(_) => true,
        _ => false,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn text_on_either_side_of_a_tab_goes_in_different_passes() {
        let (modifiers, text) = (Modifiers::NONE, |it: &str| Event::Text(it.to_owned()));
        let tab = Event::Key { key: Key::Tab, physical_key: None, pressed: true, repeat: false, modifiers };
        let mut queue = Queue::default();
        queue.extend([text("a"), tab, text("b"), text("c")].map(Happening::Input));
        assert_eq!([(); 4].map(|()| queue.next_batch(1.0).0.len()), [1, 1, 0, 2]);
        assert!(queue.is_idle());
    }
}
