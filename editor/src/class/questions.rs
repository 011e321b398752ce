//! The page of questions, the hardest first.

use egui::{Id, Ui, vec2};
use pokelenny_pipeline::analysis::Analysis;

use super::pieces::{ROW, cells, headings, open, paint_share, paint_text, rows};
use crate::document::Document;
use crate::widgets;

const COLUMNS: [f32; 6] = [0.36, 0.12, 0.07, 0.13, 0.13, 0.19];

pub(super) fn show(ui: &mut Ui, document: &mut Document, analysis: &Analysis) {
    let names = [
        "Question, the hardest first",
        "Topic",
        "Players",
        "At first try",
        "In the end",
        "Commonest mistake",
    ];
    headings(ui, COLUMNS, names);
    let order = analysis.hardest_first();
    rows(ui, "questions", order.len(), |ui, row| {
        let question = &analysis.questions[order[row]];
        let response = widgets::list_row(ui, Id::new(("answered", row)), &question.prompt, ROW, false);
        let [prompt, topic, players, first, last, mistake] =
            cells(response.rect.shrink2(vec2(6.0, 0.0)), COLUMNS);
        let sign = if analysis.advice.doubts(order[row]) { "⚠ " } else { "" };
        paint_text(ui, prompt, &format!("{sign}{}", question.prompt));
        paint_text(ui, topic, &question.topic);
        paint_text(ui, players, &question.score.answered.to_string());
        paint_share(ui, first, question.score.first_try());
        paint_share(ui, last, question.score.in_the_end());
        if let Some(wrong) = question.answers.iter().find(|it| !it.right && it.first_tries > 0) {
            paint_text(ui, mistake, &format!("{} said “{}”", wrong.first_tries, wrong.text));
        }
        if response.on_hover_text(format!("{:.400}", question.prompt)).clicked() {
            open(document, question);
        }
    });
}
