//! Saves in the browser's local storage, and files as downloads.

use pokelenny_scenes::Host;

use crate::page::{self, Refused};

pub(crate) struct Browser {
    /// All the pages of a site share one storage, so each project's keys begin with its id.
    prefix: String,
}

impl Browser {
    pub(crate) fn new(project: &str) -> Self {
        let prefix = format!("pokelenny/{project}/");
        page::watch_storage(&prefix);
        Self { prefix }
    }
}

impl Host for Browser {
    fn read(&mut self, name: &str) -> Result<Option<Vec<u8>>, String> {
        page::read(&format!("{}{name}", self.prefix))
            .map_err(|Refused| "This browser does not let the page keep data.".to_owned())
    }

    fn write(&mut self, name: &str, bytes: &[u8]) -> Result<(), String> {
        let text = str::from_utf8(bytes).map_err(|_| "A browser can keep only text.")?;
        page::write(&format!("{}{name}", self.prefix), text)
            .map_err(|Refused| "This browser's storage is full or switched off.".to_owned())
    }

    fn offer(&mut self, file_name: &str, bytes: &[u8]) -> Result<String, String> {
        page::offer(file_name, bytes);
        Ok(format!("Your browser was asked to download {file_name}"))
    }

    fn ask_text(&mut self, prompt: &str, current: &str) -> Option<String> {
        page::ask(prompt, current)
    }

    fn can_quit(&self) -> bool {
        false
    }

    fn announce(&mut self, what: &str) {
        page::announce(what);
    }
}
