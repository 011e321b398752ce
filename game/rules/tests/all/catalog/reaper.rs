//! The commands and states of Reaper mode's logs.

use std::sync::Arc;

use pokelenny_pack::reaper::Upgrade;
use pokelenny_rules::reaper::{self, Buying, Clash, Command, Event, Mode, Phase, Rulebook, Run};

pub(super) fn book() -> Arc<Rulebook> {
    Rulebook::new(&serde_json::from_str(include_str!("../../fixtures/catalog/reaper.json")).unwrap()).unwrap()
}

pub(super) fn player() -> impl FnMut(&str, &str) -> String {
    let book = book();
    let mut run = Run::new(Arc::clone(&book), Mode::Timed, 0);
    move |verb, rest| {
        let start = |mode| Run::new(Arc::clone(&book), mode, rest.parse().unwrap());
        let restore = |saved: &str| Run::restore(Arc::clone(&book), &serde_json::from_str(saved).unwrap());
        match verb {
            "new" => run = start(Mode::Timed),
            "practise" => run = start(Mode::Practice),
            "reload" => run = restore(&serde_json::to_string(&run.save()).unwrap()),
            "open" => run = restore(rest),
            "bots" => return bots(&book, rest.parse().unwrap()),
            _ => match run.apply(command(verb, rest)) {
                Ok(Event::Accepted { points, broke_condition }) => {
                    let broken = if broke_condition { ", condition broken" } else { "" };
                    return format!("{points} points, {} damage{broken}", run.damage_now());
                }
                Ok(Event::Clashed(it)) => return format!("{}; {}", clash(&it), state(&run)),
                Ok(_) => {}
                Err(refusal) => return format!("refused, {refusal:?}"),
            },
        }
        state(&run)
    }
}

fn command<'a>(verb: &str, rest: &'a str) -> Command<'a> {
    match verb {
        "deal" => Command::Deal,
        "wait" => Command::Elapse(rest.parse().unwrap()),
        "submit" => Command::Submit(rest),
        "strike" => Command::Strike,
        "pause" => Command::Pause,
        "buy" => Command::Buy(Upgrade::ALL.into_iter().find(|it| it.key() == rest).unwrap()),
        "next" => Command::NextLevel,
        _ => panic!("{verb} is no command"),
    }
}

fn clash(it: &Clash) -> String {
    let critical = if it.critical { " critical" } else { "" };
    let hint = it.solution.as_ref().map_or(String::new(), |solution| format!(", missed {solution}"));
    format!("{}{critical} against {} hurts {:?}{hint}", it.player_damage, it.enemy_damage, it.hurt)
}

fn state(run: &Run) -> String {
    let (foe, score) = (run.foe(), run.score().map(|it| (it.levels, it.damage)));
    match (run.phase(), run.turn().deal) {
        (_, Some(deal)) => {
            format!("{} from {:?}, ms {:?}", deal.target(), deal.operands(), run.millis_left())
        }
        (Phase::Ready, _) => {
            let condition = foe.open_condition().map_or(String::new(), |it| format!(" ({})", it.id));
            format!(
                "hp {}, level {}: {} {}/{}{condition}",
                run.hp(),
                run.level(),
                foe.kind.id,
                foe.hp,
                foe.max_hp
            )
        }
        (Phase::Shop, _) => {
            format!("hp {}, {} coins, {:?}", run.hp(), run.coins(), Upgrade::ALL.map(|it| run.stat(it)))
        }
        (phase, _) => format!("{phase:?}, score {score:?}"),
    }
}

fn bots(book: &Arc<Rulebook>, pace: f64) -> String {
    let it = reaper::simulate(book, pace, Buying::Mix, 5, 1);
    format!("levels: median {}, mean {}, highest {}", it.median_level, it.mean_level, it.max_level)
}
