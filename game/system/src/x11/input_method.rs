//! Typing as every other X11 program has it: dead keys, the Compose key, and the method that `XMODIFIERS` names.

#![allow(unsafe_code, reason = "calls into libX11")]

use std::ffi::{CStr, c_int, c_long, c_uint, c_ulong};
use std::ptr::{null, null_mut};
use std::sync::atomic::{AtomicBool, Ordering};

use x11rb::rust_connection::RustConnection;
use xkeysym::Keysym;

use super::finding::find_window;
use super::xlib::{Callback, Event, Handle, XLIB, Xlib, setlocale};

const LC_CTYPE: c_int = 0;
const KEY_PRESS: c_int = 2;
const KEY_RELEASE: c_int = 3;
const FOCUS_IN: c_int = 9;
const FOCUS_OUT: c_int = 10;
const MAPPING_NOTIFY: c_int = 34;
const KEYS_AND_FOCUS: c_long = 1 | 1 << 1 | 1 << 21;
/// `XIMPreeditNothing | XIMStatusNothing`: the method shows what is being composed in a window of its own.
const OWN_WINDOW: c_ulong = 0x0008 | 0x0400;
const BUFFER_OVERFLOW: c_int = -1;
const SHIFT: c_uint = 1;
const CONTROL: c_uint = 1 << 2;
const ALT_OR_LOGO: c_uint = 1 << 3 | 1 << 6;
/// What ends a list of named values.
const END: Handle = null_mut();

/// Whether the method's server has quit. Xlib has then freed its context.
static IS_GONE: AtomicBool = AtomicBool::new(false);

/// A key that the method has let through, or text that it has composed.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Press {
    /// The key, if there is one.
    pub symbol: Keysym,
    /// What it types. With Ctrl, a letter is its control character.
    pub text: String,
    /// Whether Shift is down.
    pub shift: bool,
    /// Whether Ctrl, Alt or the logo key is.
    pub is_shortcut: bool,
    /// Whether the key is being held.
    pub repeat: bool,
}

/// Hears one window's keys over a second connection to the display. It lasts as long as the program.
pub struct InputMethod {
    x: &'static Xlib,
    display: Handle,
    window: c_ulong,
    /// Null if no method could be opened.
    context: Handle,
    /// Where the text is, while there is a field.
    spot: Option<[i16; 2]>,
    held: Held,
    /// Whether the last look found a key while the method was off. miniquad may have yet to report it.
    is_behind: bool,
}

impl InputMethod {
    /// For the window whose title is `title`. It sets the C locale, so call it before other threads start.
    pub fn attach(title: &str) -> Option<Self> {
        let (connection, screen) = RustConnection::connect(None).ok()?;
        let (x, window) = (XLIB.as_ref()?, c_ulong::from(find_window(&connection, screen, title)?));
        // SAFETY: the strings end in a zero, and the display is checked before it is used.
        let display = unsafe {
            let locale = setlocale(LC_CTYPE, c"".as_ptr());
            // The plain C locale can compose only Latin-1.
            if locale.is_null() || CStr::from_ptr(locale) == c"C" || (x.supports_locale)() == 0 {
                setlocale(LC_CTYPE, c"C.UTF-8".as_ptr());
            }
            let display = Some((x.open_display)(null())).filter(|it| !it.is_null())?;
            (x.detect_repeats)(display, 1, null_mut());
            (x.select_input)(display, window, KEYS_AND_FOCUS);
            display
        };
        let mut method = Self {
            x,
            display,
            window,
            context: null_mut(),
            spot: None,
            held: Held::default(),
            is_behind: false,
        };
        method.open();
        Some(method)
    }

    /// Opens the user's method, or else Xlib's own, which has dead keys and Compose.
    fn open(&mut self) {
        extern "C" fn note_gone(_: Handle, _: Handle, _: Handle) {
            IS_GONE.store(true, Ordering::Relaxed);
        }
        let Self { x, display, window, .. } = *self;
        // SAFETY: each list of values has the types that Xlib's manual gives, and ends in a null. Xlib copies them.
        let create = |modifiers: &CStr| unsafe {
            (x.set_modifiers)(modifiers.as_ptr());
            let method =
                Some((x.open_method)(display, null_mut(), null(), null())).filter(|it| !it.is_null())?;
            let callback = Callback(null_mut(), note_gone);
            (x.set_method_values)(method, c"destroyCallback".as_ptr(), &raw const callback, END);
            let [style, client, focus] = [c"inputStyle", c"clientWindow", c"focusWindow"].map(CStr::as_ptr);
            let context = (x.create_context)(method, style, OWN_WINDOW, client, window, focus, window, END);
            (!context.is_null()).then_some(context)
        };
        (self.context, self.spot) =
            ([c"", c"@im=none"].into_iter().find_map(create).unwrap_or(null_mut()), None);
    }

    fn context(&self) -> Option<Handle> {
        Some(self.context).filter(|it| !it.is_null() && !IS_GONE.load(Ordering::Relaxed))
    }

    /// Switches the method on, to show its candidates below this pixel of the window, or else off.
    ///
    /// It takes over from miniquad only between keys, so that none is lost.
    pub fn point_at(&mut self, spot: Option<[i16; 2]>) {
        let (x, Some(context)) = (self.x, self.context().filter(|_| spot != self.spot && !self.is_behind))
        else {
            return;
        };
        // SAFETY: the context is alive, and the nested list is freed only after its last use.
        unsafe {
            if let Some(spot) = spot {
                let list = (x.nested_list)(0, c"spotLocation".as_ptr(), spot.as_ptr(), END);
                (x.set_context_values)(context, c"preeditAttributes".as_ptr(), list, END);
                (x.free)(list);
            } else {
                (x.free)((x.reset)(context));
            }
        }
        if std::mem::replace(&mut self.spot, spot).is_some() != spot.is_some() {
            self.focus(spot.is_some());
        }
    }

    fn focus(&self, has_focus: bool) {
        let change = if has_focus { self.x.set_focus } else { self.x.unset_focus };
        // SAFETY: the context is alive.
        self.context().into_iter().for_each(|context| unsafe { change(context) });
    }

    /// What has been typed since the last call, if the method is on. Call it every frame, so that nothing piles up.
    pub fn presses(&mut self) -> Option<Vec<Press>> {
        let (x, mut presses, mut event) = (self.x, Vec::new(), Event::default());
        self.is_behind = false;
        // SAFETY: the display is open, and the event has room for any that Xlib gives.
        unsafe {
            while (x.pending)(self.display) > 0 {
                (x.next_event)(self.display, &raw mut event);
                let repeat = self.held.is_repeat(&event);
                // With no field, the method must not swallow the keys that walk and answer.
                let is_ignored = self.spot.is_none() && [KEY_PRESS, KEY_RELEASE].contains(&event.kind);
                self.is_behind |= is_ignored && event.kind == KEY_PRESS;
                if is_ignored || (x.filter_event)(&raw mut event, 0) != 0 {
                    continue;
                }
                match event.kind {
                    KEY_PRESS => presses.extend(self.look_up(&mut event, repeat)),
                    FOCUS_IN | FOCUS_OUT if self.spot.is_some() => self.focus(event.kind == FOCUS_IN),
                    MAPPING_NOTIFY => _ = (x.refresh_keyboard)(&raw mut event),
                    _ => {}
                }
            }
        }
        if IS_GONE.swap(false, Ordering::Relaxed) {
            self.open();
        }
        self.spot.map(|_| presses)
    }

    fn look_up(&self, event: &mut Event, repeat: bool) -> Option<Press> {
        let (context, mut bytes, mut symbol, mut status) = (self.context()?, vec![0; 64], 0, BUFFER_OVERFLOW);
        while status == BUFFER_OVERFLOW {
            let (room, length) = (bytes.as_mut_ptr(), c_int::try_from(bytes.len()).ok()?);
            // SAFETY: Xlib writes at most `length` bytes. If the text is longer, it gives the length that it needs.
            let length =
                unsafe { (self.x.lookup)(context, event, room, length, &raw mut symbol, &raw mut status) };
            bytes.resize(usize::try_from(length).ok()?, 0);
        }
        Some(Press {
            symbol: Keysym::new(u32::try_from(symbol).ok()?),
            text: String::from_utf8(bytes).ok()?,
            shift: event.state & SHIFT != 0,
            // Composed text comes with no key, and with whatever modifiers the last one had.
            is_shortcut: event.code != 0 && event.state & (CONTROL | ALT_OR_LOGO) != 0,
            repeat,
        })
    }
}

/// Tells a held key from a new press. A method's server hands keys back late, so their times decide.
#[derive(Default)]
struct Held {
    /// The code of the key that is down, and when it went down.
    key: Option<(c_uint, c_ulong)>,
    released: c_ulong,
}

impl Held {
    fn is_repeat(&mut self, event: &Event) -> bool {
        match (event.kind, self.key) {
            (KEY_PRESS, Some((code, since))) if code == event.code => return event.time > since,
            (KEY_PRESS, _) if event.code != 0 && event.time > self.released => {
                self.key = Some((event.code, event.time));
            }
            (KEY_RELEASE, _) => {
                self.key.take_if(|(code, _)| *code == event.code);
                self.released = self.released.max(event.time);
            }
            (FOCUS_OUT, _) => self.key = None,
            _ => {}
        }
        false
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn repeats<const N: usize>(events: [(c_int, c_ulong); N]) -> [bool; N] {
        let mut held = Held::default();
        events.map(|(kind, time)| {
            let mut event = Event::default();
            (event.kind, event.code, event.time) = (kind, 36, time);
            held.is_repeat(&event)
        })
    }

    #[test]
    fn a_key_that_is_handed_back_is_no_repeat_and_a_held_one_is() {
        assert_eq!(repeats([(KEY_PRESS, 1), (KEY_PRESS, 1), (KEY_PRESS, 9)]), [false, false, true]);
        assert_eq!(repeats([(KEY_PRESS, 1), (KEY_RELEASE, 2), (KEY_PRESS, 1), (KEY_PRESS, 9)]), [false; 4]);
    }
}
