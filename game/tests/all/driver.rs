//! Plays the real game in its window, with real key presses and clicks.

use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::sync::Arc;
use std::sync::mpsc::{Receiver, channel};
use std::time::{Duration, Instant};

use pokelenny_pack::Pack;
use pokelenny_rules::quiz::Direction;
use serde_json::Value;

/// Far longer than anything takes; it only turns a hang into a failure.
pub(crate) const PATIENCE: Duration = Duration::from_secs(60);

/// A pack of this name in the data folder is played in place of the shipped game.
pub(crate) const OWN_PACK: &str = "own.pack";

pub(crate) fn shipped_pack() -> Arc<Pack> {
    Arc::new(Pack::from_bytes(include_bytes!(concat!(env!("OUT_DIR"), "/shipped.pack"))).unwrap())
}

pub(crate) fn pokelenny() -> Command {
    Command::new(env!("CARGO_BIN_EXE_pokelenny"))
}

pub(crate) fn xdotool(arguments: &[&str]) {
    assert!(Command::new("xdotool").args(arguments).status().unwrap().success());
}

/// The keys that walk `route`.
pub(crate) fn keys(route: Option<Vec<Direction>>) -> Vec<&'static str> {
    route.unwrap().into_iter().map(|direction| ["Down", "Left", "Right", "Up"][direction as usize]).collect()
}

/// A running game. Dropping it kills it without warning.
pub(crate) struct Window<'a> {
    child: Child,
    announcements: Receiver<String>,
    data: &'a Path,
}

impl<'a> Window<'a> {
    /// Starts the shipped game with its saves in `data`, and waits for the title screen.
    pub(crate) fn open(data: &'a Path) -> Self {
        let window = Self::start(data);
        window.expect("Title");
        window
    }

    pub(crate) fn start(data: &'a Path) -> Self {
        Self::start_with(data, &[])
    }

    pub(crate) fn start_with(data: &'a Path, environment: &[(&str, &str)]) -> Self {
        // With no window manager, keys go to the window under the pointer.
        xdotool(&["mousemove", "4", "400"]);
        let mut command = pokelenny();
        command.args(["--seed", "1", "--data-dir"]).arg(data).env("POKELENNY_ANNOUNCE", "1");
        command.envs(environment.iter().copied());
        if data.join(OWN_PACK).exists() {
            command.arg("--pack").arg(data.join(OWN_PACK));
        }
        let mut child = command.stdout(Stdio::piped()).spawn().unwrap();
        let lines = BufReader::new(child.stdout.take().unwrap()).lines();
        let (sender, announcements) = channel();
        std::thread::spawn(move || lines.map_while(Result::ok).try_for_each(|line| sender.send(line)));
        Self { child, announcements, data }
    }

    /// The next screen or message.
    pub(crate) fn next(&self) -> String {
        self.announcements.recv_timeout(PATIENCE).expect("the game announces nothing more")
    }

    /// Waits for a screen or message that begins with `start`.
    pub(crate) fn expect(&self, start: &str) {
        let mut others = Vec::new();
        while let Ok(line) = self.announcements.recv_timeout(PATIENCE) {
            if line.starts_with(start) {
                return;
            }
            others.push(line);
        }
        panic!("expected {start:?}, but only heard {others:?}");
    }

    /// Presses `keys` in turn, and waits for `screen`.
    pub(crate) fn press(&self, keys: &[&str], screen: &str) {
        xdotool(&[&["key"], keys].concat());
        self.expect(screen);
    }

    /// Clicks at a pixel of the 1280 × 800 window, and waits for `screen`.
    pub(crate) fn click(&self, x: u32, y: u32, screen: &str) {
        xdotool(&["mousemove", &x.to_string(), &y.to_string(), "click", "1"]);
        self.expect(screen);
    }

    /// Clicks there again and again until the game announces something, which has to be `screen`.
    pub(crate) fn click_until(&self, x: u32, y: u32, screen: &str) {
        let heard = (0..PATIENCE.as_secs()).find_map(|_| {
            xdotool(&["mousemove", &x.to_string(), &y.to_string(), "click", "1"]);
            self.announcements.recv_timeout(Duration::from_secs(1)).ok()
        });
        assert_eq!(heard.as_deref(), Some(screen));
    }

    /// The save file, as it is now.
    pub(crate) fn save(&self) -> Value {
        serde_json::from_slice(&std::fs::read(self.data.join("pokelenny/save.json")).unwrap()).unwrap()
    }

    /// Waits until the save file satisfies `holds`.
    pub(crate) fn expect_saved(&self, holds: impl Fn(&Value) -> bool) {
        let start = Instant::now();
        while !holds(&self.save()) {
            assert!(start.elapsed() < PATIENCE, "the save stays at {}", self.save());
            std::thread::sleep(Duration::from_millis(50));
        }
    }
}

impl Drop for Window<'_> {
    fn drop(&mut self) {
        drop(self.child.kill());
        drop(self.child.wait());
    }
}
