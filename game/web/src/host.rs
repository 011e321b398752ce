//! Saves in the browser's local storage, files as downloads, and typing in an input element.

use pokelenny_scenes::{Answer, Classroom, Device, Entry, Host, Identity, Mirror, Request, TextField};
use pokelenny_words::tr;
use serde_json::json;

use crate::page::{self, Refused};

pub(crate) struct Browser {
    /// All the pages of a site share one storage, so keys begin with the project's id, and then a pupil's in a class.
    /// None where a learning platform keeps everything.
    prefix: Option<String>,
    /// Who is playing, if the page has an outlet that knows.
    learner: Option<Identity>,
}

impl Browser {
    pub(crate) fn new(project: &str) -> Self {
        let given: Option<(String, String, _, bool)> =
            page::learner().and_then(|it| serde_json::from_slice(&it).ok());
        let (prefix, learner) = match given {
            Some((id, name, save, is_kept_here)) => {
                let mut learner = Identity::new(id, name);
                learner.save = save;
                (is_kept_here.then(|| format!("pokelenny/{project}/{}/", learner.id)), Some(learner))
            }
            None => (Some(format!("pokelenny/{project}/")), None),
        };
        prefix.iter().for_each(|it| page::watch_storage(it));
        Self { prefix, learner }
    }
}

impl Host for Browser {
    fn read(&mut self, name: &str) -> Result<Option<Vec<u8>>, String> {
        let Some(prefix) = &self.prefix else { return Ok(None) };
        match page::read(&format!("{prefix}{name}")) {
            // The class server has a copy.
            Err(Refused) if self.learner.is_some() => {
                self.prefix = None;
                Ok(None)
            }
            read => read.map_err(|Refused| tr!("browser-no-storage").to_owned()),
        }
    }

    fn write(&mut self, name: &str, bytes: &[u8]) -> Result<(), String> {
        let Some(prefix) = &self.prefix else { return Ok(()) };
        let text = str::from_utf8(bytes).map_err(|_| tr!("browser-only-text"))?;
        page::write(&format!("{prefix}{name}"), text).map_err(|Refused| tr!("browser-full").to_owned())
    }

    fn identity(&mut self) -> Option<Identity> {
        self.learner.clone()
    }

    fn answered(&mut self, Answer { question, response, parts, is_right, .. }: &Answer<'_>) {
        if self.learner.is_some() {
            let answer = json!({
                "question": question.id, "prompt": question.prompt, "response": response, "parts": parts,
                "key": question.body().task.summary().key_lines(), "isRight": is_right,
            });
            page::answered(&answer.to_string());
        }
    }

    fn saved(&mut self) {
        if self.learner.is_some() {
            page::page_saved();
        }
    }

    fn classroom(&mut self) -> Option<Classroom> {
        serde_json::from_slice(&page::classroom()?).ok()
    }

    fn take_news(&mut self) -> Option<String> {
        String::from_utf8(page::news()?).ok()
    }

    fn offer(&mut self, file_name: &str, bytes: &[u8]) -> Result<String, String> {
        page::offer(file_name, bytes);
        Ok(tr!("browser-download", file = file_name))
    }

    fn ask_for_file(&mut self) -> Result<(), String> {
        page::page_ask_for_file();
        Ok(())
    }

    fn take_file(&mut self) -> Option<Vec<u8>> {
        page::picked_file()
    }

    fn show_field(&mut self, field: Option<&TextField>) {
        let description = field.map(|field| {
            let (area, parts) = (field.area, field.entry.parts());
            json!({
                "parts": parts, "label": field.label, "area": [area.x, area.y, area.w, area.h], "em": field.em,
                "longest": field.longest, "isInView": field.is_in_view, "isNumber": field.is_number,
                "isTapped": field.is_tapped, "hasFocus": field.has_focus,
            })
        });
        page::show_field(&description.map(|it| it.to_string()).unwrap_or_default());
    }

    fn field_entry(&mut self) -> Option<Entry> {
        let [before, selected, after]: [String; 3] = serde_json::from_slice(&page::field_entry()?).ok()?;
        Some(Entry::new(&before, &selected, &after))
    }

    fn hidden_height(&mut self) -> f32 {
        page::hidden_height()
    }

    fn device(&mut self) -> Device {
        let (mut device, traits) = (Device::default(), page::page_traits());
        let [reduced_motion, high_contrast, has_full_screen, is_full_screen, has_voice] =
            std::array::from_fn(|bit| traits >> bit & 1 == 1);
        (device.zoom, device.density) = (page::page_zoom(), Some(page::page_density()));
        (device.reduced_motion, device.high_contrast) = (reduced_motion, high_contrast);
        (device.has_full_screen, device.is_full_screen) = (has_full_screen, Some(is_full_screen));
        (device.has_mirror, device.has_voice) = (true, has_voice);
        device
    }

    fn show_mirror(&mut self, mirror: &Mirror) {
        page::show_mirror(&mirror.to_json());
    }

    fn take_request(&mut self) -> Option<Request> {
        let (number, id, presses) = serde_json::from_slice(&page::take_request()?).ok()?;
        Some(Request::new(number, id, presses))
    }

    fn can_quit(&self) -> bool {
        false
    }

    fn announce(&mut self, what: &str) {
        page::announce(what);
    }
}
