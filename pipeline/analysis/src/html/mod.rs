//! An analysis as HTML, with no script and nothing to fetch. Every text in it is escaped.

mod advice;
mod grid;
mod pieces;
mod players;
mod questions;

use maud::{DOCTYPE, Markup, PreEscaped, html};

use crate::analysis::Analysis;
use crate::wording::percent;

/// The style sheet that [`report`] needs, for screens and for print.
pub const STYLE: &str = include_str!("report.css");

/// The report as a page of its own.
pub fn page(analysis: &Analysis) -> String {
    let page = html! {
        (DOCTYPE)
        html lang="en" {
            head {
                meta charset="utf-8";
                meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'";
                meta name="viewport" content="width=device-width, initial-scale=1";
                title { (analysis.title) ": class report" }
                style { (PreEscaped(STYLE)) }
            }
            body {
                header { p { "Class report" } h1 dir="auto" { (analysis.title) } }
                main { (PreEscaped(report(analysis))) }
            }
        }
    };
    page.into_string()
}

/// The report's sections, for a page that has its own heading.
pub fn report(analysis: &Analysis) -> String {
    let report = html! {
        @if !analysis.left_out.is_empty() {
            section.warning {
                h2 { "Files that are not counted" }
                ul { @for sentence in &analysis.left_out { li { (sentence) } } }
            }
        }
        @if analysis.questions.is_empty() {
            section { h2 { "What to do next" } p.quiet { "Nobody has answered a question yet." } }
        } @else {
            (totals(analysis))
            (advice::section(analysis))
            (players::topics(analysis))
            (players::section(analysis))
            (questions::section(analysis))
            (grid::section(analysis))
        }
    };
    report.into_string()
}

fn totals(analysis: &Analysis) -> Markup {
    let known: Vec<_> = analysis.players.iter().filter_map(|it| it.progress).collect();
    html! {
        dl.totals {
            div { dt { "Players" } dd { (analysis.players.len()) } }
            @if !known.is_empty() {
                div { dt { "Finished" } dd { (known.iter().filter(|it| it.finished).count()) } }
            }
            div { dt { "Right at first try" } dd { (percent(analysis.score.first_try())) } }
            div { dt { "Right in the end" } dd { (percent(analysis.score.in_the_end())) } }
        }
    }
}
