//! `import`.

use std::path::PathBuf;

use pokelenny_files::wording::quoted;
use pokelenny_pipeline::bank::{self, Bank, Item};
use pokelenny_pipeline::diagnostic::Diagnostic;
use pokelenny_pipeline::project::Project;
use pokelenny_pipeline::{Decisions, Fate, Grouping, Imported, Mention, Resemblance, count, import_with};

use super::folder::{Folder, census};
use super::output::{self, Outcome, Progress};
use super::questions;

/// Only a dry run gives the whole of a longer list.
const LISTED: usize = 20;

/// Add a bank's questions to a project, or update those that it has
#[derive(clap::Args)]
#[command(after_help = "Example:\n  pokelenny-pipeline import week-2.csv my-game --dry-run")]
pub(super) struct Import {
    /// The question bank
    bank: PathBuf,
    #[command(flatten)]
    folder: Folder,
    /// Show what would be added, changed, moved and removed, and write nothing
    #[arg(long)]
    dry_run: bool,
    /// Remove the questions that came from this bank and are no longer in it
    #[arg(long)]
    remove_missing: bool,
    /// Take a doubtful match to be the question with this id, reworded
    #[arg(long, value_name = "ID", value_delimiter = ',')]
    same: Vec<String>,
    /// Take what resembles the question with this id to be another question
    #[arg(long, value_name = "ID", value_delimiter = ',')]
    different: Vec<String>,
    /// How new opponents are shared among maps
    #[arg(long, value_name = "HOW", default_value = "topic")]
    group: Grouping,
    #[command(flatten)]
    options: bank::Options,
}

impl Import {
    pub(super) fn run(self) -> Outcome {
        let (project, (bank, imported)) = if self.dry_run {
            let mut project = Progress::during("Reading the project", || self.folder.open())?;
            let merged = self.merge(&mut project)?;
            (project, merged)
        } else {
            self.folder.rewrite(|project| self.merge(project))?
        };
        output::report(&imported.warnings);
        let doubts = imported.resemblances.iter().filter(|it| self.is_undecided(it));
        doubts.for_each(|it| output::say(self.doubt(&bank.items[it.item], it)));
        self.list_changes(&bank.items, &imported);
        let (added, has) = if self.dry_run { ("Would add", "would have") } else { ("Added", "has") };
        let rare = [
            (imported.moved.len(), "moved"),
            (imported.removed, "removed"),
            (imported.signs, if imported.signs == 1 { "sign written" } else { "signs written" }),
        ];
        let rare = rare.iter().filter(|it| it.0 > 0).map(|(number, how)| format!(", {number} {how}"));
        output::say(format_args!(
            "{added} {} and {}; {} updated, {} unchanged{}. The project {has} {}.",
            count(imported.added, "question"),
            count(imported.opponents, "opponent"),
            imported.updated,
            imported.unchanged,
            String::from_iter(rare),
            census(&project),
        ));
        if self.dry_run {
            output::say("This was a dry run: nothing was written.");
        } else {
            self.folder.mention_problems(&project);
        }
        Ok(())
    }

    fn merge(&self, project: &mut Project) -> Outcome<(Bank, Imported)> {
        let bank = questions::read_bank(&self.bank, &self.options)?;
        let mut decisions = Decisions::default();
        (decisions.remove_missing, decisions.grouping) = (self.remove_missing, self.group);
        decisions.is_part = self.options.sheet.is_some();
        for (ids, is_same) in [(&self.same, true), (&self.different, false)] {
            decisions.is_same.extend(ids.iter().map(|id| (id.clone(), is_same)));
        }
        let imported = Progress::during("Importing", || import_with(project, &self.bank, &bank, &decisions));
        let imported =
            imported.map_err(|it| if it.file == self.bank { it } else { self.folder.locate(it) })?;
        let is_in_question = |id: &&String| imported.resemblances.iter().any(|it| it.question.id == **id);
        if let Some(id) = decisions.is_same.keys().find(|id| !is_in_question(id)) {
            let message =
                format!("none of its items is a rewording of a question with the id {}", quoted(id));
            let hint = "give --same and --different the ids that --dry-run names";
            return Err(Diagnostic::error("doubtful-match", &self.bank, message, hint).into());
        }
        Ok((bank, imported))
    }

    fn is_undecided(&self, resemblance: &Resemblance) -> bool {
        resemblance.is_doubtful
            && !self.same.iter().chain(&self.different).any(|id| *id == resemblance.question.id)
    }

    fn doubt(&self, item: &Item, Resemblance { question, is_same, .. }: &Resemblance) -> Diagnostic {
        let (new, old, id) = (quoted(&item.prompt), quoted(&question.prompt), &question.id);
        let message = match is_same {
            true => format!("{new} is taken for a rewording of {old}, and replaces it"),
            false => format!("{new} is taken for a new question, though it is like {old}"),
        };
        let hint = match (self.dry_run, is_same) {
            (true, true) => format!("if it is another question, add --different {id}"),
            (true, false) => format!("if it is the same question, add --same {id}"),
            (false, _) => {
                "look at it in the editor; with --dry-run, such matches can be decided first".to_owned()
            }
        };
        Diagnostic::warning("doubtful-match", &self.bank, message, hint).at_line(item.line)
    }

    fn list_changes(&self, items: &[Item], imported: &Imported) {
        let line = |index: usize| format!("line {}: {}", items[index].line, quoted(&items[index].prompt));
        let mention = |it: &Mention| format!("{}: {}", it.id, quoted(&it.prompt));
        let reworded = || imported.resemblances.iter().filter(|it| it.is_same);
        if self.dry_run {
            let with = |fate| (0..items.len()).filter(move |&it| imported.fates[it] == fate);
            self.list("New", with(Fate::Added).map(line));
            self.list(
                "Changed",
                with(Fate::Updated).filter(|&at| reworded().all(|it| it.item != at)).map(line),
            );
        }
        self.list(
            "Reworded",
            reworded().map(|it| format!("{}, was {}", line(it.item), quoted(&it.question.prompt))),
        );
        self.list("Moved to another topic's opponent", imported.moved.iter().map(mention));
        let gone = match self.remove_missing {
            true => "No longer in the bank, and so removed",
            false => "No longer in the bank; kept, unless you add --remove-missing",
        };
        self.list(gone, imported.missing.iter().map(mention));
    }

    fn list(&self, title: &str, lines: impl Iterator<Item = String>) {
        let mut lines: Vec<_> = lines.collect();
        let total = lines.len();
        if total > LISTED && !self.dry_run {
            lines.splice(LISTED.., [format!("and {} more", total - LISTED)]);
        }
        if total > 0 {
            output::say(format_args!("{title}:\n  {}", lines.join("\n  ")));
        }
    }
}
