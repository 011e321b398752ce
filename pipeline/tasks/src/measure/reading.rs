//! What the desktop game costs while a question is read.

use std::fs;
use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};
use std::thread;
use std::time::{Duration, Instant};

use pokelenny_tasks::{Result, output};

use super::row::{READING, Row};
use crate::display::{Display, Running};

/// Linux counts a process's time in hundredths of a second.
const TICKS: f64 = 100.0;

/// `game` is the command that starts it with no save.
pub(super) fn row(display: &Display, game: &mut Command) -> Result<Row> {
    let xdotool =
        |arguments: &[&str]| output(Command::new("xdotool").args(arguments).env("DISPLAY", &display.name));
    // With no window manager, keys go to the window under the pointer.
    xdotool(&["mousemove", "4", "400"])?;
    let mut game = Running(
        game.env("DISPLAY", &display.name).env("POKELENNY_ANNOUNCE", "1").stdout(Stdio::piped()).spawn()?,
    );
    let mut screens =
        BufReader::new(game.0.stdout.take().ok_or("no pipe from the game")?).lines().map_while(|it| it.ok());
    let mut press_on = |steps: &[(&str, &str)]| -> Result<()> {
        for (screen, key) in steps {
            screens.find(|it| it == screen).ok_or("the game has ended")?;
            xdotool(&Vec::from_iter(["key", "--delay", "100"].into_iter().chain(key.split(' '))))?;
        }
        Ok(())
    };
    let cpu_seconds = || -> Result<f64> {
        let stat = fs::read_to_string(format!("/proc/{}/stat", game.0.id()))?;
        Ok(stat.split(' ').skip(13).take(2).filter_map(|it| it.parse::<f64>().ok()).sum::<f64>() / TICKS)
    };
    let load = |action: &dyn Fn() -> Result<()>| -> Result<f64> {
        let (began, before) = (Instant::now(), cpu_seconds()?);
        action()?;
        Ok((cpu_seconds()? - before) / began.elapsed().as_secs_f64())
    };

    press_on(&[("Title", "Return"), ("Name", "Return"), ("How to play", "Return"), ("Overworld", "Down")])?;
    let walk = |key| xdotool(&["keydown", key, "sleep", "1", "keyup", key]).map(drop);
    let walking = load(&|| ["Down", "Up", "Down", "Up"].into_iter().try_for_each(walk))?;
    xdotool(&["key", "g"])?;
    // The nearest is the sign by the start.
    press_on(&[("Places", "Right Return"), ("Challenge", "Return"), ("Question", "Shift_L")])?;
    let pause = |length: Duration| {
        thread::sleep(length);
        Ok(())
    };
    pause(READING)?;
    Ok(Row::at_rest("Desktop: a question being read", load(&|| pause(READING))?, walking))
}
