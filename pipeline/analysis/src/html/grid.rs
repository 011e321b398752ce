//! The grid of players by questions.

use maud::{Markup, html};
use pokelenny_files::wording::excerpt;

use super::pieces::wide;
use crate::analysis::Analysis;
use crate::figures::Mark;

/// So many questions fit across a printed page.
const ACROSS: usize = 30;
/// A browser is slow to lay out more cells than this.
const MOST_CELLS: usize = 30_000;

pub(super) fn section(analysis: &Analysis) -> Markup {
    let mut shown = analysis.hardest_first();
    shown.truncate((MOST_CELLS / analysis.players.len().max(1)).max(ACROSS));
    shown.sort_unstable();
    html! {
        section {
            h2 { "Players by questions" }
            p.legend { @for mark in [Mark::Right, Mark::Learnt, Mark::Wrong] {
                span { b class=(class(mark)) { (mark.symbol()) } " " (mark.meaning()) }
            } }
            @if shown.len() < analysis.questions.len() {
                p.quiet { "These are the " (shown.len()) " hardest questions. The workbook has all of them." }
            }
            @for questions in shown.chunks(ACROSS) { (wide("Players by questions", &table(analysis, questions))) }
        }
    }
}

fn table(analysis: &Analysis, questions: &[usize]) -> Markup {
    let title = |index: usize| excerpt(&analysis.questions[index].prompt, 140);
    html! {
        table.grid {
            thead { tr {
                th { "Player" }
                @for &it in questions { th { a href={ "#q" (it + 1) } title=(title(it)) { (it + 1) } } }
            } }
            tbody { @for player in &analysis.players {
                tr {
                    th scope="row" { bdi { (player.name) } }
                    @for mark in questions.iter().map(|&it| player.marks[it]) {
                        td class=(class(mark)) { (mark.symbol()) }
                    }
                }
            } }
        }
    }
}

fn class(mark: Mark) -> &'static str {
    match mark {
        Mark::Unseen => "unseen",
        Mark::Right => "right",
        Mark::Learnt => "learnt",
        Mark::Wrong => "wrong",
    }
}
