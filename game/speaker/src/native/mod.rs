//! Output on the desktop: a thread owns the device, and decodes and mixes as the device asks for samples.

#[cfg_attr(all(unix, not(target_os = "macos")), path = "alsa.rs")]
#[cfg_attr(any(windows, target_os = "macos"), path = "cpal.rs")]
mod device;
mod mixer;
#[cfg(test)]
mod tests;
mod voice;

use std::sync::mpsc::{self, Sender};
use std::thread;

use crate::command::Command;

pub(crate) struct Output(Sender<Command>);

impl Output {
    pub(crate) fn open() -> Option<Self> {
        let (sender, commands) = mpsc::channel();
        thread::Builder::new().name("speaker".into()).spawn(move || device::run(commands)).ok()?;
        Some(Self(sender))
    }

    pub(crate) fn send(&mut self, command: Command) {
        // The thread has ended where there is no device, and silence is then the right result.
        let _ = self.0.send(command);
    }
}
