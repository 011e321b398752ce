//! What the game needs from the desktop or the browser.

/// Storage and the other things that differ by platform. An error is a sentence for the player.
pub trait Host {
    /// The bytes kept under `name` for this project, if there are any.
    fn read(&mut self, name: &str) -> Result<Option<Vec<u8>>, String>;

    /// Keeps `bytes` under `name`, wholly or not at all.
    fn write(&mut self, name: &str, bytes: &[u8]) -> Result<(), String>;

    /// Hands the player a file, and returns a sentence that says what became of it.
    fn offer(&mut self, file_name: &str, bytes: &[u8]) -> Result<String, String>;

    /// Asks for a line of text with the platform's own keyboard, where it has to.
    fn ask_text(&mut self, _prompt: &str, _current: &str) -> Option<String> {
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
        Err("A play-test saves no files.".to_owned())
    }
}
