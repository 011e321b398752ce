//! Markdown. A list keeps the numbers that were typed, since a key may cite them.

use std::mem::take;
use std::ops::Range;
use std::path::Path;

use pokelenny_files::diagnostic::Diagnostic;
use pulldown_cmark::{CodeBlockKind, Event, Options, Parser, Tag, TagEnd};

use crate::document::{Budget, Document, Format, Object, Paragraph, Part, Picture, Role, Writer};
use crate::html;
use crate::markup::shielded;

/// Whether `text` has signs that only Markdown has. A `#` alone may begin a comment in a question's code.
pub(super) fn is_markdown(text: &str) -> bool {
    let is_bold = |line: &str| {
        line.split_once("**").is_some_and(|(before, after)| {
            !before.ends_with(char::is_alphanumeric) && !after.starts_with([' ', '*']) && after.contains("**")
        })
    };
    let has_sign = |line: &str| {
        ["## ", "### ", "#### ", "```", "- [x]", "- [X]", "- [ ]", "|--", "| --", "|:-", "| :-"]
            .iter()
            .any(|it| line.starts_with(it))
            || (line.contains("![") && line.contains("]("))
            || is_bold(line)
    };
    text.trim_start().starts_with("# ") || text.lines().map(str::trim_start).any(has_sign)
}

pub(super) fn read(path: &Path, text: &str) -> Result<Document, Diagnostic> {
    Budget::admit_tags(path, text)?;
    let source = shielded(&unwrapped(text));
    let mut reader = Reader {
        path,
        source: &source,
        starts: [0].into_iter().chain(source.match_indices('\n').map(|it| it.0 + 1)).collect(),
        writer: Writer::new(path),
        paragraph: Paragraph::default(),
        format: Format::default(),
        role: Role::Text,
        quotes: 0,
    };
    let (options, end) = (Options::ENABLE_TABLES | Options::ENABLE_STRIKETHROUGH, front_matter(&source));
    let mut events = Parser::new_ext(&source[end..], options).into_offset_iter();
    while let Some((event, range)) = events.next() {
        let range = range.start + end..range.end + end;
        match event {
            Event::Start(Tag::Image { dest_url, .. }) => {
                let inside = events.by_ref().take_while(|it| it.0 != Event::End(TagEnd::Image));
                let alt = inside.filter_map(|it| {
                    if let Event::Text(text) = it.0 { Some(text.to_string()) } else { None }
                });
                let picture =
                    Picture { name: dest_url.to_string(), alt: alt.collect(), ..Picture::default() };
                reader.begin(range.start);
                reader.paragraph.text.push_object(Object::Picture(picture), reader.format);
            }
            Event::Start(Tag::HtmlBlock) => reader.html(range)?,
            event => reader.event(event, range)?,
        }
    }
    reader.end()?;
    Ok(Document::of(reader.writer.finish()))
}

/// `text` without the tags that only fold or style the Markdown within them, which the parser would take for HTML.
fn unwrapped(text: &str) -> String {
    let (mut source, mut in_code, mut in_div) = (String::with_capacity(text.len()), false, false);
    for line in text.split_inclusive('\n') {
        let start = line.trim_start();
        in_code ^= start.starts_with("```") || start.starts_with("~~~");
        let opens = !in_code && start.starts_with("<div") && start.contains(" markdown");
        let closes = !in_code && in_div && start.starts_with("</div>");
        in_div = opens || (in_div && !closes);
        if opens || closes {
            source.push_str(line.split_once('>').map_or(line, |it| it.1));
        } else if !in_code && (start.starts_with("<details>") || start.starts_with("<summary>")) {
            let bare = ["<details>", "<summary>", "</details>"]
                .iter()
                .fold(line.to_owned(), |line, it| line.replace(it, ""));
            source.push_str(&bare.replace("</summary>", "<br>"));
        } else {
            source.push_str(line);
        }
    }
    source
}

/// The length of the settings with which `text` begins. The parser would take any question between rules for some.
fn front_matter(text: &str) -> usize {
    let settings = text.strip_prefix("---\n").and_then(|it| it.split_once("\n---")).map(|it| it.0);
    settings.filter(|it| it.starts_with(char::is_lowercase) && !it.contains('?')).map_or(0, |it| it.len() + 8)
}

struct Reader<'a> {
    path: &'a Path,
    source: &'a str,
    /// Where each line starts.
    starts: Vec<usize>,
    writer: Writer<'a>,
    paragraph: Paragraph,
    format: Format,
    role: Role,
    quotes: usize,
}

impl Reader<'_> {
    fn event(&mut self, event: Event, range: Range<usize>) -> Result<(), Diagnostic> {
        let (source, style) = (&self.source[range.clone()], &mut self.format.style);
        match event {
            Event::Start(Tag::Strong) => style.bold = true,
            Event::End(TagEnd::Strong) => style.bold = false,
            Event::Start(Tag::Emphasis) => style.italic = true,
            Event::End(TagEnd::Emphasis) => style.italic = false,
            Event::Start(Tag::Strikethrough) => self.format.is_struck = true,
            Event::End(TagEnd::Strikethrough) => self.format.is_struck = false,
            Event::Start(Tag::Link { .. }) | Event::End(TagEnd::Link) | Event::Html(_) => {}
            Event::Text(text) if self.role == Role::Code => self.push(&text, range.start),
            // Text that is only indented is no code, and comes in lines.
            Event::Text(text) => {
                for line in text.split_inclusive('\n') {
                    self.push(line.trim_end_matches('\n'), range.start);
                    if line.ends_with('\n') {
                        self.end()?;
                    }
                }
            }
            Event::Code(text) => {
                style.code = true;
                self.push(&text, range.start);
                self.format.style.code = false;
            }
            Event::InlineHtml(tag) => self.tag(&tag, range.start),
            // A box that begins an item is text, and its paragraph keeps the item's label.
            Event::Start(Tag::Paragraph) if self.paragraph.text.is_empty() => {}
            Event::Start(tag) => {
                self.end()?;
                self.open(&tag, source, range.start)?;
            }
            Event::End(tag) => {
                self.end()?;
                (self.role, self.format) = (Role::Text, Format::default());
                match tag {
                    TagEnd::BlockQuote(_) => self.quotes -= 1,
                    TagEnd::Table => self.writer.close_table(),
                    _ => {}
                }
            }
            _ => self.end()?,
        }
        Ok(())
    }

    fn open(&mut self, tag: &Tag, source: &str, at: usize) -> Result<(), Diagnostic> {
        match tag {
            // A rule straight below a question's last line does not make a heading of the question.
            Tag::Heading { .. }
                if source.starts_with('#')
                    || source.lines().nth(2).is_none() && source.trim_end().ends_with('=') =>
            {
                self.role = Role::Heading;
            }
            Tag::CodeBlock(CodeBlockKind::Fenced(_)) => self.role = Role::Code,
            Tag::BlockQuote(_) => self.quotes += 1,
            Tag::Item => {
                self.begin(at);
                self.paragraph.label = source.split_whitespace().next().unwrap_or_default().to_owned();
            }
            Tag::Table(_) => self.writer.open_table(),
            Tag::TableHead | Tag::TableRow => self.writer.add_row()?,
            Tag::TableCell => self.writer.add_cell()?,
            _ => {}
        }
        Ok(())
    }

    /// A tag within a line. One that is not for formatting is what the question is about.
    fn tag(&mut self, tag: &str, at: usize) {
        let (is_on, style) = (!tag.starts_with("</"), &mut self.format.style);
        let name = tag.trim_start_matches(['<', '/']).split([' ', '>', '/']).next().unwrap_or_default();
        match name.to_ascii_lowercase().as_str() {
            "b" | "strong" => style.bold = is_on,
            "i" | "em" => style.italic = is_on,
            "u" | "ins" => style.underline = is_on,
            "sup" => style.raised = is_on,
            "sub" => style.lowered = is_on,
            "code" | "kbd" => style.code = is_on,
            "mark" => self.format.colours.fill = u32::from(is_on) * 0xff_ff00,
            "br" | "details" | "summary" => self.push("\n", at),
            "img" if let Some(object) = html::object(tag) => {
                self.begin(at);
                self.paragraph.text.push_object(object, self.format);
            }
            name if name.starts_with('!') || ["span", "font"].contains(&name) => {}
            _ => self.push(tag, at),
        }
    }

    fn html(&mut self, range: Range<usize>) -> Result<(), Diagnostic> {
        let first = self.line(range.start);
        for part in html::document(self.path, &self.source[range].replace('\n', "<br>\n"))?.parts {
            let paragraphs = match part {
                Part::Paragraph(it) => vec![it],
                Part::Table(it) => it.rows.into_iter().flatten().flatten().collect(),
            };
            for paragraph in paragraphs {
                self.writer.add(Paragraph { line: first + paragraph.line - 1, ..paragraph })?;
            }
        }
        Ok(())
    }

    fn line(&self, at: usize) -> usize {
        self.starts.partition_point(|&it| it <= at)
    }

    /// Gives the open paragraph its place, if `at` is where it begins.
    fn begin(&mut self, at: usize) {
        if self.paragraph.line == 0 {
            let line = self.line(at);
            let above = (line > 1).then(|| &self.source[self.starts[line - 2]..self.starts[line - 1]]);
            self.paragraph.after_blank = above.is_some_and(|it| it.trim_start().is_empty());
            self.paragraph.line = line;
        }
    }

    fn push(&mut self, text: &str, at: usize) {
        self.begin(at);
        self.paragraph.text.push(text, self.format);
    }

    fn end(&mut self) -> Result<(), Diagnostic> {
        let role = if self.quotes > 0 && self.role == Role::Text { Role::Quote } else { self.role };
        match take(&mut self.paragraph) {
            Paragraph { line: 0, .. } => Ok(()),
            paragraph => self.writer.add(Paragraph { role, ..paragraph }),
        }
    }
}
