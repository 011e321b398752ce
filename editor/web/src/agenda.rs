//! Background work with no threads: steps that wait their turn.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError, Weak};
use std::time::Duration;

use pokelenny_editor::platform::Step;

use crate::port::clock;

#[derive(Default)]
pub(crate) struct Agenda(Mutex<Vec<Item>>);

struct Item {
    step: Step,
    /// None while it rests.
    due: Option<Duration>,
    /// Whether it has been woken. Its owner holds this for as long as it wants the work.
    bell: Weak<AtomicBool>,
}

impl Agenda {
    pub(crate) fn add(&self, step: Step) -> Box<dyn Fn() + Send> {
        let bell = Arc::new(AtomicBool::new(true));
        self.items().push(Item { step, due: None, bell: Arc::downgrade(&bell) });
        Box::new(move || bell.store(true, Ordering::Relaxed))
    }

    /// How long until a step is due, unless all rest.
    pub(crate) fn pause(&self) -> Option<Duration> {
        self.first().map(|(due, _)| due.saturating_sub(clock()))
    }

    /// Takes the step that is due first. Taking one early does no harm.
    pub(crate) fn step(&self) {
        let Some((_, index)) = self.first() else { return };
        // A step may add another.
        let mut item = self.items().remove(index);
        item.due = (item.step)().map(|pause| clock().saturating_add(pause));
        self.items().push(item);
    }

    /// When the first step is due, and its index.
    fn first(&self) -> Option<(Duration, usize)> {
        let (mut items, now) = (self.items(), clock());
        items.retain_mut(|item| {
            let Some(bell) = item.bell.upgrade() else { return false };
            item.due = bell.swap(false, Ordering::Relaxed).then_some(now).or(item.due);
            true
        });
        items.iter().enumerate().filter_map(|(index, it)| Some((it.due?, index))).min()
    }

    fn items(&self) -> MutexGuard<'_, Vec<Item>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
