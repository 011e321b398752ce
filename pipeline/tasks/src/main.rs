//! The tasks of a checkout, which `.cargo/config.toml` makes into cargo commands.

mod display;
mod dist;
mod fonts;
mod kills;
mod licenses;
mod measure;
mod trial;
mod web_editor;
mod web_runtime;
mod workspace;

use std::path::PathBuf;
use std::process::ExitCode;

use clap::Parser;
use pokelenny_tasks::Result;

use crate::workspace::Workspace;

/// Builds the web runtime, the editor's page and release archives, and measures speed.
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
    /// Builds the editor as one web page, and puts it beside this checkout's programs.
    #[command(after_help = "Example:\n  rustup target add wasm32-unknown-unknown\n  cargo web-editor")]
    WebEditor {
        /// Put it in this folder instead.
        #[arg(long, value_name = "DIR")]
        out: Option<PathBuf>,
    },
    /// Builds the release archive in `dist`, then unpacks it elsewhere and tries it.
    #[command(after_help = "Example:\n  cargo dist\n  cargo dist --target x86_64-pc-windows-gnu")]
    Dist {
        /// The kind of computer that it is for, if not this one's. Windows programs are tried under Wine.
        #[arg(long, value_name = "TRIPLE")]
        target: Option<String>,
        /// Open the game's and the editor's windows too, which needs a display with OpenGL.
        #[arg(long)]
        windowed: bool,
        /// The cargo profile of the programs.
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
    let workspace =
        Workspace::open(if let Task::Dist { target, .. } = &task { target.as_deref() } else { None })?;
    match task {
        Task::WebRuntime { out } => web_runtime::install(&workspace, out),
        Task::WebEditor { out } => web_editor::install(&workspace, out),
        Task::Dist { target, windowed, profile } => {
            dist::build(&workspace, target.as_ref().unwrap_or(&workspace.host), &profile, windowed)
        }
        Task::Measure { parts, against, profile } => {
            measure::run(&workspace, &parts, against.as_deref(), &profile)
        }
        Task::Kills { count, seed, profile } => kills::run(&workspace, count, seed, &profile),
    }
}
