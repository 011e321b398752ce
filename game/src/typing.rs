//! Dead keys, input methods and pasting in the desktop window.

use macroquad::miniquad::window::{set_ime_enabled, set_ime_position};
use pokelenny_scenes::{Keystroke, TextField};
#[cfg(target_os = "linux")]
use pokelenny_system::InputMethod;

#[derive(Default)]
pub(crate) struct Typing {
    /// On X11, miniquad reports only bare keys.
    #[cfg(target_os = "linux")]
    method: Option<InputMethod>,
    /// Whether there was a field, once the window has been told.
    had_field: Option<bool>,
}

impl Typing {
    /// For the open window whose title is `title`.
    #[cfg_attr(
        not(target_os = "linux"),
        expect(unused_variables, reason = "only X11 needs to find the window")
    )]
    pub(crate) fn attach(title: &str) -> Self {
        Self {
            #[cfg(target_os = "linux")]
            method: InputMethod::attach(title),
            had_field: None,
        }
    }

    /// An input method is on only in a field, since it would swallow the keys that walk and answer.
    pub(crate) fn follow(&mut self, field: Option<&TextField>) {
        if self.had_field.replace(field.is_some()) != Some(field.is_some()) {
            set_ime_enabled(field.is_some());
        }
        let spot = field.map(|it| [it.area.x as i16, it.area.bottom() as i16]);
        if let Some([x, y]) = spot {
            set_ime_position(x.into(), y.into());
        }
        #[cfg(target_os = "linux")]
        self.method.iter_mut().for_each(|it| it.point_at(spot));
    }

    #[cfg(not(target_os = "linux"))]
    pub(crate) fn keystrokes(&mut self) -> Option<Vec<Keystroke>> {
        None
    }

    #[cfg(target_os = "linux")]
    pub(crate) fn keystrokes(&mut self) -> Option<Vec<Keystroke>> {
        Some(self.method.as_mut()?.presses()?.into_iter().map(keystroke).collect())
    }
}

/// Only the keys that mean something beside a field are named.
#[cfg(target_os = "linux")]
fn keystroke(press: pokelenny_system::Press) -> Keystroke {
    use macroquad::miniquad::{KeyCode, KeyMods};
    use pokelenny_system::Keysym;

    let key = match press.symbol {
        Keysym::Return | Keysym::KP_Enter => Some(KeyCode::Enter),
        Keysym::Escape => Some(KeyCode::Escape),
        Keysym::space => Some(KeyCode::Space),
        Keysym::Tab | Keysym::ISO_Left_Tab => Some(KeyCode::Tab),
        Keysym::BackSpace => Some(KeyCode::Backspace),
        Keysym::Delete | Keysym::KP_Delete => Some(KeyCode::Delete),
        Keysym::Insert | Keysym::KP_Insert => Some(KeyCode::Insert),
        Keysym::Left | Keysym::KP_Left => Some(KeyCode::Left),
        Keysym::Right | Keysym::KP_Right => Some(KeyCode::Right),
        Keysym::Up | Keysym::KP_Up => Some(KeyCode::Up),
        Keysym::Down | Keysym::KP_Down => Some(KeyCode::Down),
        Keysym::Home | Keysym::KP_Home => Some(KeyCode::Home),
        Keysym::End | Keysym::KP_End => Some(KeyCode::End),
        Keysym::Page_Up | Keysym::KP_Page_Up => Some(KeyCode::PageUp),
        Keysym::Page_Down | Keysym::KP_Page_Down => Some(KeyCode::PageDown),
        Keysym::F4 => Some(KeyCode::F4),
        // What Ctrl+V types, under any layout.
        _ => (press.text == "\u{16}").then_some(KeyCode::V),
    };
    let modifiers = KeyMods { shift: press.shift, ctrl: press.is_shortcut, ..KeyMods::default() };
    Keystroke::new(key, press.text, modifiers, press.repeat)
}
