//! "What to do next".

use maud::{Markup, html};

use super::pieces::question_link;
use crate::advice::Lesson;
use crate::analysis::Analysis;
use crate::wording::percent;

/// A longer list is nobody's plan for tomorrow, and the table of players has everybody.
const MOST_NAMED: usize = 8;

pub(super) fn section(analysis: &Analysis) -> Markup {
    html! {
        section {
            h2 { "What to do next" }
            (doubts(analysis))
            div.cards { (teach_again(analysis)) (need_help(analysis)) }
        }
    }
}

fn doubts(analysis: &Analysis) -> Markup {
    let doubts = &analysis.advice.doubtful_keys;
    html! {
        @if !doubts.is_empty() {
            div.card.warning {
                h3 { @if doubts.len() == 1 { "Check this key" } @else { "Check these keys" } }
                ul { @for doubt in doubts {
                    li { (question_link(analysis, doubt.question)) p.quiet { (doubt.reason(analysis)) } }
                } }
            }
        }
    }
}

fn teach_again(analysis: &Analysis) -> Markup {
    let lessons = &analysis.advice.teach_again;
    html! {
        div.card {
            h3 { "Teach again" }
            @if lessons.is_empty() {
                p.quiet { "Nothing: at least 7 in 10 had every question right at first try." }
            } @else {
                ol { @for it in lessons { li { (lesson(analysis, it)) } } }
            }
        }
    }
}

fn lesson(analysis: &Analysis, lesson: &Lesson) -> Markup {
    html! {
        @if let Some(topic) = &lesson.topic {
            p { strong { bdi { (topic) } } ": " (percent(Some(lesson.first_try))) " right at first try" }
        }
        @for &index in &lesson.questions {
            (question_link(analysis, index))
            p.quiet { (analysis.questions[index].verdict()) }
        }
    }
}

fn need_help(analysis: &Analysis) -> Markup {
    let struggles = &analysis.advice.need_help;
    html! {
        div.card {
            h3 { "Who needs help" }
            @if struggles.is_empty() {
                p.quiet { "Nobody is far behind." }
            } @else {
                ul { @for it in struggles.iter().take(MOST_NAMED) {
                    li { strong dir="auto" { (analysis.players[it.player].name) } p.quiet { (it.reason(analysis)) } }
                } }
            }
            @if struggles.len() > MOST_NAMED {
                p { "And " (struggles.len() - MOST_NAMED) " more, marked in the table of players." }
            }
        }
    }
}
