//! The page that says what to do: which keys to check, what to teach again, and who needs help.

use egui::{RichText, ScrollArea, Ui};
use pokelenny_pipeline::analysis::{Analysis, Doubt, Lesson, percent};

use super::answers;
use super::pieces::{named_share, question_link, title};
use crate::document::{Document, Findings};
use crate::theme;
use crate::widgets::{self, Side};

/// Gives the index in the class of a player who was clicked.
pub(super) fn show(ui: &mut Ui, document: &mut Document, findings: &Findings) -> Option<usize> {
    let (analysis, mut clicked) = (&findings.analysis, None);
    ScrollArea::vertical().id_salt("advice").auto_shrink(false).show(ui, |ui| {
        widgets::split(ui, 0.58, |ui, side| match side {
            Side::Left => {
                if !analysis.advice.doubtful_keys.is_empty() {
                    widgets::card(ui, |ui| {
                        title(ui, "Check these keys first");
                        analysis.advice.doubtful_keys.iter().for_each(|it| doubt(ui, document, analysis, it));
                    });
                    ui.add_space(3.0);
                }
                widgets::card(ui, |ui| teach_again(ui, document, analysis));
            }
            Side::Right => {
                clicked = widgets::card(ui, |ui| need_help(ui, findings));
                if !analysis.topics.is_empty() {
                    ui.add_space(3.0);
                    widgets::card(ui, |ui| {
                        title(ui, "Right at first try, by topic");
                        analysis.topics.iter().for_each(|it| named_share(ui, &it.name, it.score.first_try()));
                    });
                }
            }
        });
    });
    clicked
}

fn doubt(ui: &mut Ui, document: &mut Document, analysis: &Analysis, doubt: &Doubt) {
    let question = &analysis.questions[doubt.question];
    widgets::callout(ui, theme::AMBER, |ui| {
        question_link(ui, document, question);
        ui.label(doubt.reason(analysis));
        answers::accept_button(ui, document, question, &question.answers[doubt.answer]);
    });
}

fn teach_again(ui: &mut Ui, document: &mut Document, analysis: &Analysis) {
    title(ui, "Teach again");
    if analysis.advice.teach_again.is_empty() {
        ui.label("Nothing stands out: the class got most of it right at first try.");
    }
    for (number, Lesson { topic, first_try, questions, .. }) in (1..).zip(&analysis.advice.teach_again) {
        ui.horizontal_top(|ui| {
            widgets::badge(ui, &format!("{number}"), theme::BLUE);
            ui.vertical(|ui| {
                ui.spacing_mut().item_spacing.y = 2.0;
                if let Some(topic) = topic {
                    let text = format!("{topic}: {} right at first try", percent(Some(*first_try)));
                    ui.label(RichText::new(text).font(theme::bold(14.0)));
                }
                for question in questions.iter().map(|&it| &analysis.questions[it]) {
                    question_link(ui, document, question);
                    widgets::hint(ui, question.verdict());
                    ui.add_space(3.0);
                }
            });
        });
    }
}

fn need_help(ui: &mut Ui, findings: &Findings) -> Option<usize> {
    let (analysis, mut clicked) = (&findings.analysis, None);
    title(ui, "Who needs help");
    if analysis.advice.need_help.is_empty() {
        ui.label("Nobody is far behind.");
    }
    ui.spacing_mut().item_spacing.y = 2.0;
    for struggle in &analysis.advice.need_help {
        let player = &analysis.players[struggle.player];
        clicked = clicked.or(ui.link(&player.name).clicked().then_some(player.index));
        widgets::hint(ui, struggle.reason(analysis));
        ui.add_space(3.0);
    }
    if let Some(player) = analysis.players.iter().find(|it| findings.names.get(&it.index) != Some(&it.name)) {
        ui.separator();
        let is_clicked =
            ui.link(format!("{} has another player's name: merge or rename them", player.name)).clicked();
        clicked = clicked.or(is_clicked.then_some(player.index));
    }
    clicked
}
