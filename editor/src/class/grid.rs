//! The grid of players by questions. Only the cells in view are painted.

use egui::{Align2, Color32, FontId, Rect, ScrollArea, Sense, Ui, Vec2, vec2};
use pokelenny_pipeline::analysis::{Analysis, Mark};

use super::pieces::{open, paint_text};
use crate::document::Document;
use crate::{theme, widgets};

const CELL: f32 = 22.0;
/// The room for the names and for the questions' numbers, which stay in view.
const MARGIN: Vec2 = vec2(160.0, CELL);

fn color(mark: Mark) -> Color32 {
    match mark {
        Mark::Unseen => theme::MUTED,
        Mark::Right => theme::GREEN,
        Mark::Learnt => theme::AMBER,
        Mark::Wrong => theme::RED,
    }
}

pub(super) fn show(ui: &mut Ui, document: &mut Document, analysis: &Analysis) {
    ui.horizontal(|ui| {
        for mark in [Mark::Right, Mark::Learnt, Mark::Wrong] {
            widgets::badge(ui, &format!("{} {}", mark.symbol(), mark.meaning()), color(mark));
        }
        widgets::hint(ui, "Each column is a question, in the game's order. Click one to open it.");
    });
    let size = vec2(analysis.questions.len() as f32, analysis.players.len() as f32) * CELL;
    ScrollArea::both().id_salt("grid").auto_shrink(false).show_viewport(ui, |ui, view| {
        let (whole, response) = ui.allocate_exact_size(MARGIN + size, Sense::click());
        let (origin, seen) = (whole.min + MARGIN, view.translate(whole.min.to_vec2()));
        paint(ui, analysis, origin, seen);
        let pointed =
            response.hover_pos().filter(|it| it.x >= seen.left() + MARGIN.x).map(|it| (it - origin) / CELL);
        let Some((at, question)) = pointed.and_then(|at| Some((at, analysis.questions.get(at.x as usize)?)))
        else {
            return;
        };
        let player = analysis.players.get(at.y as usize).filter(|_| at.y * CELL >= view.top());
        let how = player.map_or_else(
            || question.verdict(),
            |it| format!("{}: {}", it.name, it.marks[at.x as usize].meaning()),
        );
        if response.on_hover_text_at_pointer(format!("{:.300}\n{how}", question.prompt)).clicked() {
            open(document, question);
        }
    });
}

/// `origin` is the corner of the first cell, and `seen` what is in view.
fn paint(ui: &Ui, analysis: &Analysis, origin: egui::Pos2, seen: Rect) {
    let [first, last] = [seen.min + MARGIN, seen.max].map(|it| (it - origin) / CELL);
    let columns = first.x as usize..(last.x as usize + 1).min(analysis.questions.len());
    let rows = first.y as usize..(last.y as usize + 1).min(analysis.players.len());
    let cell = |column: usize, row: usize| {
        Rect::from_min_size(origin + vec2(column as f32, row as f32) * CELL, Vec2::splat(CELL))
    };
    let painter = ui.painter();
    for (column, row) in rows.clone().flat_map(|row| columns.clone().map(move |column| (column, row))) {
        let (mark, rect) = (analysis.players[row].marks[column], cell(column, row).shrink(1.0));
        // What is still wrong is filled in, so that it stands out with or without colour.
        let (fill, ink) = match mark {
            Mark::Unseen => (theme::DESK, theme::MUTED),
            Mark::Wrong => (color(mark), Color32::WHITE),
            _ => (theme::wash(color(mark)), color(mark)),
        };
        painter.rect_filled(rect, 3, fill);
        painter.text(rect.center(), Align2::CENTER_CENTER, mark.symbol(), theme::bold(12.0), ink);
    }
    let (top, left) = (seen.with_max_y(seen.top() + MARGIN.y), seen.with_max_x(seen.left() + MARGIN.x));
    painter.rect_filled(left, 0, theme::PAPER);
    for row in rows {
        let rect = Rect::from_x_y_ranges(left.left()..=left.right() - 8.0, cell(0, row).y_range());
        paint_text(ui, rect, &analysis.players[row].name);
    }
    painter.rect_filled(top, 0, theme::PAPER);
    for column in columns.filter(|&it| cell(it, 0).center().x > left.right()) {
        let at = egui::pos2(cell(column, 0).center().x, top.center().y);
        painter.text(at, Align2::CENTER_CENTER, column + 1, FontId::proportional(10.5), theme::MUTED);
    }
}
