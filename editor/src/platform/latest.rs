//! Background work of which only the newest order matters.

use std::marker::PhantomData;
use std::time::Duration;

use super::seam::Platform;
use super::worker::{Job, Worker};

struct Runner<T>(PhantomData<T>);

impl<T: Send + 'static> Job for Runner<T> {
    type Order = Box<dyn FnOnce() -> T + Send>;
    type News = T;

    fn step(&mut self, order: Option<Self::Order>, report: &dyn Fn(T)) -> Option<Duration> {
        report(order?());
        None
    }
}

/// A value that is worked out again whenever what it follows from changes. The old one serves meanwhile.
pub(crate) struct Latest<T: Send + 'static> {
    worker: Worker<Runner<T>>,
    value: Option<T>,
}

impl<T: Send + 'static> Latest<T> {
    /// `ctx` is woken whenever there is a new value.
    pub(crate) fn start(platform: &dyn Platform, ctx: &egui::Context) -> Self {
        Self { worker: Worker::start(platform, ctx, Runner(PhantomData)), value: None }
    }

    /// Orders `work`, in place of any that has not begun.
    pub(crate) fn order(&self, work: impl FnOnce() -> T + Send + 'static) {
        self.worker.order(Box::new(work));
    }

    /// Takes in what has been worked out, and gives whether there was anything.
    pub(crate) fn poll(&mut self) -> bool {
        self.worker.news().last().map(|it| self.value = Some(it)).is_some()
    }

    /// Returns when the value is that of the newest order.
    pub(crate) fn finish(&mut self) {
        self.worker.step_now(|_| {});
        self.poll();
    }

    pub(crate) fn get(&self) -> Option<&T> {
        self.value.as_ref()
    }
}
