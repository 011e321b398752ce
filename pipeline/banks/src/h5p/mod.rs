//! H5P. Its content is JSON in which each part names its library, and a set, a book or a film holds other parts.

mod question;
mod starred;

use pokelenny_files::diagnostic::Diagnostic;
use serde_json::Value;

use crate::collector::Collector;
use crate::options::Options;
use crate::package::Package;
use crate::{json, terms};
use question::{Part, Reader};

/// How the name of the entry that has the content ends.
pub(crate) const CONTENT: &str = "content/content.json";

/// Libraries that ask nothing.
const PASSIVE: &str = "AdvancedText Text Image Video Audio Link Table Accordion Collage ImageSlider ImageSlide \
    ImageJuxtaposition ImageHotspots Shape Nil ContinuousText GoToQuestion IVHotspot IFrameEmbed Timeline Agamotto \
    Chart TwitterUserFeed Column Row RowColumn";

/// Whether the JSON in `text` is made of H5P's parts.
pub(crate) fn is_content(text: &str) -> bool {
    text.contains("\"library\"") && text.contains("\"H5P.") && text.contains("\"params\"")
}

/// Reads the content on its own. Its pictures are beside it.
pub(crate) fn read(text: &str, options: &Options, out: &mut Collector) -> Result<(), Diagnostic> {
    let mut walk = Walk { package: Package::default(), options, count: 0 };
    json::values(text, out)?.0.iter().try_for_each(|it| walk.visit(it, None, out))
}

pub(crate) fn read_package(
    mut package: Package,
    options: &Options,
    out: &mut Collector,
) -> Result<(), Diagnostic> {
    let name = package.names(&[CONTENT]).into_iter().min_by_key(String::len).unwrap_or_default();
    let mut parsed = |name: &str| -> Result<Value, Diagnostic> {
        let text = package.text(name, '{')?.map(|it| it.text).unwrap_or_default();
        Ok(json::values(&text, out)?.0.pop().unwrap_or_default())
    };
    let (content, about) =
        (parsed(&name)?, parsed(&format!("{}h5p.json", &name[..name.len() - CONTENT.len()]))?);
    package.enter(&name);
    let part = Part { library: question::library(&about["mainLibrary"]), params: &content };
    Walk { package, options, count: 0 }.part(part, title(&about), out)
}

/// The title in a part's metadata, unless it is the one that the editor fills in.
fn title(metadata: &Value) -> Option<&str> {
    metadata["title"].as_str().filter(|it| !it.starts_with("Untitled") && (1..=500).contains(&it.len()))
}

struct Walk<'a> {
    package: Package<'a>,
    options: &'a Options,
    /// How many questions have been found. The content is all on one line, so an item's place is its number.
    count: usize,
}

impl<'a> Walk<'a> {
    fn visit(&mut self, value: &Value, topic: Option<&str>, out: &mut Collector) -> Result<(), Diagnostic> {
        match value {
            Value::Object(_) if value["library"].is_string() && value["params"].is_object() => {
                let part = Part { library: question::library(&value["library"]), params: &value["params"] };
                let is_chapter = ["Column", "QuestionSet"].contains(&part.library);
                self.part(part, title(&value["metadata"]).filter(|_| is_chapter).or(topic), out)
            }
            Value::Object(fields) => fields.values().try_for_each(|it| self.visit(it, topic, out)),
            Value::Array(values) => values.iter().try_for_each(|it| self.visit(it, topic, out)),
            _ => Ok(()),
        }
    }

    fn part(&mut self, part: Part, topic: Option<&str>, out: &mut Collector) -> Result<(), Diagnostic> {
        let mut cards = Vec::new();
        let Some(questions) = part.questions() else {
            let before = self.count;
            self.visit(part.params, topic, out)?;
            let is_passive = part.library.is_empty() || PASSIVE.split(' ').any(|it| it == part.library);
            return if is_passive || self.count > before {
                Ok(())
            } else {
                self.ask(part, part.params, topic, out)
            };
        };
        for params in questions {
            if part.has_cards() {
                cards.push(self.reader(params, topic).card(params));
            } else {
                self.ask(part, params, topic, out)?;
            }
        }
        terms::ask(cards, self.options, out)
    }

    fn ask(
        &mut self,
        part: Part,
        params: &Value,
        topic: Option<&str>,
        out: &mut Collector,
    ) -> Result<(), Diagnostic> {
        let (draft, task) = self.reader(params, topic).question(part, params);
        out.add(draft, task)
    }

    fn reader(&mut self, params: &Value, topic: Option<&str>) -> Reader<'_, 'a> {
        self.count += 1;
        let mut reader = Reader::new(&mut self.package);
        let item = &mut reader.draft.item;
        (item.line, item.category) = (self.count, topic.map(str::to_owned));
        question::cite(params, self.count, &mut item.source);
        reader
    }
}
