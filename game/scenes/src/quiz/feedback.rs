//! The one place where the run's events become sound, sparks and floating numbers.

use macroquad::prelude::*;
use pokelenny_pack::{Picture, Sound};
use pokelenny_rules::quiz::{Event, Phase, Reward, Run};
use pokelenny_words::tr;

use super::stage::{Motion, Stage};
use crate::ui::{Effects, Ui, color};

pub(super) fn react(ui: &mut Ui, run: &Run, event: Event, stage: &mut Stage, effects: &mut Effects) {
    let [player, opponent] = stage.chests;
    // Numbers rise beside the player where there is room, and otherwise from their knees.
    let player = player
        + match (ui.is_short(), ui.is_narrow()) {
            (true, _) => Vec2::ZERO,
            (_, true) => vec2(0.0, 70.0),
            _ => vec2(-135.0, 75.0),
        };
    let is_bonus = run.round().is_some_and(|(_, round, _)| round.bonus);
    effects.clear_numbers();
    match event {
        Event::Encounter if run.boss_encountered().is_some() => ui.play(Sound::Boss),
        Event::Encounter => ui.play(Sound::Transition),
        Event::Answered { correct: true, bonus, reward } => {
            ui.play(Sound::Right);
            ui.play(if bonus { Sound::Heal } else { Sound::Hit });
            stage.start(Motion::PlayerStrikes);
            effects.burst(opponent, if bonus { 48 } else { 14 }, color::GOLD, Picture::Star);
            float_reward(effects, player, reward);
        }
        Event::Answered { correct: false, .. } => {
            ui.play(Sound::Wrong);
            stage.start(Motion::OpponentStrikes);
            effects.shake(9.0);
            effects.flash(color::RED.with_alpha(0.3));
            if let hp @ 1.. = run.pack().quiz.wrong_answer_hp {
                effects.float(tr!("loss-hp", hp), player, color::RED);
            }
        }
        Event::Entered(Phase::Result(outcome)) if outcome.defeated => {
            ui.play(if outcome.perfect { Sound::Perfect } else { Sound::Capture });
            stage.start(Motion::Capture);
            effects.burst(opponent, 36, color::PAPER, Picture::Sparkle);
            if outcome.perfect {
                effects.flash(color::PAPER.with_alpha(0.5));
                confetti(ui, effects);
                float_reward(effects, player, outcome.reward);
            }
        }
        Event::Entered(Phase::Duel) => ui.play(Sound::Boss),
        Event::Entered(Phase::Duelled(outcome)) if outcome.defeated => {
            ui.play(Sound::Capture);
            confetti(ui, effects);
        }
        Event::Entered(Phase::Result(_) | Phase::Duelled(_) | Phase::Fallen) => ui.play(Sound::Retreat),
        Event::Entered(Phase::Cleared(_)) => ui.play(Sound::Heal),
        Event::Entered(phase @ (Phase::LevelUp | Phase::Victory)) => {
            ui.play(if phase == Phase::LevelUp { Sound::LevelUp } else { Sound::Victory });
            confetti(ui, effects);
        }
        Event::Entered(Phase::GameOver) => ui.play(Sound::GameOver),
        _ => {}
    }
    if is_bonus && run.phase() == Phase::Asking {
        ui.play(Sound::Bonus);
        effects.flash(color::GOLD.with_alpha(0.5));
        effects.burst(vec2(ui.screen.center().x, ui.screen.h * 0.4), 40, color::GOLD, Picture::Sparkle);
    }
}

fn float_reward(effects: &mut Effects, at: Vec2, reward: Reward) {
    if reward.xp > 0 {
        effects.float(tr!("gain-xp", xp = reward.xp), at, color::GOLD);
    }
    if reward.hp > 0 {
        effects.float(tr!("gain-hp", hp = reward.hp), at + vec2(0.0, 40.0), color::PAPER);
    }
}

fn confetti(ui: &Ui, effects: &mut Effects) {
    for (x, shade) in [(0.2, color::SKY), (0.5, color::GOLD), (0.8, color::RED)] {
        effects.burst(ui.screen.size() * vec2(x, 0.22), 30, shade, Picture::Star);
    }
}
