//! The level-up modal, "Map cleared", a fall, the result of a duel, and the tutorial.

use macroquad::prelude::WHITE;
use pokelenny_pack::{Goal, Picture, Preset};
use pokelenny_rules::quiz::{Direction, Phase};
use pokelenny_words::tr;

use super::intent::Intent;
use super::review::Review;
use crate::game::Game;
use crate::screen::{Next, Screen};
use crate::ui::{Block, Card, Ui, color};

/// With more new opponents than this, the modal lists their names without their figures.
const LARGEST_LINE_UP: usize = 30;

pub(super) fn level_up(ui: &mut Ui, game: &mut Game) -> Intent {
    let (level, rules) = (game.run.level(), &game.pack.quiz);
    let map = &game.pack.maps[level as usize - 1];
    let (old, new) = (rules.rate(level - 1), rules.rate(level));
    let mut blocks = vec![
        Block::Headline(tr!("level-up", level), color::GOLD),
        Block::Heading(tr!("level-up-map", map = level, name = map.name)),
        Block::Rule,
    ];
    if new != old {
        blocks.push(Block::Item(Picture::Star, tr!("level-up-rate", old, new)));
    }
    if let Some((_, boss)) = game.run.boss(level as usize - 2) {
        blocks.push(Block::Item(Picture::Lock, tr!("level-up-boss", name = boss.name)));
    }
    blocks.push(Block::Item(Picture::Sword, tr!("level-up-opponents", count = map.opponents.len())));
    blocks.push(if map.opponents.len() <= LARGEST_LINE_UP {
        let stride = (ui.time * 4.0) as usize % 4;
        let line_up =
            map.opponents.iter().map(|it| (ui.walker(&it.look, Direction::South, stride), it.name.clone()));
        Block::Gallery(line_up.collect(), if ui.is_narrow() { 3 } else { 5 }, 56.0)
    } else {
        Block::Text(map.opponents.iter().map(|it| it.name.as_str()).collect::<Vec<_>>().join(", "))
    });
    let buttons = [tr!("continue")];
    let card = Card { frame: Picture::PanelGold, width: 660.0, ..Card::new(blocks, &buttons) };
    Intent::proceed_if(card.show(ui).is_some() || ui.cancelled())
}

pub(super) fn cleared(ui: &mut Ui, game: &mut Game) -> Intent {
    let Phase::Cleared(xp) = game.run.phase() else { return Intent::None };
    let blocks = vec![
        Block::Headline(tr!("cleared").to_owned(), color::GREEN),
        Block::Heading(tr!("gain-xp", xp)),
        Block::Note(tr!("cleared-note").to_owned()),
    ];
    Intent::proceed_if(Card::new(blocks, &[tr!("continue")]).show(ui).is_some() || ui.cancelled())
}

pub(super) fn fallen(ui: &mut Ui, game: &mut Game) -> Intent {
    let blocks = vec![
        Block::Headline(tr!("fallen").to_owned(), color::SKY),
        Block::Quote(tr!("fallen-back", place = game.pack.maps[game.run.map()].name)),
        Block::Rule,
        Block::Item(Picture::Heart, tr!("fallen-healed").to_owned()),
        Block::Item(Picture::Star, tr!("fallen-kept").to_owned()),
    ];
    match Card::new(blocks, &[tr!("continue"), tr!("pause-review")]).show(ui) {
        Some(1) => Intent::Go(Next::push(Review::new(game))),
        pressed => Intent::proceed_if(pressed.is_some() || ui.cancelled()),
    }
}

pub(super) fn duelled(ui: &mut Ui, game: &mut Game) -> Intent {
    let (Phase::Duelled(outcome), Some((duellist, _))) = (game.run.phase(), game.run.duel()) else {
        return Intent::None;
    };
    let (name, hp) = (&duellist.name, game.pack.quiz.wrong_answer_hp);
    let (frame, headline, shade) = match outcome.defeated {
        true => (Picture::PanelGold, tr!("result-won"), color::GREEN),
        false => (Picture::Panel, tr!("result-lost"), color::SKY),
    };
    let backdrop = ui.image(&game.pack.themes[game.pack.maps[game.run.map()].theme].backdrop);
    let mut blocks = vec![Block::Headline(headline.to_owned(), shade)];
    blocks.extend(duellist.look.as_ref().map(|look| Block::Scene {
        backdrop,
        figure: ui.figure(look),
        tint: WHITE,
    }));
    if outcome.defeated {
        blocks.push(Block::Heading(tr!("gain-xp", xp = outcome.reward.xp)));
        blocks.extend(
            (!duellist.parting.is_empty()).then(|| Block::Quote(tr!("quoted", text = duellist.parting))),
        );
    } else {
        blocks.extend((hp > 0).then(|| Block::Heading(tr!("loss-hp", hp))));
        blocks.push(Block::Note(tr!("result-stays", name)));
    }
    let pressed = Card { frame, width: 480.0, ..Card::new(blocks, &[tr!("continue")]) }.show(ui);
    Intent::proceed_if(pressed.is_some() || ui.cancelled())
}

pub(super) fn first_tutorial(ui: &mut Ui, game: &mut Game) -> Intent {
    if tutorial(ui, game) {
        game.save.seen_quiz_tutorial = true;
        game.store();
    }
    Intent::None
}

/// Returns whether it was dismissed.
fn tutorial(ui: &mut Ui, game: &Game) -> bool {
    let rules = &game.pack.quiz;
    let (asked, needed) = (rules.questions_per_encounter, rules.right_answers_to_win);
    let preset = game.run.preset();
    let miss = match rules.wrong_answer_hp {
        0 => tr!("tutorial-miss-free").to_owned(),
        hp if preset.forgives() => tr!("tutorial-miss-forgiven", hp),
        hp => tr!("tutorial-miss", hp),
    };
    let goal = match rules.goal_under(preset) {
        _ if preset == Preset::Mastery => tr!("tutorial-goal-mastery"),
        _ if game.pack.maps.len() == 1 => tr!("tutorial-goal-one-map"),
        Goal::LastMap => tr!("tutorial-goal-last-map"),
        Goal::EveryOpponent => tr!("tutorial-goal-everybody"),
    };
    let somebody = ui.walker(&game.pack.maps[0].opponents[0].look, Direction::South, 0);
    let steps = vec![
        (somebody, tr!("tutorial-walk").to_owned()),
        (ui.picture(Picture::Sword), tr!("tutorial-win", needed, asked)),
        (ui.picture(Picture::Heart), miss),
    ];
    let blocks = vec![
        Block::Headline(tr!("how-to-play").to_owned(), color::GOLD),
        Block::Gallery(steps, 3, 74.0),
        Block::Rule,
        Block::Heading(goal.to_owned()),
        Block::Note(tr!("tutorial-keys").to_owned()),
    ];
    Card { width: 640.0, ..Card::new(blocks, &[tr!("tutorial-go")]) }.show(ui).is_some() || ui.cancelled()
}

/// The tutorial, from the pause menu.
pub(super) struct Help;

impl Screen for Help {
    fn name(&self, _game: &Game) -> &'static str {
        "How to play"
    }

    fn frame(&mut self, ui: &mut Ui, game: &mut Game) -> Next {
        Next::pop_if(tutorial(ui, game))
    }
}
