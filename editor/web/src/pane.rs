//! The [`Surface`] of the page's canvas.

use std::sync::Arc;
use std::time::Duration;

use egui::{Event, Modifiers, PlatformOutput};
use pokelenny_editor::platform::{Happening, Pasted, Surface};
use pokelenny_pipeline::files::Store;

use crate::browser::Browser;
use crate::letters::{Incoming, Outgoing};
use crate::port;

pub(crate) struct Pane {
    browser: Arc<Browser>,
    ctx: egui::Context,
    scale: f32,
    held: Modifiers,
    happenings: Vec<Happening>,
}

impl Pane {
    /// Takes in the first letters, which fill the store.
    pub(crate) fn open(browser: Arc<Browser>, ctx: egui::Context) -> Self {
        let mut pane = Self { browser, ctx, scale: 1.0, held: Modifiers::NONE, happenings: Vec::new() };
        pane.happenings = pane.collect();
        pane
    }

    fn read(&mut self, letter: Incoming, bytes: Vec<u8>) -> Option<Happening> {
        match letter {
            Incoming::File { path } => self.browser.shelf.receive(&path, &bytes),
            Incoming::Replacing { path } => drop(self.browser.shelf.remove_all(&path)),
            Incoming::Picked { path } => *self.browser.state().picked.lock().ok()? = Some(path),
            Incoming::Trouble { text } => self.browser.state().trouble = text,
            Incoming::Size { scale } => self.scale = scale,
            Incoming::Paste { text } => {
                let pasted =
                    if bytes.is_empty() { Pasted::Text(text) } else { Pasted::Picture(bytes.into()) };
                self.browser.state().pasted = Some(pasted);
                return Some(Happening::Input(Event::Paste(String::new())));
            }
            Incoming::Font { name } => {
                self.browser.shelf.lend(&name, &bytes);
                return Some(Happening::FontLent);
            }
            Incoming::Dropped { path } => return Some(Happening::Dropped(path)),
            Incoming::Return => return Some(Happening::Return),
            Incoming::HandOut => return Some(Happening::HandOut),
            Incoming::Input(input) => return input.happening(&mut self.held, port::is_mac()),
        }
        self.ctx.request_repaint();
        None
    }
}

impl Surface for Pane {
    fn collect(&mut self) -> Vec<Happening> {
        let mut happenings = std::mem::take(&mut self.happenings);
        happenings.extend(port::letters().filter_map(|(letter, bytes)| self.read(letter, bytes)));
        happenings
    }

    fn scale(&self) -> f32 {
        self.scale
    }

    fn present(&mut self, output: &PlatformOutput, pixels_per_point: f32, pause: Duration) {
        if !pause.is_zero() {
            // A page sees the clipboard only in a paste, so this would be stale by the next.
            self.browser.state().pasted = None;
        }
        let caret = output.ime.map(|it| (it.cursor_rect.left_top() * pixels_per_point / self.scale).into());
        port::post(&Outgoing::Frame {
            pause: (pause != Duration::MAX).then_some(pause.as_secs_f64() * 1e3),
            caret,
        });
    }

    fn set_title(&mut self, text: &str) {
        port::post(&Outgoing::Title { text });
    }

    fn set_playing(&mut self, is_playing: bool) {
        port::post(&Outgoing::Playing { is_playing });
    }

    fn announce(&mut self, text: &str) {
        port::post(&Outgoing::Announce { text });
    }
}
