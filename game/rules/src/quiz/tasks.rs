//! The questions' tasks, made once.

use std::sync::{Arc, OnceLock};

use pokelenny_pack::{Pack, Task};

type Pool = OnceLock<Vec<Arc<Task>>>;

/// A pack holds plain single choices as text, and making one's [`Task`] costs more than asking it. So each
/// opponent's are made when first needed, and shared by the clones of a run.
#[derive(Clone, Debug)]
pub(super) struct Tasks(Arc<[Vec<Pool>]>);

impl Tasks {
    pub(super) fn new(pack: &Pack) -> Self {
        Self(pack.maps.iter().map(|map| vec![Pool::new(); map.opponents.len()]).collect())
    }

    /// The tasks of that opponent of that map, in the order of their pool.
    pub(super) fn of(&self, pack: &Pack, map: usize, opponent: usize) -> &[Arc<Task>] {
        let questions = &pack.maps[map].opponents[opponent].questions;
        self.0[map][opponent]
            .get_or_init(|| questions.iter().map(|it| it.body().task.clone().into()).collect())
    }
}
