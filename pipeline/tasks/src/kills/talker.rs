//! The editor and the game, as examples that save without end and say what they do.
//!
//! One prints `opened STATE` and waits for a line of input. Then it prints `saving STATE` before each save, and
//! `saved` after it.

use std::io::{BufRead, BufReader, Write};
use std::process::{ChildStdout, Command, Stdio};
use std::thread;
use std::time::Instant;

use pokelenny_tasks::Result;

use super::victim::Victim;
use crate::display::Running;

pub(super) struct Talker {
    command: Command,
    running: Option<(Running, Lines)>,
}

type Lines = std::io::Lines<BufReader<ChildStdout>>;

impl Talker {
    pub(super) fn new(mut command: Command) -> Self {
        command.stdin(Stdio::piped()).stdout(Stdio::piped());
        Self { command, running: None }
    }
}

impl Victim for Talker {
    fn open(&mut self) -> Result<String> {
        let mut program = Running(self.command.spawn()?);
        let lines = BufReader::new(program.0.stdout.take().ok_or("no pipe from the program")?).lines();
        hear(&mut self.running.insert((program, lines)).1, "opened ")
    }

    fn kill(&mut self, moment: f64) -> Result<Vec<String>> {
        let (mut program, mut lines) = self.running.take().ok_or("the program is not running")?;
        writeln!(program.0.stdin.as_mut().ok_or("no pipe to the program")?)?;
        // The first save is timed, and the second is the one aimed at.
        let first = hear(&mut lines, "saving ")?;
        let began = Instant::now();
        hear(&mut lines, "saved")?;
        let length = began.elapsed();
        let mut allowed = vec![first, hear(&mut lines, "saving ")?];
        thread::sleep(length.mul_f64(moment));
        drop(program);
        for line in lines.map_while(std::io::Result::ok) {
            if line == "saved" {
                allowed.drain(..allowed.len() - 1);
            }
            allowed.extend(line.strip_prefix("saving ").map(str::to_owned));
        }
        Ok(allowed)
    }
}

/// The rest of the next line, which has to begin with `start`.
fn hear(lines: &mut Lines, start: &str) -> Result<String> {
    let line = lines.next().ok_or("the program has ended")??;
    Ok(line.strip_prefix(start).ok_or_else(|| format!("expected {start:?}, but heard {line:?}"))?.to_owned())
}
