//! How the class did on one question, and agreeing with an answer that it gave.

use egui::{RichText, Sense, Ui, WidgetType, vec2};
use pokelenny_pack::{Kind, Task};
use pokelenny_pipeline::analysis::{Answer, QuestionFigures, accepting};
use pokelenny_pipeline::project::OpponentFile;

use super::pieces::{cells, paint_bar, paint_text};
use crate::document::Document;
use crate::{theme, widgets};

/// Rarer answers are behind a click.
const SHOWN: usize = 5;

/// A box for the form of the question `id`, if anybody has answered that.
pub(crate) fn show(ui: &mut Ui, document: &mut Document, id: &str) {
    let Some(findings) = document.results.findings() else { return };
    let analysis = &findings.analysis;
    let Some(index) = analysis.questions.iter().position(|it| it.id == id) else { return };
    let question = &analysis.questions[index];
    let doubt = analysis.advice.doubtful_keys.iter().find(|it| it.question == index);
    widgets::callout(ui, if doubt.is_some() { theme::AMBER } else { theme::BLUE }, |ui| {
        ui.spacing_mut().item_spacing.y = 3.0;
        ui.spacing_mut().interact_size.y = 20.0;
        ui.spacing_mut().button_padding = vec2(8.0, 1.0);
        let score = question.score;
        let heading = format!("The class: {} of {} right at first try", score.right_first, score.answered);
        let heading = egui::CollapsingHeader::new(RichText::new(heading).font(theme::bold(13.0)));
        heading.id_salt("class").default_open(true).show_unindented(ui, |ui| {
            let (common, rare) = question.answers.split_at(question.answers.len().min(SHOWN));
            common.iter().for_each(|it| answer(ui, document, question, it));
            if !rare.is_empty() {
                egui::CollapsingHeader::new(format!("{} more", rare.len())).id_salt(id).show_unindented(
                    ui,
                    |ui| {
                        rare.iter().take(200).for_each(|it| answer(ui, document, question, it));
                    },
                );
            }
            if let Some(remark) =
                doubt.map(|it| it.reason(analysis)).or(question.tells_apart().map(|it| format!("{it}.")))
            {
                widgets::hint(ui, remark);
            }
        });
    });
}

fn answer(ui: &mut Ui, document: &mut Document, question: &QuestionFigures, answer: &Answer) {
    const BUTTON: f32 = 132.0;
    ui.horizontal(|ui| {
        let (rect, row) = ui.allocate_exact_size(vec2(ui.available_width() - BUTTON, 20.0), Sense::hover());
        let [text, bar, number] = cells(rect, [0.6, 0.27, 0.13]);
        let (sign, color) = if answer.right { ("✔", theme::GREEN) } else { ("✖", theme::RED) };
        paint_text(ui, text, &format!("{sign} {}", answer.text));
        paint_bar(ui, bar, f64::from(answer.first_tries) / f64::from(question.score.answered.max(1)), color);
        paint_text(ui, number, &answer.first_tries.to_string());
        let tip = format!("{}: {} at first try, {} in all", answer.text, answer.first_tries, answer.times);
        widgets::named(row, WidgetType::Label, &tip).on_hover_text(tip);
        accept_button(ui, document, question, answer);
    });
}

/// The button that makes `answer` right, if a key can say that. The past is regraded by it.
pub(super) fn accept_button(
    ui: &mut Ui,
    document: &mut Document,
    question: &QuestionFigures,
    answer: &Answer,
) {
    let Some((opponent, index, task)) = mended(document, question, answer) else { return };
    let (name, label) = match task.kind() {
        Kind::Typed | Kind::Gaps => ("Accept it", "accept the answer"),
        _ => ("Make it the key", "change the key"),
    };
    if widgets::named(ui.button(name), WidgetType::Button, &format!("{name}: {}", answer.text)).clicked() {
        let write = |it: &mut OpponentFile| {
            let mut body = it.questions[index].body();
            body.task = task;
            it.questions[index].set_body(body);
        };
        if document.edit(label, |project| project.edit_opponent(&opponent, write)).is_some() {
            document.tell(
                "The class is graded again by the new key. Hand the game out again to change it for players.",
            );
        }
    }
}

/// Who asks the question, its index among theirs, and its task with `answer` right.
fn mended(document: &Document, question: &QuestionFigures, answer: &Answer) -> Option<(String, usize, Task)> {
    document.project().opponents().filter(|_| !answer.right).find_map(|opponent| {
        let index = opponent.questions.iter().position(|it| it.id == question.id)?;
        Some((opponent.id.clone(), index, accepting(&opponent.questions[index].body().task, &answer.parts)?))
    })
}
