//! Following the screen from frame to frame, and deciding what is news.

use super::element::{self, Element, Role};
use super::view::{Mirror, Request};
use crate::ui::{Focus, Handle, Input, Item, Ui};

#[derive(Default)]
pub(crate) struct Reflector {
    /// What the host was last given. Its focus is the one that the host has now.
    pub(crate) mirror: Mirror,
    /// What the last frame drew, and whether that has moved since the host was given it.
    items: Vec<Item>,
    has_moved: bool,
    number: u32,
    was_reading: bool,
    /// A message that waits to be announced.
    pub(crate) message: Option<String>,
}

impl Reflector {
    /// Another screen is showing, or the same one with other controls.
    pub(crate) fn turn_over(&mut self) {
        self.number += 1;
    }

    /// What `request` comes to, unless its screen has gone.
    pub(crate) fn accept(&self, Request { number, handle, presses }: Request) -> Option<Input> {
        let input = Input { focused: Some(handle), pressed: presses.then_some(handle), ..Input::default() };
        (number == self.number).then_some(input)
    }

    /// The host has moved its focus itself, and needs no telling.
    pub(crate) fn follow(&mut self, handle: Handle) {
        self.mirror.focus = Some(handle);
    }

    /// The mirror of the frame that `ui` has drawn, if the host needs it. `title` serves a screen that has none.
    pub(crate) fn reflect(
        &mut self,
        ui: &mut Ui,
        focus: &Focus,
        name: &'static str,
        title: &str,
    ) -> Option<&Mirror> {
        let (items, focus) = (&ui.record.items, focus.handle());
        let says_the_same = items.len() == self.items.len()
            && items.iter().zip(&self.items).all(|(a, b)| (a.kind, &a.words) == (b.kind, &b.words));
        // Places are sent once they have settled, and not in each frame of a movement.
        let is_moving = *items != self.items;
        let has_settled = std::mem::replace(&mut self.has_moved, is_moving) && !is_moving;
        if is_moving {
            self.items.clone_from(items);
        }
        let is_new = self.mirror.number != self.number;
        let moves_focus = is_new || focus != self.mirror.focus;
        let (is_reading, reads_all) = (ui.settings.read_aloud, std::mem::take(&mut ui.record.reads_again));
        let is_switched = std::mem::replace(&mut self.was_reading, is_reading) != is_reading;
        if says_the_same
            && !(has_settled || moves_focus || reads_all || is_switched || self.message.is_some())
        {
            return None;
        }
        let mut elements = element::of(&self.items, ui.scale);
        let heading = elements.iter().position(|it| it.role == Role::Heading);
        let title = heading.map_or_else(|| title.to_owned(), |it| elements.remove(it).words);
        let before = std::mem::take(&mut self.mirror);
        let is_fresh =
            |it: &&Element| !it.is_aside && before.elements.iter().all(|old| old.words != it.words);
        // A title with the focus is read for having it, and a control whose name changes under the focus is not.
        let is_told = |it: &&Element| it.handle.is_none() || (it.handle == focus && !moves_focus);
        let told = elements.iter().filter(is_fresh).filter(is_told).map(|it| it.words.clone());
        let heading = (title != before.title && (focus.is_some() || !moves_focus)).then(|| title.clone());
        let news: Vec<_> = heading.into_iter().chain(told).chain(self.message.take()).collect();
        let speech = match is_reading {
            true if reads_all => Some(to_be_read(elements.iter())),
            true if is_new => {
                Some(to_be_read(elements.iter().filter(|it| it.handle.is_some() || is_fresh(it))))
            }
            true => Some(news.clone()).filter(|it| !it.is_empty()),
            false => is_switched.then(Vec::new),
        };
        self.mirror = Mirror { number: self.number, name, title, elements, focus, moves_focus, news, speech };
        Some(&self.mirror)
    }
}

/// The texts and the choices among `elements`, without the buttons that lead on.
fn to_be_read<'a>(elements: impl Iterator<Item = &'a Element>) -> Vec<String> {
    elements
        .filter(|it| !it.is_aside && (it.handle.is_none() || it.is_content))
        .map(|it| it.words.clone())
        .collect()
}
