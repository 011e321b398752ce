//! `language`: the language of a game's own words.

use pokelenny_pipeline::language::{self, Shipped};
use pokelenny_pipeline::media;

use super::folder::Folder;
use super::output::{self, Outcome};

/// Put a game's own words into another language, or change some of them
#[derive(clap::Args)]
#[command(after_help = "Example:\n  pokelenny-pipeline language es my-game")]
pub(super) struct Language {
    /// en, ar, de, es, fr, hi, pt or zh. Any other tag, such as it, gives you a file to translate
    #[arg(value_name = "TAG")]
    tag: String,
    #[command(flatten)]
    folder: Folder,
    /// Write every line to a file in the project, for you to change
    #[arg(long)]
    words: bool,
}

impl Language {
    pub(super) fn run(self) -> Outcome {
        let (project, file) = self.folder.rewrite(|project| {
            let locate = |error| self.folder.locate(error);
            language::set(project, &self.tag).map_err(locate)?;
            let needs_file = self.words || Shipped::of(&language::of(project)).is_none();
            let file = needs_file.then(|| language::own_file(project)).transpose().map_err(locate)?;
            media::add_fonts(project);
            Ok(file)
        })?;
        let tag = language::of(&project);
        output::say(format_args!(
            "The game's language is {}.",
            Shipped::of(&tag).map_or(&*tag, |it| it.name)
        ));
        if let Some(file) = file {
            output::say(format_args!(
                "Its words are in {}. After changing the opponents' lines there, run this again.",
                self.folder.path.join(file).display()
            ));
        }
        self.folder.mention_problems(&project);
        Ok(())
    }
}
