//! The opponents of a project that has none.

use std::collections::{BTreeMap, HashSet};
use std::path::{Path, PathBuf};

use pokelenny_banks::{Item, Sign};
use pokelenny_files::diagnostic::Diagnostic;
use pokelenny_files::wording::count;
use pokelenny_pack::limits;

use super::arrival::{self, Arrival, in_play};
use super::groups::{self, Group, Party};
use super::matching::{self, Likeness};
use super::sections;
use super::settle::Settler;
use super::signs::{self, Lesson};
use super::sources::Sources;
use crate::project::{Project, QuestionEntry};
use crate::topics::Grouping;

/// With this many opponents or fewer and no topics, each map holds fewer, to give [`SHORT_JOURNEY`] maps.
pub(super) const SMALL_CAST: usize = 20;
pub(super) const SHORT_JOURNEY: usize = 3;

/// Opponents to be.
#[derive(Default)]
pub(crate) struct Founders {
    parties: Vec<Party>,
    sources: Sources,
    /// Each bank's path, its name among the sources, and its lessons.
    lessons: Vec<(PathBuf, String, Vec<Lesson>)>,
}

impl Founders {
    /// One, who asks `questions`.
    pub(crate) fn asking(questions: Vec<QuestionEntry>) -> Self {
        let groups = vec![Group { questions, named: None }];
        Self { parties: vec![Party { groups, ..Party::default() }], ..Self::default() }
    }

    /// Those of `banks`, whose pictures are copied in. A question that an earlier bank has is left out.
    pub(crate) fn of(
        project: &mut Project,
        banks: &[(PathBuf, Vec<Item>)],
        signs: &BTreeMap<PathBuf, Vec<Sign>>,
        grouping: Grouping,
        warnings: &mut Vec<Diagnostic>,
    ) -> Result<Self, Diagnostic> {
        let (mut arrivals, mut sources, mut taken) = (Vec::new(), Sources::default(), HashSet::new());
        let mut lessons = Vec::new();
        for (bank, items) in banks {
            let earlier = arrivals.len();
            let (incoming, source) =
                (arrival::of_bank(project, bank, items, warnings)?, sources.unused_name(bank));
            for mut arrival in without_repeats(&arrivals, incoming, warnings) {
                arrival.claim_id(project.ids(), &mut taken);
                sources.note(&arrival.question.id, &source);
                arrivals.push(arrival);
            }
            require_room(bank, arrivals.len())?;
            let (signs, anchors) = (signs.get(bank).map_or(&[][..], |it| it), &arrivals[earlier..]);
            lessons.push((bank.clone(), source, signs::lessons(project, (bank, signs), anchors, warnings)?));
        }
        let pool = project.pool_size();
        if let Some((bank, _)) = banks.first().filter(|_| in_play(&arrivals) < pool) {
            return Err(too_few(bank, &arrivals, pool));
        }
        let mut sections = sections::split(project, arrivals, grouping, &HashSet::new(), warnings);
        if let Some(few) = sections.pop_if(|it| in_play(&it.arrivals) < pool) {
            sections.last_mut().into_iter().for_each(|it| it.arrivals.extend(few.arrivals.clone()));
        }
        Ok(Self { parties: groups::parties(sections, pool, limits::OPPONENTS, warnings), sources, lessons })
    }

    pub(crate) fn count(&self) -> usize {
        self.parties.iter().map(|it| it.groups.len()).sum()
    }

    /// How many a map should hold, where a full one holds `full`.
    pub(crate) fn per_map(&self, full: usize) -> usize {
        let is_small = self.count() <= SMALL_CAST && self.parties.iter().all(|it| it.topic.is_none());
        if is_small { self.count().div_ceil(SHORT_JOURNEY) } else { full }
    }

    /// Adds them, with at most `size` on a map, and their banks' signs.
    pub(crate) fn settle(
        mut self,
        project: &mut Project,
        size: usize,
        warnings: &mut Vec<Diagnostic>,
    ) -> Result<(), Diagnostic> {
        Settler { size, ..Settler::default() }.add(project, self.parties)?;
        for (bank, source, lessons) in self.lessons {
            signs::post(project, lessons, (&bank, &source, &mut self.sources), warnings)?;
        }
        self.sources.write(project)
    }
}

fn without_repeats<'a>(
    earlier: &[Arrival],
    incoming: Vec<Arrival<'a>>,
    warnings: &mut Vec<Diagnostic>,
) -> Vec<Arrival<'a>> {
    if earlier.is_empty() {
        return incoming;
    }
    let likenesses = |all: &[Arrival]| Vec::from_iter(all.iter().map(|it| Likeness::of(&it.question)));
    let mut pairs = matching::pair(&likenesses(earlier), &likenesses(&incoming)).into_iter();
    let (repeats, new): (Vec<_>, Vec<_>) =
        incoming.into_iter().partition(|_| pairs.next().flatten().is_some());
    if let Some(first) = repeats.first() {
        let message =
            format!("an earlier bank has {} of these; its version is kept", count(repeats.len(), "question"));
        warnings.push(first.warning(
            "repeated-questions",
            message,
            "to use this bank's version, name it first",
        ));
    }
    new
}

pub(super) fn too_few(bank: &Path, arrivals: &[Arrival], pool: usize) -> Diagnostic {
    let in_play = in_play(arrivals);
    let message =
        format!("it has {} that can be used; a game needs at least {pool}", count(in_play, "question"));
    let hint = match arrivals.len() - in_play {
        0 => format!("add {} more", pool - in_play),
        waiting => {
            format!(
                "supply the missing or damaged pictures of {}, beside the bank",
                count(waiting, "other question")
            )
        }
    };
    Diagnostic::error("few-questions", bank, message, hint)
}

pub(super) fn require_room(bank: &Path, questions: usize) -> Result<(), Diagnostic> {
    if questions <= limits::QUESTIONS {
        return Ok(());
    }
    let message = format!("the project would have {questions} questions; the limit is 100,000");
    Err(Diagnostic::error("limit", bank, message, "split the questions into several games"))
}
