//! The command line.

use std::path::PathBuf;

use clap::{Parser, Subcommand};
use pokelenny_pack::Preset;
use pokelenny_pack::reaper::Upgrade;
use pokelenny_rules::reaper::Buying;

/// A quiz roguelite and an endless calculator duel. With no command, it opens the game.
#[derive(Parser)]
#[command(version, propagate_version = true, after_help = "Example:\n  pokelenny --pack my-game.pack")]
pub(crate) struct Arguments {
    /// Use this pack instead of the shipped game
    #[arg(long, value_name = "FILE", global = true)]
    pub(crate) pack: Option<PathBuf>,
    /// Make new runs repeatable
    #[arg(long, value_name = "N", global = true)]
    pub(crate) seed: Option<u64>,
    /// Keep saves, results files and share cards here instead of in the usual folders
    #[arg(long, value_name = "DIR", global = true)]
    pub(crate) data_dir: Option<PathBuf>,
    #[command(subcommand)]
    pub(crate) command: Option<Command>,
}

#[derive(Subcommand)]
pub(crate) enum Command {
    /// Let bots play, with no window, and print how they did as JSON
    #[command(subcommand, after_help = "Example:\n  pokelenny simulate quiz --accuracy 0.85 --runs 1000")]
    Simulate(Simulation),
    /// Draw a map's tile layers at 1:1 with the game's renderer
    #[command(after_help = "Example:\n  pokelenny snapshot --map 1 -o map.png")]
    Snapshot {
        /// The map's number, from 1
        #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
        map: u32,
        /// The PNG file to write
        #[arg(short, long, value_name = "FILE")]
        output: PathBuf,
    },
}

#[derive(Subcommand)]
pub(crate) enum Simulation {
    /// Bots walk the world and clear its maps in order
    #[command(after_help = "Example:\n  pokelenny simulate quiz --accuracy 0.85 --runs 1000")]
    Quiz {
        /// The probability of a right answer, from 0 to 1
        #[arg(long, value_name = "P", value_parser = probability)]
        accuracy: f64,
        /// How many runs to play
        #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
        runs: u32,
        /// The probability that a bot knows a question once it has been shown the answer
        #[arg(long, value_name = "P", value_parser = probability, default_value_t = 0.0)]
        learns: f64,
        /// Play under this preset instead of the game's usual one: classic, classroom or mastery
        #[arg(long, value_name = "NAME", value_parser = preset)]
        preset: Option<Preset>,
        /// Print one line for each event instead of the summary
        #[arg(long)]
        trace: bool,
    },
    /// Bots play Reaper mode, finding each deal's expressions shortest first
    #[command(after_help = "Example:\n  pokelenny simulate reaper --pace 8 --runs 500 --buy atk")]
    Reaper {
        /// Seconds to find a first expression for a target of 10; later ones and larger targets take longer
        #[arg(long, value_name = "SECONDS", value_parser = seconds)]
        pace: f64,
        /// How many runs to play
        #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
        runs: u32,
        /// Buy only this, instead of a sensible mix: hp, atk, def, luck, time or none
        #[arg(long, value_name = "UPGRADE", value_parser = buying)]
        buy: Option<Buying>,
    },
}

fn seconds(text: &str) -> Result<f64, &'static str> {
    text.parse()
        .ok()
        .filter(|it| (0.1..=600.0).contains(it))
        .ok_or("give a number from 0.1 to 600, such as 8")
}

fn buying(text: &str) -> Result<Buying, &'static str> {
    let only = Upgrade::ALL.into_iter().find(|it| it.key() == text).map(Buying::Only);
    only.or((text == "none").then_some(Buying::Nothing)).ok_or("give hp, atk, def, luck, time or none")
}

fn preset(text: &str) -> Result<Preset, &'static str> {
    Preset::named(text).ok_or("give classic, classroom or mastery")
}

fn probability(text: &str) -> Result<f64, &'static str> {
    text.parse().ok().filter(|it| (0.0..=1.0).contains(it)).ok_or("give a number from 0 to 1, such as 0.85")
}
