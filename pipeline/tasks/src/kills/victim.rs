//! What is asked of a program that is to be killed.

use pokelenny_tasks::Result;

/// A program that saves in one folder. A state is any text that changes with every part of what is saved.
pub(super) trait Victim {
    /// Runs the program as far as opening what was saved, and gives the state that it found.
    fn open(&mut self) -> Result<String>;

    /// Lets it save, and kills it after `moment` times a save's usual length. Gives the states that may be found
    /// now: the last that it acknowledged, and any that it was saving.
    fn kill(&mut self, moment: f64) -> Result<Vec<String>>;
}
