//! The `simulate` commands.

use std::io::{self, BufWriter, IsTerminal, Write};
use std::sync::Arc;

use pokelenny_pack::Pack;
use pokelenny_rules::quiz::{Bots, Event, Phase, Run};
use pokelenny_rules::reaper::{self, Buying, Rulebook};
use serde_json::{Value, json};

use crate::arguments::Simulation;

const NO_REAPER: &str = "this pack has no Reaper mode; set \"reaper\" to true in assets/project.json";

pub(crate) fn run(pack: &Arc<Pack>, simulation: Simulation, seed: u64) -> Result<(), String> {
    let mut out = BufWriter::new(io::stdout().lock());
    let written = match simulation {
        Simulation::Quiz { accuracy, runs, learns, preset, trace } => {
            let mut bots = Bots::new(accuracy);
            (bots.learns, bots.preset) = (learns, preset);
            if trace {
                let mut written = Ok(());
                bots.play(pack, runs, seed, |number, event, run| {
                    if let (Ok(()), Some(line)) = (&written, trace_line(number, event, run)) {
                        written = writeln!(out, "{line}");
                    }
                });
                written
            } else {
                let mut progress = Progress::new(runs);
                let summary = bots.play(pack, runs, seed, |number, _, _| progress.show(number));
                drop(progress);
                writeln!(out, "{}", json!(summary))
            }
        }
        Simulation::Reaper { pace, runs, buy } => {
            let book = pack.reaper.as_ref().and_then(Rulebook::new).ok_or(NO_REAPER)?;
            let (buying, mut progress) = (buy.unwrap_or(Buying::Mix), Progress::new(runs));
            let summary =
                reaper::simulate_watched(&book, pace, buying, runs, seed, |number| progress.show(number));
            drop(progress);
            writeln!(out, "{}", json!(summary))
        }
    };
    match written.and_then(|()| out.flush()) {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => Err(format!("cannot print: {error}")),
        _ => Ok(()),
    }
}

/// The line for `event`, unless it is one that a trace leaves out.
fn trace_line(number: u32, event: Event, run: &Run) -> Option<Value> {
    let (name, details) = match event {
        Event::Encounter => {
            let boss = run.boss_encountered();
            let id = boss.map_or(&run.opponent()?.id, |it| &it.id);
            ("encounter", json!({"opponent": id, "map": run.map() + 1, "boss": boss.is_some()}))
        }
        Event::Read(thing) => ("read", json!({"thing": run.pack().maps[run.map()].things[thing].id})),
        Event::Entered(Phase::Duelled(it)) => {
            ("duel", json!({"thing": run.duel()?.0.id, "won": it.defeated}))
        }
        Event::Entered(Phase::Fallen) => ("fall", Value::Null),
        Event::Answered { correct, bonus, .. } => ("answer", json!({"correct": correct, "bonus": bonus})),
        Event::Entered(Phase::Result(it)) => {
            ("result", json!({"defeated": it.defeated, "perfect": it.perfect}))
        }
        Event::Entered(Phase::Cleared(_)) => ("top_up", Value::Null),
        Event::Entered(Phase::LevelUp) => ("level_up", Value::Null),
        Event::Entered(Phase::GameOver) => ("game_over", Value::Null),
        Event::Entered(Phase::Victory) => ("victory", Value::Null),
        _ => return None,
    };
    let mut line =
        json!({"run": number, "event": name, "hp": run.hp(), "xp": run.xp(), "level": run.level()});
    if let Value::Object(details) = details {
        line.as_object_mut()?.extend(details);
    }
    Some(line)
}

/// A count of runs on a terminal's standard error, wiped when dropped.
struct Progress {
    runs: u32,
    shown: u32,
    is_visible: bool,
}

impl Progress {
    fn new(runs: u32) -> Self {
        Self { runs, shown: 0, is_visible: io::stderr().is_terminal() }
    }

    fn show(&mut self, run: u32) {
        if self.is_visible && std::mem::replace(&mut self.shown, run) != run {
            eprint!("\rrun {run} of {}", self.runs);
        }
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        if self.is_visible {
            eprint!("\r{:32}\r", "");
        }
    }
}
