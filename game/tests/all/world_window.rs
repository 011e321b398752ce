//! Signs, a duel, a boss, a fall and a map of another size, in the window; and two players on one device.

use std::sync::Arc;

use pokelenny_pack::{Pack, Pos, ThingKind};
use pokelenny_rules::quiz::{Direction, History, Phase, Run};
use pokelenny_rules::reaper::Command;

use crate::driver::{OWN_PACK, Window, keys, shipped_pack, xdotool};
use crate::furnished::furnished;

struct Tour<'a> {
    window: Window<'a>,
    pack: Arc<Pack>,
}

impl Tour<'_> {
    fn run(&self) -> Run {
        let saved = serde_json::from_value(self.window.save()["quiz"].take()).unwrap();
        Run::restore(Arc::clone(&self.pack), &saved, History::default())
    }

    fn walk(&self, route: Option<Vec<Direction>>, screen: &str) {
        self.window.press(&keys(route), screen);
    }

    fn visit(&self, kind: ThingKind, screen: &str) {
        let place = self.pack.maps[0].things.iter().find(|it| it.kind == kind).unwrap().place;
        self.walk(self.run().route(|pos| pos == place), screen);
    }

    /// Challenges the nearest rival, gives every answer rightly or wrongly, and goes on until `end`.
    fn fight(&self, rightly: bool, end: &str) {
        self.walk(self.run().route_to_opponent(), "Challenge");
        self.window.press(&["Return"], "Question");
        loop {
            let run = self.run();
            if let Some((_, round, question)) = run.round().filter(|_| run.phase() == Phase::Asking) {
                let position = (round.key(question) + usize::from(!rightly)) % round.order.len();
                self.window.press(&[&(position + 1).to_string()], "Feedback");
            }
            xdotool(&["key", "Return"]);
            if self.window.next() == end {
                return;
            }
        }
    }
}

#[test]
#[ignore = "needs a display and xdotool"]
fn a_relaxed_game_with_every_thing_is_won_after_a_fall() {
    let (data, pack) = (tempfile::tempdir().unwrap(), Arc::new(furnished(&shipped_pack())));
    std::fs::write(data.path().join(OWN_PACK), pack.to_bytes().unwrap()).unwrap();
    let tour = Tour { window: Window::open(data.path()), pack };
    let window = &tour.window;
    window.press(&["Return"], "Name");
    window.press(&["Return"], "How to play");
    window.press(&["Return"], "Overworld");

    tour.visit(ThingKind::Guide, "Lesson");
    window.press(&["Escape"], "Overworld");
    assert_eq!(tour.run().lessons().count(), 1);

    tour.visit(ThingKind::Duellist, "Challenge");
    window.press(&["Return"], "Reaper help");
    window.press(&["Return"], "Reaper enemy");
    while tour.run().duel().is_some_and(|(_, fight)| !fight.is_decided()) {
        let mut run = tour.run();
        run.fight(Command::Deal).unwrap();
        let ways = run.duel().unwrap().1.turn().deal.unwrap().solutions();
        window.press(&["Return"], "Reaper turn");
        for way in ways.take(2) {
            xdotool(&["type", &way.to_string().replace('×', "x").replace('÷', "/").replace('−', "-")]);
            xdotool(&["key", "Return"]);
        }
        window.press(&["Return"], "Reaper outcome");
    }
    window.press(&["Return"], "Duel result");
    window.press(&["Return"], "Level up");
    window.press(&["Return"], "Overworld");

    tour.fight(false, "Fall");
    window.press(&["Return"], "Overworld");
    assert_eq!((tour.run().pos(), tour.run().hp(), tour.run().xp()), (Pos::new(3, 0), 100, 30));
    tour.fight(true, "Overworld");
    tour.fight(true, "Overworld");
    xdotool(&[&["key"], &keys(tour.run().route_across(Direction::South))[..]].concat());
    window.expect_saved(|save| save["quiz"]["map"] == tour.pack.maps[1].id);
    tour.fight(true, "Victory");
    assert!(tour.run().is_over() && window.save()["has_finished"] == true);
}

#[test]
#[ignore = "needs a display and xdotool"]
fn a_second_pupil_leaves_the_first_ones_run_alone() {
    let data = tempfile::tempdir().unwrap();
    let window = Window::open(data.path());
    window.press(&["Return"], "Name");
    xdotool(&["type", "Robin"]);
    window.press(&["Return"], "How to play");
    let first = window.save();
    drop(window);

    let window = Window::open(data.path());
    window.press(&["Tab", "Return"], "Confirm");
    window.press(&["Tab", "Tab", "Return"], "Players");
    window.press(&["Tab", "Return"], "Name");
    xdotool(&["type", "robin"]);
    window.press(&["Return"], "robin plays here already");
    xdotool(&["type", " b"]);
    window.press(&["Return"], "Figure");
    let second = window.save();
    assert!(second["name"] == "robin b" && second["quiz"].is_null() && second["id"] != first["id"]);
    assert_eq!(second["others"][0]["quiz"], first["quiz"]);
    drop(window);

    let window = Window::start(data.path());
    window.expect("Players");
    window.press(&["Tab", "Return"], "Title");
    assert_eq!(window.save()["id"], first["id"]);
}
