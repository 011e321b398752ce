//! A new game of what a class missed.

use std::collections::BTreeSet;
use std::path::Path;

use pokelenny_analysis::Analysis;
use pokelenny_files::wording::quoted;
use pokelenny_pack::Preset;

use crate::diagnostic::Diagnostic;
use crate::export::export;
use crate::project::Project;
use crate::starter::{self, Created, Recipe};

/// A question is asked again if it was right at first try no more often than this.
const MOST_RIGHT: f64 = 0.75;

/// Makes a project in `folder` from those of `project`'s questions that a quarter of the class missed at first try.
///
/// If they are too few for an opponent, the next hardest join them. They keep their ids and topics, and the game is
/// won by mastery. It overwrites nothing.
pub fn review(analysis: &Analysis, project: &Project, folder: &Path) -> Result<Created, Vec<Diagnostic>> {
    let mut items = export(project).map_err(|error| vec![error])?.items;
    let known: BTreeSet<_> = items.iter().filter_map(|it| it.id.clone()).collect();
    let mut hardest = analysis.hardest_first();
    hardest.retain(|&it| known.contains(&analysis.questions[it].id));
    let right = |index: &usize| analysis.questions[*index].score.first_try().unwrap_or(1.0);
    if hardest.first().is_none_or(|it| right(it) == 1.0) {
        let message = "the class has missed none of this game's questions";
        return Err(vec![Diagnostic::error("nothing-missed", folder, message, "wait for more results")]);
    }
    let missed = hardest.partition_point(|it| right(it) <= MOST_RIGHT);
    let mut chosen: Vec<_> = hardest.iter().map(|&it| &analysis.questions[it].id).collect();
    chosen.extend(known.iter().filter(|id| analysis.question(id).is_none()).take(project.pool_size()));
    chosen.truncate(missed.max(project.pool_size()));

    items.retain(|it| it.id.as_ref().is_some_and(|id| chosen.contains(&id)));
    // Their old opponents would each be left with too few.
    items.iter_mut().for_each(|it| (it.opponent, it.opponent_role) = (None, None));
    let font = project.manifest().and_then(|it| it.font.as_ref());
    let recipe = Recipe {
        title: Some(format!("{}: review", analysis.title)),
        banks: vec![(project.root().to_owned(), items)],
        font: font.map(|it| project.root().join("assets").join(it)),
        no_reaper: project.manifest().is_some_and(|it| !it.reaper),
        language: Some(crate::language::of(project)),
        preset: Some(Preset::Mastery),
        ..Recipe::default()
    };
    let mut created = starter::create_in(project.store().clone(), folder, project.ids().clone(), &recipe)?;
    for doubt in analysis
        .advice
        .doubtful_keys
        .iter()
        .filter(|it| chosen.contains(&&analysis.questions[it.question].id))
    {
        let prompt = quoted(&analysis.questions[doubt.question].prompt);
        let message =
            format!("{prompt} may have a wrong key: {}", doubt.reason(analysis).trim_end_matches('.'));
        let hint = "check it before you hand the game out";
        created.warnings.push(Diagnostic::warning("doubtful-key", folder, message, hint));
    }
    Ok(created)
}
