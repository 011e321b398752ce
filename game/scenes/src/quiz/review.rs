//! Going over the questions missed in this run, each with the response that the player gave.

use pokelenny_pack::Picture;
use pokelenny_words::tr;

use super::question::{Deed, QuestionPanel, Stand};
use crate::game::Game;
use crate::screen::{Next, Screen};
use crate::ui::{Block, Card, Layout, Style, Ui, color};

pub(super) struct Review {
    /// Each question, with the name of whoever asked it.
    missed: Vec<(String, QuestionPanel)>,
    page: usize,
}

impl Review {
    pub(super) fn new(game: &Game) -> Self {
        let find = |id: &String| {
            game.pack.opponents().find_map(|(_, opponent)| {
                let body = opponent.questions.iter().find(|question| question.id == *id)?.body().into_owned();
                let miss = game.run.miss(id);
                let deal = miss.map_or_else(|| body.task.deal(|_| {}), |it| it.deal.clone());
                let panel = QuestionPanel::new(body, &deal, miss.map(|it| &it.response), Stand::Reviewed);
                Some((opponent.name.clone(), panel))
            })
        };
        Self { missed: game.run.statistics().missed.iter().filter_map(find).collect(), page: 0 }
    }
}

impl Screen for Review {
    fn name(&self, _game: &Game) -> &'static str {
        "Review"
    }

    fn frame(&mut self, ui: &mut Ui, _game: &mut Game) -> Next {
        let count = self.missed.len();
        let Some((asker, question)) = self.missed.get_mut(self.page) else {
            let blocks = vec![
                Block::Heading(tr!("review-none").to_owned()),
                Block::Note(tr!("review-none-note").to_owned()),
            ];
            return Next::pop_if(Card::new(blocks, &[tr!("close")]).show(ui).is_some() || ui.cancelled());
        };
        // One size for every page keeps the buttons under the pointer.
        let panel = ui.screen.centered((ui.screen.w - 8.0).min(900.0), (ui.screen.h - 8.0).min(760.0));
        ui.dim();
        ui.panel(Picture::PanelDark, panel);
        let mut rest = panel.inset(ui.margin(18.0));
        let header = rest.cut_top(if ui.is_short() { 22.0 } else { 48.0 });
        let [title, note] = [0, 1]
            .map(|at| if ui.is_short() { header.cell(2, 1, 8.0, at) } else { header.cell(1, 2, 0.0, at) });
        let heading = tr!("review-heading", number = self.page + 1, count);
        ui.heading(|ui| ui.label(&heading, Style::new(21.0, color::GOLD).bold().centered(), title));
        ui.brief(&tr!("review-asker", name = **asker), Style::new(15.0, color::MIST).centered(), note);
        rest.cut_top(if ui.is_short() { 4.0 } else { 10.0 });
        let buttons = rest.cut_bottom(44.0).centered(rest.w.min(660.0), 44.0);
        rest.cut_bottom(10.0);
        let fit = question.fit(ui, rest.w, |it| it.with_feedback <= rest.h);
        if let Some(Deed::Enlarge(viewer)) = question.draw(ui, fit, rest) {
            return Next::push(viewer);
        }
        let [back, close, forward] = [0, 1, 2].map(|at| buttons.cell(3, 1, 8.0, at));
        for (label, step, rect) in [(tr!("next"), 1, forward), (tr!("previous"), count - 1, back)] {
            if count > 1 && ui.page_button(label, rect == forward, rect) {
                (self.page, ui.focus.scroll) = ((self.page + step) % count, 0.0);
            }
        }
        Next::pop_if(ui.button(tr!("close"), close) || ui.cancelled())
    }
}
