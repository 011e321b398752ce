//! One slow piece of work, done in the background.

use std::time::Duration;

use super::seam::Platform;
use super::worker::{Job, Worker};

struct Once<T>(Option<Box<dyn FnOnce() -> T + Send>>);

impl<T: Send + 'static> Job for Once<T> {
    type Order = ();
    type News = T;

    fn step(&mut self, _: Option<()>, report: &dyn Fn(T)) -> Option<Duration> {
        report(self.0.take()?());
        None
    }
}

/// Work that gives one result.
pub(crate) struct Chore<T: Send + 'static>(Worker<Once<T>>);

impl<T: Send + 'static> Chore<T> {
    /// `ctx` is woken when the work is done.
    pub(crate) fn start(
        platform: &dyn Platform,
        ctx: &egui::Context,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Self {
        Self(Worker::start(platform, ctx, Once(Some(Box::new(work)))))
    }

    /// The result, once.
    pub(crate) fn take(&self) -> Option<T> {
        self.0.news().next()
    }

    /// Returns when the result is there to take.
    pub(crate) fn finish(&self) {
        self.0.step_now(|_| {});
    }
}
