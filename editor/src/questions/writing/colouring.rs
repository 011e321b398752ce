//! Markup as a field shows it: tags faint, styles applied, formulas tinted and their errors marked.

use std::ops::Range;

use egui::text::LayoutJob;
use egui::{Color32, FontId, Stroke, TextFormat};
use pokelenny_pack::{Inline, RichText};
use pokelenny_pipeline::media;
use pokelenny_pipeline::project::Project;

use super::format::GAP;
use crate::theme;

const TAGS: [&str; 13] = ["b", "i", "u", "sup", "sub", "code", "pre", "ul", "ol", "li", "table", "tr", "td"];

/// A formula that does not typeset.
pub(crate) struct FormulaError {
    /// The bytes of the markup that are at fault.
    place: Range<usize>,
    pub(crate) message: String,
}

/// Each formula's bytes in the markup, and whether it has a line of its own.
fn formulas(text: &RichText) -> Vec<(Range<usize>, bool)> {
    let mut end = 0;
    let locate = |inline| {
        let Inline::Formula { tex, display } = inline else { return None };
        let mut found = text.markup()[end..].match_indices(&tex).map(|(at, _)| end + at);
        let is_opened = |at: &usize| ["\\(", "\\[", "$"].iter().any(|it| text.markup()[..*at].ends_with(it));
        let start = found.find(is_opened)?;
        end = start + tex.len();
        Some((start..end, display))
    };
    text.inlines().into_iter().filter_map(locate).collect()
}

pub(crate) fn formula_errors(project: &Project, text: &RichText) -> Vec<FormulaError> {
    let check = |(range, display): (Range<usize>, bool)| {
        let tex = &text.markup()[range.clone()];
        let error = media::formula(project, tex, display).err()?;
        let byte = |char| range.start + tex.char_indices().nth(char).map_or(tex.len(), |it| it.0);
        // An error with no characters of its own, such as a missing brace, is the whole formula's.
        let place = error.place.map(|it| byte(it.start)..byte(it.end)).filter(|it| !it.is_empty());
        Some(FormulaError {
            place: place.unwrap_or(range),
            message: format!("in the formula {tex:.40}: {}", error.message),
        })
    };
    formulas(text).into_iter().filter_map(check).collect()
}

pub(crate) fn job(project: &Project, markup: &str) -> LayoutJob {
    let text = RichText::from_markup(markup);
    let (formulas, errors) = (formulas(&text), formula_errors(project, &text));
    let (mut job, mut open, mut at) = (LayoutJob::default(), Vec::new(), 0);
    while let Some(first) = markup[at..].chars().next() {
        let (rest, mut length) = (&markup[at..], first.len_utf8());
        let mut format = TextFormat::simple(FontId::proportional(14.0), theme::INK);
        if errors.iter().any(|it| it.place.contains(&at)) {
            (format.color, format.background) = (theme::RED, theme::wash(theme::RED));
            format.underline = Stroke::new(1.5, theme::RED);
        } else if formulas.iter().any(|(range, _)| range.contains(&at)) {
            format.color = theme::BLUE;
        } else if rest.starts_with(GAP) {
            (length, format.color, format.background) = (GAP.len(), theme::INK, theme::wash(theme::AMBER));
        } else if let Some(tag) = tag(rest, &mut open) {
            (length, format.color) = (tag, Color32::from_rgb(0x80, 0x76, 0x92));
            (format.font_id.size, format.valign) = (11.5, egui::Align::Center);
        } else {
            format.italics = open.contains(&"i");
            format.underline = Stroke::new(f32::from(open.contains(&"u")), theme::INK);
            if open.contains(&"code") || open.contains(&"pre") {
                format.font_id = FontId::monospace(13.0);
            } else if open.contains(&"b") {
                format.font_id = theme::bold(14.0);
            }
        }
        match job.sections.last_mut() {
            Some(last) if last.format == format => {
                job.text.push_str(&rest[..length]);
                last.byte_range.end += length;
            }
            _ => job.append(&rest[..length], 0.0, format),
        }
        at += length;
    }
    if markup.is_empty() {
        job.append("", 0.0, TextFormat::simple(FontId::proportional(14.0), theme::INK));
    }
    job
}

/// The length of the tag with which `text` begins, which is then `open` or no longer so.
fn tag<'a>(text: &'a str, open: &mut Vec<&'a str>) -> Option<usize> {
    let (name, rest) = text.strip_prefix('<')?.split_once('>')?;
    match name.strip_prefix('/') {
        Some(name) => _ = open.remove(open.iter().position(|it| *it == name)?),
        None if TAGS.contains(&name) && rest.contains(&format!("</{name}>")) => open.push(name),
        None if name.starts_with("img src=\"") => {}
        None => return None,
    }
    Some(text.len() - rest.len())
}
