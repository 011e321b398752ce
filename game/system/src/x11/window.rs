//! Waking a window's sleeping event loop from another thread, which miniquad cannot.

use x11rb::connection::Connection;
use x11rb::protocol::xproto::{ConnectionExt, EventMask, MOTION_NOTIFY_EVENT, MotionNotifyEvent};
use x11rb::rust_connection::RustConnection;

use super::find_window;

/// The program's window.
pub struct Window {
    connection: RustConnection,
    window: u32,
}

impl Window {
    /// For the window whose title is `title`.
    pub fn attach(title: &str) -> Option<Self> {
        let (connection, screen) = RustConnection::connect(None).ok()?;
        Some(Self { window: find_window(&connection, screen, title)?, connection })
    }

    /// Sends it a movement of the pointer, to the most negative place that there is.
    pub fn wake(&self) {
        let movement = MotionNotifyEvent {
            response_type: MOTION_NOTIFY_EVENT,
            event: self.window,
            event_x: i16::MIN,
            event_y: i16::MIN,
            ..MotionNotifyEvent::default()
        };
        // It fails only when the display has gone, and the window with it.
        let _ = self.connection.send_event(false, self.window, EventMask::NO_EVENT, movement);
        let _ = self.connection.flush();
    }
}
