//! What the game needs from the desktop or the browser.

use pokelenny_words::tr;

use crate::device::Device;
use crate::entry::{Entry, Keystroke, TextField};
use crate::mirror::{Mirror, Request};
use crate::player::{Answer, Classroom, Identity};

/// Storage and the other things that differ by platform. An error is a sentence for the player.
pub trait Host {
    /// The bytes kept under `name` for this project, if there are any.
    fn read(&mut self, name: &str) -> Result<Option<Vec<u8>>, String>;

    /// Keeps `bytes` under `name`, wholly or not at all.
    fn write(&mut self, name: &str, bytes: &[u8]) -> Result<(), String>;

    /// Hands the player a file, and returns a sentence that says what became of it.
    fn offer(&mut self, file_name: &str, bytes: &[u8]) -> Result<String, String>;

    /// Asks the player for a file that [`Self::offer`] once gave them. It arrives by [`Self::take_file`].
    fn ask_for_file(&mut self) -> Result<(), String> {
        Err(tr!("player-file-unsupported").to_owned())
    }

    /// The file that the player has picked or dropped since the last call.
    fn take_file(&mut self) -> Option<Vec<u8>> {
        None
    }

    /// Who is playing, on a platform that knows. It is asked once, at the start; the game then never asks.
    fn identity(&mut self) -> Option<Identity> {
        None
    }

    /// Hears of each answer as it is given.
    fn answered(&mut self, _answer: &Answer<'_>) {}

    /// Hears that the player is saved, or would be if there were storage, and so that their report has changed.
    fn saved(&mut self) {}

    /// How the player's class stands, if they are in one.
    fn classroom(&mut self) -> Option<Classroom> {
        None
    }

    /// A sentence that the platform wants the player to see.
    fn take_news(&mut self) -> Option<String> {
        None
    }

    /// Asks for the player's name in a dialog, on a platform that has no other way to its keyboard.
    fn ask_text(&mut self, _prompt: &str, _current: &str) -> Option<String> {
        None
    }

    /// Hears, at the end of each frame, of the field that is being typed in. A platform that has a text input of
    /// its own lays it over the field, and gives it this text.
    fn show_field(&mut self, _field: Option<&TextField>) {}

    /// What the platform's own text input holds now, if it shows one. The game then leaves editing to it.
    fn field_entry(&mut self) -> Option<Entry> {
        None
    }

    /// What has been typed in a field since the last frame, on a platform whose window drops dead keys and input
    /// methods. While there is an answer, the window's own keys are passed over.
    fn keystrokes(&mut self) -> Option<Vec<Keystroke>> {
        None
    }

    /// The text on the clipboard, for a field that the game edits itself.
    fn paste(&mut self) -> Option<String> {
        None
    }

    /// How many pixels at the bottom of the window are hidden by the platform's on-screen keyboard.
    fn hidden_height(&mut self) -> f32 {
        0.0
    }

    /// What the device is like now. It is asked in every frame.
    fn device(&mut self) -> Device {
        Device::default()
    }

    /// Hears of the screen as a screen reader should meet it, whenever that changes, if the device has a mirror.
    fn show_mirror(&mut self, _mirror: &Mirror) {}

    /// The oldest thing that the player has done in the mirror, and the game has not heard of.
    fn take_request(&mut self) -> Option<Request> {
        None
    }

    /// Whether the title screen offers to quit.
    fn can_quit(&self) -> bool {
        true
    }

    /// Hears the name of each screen once it is ready for input, and each message shown.
    fn announce(&mut self, _what: &str) {}
}

/// The host of a play-test, which keeps nothing.
pub(crate) struct Forgetful;

impl Host for Forgetful {
    fn read(&mut self, _name: &str) -> Result<Option<Vec<u8>>, String> {
        Ok(None)
    }

    fn write(&mut self, _name: &str, _bytes: &[u8]) -> Result<(), String> {
        Ok(())
    }

    fn offer(&mut self, _file_name: &str, _bytes: &[u8]) -> Result<String, String> {
        Err(tr!("save-play-test").to_owned())
    }
}
