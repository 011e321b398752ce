//! Telling a bank's format from its content.

use std::path::Path;

use pokelenny_files::archive::{self, Archive};
use pokelenny_files::diagnostic::Diagnostic;
use pokelenny_files::text;

use super::cleaning::uncoloured;
use super::collector::Collector;
use super::document::Document;
use super::exam::Test;
use super::options::Options;
use super::tree::declared_encoding;
use super::{blackboard, container, gift, h5p, html, json, qti, sheet, terms};

/// How much of a text is weighed to tell GIFT, a test and a sheet apart.
const SAMPLE_BYTES: usize = 1 << 18;

/// A file's content, ready for its reader.
pub(super) enum Content {
    Sheets(Document),
    /// An archive that is no document or workbook, and so may be QTI.
    Package,
    Qti(String),
    H5p,
    /// The content of an H5P package, on its own.
    H5pJson(String),
    Anki(String),
    Json(String),
    Moodle(String),
    Gift(String),
    Prose(Document),
}

pub(super) fn content(bytes: &[u8], options: &Options, out: &mut Collector) -> Result<Content, Diagnostic> {
    let path = out.path;
    if let Some(package) = package(path, bytes) {
        return Ok(package);
    }
    if let Some(document) = container::open(bytes, out)? {
        return of_document(path, document);
    }
    let decoded = text::decode(path, bytes, options.encoding.or_else(|| declared_encoding(bytes)))?;
    out.extend_warnings(decoded.warning);
    let text = without_fence(uncoloured(decoded.text));
    let sample = &text[..text.floor_char_boundary(SAMPLE_BYTES)];
    if qti::is_qti(sample) {
        return Ok(Content::Qti(text));
    } else if terms::anki::is_export(sample) {
        return Ok(Content::Anki(text));
    } else if let Some(grid) = blackboard::in_text(path, &text)? {
        return Ok(Content::Sheets(Document { grids: vec![grid], ..Document::default() }));
    } else if json::is_json(sample) && h5p::is_content(sample) {
        return Ok(Content::H5pJson(text));
    }
    if sample.trim_start().starts_with('<') {
        let start = sample.trim_start().get(..5).unwrap_or_default().to_ascii_lowercase();
        if sample.contains("<quiz") || sample.contains("<question ") {
            return Ok(Content::Moodle(text));
        } else if sample.contains("<office:document") {
            return container::open_flat(path, &text).and_then(|it| of_document(path, it));
        } else if is_web_page(path, sample) {
            return html::document(path, &text).map(Content::Prose);
        } else if ["<?xml", "<!doc"].contains(&start.as_str()) {
            let hint = "export the questions as Moodle XML or QTI, or save them as .xlsx or .csv";
            return Err(out.error("unknown-format", "is XML, but not a Moodle or QTI quiz", hint));
        }
    }
    if json::is_json(sample) {
        return Ok(Content::Json(text));
    }
    let is_sheet = options.separator.is_some() || !options.columns.is_empty();
    let (gift, test) = (gift::evidence(sample), Test::of(&container::of_text(path, sample)?.parts));
    // A cell may hold braces or lettered lines, so a sheet wins where it explains as much.
    let most = gift.max(test.evidence());
    let is_text =
        !is_sheet && (most > 0 || test.is_numbered()) && sheet::evidence(path, sample, options) < most.max(1);
    Ok(match is_text {
        true if gift > 0 && gift == most => Content::Gift(text),
        true => Content::Prose(container::of_text(path, &text)?),
        false => Content::Sheets(sheet::from_text(path, &text, options)?),
    })
}

/// What kind of package `bytes` are. An archive that does not open is left to the containers, which say why.
fn package(path: &Path, bytes: &[u8]) -> Option<Content> {
    const OFFICE: [&str; 5] =
        ["[content_types].xml", "mimetype", "content.xml", "workbook.xml", "document.xml"];
    let archive = archive::is_archive(bytes).then(|| Archive::open(path, bytes).ok())??;
    let has = |endings: &[&str]| {
        archive.names().map(str::to_lowercase).any(|name| endings.iter().any(|it| name.ends_with(it)))
    };
    if has(&[h5p::CONTENT]) {
        Some(Content::H5p)
    } else {
        (has(&["imsmanifest.xml"]) || (has(&qti::ENDINGS) && !has(&OFFICE))).then_some(Content::Package)
    }
}

fn of_document(path: &Path, document: Document) -> Result<Content, Diagnostic> {
    match document.grids.is_empty() {
        true => Ok(Content::Prose(document)),
        false => sheet::unwrap_columns(path, document).map(Content::Sheets),
    }
}

/// Whether `sample`, which begins with a tag, is a page, or a piece of one that holds a test.
fn is_web_page(path: &Path, sample: &str) -> bool {
    let lower = sample.to_ascii_lowercase();
    let is_piece = || {
        let is_all_tags =
            lower.lines().map(str::trim).filter(|it| !it.is_empty()).take(3).all(|it| it.contains('<'));
        is_all_tags
            && (lower.trim_start().starts_with("<table")
                || html::document(path, sample).is_ok_and(|it| Test::of(&it.parts).is_one()))
    };
    ["<!doctype html", "<html", "<body"].iter().any(|it| lower.contains(it))
        || (!lower.contains("<?xml") && is_piece())
}

/// Text copied from a chat keeps the code fence around it. Lines keep their numbers.
fn without_fence(text: String) -> String {
    let inside = || {
        let rest = text.trim_start().strip_prefix("```")?;
        let lines = text[..text.len() - rest.len()].matches('\n').count();
        Some("\n".repeat(lines) + rest[rest.find('\n')?..].trim_end().strip_suffix("```")?)
    };
    inside().unwrap_or(text)
}
