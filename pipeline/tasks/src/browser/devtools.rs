//! Headless Chromium with software GL, driven through its DevTools protocol over a pipe.
//!
//! The protocol is JSON with a NUL after each message, and no crate is lighter than speaking it. `headless_chrome`
//! generates the whole protocol as it builds, with a GPL tool that brings in a TLS stack. `chromiumoxide`,
//! `fantoccini` and `thirtyfour` need tokio and an HTTP client, and the last two a driver program as well. The
//! synchronous `webdriver_client` is no longer kept. All of them open a port, where a pipe is private.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, ChildStdin, Command, Stdio};
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;
use std::{env, thread};

use serde_json::{Value, json};
use tempfile::TempDir;

use crate::program::Result;

pub(super) const PATIENCE: Duration = Duration::from_secs(60);
/// Chromium reads the protocol from descriptor 3 and writes it to 4. As root it starts only without its sandbox.
const LAUNCH: &str = r#"[ "$(id -u)" = 0 ] && set -- --no-sandbox "$@"; exec "$0" "$@" 3<&0 4>&1 >/dev/null"#;
const FLAGS: &str = "--headless --remote-debugging-pipe --use-angle=swiftshader --enable-unsafe-swiftshader \
    --no-first-run --mute-audio --disable-background-networking --disable-component-update --disable-sync \
    --disable-quic";

/// Chromium with a new profile. It is looked for as `$CHROMIUM`, or else `chromium`.
pub(super) struct DevTools {
    process: Child,
    requests: ChildStdin,
    replies: Receiver<Value>,
    events: Vec<Value>,
    last_id: u64,
    /// The tab that calls go to.
    session: Option<Value>,
    _profile: TempDir,
}

impl DevTools {
    /// Starts it with one blank tab, and with `flags` after the usual ones.
    pub(super) fn launch(flags: &[&str]) -> Result<Self> {
        let profile = tempfile::tempdir()?;
        let mut process = Command::new("sh")
            .args(["-c", LAUNCH])
            .arg(env::var_os("CHROMIUM").unwrap_or_else(|| "chromium".into()))
            .args(FLAGS.split_whitespace())
            .args(flags)
            .arg(format!("--user-data-dir={}", profile.path().display()))
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()?;
        let (requests, pipe) =
            process.stdin.take().zip(process.stdout.take()).ok_or("no pipe to Chromium")?;
        let (sender, replies) = mpsc::channel();
        thread::spawn(move || {
            let messages =
                BufReader::new(pipe).split(0).map_while(|it| serde_json::from_slice(&it.ok()?).ok());
            messages.map(|message| sender.send(message)).all(|sent| sent.is_ok())
        });
        let (events, session) = (Vec::new(), None);
        let mut browser = Self { process, requests, replies, events, last_id: 0, session, _profile: profile };
        browser
            .new_tab()
            .map_err(|error| format!("cannot start Chromium; install it or set CHROMIUM ({error})"))?;
        Ok(browser)
    }

    /// Opens a tab, which later calls go to.
    pub(super) fn new_tab(&mut self) -> Result<()> {
        self.session = None;
        let target = self.call("Target.createTarget", json!({"url": "about:blank"}))?["targetId"].take();
        let mut attached =
            self.call("Target.attachToTarget", json!({"targetId": target, "flatten": true}))?;
        self.session = Some(attached["sessionId"].take());
        self.call("Page.enable", json!({})).map(drop)
    }

    /// Makes one call of the protocol, and returns its result.
    pub(super) fn call(&mut self, method: &str, parameters: Value) -> Result<Value> {
        let id = self.send(method, parameters)?;
        loop {
            let mut message = self.receive(method)?;
            if message["id"] != id {
                self.events.push(message);
            } else if let Some(error) = message.get("error") {
                return Err(format!("{method}: {error}").into());
            } else {
                return Ok(message["result"].take());
            }
        }
    }

    /// Makes a call without waiting for its result, which a dialog may hold up. Returns its id.
    pub(super) fn send(&mut self, method: &str, parameters: Value) -> Result<u64> {
        self.last_id += 1;
        let mut request = json!({"id": self.last_id, "method": method, "params": parameters});
        if let Some(session) = &self.session {
            request["sessionId"] = session.clone();
        }
        self.requests.write_all(format!("{request}\0").as_bytes())?;
        Ok(self.last_id)
    }

    /// The parameters of each event of this name so far.
    pub(super) fn events(&self, name: &str) -> Vec<&Value> {
        self.events.iter().filter(|event| event["method"] == name).map(|event| &event["params"]).collect()
    }

    /// Takes the parameters of the oldest event of this name, waiting for one if need be.
    pub(super) fn wait_for_event(&mut self, name: &str) -> Result<Value> {
        loop {
            if let Some(index) = self.events.iter().position(|event| event["method"] == name) {
                return Ok(self.events.remove(index)["params"].take());
            }
            let message = self.receive(name)?;
            self.events.push(message);
        }
    }

    /// The seconds of CPU that all the browser's processes have used.
    pub(super) fn cpu_seconds(&mut self) -> Result<f64> {
        let session = self.session.take();
        let reply = self.call("SystemInfo.getProcessInfo", json!({}));
        self.session = session;
        Ok(reply?["processInfo"]
            .as_array()
            .into_iter()
            .flatten()
            .filter_map(|it| it["cpuTime"].as_f64())
            .sum())
    }

    fn receive(&mut self, awaited: &str) -> Result<Value> {
        Ok(self.replies.recv_timeout(PATIENCE).map_err(|error| format!("waiting for {awaited}: {error}"))?)
    }
}

impl Drop for DevTools {
    fn drop(&mut self) {
        // Closing lets its helper processes end, and let go of the profile, before that is deleted.
        self.session = None;
        if self.call("Browser.close", json!({})).is_err() {
            let _ = self.process.kill();
        }
        let _ = self.process.wait();
    }
}
