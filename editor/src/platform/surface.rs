//! The trait that stands between the editor and its window.

use std::path::PathBuf;
use std::time::Duration;

use egui::{Event, Key, Modifiers, PlatformOutput};

/// A desktop's window, or a page's canvas. Drawing, and a play-test's input, go through macroquad.
pub trait Surface {
    /// All that has happened since the last call, in order.
    fn collect(&mut self) -> Vec<Happening>;

    /// The pixels to a point on its screen.
    fn scale(&self) -> f32;

    /// Follows a frame, which has this many pixels to a point. The next is wanted after `pause`, or when
    /// anything happens. `Duration::MAX` is never.
    fn present(&mut self, output: &PlatformOutput, pixels_per_point: f32, pause: Duration);

    /// Changes its title.
    fn set_title(&mut self, title: &str);

    /// Hears when a play-test begins and ends.
    fn set_playing(&mut self, is_playing: bool);

    /// Says what has come on the screen, for a script that drives the editor.
    fn announce(&mut self, line: &str);
}

/// Something that the designer has done.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Happening {
    /// Input, with positions in pixels. A paste is empty, and is filled from the platform when its turn comes.
    Input(Event),
    /// These modifiers are held from now on.
    Held(Modifiers),
    /// A file or folder of the store was dropped.
    Dropped(PathBuf),
    /// The store has been lent another font.
    FontLent,
    /// The play-test is to end.
    Return,
    /// The play-test is to end, and the game to be handed out as a page.
    HandOut,
}

/// Whether `key` is a letter, a digit or a sign.
pub(crate) fn is_character(key: Key) -> bool {
    key.symbol_or_name().chars().count() == 1 && !(Key::ArrowDown..=Key::ArrowUp).contains(&key)
}
