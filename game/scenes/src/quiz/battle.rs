//! The battle screen: the stage above, and the question or the result below.

use macroquad::prelude::*;
use pokelenny_pack::{Opponent, Picture};
use pokelenny_rules::quiz::{Command, Outcome, Reward, Run};

use super::bout::Bout;
use super::hud::PLATE_HEIGHT;
use super::intent::Intent;
use super::pause::Pause;
use super::question::QuestionPanel;
use super::stage::Stage;
use crate::screen::Next;
use crate::ui::{Block, Layout, Style, Ui, color};

const PADDING: f32 = 20.0;
/// Lines longer than this are hard to follow.
const WIDEST_TEXT: f32 = 1000.0;

pub(super) struct Battle {
    pub(super) stage: Stage,
}

impl Battle {
    pub(super) fn new(run: &Run) -> Self {
        Self { stage: Stage::new(run) }
    }

    /// Draws the battle with its figures moved by `shake`.
    pub(super) fn frame(&mut self, ui: &mut Ui, bout: &Bout, shake: Vec2) -> Intent {
        let width = (ui.screen.w - 2.0 * PADDING).min(WIDEST_TEXT);
        let (least, most) = (if ui.is_narrow() { 270.0 } else { 215.0 }, ui.screen.h * 0.5);
        // A narrow stage has no room for the Continue button, so that goes below the question.
        let footer = if ui.is_narrow() { 50.0 } else { 0.0 };
        let room = ui.screen.h - footer - 2.0 * PADDING;
        let question = QuestionPanel::fit(ui, bout, width, room - least);
        let wanted = (room - question.height()).clamp(least, most);
        let mut panel = ui.screen;
        let stage = panel.cut_top(self.stage.resize(ui, wanted));
        self.stage.draw(ui, bout, stage, shake);
        ui.fill(panel, color::NIGHT);
        let frame = match (bout.bonus, bout.outcome) {
            (Some(_), _) | (_, Some(Outcome { perfect: true, .. })) => Picture::PanelGold,
            (_, Some(_)) => Picture::Panel,
            _ => Picture::PanelDark,
        };
        ui.panel(frame, panel);
        round_tab(ui, bout, stage);
        let mut inner = panel.centered(width, panel.h - 2.0 * PADDING);
        let footer = inner.cut_bottom(footer).offset(vec2(0.0, 6.0));
        let picked = match bout.outcome {
            Some(outcome) => {
                let blocks = result(bout, outcome);
                let width = inner.w.min(720.0);
                let height = ui.blocks_height(&blocks, width);
                ui.scrolled(inner.centered(width, height.min(inner.h)), height, |ui, rect| {
                    ui.blocks(&blocks, rect)
                });
                None
            }
            None => question.draw(ui, bout, inner),
        };
        if ui.icon_button(Picture::Pause, Rect::new(8.0, PLATE_HEIGHT + 14.0, 42.0, 42.0)) {
            return Intent::Go(Next::push(Pause));
        }
        if bout.picked.is_some() {
            let corner = Rect::new(stage.right() - 168.0, stage.bottom() - 52.0, 160.0, 46.0);
            let button = if ui.is_narrow() { footer } else { corner };
            return Intent::proceed_if(ui.button("Continue", button));
        }
        picked.map_or(Intent::None, |position| Intent::Command(Command::Answer(position)))
    }
}

/// The tab between stage and question, with a slot for each round.
fn round_tab(ui: &mut Ui, bout: &Bout, stage: Rect) {
    let rounds = bout.verdicts.len();
    let width = (32.0 * rounds as f32).min(150.0);
    let tab = Rect { y: stage.bottom() - 44.0, ..stage.centered(width + 18.0, 50.0) };
    ui.panel(Picture::PanelDark, tab);
    for (index, verdict) in bout.verdicts.iter().enumerate() {
        let slot = tab.centered(width - 4.0, 28.0).cell(rounds, 1, 4.0, index);
        let is_current = index == bout.round && verdict.is_none();
        ui.fill(slot, if is_current { color::GOLD } else { color::NAVY });
        let digit = Style::new(16.0, if is_current { color::INK } else { color::MIST }).bold().centered();
        match verdict {
            Some(right) => ui.icon(if *right { Picture::Check } else { Picture::Cross }, slot.center(), 22.0),
            None => ui.label(&(index + 1).to_string(), digit, slot),
        }
    }
}

fn result(bout: &Bout, outcome: Outcome) -> Vec<Block> {
    let Opponent { name, parting, .. } = bout.opponent;
    let score = format!("{} of {} right.", bout.right_answers(), bout.verdicts.len());
    if !outcome.defeated {
        let needed = bout.run.pack().quiz.right_answers_to_win;
        return vec![
            Block::Headline("Not this time".to_owned(), color::SKY),
            Block::Heading(format!("{score} It takes {needed} to win.")),
            Block::Note(format!("{name} stays put, and you can try again whenever you like.")),
        ];
    }
    let Reward { xp, hp } = outcome.reward;
    let healed = if hp > 0 { format!(", +{hp} HP") } else { String::new() };
    let (headline, shade, prize) = match outcome.perfect {
        true => ("PERFECT KILL!", color::GOLD, format!(" +{xp} XP{healed}")),
        false => ("You win!", color::GREEN, String::new()),
    };
    let mut blocks = vec![
        Block::Headline(headline.to_owned(), shade),
        Block::Heading(format!("{name} joins your Collection!")),
    ];
    blocks.extend((!parting.is_empty()).then(|| Block::Quote(format!("“{parting}”"))));
    blocks.push(Block::Heading(score + &prize));
    blocks
}
