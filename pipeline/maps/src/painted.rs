//! A map that is painted over: a whole copy of the base map, which remembers the base map as it then was.
//!
//! So Tiled shows it as the game does, and every tool works on it. What differs from the remembered map is the
//! painting. It is laid over today's base map, whose changes thus show wherever the copy was left alone.

use std::io::Read;
use std::path::Path;

use base64::prelude::{BASE64_STANDARD, Engine};
use flate2::bufread::{ZlibDecoder, ZlibEncoder};
use pokelenny_files::diagnostic::Diagnostic;
use pokelenny_pack::limits;

use super::links::{self, Links};
use super::shelf::Shelf;
use super::splice::Splices;
use super::syntax::{Document, Element, XML_DECLARATION};
use super::{merge, reading};

/// The copy's property that holds the base map's text, in zlib and base64.
pub(super) const MEMORY: &str = "painted_over";
/// Tiled numbers a copy's new layers and objects from here, so that the base map's never have their ids.
const OWN_IDS: u64 = 100_000;

/// `own` as it is with the base map's changes. If they do not go together, the base map, with a warning.
pub(super) fn current(
    links: &mut Links,
    shelf: &Shelf,
    base: &Path,
    own: Document,
) -> Result<Document, Diagnostic> {
    let old = remembered(&own, base);
    if old.as_ref().is_ok_and(|old| links.read(base).is_ok_and(|now| *now == **old)) {
        return Ok(own);
    }
    match old.and_then(|old| merged(links, shelf, base, &own, &old)) {
        Ok(root) => links.parse(&own.path, text(&root).as_bytes(), "map"),
        Err(mut problem) if problem.code == "stale-painting" => {
            problem.severity = pokelenny_files::diagnostic::Severity::Warning;
            links.diagnostics.push(problem);
            links.document(base, "map")
        }
        Err(error) => Err(error),
    }
}

/// The file of an up-to-date copy, with the painting of `own` if there is one.
pub(super) fn copy(
    links: &mut Links,
    shelf: &Shelf,
    base: &Path,
    own: Option<&Document>,
) -> Result<Vec<u8>, Diagnostic> {
    let now = links.read(base)?;
    let mut root = match own {
        Some(own) => match remembered(own, base)? {
            old if *old == *now => return Ok(links.read(&own.path)?.to_vec()),
            old => merged(links, shelf, base, own, &old)?,
        },
        None => {
            let document = links.document(base, "map")?;
            merged(links, shelf, base, &document, &now)?
        }
    };
    for counter in ["nextlayerid", "nextobjectid"] {
        let next = own.and_then(|it| it.root.get(counter)?.parse().ok());
        root.set(counter, next.unwrap_or(0).max(OWN_IDS));
    }
    if root.child("properties").is_none() {
        root.children.insert(0, Element::new("properties"));
    }
    if let Some(properties) = root.children.iter_mut().find(|it| it.name == "properties") {
        properties.children.push(Element::new("property").with("name", MEMORY).with("value", packed(&now)));
    }
    Ok(text(&root).into_bytes())
}

/// Has a copy take `base` for the map that it was painted over, as after the same change to both.
pub(super) fn remember(splices: &mut Splices, base: &[u8]) -> Result<(), Diagnostic> {
    splices.set_property(MEMORY, &packed(base))
}

fn merged(
    links: &mut Links,
    shelf: &Shelf,
    base: &Path,
    own: &Document,
    old: &[u8],
) -> Result<Element, Diagnostic> {
    let old = links.parse(&own.path, old, "map")?;
    let document = links.document(base, "map")?;
    let base = reading::of(links, shelf, document)?;
    let mut root =
        merge::merge(&old, own, &base)?.ok_or_else(|| stale(own, "the base map has other tiles now"))?;
    for properties in root.children.iter_mut().filter(|it| it.name == "properties") {
        properties.children.retain(|it| it.get("name") != Some(MEMORY));
    }
    Ok(root)
}

fn remembered(own: &Document, base: &Path) -> Result<Vec<u8>, Diagnostic> {
    if links::folder(&own.path) != links::folder(base) {
        return Err(stale(own, "it is not in the base map's folder"));
    }
    let unpack = |property: &Element| {
        let (packed, mut text) = (BASE64_STANDARD.decode(property.value().trim()).ok()?, Vec::new());
        ZlibDecoder::new(&*packed).take(limits::FILE_BYTES as u64).read_to_end(&mut text).ok().map(|_| text)
    };
    let fault = || stale(own, &format!("its property `{MEMORY}` is missing or damaged"));
    own.root.property(MEMORY).and_then(unpack).ok_or_else(fault)
}

fn stale(own: &Document, reason: &str) -> Diagnostic {
    let message = format!("this painting cannot be laid over the base map, since {reason}");
    let hint =
        "to keep it as it is, list it as the map's \"file\" instead of \"painted\"; or remove that key";
    Diagnostic::error("stale-painting", &own.path, message, hint)
}

fn packed(text: &[u8]) -> String {
    let mut packed = Vec::new();
    let outcome = ZlibEncoder::new(text, flate2::Compression::default()).read_to_end(&mut packed);
    outcome.expect("packing from memory into memory cannot fail");
    BASE64_STANDARD.encode(packed)
}

fn text(root: &Element) -> String {
    let mut text = format!("{XML_DECLARATION}\n");
    root.write_xml(0, &mut text);
    text
}
