//! The battle screen: the stage above, and the question or the result below.

use macroquad::prelude::*;
use pokelenny_pack::{Opponent, Picture};
use pokelenny_rules::quiz::{Action, Outcome, Refusal, Reward, Run};
use pokelenny_words::tr;

use super::bout::Bout;
use super::footer::{self, BUTTON, FOOTER};
use super::intent::Intent;
use super::pause::Pause;
use super::plan::{Plan, least_stage, padding, side_stage, text_width};
use super::question::{Deed, QuestionPanel, Stand};
use super::stage::Stage;
use super::trim;
use crate::screen::Next;
use crate::ui::{Block, Layout, Ui, color};

pub(super) struct Battle {
    pub(super) stage: Stage,
    /// Why the last response was not taken, until it is changed.
    pub(super) refusal: Option<String>,
    question: Option<QuestionPanel>,
    plan: Option<Plan>,
    /// The letters to offer as buttons.
    letters: Vec<char>,
}

impl Battle {
    pub(super) fn new(run: &Run) -> Self {
        let letters = run.pack().special_letters();
        Self { stage: Stage::new(run), refusal: None, question: None, plan: None, letters }
    }

    /// Leaves the question as it stood, for its feedback or for the next.
    pub(super) fn move_on(&mut self) {
        (self.question, self.refusal) = (None, None);
    }

    /// Draws the battle with its figures moved by `shake`.
    pub(super) fn frame(&mut self, ui: &mut Ui, bout: &Bout, shake: Vec2) -> Intent {
        let mut question = self.question.take().unwrap_or_else(|| {
            let stand = if bout.is_answered() { Stand::Answered } else { Stand::Open };
            let mut panel =
                QuestionPanel::new(bout.question.body().into_owned(), bout.deal, bout.response, stand);
            (panel.bonus, panel.letters) = (bout.bonus, self.letters.clone());
            panel
        });
        let intent = self.draw(ui, bout, &mut question, shake);
        self.question = Some(question);
        intent
    }

    fn draw(&mut self, ui: &mut Ui, bout: &Bout, question: &mut QuestionPanel, shake: Vec2) -> Intent {
        let conditions = (bout.round, ui.visible(), ui.enlargement, ui.typing.wants_keys || ui.has_pad);
        let plan = self.plan.filter(|it| it.conditions == conditions);
        let plan = *self.plan.insert(plan.unwrap_or_else(|| Plan::new(ui, question, conditions)));
        let (least, mut panel) = (least_stage(ui), ui.visible());
        let wanted = if bout.outcome.is_some() { plan.stage.max(least) } else { plan.stage };
        let stage = match ui.is_short() {
            true => panel.cut_left(side_stage(ui)),
            false => panel.cut_top(self.stage.resize(ui, wanted, least)),
        };
        let has_stage = stage.size().min_element() > 0.0;
        if bout.outcome.is_none() {
            let (number, count) = (bout.round + 1, bout.verdicts.len());
            ui.entitle(&tr!("question-heading", number, count, name = bout.opponent.name));
        }
        if has_stage {
            self.stage.draw(ui, bout, stage, shake);
        }
        ui.fill(Rect { h: panel.h + ui.hidden, ..panel }, color::NIGHT);
        let frame = match (bout.bonus, bout.outcome) {
            (Some(_), _) | (_, Some(Outcome { perfect: true, .. })) => Picture::PanelGold,
            (_, Some(_)) => Picture::Panel,
            _ => Picture::PanelDark,
        };
        ui.panel(frame, panel);
        if has_stage && trim::show(ui, bout, stage) {
            return Intent::Go(Next::push(Pause));
        }
        let mut inner = panel.centered(text_width(ui), panel.h - 2.0 * padding(ui));
        // A question that scrolls has the room of the footer until a button needs it.
        let lends = !bout.is_answered() && !question.needs_confirming() && plan.fit.open > inner.h - FOOTER;
        let footer = (plan.has_footer && !lends).then(|| inner.cut_bottom(FOOTER).offset(vec2(0.0, 6.0)));
        let deed = match bout.outcome {
            Some(outcome) => {
                let blocks = result(bout, outcome);
                let width = inner.w.min(720.0);
                let height = ui.blocks_height(&blocks, width);
                ui.scrolled(inner.centered(width, height.min(inner.h)), height, |ui, rect| {
                    ui.blocks(&blocks, rect)
                });
                None
            }
            None => {
                let note = self
                    .refusal
                    .as_deref()
                    .or((bout.had_almost && !bout.is_answered()).then_some(tr!("refusal-almost")));
                // It goes beside the buttons where there is room, so that nothing moves.
                let beside = footer
                    .filter(|it| it.w > 4.0 * BUTTON)
                    .map(|it| Rect { w: it.w - 2.0 * BUTTON - 20.0, ..it });
                if let Some(note) = note {
                    footer::note(
                        ui,
                        note,
                        beside.unwrap_or_else(|| inner.cut_bottom(46.0).offset(vec2(0.0, 4.0))),
                    );
                }
                question.draw(ui, plan.fit, inner)
            }
        };
        if let Some(Deed::Enlarge(viewer)) = deed {
            return Intent::Go(Next::push(viewer));
        }
        if bout.is_answered() {
            let corner = Rect::new(stage.right() - 168.0, stage.bottom() - 52.0, 160.0, 46.0);
            let button = footer.map_or(corner, |it| footer::onward(ui, it));
            return Intent::proceed_if(ui.button(tr!("continue"), button));
        }
        let footer = footer.filter(|_| question.needs_confirming());
        let submits = footer.is_some_and(|it| footer::show(ui, question.is_typed(), it)) || deed.is_some();
        match question.response() {
            Some(response) if submits => Intent::Act(Action::Respond(response)),
            Some(response) if !ui.is_covered && bout.response != Some(&response) => {
                Intent::Act(Action::Draft(response))
            }
            None if submits => Intent::Refused(Refusal::Unfinished),
            _ => Intent::None,
        }
    }
}

fn result(bout: &Bout, outcome: Outcome) -> Vec<Block> {
    let (run, Opponent { name, parting, .. }) = (bout.run, &*bout.opponent);
    let (right, asked) = (bout.right_answers(), bout.verdicts.iter().flatten().count());
    if !outcome.defeated && bout.hits[0] >= run.hits_needed() {
        return vec![
            Block::Headline(tr!("result-nearly").to_owned(), color::SKY),
            Block::Heading(tr!("result-to-master", count = run.unmastered())),
            Block::Note(tr!("result-holds-out", name)),
        ];
    }
    if !outcome.defeated {
        let [right, needed] = bout.hits;
        let asked = run.encounter().map_or(asked, |it| it.rounds.iter().filter(|it| !it.is_back).count());
        return vec![
            Block::Headline(tr!("result-lost").to_owned(), color::SKY),
            Block::Heading(tr!("result-needed", right, asked, needed)),
            Block::Note(tr!("result-stays", name)),
        ];
    }
    let Reward { xp, hp } = outcome.reward;
    let healed = if hp > 0 { format!(" · {}", tr!("gain-hp", hp)) } else { String::new() };
    let (headline, shade, prize) = match outcome.perfect {
        true => (tr!("result-perfect"), color::GOLD, format!(" {}{healed}", tr!("gain-xp", xp))),
        false => (tr!("result-won"), color::GREEN, String::new()),
    };
    let news = match run.boss_encountered() {
        None => tr!("result-joins", name),
        Some(_) if run.map() + 1 < run.pack().maps.len() => tr!("result-gate", name),
        Some(_) => tr!("result-boss", name),
    };
    let mut blocks = vec![Block::Headline(headline.to_owned(), shade), Block::Heading(news)];
    blocks.extend((!parting.is_empty()).then(|| Block::Quote(tr!("quoted", text = parting))));
    blocks.push(Block::Heading(tr!("result-score", right, asked) + &prize));
    blocks
}
