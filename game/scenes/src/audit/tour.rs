//! The way through every screen.

#[path = "../../../tests/all/seven_kinds.rs"]
#[expect(dead_code, reason = "the tour answers by itself")]
mod seven_kinds;

use macroquad::prelude::KeyCode;
use pokelenny_pack::{Illustration, RichText};
use pokelenny_rules::quiz::Phase;
use pokelenny_rules::reaper::{self, Rulebook};
use pokelenny_words::tr;

use super::company;
use super::playing::{NAME, play_until, start};
use super::visitor::{Findings, Plan, Visitor};
use crate::gpu;
use crate::menus::Notice;
use crate::screen::Next;
use crate::ui::Input;

pub(super) fn take(plan: Plan) -> Findings {
    let mut visitor = Visitor::new(plan);
    visitor.look();
    first_run(&mut visitor);
    reaper(&mut visitor);
    every_kind(&mut visitor, true);
    every_kind(&mut visitor, false);
    company::things(&mut visitor);
    company::players(&mut visitor);
    company::class(&mut visitor);
    visitor.findings
}

fn first_run(visitor: &mut Visitor) {
    visitor
        .app
        .go(Next::push(Notice::new(tr!("save-heading"), tr!("save-lost", file = "save.damaged-1.json"))));
    visitor.look();
    visitor.back();
    visitor.peek(tr!("settings"));
    visitor.press(tr!("new-run"));
    visitor.type_text(NAME);
    visitor.go_on_to("Overworld");
    visitor.press(tr!("places"));
    visitor.key(KeyCode::Enter);
    visitor.go_on_to("Question");
    visitor.press(tr!("pause"));
    visitor.peek(tr!("pause-review"));
    visitor.back();
    play_until(visitor, true, |it| matches!(it, Phase::Result(_)));
    play_until(visitor, true, |it| it == Phase::LevelUp);
    visitor.go_on_to("Overworld");
    visitor.press(tr!("collection"));
    visitor.peek("001");
    visitor.back();
    play_until(visitor, false, |it| it == Phase::Feedback);
    play_until(visitor, false, |it| matches!(it, Phase::Result(_)));
    play_until(visitor, false, |it| it == Phase::GameOver);
    visitor.peek(tr!("scores"));
    visitor.peek(tr!("new-run"));
    visitor.press(tr!("title-screen"));

    // A map that has too few opponents for the next level.
    let mut pack = visitor.plan.pack.clone();
    pack.maps[0].opponents.truncate(1);
    start(visitor, pack);
    play_until(visitor, true, |it| matches!(it, Phase::Cleared(_)));
    visitor.app.go(Next::Title);
    visitor.wait();
}

fn every_kind(visitor: &mut Visitor, rightly: bool) {
    let mut pack = visitor.plan.pack.clone();
    seven_kinds::fill(&mut pack);
    pack.maps[0].opponents.truncate(1);
    let picture = Illustration {
        width: 400,
        height: 300,
        bytes: gpu::png(400, 300, &[160; 400 * 300 * 4]).unwrap().into(),
    };
    pack.illustrations.insert("grey.png".to_owned(), picture);
    let question = &mut pack.maps[0].opponents[0].questions[1];
    let mut body = question.body().into_owned();
    body.prompt = RichText::from_markup(r#"Which are even?<img src="grey.png" alt="A grey rectangle">"#);
    body.explanation = RichText::literal("An even number can be shared between two, with none left over.");
    question.set_body(body);
    start(visitor, pack);
    for _ in 0..7 {
        play_until(visitor, rightly, |it| it == Phase::Asking);
        if visitor.app.ui.typing.is_under_way() && rightly {
            // A gamepad brings up the keys.
            visitor.send(Input { key: Some(KeyCode::PageUp), is_pad: true, ..Input::default() });
            visitor.look();
            visitor.send(Input { key: Some(KeyCode::PageUp), ..Input::default() });
            visitor.wait();
            visitor.press(tr!("answer-show-keys"));
            visitor.press(tr!("answer-hide-keys"));
        }
        visitor.send(Input { key: Some(KeyCode::F2), ..Input::default() });
        visitor.wait();
        if visitor.screen() == "Picture" {
            visitor.look();
        }
        play_until(visitor, rightly, |it| it == Phase::Feedback);
    }
    if rightly {
        play_until(visitor, true, |it| it == Phase::Victory);
    } else {
        visitor.press(tr!("pause"));
        visitor.press(tr!("pause-review"));
        visitor.press(tr!("next"));
    }
}

fn reaper(visitor: &mut Visitor) {
    visitor.press(tr!("reaper-mode"));
    visitor.press(tr!("lobby-new"));
    visitor.go_on_to("Reaper enemy");
    while visitor.screen() != "Reaper shop" {
        turn(visitor, 3);
    }
    visitor.press(tr!("pause"));
    visitor.press(tr!("title-screen"));
    visitor.press(tr!("reaper-mode"));
    visitor.key(KeyCode::Enter);
    visitor.go_on_to("Reaper enemy");
    while visitor.screen() != "Reaper game over" {
        turn(visitor, 0);
    }
    visitor.peek(tr!("scores"));
}

/// Enters that many solutions, strikes, and leaves the outcome.
fn turn(visitor: &mut Visitor, solutions: usize) {
    let game = &visitor.app.game;
    let book = Rulebook::new(game.pack.reaper.as_ref().unwrap()).unwrap();
    let mut run = reaper::Run::restore(book, game.save.reaper.timed.as_ref().unwrap());
    run.apply(reaper::Command::Deal).unwrap();
    let enter = Input { key: Some(KeyCode::Enter), ..Input::default() };
    visitor.go_on_to("Reaper turn");
    for solution in run.turn().deal.unwrap().solutions().take(solutions) {
        visitor.type_text(&solution.to_string());
        visitor.send(enter.clone());
    }
    if solutions == 0 {
        visitor.send(enter.clone());
    }
    visitor.look();
    visitor.send(enter.clone());
    visitor.glance();
    visitor.look();
    visitor.send(enter);
    visitor.look();
}
