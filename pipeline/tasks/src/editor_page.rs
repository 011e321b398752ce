//! The editor's page in a browser, as a teacher works it. Its controls are drawn, so they are found by their places.

use std::path::Path;

use base64::prelude::{BASE64_STANDARD, Engine as _};
use serde_json::json;

use crate::browser::Browser;
use crate::program::Result;

const STATE: &str = "document.getElementById('editor').dataset";
/// Keeps each download for the test, in the same way in every browser.
const CATCH_DOWNLOADS: &str = "(window.caught = {}, URL.createObjectURL = blob => (window.lastBlob = blob, '#'),
    HTMLAnchorElement.prototype.click = function () { window.caught[this.download] = window.lastBlob; }, true)";

/// The page, open at 1280 × 800.
pub struct EditorPage {
    /// The browser that shows it.
    pub browser: Browser,
}

impl EditorPage {
    /// The name of its file.
    pub const FILE_NAME: &str = "pokelenny-editor.html";
    /// That button's place in the dialog for a new project.
    pub const CREATE_AND_PLAY: [u32; 2] = [1065, 748];

    /// Opens the page at `path`, and waits for its start screen.
    pub fn open(mut browser: Browser, path: &Path) -> Result<Self> {
        browser.open(path)?;
        let mut page = Self { browser };
        page.settle().map(|()| page)
    }

    /// Waits until the editor has dealt with all its input and background work.
    pub fn settle(&mut self) -> Result<()> {
        self.browser.wait_until(&format!("'idle' in {STATE} || {STATE}.stopped"))?;
        match self.browser.evaluate(&format!("{STATE}.stopped"))?.as_str() {
            Some(notice) => Err(notice.into()),
            None => Ok(()),
        }
    }

    /// Waits until one of the values that `shared.js` lists passes a `test`, such as `unkept === '0'`.
    pub fn wait_until(&mut self, test: &str) -> Result<()> {
        self.browser.wait_until(&format!("{STATE}.{test}"))
    }

    /// Clicks at a place, and waits for what follows.
    pub fn click(&mut self, place: [u32; 2]) -> Result<()> {
        self.browser.click(place)?;
        self.settle()
    }

    /// Presses a letter's key with Ctrl, and waits for what follows.
    pub fn shortcut(&mut self, letter: &str) -> Result<()> {
        self.browser.shortcut(letter)?;
        self.settle()
    }

    /// Drops files on the page, and waits for what follows.
    pub fn drop_files(&mut self, files: &[(&str, &[u8])]) -> Result<()> {
        let files = Vec::from_iter(files.iter().map(|(name, bytes)| (name, BASE64_STANDARD.encode(bytes))));
        self.browser.evaluate(&format!(
            "new Promise(resolve => {{
                const dataTransfer = new DataTransfer();
                for (const [name, base64] of {}) {{
                    dataTransfer.items.add(new File([Uint8Array.from(atob(base64), it => it.charCodeAt(0))], name));
                }}
                new MutationObserver(() => resolve()).observe(document.getElementById('editor'), {{attributes: true}});
                document.body.dispatchEvent(new DragEvent('drop', {{dataTransfer, bubbles: true, cancelable: true}}));
            }})",
            json!(files),
        ))?;
        self.settle()
    }

    /// Waits until the preview or a play-test announces something that begins with `text`.
    pub fn wait_for(&mut self, text: &str) -> Result<()> {
        self.wait_until(&format!("announced?.startsWith({})", json!(text)))
    }

    /// Does `action`, and gives the bytes of the download of this `name` that follows.
    pub fn download(&mut self, name: &str, action: impl FnOnce(&mut Self) -> Result<()>) -> Result<Vec<u8>> {
        self.browser.evaluate(CATCH_DOWNLOADS)?;
        action(self)?;
        let blob = format!("window.caught[{}]", json!(name));
        self.browser.wait_until(&blob)?;
        let url = self.browser.evaluate(&format!(
            "new Promise(resolve => Object.assign(new FileReader(), {{onload: it => resolve(it.target.result)}})
                .readAsDataURL({blob}))"
        ))?;
        self.settle()?;
        Ok(BASE64_STANDARD.decode(url.as_str().and_then(|it| it.split_once(',')).ok_or("no data came")?.1)?)
    }
}
