//! The way through the screens of things, of players and of a class.

#[path = "../../../tests/all/furnished.rs"]
mod furnished;

use macroquad::prelude::KeyCode;
use pokelenny_pack::{Preset, ThingKind};
use pokelenny_rules::quiz::{Command, Phase};
use pokelenny_rules::reaper;
use pokelenny_words::tr;

use self::furnished::furnished;
use super::playing::{NAME, play_until, start};
use super::visitor::{Phone, Visitor};
use crate::player::{Classroom, Standing};
use crate::players::Players;
use crate::quiz::Quiz;
use crate::screen::Next;

/// Walks up to the thing of `kind` by the rules, and meets it on the screen.
fn meet(visitor: &mut Visitor, kind: ThingKind) {
    let game = &mut visitor.app.game;
    let place = game.run.things(0).find(|(_, it)| it.kind == kind).unwrap().1.place;
    game.run
        .route(|pos| pos == place)
        .unwrap()
        .into_iter()
        .for_each(|it| _ = game.run.apply(Command::Step(it)));
    let quiz = Quiz::new(game).facing(game, place);
    visitor.app.go(Next::play(quiz));
    visitor.wait();
    visitor.key(KeyCode::Enter);
}

pub(super) fn things(visitor: &mut Visitor) {
    start(visitor, furnished(&visitor.plan.pack));
    meet(visitor, ThingKind::Guide);
    visitor.go_on_to("Overworld");
    visitor.peek(tr!("places"));
    visitor.press(tr!("pause"));
    visitor.peek(tr!("lessons"));
    meet(visitor, ThingKind::Boss);
    meet(visitor, ThingKind::Duellist);
    visitor.go_on_to("Reaper turn");
    let run = &mut visitor.app.game.run;
    while run.fight(reaper::Command::Strike).is_ok() {
        drop(run.fight(reaper::Command::Deal));
    }
    play_until(visitor, true, |it| matches!(it, Phase::Duelled(_)));
    play_until(visitor, false, |it| it == Phase::Fallen);
    play_until(visitor, true, |it| it == Phase::LevelUp);
    play_until(visitor, true, |it| it == Phase::Walking);
    meet(visitor, ThingKind::Boss);
    play_until(visitor, true, |it| matches!(it, Phase::Result(_)));

    let mut pack = furnished(&visitor.plan.pack);
    pack.quiz.preset = Preset::Mastery;
    pack.maps.truncate(1);
    pack.maps[0].things.clear();
    start(visitor, pack);
    play_until(visitor, true, |it| matches!(it, Phase::Result(_)));
}

pub(super) fn players(visitor: &mut Visitor) {
    start(visitor, visitor.plan.pack.clone());
    for name in ["Ali", "Bo", "Chandra Mukhopadhyay", "Dee", "Eve", &NAME[..5]] {
        visitor.app.game.name_player(name, true).unwrap();
        visitor.app.game.start_quiz();
    }
    visitor.app.go(Next::play(Players::default()));
    visitor.look();
    visitor.press(tr!("players-mine"));
    visitor.peek(tr!("player-figure"));
    visitor.press(tr!("player-remove"));
}

pub(super) fn class(visitor: &mut Visitor) {
    start(visitor, visitor.plan.pack.clone());
    let rows = Vec::from_iter((1..=10).map(|place| Standing {
        place,
        name: NAME.to_owned(),
        score: 12_000 / place,
    }));
    let (code, places) = ("7K0M-1XQ2".to_owned(), [Some(14), None]);
    let class = Classroom {
        code,
        is_connected: false,
        solved: 412,
        goal: 960,
        quiz: rows.clone(),
        reaper: rows,
        places,
    };
    visitor.app.game.host = Box::new(Phone(Some(class)));
    play_until(visitor, true, |it| it == Phase::Walking);
    visitor.press(tr!("pause"));
    visitor.press(tr!("class-board"));
    visitor.press(tr!("class-board-reaper"));
}
