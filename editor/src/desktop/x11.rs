//! What miniquad cannot do on X11, done over a second connection to the display: reading dead keys,
//! changing the title, and waking the sleeping event loop from another thread.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, Sender};
use std::time::Duration;

use macroquad::miniquad::window::{dpi_scale, screen_size, set_window_size};
use pokelenny_system::{Keymap, find_window};
use x11rb::connection::Connection;
use x11rb::errors::ReplyError;
use x11rb::protocol::Event;
use x11rb::protocol::record::{ConnectionExt as _, Range, Range8};
use x11rb::protocol::xproto::{
    AtomEnum, CLIENT_MESSAGE_EVENT, ChangeWindowAttributesAux, ConnectionExt as _, EventMask,
    MOTION_NOTIFY_EVENT, MotionNotifyEvent, PropMode, SELECTION_NOTIFY_EVENT, VISIBILITY_NOTIFY_EVENT,
    VisibilityNotifyEvent, Window,
};
use x11rb::rust_connection::RustConnection;
use x11rb::wrapper::ConnectionExt as _;

use super::keyboard::{NOWHERE, Stroke};
use super::strokes::stroke;

/// Our window, as the display server knows it.
#[derive(Clone)]
pub(crate) struct Display {
    connection: Arc<RustConnection>,
    window: Window,
    muted: Arc<AtomicBool>,
}

impl Display {
    /// Finds the window whose title is `title`, and starts to read its keys.
    pub(crate) fn attach(title: &str) -> Option<(Self, Option<Receiver<Stroke>>)> {
        let (connection, screen) = RustConnection::connect(None).ok()?;
        let window = find_window(&connection, screen, title)?;
        let events =
            EventMask::KEY_PRESS | EventMask::KEY_RELEASE | EventMask::EXPOSURE | EventMask::FOCUS_CHANGE;
        let wanted = ChangeWindowAttributesAux::new().event_mask(events);
        connection.change_window_attributes(window, &wanted).ok()?.check().ok()?;
        let keymap = Keymap::fetch(&connection).ok()?;
        let display = Self { connection: Arc::new(connection), window, muted: Arc::default() };
        let (sender, strokes) = mpsc::channel();
        let listener = display.clone();
        std::thread::spawn(move || listener.listen(keymap, &sender));
        let doorman = display.clone();
        std::thread::spawn(move || {
            doorman.wake_for_messages();
            // The display cannot tell us, so the close button is looked at once a second.
            loop {
                std::thread::sleep(Duration::from_secs(1));
                doorman.wake();
            }
        });
        display.fit();
        Some((display, Some(strokes)))
    }

    /// macroquad sleeps through the close button and dropped files, whose events go only to miniquad's
    /// connection. The RECORD extension tells us of events for that one connection.
    fn wake_for_messages(&self) -> Option<()> {
        let (connection, _) = RustConnection::connect(None).ok()?;
        let delivered_events = Range8 { first: SELECTION_NOTIFY_EVENT, last: CLIENT_MESSAGE_EVENT };
        let (context, messages) =
            (connection.generate_id().ok()?, Range { delivered_events, ..Range::default() });
        connection.record_create_context(context, 0, &[self.window], &[messages]).ok()?.check().ok()?;
        connection.record_enable_context(context).ok()?.try_for_each(|reply| reply.ok().map(|_| self.wake()))
    }

    /// miniquad counts the window's first size in pixels, however small they are.
    fn fit(&self) {
        if self.scale() > 1.0 {
            let screen = &self.connection.setup().roots[0];
            let room = egui::vec2(screen.width_in_pixels.into(), screen.height_in_pixels.into());
            let size = egui::Vec2::from(screen_size());
            let size = (size * self.scale()).min(room * 0.9).max(size);
            set_window_size(size.x as u32, size.y as u32);
        }
    }

    pub(crate) fn scale(&self) -> f32 {
        dpi_scale()
    }

    /// Nothing, since macroquad reports dropped files here.
    pub(crate) fn take_dropped(&self) -> Vec<std::path::PathBuf> {
        Vec::new()
    }

    fn listen(&self, mut keymap: Keymap, strokes: &Sender<Stroke>) -> Option<()> {
        loop {
            match self.connection.wait_for_event().ok()? {
                Event::KeyPress(key) => strokes.send(stroke(&keymap, key.detail, key.state, true)).ok()?,
                Event::KeyRelease(key) => strokes.send(stroke(&keymap, key.detail, key.state, false)).ok()?,
                Event::MappingNotify(_) => keymap = Keymap::fetch(&self.connection).ok()?,
                // Waking after an error could only cause another.
                Event::Error(_) => continue,
                _ => {}
            }
            // macroquad sleeps through releases, focus changes and being uncovered.
            self.wake();
        }
    }

    /// Stops or resumes waking, which a running game would take for a movement of the pointer.
    pub(crate) fn mute(&self, muted: bool) {
        self.muted.store(muted, Ordering::Relaxed);
    }

    /// Asks for a frame. Unlike `schedule_update`, it is safe on any thread and ends the loop's sleep.
    pub(crate) fn wake(&self) {
        if self.muted.load(Ordering::Relaxed) {
            return;
        }
        let movement = MotionNotifyEvent {
            response_type: MOTION_NOTIFY_EVENT,
            event: self.window,
            event_x: NOWHERE,
            event_y: NOWHERE,
            ..MotionNotifyEvent::default()
        };
        self.send(movement);
    }

    /// Sends an event that means nothing, and so turns the event loop without drawing a frame.
    pub(crate) fn nudge(&self) {
        self.send(VisibilityNotifyEvent {
            response_type: VISIBILITY_NOTIFY_EVENT,
            window: self.window,
            ..VisibilityNotifyEvent::default()
        });
    }

    fn send(&self, event: impl Into<[u8; 32]>) {
        // It fails only when the display has gone, and the window with it.
        let _ = self.connection.send_event(false, self.window, EventMask::NO_EVENT, event);
        let _ = self.connection.flush();
    }

    /// Whether what is on the clipboard was copied in our window.
    pub(crate) fn owns_clipboard(&self) -> bool {
        let owner = || self.connection.get_selection_owner(atom(&self.connection, "CLIPBOARD")?)?.reply();
        owner().is_ok_and(|it| it.owner == self.window)
    }

    pub(crate) fn set_title(&self, title: &str) {
        let connection = &*self.connection;
        let set = || -> Result<(), ReplyError> {
            let utf8 = atom(connection, "UTF8_STRING")?;
            for property in [atom(connection, "_NET_WM_NAME")?, AtomEnum::WM_NAME.into()] {
                connection.change_property8(
                    PropMode::REPLACE,
                    self.window,
                    property,
                    utf8,
                    title.as_bytes(),
                )?;
            }
            Ok(connection.flush()?)
        };
        // The editor's own top bar says the same, so a failure loses nothing.
        let _ = set();
    }
}

fn atom(connection: &RustConnection, name: &str) -> Result<u32, ReplyError> {
    Ok(connection.intern_atom(false, name.as_bytes())?.reply()?.atom)
}
