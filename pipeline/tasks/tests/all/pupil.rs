//! A small game, and a pupil who plays it by the page's own elements.

use std::path::{Path, PathBuf};

use pokelenny_pack::{Body, RichText, Single};
use pokelenny_pipeline::bank::Item;
use pokelenny_pipeline::project::Project;
use pokelenny_pipeline::starter::{self, Recipe};
use pokelenny_tasks::{Browser, Result};
use serde_json::{Value, json};

/// A file that the build puts beside the programs.
pub(crate) fn built(name: &str) -> PathBuf {
    Path::new(env!("CARGO_BIN_EXE_pokelenny-tasks")).with_file_name(name)
}

/// Makes a project of one opponent with three questions, and no boss. Each key is the Nile.
pub(crate) fn rivers(folder: &Path) -> Result<Project> {
    let item = |city| {
        let task = Single::new(["Nile", "{Niger} <b>"].map(RichText::literal).into(), 0);
        Item::new(Body::new(RichText::literal(&format!("Which river flows through {city}?")), task))
    };
    let mut recipe = Recipe::default();
    recipe.banks.push(("rivers.csv".into(), ["Cairo", "Luxor", "Aswan"].map(item).into()));
    recipe.preset = Some(pokelenny_pack::Preset::Classic);
    Ok(starter::create(folder, &recipe).map_err(|errors| format!("{errors:?}"))?.project)
}

pub(crate) struct Pupil {
    pub(crate) browser: Browser,
    /// An expression for the document that has the game.
    document: &'static str,
}

impl Pupil {
    pub(crate) fn new(document: &'static str, flags: &[&str]) -> Result<Self> {
        let mut browser = Browser::launch(flags)?;
        browser.resize(400, 640)?;
        Ok(Self { browser, document })
    }

    pub(crate) fn visit(&mut self, url: &str) -> Result<()> {
        self.browser.call("Page.navigate", json!({ "url": url }))?;
        self.browser.wait_for_event("Page.loadEventFired").map(drop)
    }

    /// An expression for the first element that fits `selector` and has `words`.
    fn find(&self, selector: &str, words: &str) -> String {
        let all = format!("[...{}.querySelectorAll({})]", self.document, json!(selector));
        format!("{all}.find(it => it.textContent.includes({}))", json!(words))
    }

    /// Waits until the page shows `words`, and gives their element's text.
    pub(crate) fn sees(&mut self, selector: &str, words: &str) -> Result<Value> {
        let element = self.find(selector, words);
        self.browser.wait_until(&element)?;
        self.browser.evaluate(&format!("{element}.textContent"))
    }

    pub(crate) fn presses(&mut self, buttons: &[&str]) -> Result<()> {
        for words in buttons {
            let button = self.find("button, [role=button]", words);
            self.browser.wait_until(&format!("(pressed = {button}) && (pressed.click(), true)"))?;
            self.browser.wait_until("!pressed.isConnected").map_err(|why| format!("after {words}: {why}"))?;
        }
        Ok(())
    }

    /// From a first title screen to the first question.
    pub(crate) fn starts(&mut self) -> Result<()> {
        self.presses(&["New run", "Let's go", "Go to", "step", "Battle!"])
    }

    pub(crate) fn answers(&mut self, choices: &[&str]) -> Result<()> {
        choices.iter().try_for_each(|choice| self.presses(&[choice, "Continue"]))
    }
}
