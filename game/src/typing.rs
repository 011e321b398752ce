//! Dead keys and input methods in the desktop window.

use macroquad::miniquad::window::{set_ime_enabled, set_ime_position};
#[cfg(target_os = "linux")]
use pokelenny_keyboard::DeadKeys;
use pokelenny_scenes::TextField;

/// Stands in for the listener on systems other than X11.
#[cfg(not(target_os = "linux"))]
enum DeadKeys {}

#[cfg(not(target_os = "linux"))]
impl DeadKeys {
    fn attach(_title: &str) -> Option<Self> {
        None
    }

    fn compose(&mut self, _character: char) -> Option<String> {
        None
    }

    fn forget(&mut self) {}
}

#[derive(Default)]
pub(crate) struct Typing {
    dead_keys: Option<DeadKeys>,
    /// Whether there was a field, once the window has been told.
    had_field: Option<bool>,
}

impl Typing {
    /// For the open window whose title is `title`.
    pub(crate) fn attach(title: &str) -> Self {
        Self { dead_keys: DeadKeys::attach(title), had_field: None }
    }

    /// An input method is on only in a field, since it would swallow the keys that walk and answer.
    pub(crate) fn follow(&mut self, field: Option<&TextField>) {
        if self.had_field.replace(field.is_some()) != Some(field.is_some()) {
            set_ime_enabled(field.is_some());
        }
        match field {
            Some(field) => set_ime_position(field.area.x as i32, field.area.bottom() as i32),
            None => self.dead_keys.iter_mut().for_each(DeadKeys::forget),
        }
    }

    pub(crate) fn compose(&mut self, character: char) -> String {
        self.dead_keys.as_mut().and_then(|it| it.compose(character)).unwrap_or_else(|| character.into())
    }
}
