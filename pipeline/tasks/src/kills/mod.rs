//! Kills programs while they save, and counts what is lost. `docs/guards.md` gives the method.

mod import;
mod talker;
mod victim;

use std::path::Path;
use std::process::Command;

use pokelenny_tasks::{Result, output};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use walkdir::WalkDir;

use crate::display::Display;
use crate::workspace::Workspace;
use import::Import;
use talker::Talker;
use victim::Victim;

/// Kills in one folder. The game would win its run, and stop saving, if they went on for ever.
const BATCH: u32 = 100;
/// Kills fall within this many times a save's usual length, so that some come just after it.
const REACH: f64 = 1.25;

/// Makes a victim that saves in a given folder.
type Prepare<'a> = &'a dyn Fn(&Path) -> Result<Box<dyn Victim>>;

#[derive(Default)]
struct Tally {
    /// Kills that left a temporary file, which shows that they fell inside a save.
    inside: u32,
    /// Kills after which what opened was neither the last acknowledged state nor the one being saved.
    lost: u32,
    /// Kills whose temporary files outlived the next run.
    littered: u32,
}

/// Prints a Markdown table, and fails if anything was lost or left behind.
pub(crate) fn run(workspace: &Workspace, count: u32, seed: u64, profile: &str) -> Result<()> {
    let [pipeline] = workspace.build(profile, ["pokelenny-pipeline"])?;
    let [editor] = workspace.build_examples(profile, "pokelenny-editor", ["keep_saving"])?;
    let [game] = workspace.build_examples(profile, "pokelenny", ["autoplay"])?;
    let (scratch, display) = (tempfile::tempdir()?, Display::open()?);
    let pack = scratch.path().join("game.pack");
    output(Command::new(&pipeline).arg("build").arg(&workspace.root).arg("-o").arg(&pack))?;

    let victims: [(&str, Prepare); 3] = [
        ("`import`", &|folder| Ok(Box::new(Import::new(&pipeline, folder)?))),
        ("The editor's save", &|folder| {
            let mut command = Command::new(&editor);
            command.arg(Import::new(&pipeline, folder)?.project).arg(folder.join("data"));
            Ok(Box::new(Talker::new(command)))
        }),
        ("The game's save", &|folder| {
            let mut command = Command::new(&game);
            command.arg("saves").arg(&pack).arg(folder).env("DISPLAY", &display.name);
            Ok(Box::new(Talker::new(command)))
        }),
    ];
    let (mut rng, mut holds) = (Xoshiro256PlusPlus::seed_from_u64(seed), true);
    let mut rows = String::new();
    for (index, (name, prepare)) in (0..).zip(victims) {
        let (kills, mut tally) = (count / 3 + u32::from(index < count % 3), Tally::default());
        for first in (0..kills).step_by(BATCH as usize) {
            eprintln!("{name}: {first} of {kills} kills");
            let folder = tempfile::tempdir()?;
            let moments = (0..BATCH.min(kills - first)).map(|_| rng.random_range(0.0..REACH));
            tally.add(prepare(folder.path())?.as_mut(), folder.path(), moments)?;
        }
        rows += &format!("| {name} | {kills} | {} | {} | {} |\n", tally.inside, tally.lost, tally.littered);
        holds &= tally.lost + tally.littered == 0;
    }
    println!("| Killed | Kills | Inside a save | Work lost or damaged | Temporary files stayed |");
    print!("|---|---|---|---|---|\n{rows}");
    if holds { Ok(()) } else { Err("a kill did harm".into()) }
}

impl Tally {
    fn add(
        &mut self,
        victim: &mut dyn Victim,
        folder: &Path,
        moments: impl Iterator<Item = f64>,
    ) -> Result<()> {
        victim.open()?;
        for moment in moments {
            let allowed = victim.kill(moment)?;
            self.inside += u32::from(has_temporary_files(folder));
            let found = victim.open()?;
            if !allowed.contains(&found) {
                eprintln!("found {found}\ninstead of {}", allowed.join("\nor "));
                self.lost += 1;
            }
            self.littered += u32::from(has_temporary_files(folder));
        }
        Ok(())
    }
}

fn has_temporary_files(folder: &Path) -> bool {
    WalkDir::new(folder).min_depth(1).into_iter().flatten().any(|entry| {
        let name = entry.file_name().to_string_lossy();
        name.starts_with('.') || name.ends_with(".partial")
    })
}
