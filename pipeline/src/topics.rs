//! What questions, opponents and maps are about. It is read from the questions, so it follows every edit.

use std::cmp::Reverse;
use std::collections::HashMap;

use pokelenny_files::wording::tidy;

use crate::project::{MapEntry, Project, QuestionEntry};

/// How opponents are shared among maps.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
#[non_exhaustive]
pub enum Grouping {
    /// Each topic has maps of its own
    #[default]
    Topic,
    /// The maps are filled in order, whatever their topics
    Even,
}

/// A topic, which is the same whatever its spacing and letter case. The default is none.
#[derive(Clone, Debug, Default)]
pub(crate) struct Topic {
    pub(crate) name: String,
    pub(crate) key: String,
}

impl PartialEq for Topic {
    fn eq(&self, other: &Self) -> bool {
        self.key == other.key
    }
}

impl Topic {
    /// The topic of a category, without the broader ones that the Open Trivia Database puts before it.
    pub(crate) fn new(category: &str) -> Self {
        let narrowest = category.strip_prefix("Entertainment: ").or(category.strip_prefix("Science: "));
        let name = tidy(narrowest.unwrap_or(category));
        Self { key: name.to_lowercase(), name }
    }

    pub(crate) fn is_none(&self) -> bool {
        self.key.is_empty()
    }

    /// The commonest among `questions`.
    pub(crate) fn of<'a>(questions: impl IntoIterator<Item = &'a QuestionEntry>) -> Self {
        tally(questions).into_iter().next().unwrap_or_default().0
    }

    /// The commonest on `map`, if that has enough questions for an opponent, or is the only one.
    pub(crate) fn of_map(project: &Project, map: &MapEntry) -> Self {
        let mut topics = tally(questions_on(project, map));
        let is_alone = topics.len() == 1;
        topics.retain(|(_, questions)| is_alone || *questions >= project.pool_size());
        topics.into_iter().next().unwrap_or_default().0
    }
}

pub(crate) fn questions_on<'a>(
    project: &'a Project,
    map: &'a MapEntry,
) -> impl Iterator<Item = &'a QuestionEntry> {
    map.opponents.iter().filter_map(|id| project.opponent(id)).flat_map(|it| &it.questions)
}

/// Each topic with its number of questions: the commonest first, and equals as they first appear.
pub(crate) fn tally<'a>(questions: impl IntoIterator<Item = &'a QuestionEntry>) -> Vec<(Topic, usize)> {
    let lots = gather(questions.into_iter().map(|it| Topic::new(&it.topic)), |it| it.key.clone());
    let mut topics: Vec<_> = lots.into_iter().map(|lot| (lot[0].clone(), lot.len())).collect();
    topics.sort_by_key(|it| Reverse(it.1));
    topics
}

/// The items with each key, in the order in which the keys first appear.
pub(crate) fn gather<T>(items: impl IntoIterator<Item = T>, key: impl Fn(&T) -> String) -> Vec<Vec<T>> {
    let (mut lots, mut indices) = (Vec::<Vec<_>>::new(), HashMap::new());
    for item in items {
        let index = *indices.entry(key(&item)).or_insert(lots.len());
        lots.resize_with(lots.len().max(index + 1), Vec::new);
        lots[index].push(item);
    }
    lots
}

/// `items` in so many lots, in order, of which the first are at most one larger than the last.
pub(crate) fn evenly<T>(items: Vec<T>, lots: usize) -> Vec<Vec<T>> {
    let (total, mut items) = (items.len(), items.into_iter());
    let size = |index: usize| total / lots + usize::from(index < total % lots);
    (0..lots).map(|index| items.by_ref().take(size(index)).collect()).collect()
}
