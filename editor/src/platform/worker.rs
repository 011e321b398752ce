//! Background work that its owner can also do on the spot, so that nobody ever waits for a thread.

use std::sync::mpsc::{self, Receiver, Sender};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use super::seam::Platform;

/// Work that is done in steps.
pub(crate) trait Job: Send + 'static {
    /// What it is asked to work on.
    type Order: Send;
    /// What it finds.
    type News: Send;

    /// Does a little. `order` is the newest since the last step. Gives the pause before the next step, or none
    /// to rest until another order comes.
    fn step(&mut self, order: Option<Self::Order>, report: &dyn Fn(Self::News)) -> Option<Duration>;
}

struct Desk<J: Job> {
    job: J,
    orders: Receiver<J::Order>,
    news: Sender<J::News>,
    ctx: egui::Context,
}

impl<J: Job> Desk<J> {
    fn step(&mut self) -> Option<Duration> {
        let report = |news| self.news.send(news).into_iter().for_each(|()| self.ctx.request_repaint());
        self.job.step(self.orders.try_iter().last(), &report)
    }
}

/// A job that goes on until this is dropped.
pub(crate) struct Worker<J: Job> {
    desk: Arc<Mutex<Desk<J>>>,
    orders: Sender<J::Order>,
    news: Receiver<J::News>,
    wake: Box<dyn Fn() + Send>,
}

impl<J: Job> Worker<J> {
    /// `ctx` is woken whenever there is news.
    pub(crate) fn start(platform: &dyn Platform, ctx: &egui::Context, job: J) -> Self {
        let ((orders, inbox), (outbox, news)) = (mpsc::channel(), mpsc::channel());
        let desk = Arc::new(Mutex::new(Desk { job, orders: inbox, news: outbox, ctx: ctx.clone() }));
        let weak = Arc::downgrade(&desk);
        let wake = platform.start(Box::new(move || lock(&*weak.upgrade()?).step()));
        Self { desk, orders, news, wake }
    }

    pub(crate) fn order(&self, order: J::Order) {
        self.orders.send(order).ok();
        (self.wake)();
    }

    /// What has been found since the last call.
    pub(crate) fn news(&self) -> impl Iterator<Item = J::News> {
        self.news.try_iter()
    }

    /// Takes a step here and now, once any that is under way has ended, and after `prepare`.
    pub(crate) fn step_now(&self, prepare: impl FnOnce(&mut J)) {
        let mut desk = lock(&self.desk);
        prepare(&mut desk.job);
        desk.step();
    }
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
