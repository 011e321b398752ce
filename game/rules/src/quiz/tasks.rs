//! The questions' tasks and the duellists' rulebooks, made once.

use std::sync::{Arc, OnceLock};

use pokelenny_pack::{Pack, Task};

use super::round::Source;
use crate::reaper::Rulebook;

type Pool = OnceLock<Vec<Arc<Task>>>;
type Book = OnceLock<Option<Arc<Rulebook>>>;

/// A pack holds plain single choices as text, and making one's [`Task`] costs more than asking it. So each
/// opponent's are made when first needed, and shared by the clones of a run.
#[derive(Clone, Debug)]
pub(super) struct Tasks {
    pools: Arc<[Vec<Pool>]>,
    books: Arc<[Vec<Book>]>,
}

impl Tasks {
    pub(super) fn new(pack: &Pack) -> Self {
        Self {
            pools: pack.maps.iter().map(|map| vec![Pool::new(); map.opponents.len()]).collect(),
            books: pack.maps.iter().map(|map| vec![Book::new(); map.things.len()]).collect(),
        }
    }

    pub(super) fn of(&self, pack: &Pack, Source { map, opponent, question }: Source) -> Arc<Task> {
        let questions = &pack.maps[map].opponents[opponent].questions;
        let make = || questions.iter().map(|it| it.body().task.clone().into()).collect();
        Arc::clone(&self.pools[map][opponent].get_or_init(make)[question])
    }

    /// The rules by which `player` fights that duellist of that map.
    pub(super) fn book(&self, pack: &Pack, map: usize, thing: usize, player: &str) -> Option<Arc<Rulebook>> {
        let make = || Rulebook::for_duel(pack.duel_rules()?, &pack.maps[map].things[thing], player);
        self.books[map][thing].get_or_init(make).clone()
    }
}
