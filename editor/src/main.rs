//! `pokelenny-editor [DIR]`.

#![windows_subsystem = "windows"]

use std::path::PathBuf;
use std::process::ExitCode;

use clap::Parser;

/// Write questions, place opponents, paint the map and play-test a PokéLenny game.
#[derive(Parser)]
#[command(name = "pokelenny-editor", version, after_help = "Example:\n  pokelenny-editor my-game")]
struct Arguments {
    /// The project's folder or zip file [default: the current folder if it is one, or else the start screen]
    dir: Option<PathBuf>,
    /// Where to keep the list of recent projects and crash recovery [default: the platform's data folder]
    #[arg(long, value_name = "DIR")]
    data_dir: Option<PathBuf>,
}

fn main() -> ExitCode {
    pokelenny_system::launch(|| run(Arguments::parse()))
}

fn run(Arguments { dir, data_dir }: Arguments) -> Result<(), String> {
    let data_dir = data_dir.unwrap_or_else(|| {
        let data =
            directories::BaseDirs::new().map_or_else(std::env::temp_dir, |it| it.data_dir().to_owned());
        data.join("pokelenny-editor")
    });
    pokelenny_editor::run(dir, data_dir)
}
