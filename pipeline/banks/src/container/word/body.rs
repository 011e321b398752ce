//! The paragraphs and tables of a Word file.

use std::collections::HashMap;
use std::mem::take;

use pokelenny_files::archive::joined;
use pokelenny_files::diagnostic::Diagnostic;

use super::lists::Lists;
use super::styles::{Properties, Styles};
use super::{equation, symbols};
use crate::container::archive::Archive;
use crate::container::drawing;
use crate::container::look::Look;
use crate::container::xml::{Element, Tokens};
use crate::document::{Document, Format, Object, Paragraph, Role, Text, Writer};

/// Reads the document whose main part is `word/` and this `name`.
pub(in crate::container) fn read(archive: &mut Archive, name: &str) -> Result<Document, Diagnostic> {
    let (path, xml) = (archive.path, archive.text(&format!("word/{name}")));
    let (listed, mut links) = (archive.text(&format!("word/_rels/{name}.rels")), HashMap::new());
    let mut tokens = Tokens::new(path, &listed);
    while let Some(link) = tokens.next_within(0)? {
        let is_outside = link.attribute("TargetMode").is_some_and(|it| it == "External");
        let target = link.attribute("Target").map(|it| if is_outside { it } else { joined("word", &it) });
        links.extend(link.attribute("Id").zip(target));
    }
    let mut reader = Reader {
        tokens: Tokens::new(path, &xml),
        styles: Styles::read(path, &archive.text("word/styles.xml"))?,
        lists: Lists::read(path, &archive.text("word/numbering.xml"))?,
        links,
        archive,
        writer: Writer::new(path),
        count: 0,
        boxes: Vec::new(),
        cell: Look::default(),
    };
    reader.blocks()?;
    Ok(Document::of(reader.writer.finish()))
}

struct Reader<'a, 'b> {
    tokens: Tokens<'a>,
    styles: Styles,
    lists: Lists,
    links: HashMap<String, String>,
    archive: &'a mut Archive<'b>,
    writer: Writer<'a>,
    /// How many paragraphs there have been.
    count: usize,
    /// The paragraphs of the text boxes in the open paragraph, which follow it.
    boxes: Vec<Paragraph>,
    /// The shading of the open cell.
    cell: Look,
}

impl Reader<'_, '_> {
    /// The paragraphs and tables in the open element.
    fn blocks(&mut self) -> Result<(), Diagnostic> {
        let depth = self.tokens.depth();
        while let Some(element) = self.tokens.next_within(depth)? {
            match element.name() {
                "p" => {
                    let paragraph = self.paragraph()?;
                    for paragraph in paragraph.into_iter().chain(take(&mut self.boxes)) {
                        self.count += 1;
                        self.writer.add(Paragraph { line: self.count, ..paragraph })?;
                    }
                }
                "tbl" => {
                    self.writer.open_table();
                    self.blocks()?;
                    self.writer.close_table();
                    self.cell = Look::default();
                }
                "tr" => self.writer.add_row()?,
                "tc" => {
                    self.cell = Look::default();
                    self.writer.add_cell()?;
                }
                "tcPr" => self.cell = Properties::read(&mut self.tokens)?.look,
                "Fallback" => drop(self.tokens.skip()?),
                _ => {}
            }
        }
        Ok(())
    }

    /// The paragraph that has just opened, unless nothing is left of it.
    fn paragraph(&mut self) -> Result<Option<Paragraph>, Diagnostic> {
        let (depth, mut text, mut own) = (self.tokens.depth(), Text::default(), Properties::default());
        let mut look = self.cell;
        while let Some(element) = self.tokens.next_within(depth)? {
            match element.name() {
                "pPr" => {
                    own = Properties::read(&mut self.tokens)?;
                    let shading = Look { colours: own.shading, ..Look::default() };
                    look = shading.within(self.styles.look_in(&own)).within(look);
                }
                "r" => self.run(look, &mut text)?,
                "oMath" => {
                    let formula = equation::read(&mut self.tokens)?;
                    formula.into_iter().for_each(|it| text.push_object(it, look.format()));
                }
                "del" | "moveFrom" | "Fallback" | "sdtPr" | "sdtEndPr" => drop(self.tokens.skip()?),
                _ => {}
            }
        }
        let own = self.styles.complete(own);
        if text.is_empty() && (own.is_deleted || own.look.hides == Some(true)) {
            return Ok(None);
        }
        Ok(Some(Paragraph {
            label: own.list.and_then(|it| self.lists.next(it, own.level.unwrap_or(0))).unwrap_or_default(),
            label_format: own.look.format(),
            role: if own.is_heading == Some(true) { Role::Heading } else { Role::Text },
            text,
            ..Paragraph::default()
        }))
    }

    fn run(&mut self, mut look: Look, text: &mut Text) -> Result<(), Diagnostic> {
        let depth = self.tokens.depth();
        while let Some(element) = self.tokens.next_within(depth)? {
            let format = look.format();
            match element.name() {
                "rPr" => look = self.styles.complete(Properties::read(&mut self.tokens)?).look.within(look),
                _ if look.hides == Some(true) => {}
                "t" => text.push(&symbols::unmapped(self.tokens.text()?), format),
                "tab" | "ptab" => text.push("\t", format),
                "br" | "cr" => text.push("\n", format),
                "noBreakHyphen" => text.push("-", format),
                "sym" => symbol(&element, format, text),
                "checkBox" => text.push(if self.is_ticked()? { "☒ " } else { "☐ " }, format),
                "drawing" | "pict" | "object" => self.drawing(format, text)?,
                "Fallback" | "rt" | "del" | "rubyPr" => drop(self.tokens.skip()?),
                _ => {}
            }
        }
        Ok(())
    }

    fn is_ticked(&mut self) -> Result<bool, Diagnostic> {
        let (depth, mut is_ticked) = (self.tokens.depth(), false);
        while let Some(element) = self.tokens.next_within(depth)? {
            if ["default", "checked"].contains(&element.name()) {
                is_ticked = element.attribute("val").is_none_or(|it| it == "1" || it == "true");
            }
        }
        Ok(is_ticked)
    }

    /// The pictures and text boxes in the open drawing. Lines and other bare shapes are passed over.
    fn drawing(&mut self, format: Format, text: &mut Text) -> Result<(), Diagnostic> {
        let (depth, mut objects, mut alt) = (self.tokens.depth(), Vec::new(), String::new());
        while let Some(element) = self.tokens.next_within(depth)? {
            match element.name() {
                "docPr" | "shape" => {
                    alt = element.attribute("descr").or(element.attribute("alt")).unwrap_or_default()
                }
                "blip" | "imagedata" => {
                    let id = ["embed", "link", "id"].iter().find_map(|it| element.attribute(it));
                    if let Some(name) = id.and_then(|it| self.links.get(&it)) {
                        objects.push(drawing::shown(self.archive.picture(name), &alt));
                    }
                }
                "chart" | "relIds" => objects.push(drawing::missing(self.count + 1, &alt)),
                "OLEObject" if element.attribute("ProgID").is_some_and(|it| it.starts_with("Equation")) => {
                    objects = vec![Object::Lost(
                        "it has a formula from MathType or the old equation editor, which cannot be read",
                        "in Word, convert it to an Office equation, or write it again with Insert > Equation",
                    )];
                }
                "p" => {
                    let paragraph = self.paragraph()?;
                    self.boxes.extend(paragraph);
                }
                "Fallback" => drop(self.tokens.skip()?),
                _ => {}
            }
        }
        objects.into_iter().for_each(|it| text.push_object(it, format));
        Ok(())
    }
}

fn symbol(element: &Element, format: Format, text: &mut Text) {
    let code = element.attribute("char").and_then(|it| u32::from_str_radix(&it, 16).ok());
    let sign = code.and_then(|it| symbols::of(&element.attribute("font").unwrap_or_default(), it));
    text.push(&sign.unwrap_or('•').to_string(), format);
}
