//! Playing a run past its screens, to reach one of them.

use pokelenny_pack::{Filling, Response};
use pokelenny_rules::quiz::{Action, Command, Direction, Phase, Run};

use super::visitor::Visitor;
use crate::quiz::Quiz;
use crate::screen::Next;

pub(super) const NAME: &str = "Maria Wojciechowska";

pub(super) fn start(visitor: &mut Visitor, pack: pokelenny_pack::Pack) {
    visitor.app = Visitor::open(&visitor.plan, pack);
    let game = &mut visitor.app.game;
    (game.save.name, game.save.seen_quiz_tutorial) = (NAME.to_owned(), true);
    game.start_quiz();
}

/// Plays the run by its rules, past the screens, and looks at the first phase that `is_wanted`.
pub(super) fn play_until(visitor: &mut Visitor, rightly: bool, is_wanted: impl Fn(Phase) -> bool) {
    let run = &mut visitor.app.game.run;
    let steps = (0..5_000).take_while(|_| {
        run.act(next_action(run, rightly)).unwrap();
        !is_wanted(run.phase())
    });
    assert!(steps.count() < 5_000, "the run never comes to that phase");
    visitor.app.game.store_quiz();
    visitor.app.go(Next::play(Quiz::new(&visitor.app.game)));
    visitor.look();
}

fn next_action(run: &Run, rightly: bool) -> Action {
    if let Some((_, round, _)) = run.round().filter(|_| run.phase() == Phase::Asking) {
        let key = round.task().key(&round.deal);
        return Action::Respond(if rightly { key } else { spoilt(key) });
    }
    Action::Command(match run.route_to_opponent().or_else(|| run.route_across(Direction::South)).as_deref() {
        _ if run.phase() != Phase::Walking => Command::Proceed,
        Some([way]) if run.quarry().contains(&way.from(run.pos())) => Command::Challenge(*way),
        route => Command::Step(route.unwrap()[0]),
    })
}

fn spoilt(key: Response) -> Response {
    match key {
        Response::Choice(index) => Response::Choice(usize::from(index == 0)),
        Response::Choices(_) => Response::Choices([1, 2].into()),
        Response::Order(order) => Response::Order(order.into_iter().rev().collect()),
        Response::Pairs(pairs) => {
            Response::Pairs(pairs.keys().copied().zip(pairs.values().copied().rev()).collect())
        }
        Response::Gaps(mut gaps) => {
            gaps.insert(1, Filling::Text("liquid".to_owned()));
            Response::Gaps(gaps)
        }
        _ => Response::Text("12".to_owned()),
    }
}
