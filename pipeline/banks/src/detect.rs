//! Telling a bank's format from its content.

use pokelenny_files::diagnostic::Diagnostic;
use pokelenny_files::text::{self, Encoding};

use super::collector::Collector;
use super::document::Document;
use super::options::Options;
use super::{aiken, container, gift, json, sheet};

/// How much of a text is weighed to tell GIFT, Aiken and a sheet apart.
const SAMPLE_BYTES: usize = 1 << 18;

/// A file's content, ready for its reader.
pub(super) enum Content {
    Sheets(Document),
    Json(String),
    Moodle(String),
    Gift(String),
    Aiken(String),
}

pub(super) fn content(bytes: &[u8], options: &Options, out: &mut Collector) -> Result<Content, Diagnostic> {
    let path = out.path;
    if let Some(document) = container::open(bytes, out)? {
        return sheet::unwrap_columns(path, document).map(Content::Sheets);
    }
    let decoded = text::decode(path, bytes, options.encoding.or_else(|| declared_encoding(bytes)))?;
    out.extend_warnings(decoded.warning);
    let text = without_fence(decoded.text);
    let sample = &text[..text.floor_char_boundary(SAMPLE_BYTES)];
    if sample.trim_start().starts_with('<') {
        let start = sample.trim_start().get(..5).unwrap_or_default().to_ascii_lowercase();
        if sample.contains("<quiz") || sample.contains("<question ") {
            return Ok(Content::Moodle(text));
        } else if sample.contains("<office:document") {
            return container::open_flat(path, &text).map(Content::Sheets);
        } else if ["<?xml", "<!doc"].contains(&start.as_str()) || sample.contains("</html>") {
            let hint = "export the questions as Moodle XML, or save them as .xlsx or .csv";
            return Err(out.error("unknown-format", "is XML or a web page, but not a Moodle quiz", hint));
        }
    }
    if json::is_json(sample) {
        return Ok(Content::Json(text));
    }
    let is_sheet = options.separator.is_some() || !options.columns.is_empty();
    let (gift, aiken) = (gift::evidence(sample), aiken::evidence(sample));
    // A cell may hold braces or lettered lines, so a sheet wins where it explains as much.
    let as_sheet = || sheet::evidence(path, sample, options);
    Ok(match gift.max(aiken) {
        most if most == 0 || is_sheet || as_sheet() >= most => {
            Content::Sheets(sheet::from_text(path, &text, options)?)
        }
        most if most == gift => Content::Gift(text),
        _ => Content::Aiken(text),
    })
}

/// The legacy encoding that an XML declaration names. Files that say so are often UTF-8 all the same.
fn declared_encoding(bytes: &[u8]) -> Option<Encoding> {
    let start = String::from_utf8_lossy(&bytes[..bytes.len().min(100)]);
    let name = start.strip_prefix("<?xml")?.split_once("encoding")?.1.split(['"', '\'']).nth(1)?;
    name.parse().ok().filter(|it: &Encoding| !it.name().starts_with("UTF") && str::from_utf8(bytes).is_err())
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
