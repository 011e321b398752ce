//! Each question, with a chart of what was answered.

use maud::{Markup, html};
use pokelenny_files::wording::{count, excerpt};

use super::pieces::{bar, track};
use crate::analysis::Analysis;
use crate::figures::QuestionFigures;
use crate::wording::percent;

/// As many as a question can have choices. Typed answers go on without end.
const MOST_ANSWERS: usize = 12;

pub(super) fn section(analysis: &Analysis) -> Markup {
    html! {
        section {
            h2 { "Questions, hardest first" }
            p.quiet { "Each answer has the number of players who gave it at their first try, and then at any try." }
            @for index in analysis.hardest_first() {
                (question(index, &analysis.questions[index], analysis.advice.doubts(index)))
            }
        }
    }
}

fn question(index: usize, question: &QuestionFigures, is_doubted: bool) -> Markup {
    let score = question.score;
    html! {
        article.question id={ "q" (index + 1) } {
            div {
                h3 { span.quiet { (index + 1) ". " } bdi { (excerpt(&question.prompt, 400)) } }
                (bar(score.first_try()))
                p.quiet {
                    @if is_doubted { span.tag { "check the key" } " " }
                    @if !question.topic.is_empty() { bdi { (question.topic) } ". " }
                    (count(score.answered as usize, "player")) ", " (percent(score.in_the_end())) " right in the end."
                    @if let (Some(words), Some(figure)) = (question.tells_apart(), question.discrimination) {
                        " " (words) " (" (format!("{figure:.2}").replace('-', "−")) ")."
                    }
                }
            }
            (answers(question))
        }
    }
}

fn answers(question: &QuestionFigures) -> Markup {
    let shown = &question.answers[..question.answers.len().min(MOST_ANSWERS)];
    let needs_key = !question.key.is_empty() && shown.iter().all(|it| !it.right);
    html! {
        ul.answers {
            @for answer in shown {
                li.key[answer.right] {
                    span { (if answer.right { "✓ " } else { "✗ " }) bdi { (excerpt(&answer.text, 160)) } }
                    (track(f64::from(answer.first_tries) / f64::from(question.score.answered)))
                    b { (answer.first_tries) }
                    span.quiet { (answer.times) }
                }
            }
            @if needs_key { li.key { span { "✓ " bdi { (excerpt(&question.key.join("; "), 160)) } } } }
            @if question.answers.len() > shown.len() {
                li.quiet { "And " (count(question.answers.len() - shown.len(), "other answer")) "." }
            }
        }
    }
}
