//! Making the opponents and maps fit the questions, once some have come, gone or changed their topic.

use std::collections::HashSet;
use std::path::Path;

use pokelenny_files::diagnostic::Diagnostic;
use pokelenny_files::wording::{list, quoted};
use pokelenny_pack::{Goal, QuizRules, limits};

use super::arrival::{Arrival, in_play};
use super::first::{SHORT_JOURNEY, SMALL_CAST, too_few};
use super::homes::Homes;
use super::outcome::Imported;
use super::recognise::mention;
use super::settle::Settler;
use super::{groups, pools, sections};
use crate::place::Ground;
use crate::project::Project;
use crate::topics::Grouping;
use crate::world::{self, Stage};
use crate::{arrange, town};

/// What has happened to a project's questions.
pub(super) struct Upheaval<'a> {
    pub(super) bank: &'a Path,
    pub(super) new: Vec<Arrival<'a>>,
    /// The ids of those whose topic has changed.
    pub(super) retitled: HashSet<String>,
    /// The ids of those that are to go.
    pub(super) removed: HashSet<String>,
    /// The homes that the topics had before.
    pub(super) homes: Homes,
    pub(super) grouping: Grouping,
}

impl Upheaval<'_> {
    pub(super) fn settle(self, project: &mut Project, imported: &mut Imported) -> Result<(), Diagnostic> {
        let Self { bank, new, retitled, removed, mut homes, grouping } = self;
        let (before, pool) = (project.clone(), project.pool_size());
        let (_, mut thinned) = pools::take(project, &removed)?;
        let mut arrivals = Vec::new();
        if grouping == Grouping::Topic {
            homes.follow_renamed(project, &retitled)?;
            let leavers = homes.leavers(project, &retitled, &new);
            let (moving, left) = pools::take(project, &leavers)?;
            imported.moved = moving.iter().map(mention).collect();
            arrivals.extend(moving.into_iter().map(|it| Arrival::moving(project, bank, it)));
            thinned.retain(|(id, _)| left.iter().all(|it| it.0 != *id));
            thinned.extend(left);
        }
        arrivals.extend(pools::give_to_named(project, new)?);
        let mut sections =
            sections::split(project, arrivals, grouping, &homes.keys(), &mut imported.warnings);
        pools::top_up(project, &thinned, &homes, &mut sections)?;
        let (full, mut few): (Vec<_>, Vec<_>) =
            sections.into_iter().partition(|it| in_play(&it.arrivals) >= pool);
        few.retain(|it| !it.arrivals.is_empty());

        let room = limits::OPPONENTS.saturating_sub(project.opponents().count());
        let parties = groups::parties(full, pool, room, &mut imported.warnings);
        let newcomers = parties.iter().map(|it| it.groups.len()).sum();
        make_room(project, newcomers)?;
        imported.warnings.extend(outgrow(project, bank, newcomers)?);
        let mut settler = Settler { homes, grouping, size: project.map_size(), ..Settler::default() };
        settler.retire(project, thinned.iter().map(|it| &it.0))?;
        settler.add(project, parties)?;
        for section in few {
            let host = pools::host(project, &settler.homes, &section.topic);
            let host = host.ok_or_else(|| too_few(bank, &section.arrivals, pool))?;
            pools::give(project, &host, section.arrivals.into_iter().map(|it| it.question).collect())?;
        }
        imported.opponents = project.opponents().filter(|it| before.opponent(&it.id).is_none()).count();

        let gone = pools::mend(project, &thinned)?;
        if !thinned.is_empty() {
            close_ranks(project, &before)?;
        }
        // Scenery is no reason to take a project out of an older release's reach.
        if project.manifest().is_some_and(|it| it.format >= 2) {
            town::vary(project, before.maps())?;
        }
        arrange::keep_boss_last(project, &before)?;
        imported.warnings.extend((!gone.is_empty()).then(|| {
            let names = list(gone.iter().map(|it| quoted(it)), 10);
            let message =
                format!("opponents who were left with fewer than {pool} questions are gone: {names}");
            Diagnostic::warning(
                "merged-opponents",
                bank,
                message,
                "others ask the questions that they had left",
            )
        }));
        Ok(())
    }
}

/// Drops the maps that have emptied since `before`, or refills them where every map has to be full.
fn close_ranks(project: &mut Project, before: &Project) -> Result<(), Diagnostic> {
    let size = |project: &Project, id: &str| {
        project.maps().iter().find(|it| it.id == id).map(|it| it.opponents.len())
    };
    if project.quiz().is_some_and(|it| it.any_map_size) {
        let mut maps = project.maps().to_vec();
        maps.retain(|it| !it.opponents.is_empty() || size(before, &it.id) == Some(0));
        arrange::set_maps(project, maps)
    } else if before.maps().iter().any(|it| size(project, &it.id) < Some(it.opponents.len())) {
        arrange::refill(project)
    } else {
        Ok(())
    }
}

/// In a world that leads nowhere, the one map has to hold everybody.
fn make_room(project: &mut Project, opponents: usize) -> Result<(), Diagnostic> {
    let is_closed = world::stage(project, 0).is_ok_and(|it| it.growing_site().finish.is_none());
    let [only] = project.maps() else { return Ok(()) };
    let needed = (only.opponents.len() + opponents).min(1_000) as u32;
    if is_closed {
        project.edit_quiz(|it| it.opponents_per_map = it.opponents_per_map.max(needed))
    } else {
        Ok(())
    }
}

/// An earlier release made a small bank's journey by shrinking every map, and the XP for a level with them.
/// Such a project gets full maps once it is no longer small.
fn outgrow(project: &mut Project, bank: &Path, newcomers: usize) -> Result<Option<Diagnostic>, Diagnostic> {
    let full = QuizRules::default();
    let was_shrunk = project.quiz().is_some_and(|it| {
        let rates = (full.rates_per_level * it.opponents_per_map.min(1_000)).div_ceil(full.opponents_per_map);
        !it.any_map_size && it.goal == Goal::EveryOpponent && it.rates_per_level == rates
    });
    let is_grown = newcomers > 0 && project.opponents().count() + newcomers > SMALL_CAST;
    if !was_shrunk || !is_grown || project.maps().len() > SHORT_JOURNEY {
        return Ok(None);
    }
    let room = |it: Stage| {
        Ground::new(it.growing_site()).choose(&[], 2 * full.opponents_per_map as usize, 0).len() / 2
    };
    let size = world::stage(project, world::BASE).map_or(0, room);
    if size <= project.map_size() {
        return Ok(None);
    }
    project.edit_quiz(|it| (it.any_map_size, it.opponents_per_map) = (true, size as u32))?;
    let message = format!("the project has outgrown its small maps, which now hold up to {size} opponents");
    let hint = "to change that, set \"opponents_per_map\" in assets/quiz.json and rebalance";
    Ok(Some(Diagnostic::warning("grown-maps", bank, message, hint)))
}
