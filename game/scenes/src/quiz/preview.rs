//! The battle screen for one question, drawn into a texture for the editor.

use std::borrow::Cow;
use std::sync::Arc;

use macroquad::prelude::*;
use pokelenny_pack::{Opponent, Pack, Question};
use pokelenny_rules::quiz::Run;
use pokelenny_speaker::Speaker;
use pokelenny_words::tr;

use super::battle::Battle;
use super::bout::Bout;
use crate::gpu;
use crate::ui::Ui;

/// Draws questions as a player will see them.
pub struct QuestionPreview {
    pack: Arc<Pack>,
    ui: Ui,
    target: Option<RenderTarget>,
}

impl QuestionPreview {
    /// A preview with the art, font and rules of `pack`, which has passed [`Pack::verify`].
    pub fn new(pack: Arc<Pack>) -> Self {
        Self { ui: Ui::new(Arc::clone(&pack), Speaker::silent()), pack, target: None }
    }

    /// Draws with `pack` from now on. It is where a question's pictures, formulas and fonts are looked up.
    pub fn set_pack(&mut self, pack: Arc<Pack>) {
        self.ui.set_pack(&pack);
        self.pack = pack;
    }

    /// Draws `opponent` asking `question`, of any kind, on the map with this index, or with `answered` its feedback.
    /// Neither has to be in the pack, or finished. The texture has `size` pixels; its first row is the top.
    pub fn render(
        &mut self,
        map: usize,
        opponent: &Opponent,
        question: &Question,
        answered: bool,
        size: Vec2,
    ) -> Texture2D {
        let run = Run::starting_at(Arc::clone(&self.pack), tr!("name-default"), map, None, 0);
        let task = &question.body().task;
        let deal = task.deal(|_| {});
        let key = answered.then(|| task.key(&deal));
        let mut verdicts = vec![None; self.pack.quiz.questions_per_encounter as usize];
        verdicts[0] = answered.then_some(true);
        let bout = Bout {
            run: &run,
            opponent: Cow::Borrowed(opponent),
            question,
            deal: &deal,
            response: key.as_ref(),
            had_almost: false,
            bonus: None,
            verdicts,
            hits: [answered.into(), self.pack.quiz.right_answers_to_win as usize],
            is_back: false,
            round: 0,
            outcome: None,
        };
        let target = gpu::sized_target(&mut self.target, size);
        self.ui.settings.reduced_motion = true;
        self.ui.offscreen(&target, |ui| {
            ui.focus.current = None;
            Battle::new(&run).frame(ui, &bout, Vec2::ZERO);
        });
        gpu::release();
        target.texture
    }
}
