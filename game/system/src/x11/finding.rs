//! Finding our own window on the display.

use x11rb::connection::Connection;
use x11rb::protocol::xproto::{AtomEnum, ConnectionExt, Window};
use x11rb::rust_connection::RustConnection;

/// How far below the root a window manager's frames may put our window.
const SEARCH_DEPTH: u32 = 4;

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
