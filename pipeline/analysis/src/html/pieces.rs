//! What several sections draw.

use maud::{Markup, html};
use pokelenny_files::wording::excerpt;

use crate::analysis::Analysis;
use crate::wording::percent;

/// A share as a bar, with its figure beside it.
pub(super) fn bar(share: Option<f64>) -> Markup {
    html! { span.share { (track(share.unwrap_or_default())) b { (percent(share)) } } }
}

pub(super) fn track(share: f64) -> Markup {
    html! { span.track { span style={ "width:" (percent(Some(share))) } {} } }
}

/// The start of a question, as a link to its figures.
pub(super) fn question_link(analysis: &Analysis, index: usize) -> Markup {
    html! { a href={ "#q" (index + 1) } dir="auto" { (excerpt(&analysis.questions[index].prompt, 140)) } }
}

/// A table that scrolls sideways on a narrow screen, by keyboard too.
pub(super) fn wide(label: &str, table: &Markup) -> Markup {
    html! { div.wide role="group" aria-label=(label) tabindex="0" { (table) } }
}
