//! The commands. Data goes to standard output and messages to standard error.

mod author;
mod build;
mod export;
mod folder;
mod import;
mod inspect;
mod language;
mod output;
mod questions;
mod report;
mod template;
mod web;
mod zip;

use std::process::ExitCode;

use clap::{Parser, Subcommand};

use output::Failure;

/// Turns question banks and Tiled maps into PokéLenny games.
#[derive(Parser)]
#[command(version, propagate_version = true, after_help = EXAMPLE)]
struct Arguments {
    #[command(subcommand)]
    command: Command,
}

const EXAMPLE: &str = "Example:
  pokelenny-pipeline new my-game --from quiz.xlsx
  pokelenny-pipeline build my-game -o my-game.pack
  pokelenny --pack my-game.pack

Exit status: 0 done, 1 the input has errors, 2 wrong usage.";

#[derive(Subcommand)]
enum Command {
    New(author::New),
    Import(import::Import),
    Arrange(author::Arrange),
    Language(language::Language),
    Questions(questions::Questions),
    Export(export::Export),
    Template(template::Template),
    Zip(zip::Zip),
    Check(build::Check),
    Build(build::Build),
    Inspect(inspect::Inspect),
    Web(web::Web),
    Scorm(web::Scorm),
    Report(report::Report),
    Review(report::Review),
}

pub(crate) fn run() -> ExitCode {
    let outcome = match Arguments::parse().command {
        Command::New(it) => it.run(),
        Command::Import(it) => it.run(),
        Command::Arrange(it) => it.run(),
        Command::Language(it) => it.run(),
        Command::Questions(it) => it.run(),
        Command::Export(it) => it.run(),
        Command::Template(it) => it.run(),
        Command::Zip(it) => it.run(),
        Command::Check(it) => it.run(),
        Command::Build(it) => it.run(),
        Command::Inspect(it) => it.run(),
        Command::Web(it) => it.run(),
        Command::Scorm(it) => it.run(),
        Command::Report(it) => it.run(),
        Command::Review(it) => it.run(),
    };
    match outcome {
        Ok(()) => ExitCode::SUCCESS,
        Err(Failure(diagnostics)) => {
            output::report(&diagnostics);
            ExitCode::FAILURE
        }
    }
}
