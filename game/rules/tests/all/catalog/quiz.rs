//! The commands and states of the quiz run's logs.

use std::sync::Arc;

use pokelenny_pack::{Kind, Pack, Shuffle};
use pokelenny_rules::quiz::{self, Action, Command, Direction, Event, History, Phase, Refusal, Run};

use crate::quiz_world;

/// Three maps of single choices, of every length from 2 to 6 and every way of shuffling.
pub(super) fn classic() -> Pack {
    let mut pack = quiz_world::pack(&[3, 3, 2]);
    (pack.quiz.bonus_one_in, pack.quiz.rates_per_level) = (3, 12);
    for opponent in pack.maps.iter_mut().flat_map(|map| &mut map.opponents) {
        for (index, question) in opponent.questions.iter_mut().enumerate() {
            question.choices = (0..index + 2).map(|choice| format!("choice {choice}")).collect();
            question.answer = index / 2;
            question.shuffle = [Shuffle::All, Shuffle::Never, Shuffle::KeepLast][index * index % 7 % 3];
        }
    }
    pack
}

/// The same maps, with a question of each of the first seven kinds in every pool.
pub(super) fn of_every_kind() -> Pack {
    quiz_world::asking(classic(), &Kind::ALL[..7])
}

pub(super) fn player(pack: Pack) -> impl FnMut(&str, &str) -> String {
    let pack = Arc::new(pack);
    let mut run = Run::new(Arc::clone(&pack), "Robin", History::default(), 0);
    move |verb, rest| {
        let restore = |saved: &str, history: &History| {
            Run::restore(Arc::clone(&pack), &serde_json::from_str(saved).unwrap(), history.clone())
        };
        let mut outcome = Ok(Event::Moved);
        match verb {
            "new" => run = Run::new(Arc::clone(&pack), "Robin", run.history().clone(), rest.parse().unwrap()),
            "reload" => run = restore(&serde_json::to_string(&run.save()).unwrap(), run.history()),
            "open" => run = restore(rest, &History::default()),
            "walk" => directions(rest).for_each(|it| outcome = run.apply(Command::Step(it))),
            "challenge" => directions(rest).for_each(|it| outcome = run.apply(Command::Challenge(it))),
            "answer" => outcome = run.apply(Command::Answer(rest.parse().unwrap())),
            "draft" => outcome = run.act(Action::Draft(serde_json::from_str(rest).unwrap())),
            "respond" => outcome = run.act(Action::Respond(serde_json::from_str(rest).unwrap())),
            "proceed" => outcome = run.apply(Command::Proceed),
            "figures" => return figures(&run),
            "bots" => return bots(&pack, rest.parse().unwrap()),
            _ => panic!("{verb} is no command"),
        }
        format!("hp {} xp {} level {}: {}", run.hp(), run.xp(), run.level(), state(&run, outcome))
    }
}

fn directions(letters: &str) -> impl Iterator<Item = Direction> {
    letters.chars().map(|letter| Direction::ALL["SWEN".find(letter).unwrap()])
}

fn state(run: &Run, outcome: Result<Event, Refusal>) -> String {
    match (outcome, run.phase()) {
        (Err(refusal), _) => format!("refused, {refusal:?}"),
        (Ok(Event::Answered { correct, reward, .. }), _) => {
            format!("{}, +{} xp +{} hp", if correct { "right" } else { "wrong" }, reward.xp, reward.hp)
        }
        (_, Phase::Walking) => format!("on map {} at {},{}", run.map() + 1, run.pos().x, run.pos().y),
        (_, phase @ (Phase::Asking | Phase::Feedback)) => {
            let (_, round, question) = run.round().unwrap();
            let bonus = if round.bonus { " for a bonus" } else { "" };
            let mut state = format!("{phase:?} {} as {:?}{bonus}", question.id, round.deal.offered);
            if !round.deal.asked.is_empty() {
                state += &format!(" for {:?} {:?}", round.deal.asked, round.deal.lists);
            }
            if let Some(response) = round.response.as_ref().filter(|_| round.task().kind() != Kind::Single) {
                state += &format!(" with {:?}", round.task().describe(response));
            }
            if round.had_almost { state + ", almost" } else { state }
        }
        (_, Phase::Result(it)) => format!("defeated {}, perfect {}", it.defeated, it.perfect),
        (_, phase) => format!("{phase:?}"),
    }
}

fn figures(run: &Run) -> String {
    let it = run.statistics();
    let counts = format!("{} right, {} wrong, best streak {}", it.right, it.wrong, it.best_streak);
    format!("{counts}, {} defeated, {} perfect, missed {:?}", it.defeated, it.perfects, it.missed)
}

fn bots(pack: &Arc<Pack>, accuracy: f64) -> String {
    let mut xp = 0;
    let it = quiz::simulate_traced(pack, accuracy, 50, 1, |_, _, run| xp += run.xp());
    format!(
        "{} won, {} died, {} stuck, median level {}, sum {xp}",
        it.won, it.died, it.stuck, it.median_level
    )
}
