//! The ways of answering: a file for each, and the parts that they share.

mod choosing;
mod comparison;
mod filling;
mod keys;
mod matching;
mod ordering;
mod page;
mod pool;
mod tile;
mod typing;
mod way;

use pokelenny_pack::{Body, Deal, Response, Task};

pub(super) use self::page::{GAP, Page};
pub(super) use self::pool::leftovers;
pub(super) use self::way::Way;

/// The way to answer `body` as it was dealt, starting from `given`. The task may be a broken draft.
pub(super) fn way(body: &Body, deal: &Deal, given: Option<&Response>) -> Box<dyn Way> {
    match &body.task {
        Task::Single(it) => Box::new(choosing::Choosing::one(it, deal, given)),
        Task::Multiple(it) => Box::new(choosing::Choosing::several(it, deal, given)),
        Task::Number(it) => Box::new(typing::Typing::number(it, given)),
        Task::Order(it) => Box::new(ordering::Ordering::new(it, deal, given)),
        Task::Match(it) => Box::new(matching::Matching::new(it, deal, given)),
        Task::Gaps(it) => Box::new(filling::Filling::new(&body.prompt, it, deal, given)),
        task => Box::new(typing::Typing::words(&task.describe(&task.key(deal)).concat(), given)),
    }
}
