//! OpenDocument text.

use std::collections::HashMap;
use std::mem::take;
use std::path::Path;

use pokelenny_files::diagnostic::Diagnostic;

use super::archive::Archive;
use super::look::Look;
use super::numbering::{Counter, LEVELS, Level, Levels};
use super::ods::{Styles, count};
use super::xml::{Element, Token, Tokens};
use super::{drawing, word};
use crate::document::{Document, Object, Paragraph, Picture, Role, Text, Writer};
use crate::html;
use crate::picture::from_base64;

/// Reads the document in `content`. One that is a single XML file has no `archive`.
pub(super) fn read(
    path: &Path,
    content: &str,
    mut archive: Option<&mut Archive>,
) -> Result<Document, Diagnostic> {
    let styles = archive.as_mut().map(|it| it.text("styles.xml")).unwrap_or_default();
    let mut reader = Reader {
        tokens: Tokens::new(path, &styles),
        archive,
        writer: Writer::new(path),
        styles: Styles::default(),
        levels: HashMap::new(),
        counters: Vec::new(),
        named: HashMap::new(),
        count: 0,
        boxes: Vec::new(),
    };
    reader.blocks(None, Look::default())?;
    reader.tokens = Tokens::new(path, content);
    reader.blocks(None, Look::default())?;
    Ok(Document::of(reader.writer.finish()))
}

struct Reader<'a, 'b> {
    tokens: Tokens<'a>,
    archive: Option<&'a mut Archive<'b>>,
    writer: Writer<'a>,
    styles: Styles,
    /// The levels of each list style.
    levels: HashMap<String, Levels>,
    counters: Vec<Counter>,
    /// The counter of each list by its id, and of the last list in each style by that style's name.
    named: HashMap<String, usize>,
    /// How many paragraphs there have been.
    count: usize,
    /// The paragraphs of the text boxes in the open paragraph, which follow it.
    boxes: Vec<Paragraph>,
}

/// An open list.
#[derive(Clone)]
struct List {
    style: String,
    counter: usize,
    level: usize,
}

impl Reader<'_, '_> {
    /// The styles, paragraphs, lists and tables in the open element.
    fn blocks(&mut self, list: Option<&List>, mut look: Look) -> Result<(), Diagnostic> {
        let (depth, outer) = (self.tokens.depth(), look);
        // The open item's own number, if it has one, until its first paragraph has been labelled.
        let mut item = None;
        while let Some(element) = self.tokens.next_within(depth)? {
            match element.name() {
                "style" => self.styles.read(&element, &mut self.tokens)?,
                "list-style" => self.list_style(&element)?,
                "list" => {
                    let inner = self.list(&element, list);
                    self.blocks(Some(&inner), look)?;
                    item = None;
                }
                "list-item" => item = Some(element.number("start-value")),
                "p" | "h" => {
                    let mut paragraph = self.paragraph(&element, look)?;
                    if let Some((list, restart)) = list.zip(item.take())
                        && let Some(levels) = self.levels.get(&list.style)
                    {
                        paragraph.label = self.counters[list.counter].next(levels, list.level, restart);
                    }
                    for paragraph in [paragraph].into_iter().chain(take(&mut self.boxes)) {
                        self.count += 1;
                        self.writer.add(Paragraph { line: self.count, ..paragraph })?;
                    }
                }
                "table" => {
                    self.writer.open_table();
                    self.blocks(None, look)?;
                    self.writer.close_table();
                }
                "table-row" => self.writer.add_row()?,
                "table-cell" => {
                    look = self.styles.of(&element, "style-name").unwrap_or(outer);
                    self.writer.add_cell()?;
                }
                "section" if element.attribute("display").is_some_and(|it| it == "none") => {
                    self.tokens.skip().map(drop)?;
                }
                "tracked-changes" | "master-styles" | "table-of-content" => drop(self.tokens.skip()?),
                _ => {}
            }
        }
        Ok(())
    }

    fn list_style(&mut self, style: &Element) -> Result<(), Diagnostic> {
        let (depth, mut levels) = (self.tokens.depth(), Levels::default());
        while let Some(element) = self.tokens.next_child(depth)? {
            let (at, text) = (element.number("level").unwrap_or(1).clamp(1, LEVELS), |it| {
                element.attribute(it).unwrap_or_default()
            });
            let first = at + 1 - count(&element, "display-levels").clamp(1, at);
            let numbers: Vec<_> = (first..=at).map(|it| format!("%{it}")).collect();
            let pattern = match element.name() {
                "list-level-style-number" => text("num-prefix") + &numbers.join(".") + &text("num-suffix"),
                _ => word::bullet(&text("bullet-char")).into(),
            };
            levels[at - 1] =
                Level { digits: text("num-format"), pattern, start: count(&element, "start-value") };
        }
        self.levels.extend(style.attribute("name").map(|it| (it, levels)));
        Ok(())
    }

    /// The list that has just opened, perhaps within an `outer` one.
    fn list(&mut self, element: &Element, outer: Option<&List>) -> List {
        let style = element.attribute("style-name");
        if let Some(outer) = outer {
            return List {
                style: style.unwrap_or_else(|| outer.style.clone()),
                level: outer.level + 1,
                ..*outer
            };
        }
        let goes_on = element.attribute("continue-numbering").is_some_and(|it| it == "true");
        let earlier = element.attribute("continue-list").or(style.clone().filter(|_| goes_on));
        let counter = earlier.and_then(|it| self.named.get(&it).copied()).unwrap_or_else(|| {
            self.counters.push(Counter::default());
            self.counters.len() - 1
        });
        self.named.extend(element.attribute("id").into_iter().chain(style.clone()).map(|it| (it, counter)));
        List { style: style.unwrap_or_default(), counter, level: 0 }
    }

    fn paragraph(&mut self, element: &Element, outer: Look) -> Result<Paragraph, Diagnostic> {
        let look = self.styles.of(element, "style-name").map_or(outer, |it| it.within(outer));
        let is_title = element.attribute("style-name").is_some_and(|it| it == "Title");
        let role = if element.name() == "h" || is_title { Role::Heading } else { Role::Text };
        let mut text = Text::default();
        self.span(look, &mut text)?;
        Ok(Paragraph { role, text, label_format: look.format(), ..Paragraph::default() })
    }

    fn span(&mut self, look: Look, text: &mut Text) -> Result<(), Diagnostic> {
        const MOST_SPACES: usize = 64;
        let (depth, format) = (self.tokens.depth(), look.format());
        while self.tokens.depth() >= depth {
            match self.tokens.next()? {
                None => break,
                Some(Token::Close) => {}
                Some(_) if look.hides == Some(true) => {}
                // Spaces that count are elements, so these are only the layout of the XML.
                Some(Token::Text(part)) if part.contains('\n') => {
                    text.push(&part.split('\n').map(str::trim).collect::<Vec<_>>().join(" "), format);
                }
                Some(Token::Text(part)) => text.push(&part, format),
                Some(Token::Open(element)) => match element.name() {
                    "s" => text.push(&" ".repeat(count(&element, "c").min(MOST_SPACES)), format),
                    "tab" => text.push("\t", format),
                    "line-break" => text.push("\n", format),
                    "span" => self.span(
                        self.styles.of(&element, "style-name").map_or(look, |it| it.within(look)),
                        text,
                    )?,
                    "frame" | "custom-shape" => {
                        self.frame()?.into_iter().for_each(|it| text.push_object(it, format))
                    }
                    "note" | "annotation" | "ruby-text" | "number" => drop(self.tokens.skip()?),
                    _ => {}
                },
            }
        }
        Ok(())
    }

    /// What the open frame shows. Whatever follows that in it only stands in for it.
    fn frame(&mut self) -> Result<Option<Object>, Diagnostic> {
        let (depth, mut object, mut alt) = (self.tokens.depth(), None, String::new());
        while let Some(element) = self.tokens.next_within(depth)? {
            let link = element
                .attribute("href")
                .map(|it| it.trim_start_matches("./").trim_end_matches('/').to_owned());
            match (element.name(), link, &mut self.archive) {
                ("title" | "desc", ..) => alt = self.tokens.text()?,
                ("p", ..) => {
                    let paragraph = self.paragraph(&element, Look::default())?;
                    self.boxes.extend((!paragraph.text.is_empty()).then_some(paragraph));
                }
                _ if object.is_some() => {}
                ("math", ..) => object = html::object(&format!("<math>{}", self.tokens.skip()?)),
                ("object", Some(link), Some(archive)) => {
                    let inner = archive.text(&format!("{link}/content.xml"));
                    let formula =
                        inner.find("<math").and_then(|at| html::object(&inner[at..].replace("math:", "")));
                    object = formula.or_else(|| Some(drawing::missing(self.count + 1, "")));
                }
                ("image", Some(link), Some(archive)) => {
                    object = Some(Object::Picture(archive.picture(&link)))
                }
                ("image", Some(name), None) => {
                    object = Some(Object::Picture(Picture { name, ..Picture::default() }))
                }
                ("binary-data", ..) => {
                    let bytes = from_base64(&self.tokens.text()?).map(Into::into);
                    object = Some(Object::Picture(Picture {
                        name: "picture.png".into(),
                        bytes,
                        ..Picture::default()
                    }));
                }
                _ => {}
            }
        }
        Ok(object
            .map(|it| if let Object::Picture(picture) = it { drawing::shown(picture, &alt) } else { it }))
    }
}
