//! The level-up modal, "Map cleared", and the tutorial.

use pokelenny_pack::{Goal, Picture};
use pokelenny_rules::quiz::{Direction, Phase};
use pokelenny_words::tr;

use super::intent::Intent;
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
    let goal = match rules.goal {
        _ if game.pack.maps.len() == 1 => tr!("tutorial-goal-one-map"),
        Goal::LastMap => tr!("tutorial-goal-last-map"),
        Goal::EveryOpponent => tr!("tutorial-goal-everybody"),
    };
    let somebody = ui.walker(&game.pack.maps[0].opponents[0].look, Direction::South, 0);
    let steps = vec![
        (somebody, tr!("tutorial-walk").to_owned()),
        (ui.picture(Picture::Sword), tr!("tutorial-win", needed, asked)),
        (ui.picture(Picture::Heart), tr!("tutorial-miss", hp = rules.wrong_answer_hp)),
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
