//! Firefox and WebKit, driven through the W3C's WebDriver protocol on loopback.

use std::net::{Ipv4Addr, TcpListener, TcpStream};
use std::process::{Child, Command, Stdio};
use std::thread;
use std::time::{Duration, Instant};

use serde_json::{Value, json};
use tempfile::TempDir;
use ureq::Agent;

use super::devtools::PATIENCE;
use crate::program::Result;

/// The protocol's characters for keys that type none.
const KEYS: [(&str, char); 10] = [
    ("Backspace", '\u{e003}'),
    ("Tab", '\u{e004}'),
    ("Enter", '\u{e006}'),
    ("Control", '\u{e009}'),
    ("Escape", '\u{e00c}'),
    ("ArrowLeft", '\u{e012}'),
    ("ArrowUp", '\u{e013}'),
    ("ArrowRight", '\u{e014}'),
    ("ArrowDown", '\u{e015}'),
    ("F5", '\u{e035}'),
];

pub(super) struct WebDriver {
    process: Child,
    agent: Agent,
    /// The session's address, once there is one.
    url: String,
    _home: TempDir,
}

impl WebDriver {
    pub(super) fn firefox() -> Result<Self> {
        // It would refuse WebGL in software.
        Self::launch("geckodriver", json!({"moz:firefoxOptions": {"prefs": {"webgl.force-enabled": true}}}))
    }

    pub(super) fn webkit() -> Result<Self> {
        Self::launch("WebKitWebDriver", json!({}))
    }

    fn launch(program: &str, wishes: Value) -> Result<Self> {
        let (address, home) =
            (TcpListener::bind((Ipv4Addr::LOCALHOST, 0))?.local_addr()?, tempfile::tempdir()?);
        let mut command = Command::new(program);
        command.arg(format!("--port={}", address.port())).env("HOME", home.path()).current_dir(home.path());
        let spawned = command.stdout(Stdio::null()).stderr(Stdio::null()).spawn();
        let process = spawned.map_err(|error| format!("cannot start {program}; install it ({error})"))?;
        let config =
            Agent::config_builder().proxy(None).http_status_as_error(false).timeout_global(Some(PATIENCE));
        let mut driver =
            Self { process, agent: config.build().into(), url: format!("http://{address}"), _home: home };
        let began = Instant::now();
        while TcpStream::connect(address).is_err() && began.elapsed() < PATIENCE {
            thread::sleep(Duration::from_millis(20));
        }
        let session = driver.post("session", &json!({"capabilities": {"alwaysMatch": wishes}}))?;
        driver.url +=
            &format!("/session/{}", session["sessionId"].as_str().ok_or("the driver gave no session")?);
        Ok(driver)
    }

    pub(super) fn post(&self, command: &str, parameters: &Value) -> Result<Value> {
        let request = self.agent.post(format!("{}/{command}", self.url)).content_type("application/json");
        let mut response = request.send(parameters.to_string())?;
        let mut reply: Value = serde_json::from_reader(response.body_mut().as_reader())?;
        match response.status().is_success() {
            true => Ok(reply["value"].take()),
            false => Err(format!("{command} {:.200}: {}", parameters.to_string(), reply["value"]).into()),
        }
    }

    /// The protocol sizes the whole window, so its bars are allowed for.
    pub(super) fn resize(&self, width: u32, height: u32) -> Result<()> {
        let [across, down]: [u32; 2] =
            serde_json::from_value(self.evaluate("[outerWidth - innerWidth, outerHeight - innerHeight]")?)?;
        self.post("window/rect", &json!({"width": width + across, "height": height + down})).map(drop)
    }

    pub(super) fn evaluate(&self, expression: &str) -> Result<Value> {
        self.post("execute/sync", &json!({"script": format!("return ({expression})"), "args": []}))
    }

    /// Presses or releases each key in turn.
    pub(super) fn keys(&self, keys: &[(&str, bool)]) -> Result<()> {
        let action = |&(key, is_down): &(&str, bool)| {
            let value = KEYS.iter().find(|it| it.0 == key).map_or(key.to_owned(), |it| it.1.to_string());
            json!({"type": if is_down { "keyDown" } else { "keyUp" }, "value": value})
        };
        self.act("key", keys.iter().map(action).collect())
    }

    pub(super) fn click(&self, x: u32, y: u32) -> Result<()> {
        let [down, up] = ["pointerDown", "pointerUp"].map(|kind| json!({"type": kind, "button": 0}));
        self.act("pointer", json!([{"type": "pointerMove", "x": x, "y": y, "duration": 0}, down, up]))
    }

    fn act(&self, device: &str, actions: Value) -> Result<()> {
        self.post("actions", &json!({"actions": [{"type": device, "id": device, "actions": actions}]}))
            .map(drop)
    }
}

impl Drop for WebDriver {
    fn drop(&mut self) {
        // Ending the session closes the browser, which would outlive its driver.
        let _ = self.agent.delete(&self.url).call();
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}
