//! A real browser, to test and measure pages in.

mod devtools;
mod webdriver;

use std::path::Path;
use std::thread;
use std::time::{Duration, Instant};

use serde_json::{Value, json};

use crate::program::Result;
use devtools::{DevTools, PATIENCE};
use webdriver::WebDriver;

/// A family of browsers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Engine {
    /// Chrome and Edge.
    Chromium,
    /// It needs `geckodriver` and a display.
    Firefox,
    /// Safari's, as WebKitGTK. It needs `WebKitWebDriver` and a display.
    WebKit,
}

/// A browser with a new profile, and one tab of 1280 × 800.
pub struct Browser(Link);

enum Link {
    DevTools(DevTools),
    WebDriver(WebDriver),
}

impl Browser {
    /// Starts Chromium, with `flags` after the usual ones.
    pub fn launch(flags: &[&str]) -> Result<Self> {
        Self(Link::DevTools(DevTools::launch(flags)?)).sized()
    }

    /// Starts a browser of any family.
    pub fn of(engine: Engine) -> Result<Self> {
        match engine {
            Engine::Chromium => Self::launch(&[]),
            Engine::Firefox => Self(Link::WebDriver(WebDriver::firefox()?)).sized(),
            Engine::WebKit => Self(Link::WebDriver(WebDriver::webkit()?)).sized(),
        }
    }

    fn sized(mut self) -> Result<Self> {
        self.resize(1280, 800).map(|()| self)
    }

    fn chromium(&mut self) -> Result<&mut DevTools> {
        match &mut self.0 {
            Link::DevTools(tools) => Ok(tools),
            Link::WebDriver(_) => Err("only Chromium can do that".into()),
        }
    }

    /// Sets the size of the page.
    pub fn resize(&mut self, width: u32, height: u32) -> Result<()> {
        if let Link::WebDriver(driver) = &self.0 {
            return driver.resize(width, height);
        }
        let metrics = json!({"width": width, "height": height, "deviceScaleFactor": 1, "mobile": false});
        self.call("Emulation.setDeviceMetricsOverride", metrics).map(drop)
    }

    /// Opens the file at an absolute path, and waits until it has loaded.
    pub fn open(&mut self, file: &Path) -> Result<()> {
        self.load(["url", "Page.navigate"], json!({"url": format!("file://{}", file.display())}))
    }

    /// Loads the page again, and waits until it has.
    pub fn reload(&mut self) -> Result<()> {
        self.load(["refresh", "Page.reload"], json!({}))
    }

    fn load(&mut self, [command, method]: [&str; 2], parameters: Value) -> Result<()> {
        match &mut self.0 {
            Link::WebDriver(driver) => driver.post(command, &parameters),
            Link::DevTools(tools) => {
                tools.call(method, parameters).and_then(|_| tools.wait_for_event("Page.loadEventFired"))
            }
        }
        .map(drop)
    }

    /// The value of a JavaScript expression, or of the promise that it gives.
    pub fn evaluate(&mut self, expression: &str) -> Result<Value> {
        if let Link::WebDriver(driver) = &self.0 {
            return driver.evaluate(expression);
        }
        let parameters = json!({"expression": expression, "awaitPromise": true, "returnByValue": true});
        let mut reply = self.call("Runtime.evaluate", parameters)?;
        match reply.get("exceptionDetails") {
            Some(exception) => Err(format!("`{expression}`: {exception}").into()),
            None => Ok(reply["result"]["value"].take()),
        }
    }

    /// Waits until a JavaScript expression holds.
    pub fn wait_until(&mut self, condition: &str) -> Result<()> {
        let began = Instant::now();
        while self.evaluate(&format!("Boolean({condition})"))? != true {
            if began.elapsed() > PATIENCE {
                let shown = self.evaluate("document.body.innerText")?;
                return Err(format!("`{condition}` never held; the page says {shown}").into());
            }
            thread::sleep(Duration::from_millis(10));
        }
        Ok(())
    }

    /// Waits until the game announces a screen or a message that begins with `text`.
    pub fn wait_for_screen(&mut self, text: &str) -> Result<()> {
        self.wait_until(&format!(
            "document.getElementById('game').dataset.announced?.startsWith({})",
            json!(text)
        ))
    }

    /// Takes a first-time player from the title, through their name and the tutorial, into the world.
    pub fn start_run(&mut self, name: &str) -> Result<()> {
        self.enter_world(name)?;
        self.wait_for_screen("Overworld")
    }

    /// The same, until the world's first frame. It takes steps from then on, and other presses a little later.
    pub fn enter_world(&mut self, name: &str) -> Result<()> {
        self.wait_for_screen("Title")?;
        self.press("Enter")?;
        self.wait_for_screen("Name")?;
        self.type_text(name)?;
        self.press("Enter")?;
        self.wait_for_screen("How to play")?;
        self.press("Enter")?;
        self.wait_until("document.getElementById('game').dataset.screen === 'Overworld'")
    }

    /// Presses or releases a key, named as in `KeyboardEvent.key`: a letter, a digit, `Enter` and so on.
    pub fn set_key(&mut self, key: &str, down: bool) -> Result<()> {
        if let Link::WebDriver(driver) = &self.0 {
            return driver.keys(&[(key, down)]);
        }
        let code = match key.as_bytes() {
            [b'0'..=b'9'] => format!("Digit{key}"),
            [_] => format!("Key{}", key.to_uppercase()),
            _ => key.to_owned(),
        };
        let kind = if down { "keyDown" } else { "keyUp" };
        let text = match key {
            "Enter" => "\r",
            _ if key.chars().count() == 1 => key,
            _ => "",
        };
        // The browser moves the focus only for a Tab that has its number.
        let number = if key == "Tab" { 9 } else { 0 };
        let event =
            json!({"type": kind, "key": key, "code": code, "text": text, "windowsVirtualKeyCode": number});
        self.call("Input.dispatchKeyEvent", event).map(drop)
    }

    /// Presses a key and releases it.
    pub fn press(&mut self, key: &str) -> Result<()> {
        self.set_key(key, true)?;
        self.set_key(key, false)
    }

    /// Presses a key for each character.
    pub fn type_text(&mut self, text: &str) -> Result<()> {
        text.chars().try_for_each(|letter| self.press(&letter.to_string()))
    }

    /// Presses a letter's key with Ctrl.
    pub fn shortcut(&mut self, letter: &str) -> Result<()> {
        if let Link::WebDriver(driver) = &self.0 {
            return driver.keys(&[("Control", true), (letter, true), (letter, false), ("Control", false)]);
        }
        let capital = letter.to_uppercase();
        ["keyDown", "keyUp"].into_iter().try_for_each(|kind| {
            let (code, number) = (format!("Key{capital}"), capital.bytes().next());
            let event = json!({"type": kind, "key": letter, "code": code, "modifiers": 2, "windowsVirtualKeyCode": number});
            self.call("Input.dispatchKeyEvent", event).map(drop)
        })
    }

    /// Clicks the mouse at a place on the page.
    pub fn click(&mut self, [x, y]: [u32; 2]) -> Result<()> {
        if let Link::WebDriver(driver) = &self.0 {
            return driver.click(x, y);
        }
        [("mouseMoved", "none"), ("mousePressed", "left"), ("mouseReleased", "left")]
            .into_iter()
            .try_for_each(|(kind, button)| {
                let event = json!({"type": kind, "x": x, "y": y, "button": button, "clickCount": 1});
                self.call("Input.dispatchMouseEvent", event).map(drop)
            })
    }

    /// Opens another tab of Chromium, which later calls go to.
    pub fn new_tab(&mut self) -> Result<()> {
        self.chromium()?.new_tab()?;
        self.resize(1280, 800)
    }

    /// Makes one call of Chromium's protocol, and returns its result.
    pub fn call(&mut self, method: &str, parameters: Value) -> Result<Value> {
        self.chromium()?.call(method, parameters)
    }

    /// Makes such a call without waiting for its result, which a dialog may hold up. Returns its id.
    pub fn send(&mut self, method: &str, parameters: Value) -> Result<u64> {
        self.chromium()?.send(method, parameters)
    }

    /// The parameters of each of Chromium's events of this name so far.
    pub fn events(&self, name: &str) -> Vec<&Value> {
        if let Link::DevTools(tools) = &self.0 { tools.events(name) } else { Vec::new() }
    }

    /// Takes the parameters of the oldest such event, waiting for one if need be.
    pub fn wait_for_event(&mut self, name: &str) -> Result<Value> {
        self.chromium()?.wait_for_event(name)
    }

    /// The seconds of CPU that all Chromium's processes have used.
    pub fn cpu_seconds(&mut self) -> Result<f64> {
        self.chromium()?.cpu_seconds()
    }
}
