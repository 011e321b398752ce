//! `new` and `arrange`.

use std::path::PathBuf;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use pokelenny_pack::Preset;
use pokelenny_pipeline::starter::{self, Recipe};
use pokelenny_pipeline::{Grouping, Placing, arrange, bank, count};

use super::folder::{Folder, census};
use super::output::{self, Outcome, Progress};
use super::questions;

/// Make a project, with art, sound and placed opponents
#[derive(clap::Args)]
#[command(after_help = "Example:\n  pokelenny-pipeline new my-game --from quiz.xlsx --map village.tmx")]
pub(super) struct New {
    /// The folder to make it in
    #[arg(value_name = "DIR", default_value = ".")]
    folder: PathBuf,
    /// A question bank; give this once for each
    #[arg(long, value_name = "BANK")]
    from: Vec<PathBuf>,
    /// A Tiled map, TMX or JSON, to use instead of the starter town
    #[arg(long, value_name = "FILE")]
    map: Option<PathBuf>,
    /// What the map's walls are, instead of a guess: names of layers, objects, classes or properties, or `none`
    #[arg(long, value_name = "NAMES", value_delimiter = ',', requires = "map")]
    walls: Option<Vec<String>>,
    /// The game's name; otherwise it comes from the folder or the bank
    #[arg(long, value_name = "TEXT")]
    title: Option<String>,
    /// A font for scripts that the built-in one lacks, such as Chinese, Japanese or Korean
    #[arg(long, value_name = "FILE")]
    font: Option<PathBuf>,
    /// Leave Reaper mode out
    #[arg(long)]
    no_reaper: bool,
    /// The rules: classroom forgives a fall, mastery also brings back misses, classic gives one life
    #[arg(long, value_name = "NAME", default_value = Preset::Classroom.name(), value_parser = preset())]
    preset: Preset,
    /// How opponents are shared among maps
    #[arg(long, value_name = "HOW", default_value = "topic")]
    group: Grouping,
    #[command(flatten)]
    options: bank::Options,
}

fn preset() -> impl TypedValueParser<Value = Preset> {
    let names = PossibleValuesParser::new(Preset::ALL.iter().map(|it| it.name()));
    names.map(|name| Preset::named(&name).unwrap_or_default())
}

impl New {
    pub(super) fn run(self) -> Outcome {
        let mut recipe = Recipe::default();
        for path in self.from {
            let bank = questions::read_bank(&path, &self.options)?;
            recipe.signs.insert(path.clone(), bank.signs);
            recipe.banks.push((path, bank.items));
        }
        (recipe.preset, recipe.grouping) = (Some(self.preset), self.group);
        (recipe.title, recipe.map, recipe.font, recipe.no_reaper) =
            (self.title, self.map, self.font, self.no_reaper);
        recipe.language = self.options.language;
        recipe.walls = self.walls;
        let created = Progress::during("Making the project", || starter::create(&self.folder, &recipe))?;
        output::report(&created.warnings);
        let (folder, title) =
            (output::argument(&self.folder), created.project.manifest().map_or("", |it| &it.title));
        if let Some(guess) = created.guess {
            output::say(format_args!("{guess} To choose, use: pokelenny-pipeline language TAG {folder}"));
        }
        output::say(format_args!(
            "Made \"{title}\" in {folder}: {}.\n\
            Edit it with: pokelenny-editor {folder}\n\
            Update its questions with: pokelenny-pipeline import BANK {folder}\n\
            Play it with: pokelenny-pipeline build {folder} -o game.pack && pokelenny --pack game.pack",
            census(&created.project),
        ));
        Ok(())
    }
}

/// Share the opponents out among the maps again, and place the opponents who cannot be met where they are
#[derive(clap::Args)]
#[command(after_help = "Example:\n  pokelenny-pipeline arrange my-game")]
pub(super) struct Arrange {
    #[command(flatten)]
    folder: Folder,
    /// Give everybody a new place, as after changing the base map
    #[arg(long)]
    everyone: bool,
    /// How opponents are shared among maps
    #[arg(long, value_name = "HOW", default_value = "topic")]
    group: Grouping,
}

impl Arrange {
    pub(super) fn run(self) -> Outcome {
        let (project, files) = self.folder.rewrite(|project| {
            let before = project.clone();
            let arranged = Progress::during("Arranging", || {
                match self.group {
                    Grouping::Even => arrange::refill(project)?,
                    _ => arrange::rebalance(project)?,
                }
                let mut maps = (0..project.maps().len()).filter(|_| self.everyone);
                maps.try_for_each(|map| arrange::auto_place(project, map, Placing::Everyone))
            });
            arranged.map_err(|error| self.folder.locate(error))?;
            Ok(count(project.changes_since(&before).len(), "file"))
        })?;
        output::say(format_args!("Changed {files}. The project has {}.", census(&project)));
        self.folder.mention_problems(&project);
        Ok(())
    }
}
