//! Pictures that are placed in cells, or lie over them.

use std::collections::BTreeMap;

use pokelenny_files::diagnostic::Diagnostic;

use super::links;
use crate::container::archive::Archive;
use crate::container::xml::Tokens;
use crate::document::Picture;

/// A picture of a drawing.
#[derive(Default)]
pub(super) struct Drawn {
    pub(super) picture: Picture,
    /// Its name in the drawing.
    pub(super) id: String,
    /// The row and the column of its top left corner, from 0, each with how far into it that is, in EMUs.
    pub(super) corner: Option<[(usize, f64); 2]>,
}

/// The pictures of the drawing in `part`.
pub(super) fn drawn(archive: &mut Archive, part: &str) -> Result<Vec<Drawn>, Diagnostic> {
    let (links, text) = (links::of(archive, part)?, archive.text(part));
    let (mut tokens, mut found) = (Tokens::new(archive.path, &text), Vec::new());
    let (mut corner, mut id, mut alt) = (None, String::new(), String::new());
    while let Some(element) = tokens.next_within(0)? {
        match element.name() {
            "absoluteAnchor" => corner = None,
            "from" => corner = Some(place(&mut tokens)?),
            "cNvPr" => [id, alt] = ["name", "descr"].map(|it| element.attribute(it).unwrap_or_default()),
            "blip" => {
                let link = element.attribute("embed").or(element.attribute("link"));
                if let Some(target) = link.and_then(|it| links.get(&it)) {
                    let picture = Picture { alt: std::mem::take(&mut alt), ..archive.picture(target) };
                    found.push(Drawn { picture, id: std::mem::take(&mut id), corner });
                }
            }
            _ => {}
        }
    }
    Ok(found)
}

fn place(tokens: &mut Tokens) -> Result<[(usize, f64); 2], Diagnostic> {
    let (depth, [mut row, mut column]) = (tokens.depth(), [(0, 0.0); 2]);
    while let Some(element) = tokens.next_within(depth)? {
        let number: u32 = tokens.text()?.trim().parse().unwrap_or(0);
        match element.name() {
            "row" => row.0 = number as usize,
            "rowOff" => row.1 = number.into(),
            "col" => column.0 = number as usize,
            "colOff" => column.1 = number.into(),
            _ => {}
        }
    }
    Ok([row, column])
}

/// The pictures that are cells' values: Excel's by a cell's `vm` attribute, and WPS's by the id in its formula.
pub(super) fn in_cells(archive: &mut Archive) -> Result<BTreeMap<String, Picture>, Diagnostic> {
    let mut pictures: BTreeMap<_, _> =
        drawn(archive, "xl/cellimages.xml")?.into_iter().map(|it| (it.id, it.picture)).collect();
    // A cell names a block of metadata, that a rich value, and the value's first field a link.
    let blocks = attributes(archive, "xl/metadata.xml", "rvb", "i")?;
    let ids = attributes(archive, "xl/richData/richValueRel.xml", "rel", "id")?;
    let links = links::of(archive, "xl/richData/richValueRel.xml")?;
    let text = archive.text("xl/richData/rdrichvalue.xml");
    let (mut tokens, mut values) = (Tokens::new(archive.path, &text), Vec::<Vec<String>>::new());
    while let Some(element) = tokens.next_within(0)? {
        match (element.name(), values.last_mut()) {
            ("rv", _) => values.push(Vec::new()),
            ("v", Some(fields)) => fields.push(tokens.text()?),
            _ => {}
        }
    }
    for (number, block) in (1..).zip(blocks) {
        let Some(fields) = block.parse().ok().and_then(|it: usize| values.get(it)) else { continue };
        let target = fields.first().and_then(|it| links.get(ids.get(it.parse::<usize>().ok()?)?));
        let alt = fields.get(2).map(|it| it.chars().take(500).collect()).unwrap_or_default();
        pictures.extend(target.map(|it| (format!("{number}"), Picture { alt, ..archive.picture(it) })));
    }
    Ok(pictures)
}

/// The `attribute` of each element of `part` that has this `name`.
fn attributes(
    archive: &mut Archive,
    part: &str,
    name: &str,
    attribute: &str,
) -> Result<Vec<String>, Diagnostic> {
    let text = archive.text(part);
    let (mut tokens, mut found) = (Tokens::new(archive.path, &text), Vec::new());
    while let Some(element) = tokens.next_within(0)? {
        found.extend(element.attribute(attribute).filter(|_| element.name() == name));
    }
    Ok(found)
}
