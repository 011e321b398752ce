//! The desktop game.

#![windows_subsystem = "windows"]

mod arguments;
mod desktop;
mod pace;
mod pad;
mod simulate;
mod typing;
mod window;

use std::io::Read;
use std::path::Path;
use std::process::ExitCode;
use std::sync::Arc;
use std::time::{SystemTime, UNIX_EPOCH};

use clap::Parser;
use pokelenny_pack::{Pack, limits};

use arguments::{Arguments, Command};

const SHIPPED_PACK: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/shipped.pack"));

fn main() -> ExitCode {
    pokelenny_system::launch(|| run(Arguments::parse()))
}

fn run(arguments: Arguments) -> Result<(), String> {
    let pack = Arc::new(match &arguments.pack {
        Some(path) => load(path).map_err(|why| format!("{}: {why}", path.display()))?,
        None => Pack::from_bytes(SHIPPED_PACK).map_err(|why| why.to_string())?,
    });
    let clock = || SystemTime::now().duration_since(UNIX_EPOCH).map_or(0, |it| it.as_nanos() as u64);
    let seed = arguments.seed.unwrap_or_else(clock);
    match arguments.command {
        None => window::play(pack, arguments.data_dir, seed),
        Some(Command::Simulate(simulation)) => simulate::run(&pack, simulation, seed),
        Some(Command::Snapshot { map, output }) => window::snapshot(pack, map, &output),
    }
}

fn load(path: &Path) -> Result<Pack, Box<dyn std::error::Error>> {
    let unreadable =
        |error| format!("cannot be read ({error}); name a file made by `pokelenny-pipeline build`");
    let mut bytes = Vec::new();
    // One byte past the limit is enough for the loader to refuse it.
    let read = |file: std::fs::File| file.take(limits::FILE_BYTES as u64 + 1).read_to_end(&mut bytes);
    std::fs::File::open(path).and_then(read).map_err(unreadable)?;
    Ok(Pack::from_bytes(&bytes)?)
}
