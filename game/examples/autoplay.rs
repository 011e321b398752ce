//! Plays a pack through the real screens for `cargo measure`, and prints its figures as JSON.
//!
//! `autoplay frames PACK` times frames of walking on the first map and on the last. `autoplay run PACK` plays
//! from the title to victory, and reads its own memory from Linux. `autoplay saves PACK DIR` plays on from the
//! save in a data folder, and tells `cargo kills` of each save that it makes there.

#[path = "../src/desktop.rs"]
mod desktop;
#[path = "../src/typing.rs"]
#[expect(dead_code, reason = "the desktop needs it, and a bot types nothing")]
mod typing;

use std::cell::RefCell;
use std::error::Error;
use std::rc::Rc;
use std::sync::Arc;
use std::{env, fs, io};

use cpu_time::ThreadTime;
use macroquad::prelude::{KeyCode, next_frame};
use pokelenny_pack::Pack;
use pokelenny_rules::quiz::{Direction, Run};
use pokelenny_scenes::{App, Host, Start, open_window, window_conf};
use serde_json::json;

use desktop::Desktop;

/// The two maps take turns, so that a busy moment on the computer falls on both.
const TURNS: usize = 10;
const FRAMES_A_TURN: usize = 96;
/// Frames in the time that a step takes at 60 Hz.
const FRAMES_A_STEP: usize = 8;
/// A run is played in frames of this many seconds, so that each holds a whole step.
const LONG_FRAME: f32 = 0.25;
/// Of a run's frames, one in this many is drawn. Filling the pixels of them all would take many minutes.
const FRAMES_A_PICTURE: usize = 11;
/// A run that wins no XP in this many frames is stuck.
const PATIENCE: usize = 2_000;
/// The first of a save's two copies.
const SAVE: &str = "save.json";

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = env::args().collect();
    let [_, mode, path, data_dir @ ..] = arguments.as_slice() else {
        return Err("usage: autoplay frames|run PACK, or autoplay saves PACK DIR".into());
    };
    let (pack, is_run) = (Arc::new(Pack::from_bytes(&fs::read(path)?)?), mode != "frames");
    let desktop = data_dir.first().map(|it| Desktop::new(Some(it.into()), &pack.id));
    Ok(open_window(window_conf(&pack.title), async move {
        println!("{}", if is_run { whole_run(pack, desktop).await } else { frames(pack).await });
    })?)
}

async fn frames(pack: Arc<Pack>) -> serde_json::Value {
    let start = |map| (App::play_test(Arc::clone(&pack), Start { map, opponent: None }, 1), Vec::new());
    let mut maps = [0, pack.maps.len() - 1].map(start);
    for _ in 0..TURNS {
        for (app, milliseconds) in &mut maps {
            for frame in 0..FRAMES_A_TURN {
                let way = if frame / FRAMES_A_STEP % 4 < 2 { KeyCode::Down } else { KeyCode::Up };
                // Software GL fills pixels on other threads, and waiting for them is not counted.
                let began = ThreadTime::now();
                let _ = app.scripted_frame((frame % FRAMES_A_STEP == 0).then_some(way), 1.0 / 60.0);
                milliseconds.push(began.elapsed().as_secs_f64() * 1e3);
                next_frame().await;
            }
        }
    }
    let [first, last] = maps.map(|(_, mut milliseconds)| {
        milliseconds.sort_by(f64::total_cmp);
        milliseconds[milliseconds.len() / 2]
    });
    json!({"first_map_ms": first, "last_map_ms": last})
}

async fn whole_run(pack: Arc<Pack>, desktop: Option<Desktop>) -> serde_json::Value {
    let screen = Rc::new(RefCell::new(String::new()));
    let middle = pack.maps.len() / 2;
    let mut app = App::new(pack, Box::new(Listener(Rc::clone(&screen), desktop)), 1);
    let (mut halfway, mut xp, mut since_xp) = (None, 0, 0);
    for frame in (0..).take_while(|_| *screen.borrow() != "Victory") {
        let key = choose(&screen.borrow(), app.run());
        if frame % FRAMES_A_PICTURE == 0 {
            let _ = app.scripted_frame(key, LONG_FRAME);
            next_frame().await;
        } else {
            let _ = app.unseen_frame(key, LONG_FRAME);
        }
        if app.run().map() == middle {
            halfway = halfway.or_else(|| megabytes("VmRSS:"));
        }
        since_xp = if std::mem::replace(&mut xp, app.run().xp()) == xp { since_xp + 1 } else { 0 };
        if since_xp > PATIENCE {
            return json!({"stuck_at": *screen.borrow(), "map": app.run().map() + 1});
        }
    }
    json!({"halfway_mb": halfway, "end_mb": megabytes("VmRSS:"), "peak_mb": megabytes("VmHWM:")})
}

/// What a player who knows every answer, and clears every map, presses next.
fn choose(screen: &str, run: &Run) -> Option<KeyCode> {
    use KeyCode::{A, B, C, D, Down, E, Enter, F, Left, Right, Up};
    match screen {
        "Question" => run.round().map(|(_, round, question)| [A, B, C, D, E, F][round.key(question)]),
        "Overworld" => {
            let route = run.route_to_opponent().or_else(|| run.route_across(Direction::South))?;
            route.first().map(|&direction| [Down, Left, Right, Up][direction as usize])
        }
        _ => Some(Enter),
    }
}

fn megabytes(field: &str) -> Option<f64> {
    let status = fs::read_to_string("/proc/self/status").ok()?;
    let kibibytes = status.lines().find_map(|line| line.strip_prefix(field)?.strip_suffix("kB"))?;
    Some(kibibytes.trim().parse::<f64>().ok()? * 1024.0 / 1e6)
}

/// Hears which screen is showing. Saves are made as usual, and with no desktop they are then dropped.
struct Listener(Rc<RefCell<String>>, Option<Desktop>);

impl Host for Listener {
    fn read(&mut self, name: &str) -> Result<Option<Vec<u8>>, String> {
        let Some(desktop) = &mut self.1 else { return Ok(None) };
        let bytes = desktop.read(name)?;
        // The game reads on only where this copy is absent or damaged.
        if name == SAVE {
            println!("opened {}", String::from_utf8_lossy(bytes.as_deref().unwrap_or_default()));
            io::stdin().read_line(&mut String::new()).map_err(|error| error.to_string())?;
        }
        Ok(bytes)
    }

    fn write(&mut self, name: &str, bytes: &[u8]) -> Result<(), String> {
        let Some(desktop) = &mut self.1 else { return Ok(()) };
        if name == SAVE {
            println!("saving {}", String::from_utf8_lossy(bytes));
            desktop.write(name, bytes)
        } else {
            desktop.write(name, bytes).map(|()| println!("saved"))
        }
    }

    fn offer(&mut self, _file_name: &str, _bytes: &[u8]) -> Result<String, String> {
        Err("A benchmark saves no files.".to_owned())
    }

    fn announce(&mut self, what: &str) {
        self.0.replace(what.to_owned());
    }
}
