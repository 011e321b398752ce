//! Hearing a window's keys beside miniquad.

use std::collections::VecDeque;

use x11rb::connection::Connection;
use x11rb::protocol::Event;
use x11rb::protocol::xproto::{AtomEnum, ChangeWindowAttributesAux, ConnectionExt, EventMask, Window};
use x11rb::rust_connection::RustConnection;

use crate::accents::{Accents, Typed};
use crate::keymap::Keymap;

/// How far below the root a window manager's frames may put our window.
const SEARCH_DEPTH: u32 = 4;

/// Puts back the accents of the characters that miniquad reports for one window.
pub struct DeadKeys {
    connection: RustConnection,
    keymap: Keymap,
    accents: Accents,
    /// Each character that miniquad has yet to be asked about, with what it comes to.
    heard: VecDeque<(char, String)>,
}

impl DeadKeys {
    /// Starts to listen to the window whose title is `title`.
    pub fn attach(title: &str) -> Option<Self> {
        let (connection, screen) = RustConnection::connect(None).ok()?;
        let window = find_window(&connection, screen, title)?;
        let wanted = ChangeWindowAttributesAux::new().event_mask(EventMask::KEY_PRESS);
        connection.change_window_attributes(window, &wanted).ok()?.check().ok()?;
        let keymap = Keymap::fetch(&connection).ok()?;
        Some(Self { connection, keymap, accents: Accents::default(), heard: VecDeque::new() })
    }

    /// What `character`, as miniquad reported it, comes to after the dead keys before it.
    pub fn compose(&mut self, character: char) -> Option<String> {
        // Once the display has answered, this connection too has every key that miniquad's had.
        self.connection.get_input_focus().ok()?.reply().ok()?;
        self.listen();
        let position = self.heard.iter().position(|(plain, _)| *plain == character)?;
        self.heard.drain(..=position).next_back().map(|(_, text)| text)
    }

    /// Drops the keys so far, which were not typing.
    pub fn forget(&mut self) {
        self.listen();
        (self.accents, self.heard) = Default::default();
    }

    fn listen(&mut self) -> Option<()> {
        loop {
            match self.connection.poll_for_event().ok()?? {
                Event::KeyPress(key) => {
                    let Some(typed) = self.keymap.typed(key.detail, key.state) else { continue };
                    if let (Some(text), Typed::Char(plain)) = (self.accents.text(typed), typed) {
                        self.heard.push_back((plain, text));
                    }
                }
                Event::MappingNotify(_) => self.keymap = Keymap::fetch(&self.connection).ok()?,
                _ => {}
            }
        }
    }
}

/// The topmost window of `screen` whose title is `title`. miniquad does not say which is its own.
pub fn find_window(connection: &RustConnection, screen: usize, title: &str) -> Option<Window> {
    let name = connection.intern_atom(false, b"_NET_WM_NAME").ok()?.reply().ok()?.atom;
    find(connection, connection.setup().roots[screen].root, name, title, SEARCH_DEPTH)
}

fn find(connection: &RustConnection, window: Window, name: u32, title: &str, depth: u32) -> Option<Window> {
    let property = connection.get_property(false, window, name, AtomEnum::ANY, 0, 256).ok()?.reply().ok()?;
    if property.value == title.as_bytes() {
        return Some(window);
    }
    let depth = depth.checked_sub(1)?;
    let children = connection.query_tree(window).ok()?.reply().ok()?.children;
    children.into_iter().rev().find_map(|child| find(connection, child, name, title, depth))
}
