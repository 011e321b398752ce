//! The tasks of a checkout, which `.cargo/config.toml` makes into cargo commands.

mod display;
mod dist;
mod fonts;
mod kills;
mod licenses;
mod measure;
mod web_runtime;
mod workspace;

use std::path::PathBuf;
use std::process::ExitCode;

use clap::Parser;
use pokelenny_tasks::Result;

use crate::workspace::Workspace;

/// Builds the web runtime and the release archive, and measures speed.
#[derive(Parser)]
#[command(bin_name = "cargo", version, propagate_version = true)]
enum Task {
    /// Builds the web runtime, and puts it where this checkout's programs look for it.
    #[command(after_help = "Example:\n  rustup target add wasm32-unknown-unknown\n  cargo web-runtime")]
    WebRuntime {
        /// Put it in this folder instead, such as the one that `cargo install` used.
        #[arg(long, value_name = "DIR")]
        out: Option<PathBuf>,
    },
    /// Builds the release archive in `dist`, then unpacks it elsewhere and tries it.
    #[command(after_help = "Example:\n  cargo dist")]
    Dist {
        /// The cargo profile of the three programs.
        #[arg(long, default_value = "release")]
        profile: String,
    },
    /// Measures the shipped game against its speed targets, and prints a table.
    #[command(
        after_help = "Example:\n  cargo measure\n  cargo measure web desktop\n  cargo measure --against HEAD~20"
    )]
    Measure {
        /// Which rows to measure; all if nothing is named.
        parts: Vec<measure::Part>,
        /// Time a clean build of the game beside one of this commit, which takes minutes.
        #[arg(long, value_name = "COMMIT")]
        against: Option<String>,
        /// The cargo profile of the programs.
        #[arg(long, default_value = "release")]
        profile: String,
    },
    /// Kills `import`, the editor and the game while they save, and prints a table of what was lost.
    #[command(after_help = "Example:\n  cargo kills\n  cargo kills 30 --profile dev")]
    Kills {
        /// How many kills to share among the three.
        #[arg(default_value_t = 1_000)]
        count: u32,
        /// Decides how far into a save each kill falls.
        #[arg(long, value_name = "N", default_value_t = 1)]
        seed: u64,
        /// The cargo profile of the programs.
        #[arg(long, default_value = "release")]
        profile: String,
    },
}

fn main() -> ExitCode {
    match run(Task::parse()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error}");
            ExitCode::FAILURE
        }
    }
}

fn run(task: Task) -> Result<()> {
    let workspace = Workspace::open()?;
    match task {
        Task::WebRuntime { out } => web_runtime::install(&workspace, out),
        Task::Dist { profile } => dist::build(&workspace, &profile),
        Task::Measure { parts, against, profile } => {
            measure::run(&workspace, &parts, against.as_deref(), &profile)
        }
        Task::Kills { count, seed, profile } => kills::run(&workspace, count, seed, &profile),
    }
}
